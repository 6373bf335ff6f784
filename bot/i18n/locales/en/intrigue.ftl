### The intrigue.

## Words

intrigue-goal-appeal = Appeal
intrigue-goal-discern = Discern
intrigue-goal-discredit = Discredit
intrigue-goal-rumor = Spread a rumor
intrigue-goal-own = Something else
intrigue-standing-open = open
intrigue-standing-achieved = achieved
intrigue-standing-failed = failed
intrigue-quality-objective = Objective
intrigue-quality-ninjo = Ninjō
intrigue-quality-giri = Giri
intrigue-quality-composure = Composure
intrigue-quality-endurance = Endurance
intrigue-quality-advantage = An advantage
intrigue-quality-disadvantage = A disadvantage
intrigue-quality-demeanor = Demeanor
intrigue-quality-strife = Strife
intrigue-quality-vigilance = Vigilance
intrigue-type-attack = Attack
intrigue-type-movement = Movement
intrigue-type-scheme = Scheme
intrigue-type-support = Support
intrigue-type-none = None of these
intrigue-line = { $text }
intrigue-quote = “{ $words }”
intrigue-more = { $count } more
intrigue-page = { $label } ({ $first }–{ $last })
intrigue-status = status rank { $rank }
intrigue-strife = ⚡ Strife { $strife }/{ $composure }
intrigue-void = ☯️ Void { $points }

## The door

intrigue-announced =
    ## 🏯 { $name }
    { $details }
intrigue-terms = -# An intrigue
intrigue-setup =
    The court gathers. **Join**, then choose an objective or share an ally’s.
    -# GM: add your NPCs, give them secret objectives, and begin. **⋯** has thresholds and surprise. The pace is **{ $pace }**.
intrigue-begin = Begin
intrigue-schemes-opener = GM: NPCs’ objectives…
intrigue-pick-surprised = Who is surprised? They use vigilance for initiative…
intrigue-arrives = { $npc ->
    [yes] 🎭 **{ $who }** is present.
   *[no] 🏮 **{ $who }** enters.
}
intrigue-stays-away = ✉️ **{ $who }** stays away.
intrigue-leaves = 🚪 **{ $who }** leaves.
npcs-format-intrigue = -# A name, the five rings from Air to Void, then anything else by name: `Lady Doji 3 2 2 3 2 social 3 status 45 vigilance 3 shrewd`
error-intrigue-empty = An intrigue needs at least one character. Have someone join, or add an NPC.

## Objectives

intrigue-choose-opener = Choose my objective
intrigue-goals =
    -# **Appeal:** momentum up to their focus, by the end of a round.
    -# **Discern:** momentum up to their vigilance, to learn three things.
    -# **Discredit:** make them Compromised. In the Fire stance, 🔷 opportunity gives them 2 strife.
    -# **Rumor:** momentum up to the vigilance of whoever has the highest status, with a new listener each time. Two failures in a row end it.
intrigue-choose = { $goal ->
    [appeal] Appeal to…
    [discern] Discern the qualities of…
    [discredit] Discredit…
    [rumor] Spread a rumor…
   *[own] Something else…
}
intrigue-share = Share an ally’s objective…
intrigue-share-told = ⚠️ The table is told
error-intrigue-acted = **{ $who }** has had a turn this round. The next comes once everyone has acted or passed.
intrigue-share-one = Share: { $aim }
intrigue-choose-one = Objective…
intrigue-choose-none = No objective
intrigue-field-aim = { $goal ->
    [rumor] The rumor, unless you say it aloud
   *[own] The aim. The GM sets its threshold
}
intrigue-anew = New objective for { $who }…
intrigue-anew-opener = New objective…
intrigue-goal-hint = { $goal ->
    [appeal] Momentum up to their focus, by the end of a round.
    [discern] Momentum up to their vigilance, to learn three things.
    [discredit] Make them Compromised. Fire’s opportunity gives strife.
    [rumor] A new listener each time. Two failures in a row end it.
   *[own] The GM sets its threshold.
}
intrigue-field-target = Whom to appeal to, discern or discredit
intrigue-field-words = The rumor, or the aim in your words
error-intrigue-whom = “{ $goal }” needs someone to aim at, so nothing changed. Pick a person too.
intrigue-no-objective = **{ $who }** has no objective.
intrigue-aim = { $goal ->
    [appeal] Appeal to { $target }
    [discern] Discern { $target }
    [discredit] Discredit { $target }
   *[rumor] Spread a rumor
}
intrigue-aim-worded = { $aim } (“{ $words }”)
intrigue-chosen = 📜 **{ $who }** { $joined ->
    [yes] shares an objective
   *[no] has an objective
}: { $aim }
intrigue-objective = { $standing ->
    [achieved] 🏆
    [failed] 🥀
   *[open] 📜
} **{ $who }**: { $aim }
intrigue-progress = momentum { $momentum }/{ $needed }
intrigue-veiled = 🔒 { $secret ->
    [yes] secret
   *[no] threshold hidden
}
intrigue-momentum = 📈 **+{ $gained }** for { $aim } · { $progress }
intrigue-settled = { $standing ->
        [achieved] 🏆 **Achieved**
        [failed] 🥀 **Failed**
       *[open] 📜 **Open again**
    } · **{ $who }**: { $aim }{ $why ->
        [left] . The target has left.
        [abandoned] . Nobody is left to pursue it.
        [compromised] . They are Compromised.
        [misses] . Two checks in a row failed.
        [spent] . Nobody is left to tell.
        [rival] . A rival’s appeal won.
        [gm] . The GM rules it so.
       *[none] {""}
    }

## Initiative

intrigue-initiative = ## 🎲 Initiative
intrigue-surprised = -# Surprised, and so using vigilance: { $who }
intrigue-initiative-ask =
    Pick a ring for a TN 1 Sentiment check. It becomes your first stance.
    -# Initiative is your focus, and on a success 1 more plus the bonus successes. It only settles who goes first when two act at once.
intrigue-roll-npcs = GM: roll for all NPCs
intrigue-npcs-rolled = -# The GM has rolled for the NPCs.
intrigue-initiative-roll =
    {"**"}{ $who }** takes the measure of the room: { $how }, TN 1
    -# { $pool }
intrigue-initiative-kept = -# { $who } · { $how } · { $dice }
intrigue-initiative-total = 🏁 **{ $who }** has initiative **{ $total }** ({ $surprised ->
    [yes] vigilance
   *[no] focus
} { $base } + { $earned }).
intrigue-order = -# Initiative: { $who }

## A turn

intrigue-round = ## 🏮 Round { $number }
intrigue-round-ask = -# Take your turn whenever you like, or pass and keep your stance.
intrigue-who-next = -# Who is next?
intrigue-take-turn = Take my turn
intrigue-continue = Continue my turn
intrigue-pass = Pass
intrigue-pass-npcs = GM: pass all NPCs
intrigue-passes = 🍵 **{ $who }** { $count ->
    [one] passes.
   *[other] pass.
}
intrigue-pick-stance = Stance…
intrigue-stance = { $ring } stance · { $n } ring { $n ->
    [one] die
   *[other] dice
}
intrigue-stance-hint = { $ring ->
    [air] Schemes against you have +1 TN, or +2 from rank 4.
    [earth] Opportunity cannot give you conditions.
    [fire] On a success, kept strife adds bonus successes.
    [water] A second action, with no check.
   *[void] Kept dice give you no strife.
}
intrigue-pick-targets = Whom to persuade…
intrigue-skill-hint = { $skill ->
    [command] −1 TN if every target’s status rank is lower.
    [courtesy] −1 TN if every target’s status rank is higher.
   *[other] −1 TN if every target’s status rank is yours.
}
intrigue-persuade = Persuade
intrigue-persuade-best = Roll and keep best
intrigue-persuade-by-hand = Persuade, picking the dice
intrigue-by-hand = Pick a technique’s dice myself
intrigue-discredit-hint = -# Momentum does not discredit. In the Fire stance, a kept 🔷 gives them 2 strife.
intrigue-pursue = Toward my objective
intrigue-assist = Assist…
intrigue-breath = Calming Breath ({ $relief })
intrigue-relief = { $strife ->
    [0] { $fatigue ->
        [0] no effect
       *[other] −{ $fatigue } fatigue
    }
   *[other] −{ $strife } strife{ $fatigue ->
        [0] {""}
       *[other] , −{ $fatigue } fatigue
    }
}
intrigue-unique-button = Unique Action…
intrigue-end-turn = End my turn
intrigue-actions = -# **Persuade** earns momentum. **Assist** adds a die and a keep to someone’s next check. A **Unique Action** is anything else, for the GM to judge.
intrigue-story-only = A Persuade now earns no momentum, and has only its effect on the story.
intrigue-no-targets = Pick whom to persuade, or take another action.
intrigue-water-ask = 🌊 In the Water stance, **{ $who }** may take a second action of another type. Only one of the two can have a check.
intrigue-field-help = How you help, unless you say it aloud
intrigue-field-unique = What you do
intrigue-field-skill = The skill, if it needs a check

## Actions

intrigue-turn = ### { $who } · { $ring } stance
intrigue-queued = -# ⏳ { $who } is ready, and acts when this action is over.
intrigue-lapsed = -# { $who }’s action is no longer possible, so they choose again.
intrigue-persuades = 🗣️ **{ $who }** works on **{ $whom }** with { $how }.
intrigue-uses = 🪭 **{ $who }** uses **{ $technique }**{ $aimed ->
        [yes] {" "}on **{ $whom }**
       *[no] {""}
    }{ $rolled ->
        [yes] , with { $how }.
       *[no] .
    }
intrigue-sum = **TN { $tn }** · { $several ->
    [yes] highest of { $terms }
   *[no] { $terms }
}
intrigue-sum-vigilance = { $who }’s vigilance { $n }
intrigue-sum-fixed = { $n } against { $who }
intrigue-sum-demeanor = demeanor { $by }
intrigue-sum-air = Air stance { $by }
intrigue-sum-status = −1 for status
intrigue-tn-ruled = -# { $tn ->
    [0] The GM hides the TN.
   *[other] The GM sets **TN { $tn }**.
}
intrigue-result =
    { $passed ->
        [yes] ✅
       *[no] ❌
    } **{ $result }**
    { $dice }
intrigue-outcome = { $passed ->
    [yes] ✅ **{ $who }** succeeds.
   *[no] ❌ **{ $who }** fails.
}
intrigue-breathes = 🍃 **{ $who }** takes a calming breath.
intrigue-offers = 🤝 **{ $who }** offers to help **{ $other }**.
intrigue-accept-ask = GM, does that help? If so, **{ $who }** adds a die and a keep to **{ $other }**’s next check.
intrigue-accept = It helps
intrigue-refuse = Choose something else
intrigue-assists = **{ $who }** will assist **{ $other }**’s next check.
intrigue-refused = -# The GM asks { $who } to choose something else.
intrigue-unique = ✨ **{ $who }** tries something of their own.
intrigue-rule-ask = { $check ->
    [yes] GM, **{ $who }** would roll { $how }. Set the TN and the effect.
   *[no] GM, **{ $who }** would do this in the { $how } stance, with no check. What comes of it?
}
intrigue-set-tn = Set the TN…
intrigue-allow = Allow, with no check…
intrigue-allowed = -# The GM allows it, with no check.
intrigue-effect = ✨ { $words }
intrigue-field-hide = Do the players see the TN?
intrigue-tn-open = Shown
intrigue-tn-concealed = Hidden, which gives a Void point
intrigue-field-types = The action’s types
intrigue-field-gain = Momentum that it earns
intrigue-field-effect = What happens if it works
error-intrigue-same-type = Their first action was also of the { $kind } type, and the Water stance needs two that share none. Give it another type, or have them choose again.

## Places and conditions

intrigue-main-place = the main room
intrigue-at = 📍 { $place }
intrigue-new-place = Put someone in a new place…
intrigue-field-place = The place, such as “the garden”
intrigue-field-earshot = Can it be heard from the main room?
intrigue-earshot = { $heard ->
    [yes] Within earshot, but too far to assist
   *[no] Out of earshot
}
intrigue-moves = 📍 **{ $who }** { $count ->
    [one] goes
   *[other] go
} to { $place }.
intrigue-ask-to-move = { $npc ->
    [yes] Move…
   *[no] Ask to move…
}
intrigue-field-where = Where to
intrigue-would-move = -# { $who } looks toward { $place }.
intrigue-move-ask = GM, may **{ $who }** go to { $place }?
intrigue-let-move = Let { $who } go
intrigue-hold = Not now
intrigue-stays-put = -# The GM keeps { $who } where they are.
intrigue-places-opener = GM: places…
intrigue-send = Send to { $place }…
intrigue-bring-together = Bring everyone together
intrigue-together = 📍 Everyone is together again.
error-intrigue-places = An intrigue has { $most } places at most, besides the main room. Empty one first.
intrigue-give-condition = Give a condition…
intrigue-lift-condition = Lift a condition…
intrigue-conditions = 🏷️ { $held }
intrigue-condition-given = 🏷️ **{ $who }** is **{ $condition }**.
intrigue-condition-lifted = 🏷️ **{ $who }** is no longer { $condition }.
error-intrigue-conditions = **{ $who }** already has { $most } conditions, which is the most. The GM can lift one.

## Unmasking

intrigue-unmask-ask =
    ⚠️ **{ $who }** is Compromised: vigilance counts as 1, and dice that show strife cannot be kept.
    -# Once a scene they may let the mask slip, and clear all their strife. Play does not wait for it.
intrigue-unmask = Unmask { $who }{ $glory ->
    [0] {""}
   *[other] {" "}(lose { $glory } glory)
}
intrigue-shamed = 🥀 Discredited, **{ $who }** loses { $glory } glory.

## What is learned

intrigue-discern = **{ $who }** has seen through **{ $other }**, and privately learns up to { $most } things.
intrigue-discern-pick = Pick up to { $most }…
intrigue-discerned = 👁️ **{ $who }** now knows more of **{ $other }**.
intrigue-finding = 👁️ **{ $who }** · { $quality }: { $value }
intrigue-strife-seen = { $strife }, { $round ->
    [0] at the start
   *[other] in round { $round }
}
intrigue-nothing-written = { $quality ->
    [objective] none
   *[other] not on their sheet, so ask whoever plays them
}
intrigue-notes-opener = What I know
intrigue-notes = ### What { $who } knows
intrigue-notes-empty = -# Nothing secret yet. Air and Void opportunity reveal things, and so does a Discern.

## The board and the GM's screen

intrigue-board-title = ## 🏯 { $name }
intrigue-board-phase = { $phase ->
    [initiative] Initiative
    [round] **Round { $round }**
    [lull] **Round { $round }** is over
    [resolved] **Round { $round }** · every objective is settled
    [over] The intrigue is over
   *[setup] The court gathers
}
intrigue-board-objectives = ### Objectives
intrigue-board-guests = ### At court
intrigue-board-guest = { $mark ->
    [acted] ● **{ $who }**
    [waiting] ○ **{ $who }**
   *[none] **{ $who }**
}
intrigue-board-assisted = 🤝 helped by { $who }
intrigue-screen = ### Behind the screen
intrigue-adjust-opener = GM: adjust…
intrigue-edit = ✏️ { $what }
intrigue-has-initiative = Initiative { $n } now
intrigue-adjust-objective = Change any objective…
intrigue-adjust-tn = Set a TN…
intrigue-adjust-order = Set initiative…
intrigue-adjust-reveal = Reveal a secret…
intrigue-adjust-unmask = Unmask an NPC…
intrigue-adjust-pace = Pace…
intrigue-pace = Pace: { $pace }
intrigue-pace-hint = { $live ->
    [yes] Everyone is at the table: no reminders.
   *[no] Those who owe an answer are reminded.
}
intrigue-field-who = Who
intrigue-field-objective = Objective
intrigue-field-threshold = Momentum needed
intrigue-field-shown = Do the players see the threshold?
intrigue-field-momentum = Momentum so far
intrigue-field-standing = Achieved, failed or open
intrigue-field-initiative = Initiative
intrigue-field-quality = What everyone learns
intrigue-shown = Shown
intrigue-hidden = Hidden
intrigue-adjusted = -# 🎭 The GM changed an objective: { $what }
intrigue-adjusted-tn = -# 🎭 The GM { $tn ->
        [0] hid the TN
       *[other] set TN { $tn }
    } for { $who }’s { $now ->
        [yes] check.
       *[no] next check.
    }
intrigue-adjusted-order = -# 🎭 The GM changed { $who }’s initiative, to place { $place } in the order.
intrigue-adjusted-pace = -# 🎭 The GM changed the pace to { $pace }.
intrigue-revealed = { $finding }
error-intrigue-adjust-nothing = Every line was left as it was, so nothing changed.

## The end

intrigue-lull = Nobody has made a move this round. GM, does the intrigue go on?
intrigue-resolved =
    Every objective is settled. GM, is the intrigue over?
    -# Anyone who means to unmask should do it now.
intrigue-end = End the intrigue
intrigue-next = { $resolved ->
    [yes] Play on
   *[no] Next round
}
intrigue-ended = ## 🏯 { $name } { $rounds ->
    [0] is called off
    [one] ends after 1 round
   *[other] ends after { $rounds } rounds
}
intrigue-scene-ends = -# The scene ends: strife and fatigue above half of composure and endurance drop to that half.
intrigue-changes = **{ $who }** · { $changes }

## Commands and the demo

cmd-intrigue = Run an intrigue: the social conflict of Legend of the Five Rings
cmd-intrigue-start = Open an intrigue in a new thread, or in this one
cmd-intrigue-pace = live, or play-by-post, which reminds those who owe an answer
intrigue-demo-name = The Governor’s Tea
intrigue-demo-description = The rice barges are a month late. The Governor names a new keeper of the river tolls tonight, and has asked everyone to tea.
intrigue-demo-courtier = Doji Ayame
intrigue-demo-soldier = Hida Goro
intrigue-demo-priest = Isawa Mio
intrigue-demo-governor = Governor Seppun
intrigue-demo-envoy = Bayushi Ren
intrigue-demo-merchant = Yasuki Tam
intrigue-demo-distinction = Never forgets a favor
intrigue-demo-cup = The Lingering Cup
intrigue-demo-cup-effect = They cannot leave politely while their tea is hot.
intrigue-demo-cup-spend = They say too much, and are [Flustered]
intrigue-demo-ledger = A Debt Recalled
intrigue-demo-ledger-effect = Everyone now remembers what they owe.
intrigue-demo-ledger-spend = They are [Beholden]
intrigue-demo-ninjo = To be thanked, just once
intrigue-demo-giri = Keep the barges where they are
