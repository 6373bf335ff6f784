### The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-sheet = Show a character’s sheet
cmd-sheet-player = Show the character that this member plays here
cmd-sheet-visibility = Who sees it: only you, unless you say otherwise
cmd-sheet-private = private
cmd-sheet-public = public
cmd-sheet-menu = Character sheet

cmd-character = Make and look after characters
cmd-character-create = Make a Temeraire character, and open its editor
cmd-character-create-name = The character’s name
cmd-character-create-body = 0 to 4: Agility, Force and Lethality
cmd-character-create-cunning = 0 to 4: Attention, Guile and Intuition
cmd-character-create-manners = 0 to 4: Performance, Persuasion and Propriety
cmd-character-create-steel = 0 to 4: Coercion, Direction and Endurance
cmd-character-create-kind = Human, unless you say dragon
cmd-character-skill = Set the rank of one skill
cmd-character-skill-skill = Which skill
cmd-character-skill-rank = Its new rank
cmd-character-edit = Change anything on a sheet
cmd-character-use = Choose the character that you play in this channel
cmd-character-use-character = One of your characters
cmd-character-list = List this server’s player characters
cmd-character-delete = Delete a character, after asking

cmd-npc = Keep NPCs for later scenes
cmd-npc-create = Make a Temeraire NPC that only you and this channel’s GMs can see
cmd-npc-list = List the NPCs that you can use

cmd-danger = Mark and clear Dishonor, Scandal, Stress and Wounds
cmd-danger-mark = Mark boxes or whole levels of a danger
cmd-danger-clear = Clear boxes or whole levels of a danger
cmd-danger-danger = Which danger
cmd-danger-boxes = How many boxes: 1, if you give neither boxes nor levels
cmd-danger-levels = How many whole levels

cmd-duty = What a character owes
cmd-duty-add = Add a duty to a sheet
cmd-duty-edit = Reword a duty, change its level or boxes, or deny it
cmd-duty-remove = Remove a duty from a sheet
cmd-desire = What a character wants
cmd-desire-add = Add a desire to a sheet
cmd-desire-edit = Reword a desire, change its level or boxes, or deny it
cmd-desire-remove = Remove a desire from a sheet
cmd-devotion-which = Which one
cmd-devotion-text = Its wording
cmd-devotion-level = 1 to 5, with a box for each level
cmd-devotion-marked = How many of its boxes are marked
cmd-devotion-denied = While denied, it cannot be invoked or marked

cmd-resource = Gain and spend resources
cmd-resource-add = Add a resource, or more uses of one
cmd-resource-add-name = What it is
cmd-resource-add-uses = How many uses: 1, unless you say otherwise
cmd-resource-add-temporary = Whether it leaves the sheet with its last use
cmd-resource-spend = Spend one use of a resource, outside a roll
cmd-resource-remove = Remove a resource from a sheet
cmd-resource-name = Which resource

cmd-duty-test = Roll a die for each marked box of a duty, to clear them
cmd-desire-test = Roll a die for each marked box of a desire, to clear them
cmd-character-give = Hand a character to a member, or let anyone claim them
cmd-character-give-member = Who gets them. Leave it out to post a Claim button
cmd-character-export = Save a sheet as a file
cmd-character-import = Read characters from an export, a spreadsheet, a Foundry actor or pasted lines
cmd-character-import-file = A JSON, CSV, XLSX or ODS file. Leave it out to paste lines such as “Guile: adept”
