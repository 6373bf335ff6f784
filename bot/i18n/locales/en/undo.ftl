### /undo and /history.

## Undo

undo-more = -# …and { $count } more.
undo-blanks = ⚠️ **{ $who }** { $count ->
    [one] has been deleted, and comes back as a blank sheet
   *[other] have been deleted, and come back as blank sheets
} for you to skip or remove.
revert-import = An import of { $count } things
revert-newcomers = ⚠️ { $go ->
    [0] No character is
    [one] Its new character is
   *[other] { $go } new characters are
} deleted{ $stay ->
    [0] .
   *[other] . Those that have been claimed, changed or used stay: { $stay }.
}
undo-unseals = -# The picks that it revealed are cleared, and made again.
undo-button = Undo
undo-done = ✓ Undone.
undo-nothing = There is no earlier step to undo. The last 50 are kept.
play-undone = -# ↩️ { $own ->
        [yes] A player took back their last step.
       *[no] The GM undid a step{ $rolled ->
            [yes] , dice and all.
           *[no] .
        }
    }
play-took-back = -# ↩️ { $who } took back their last step.

## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }

## Why a sheet was changed. These are stored too.

why-marked = a mark
why-house-rules = a change to the house rules

## The history

history-changes = ### Changes to sheets
history-more = and { $more } more
history-change = { $undone ->
        [yes] ~~{ $line }~~ (undone)
       *[no] { $line }
    }
    -# { $origin }

## /undo

cmd-undo = Undo a roll, a call, a scene’s step, or a change to a sheet, portrait, clock or promise
revert-heading = **Undo this?**
revert-nothing = There is nothing here that you can undo. A GM can undo anyone’s roll or change.
revert-other = Something else…
revert-roll = the roll for **{ $who }**
revert-latecomer = adding **{ $who }** to the call
revert-step = the last step of { $of }
revert-clock = -# Its hits ({ $hits }) come off **{ $name }**.
revert-house-rules = A change to the house rules
revert-moved = { $before } → { $after }
revert-changed = changed again since
revert-blocked = { $passable ->
    [yes] ⚠️ A later change stands in the way of part of it, which will stay as it is now:
   *[no] ⚠️ A later change stands in the way. Undo that first:
}
undo-scene = { $own ->
    [yes] Your last step in the scene
   *[no] The scene’s last step
}
undo-quiet = A private choice by **{ $who }**
undo-rest = Undo the rest
undo-take-back = Take back
error-revert-followed = Someone else has rolled or marked on it since, so only a GM can undo it.
error-undo-overtaken = Something else has happened since, so nothing was undone. Use /undo to see the latest.
error-undo-edited = A later change now stands in the way, so nothing was undone. Use /undo to see which.
error-nothing-to-take-back = You can take back only your own last step in a scene, before dice fall or anyone else acts. A GM can undo any step.
revert-restores = -# Undoing it changes:
revert-told = ↩️ { $user } undid { $what }
revert-card = -# ↩️ Undone: { $what }

## Odds and history

history-heading = ### Recent rolls
history-row = { $hidden ->
        [yes] 🔒 { $roll }
       *[no] { $roll }
    } · <t:{ $at }:R>
history-empty = There are no rolls or changes to show here yet.

## Commands

cmd-history = See the latest rolls and changes to sheets in this channel
cmd-history-character = Only this character’s rolls and changes
cmd-pool-skill = The skill to roll from the sheet
cmd-pool-dice = Dice in place of the attribute. Needs no sheet
cmd-pool-character = Which character, if not the one you play here
cmd-pool-attribute = An attribute other than the skill’s own
cmd-pool-rank = A rank in place of the sheet’s

## Secrets and pauses

play-choices-cleared = -# 🔒 That cleared what **{ $who }** had chosen in private. It can be chosen again.
play-handed-on = -# 🔒 **{ $who }** has changed hands. Any private choices were cleared.

## Putting a mistake right

history-reveal = Reveal a hidden roll to the table…
