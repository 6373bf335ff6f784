## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }
edit-level = { $danger } level
edit-added = gains { $what }
edit-removed = loses { $what }
edit-valued = { $what } ({ $value })
edit-renamed = was called { $before }
edit-details = notes or details changed
edit-portrait = portrait changed
edit-devotion = { $kind } “{ $what }”
edit-devotion-boxes = { $denied ->
    [yes] { $boxes }, denied
   *[no] { $boxes }
}
edit-uses = ×{ $uses }
edit-equipment = { $lost ->
    [yes] lost
   *[no] carried
}

## Why a sheet was changed. These are stored too.

why-edited = an edit
why-roll = a roll
why-scene = a scene
why-marked = a mark
why-cleared = a mark cleared
why-spent = a resource spent
why-given = a hand-over
why-recovered = a recovery
why-unmasked = an unmasking
why-scene-ended = the end of a scene

## The history

edit-line = **{ $name }:** { $what }
edit-deleted = { $user } deleted **{ $name }**.
edit-by = by { $user }
edit-when = <t:{ $at }:R>
history-changes = ### Changes to sheets
history-more = and { $more } more
history-change = { $undone ->
        [yes] ~~{ $line }~~ (undone)
       *[no] { $line }
    }
    -# { $origin }

## /undo

cmd-undo = Undo the latest roll or change to a sheet in this channel
revert-heading = **Undo this?**
revert-nothing = There is no roll or change to a sheet here that you can undo. A GM can undo anyone’s.
revert-restores = -# Undoing it changes:
revert-step = { $rolled ->
    [yes] the roll for **{ $who }**
   *[no] the last step
}
revert-or = -# Or undo only its last step:
revert-only-that = Only that step
revert-scene = The scene’s last step instead…
revert-hidden = a hidden roll
revert-told = ↩️ { $user } undid { $what }
revert-card = -# ↩️ Undone: { $what }
error-revert-gone = That change has already been undone, or is no longer yours to undo. Nothing changed.
error-revert-edited = What it changed has been changed again since, so only a GM can undo it.
error-nothing-to-take-back = You can take back only your own last step in a scene, before dice fall or anyone else acts. A GM can undo any step.

## The journal

journal-promise = **{ $who }** owes **{ $other }**
