### Legend of the Five Rings: its words, checks, sheets and commands.

## Words. Each `-also` lists other spellings, between commas.

l5r-ring-air = Air
l5r-ring-earth = Earth
l5r-ring-fire = Fire
l5r-ring-water = Water
l5r-ring-void = Void
l5r-group-artisan = Artisan
l5r-group-martial = Martial
l5r-group-scholar = Scholar
l5r-group-social = Social
l5r-group-trade = Trade
l5r-skill-aesthetics = Aesthetics
l5r-skill-composition = Composition
l5r-skill-design = Design
l5r-skill-smithing = Smithing
l5r-skill-fitness = Fitness
l5r-skill-melee = Melee
l5r-skill-ranged = Ranged
l5r-skill-unarmed = Unarmed
l5r-skill-meditation = Meditation
l5r-skill-tactics = Tactics
l5r-skill-culture = Culture
l5r-skill-government = Government
l5r-skill-medicine = Medicine
l5r-skill-sentiment = Sentiment
l5r-skill-theology = Theology
l5r-skill-command = Command
l5r-skill-courtesy = Courtesy
l5r-skill-games = Games
l5r-skill-performance = Performance
l5r-skill-commerce = Commerce
l5r-skill-labor = Labor
l5r-skill-seafaring = Seafaring
l5r-skill-skulduggery = Skulduggery
l5r-skill-survival = Survival
l5r-skill-melee-also = martial arts [melee], martial arts (melee), martial arts melee
l5r-skill-ranged-also = martial arts [ranged], martial arts (ranged), martial arts ranged
l5r-skill-unarmed-also = martial arts [unarmed], martial arts (unarmed), martial arts unarmed
l5r-skill-labor-also = labour
l5r-skill-skulduggery-also = skullduggery
l5r-derived-endurance = Endurance
l5r-derived-composure = Composure
l5r-derived-focus = Focus
l5r-derived-vigilance = Vigilance
l5r-stat-honor = Honor
l5r-stat-honor-also = honour
l5r-stat-glory = Glory
l5r-stat-status = Status
l5r-stat-school-rank = School rank
l5r-stat-school-rank-also = rank
l5r-stat-strife = Strife
l5r-stat-fatigue = Fatigue
l5r-stat-void-points = Void points
l5r-trait-distinction = Distinction
l5r-trait-adversity = Adversity
l5r-trait-passion = Passion
l5r-trait-anxiety = Anxiety
l5r-demeanor = Demeanor
l5r-demeanor-ambitious = Ambitious
l5r-demeanor-assertive = Assertive
l5r-demeanor-detached = Detached
l5r-demeanor-gruff = Gruff
l5r-demeanor-shrewd = Shrewd
l5r-no-demeanor = none that changes a TN
l5r-named-demeanor = { $name } ({ $shifts })
l5r-shift = { $what } { $by }
l5r-ninjo = Ninjō
l5r-giri = Giri
l5r-compromised = ⚠️ Compromised
l5r-incapacitated = ⚠️ Incapacitated
l5r-rated = { $what } { $n }
l5r-change = { $what } { $before } → { $after }

## Dice

l5r-face = { $face ->
    [S] 🎯
    [ST] 🎯⚡
    [SO] 🎯🔷
    [E] 💥
    [ET] 💥⚡
    [O] 🔷
    [OT] 🔷⚡
    [T] ⚡
   *[blank] blank
}
l5r-die = { $skill ->
    [yes] d12
   *[no] d6
} { $face }
l5r-tile = `{ $die }`
l5r-legend = -# 🎯 success · 💥 explosive · 🔷 opportunity · ⚡ strife
l5r-successes = { $count } { $count ->
    [one] success
   *[other] successes
}
l5r-opportunities = { $count } opportunity
l5r-strife-void = no strife in the Void stance
l5r-strife-count = { $count } strife

## The pool

l5r-approach = { $skill } ({ $ring })
l5r-tn = TN { $tn }
l5r-tn-none = TN not known
l5r-tn-hidden = hidden TN
l5r-pool = { $rings } ring { $skills ->
        [0] { $rings ->
            [one] die
           *[other] dice
        }
       *[other] + { $skills } skill dice
    }, keep { $keep }
l5r-pool-void = Void point spent
l5r-pool-assisted = { $count } assisting
l5r-assisted-by = -# 🤝 Assisted by { $who }
l5r-chance = TN { $tn }: { $percent }%
l5r-ring-dice = { $count } ring { $count ->
    [one] die
   *[other] dice
}
l5r-skill-dice = { $count } skill { $count ->
    [one] die
   *[other] dice
}
l5r-pick-ring = Ring…
l5r-pick-skill = Skill…
l5r-field-tn = TN
l5r-void-toggle = Void point (+1 die, +1 keep)
l5r-roll = Roll
l5r-rolls-incapacitated = -# ⚠️ { $who } is Incapacitated, and can take no action that needs a check.

## Keeping and rerolling

l5r-keep = { $first ->
    [yes] **{ $who }**, tap the dice to keep: { $most } at most.
   *[no] 💥 It explodes! **{ $who }** may keep the new dice too, beyond the limit.
}
l5r-barred = ⚠️ Compromised, so these cannot be kept: { $dice }
l5r-keep-compromises = ⚠️ The strife on these dice would make { $who } Compromised.
l5r-pick-dice = Pick dice…
l5r-keep-button = { $count ->
    [0] Keep none
   *[other] Keep { $count } → { $tally }
}
l5r-symbols = { $count } { $face }
l5r-suggest = Keep the suggested dice
l5r-traits = Apply a (dis)advantage…
l5r-trait-hint = { $trait ->
    [distinction] Reroll up to 2 dice. Cancels an adversity.
    [adversity] Reroll 2 successes. A Void point if you fail.
    [passion] Remove 3 strife afterwards. Cancels an anxiety.
   *[anxiety] Take 3 strife afterwards. A Void point once a scene.
}
l5r-technique = Technique
l5r-reroll-free = Reroll…
l5r-change-face = Change a face…
l5r-field-die = Die
l5r-field-face = Its new face
l5r-reroll = { $reason ->
    [distinction] **{ $who }**’s distinction rerolls up to 2 dice. Tap them.
    [adversity] **{ $who }**’s adversity rerolls 2 dice that show a success. Tap them.
   *[technique] **{ $who }**, tap the dice that a technique rerolls. The table will see it.
}
l5r-rolled = -# Rolled { $dice }
l5r-reroll-button = Reroll { $count }
l5r-back = Back
l5r-rerolled = -# 🔁 { $why }: { $old } → { $new }
l5r-face-changed = -# ✏️ Changed by hand: { $old } → { $new }
l5r-capped = -# The explosions stop here: a check adds { $cap } dice at most.
l5r-screened = -# The GM is playing { $who }’s check behind the screen.
l5r-screened-opener = GM: see the dice

## The result

l5r-heading = ## { $mood ->
        [good] ✅
        [bad] ❌
       *[neutral] 🎲
    } { $result }
l5r-verdict = { $passed ->
    [yes] { $bonus ->
        [0] Success
        [one] Success, with 1 bonus success
       *[other] Success, with { $bonus } bonus successes
    }
   *[no] Failure
}
l5r-kept =
    { $dice }
    { $tally }
l5r-kept-none = No dice were kept.
l5r-dropped = -# Dropped { $dice }
l5r-summary = **{ $result }** · { $about }
l5r-enter-tn = Enter the TN…
l5r-strife-changed = ⚡ **{ $who }**: strife { $before } → { $after }, composure { $composure }{ $compromised ->
    [on] . **Compromised!**
    [off] . No longer Compromised.
   *[same] {""}
}
l5r-passion = -# A passion removes { $strife } strife.
l5r-anxiety = -# An anxiety adds { $strife } strife.
l5r-void-gained = -# ☯️ { $reason ->
        [hidden] The hidden TN
        [anxiety] The anxiety
       *[adversity] Failing with an adversity
    } { $full ->
        [yes] would give { $who } a Void point, but they have their most.
       *[no] gives { $who } a Void point.
    }
l5r-an-assistant = An assistant
l5r-share = **{ $who }** may take 1 strife to cancel 1 of **{ $other }**’s.
l5r-share-yes = Take 1 strife
l5r-share-no = Leave it
l5r-shared = 🤝 **{ $who }** takes 1 strife in **{ $other }**’s place.
l5r-unmask = Unmask (clear all strife)
l5r-unmasks = 🎭 **{ $who }** unmasks, and all their strife is gone.
l5r-scene-ends = 🍵 The scene ends for **{ $who }**.

## Opportunity

l5r-spend = **{ $who }** has { $count } 🔷 opportunity to spend.
l5r-spend-ring = 🔷 { $ring ->
    [water] Remove 2 of your strife
    [earth] Remove 2 strife from…
    [fire] Give 2 strife to…
    [air] Read demeanor and strife…
   *[void] Learn the objective of…
}
l5r-spend-calm = { $count ->
    [one] 🔷 Remove 1 strife just gained
   *[other] 🔷×{ $count } Remove { $count } strife just gained
}
l5r-spend-note = Something else…
l5r-spend-done = Done
l5r-field-whom = Who
l5r-field-spend = What it buys, for the GM to judge
l5r-field-spend-count = Opportunity spent
l5r-spent-ring = 🔷 **{ $who }** { $ring ->
    [water] lets 2 strife flow away.
    [earth] steadies **{ $other }**, removing 2 strife.
    [fire] provokes **{ $other }**, for 2 strife.
    [air] reads **{ $other }**’s demeanor and strife.
   *[void] senses what **{ $other }** is after.
}
l5r-spent-by-hand = -# { $strife ->
    [yes] Their player or the GM marks it, with `/l5r strife`.
   *[no] Their player or the GM answers.
}
l5r-spent-calm = 🔷 **{ $who }** shakes off { $count } strife.
l5r-spent-note = 🔷 **{ $who }** spends { $count } opportunity: { $words }

## Odds

l5r-odds-heading = ### { $percent }% to reach TN { $tn }
l5r-odds-row = `{ $bar } { $percent }%` { $asked ->
    [yes] **TN { $tn }** ◂
   *[no] TN { $tn }
}
l5r-odds-method = -# { $pool }{ $compromised ->
    [yes] , none with strife
   *[no] {""}
}. Exact, with the best keep and no rerolls.

## Sheets

l5r-strong = **{ $text }**
l5r-entry = **{ $what }:** { $text }
l5r-rings = Rings
l5r-standing = Standing
l5r-condition = Condition
l5r-skills = Skills
l5r-no-skills = No skills yet. Open a group to set its ranks.
l5r-martial-arts = Martial arts
l5r-given = Derived values
l5r-motives = Ninjō and giri
l5r-peculiarities = Advantages and disadvantages
l5r-presets = Pick a demeanor…
l5r-track-strife = ⚡ Strife { $n } / composure { $of }
l5r-track-fatigue = 🩸 Fatigue { $n } / endurance { $of }
l5r-track-void = ☯️ Void points { $n } / { $of }
l5r-has-unmasked = 🎭 Has unmasked in this scene
l5r-field-given = { $what } (empty: from the rings)
l5r-field-shift = TN against { $ring }
l5r-field-ninjo = Ninjō: what they long for
l5r-field-giri = Giri: what they owe their lord
l5r-field-traits = { $kind }, one a line

## Refusals

error-l5r-no-void = **{ $who }** has no Void point to spend. `/l5r void-points` changes that.
error-l5r-too-many-dice = Only { $most } dice can be ticked. Untick one first.
error-l5r-no-such-face = A { $skill ->
    [yes] skill
   *[no] ring
} die has no { $face } face, so nothing changed.
error-l5r-assisting = **{ $who }** is already assisting.
error-l5r-assistants = A check has { $most } assistants at most.
error-l5r-hidden-tn = Give `tn` or `hidden_tn`, not both. The TN can be entered after the dice are kept.
error-l5r-stance = A stance is a ring, so give `ring` too.
error-l5r-composed = **{ $name }** can only unmask while Compromised, and strife { $strife } is not above composure { $composure }.
error-l5r-unmasked = **{ $name }** has already unmasked in this scene. If it is over, use `/l5r end-scene`.
error-l5r-in-intrigue = **{ $name }** is in an intrigue. The scene ends for them when its GM ends it.
error-l5r-no-check = **{ $name }** has no check to roll. To give it one, pick a skill or a TN for it in `/l5r edit`.
error-l5r-amount-or-to = Give `amount` or `to`, not both.
error-l5r-unmoved = That would leave **{ $name }** at { $what } { $n }, so nothing changed.
error-l5r-role = { $npc ->
    [yes] **{ $name }** is an NPC, so has a rank for each group of skills and none for { $what }.
   *[no] **{ $name }** is a PC, and only an NPC can be given { $what }.
}
error-l5r-actor = This Foundry actor’s type is “{ $kind }”. Only `character` and `npc` can be read.
error-l5r-npc-line = “{ $text }” was not understood. Write a name, then Air, Earth, Fire, Water and Void, then anything else by name: `Lady Doji 3 2 2 3 2 social 3 status 45 shrewd`. If the name has a number in it, end it with a colon.

## Commands

cmd-l5r = Legend of the Five Rings: checks, odds and sheets
cmd-l5r-roll = Roll and keep, from a sheet or from bare numbers. With no options, build the pool by taps
cmd-l5r-ring = The ring, read from the sheet
cmd-l5r-skill = The skill, read from the sheet
cmd-l5r-ring-dice = How many ring dice. Needs no sheet
cmd-l5r-skill-dice = How many skill dice. Needs no sheet
cmd-l5r-tn = The successes needed
cmd-l5r-void-point = Spend a Void point: one more ring die, and one more keep
cmd-l5r-skilled-help = Assistants with the skill: a skill die and a keep each
cmd-l5r-unskilled-help = Assistants without it: a ring die and a keep each
cmd-l5r-stance = The ring is your stance: Fire turns strife into bonus successes, and Void ignores it
cmd-l5r-hidden-tn = The GM is hiding the TN, which gives a Void point
cmd-l5r-compromised = Dice that show strife cannot be kept
cmd-l5r-odds = The exact chance of reaching a TN
cmd-l5r-keep = How many dice can be kept, if not the ring dice
cmd-l5r-create = Make a samurai, and open the editor
cmd-l5r-create-npc = Make an NPC, and open the editor
cmd-l5r-name = Their name
cmd-l5r-air = The Air ring
cmd-l5r-earth = The Earth ring
cmd-l5r-fire = The Fire ring
cmd-l5r-water = The Water ring
cmd-l5r-void = The Void ring
cmd-l5r-social = Their rank in the Social skills
cmd-l5r-status = Their status, from 0 to 100
cmd-l5r-demeanor = How they take to each ring
cmd-l5r-edit = Open the editor
cmd-l5r-strife = Add, remove or set strife
cmd-l5r-fatigue = Add, remove or set fatigue
cmd-l5r-void-points = Gain, spend or set Void points
cmd-l5r-amount = How much to add, or with a minus to remove. 1 if left empty
cmd-l5r-to = Set it to this instead
cmd-l5r-unmask = Clear all strife while Compromised, once a scene
cmd-l5r-end-scene = End a scene: strife and fatigue drop to half, and you may unmask again

## A call

call-keeping = 🎲 **{ $who }** is choosing dice.

## The screen

party-l5r = Legend of the Five Rings
party-l5r-track = { $what } { $n }/{ $top }
party-l5r-moved = **{ $who }** · { $change }
party-l5r-field-track = Strife or fatigue
party-l5r-field-amount = How much

## Commands

cmd-l5r-call = GM: call for a check from the party or one PC
cmd-l5r-call-tn = The target number
cmd-l5r-call-who = One PC, if not the whole party
cmd-l5r-call-hidden-tn = Keep the TN from the players, who each gain a Void point
cmd-l5r-call-clock = A clock for the successes to fill

## /help

topic-l5r-party-page =
    {"**"}Players**
    When the GM calls for a check, tap **Roll** to use your best ring, then keep your dice. **My roll…** changes the ring first. **Help** assists someone who has yet to roll.

    {"**"}GMs**
    - `/party` pins a screen of everyone’s strife, fatigue and Void points. **Mark**, **Clear** and **Give** change several PCs at once.
    - **Clocks**, on that screen, are tracks that you name, shown or hidden.
    - `/l5r call` asks the party or one PC for a check, whose successes can fill a clock. **GM…** rolls for the absent, or closes it.
    - `/undo` takes back a wrong roll or mark.

## Why a sheet was changed. These are stored too.

why-unmasked = an unmasking
why-scene-ended = the end of a scene

## On a sheet

l5r-techniques = Techniques
l5r-add-technique = Add a technique
l5r-pick-technique = Change or remove a technique…
l5r-pick-effect = Write a technique’s effect and spends…
l5r-effect-and-spends = Effect and opportunity
l5r-field-technique = { $new ->
    [yes] Name
   *[no] Name (empty it to remove the technique)
}
l5r-field-skill = Skill
l5r-field-ring = Ring
l5r-field-effect = Its effect, in your words
l5r-field-momentum = Momentum in an intrigue
l5r-field-spends = Spends, one a line. 2: They are [Flustered]
l5r-field-condition = A condition
l5r-spend-words = What a spend buys
l5r-any-ring = Any ring
l5r-no-skill = No fixed skill, or no check
l5r-no-tn = The GM sets it, or there is no check
l5r-earns = { $momentum ->
    [yes] It earns momentum, as a Persuade does
   *[no] It earns none
}
l5r-technique-tn = { $tn ->
    [vigilance] TN: the target’s vigilance
    [gm] TN from the GM
   *[none] no check
}
l5r-technique-momentum = earns momentum
l5r-technique-spend = { $cost ->
    [1] 🔷
   *[other] 🔷×{ $cost }
} { $words }
error-l5r-technique-twin = There are two techniques named **{ $name }**. Give one another name.
error-l5r-technique-gone = That technique has been renamed or removed. `/l5r edit` shows the sheet as it is now.
error-l5r-too-many-spends = A technique has { $most } spends at most, one a line.

## On a check

l5r-use-technique = Use a technique…
l5r-bonus-dice = Bonus dice…
l5r-field-bonus-ring = Bonus ring dice
l5r-field-bonus-skill = Bonus skill dice
l5r-pool-bonus = bonus dice: { $count }
l5r-field-gives = A condition that it gives, if any
l5r-field-gives-to = Who gets the condition
l5r-immune = -# ⛰️ The Earth stance keeps this check’s conditions from { $who }.
error-l5r-immune = **{ $who }** is in the Earth stance, which refuses conditions from an Attack or Scheme check. Nothing was spent.
error-l5r-pool = That is { $size } dice, and a pool has { $most } at most. Take some bonus dice out.
cmd-l5r-technique = A technique on the sheet: its skill, ring, TN and opportunity spends
cmd-l5r-bonus-ring = More ring dice to roll. They add no keep
cmd-l5r-bonus-skill = More skill dice to roll. They add no keep

## /r: repeats, plain sums, and questions about what was typed.

typed-ring-dice = The number of ring dice
typed-skill-dice = The number of skill dice
error-shorthand-rating = Is { $text } the TN, or a number of dice? Nothing was rolled.
