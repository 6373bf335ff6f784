### Preparing a scene, and an adventure's file.

## Preparing a ball or an intrigue.

cmd-conflict-prepare = Prepare it in private: the terms, the NPCs and what they want
prepare-shelf = { $any ->
    [yes] Open something that is prepared here, or begin afresh.
   *[no] Nothing is prepared here yet.
}
prepare-open = Open…
prepare-new = Prepare a new one…
prepare-title = ## 📝 { $name }
prepare-no-aim = nothing to set
prepare-npc = 🎭 **{ $who }** · { $what }
prepare-hint = -# Saved as you go, and seen by { $shared ->
    [yes] this table’s GMs
   *[no] you alone
}. `/{ $kind } start` suggests it.
prepare-share = Share with this table’s GMs
prepare-wish = Add an NPC or an aim…
prepare-wish-new = A new NPC
prepare-line = { $kind ->
    [intrigue] Name and rings, as in: Ren 3 1 2 2 2
   *[ball] Name and attributes, as in: Hale 1 2 3 2
}
prepare-goal = What they want
prepare-person = Of whom
prepare-anyone = Anyone
prepare-no-person = Nobody
prepare-words = The rumor, or their own goal in words
prepare-open-npc = What an NPC wants…
prepare-pace = The pace: { $pace }
prepare-details = Describe it…
prepare-npcs = NPCs…
prepare-start = Start
prepare-delete = Delete
prepare-delete-question = Delete what you have prepared for **{ $name }**? Its NPCs stay saved.
prepare-back = Back
prepare-cast = ### 🎭 The NPCs of { $name }
prepare-nobody = Nobody yet.
prepare-earlier = The same as at…
prepare-drop = Leave out…
prepare-file = From a file…
prepare-file-field = A list of NPCs
prepare-file-hint = Any file that /character import reads. You see a preview first.
error-prepare-gone = That preparation has been deleted, or is not yours.
error-prepare-too-many = There are { $limit } of these prepared here, which is the most. Delete one first.
error-prepare-name-taken = **{ $name }** is already prepared here. Pick another name.
error-prepare-self = That names the NPC themselves. Name someone else.
error-prepare-no-person = **{ $goal }** is aimed at nobody, so name no person.
error-prepare-no-words = **{ $goal }** takes no words, so leave them out.
error-prepare-needs-person = **{ $goal }** needs a person to aim at.
error-prepare-needs-words = **{ $goal }** needs a few words that say what it is.
error-prepare-needs-goal = A person or words need a goal.
error-prepare-dances = There are more dances than the { $rounds } rounds.
ball-prepare-rounds = { $rounds ->
    [0] Rounds: as many as it takes
   *[other] Rounds: { $rounds }
}
ball-prepare-dance = Round { $number }: { $dance }

## The GM's notes.

notes-open = GM’s notes
notes-none = This table has no notes yet. Only its GMs can read them.
notes-new = New page…
notes-edit = Edit…
notes-turn = Another page…
notes-name = Title
notes-text = Notes
notes-delete-question = Delete the page **{ $name }**?
revert-prepared = **{ $name }**: { $what ->
    [added] prepared
    [deleted] deleted
   *[changed] changed
}
why-prepared = a preparation

## An adventure's file.

cmd-table-export = Get this table’s characters, prepared scenes, clocks and notes as one file
cmd-table-import = Preview an adventure’s file, and load it at this table
cmd-table-import-file = A file from /table export, or one written like it
adventure-sample = Load the sample adventure
adventure-exported = 📦 This table’s adventure, for `/table import` on any server. It holds the GMs’ secrets.
adventure-preview = ### 📦 Load this adventure here?
adventure-part = **{ $part ->
    [pcs] PCs
    [npcs] NPCs
    [scenes] Scenes
    [clocks] Clocks
    [notes] Notes
   *[rules] House rules
}:** { $names }
adventure-more = { $more } more
adventure-rule = { $name } { $on ->
    [yes] on
   *[no] off
}
adventure-played = -# Being played here, and left as they are: { $names }
adventure-here = ⚠️ **Already here:** { $names }
adventure-load = { $beside ->
    [yes] Load, and keep those
   *[no] Load
}
adventure-replace = Replace those
adventure-cancel = Cancel
adventure-loaded = 📦 **The adventure is loaded.** { $claims ->
    [yes] Your players can claim their characters below.
   *[no] {""}
}
adventure-scene = **{ $name }**
    -# `/{ $kind } prepare` opens it.
adventure-ruled = ⚖️ { $user } loaded an adventure, with these house rules: { $rules }
adventure-key = “{ $key }”
error-adventure-at = Nothing was loaded, because of a mistake at **{ $place }**: { $cause }
error-adventure-format = That is not an adventure’s file, which is JSON with the format “{ $format }”. For characters alone, use `/character import`.
error-adventure-key = “{ $key }” means nothing here. What does: { $known }.
error-adventure-many = This list holds { $limit } entries at most.
error-adventure-twice = An earlier one has the same name. Rename one of them.
error-adventure-sheet = { $cause }
error-adventure-npc = An NPC belongs under “npcs”.
error-adventure-person = “{ $text }” is none of the file’s characters who could be named here.{ $near ->
    [yes] {" "}Did you mean { $names }?
   *[no] {""}
}
error-adventure-empty = There is no adventure there: no characters, prepared scenes, clocks, notes or house rules.
error-adventure-unlike = Your **{ $name }** is of another game than the file’s, or only one of the two is an NPC. Rename one, and try again.
error-adventure-changed = This table has changed since that preview, so nothing was replaced. Preview the adventure again.
