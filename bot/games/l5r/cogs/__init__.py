"""The slash commands of Legend of the Five Rings."""
