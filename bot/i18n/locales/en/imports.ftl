### Export and import.

import-exported = **{ $name }**’s whole sheet. `/character import` reads it on any server.
import-form = Paste a character
import-field-lines = Lines such as “Name: Ann”, “Guile: adept”
import-preview = { $count ->
    [one] **1 character** was
   *[other] **{ $count } characters** were
} read. Nothing is saved yet.
import-left-out = ⚠️ Not part of a sheet, so left out: { $names }
import-encoding = -# The file was read as { $encoding }. If a name looks wrong, save it as CSV UTF-8 and import it again.
import-clashes = ⚠️ Already here: { $names }. **Update** changes only what is listed below.
import-npcs = { $count ->
    [0] -# No NPCs. A PC’s sheet and notes are public.
   *[other] **NPC:** { $names }
}
import-is-npc = { $name } is an NPC
import-pick-npcs = Choose who is an NPC…
import-take = Take as a character too…
import-changes = Update: { $name }
import-unchanged = Nothing changes.
import-as-new = -# For **Keep both** or **Replace**:
import-unused = left out { $texts }.
import-bare = “{ $name }” has no values. If it is a character, take it below.
import-spare = no name, and only zeros or empty boxes{ $count ->
    [1] {""}
   *[other] , as in all { $count } up to { $last }
}.
import-error-cell = { $what } holds the error “{ $text }”.
import-uncomputed = { $what } is a formula that has no value yet. Open the file in a spreadsheet program and save it.
import-tab-unread = no character was found on this tab.
import-tab-offered = this tab is hidden, a template, or has no scores. Take anyone from it below.
import-tab-twin = an earlier tab has “{ $name }” too. Take anyone else from it below.
import-save = Save
import-offer = Save and post Claim buttons
import-rename = Keep both
import-replace = Replace
import-retype = Correct the text
import-cancel = Cancel
import-cancelled = Nothing was imported.
import-saved = Saved { $count } { $count ->
    [one] character
   *[other] characters
}. `/character list` shows them, and `/character give` hands one to a player.
import-update = Update
import-restock = Reset uses too
import-players = Players **Claim** their own after you save.
import-count-of-what = It is not clear what “{ $text }” counts. Put it after its entry, as in `Serve the Corps (2)`.
import-updated = 📝 { $user } corrected { $names } from a file. Marks are as they were.
import-others = ⚠️ Other players have: { $names }. Only a GM can update theirs.
import-pick = See one in full…
import-back = Back to the list
import-faults = ⚠️ Left out or changed
import-fault = - { $place }: { $cause }
import-at = { $place }: { $cause }
import-shortened = { $what } was shortened to { $limit } characters.
import-unread = “{ $text }” could not be read, so it is left to the table.
import-which-game = ❓ Nothing in it says which game it is for, so it was read as { $game }.
import-other-game = Read as { $game }
import-game-temeraire = Temeraire
import-game-l5r = L5R
import-template = Blank cast
import-template-sent = Fill in a row for each character, and give the file to `/character import`. Only **Name** is needed. Separate a list’s entries with semicolons, and put a number after each: `Serve the Corps (2); Protect my brother`, or `Courtesy 2; Games 1`.
import-how-many = The number of NPCs
import-field = “{ $name }”
import-column = Column { $column }
import-row = Row { $row }
import-line = Line { $line }
import-character = Character { $number }
import-version = The version
import-entry = An entry

## Headings. Each `-also` lists other spellings, between commas. Every language's are understood.

import-part-name = Name
import-part-name-also = names, character, characters, character name, char, char name, full name, pc name, npc name, first, first name, given name, forename
import-part-surname = Last name
import-part-surname-also = last, surname, family name
import-part-kind = Kind
import-part-kind-also = species, type, character type, pc/npc, human/dragon
import-part-pronouns = Pronouns
import-part-portrait = Portrait
import-part-portrait-also = portrait url, image, picture
import-part-notes = Notes
import-part-notes-also = note, description
import-part-skills = Skills
import-part-player = Player
import-part-player-also = players, player name, player's name, played by
import-part-count = Level
import-part-count-also = uses, uses left
import-part-duties = Duties
import-part-duties-also = duty
import-part-desires = Desires
import-part-desires-also = desire
import-part-resources = Resources
import-part-resources-also = resource
import-part-equipment = Equipment
import-part-equipment-also = gear, items, item, inventory, possessions
import-part-npc = NPC
import-part-npc-also = npcs, is npc
import-part-gm-notes = GM notes
import-part-gm-notes-also = gm's notes, gm note, gm only, secrets
import-part-lost-equipment = Lost equipment
import-part-guarantee = Guarantee
import-part-breed = Breed
import-part-weight-class = Weight class
import-part-weight-class-also = weight
import-part-service-rank = Rank
import-part-service-rank-also = service rank, position
import-part-crew = Crew
import-part-crew-also = crew of
import-part-demeanor = Demeanor
import-part-demeanor-also = demeanour, attitude
import-part-ninjo = Ninjō
import-part-giri = Giri
import-part-techniques = Techniques
import-part-techniques-also = technique
import-part-effect = Effect
import-part-unmasked = Unmasked
import-burden-duty = Duty Burden
import-burden-desire = Desire Burden
import-role-pc = PC
import-role-pc-also = player, player character, character, samurai
import-role-npc = NPC
import-role-npc-also = non-player character, adversary, minion
l5r-ring-air-also = air ring
l5r-ring-earth-also = earth ring
l5r-ring-fire-also = fire ring
l5r-ring-water-also = water ring
l5r-ring-void-also = void ring
l5r-trait-distinction-also = distinctions
l5r-trait-adversity-also = adversities
l5r-trait-passion-also = passions
l5r-trait-anxiety-also = anxieties
import-caption-cast = Cast
import-caption-aside = Template
import-caption-aside-also = blank, sample, example, examples, e.g, total, totals, grand total, sum, average, subtotal, comment, comments, remarks, note, notes
import-caption-cast-also = aviators, captains, officers, crew, crews, guests, civilians, ladies, gentlemen, servants, allies, enemies, rivals, villains, others, extras, pregens, characters, people, courtiers, family, party, clan
import-caption-attributes = Attributes
import-caption-attributes-also = stats, rings, attribute, character sheet
import-caption-state = Dangers
import-caption-state-also = danger, condition, social standing, ninjō and giri, advantages and disadvantages

## Refusals

error-import-at = { $place }: { $cause } Nothing was imported.
error-import-size = A file can be { $limit } MiB at most.
error-import-rows = One import holds { $limit } characters at most, a row each. Split the file.
error-import-columns = A cast list can have { $limit } columns at most.
error-import-long-line = Line { $line } is longer than { $limit } characters, which no sheet needs.
error-import-depth = That JSON is nested more than { $limit } levels deep, which no sheet is.
error-import-values = That JSON holds more than { $limit } values. Split the file.
error-import-costly = That file took too long to read. Split it, or save the cast alone as CSV.
error-import-download = Discord would not hand over that file. Attach it again.
error-import-not-text = That file is neither text nor a spreadsheet that can be opened. Attach a CSV, XLSX, ODS or JSON file; from anything else, save it as CSV.
error-import-nothing = No character was found. Give an exported JSON file, a spreadsheet with a `Name` column and a row for each character, or lines such as `Name: Ann` and `Guile: adept`. If it is one, save it as CSV UTF-8.
error-import-json = That JSON is broken at line { $line }, column { $column }. Correct it there, or export the character again.
error-import-newer = That export is from a newer version of the bot than this one.
error-import-game = This is not a sheet for a game that the bot plays.
error-import-shape = “{ $what }” must be { $wanted ->
    [object] a JSON object, in braces
    [flag] true or false
   *[value] one text or number
}.
error-import-field = “{ $what }” is not part of a sheet.
error-import-twice = { $what } is given twice. Keep one.
error-import-same-name = An earlier character is also called **{ $name }**. Rename one.
error-import-quote = A quotation mark is opened and not properly closed.
error-import-heading = Did you mean { $near }?
error-import-aligned = Columns lined up with single spaces cannot be read safely. Put commas, tabs or two spaces between them, with a value or `-` under each heading.
error-import-no-column = “{ $text }” is in a column that has no heading. If it is part of the cell before it, put that cell in quotation marks.
error-import-rank = { $skill } must be Trained, Adept, Master (or T, A, M) or empty, and “{ $text }” is not.
error-import-unranked = “{ $text }” needs a rank, as in `Guile (adept)`.
error-import-line = “{ $text }” was not understood. Write a heading, a colon and its value, as in `Body: 2`, `Guile: adept` or `Duty: Serve the Corps (2)`.
error-import-unnamed = The character needs a name. Add a `Name` column, or begin with a line such as `Name: Ann`.
error-import-whose = Is “{ $text }” another character? If so, put `Name:` before it. If not, give it a label or take it out.
error-import-tabs = A workbook can have { $limit } tabs at most. Split the file.
error-import-cells = One import holds { $limit } filled cells and { $rows } characters at most. Save the cast alone, or split it.
error-import-gone = That import has already been saved or cancelled, or you have begun { $kept } newer ones. Nothing changed.
error-import-unlike = Your **{ $name }** is of another game, or only one of the two is an NPC, so one cannot replace the other. Change who is an NPC, or choose **Keep both**.
error-import-unpacked = A spreadsheet can unpack to { $limit } MiB at most, counting the empty cells above and left of its last one. Save the cast alone as CSV.
error-import-faults = More than { $limit } fields could not be read, so nothing was imported. The first:
    { $first }
error-import-lines = One character can take { $limit } lines at most. Begin each with a line such as `Name: Ann`.
error-import-track = { $danger } must be a level such as `2`, boxes such as `1/4`, or both, and “{ $text }” is not.
error-import-unrated = “{ $text }” is not a skill and its rank, as in `Courtesy 2`.

## Cards and refusals

error-unknown-term = “{ $text }” is not one of these: { $known }.

## Refusals

error-npc-several = Is “{ $text }” several NPCs? Give each a line. If it is one name, end it with a colon.
