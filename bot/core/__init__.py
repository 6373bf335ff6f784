"""What every feature needs and Discord does not enter: who asks, where, and who may see."""
