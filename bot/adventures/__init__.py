"""Preparing scenes of any game, and the file that carries a whole adventure."""
