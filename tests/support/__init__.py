"""What the tests stand on: a simulated Discord, a loopback one, scripted dice and a camera."""
