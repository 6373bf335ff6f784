"""`python -m bot` is the same as `temeraire-bot`."""

from bot.cli import main

main(prog_name="temeraire-bot")
