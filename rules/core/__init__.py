"""What every game shares: dice, facts, decisions and the engine that steps a play."""
