"""The cards and buttons that start a scene, seat its guests and run it."""
