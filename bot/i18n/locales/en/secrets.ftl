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
