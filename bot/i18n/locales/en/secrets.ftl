### Keeping secrets, and pausing after an undo.

play-paused = -# ⏸️ Plans and absent players’ choices wait until the GM resumes or plays on.
play-resume = Resume
undo-again = Go further back…
play-choices-cleared = -# 🔒 That cleared what **{ $who }** had chosen in private. It can be chosen again.
play-handed-on = -# 🔒 **{ $who }** has changed hands. Any private choices were cleared.
