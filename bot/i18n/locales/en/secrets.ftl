### Keeping secrets, and pausing after an undo.

play-paused = -# ⏸️ Plans and absent players’ choices wait until the GM resumes or plays on.
play-resume = Resume
undo-again = Go further back…
play-choices-cleared = -# 🔒 That cleared what **{ $who }** had chosen in private. It can be chosen again.
play-handed-on = -# 🔒 **{ $who }** has changed hands. Any private choices were cleared.

## Putting a mistake right

remove-question = Remove **{ $who }**? Whatever they are in the middle of lapses, and their private choices are lost.
remove-now = Remove { $who }
history-reveal = Reveal a hidden roll to the table…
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

## Characters

char-give-npc-ask = ⚠️ { $member } is not a GM of **{ $name }**’s table, and would see the whole sheet. Its notes, the GM’s notes and its agendas are erased first. `/character export` saves a copy of the sheet.
char-give-npc = Give { $name }
sheet-post-npc-ask = ⚠️ **{ $name }** is an NPC. Posting the sheet shows everyone here its numbers, its tracks and its notes.
sheet-post-npc = Post it anyway
char-still-playing = You still play **{ $name }** here.
char-switch = Play { $name } instead
char-withdraw = Withdraw
char-offer-withdrawn = ## No longer on offer
char-offer-gone = **{ $name }** · claimed
error-char-withdrawn = That offer was withdrawn.
error-char-delete = Only **{ $name }**’s player, or a GM of { $channel }, where they were made, can delete them.
