### A table's GMs, language and house rules.

cmd-table = GMs and settings for this channel or server
cmd-table-show = Show this channel’s GMs and settings
cmd-table-gm = Name or remove a GM: a member or a role
cmd-table-gm-add = A member or role to make a GM
cmd-table-gm-remove = A member or role that is no longer a GM
cmd-table-scope = This channel, unless you say the whole server
cmd-table-language = Choose the language of the bot’s public messages
cmd-table-language-language = Which language
cmd-table-house-rules = See or change the house rules and the ball’s pairings

table-scope-channel = this channel
table-scope-server = the whole server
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

table-house = **House rules:** { $rules }
table-house-defaults = the defaults
table-house-open = House rules
table-house-title = ## House rules of { $scope }
table-house-other = See { $scope }
table-house-reset = { $server ->
    [yes] Back to the defaults
   *[no] Follow the server
}
table-house-was-reset = { $server ->
    [yes] They are the defaults again.
   *[no] They are the server’s again.
}
table-house-changed =
    { $who } changed the house rules of { $scope }.
    { $what }
table-rule = **{ $name }**{ $on ->
    [yes] {" "}(changed)
   *[no] {""}
}: { $meaning }
table-pairings-name = pairings
table-rule-off = { $rule ->
    [overflow] Spare danger boxes carry over to the next level.
    [adept-cap] An Adept who takes the guarantee can still triumph.
    [unstable] In a ball, 1 hit has a cost that the GM names.
    [present] A successful Present gives one benefit.
   *[burden] Burden takes no dice from a pool.
}
table-rule-on = { $rule ->
    [overflow] Spare danger boxes are lost when a level is gained.
    [adept-cap] An Adept’s guarantee caps the result at Success.
    [unstable] In a ball, 1 hit succeeds for free.
    [present] Present gives a different benefit for each hit.
   *[burden] The higher Burden is taken from every pool.
}
table-pick-rule = Switch a rule…
table-pick-pairing = Set a pairing…
table-pairing = { $one } × { $other }: { $opposed ->
    [yes] opposed
   *[no] independent
}
table-pairing-confirm = Confirms the bot’s guess

# The grid is in a fixed-width font. Keep every row label alike in width, and every cell.
table-grid =
    {"**"}pairings**: how two dancers’ goals meet.
    ```
    {"          "}L  E  C  P
    { $rows }
    ```
    -# O = opposed: the higher roll keeps only the margin
    -# i = independent
    -# ? = the bot’s guess: check your rulebook
table-grid-row = { $goal ->
    [learn] {"Learn    "}
    [embarrass] Embarrass
    [convince] {"Convince "}
   *[present] {"Present  "}
} { $cells }
table-grid-cell = { $opposed ->
    [yes] O
   *[no] i
}{ $guessed ->
    [yes] ?
   *[no] {" "}
}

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
without-view-channel = no ball or intrigue can be played.
without-send-messages = it cannot play outside a thread, or tell you that a thread was deleted.
without-embed-links = portraits may not show.
without-attach-files = the closing log and uploaded portraits cannot be posted.
without-read-message-history = the board may not be pinned.
without-create-public-threads = a ball or an intrigue can only start in a thread that you made.
without-send-messages-in-threads = no ball or intrigue can be played in a thread.
without-pin-messages = the board is not pinned.
