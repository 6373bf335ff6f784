### When Discord is slow, or keeps the bot out.

missed-answer = -# Discord showed your first try as failed, but it had gone through. This is its answer, and nothing was done twice.
starting-opening = 🕯️ Opening **{ $name }**…
failure-private = Everything is saved, but the bot is not in this private thread. Mention { $bot } in a message here, and its posts will follow.
