### Cards, menus and errors that every command shares.

mention-user = <@{ $id }>
mention-role = <@&{ $id }>
mention-channel = <#{ $id }>
menu-part = { $label } ({ $part }/{ $parts })
refusal = ⚠️ { $cause }
character-label = { $npc ->
    [yes] { $name } · NPC
   *[no] { $name }
}
option-character = Which character, if not the one you play here

error-unexpected = Something went wrong inside the bot. Try again; if it happens again, give whoever hosts the bot this reference: `{ $reference }`.
error-too-slow = The bot was too slow to open that form. Press the button again.
error-unknown-button = This button is from a newer version of the bot than the one that is running. Use the command again.
error-needs-server = That needs a server that the bot has joined, because sheets and settings belong to one.
error-unknown-term = “{ $text }” is not one of these: { $known }.
error-character-unknown = There is no character called “{ $text }” here. { $near ->
    [yes] Did you mean: { $names }?
   *[no] `/character list` shows them all.
}
error-character-ambiguous = “{ $text }” could be any of: { $names }. Pick one from the suggestions.
error-character-gone = That character has been deleted.
error-no-character = You have no character for this game here yet.
error-which-character = Which character: { $names }? Name one in the command, or choose one for this channel with `/character use`.
error-not-yours = Only **{ $name }**’s player or a GM can do that.
error-too-many-characters = One member can have { $limit } characters on a server at most. Delete one first.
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
