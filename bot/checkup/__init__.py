"""Test everything: one of each request that the bot makes, and what Discord said to it."""
