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
import-clashes = ⚠️ You already have: { $names }. **Replace** overwrites the whole of each such sheet.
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

import-row = Row { $row }
import-line = Line { $line }
import-character = Character { $number }
import-version = The version
import-entry = An entry

## Headings. Each `-also` lists other spellings, between commas. Every language's are understood.

import-part-name = Name
import-part-name-also = names, character, character name, full name, pc, pc name
import-part-kind = Kind
import-part-kind-also = species
import-part-pronouns = Pronouns
import-part-portrait = Portrait
import-part-portrait-also = portrait url, image, picture
import-part-notes = Notes
import-part-notes-also = note, description
import-part-skills = Skills
import-part-duties = Duties
import-part-duties-also = duty
import-part-desires = Desires
import-part-desires-also = desire
import-part-resources = Resources
import-part-resources-also = resource
import-part-equipment = Equipment
import-part-equipment-also = gear, items
import-caption-attributes = Attributes
import-caption-attributes-also = stats

## Refusals

error-import-at = { $place }: { $cause } Nothing was imported.
error-import-size = A file can be { $limit } MiB at most.
error-import-rows = One import holds { $limit } characters at most, a row each. Split the file.
error-import-columns = A cast list can have { $limit } columns at most.
error-import-long-line = Line { $line } is longer than { $limit } characters, which no sheet needs.
error-import-depth = That JSON is nested more than { $limit } levels deep, which no sheet is.
error-import-values = That JSON holds more than { $limit } values. Split the file.
error-import-download = Discord would not hand over that file. Attach it again.
error-import-not-text = That file is not plain text. From a spreadsheet, save it as CSV and attach that.
error-import-nothing = No character was found. Give an exported JSON file, a CSV file with a `Name` column and a row for each character, or lines such as `Name: Ann` and `Guile: adept`.
error-import-json = That JSON is broken at line { $line }, column { $column }. Correct it there, or export the character again.
error-import-newer = That export is from a newer version of the bot than this one.
error-import-game = This is not a sheet for a game that the bot plays.
error-import-shape = “{ $what }” must be { $wanted ->
    [object] a JSON object, in braces
    [flag] true or false
   *[value] one text or number
}.
error-import-field = “{ $what }” is not part of a sheet. Correct it or remove it.
error-import-twice = { $what } is given twice. Keep one.
error-import-same-name = An earlier character is also called **{ $name }**. Rename one.
error-import-quote = A quotation mark is opened and not properly closed.
error-import-heading = The column “{ $text }” is not known. Did you mean { $near }?
error-import-no-name = The header needs a `Name` column.
error-import-no-column = “{ $text }” is in a column that has no heading. If it is part of the cell before it, put that cell in quotation marks.
error-import-rank = { $skill } must be Trained, Adept, Master (or T, A, M) or empty, and “{ $text }” is not.
error-import-unranked = “{ $text }” needs a rank, as in `Guile (adept)`.
error-import-line = “{ $text }” was not understood. Write a heading, a colon and its value, as in `Body: 2`, `Guile: adept` or `Duty: Serve the Corps (2)`.
error-import-unnamed = The character needs a name. Begin with a line such as `Name: Ann`.
error-import-gone = That import has already been saved or cancelled, or you have begun { $kept } newer ones. Nothing changed.
error-import-unlike = Your **{ $name }** is of another game, or only one of the two is an NPC, so one cannot replace the other. Choose **Keep both**.
