### Words that every part of the bot shares.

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
