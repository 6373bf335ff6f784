### Words, cards and errors that every part of the bot shares.

## Words that every part of the bot shares.

language-name = English
# The Discord locales that this folder serves, separated by spaces.
language-locales = en-US en-GB
join-list = {", "}
join-dots = {" · "}
# A term in a menu, in a language that gives it a `-gloss`.
glossed = { $term } ({ $gloss })
small = -# { $text }
toggle = { $on ->
    [yes] ✓ { $label }
   *[no] { $label }
}
seat-gm = the GM
seat-unknown = someone
error-empty = { $what } cannot be empty.
error-too-long = { $what } can have { $limit } characters at most, and this has { $length }.
error-range = { $what } must be from { $low } to { $high }, not { $value }.
error-not-number = { $what } must be a whole number, and “{ $text }” is not one.
error-too-many-entries = A list on a sheet holds { $limit } entries at most. Remove one first.
error-stale = That has already been settled, so nothing changed. The open prompts are further down.
error-stale-option = That choice is no longer on offer, so nothing changed. Choose again.
error-over = This is over, so nothing changed.
error-already-guest = **{ $who }** is already here.
error-not-guest = **{ $who }** is not taking part.
error-too-many-guests = A conflict holds { $limit } characters at most.
error-nothing-to-skip = Nothing that can be skipped is being waited for.
play-away = { $away ->
    [yes] 💤 **{ $who }** is away, and takes the cautious choice until they are back.
   *[no] 👋 **{ $who }** is back.
}
play-skipped = -# ⏭️ The GM skipped { $who }, who takes the cautious choice.
pace-live = live
pace-play-by-post = play-by-post

## What a player is told when the trouble is the host's.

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

## Cards and refusals

mention-user = <@{ $id }>
mention-channel = <#{ $id }>
menu-part = { $label } ({ $part }/{ $parts })
refusal = ⚠️ { $cause }
option-character = Which character, if not the one you play here
error-unexpected = Something went wrong inside the bot. Try again; if it happens again, give whoever hosts the bot this reference: `{ $reference }`.
error-too-slow = The bot was too slow to open that form. Press the button again.
error-unknown-button = This button is out of date, so nothing changed. Use the latest card, or the command again.
error-character-unknown = There is no character called “{ $text }” here. { $near ->
    [yes] Did you mean: { $names }?
   *[no] `/character list` shows them all.
}
error-no-character = You have no character for this game here yet.
error-name-taken = There is already a character called **{ $name }** with the same owner. Pick another name.
refusal-typed =
    -# What you typed, to copy:
    { $text }
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-create-public-threads = Create Public Threads
permission-send-messages-in-threads = Send Messages in Threads
permission-pin-messages = Pin Messages
