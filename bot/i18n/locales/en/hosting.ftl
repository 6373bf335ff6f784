### What a player is told when the trouble is the host's.

error-storage = { $cause ->
    [full] The bot’s disk is full, so that was not saved. Tell whoever hosts the bot.
    [disk] The bot’s disk has failed or is full, so that was not saved. Tell whoever hosts the bot.
    [readonly] The bot’s database is read-only, so that was not saved. Tell whoever hosts the bot.
    [corrupt] The bot’s database is damaged, so nothing changed. Tell whoever hosts the bot.
    [busy] The bot’s database is too busy, so nothing changed. Try again in a moment.
   *[lost] The bot has lost touch with its database. That went through either whole or not at all, so look before you repeat it. If this goes on, tell whoever hosts the bot.
}
error-restarting = The bot is restarting, so nothing changed. Try again in a minute: every button will still work.
error-busy = The bot is too busy just now, so nothing changed. Try again in a moment.
error-too-fast = You have done that very often, so nothing changed. Try again in { $seconds ->
    [1] a second
   *[other] { $seconds } seconds
}.
error-board-fresh = You brought the board down a moment ago, and it is pinned too. Try again in { $seconds ->
    [1] a second
   *[other] { $seconds } seconds
}.
