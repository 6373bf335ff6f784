### Sheets: their cards, editors and lists.

sheet-title = ## { $name }
sheet-npc = NPC
sheet-section = ### { $title }
sheet-dangers = Dangers
sheet-duties = Duties
sheet-desires = Desires
sheet-resources = Resources
sheet-equipment = Equipment
sheet-notes = Notes
sheet-attribute = **{ $attribute } { $dice }**
sheet-preference = -# As an Adept, always takes { $guarantee ->
    [yes] the guaranteed hit.
   *[no] the extra die.
}
sheet-danger = { $boxes } { $danger } · { $level ->
    [0] level 0
   *[other] **level { $level }**
}
sheet-devotion = { $boxes } { $denied ->
    [yes] ~~{ $text }~~ (denied)
   *[no] { $text }
}
sheet-promised = (promised to { $to })
sheet-burden = { $boxes } **{ $kind } Burden**
sheet-item = • { $item }
sheet-resource = { $name } · { $uses }
sheet-temporary = temporary
sheet-page = -# Page { $number } of { $count }
sheet-previous = Previous
sheet-next = Next
sheet-roll = Roll
sheet-mark = Mark
sheet-edit = Edit
sheet-several = { $player } has several characters here.
sheet-pick = Open a sheet…

## The editor

sheet-editing = -# Every change is saved at once.
sheet-attributes = Attributes
sheet-details = Details
sheet-tracks = Tracks
sheet-burdens = Burden
sheet-add-duty = + Duty
sheet-add-desire = + Desire
sheet-add-resource = + Resource
sheet-done = Done
sheet-rank-label = **{ $rank }**
sheet-rank-pick = { $rank } skills…
sheet-preference-pick = An Adept’s choice…
sheet-preference-option = { $key ->
    [die] Adept: always the die
    [guarantee] Adept: always guarantee
   *[ask] Adept: ask each time
}
sheet-glimpse = **{ $title }:** { $entries }
sheet-at = { $text } ({ $n })
sheet-more = and { $count } more
sheet-pick-devotion = Change a duty or desire…
sheet-pick-resource = Change a resource…
sheet-form-add = Add to the sheet
sheet-form-devotion = Duty or desire
sheet-typed = -# Nothing was saved. This is what you typed, to copy:
sheet-state = { $state ->
    [denied] Denied: cannot be invoked or marked
    [lasting] Lasting
    [temporary] Temporary: gone with its last use
    [remove] Remove it from the sheet
   *[held] Held
}
sheet-way-mark = Mark
sheet-way-clear = Clear

sheet-field-name = Name
sheet-field-pronouns = Pronouns
sheet-field-portrait = Portrait URL
sheet-field-notes = Notes
sheet-field-kind = Kind
sheet-field-text = Wording
sheet-field-level = Level
sheet-field-marked = Marked boxes
sheet-field-state = State
sheet-field-resource = Resource
sheet-field-uses = Uses
sheet-field-equipment = Equipment, one item a line
sheet-field-equipment-item = An item of equipment
sheet-field-burden = { $kind } Burden
sheet-field-track = { $danger } track length
sheet-field-danger-level = { $danger } level
sheet-field-danger-boxes = { $danger } boxes
sheet-field-danger = Danger
sheet-field-way = Mark or clear
sheet-field-boxes = Boxes
sheet-field-levels = Whole levels

## What a command changed

sheet-has =
    {"**"}{ $name }** now has:
    { $entry }
sheet-lost =
    {"**"}{ $name }** no longer has:
    { $entry }
sheet-spent = **{ $name }** spends a use of **{ $resource }**: { $left ->
    [0] none
   *[other] { $left }
} left.
char-skill-set =
    {"**"}{ $name }** is now { $rank } in { $skill }.
    { $line }
char-using = You play **{ $name }** in { $channel } and its threads.
char-delete-ask = Delete **{ $name }**? This cannot be undone. `/character export` saves a copy first.
char-delete = Delete
char-keep = Keep
char-deleted = **{ $name }** has been deleted.
char-kept = Nothing was deleted.

## Lists

char-list-title = ## { $npc ->
    [yes] NPCs
   *[no] Characters
}
char-list-empty = { $npc ->
    [yes] You have no NPCs here yet.
   *[no] Nobody has a character here yet.
}
char-list-name = **{ $name }**
char-list-active = ▶ you play them here
char-list-line =
    { $who }
    -# { $summary }

## Refusals

error-sheet-player = { $player } has no character on this server.
error-sheet-portrait = A portrait must be a picture’s web address, starting with https://, and “{ $text }” is not one.
error-sheet-npc-skill = **{ $name }** is an NPC, and NPCs have attributes but no skills.
error-sheet-track = A { $danger } track of { $size } cannot hold { $boxes } marked boxes, because filling it adds a level. Clear some first.
error-sheet-twin = “{ $entry }” is already on the sheet. Edit that one instead.
error-sheet-entry-gone = That entry has since been reworded or removed, so nothing changed. Open the editor again.
error-sheet-entry-ambiguous = “{ $text }” could be any of: { $names }. Pick one from the suggestions.
error-sheet-entry-unknown = “{ $text }” is not among the sheet’s { $what }. { $count ->
    [0] It has none.
   *[other] They include: { $names }
}
error-sheet-unmoved = **{ $name }**’s { $danger } is at { $track }, so { $clear ->
    [yes] that clears nothing. Clearing boxes never lowers a level: clear `levels` for that.
   *[no] that cannot be marked. The GM decides what follows.
}
error-sheet-no-amount = Choose at least one box or one level.
error-char-use = You can only play a PC of your own, and **{ $name }** is not one. A GM names other characters in each command’s `character`.
error-char-in-conflict = **{ $name }** is taking part in { $where }. Have its GM remove them or end it first.
error-npc-line = “{ $text }” was not understood. Write a name, then Body, Cunning, Manners and Steel (`Magnus 1 2 3 2`), or only some (`Magnus: manners 3`). If the name has a number in it, end it with a colon.
error-npc-several = Is “{ $text }” several NPCs? Give each a line. If it is one name, end it with a colon.
error-npc-twice = { $attribute } is given twice on one line. Give it once.

## Giving and claiming

char-given = **{ $name }** now belongs to { $member }.
char-offer-title = ## Up for claiming
char-claim = Claim { $name }
error-char-give = Only **{ $name }**’s player or a GM can give them away. Manage Server can once their owner has left the server.
error-char-offer-npc = **{ $name }** is an NPC, so cannot be claimed. Name the `member` who should have them.
error-char-recipient = A character can only go to a person who is on this server.
error-char-theirs = **{ $name }** is already { $yours ->
    [yes] yours
   *[no] theirs
}.
error-char-claimed = Someone else got **{ $name }** first.

## Testing a duty or desire

test-heading = ## { $hits ->
    [0] No box clears
    [one] 1 box clears
   *[other] { $hits } boxes clear
}
test-about = **{ $who }** tests a { $kind }: { $devotion }
test-dice = { $dice } · { $before } → { $after }
test-ask = Hit { $number } of { $hits }: what does it cost **{ $who }**?
test-take-burden = Take 1 { $kind } Burden ({ $old } → { $new })
test-pick = Mark { $boxes } boxes on another…
test-marking = { $kind } { $before } → { $after }
test-marked = Marks { $devotion }: { $change }
test-burdened = Takes 1 { $kind } Burden: { $boxes }
test-overburdened = 🛑 { $kind } Burden is full, and nothing else has room. The GM decides what follows.
error-test-unmarked = “{ $devotion }” has no marked box, so there is nothing to test. Invoking it after a roll marks one.
