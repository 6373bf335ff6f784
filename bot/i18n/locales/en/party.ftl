### Between scenes: a GM's call for a roll, the party's screen, and clocks.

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
call-keeping = 🎲 **{ $who }** is choosing dice.
call-result = { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
        [great] 🌟
       *[neutral] 🎲
    } **{ $who }** · { $result }
call-summary = **Called: { $title }** · { $who }
call-roll = Roll
call-mine = My roll…
call-gm = GM…
call-open = Open the roll of…
call-answer-for = Answer for { $who }…
call-whole = ‹ The whole call
call-roll-for = Roll for { $who }
call-roll-rest = Roll for the other { $count }
call-roll-some = Roll for some of them…
call-rolled-for = -# 🎭 The GM rolled for { $who }.
call-close = Close the call
call-reopen = Reopen the call
call-help-whom = Whom do you help?
call-party = The party
call-crew = { $name }’s crew
call-with-crew = { $name } and crew
call-ordinary = Ordinary
call-field-skill = Skill (their choice if left empty)
call-field-odds = Circumstances
call-field-who = Who rolls (everyone if left empty)
call-field-clock = A clock for the hits to fill
call-field-note = What the roll is for
error-call-rolled = **{ $who }** is no longer about to roll, so it is too late to help.
error-call-nobody-to-help = Nobody else is about to roll, so there is nobody to help.
error-call-not-asked = This roll was asked of { $who }. Until they roll, you can press **Help**.
error-call-npc = **{ $name }** is an NPC, and a call is for PCs. Roll for an NPC yourself.
error-call-clock-shown = Everyone sees the clock “{ $name }”, so it would give these hits away. Hide the clock, or call the roll in public.

## The screen

party-heading = ### The party
party-temeraire = Temeraire
party-l5r = Legend of the Five Rings
party-crew = -# 🐉 { $name } and crew
party-no-crew = -# In no crew
# Its spaces do not break, so that a narrow screen keeps each track whole.
party-track = { $danger }{"\u00A0"}{ $level }{ $boxes ->
    [0] {""}
   *[other] {"\u00A0"}({ $boxes }/{ $size })
}
party-resource = { $name } ×{ $uses }
party-more = +{ $count }
party-l5r-track = { $what } { $n }/{ $top }
party-l5r-moved = **{ $who }** · { $change }
party-l5r-field-track = Strife or fatigue
party-l5r-field-amount = How much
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

clock-row = { $hidden ->
        [yes] 🔒
       *[no] ⏱️
    } **{ $name }** { $boxes } { $filled }/{ $size }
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
cmd-call = GM: call for a roll from the party, a crew or one PC
cmd-call-skill = The skill to roll. Left out, each player chooses
cmd-call-who = A dragon’s crew or one PC, if not the whole party
cmd-call-clock = A clock for the hits to fill
cmd-call-visibility = Who sees the results
visibility-call-private = private: each player sees their own, and a GM all
cmd-l5r-call = GM: call for a check from the party or one PC
cmd-l5r-call-tn = The target number
cmd-l5r-call-who = One PC, if not the whole party
cmd-l5r-call-hidden-tn = Keep the TN from the players, who each gain a Void point
cmd-l5r-call-clock = A clock for the successes to fill

## /help

topic-party = Between scenes
topic-party-page =
    {"**"}Players**
    When the GM calls for a roll, tap **Roll**. **My roll…** changes your pool first, and has your cost, duties and desires afterwards. **Help** helps someone who has yet to roll.

    {"**"}GMs**
    - `/party` pins a screen of everyone’s dangers and resources. **Mark**, **Clear** and **Give** change several PCs at once.
    - **Clocks**, on that screen, are tracks that you name, shown or hidden.
    - `/call` asks the party, a crew or one PC for a roll, whose hits can fill a clock. **GM…** rolls for the absent, or closes it.
    - `/undo` takes back a wrong roll or mark, and `/journal` keeps the promises.

topic-l5r-party-page =
    {"**"}Players**
    When the GM calls for a check, tap **Roll** to use your best ring, then keep your dice. **My roll…** changes the ring first. **Help** assists someone who has yet to roll.

    {"**"}GMs**
    - `/party` pins a screen of everyone’s strife, fatigue and Void points. **Mark**, **Clear** and **Give** change several PCs at once.
    - **Clocks**, on that screen, are tracks that you name, shown or hidden.
    - `/l5r call` asks the party or one PC for a check, whose successes can fill a clock. **GM…** rolls for the absent, or closes it.
    - `/undo` takes back a wrong roll or mark.
