### A table's GMs, language, reminders and permissions.

## Cards and refusals

mention-role = <@&{ $id }>

## Putting a mistake right

table-gms-displaced = ⚠️ A channel with GMs of its own has only those, so these are no longer GMs here: { $gms }. To keep one, add them to this channel too.
table-clear = { $name ->
    [language] Language
   *[other] Reminders
}: { $server ->
    [yes] clear the server’s
   *[no] follow the server
}
table-cleared =
    { $now }
    -# The setting of { $scope } was cleared.
error-form-one-choice = The numbered menus are parts of one list. Choose from just one of them, and clear the others.
error-form-too-long = That form has more choices than Discord can show: a menu holds { $limit }.

## Settings

cmd-table = GMs and settings for this channel or server
cmd-table-show = Show this channel’s GMs and settings
cmd-table-gm = Name or remove a GM: a member or a role
cmd-table-gm-add = A member or role to make a GM
cmd-table-gm-remove = A member or role that is no longer a GM
cmd-table-scope = This channel, unless you say the whole server
cmd-table-language = Choose the language of the bot’s public messages
cmd-table-language-language = Which language
table-title = ## The table in { $channel }
table-gms = **GMs here:** { $gms }{ $inherited ->
    [yes] {" "}(the server’s)
   *[no] {""}
}
table-gms-replaced = -# Here they take the place of the server’s GMs: { $gms }
table-no-gm = **No GM is named here.** Someone with Manage Server can name one with `/table gm`.
table-gm-added = { $gm } is now a GM of { $scope }.
table-gm-removed = { $gm } is no longer a GM of { $scope }.
table-become-gm = I’m the GM
table-remove-gm = Remove a GM…
table-language = **Language:** { $language }
table-language-set = The language of { $scope } is now { $language }. Private replies follow each person’s own Discord.

## House rules

error-table-manage = Only someone with Manage Server can name or remove GMs.
error-table-settings = { $server ->
    [yes] Only someone with Manage Server can change the whole server’s settings.
   *[no] Only this channel’s GMs, or someone with Manage Server, can change its settings.
}
error-table-not-gm = They are not named as a GM of { $server ->
    [yes] the whole server
   *[no] this channel
}. `/table show` lists who is, and where.
error-table-too-many-gms = A channel or a server can name { $limit } GMs at most. Name a role instead.
error-table-bot = A bot cannot be a GM. Name a person or a role.

## Reminders and permissions

cmd-table-reminders = See or set how soon silent players are reminded in play-by-post
cmd-table-reminders-hours = Hours between reminders. 0 turns them off
cmd-table-check = See which permissions the bot lacks here, and what breaks without them
table-language-pick = Language of public messages…
table-reminders = **Reminders in play-by-post:** { $hours ->
    [0] off
    [one] every hour, three times at most
   *[other] every { $hours } hours, three times at most
}
table-reminders-set =
    { $said }
    -# For { $scope }.
permissions-fine = ✅ The bot has every permission that it needs here.
permissions-missing = ⚠️ **The bot lacks some permissions here.**
permission-missing = - **{ $name }**: { $without }
permissions-how = -# Grant them to the bot’s role, in the server’s roles or in this channel’s permissions.
without-view-channel = no scene can be played.
without-send-messages = it cannot play outside a thread, or tell you that a thread was deleted.
without-embed-links = portraits may not show.
without-attach-files = the closing log and uploaded portraits cannot be posted.
without-read-message-history = the board may not be pinned, and logs miss ordinary posts, edits and deletions.
without-create-public-threads = a scene can only start in a thread that you made.
without-send-messages-in-threads = no scene can be played in a thread.
without-pin-messages = the board is not pinned.
