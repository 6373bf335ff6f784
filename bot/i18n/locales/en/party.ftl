### A GM's call for a roll, the party's screen and its clocks.

## A call

call-heading = ### 🎲 { $title }
call-any-skill = A skill of your choice
call-secret = -# 🔒 { $gm ->
        [yes] Only the GM sees the results.
       *[no] Only its player and the GM see each result.
    }
call-waiting = ▫️ { $about }
call-missed = ▫️ **{ $who }** did not roll.
call-unseen = 🔒 **{ $who }** has rolled.
call-result = { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
        [great] 🌟
       *[neutral] 🎲
    } **{ $who }** · { $result }
call-summary = **Called: { $title }** · { $who }
call-roll-for = Roll for { $who }
call-roll-rest = Roll for the other { $count }
call-roll-some = Roll for some of them…
call-rolled-for = -# 🎭 The GM rolled for { $who }.
call-close = Close the call
call-reopen = Reopen the call
call-party = The party
call-crew = { $name }’s crew
call-with-crew = { $name } and crew
call-field-skill = Skill (their choice if left empty)
call-field-who = Who rolls (everyone if left empty)
call-field-clock = { $clocks ->
    [yes] A clock for the hits, or a secret roll
   *[no] Who sees the results (all if left empty)
}
call-seen = 🔒 { $gm ->
        [yes] Only the GM
       *[no] Each player and the GM
    }
call-cost = ⚖️ Unstable: { $cost }
call-consequence = ❌ Defeat: { $consequence }
call-apply = GM: apply to { $who }
call-late = Add a latecomer
call-field-late = Who else rolls?
call-field-cost = The cost
call-field-consequence = The consequence
cmd-call-cost = What an Unstable Result costs, such as: 2 Stress
cmd-call-consequence = What a Defeat brings, such as: 3 Wounds, and the mast falls
error-call-stakes = “{ $text }” would mark nothing. Give one danger first and any words after a comma, as in `3 Wounds, and the mast falls`.
error-call-closed = The call is closed. Reopen it first.
error-call-everyone = The whole party has been asked already. Add anyone else to it under **Members**, on `/party`.
party-devotions = Duties & desires
party-motives = ### { $title }
party-no-motives = -# None written
call-field-note = What the roll is for
error-call-rolled = **{ $who }** is no longer about to roll, so it is too late to help.
error-call-not-asked = This roll was asked of { $who }. Until they roll, you can press **Help**.
error-call-npc = **{ $name }** is an NPC, and a call is for PCs. Roll for an NPC yourself.
error-call-clock-shown = Everyone sees the clock “{ $name }”, so it would give these hits away. Hide the clock, or call the roll in public.

## The screen

party-heading = ### The party
party-crew = -# 🐉 { $name } and crew
party-no-crew = -# In no crew
party-empty = Nobody plays a character here yet. Each PC appears as it is made, claimed or chosen.
party-unshown = -# { $count } more are not shown: a party is { $limit } PCs at most. A GM can drop some, under **Members**.
party-unpinned = -# The bot could not pin this. It needs the permission Pin Messages.
party-call = Call a roll
party-mark = Mark
party-clear = Clear
party-give = Give
party-field-who = Which PCs
why-party = a change on the party screen
error-party-unmoved = That would change nothing on their sheets.
party-clocks = Clocks
party-members = Members
party-members-heading =
    {"###"} Members
    The party is the PCs played here. Add any other, or drop one who is away.
party-add = Add to the party…
party-drop = Drop from the party…
party-add-named = Add by name…
party-ruled = { $member ->
    [yes] ✓ Added: { $names }
   *[no] ✓ Dropped: { $names }
}
error-party-unchanged = { $member ->
    [yes] They are in the party already.
   *[no] They have been dropped already.
}
error-party-size = A party is { $limit } PCs at most. Drop some under **Members**, on `/party`.
error-party-empty = Nobody plays a character of this game here yet. A GM can add one under **Members**, on `/party`.

## Clocks

clock-label = { $name } · { $filled }/{ $size }
clock-heading =
    {"###"} Clocks
    { $any ->
        [yes] -# Only GMs see this panel, and the clocks marked 🔒.
       *[no] A clock counts toward something, such as “The French van closes”. A call can fill it with its hits.
    }
clock-tick = +1
clock-new = New clock
clock-edit = Change or remove a clock…
clock-name = Name
clock-size = Size
clock-filled = Filled
clock-state = Who sees it
clock-shown = Everyone
clock-hidden = Only GMs
clock-removed = Nobody: remove this clock
clock-full = ⏱️ **{ $name }**: the clock is full.
error-clock-gone = That clock has been removed, so nothing changed.
error-clock-twin = There is already a clock called “{ $name }” here. Give this one another name.
error-clock-overfull = A clock of size { $size } cannot have { $filled } filled.
error-clock-ambiguous = “{ $text }” could be: { $names }. Pick one from the list.
error-clock-unknown = No clock here is called “{ $text }”. { $near ->
    [yes] Did you mean: { $names }?
   *[no] Make it under **Clocks**, on `/party`.
}
error-too-many-clocks = A channel has { $limit } clocks at most. Remove one first.

## Commands

cmd-party = See the party at a glance. A GM’s is pinned, and keeps itself current
cmd-call-skill = The skill to roll. Left out, each player chooses

## /help

topic-party = Between scenes

## Clocks

clock-reveal = Reveal the rolls and show it

## /undo

clock-none = no clock
clock-brief = { $hidden ->
        [yes] 🔒 **{ $name }**
       *[no] **{ $name }**
    } { $filled }/{ $size }
why-clock = a clock

## Owners and invitations

party-leave = Leave the party…
