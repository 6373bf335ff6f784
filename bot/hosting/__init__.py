"""Running the bot, with what its host meets: logs, health and the doctor."""
