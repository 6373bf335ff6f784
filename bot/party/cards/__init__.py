"""The party's screen, the panel of clocks, and the forms that they open."""
