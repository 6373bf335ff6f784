"""`python -m tests.benchmarks`. docs/speed.md has the method and the figures."""
