### Preparing a ball or an intrigue.

cmd-conflict-prepare = Prepare it in private: the terms, the NPCs and what they want
prepare-shelf = { $any ->
    [yes] Open something that you have prepared here, or begin afresh.
   *[no] You have nothing prepared here yet.
}
prepare-open = Open…
prepare-new = Prepare a new one…
prepare-title = ## 📝 { $name }
prepare-npc = 🎭 **{ $who }** · { $what }
prepare-hint = -# Saved as you go, and seen by you alone. `/{ $kind } start` suggests it.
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
prepare-file-hint = Any file that /character import reads. An NPC already saved stays as it is.
error-prepare-gone = That preparation has been deleted, or is not yours.
error-prepare-too-many = You have { $limit } of these prepared here, which is the most. Delete one first.
error-prepare-name-taken = You have already prepared **{ $name }** here. Pick another name.

ball-prepare-rounds = { $rounds ->
    [0] Rounds: as many as it takes
   *[other] Rounds: { $rounds }
}
ball-prepare-dance = Round { $number }: { $dance }
