### A new table's first steps.

first-character = Make a character
first-for-game = { $label } ({ $game })
first-game-temeraire = Temeraire
first-game-l5r = L5R
first-which-game = Which game does this table play?
first-attributes = Body, Cunning, Manners, Steel, e.g. 2 3 1 2
first-skills = { $rank } skills
first-rings = Air, Earth, Fire, Water, Void, e.g. 3 2 2 2 1
first-l5r-skills = Skills, such as Courtesy 2, Fitness 1
first-import = Import
first-file = A character’s file, or a whole cast
first-file-hint = A spreadsheet, an export or a Foundry VTT actor. Or paste a sheet below.
first-scene-ball = Start a ball
first-scene-intrigue = Start an intrigue
first-party = ✓ The party’s screen is below. It keeps itself current.
panel-goes-on = Your next choice is on the scene’s card.
first-ask-for-gm = Someone with Manage Server can name one with `/table gm`.

error-first-numbers = “{ $text }” was not understood, so nothing was saved. Type { $count } numbers in the form’s order, such as `{ $example }`.
error-first-rank = “{ $text }” was not understood, so nothing was saved. Put a rank after each skill, such as `Courtesy 2`.
error-first-import = Give either a file or pasted text.
