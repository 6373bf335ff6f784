### The battle.

## Commands and help

cmd-battle = Run a fight, a boarding or a chase, by this bot’s own rules
cmd-battle-start = Open a battle in a new thread, or in this one
cmd-battle-start-pace = Live, or play by post, which pings whoever is awaited and reminds them
first-scene-battle = Start a battle
npcs-format-battle = -# A name, then Body, Cunning, Manners and Steel: `Boarder x2 3 1 0 2`. Afterwards, **GM: sides…** makes one a dragon or an ally.
topic-battle = Fighting a battle
topic-battle-page =
    A battle serves any fight, boarding or chase. It is **this bot’s own frame**, and not the book’s aerial battle.
    - Tap **Join**. Each round, tap **Act**, pick what you do, and roll. A hit marks a foe’s Resistance, fills an objective, or is added to an ally’s next roll.
    - A person reaches people on the same dragon, and a dragon reaches dragons. Any other attack is formidable.
    - When you are attacked, defend with one tap. Each hit that gets through is 2 Wounds.
    - **Invoke…** stays open until the round ends.
    {"**"}GMs**
    - `/battle start` opens one, and `/battle prepare` saves its NPCs for later.
    - **GM: sides…** sets who is a dragon, an ally, aboard or a captain, and can hide Resistance.
    - The table’s shown clocks are the objectives.
    - **GM: NPCs…** acts for them all. **GM: adjust…**, behind **⋯**, changes what has happened.

## Gathering

battle-announced =
    ## ⚔️ { $name }
    { $details }
battle-terms = -# A battle, by this bot’s own rules and not the book’s
battle-setup =
    {"**"}Join** the fight, or **Stay away**.
    -# GM: add the foes, set their sides, and begin. The table’s shown clocks are the objectives. The pace is **{ $pace }**.
battle-begin = Begin
battle-joins = { $npc ->
    [yes] 🎭 **{ $who }** is sighted.
   *[no] 🚩 **{ $who }** joins the fight.
}
battle-company = 🚩 In the fight: { $who }
battle-stays-away = **{ $who }** stays out of it.
battle-leaves = 🚪 **{ $who }** leaves the battle.
error-battle-already-absent = **{ $who }** is already staying away.
error-battle-nobody = A battle needs someone in it. Have a player join, or add an NPC.

## Roles

battle-roles = GM: sides…
battle-build-person = A person
battle-build-light = A light dragon
battle-build-middle = A middle-weight dragon
battle-build-heavy = A heavy dragon
battle-side = { $ally ->
    [yes] Ally
   *[no] Foe
}
battle-role-aboard = aboard { $dragon }
battle-role-captain = captain of { $dragon }
battle-role-resistance = Resistance { $boxes }
battle-role-hidden = Resistance hidden
battle-role-opposes = opposes attacks
battle-role-blow = { $amount } a hit
battle-role-place = Side and place…
battle-role-strength = Resistance and blows…
battle-field-side = Side
battle-field-build = A person or a dragon
battle-field-aboard = Aboard
battle-field-captain = Captain of
battle-field-resistance = Resistance (empty: 2, or 4, 6, 8 by weight)
battle-field-hidden = Hide the Resistance?
battle-field-opposes = Roll against PCs’ attacks?
battle-field-danger = What its blows mark
battle-field-boxes = Boxes for each hit
battle-no-dragon = No dragon
battle-yes = Yes
battle-no = No
battle-named = **{ $who }** { $track }
battle-recast = ✍️ The GM rules on **{ $who }**: { $role }

## Choosing an action

battle-round = ## ⚔️ Round { $number }
battle-rules = -# Everyone acts once, in any order. A person reaches people on the same dragon, and a dragon reaches dragons; any other attack is formidable.
battle-act = Act
battle-panel = **{ $who }** · { $order }
battle-order-pick = What do you do?
battle-order = { $deed ->
    [attack] Attack { $target }
    [work] Work on: { $target }
    [support] Set up { $target }
    [cross] Cross to { $target }
    [other] Something else
    [retreat] Retreat
   *[pass] Pass
}
battle-hint = { $deed ->
    [attack] In reach
    [support] Your hits are added to their next roll
    [cross] On a success you are aboard
    [other] Say what, and the GM applies your hits
    [retreat] Out of the battle, for good
   *[pass] Do nothing this round
}
battle-boxes = { $boxes }
battle-far = Out of reach: formidable
battle-opposed = Opposed
battle-bonus = Set up: +{ $hits } on this roll
battle-say = { $rolled ->
    [yes] Say and roll…
   *[no] Say it…
}
battle-words-field = What do you say or do?
battle-adept-field = As an Adept
battle-npcs = GM: NPCs…
battle-npcs-all = { $count ->
    [one] Roll
   *[other] Roll for all { $count }
}
battle-npcs-one = Or just one…
battle-npcs-pool = Change a pool…
battle-pool-attribute = Attribute
battle-pool-odds = This round, the roll is
battle-pool-dice = Dice to add or take away this round
battle-who = Whose?
battle-page = { $label } ({ $first }–{ $last })

## An action's card

battle-acts = { $deed ->
    [attack] 🗡️ **{ $who }** attacks **{ $target }**
    [work] 🎯 **{ $who }** works on **{ $target }**
    [support] 🤝 **{ $who }** sets up **{ $target }**
    [cross] 🪝 **{ $who }** leaps for **{ $target }**
    [other] 💡 **{ $who }** tries something else
   *[pass] -# { $who } passes.
}
battle-resumes = { $action } (continued)
battle-goes-on = { $action } (continued)
battle-says =
    🗨️ **{ $who }**
    > { $words }
battle-rolls = { $line }
battle-dice = { $dice }{ $bonus ->
    [0] {""}
   *[other] {" "}+{ $bonus }
} → { $hits }
battle-verdict = { $mark ->
    [triumph] 🌟
    [success] ✅
    [unstable] ⚖️
   *[defeat] ❌
} **{ $result }**
battle-npc-verdict = { $hits ->
    [0] **fails**
   *[other] **succeeds**
}
battle-margin = **{ $who }** has { $hits ->
    [one] 1 hit
   *[other] { $hits } hits
} · { $result }
battle-defend = **{ $who }**, defend against **{ $other }**’s { $hits }.
battle-stake = -# { $amount } a hit that gets through
battle-stake-aboard = -# Stop every hit, or they are aboard.
battle-guard = { $skill } · { $roll }
battle-guard-other = Or defend with…
battle-defends = 🛡️ **{ $who }** meets **{ $other }** with { $way }
battle-meets = ╰ 🛡️ **{ $who }**, { $way }: { $dice }
battle-holds = **holds**
battle-defence = Your defence against { $other }
battle-invoke-open = Invoke…
battle-invoke = -# { $what } · { $hits }. You can invoke until the round ends.
battle-marks = { $up ->
    [yes] 💥 **{ $who }** marks
   *[no] **{ $who }** gets back
} { $boxes } Resistance { $track }
battle-fills = 🎯 { $name } { $dial }{ $full ->
    [yes] {" "}**Done!**
   *[no] {""}
}
battle-set-up = **{ $who }** has +{ $hits } on their next roll.
battle-aboard = **{ $who }** is aboard **{ $dragon }**.
battle-afoot = **{ $who }** is aboard no dragon.
battle-spared = **{ $who }** takes back { $amount }: { $track }
battle-apply = GM: apply { $who }’s hits to…
battle-applied = ✍️ The GM applies **{ $who }**’s hits to **{ $target }**.

## Out

battle-out = { $fate ->
    [defeated] ☠️ **{ $who } is defeated.**
    [yielded] 🏳️ **{ $who } yields** for her captain’s sake.
    [retreated] 💨 **{ $who } retreats.**
   *[ruled] ✍️ **{ $who } is out**, the GM rules.
}
battle-stands = **{ $who }** is not out after all.
battle-turns-away = 💨 **{ $who }** turns to flee.
battle-retreat = **GM**, does **{ $who }** get away, with { $riders }?
battle-retreat-agree = They get away
battle-retreat-refuse = Not now
battle-held-back = **{ $who }** cannot get away, and may still act.
battle-stranded = **GM**, **{ $dragon }** is out. What of { $crew }?
battle-stranded-out = Out too
battle-stranded-on = Still fighting
battle-decided = **GM**, one side has nobody left.
battle-next = Next round
battle-end = End the battle
battle-end-confirm = The fight is not decided. End the battle now?

## The recap and the log

battle-over =
    ## 🏁 { $name } is over
    -# { $rounds ->
        [0] No rounds
        [one] One round
       *[other] { $rounds } rounds
    }
battle-fate = { $fate ->
    [defeated] ☠️ **Defeated:**
    [yielded] 🏳️ **Yielded:**
    [retreated] 💨 **Retreated:**
    [ruled] ✍️ **Out:**
   *[standing] ⚔️ **Unbeaten:**
} { $who }
battle-toll = ### 🩹 What it cost
page-battle = A battle
page-battle-apart = Meanwhile
page-battle-deed = { $deed ->
    [attack] attacks
    [support] sets up
    [cross] leaps for
   *[other] something else
}
page-battle-fate = { $fate ->
    [defeated] defeated
    [yielded] yields
    [retreated] retreats
   *[ruled] out
}

## The board

battle-board-title = ## ⚔️ { $name }
battle-board-status = { $phase ->
    [fight] **Round { $number }** · ⏳ has yet to act
    [over] The battle is over
   *[setup] The sides are gathering
}
battle-board-side = ### { $foes ->
    [yes] The foe
   *[no] Our side
}
battle-board-row = { $place ->
    [dragon] {"🐉 "}
    [crew] {"╰ "}
    [boarder] {"╰ 🪝 "}
   *[afoot] {""}
}**{ $who }**{ $due ->
    [yes] {" "}⏳
   *[no] {""}
}
battle-board-captain = (captain)
battle-board-bonus = 🤝+{ $hits }
battle-board-down = (out)
battle-board-tracks = -# Wounds { $wounds } · Stress { $stress }
battle-board-out = -# Out: { $who }

## The GM's adjustments

battle-adjust-open = GM: adjust…
battle-adjust =
    {"**"}Adjust the battle**
    -# An action can be changed until its round ends. Moving someone takes no roll and no action.
battle-adjust-roll = An action…
battle-adjust-hits = Hits that count (empty: as the dice say)
battle-adjust-dice = Dice in the pool (empty: no change)
battle-adjust-aim = Apply its hits to
battle-adjust-blow = A blow at a PC…
battle-adjust-boxes = Boxes in all
battle-adjust-resistance = Resistance…
battle-adjust-marked = Boxes marked
battle-adjust-move = Move someone…
battle-adjust-out = Rule someone out…
battle-adjust-objectives = The objectives…
battle-ruled = ✍️ The GM rules: { $what }
battle-adjusted-roll = ✍️ The GM adjusts **{ $who }**’s action: { $changes }.
battle-adjusted-blow = ✍️ The GM makes **{ $who }**’s blow { $amount }.
battle-adjusted-resistance = ✍️ The GM sets **{ $who }**’s Resistance. { $track }
battle-adjusted-pace = ✍️ The GM sets the pace to **{ $pace }**.
error-battle-adjust-nothing = Fill in the hits, the dice, whether it is formidable, or where its hits go. Nothing changed.
error-battle-own-side = That is on **{ $who }**’s own side. Pick an enemy or an objective.
