"""Cards, forms, the router and the one way to respond."""
