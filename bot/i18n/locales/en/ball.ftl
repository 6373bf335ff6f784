### The ball.

## Words

ball-aim-learn = Learn
ball-aim-embarrass = Embarrass
ball-aim-convince = Convince
ball-aim-present = Present
ball-aim-composure = Keep composure
ball-aim-secret = Learn a secret
dance-plain = An ordinary dance
dance-waltz = Waltz
dance-quadrille = Cotillion or quadrille
dance-minuet = Minuet
dance-polonaise = Polonaise
ball-dance-rule = { $dance ->
    [waltz] Favors Learn, Embarrass and a seductive Convince. Dancers mark 1 more Scandal.
    [quadrille] Favors Present. Learn and Convince are formidable.
    [minuet] Favors Learn and Present. Dancers mark 1 less Scandal.
    [polonaise] Favors Learn and Convince. Each dancer marks 1 Stress, or leaves the floor.
   *[plain] No special rules.
}
ball-lines = { $lines }
ball-quote = > { $words }
ball-description = { $text }
ball-and-more = -# …and { $more } more
ball-mark = Mark { $price }
ball-clear = Clear { $amount }
ball-npc-danger = **{ $who }** { $marked ->
    [yes] marks
   *[no] clears
} { $amount }.
ball-minuet-spares = The minuet’s decorum spares **{ $who }** the Scandal.
ball-minuet-price = nothing, thanks to the minuet

## The door

ball-announced =
    ## 🕯️ { $name }
    { $details }
ball-terms = -# { $rounds ->
    [0] A ball
    [one] A ball of one dance
   *[other] A ball of { $rounds } dances
}
ball-many-rounds = -# ⚠️ That is a long evening: most balls have { $usual } dances at most.
ball-setup =
    The doors are open. **Join** the company, or **Stay away** and risk the talk.
    -# GM: add your NPCs, pick a dance if you like, and begin when everyone is in. The pace is **{ $pace }**.
ball-begin = Begin
ball-dance-pick = Pick a dance…
ball-arrives = { $npc ->
    [yes] 🎭 **{ $who }** is among the guests.
   *[no] 🎩 **{ $who }** is announced.
}
ball-arrives-late = 🚪 **{ $who }** arrives late, and takes part from the next round.
ball-stays-away = ✉️ **{ $who }** stays away.
ball-leaves = 🚪 **{ $who }** leaves the ball.
ball-sits-out = **{ $who }** has lost their partner, and sits this dance out.
ball-pick-again = The watchers pick their actions again.
ball-lapses = **{ $who }**’s action ({ $aim }) comes to nothing.
ball-charge-opener = GM: charge a cost…
ball-charge = { $reason ->
    [absent] **{ $who }** stayed away. If they were expected, that usually costs Scandal.
    [late] **{ $who }** came late. If heads turned, that usually costs Scandal.
   *[reaction] **{ $who }**’s Stress rose. If their reaction makes a scene, it may cost Scandal.
}
ball-charge-free = No cost
ball-charged = { $reason ->
    [absent] **{ $who }**’s absence is noticed.
    [late] **{ $who }**’s late entrance is noticed.
   *[reaction] **{ $who }**’s reaction is noticed.
} It costs: { $cost }
error-ball-no-guests = A dance needs at least one guest. Have someone join, or add an NPC.
error-ball-already-absent = **{ $who }** is already staying away.

## The order

ball-round = ## 🎻 Round { $number }{ $named ->
    [yes] {" · "}{ $dance }
   *[no] {""}
}
ball-order = -# The order, by Manners and Propriety:
ball-order-place = `{ $place }` **{ $who }** · { $hits } · { $dice }
ball-order-entry = `{ $place }` { $who } { $dice }
ball-order-reroll = -# { $who } rerolled a tie: { $hits } { $hits ->
    [one] hit
   *[other] hits
}{ $lots ->
    [yes] , then drew lots.
   *[no] .
}

## Dance or watch

ball-turn = **{ $who }**, will you dance or watch?
ball-turn-hint = -# Dancers can affect only their partner, and watchers only other watchers.
ball-beside-hint = -# Standing near a watcher gives you a die with them if they stay, and costs 1 Stress and 1 Scandal if they move away.
ball-turn-invite = Invite someone to dance…
ball-turn-beside = Watch beside someone…
ball-turn-watch = Watch
ball-is-watching = Watching, but can still be asked
ball-watches = { $alone ->
    [yes] 👀 With nobody left to ask, **{ $who }** watches.
   *[no] 👀 **{ $who }** watches.
}
ball-left-watching = 👀 **{ $who }** is left to watch.
ball-invites = 🌹 **{ $who }** asks **{ $other }** to dance.
ball-invited = **{ $who }**, will you dance with **{ $other }**?
ball-invited-hint = -# A refusal shames whoever has the most Scandal.
ball-accept = Accept
ball-accept-to = Accept, with a secret goal…
ball-goal-hint = { $goal ->
    [learn] Ask your partner a yes-or-no question
    [embarrass] They mark 2 boxes of danger a hit
    [convince] They promise, or mark 3 Stress a hit
   *[present] Shed Scandal, win the room or gain a resource
}
ball-decline = Decline ({ $price })
ball-decline-price = { $both ->
    [yes] both gain a Scandal level
   *[no] { $who } gains a Scandal level
}
ball-decline-confirm = Decline **{ $other }**? If you do, { $price }.
ball-accepts = 🎶 **{ $who }** accepts, and they take the floor.
ball-paired = 🎶 **{ $who }** asks; **{ $other }** accepts.
ball-declines = 🥀 **{ $who }** turns **{ $other }** down, and the room notices.
ball-beside-price = +1 die, or 1 Stress and 1 Scandal if they leave
ball-offer-beside = { $who }: stand near…
ball-approaches = **{ $who }** goes to stand near **{ $other }**.
ball-approached =
    {"**"}{ $who }**, do you stay beside **{ $other }**?
    -# If you stay, they get a die to Convince you or learn your secret. If you move away, they mark { $price }.
ball-stay = Stay
ball-move-away = Move away
ball-stays = **{ $who }** stays, which favors **{ $other }** when they speak.
ball-moves-away = 🥀 **{ $who }** moves away, and leaves **{ $other }** standing alone.

## The polonaise

ball-polonaise =
    {"**"}{ $who }**, the polonaise is a trial. Will you see it through?
    -# Both partners mark 1 Stress. If either leaves, both watch and neither pays.
ball-polonaise-price = -# For { $who } that is { $price }.
ball-polonaise-own = **{ $who }** would mark { $price } to dance the polonaise.
ball-polonaise-dance = Dance: mark { $price }
ball-polonaise-leave = Leave the floor
ball-polonaise-danced = 🎶 **{ $who }** and **{ $other }** step into the polonaise.
ball-polonaise-left = { $spent ->
    [yes] **{ $who }** can bear no more Stress, and leaves the polonaise.
   *[no] **{ $who }** leaves the polonaise.
}

## Secret picks

ball-pick-goal = ### 🤫 Dancers, what do you want?
ball-pick-goal-hint =
    -# **Learn** · ask your partner a yes-or-no question
    -# **Embarrass** · they mark 2 boxes of danger a hit
    -# **Convince** · they promise, or mark 3 Stress a hit
    -# **Present** · shed Scandal, win the room or gain a resource
    -# Your pick is secret, even from the GM. You can change it until the reveal.
ball-pick-action = ### 🤫 Watchers, what do you do?
ball-pick-action-hint =
    -# **Keep composure** · fend off other watchers; spare hits clear Stress or Scandal, or buy a resource
    -# **Convince** · a watcher promises, or marks 2 Stress
    -# **Learn a secret** · a watcher answers a yes-or-no question, or marks 2 Stress
ball-pick-npcs = GM: pick for the NPCs…
ball-pick-someone = Convince, or learn a secret…
ball-pick-dancer = **{ $who }** is dancing with { $other }.
ball-pick-watcher = **{ $who }** is watching.
ball-pick-target = { $aim ->
    [secret] Learn a secret from…
   *[convince] Convince…
}
ball-pick-at = { $aim ->
    [learn] Learn about { $target }
    [embarrass] Embarrass { $target }
    [secret] Learn a secret from { $target }
   *[convince] Convince { $target }
}
ball-picked = 🔒 Picked: **{ $pick }**
ball-unpicked = -# Nothing picked yet.
ball-pick-confirm = Yours is the last pick, so it is revealed at once and cannot be changed. Go ahead?
ball-pick-hold = Set the pool first
ball-pick-narrate = Leave this pair to narration
ball-narrated = 🎶 **{ $who }** and **{ $other }** dance on, and the GM tells how it goes.

## The reveal

ball-spotlight =
    {"**"}GM**, where does the spotlight fall?
    -# Their picks are revealed together, and then they roll.
ball-spotlight-pick = Spotlight…
ball-spotlight-opener = GM: spotlight…
ball-next-scene = Next: { $name }
ball-the-watchers = The watchers
ball-pair = { $who } & { $other }
ball-scene = ### { $dancing ->
    [yes] 🎶
   *[no] 👀
} { $name }
ball-reveals = { $aim ->
    [learn] 🔍 **{ $who }** hopes to **learn** something of { $target }.
    [embarrass] 🗡️ **{ $who }** means to **embarrass** { $target }.
    [convince] 💬 **{ $who }** sets out to **convince** { $target }.
    [present] ✨ **{ $who }** dances to **present** well.
    [secret] 🔍 **{ $who }** tries to **learn a secret** from { $target }.
   *[composure] 🛡️ **{ $who }** means to **keep composure**.
}
ball-pairing = -# { $opposed ->
    [yes] Opposed: the higher roll keeps only its margin, and a tie defeats both.
   *[no] Independent: each roll stands alone.
}{ $guessed ->
    [yes] {" "}(This pairing is our guess; the GM can change it.)
   *[no] {""}
}
ball-opposed = -# Opposed
ball-guesses = -# GM: the Quickstart does not say whether some pairs of goals are opposed, so the bot guesses. Rule on one pair with **GM: adjust…**, or for good with `/table house-rules`.

## Rolls and results

ball-roll = **{ $who }** · { $pick }
ball-roll-hint = -# Say how, and roll whichever skill fits.
ball-roll-pool = **{ $who }** · { $pool }
ball-roll-mine = Roll
ball-roll-opener = Odds, words and pool…
ball-say-and-roll = Say and roll…
ball-argument-field = What do you say or do?
ball-request-field = { $aim ->
    [convince] The promise to ask for
    [either] The question or the promise to ask for
   *[learn] The yes-or-no question to ask
}
ball-adept-field = As an Adept
ball-says =
    🗨️ **{ $who }**
    > { $words }
ball-favored = -# Favorable: { $reasons }
ball-favored-present = the room’s admiration
ball-favored-dance = this dance
ball-favored-beside = standing near { $other }
ball-favored-busy = { $other } is busy with someone else
ball-seductive = -# The waltz favors a seductive Convince. If this is one, change the pool to Favorable.
ball-npc-pools = GM: NPC pools…
ball-npc-roll = Roll now
ball-npc-held = -# The GM is setting { $who }’s pool, and rolls it from the panel.
ball-rolls =
    🎲 **{ $who }** rolls **{ $hits }**
    { $dice }
ball-try = { $mark } **{ $who }** · { $told }
ball-try-result = **{ $result }**
ball-counted = ({ $hits })
ball-rolled-mark = 🎲
ball-composed-mark = 🛡️
ball-spare = **{ $hits } to spare**
ball-dice-changed = { $before } → { $after }
ball-invoked = { $duty ->
    [yes] duty
   *[no] desire
}: { $devotion }
ball-verdict-dice = { $left } · { $dice }
ball-invoke = **{ $who }**, you have { $hits }{ $opposed ->
        [yes] {" "}after opposition
       *[no] {""}
    }: **{ $result }**.
ball-invoke-hint = -# Or invoke first: a duty turns one miss into a 6, and a desire rerolls every miss. Either marks one of its boxes.
ball-stand = Stand
ball-stand-always = Stand, and stop asking
ball-usual = The usual cost: { $cost }
ball-usual-none = none
ball-usual-from-now = Or make one the usual cost…
ball-usual-set = -# ✍️ The usual cost is now { $cost }.
ball-verdict = { $mark } **{ $who }**: **{ $result }**{ $hits }
ball-verdict-mark = { $result ->
    [triumph] 🌟
    [success] ✅
    [unstable] ⚖️
   *[defeat] ❌
}
ball-verdict-hits = { $reduced ->
    [yes] , with { $hits ->
        [0] no hits
        [one] 1 hit
       *[other] { $hits } hits
    } left
   *[no] {""}
}
ball-composed = { $hits ->
    [0] 🛡️ **{ $who }** has no composure to spare.
    [one] 🛡️ **{ $who }** is unruffled, with **1 hit** to spare.
   *[other] 🛡️ **{ $who }** is unruffled, with **{ $hits } hits** to spare.
}

## Embarrass and Convince

ball-embarrass = **GM**, what does **{ $other }** mark when **{ $who }**’s barb strikes home?
ball-embarrassed = 🗡️ **{ $who }** embarrasses **{ $other }**.
ball-embarrass-hint = -# Until the next round, **GM: adjust…** can make that Dishonor or Stress.
ball-harm-pick = What an Embarrass marks…
ball-harm-ahead = If { $who } succeeds
ball-harm-option = { $who }: { $new } instead of { $old }
ball-harm-changed = ✍️ The GM rules that **{ $who }** marks { $new } instead of { $old }.
ball-convinced = **{ $who }**, will you promise what **{ $other }** asks?
ball-convinced-hint = -# A promise goes on your sheet as a level 1 duty or desire.
ball-convinced-spent = -# Your Stress is full, so you cannot hold out.
ball-promise-as = Promise, as a { $kind }
ball-promise-own = Write the promise…
ball-promise-word = { $who }: write your request…
ball-promise-field = The promise
ball-promise-kind = Take it as a
ball-promise-asked =
    💬 **{ $who }** asks for a promise:
    > { $words }
ball-promises = 🤝 **{ $who }** promises **{ $other }**: a level 1 { $kind }.
ball-promise-no-room = -# { $who }’s sheet has no room for it, so it is kept only in the recap.
ball-resists = **{ $who }** holds out against **{ $other }**.

## Learn

ball-ask =
    {"**"}{ $who }**, ask **{ $other }** { $again ->
        [yes] your follow-up question.
       *[no] one yes-or-no question.
    }
    -# It is asked out of character, between the players.{ $more ->
        [yes] {" "}You have earned a follow-up, too.
       *[no] {""}
    }
ball-ask-type = Write the question…
ball-ask-aloud = Ask aloud
ball-ask-pass = Ask nothing
ball-question-field = Your yes-or-no question
ball-asks =
    🔍 **{ $who }** asks **{ $other }**:
    > { $words }
ball-asks-aloud = 🔍 **{ $who }** questions **{ $other }**.
ball-asks-nothing = **{ $who }** lets the question go.
ball-npc-learns = 🔍 **{ $who }** learns { $count ->
    [one] one true thing
   *[other] two true things
} about **{ $other }**.
ball-answer =
    {"**"}{ $who }**, what is the answer to **{ $other }**’s question?
    -# { $refuse ->
        [yes] Answer honestly, or mark Stress to keep your secret.
       *[no] The answer must be honest.
    }
ball-answer-yes = Yes
ball-answer-no = No
ball-say-yes = Answer yes
ball-say-no = Answer no
ball-answer-aloud = Answer aloud
ball-answers = **{ $who }** answers{ $answer ->
    [yes] : **yes**.
    [no] : **no**.
   *[aloud] {" "}in their own words.
}
ball-keeps-secret = 🤐 **{ $who }** keeps the secret.

## Present and composure

ball-present = **{ $who }**, all eyes are on you. Choose { $left ->
        [one] a benefit.
       *[other] { $left } different benefits, one at a time.
    }
ball-composure = **{ $who }**, spend your { $left ->
        [one] spare hit.
       *[other] { $left } spare hits.
    }
ball-benefit-hint = -# { $present ->
    [yes] The room’s favor is a die on every roll here until you next mark Scandal. A temporary resource is an asset die, once.
   *[no] Each clears a box of Stress or Scandal, or buys one use of a temporary resource.
}
ball-keepsake-name = A social advantage
ball-benefit-favor = Win the room’s favor
ball-benefit-resource = { $more ->
    [yes] One more use of the resource
   *[no] Gain a resource
}
ball-benefit-named = Name a resource…
ball-benefit-nothing = Carry on
ball-resource-field = What did you gain?
ball-resource-gained = 🎁 **{ $who }** gains { $uses ->
    [one] a use
   *[other] { $uses } uses
} of a temporary resource: { $name }
ball-favor-gained = ✨ **{ $who }** has the room’s favor, until their next Scandal.
ball-favor-ends = **{ $who }** loses the room’s favor.
ball-no-benefit = **{ $who }** has nothing more to gain.

## Between the dances

ball-round-ends = ### 🥂 Round { $number } ends
ball-interval = { $last ->
    [yes] **GM**, that was the last dance on the card.
   *[no] **GM**, pick the next dance if you like, and strike up the band.
}
ball-next = { $last ->
    [yes] One more round
   *[no] Next round
}
ball-cost-other = GM: waive, or other…
ball-onward-opener = GM: move on…
ball-onward = { $called ->
    [yes] The ball moves on by itself when these scenes end, unless a dance that is still secret turns out to be an Embarrass.
   *[no] The ball need not wait for you when these scenes end.
}
ball-onward-call = { $last ->
    [yes] End the ball when they finish
   *[no] Next round when they finish
}
ball-onward-wait = Wait for me after all
ball-end = End the ball
ball-end-confirm = There are still dances on the card. End the ball now?
ball-reaction =
    {"**"}{ $who }**, your Stress has risen. How does it show?
    -# Play it out whenever you like. The ball does not wait for it.
ball-reaction-type = Describe it…
ball-reaction-aloud = Played it aloud
ball-reaction-field = How the strain shows
ball-reacts = 💢 The strain tells on **{ $who }**.

## The recap

ball-over =
    ## 🌙 { $name } is over
    -# { $rounds ->
        [0] No dances
        [one] One dance
       *[other] { $rounds } dances
    } · { $guests } { $guests ->
        [one] guest
       *[other] guests
    }
ball-recap-promises = ### 🤝 Promises made
ball-recap-promise = **{ $who }** to **{ $other }**, as a { $kind }
ball-recap-questions = ### 🔍 Questions answered
ball-recap-question = **{ $who }** asked, and **{ $other }** { $answer ->
    [yes] said **yes**
    [no] said **no**
   *[aloud] answered aloud
}
ball-recap-sheets = ### 📜 What changed
ball-recap-sheet = **{ $who }**
ball-recap-danger = -# { $danger }: { $old } → { $new }
ball-recap-resource = -# { $name }: { $old } → { $new } { $new ->
    [one] use
   *[other] uses
}
ball-recap-devotion = -# { $new ->
    [yes] New { $kind }
   *[no] { $kind }
}: { $label } { $boxes }
ball-recap-npc = -# { $rose ->
    [yes] Gained
   *[no] Shed
} { $amount }
ball-keepsakes = **GM**, do the evening’s temporary resources last? Any that you keep become ordinary ones.
ball-keepsake-label = { $who }: { $name }
ball-keepsakes-one = Drop just one…
ball-keepsakes-keep = { $count ->
    [one] Keep it
   *[other] Keep them all
}
ball-keepsakes-drop = { $count ->
    [one] Drop it
   *[other] Drop them all
}
ball-keepsake = { $kept ->
    [yes] 🎁 **{ $who }** keeps: { $name }
   *[no] 🍂 **{ $who }** leaves behind: { $name }
}

## The board

ball-board-title = ## 🕯️ { $name }
ball-board-round = **Round { $number }{ $rounds ->
    [0] {""}
   *[other] {" "}of { $rounds }
}**
ball-board-phase = { $phase ->
    [choosing] Choosing partners
    [polonaise] Taking the floor
    [scenes] The music plays
    [interval] Between dances
    [over] The ball is over
   *[setup] The guests are arriving
}
ball-board-guests = ### Guests
ball-board-dancing = ### Dancing
ball-board-watching = ### Watching
ball-board-unplaced = ### { $choosing ->
    [yes] Still to choose
   *[no] Sitting out
}
ball-board-late = ### From the next round
ball-board-guest = { $role ->
    [lead] {"🎶 "}
    [partner] {"╰ "}
   *[alone] {""}
}{ $place ->
    [0] {""}
   *[other] `{ $place }`{" "}
}**{ $who }**{ $favored ->
    [yes] {" "}✨
   *[no] {""}
}
ball-board-tracks = -# Scandal { $scandal } · Stress { $stress }
ball-board-near = near { $other }

## Planning ahead

ball-plan-opener = Dance card…
ball-plan-hint = -# Plan ahead on the board’s **Dance card**.
ball-plan = ### 🎟️ { $who }’s secret dance card
ball-plan-asked =
    ### 🎟️ Dance cards, please
    Say in secret what you dance for, and then with whom.
    -# If someone asks you first, you accept. To refuse anyone, open your card first.
ball-plan-state = -# { $handed ->
    [yes] Handed in. You can still change it, and are asked whatever it leaves open.
   *[no] With both answers the card is in, and you accept anyone who asks, unless you say otherwise under **More**. The words and the roll stay yours.{ $carried ->
        [yes] {" "}To play last round’s lines again, **Hand it in**.
       *[no] {""}
    }
}
ball-plan-watching = -# What you do as you watch is under **More**.
ball-plan-hand-in = Hand it in
ball-plan-later = Ask me as it comes
ball-plan-say = Write my words…
ball-plan-hearer = -# Said only to { $who }:
ball-plan-invoking = Ask me about invoking
ball-plan-line = { $when } **{ $what }**
ball-plan-turn = With whom?
ball-plan-reply = If I am invited…
ball-plan-goal = What for?
ball-plan-action = If I watch…
ball-plan-else = If they are not free…
ball-plan-settle = Watch, and keep composure
ball-plan-second = Invite { $who }, or else watch
ball-plan-polonaise = In the polonaise…
ball-plan-polonaise-dance = Dance, and mark 1 Stress
ball-plan-roll = At the reveal, roll…
ball-plan-ask = Ask me then
ball-plan-invite = Invite { $who }
ball-plan-near = Watch, near my action’s target
ball-plan-near-hint = If they are watching by then. Should they move away: 1 Stress and 1 Scandal
ball-plan-accept = Accept anyone
ball-plan-but = Accept anyone but { $who }
ball-plan-price = If you decline, { $who ->
    [they] they gain
    [you] you gain
   *[both] you both gain
} a Scandal level
ball-plan-others = { $more } more
ball-plan-decline = Decline everyone
ball-plan-decline-hint = Each refusal costs one or both of you a Scandal level
ball-plan-suggested = The suggested skill
ball-plan-adept = As an Adept, take { $guarantee ->
    [yes] the guarantee
   *[no] the die (as usual)
}

## The GM's adjustments

ball-adjust-opener = GM: adjust…
ball-adjust =
    {"**"}Adjust the ball**
    -# The table is told of each change. A roll can be adjusted until its effect begins; after that, undo.
ball-adjust-roll = A roll’s dice or hits…
ball-adjust-order = The order…
ball-adjust-page = { $label } ({ $first }–{ $last })
ball-adjust-who = Whose?
ball-adjust-dice = Dice in the pool (empty: no change)
ball-adjust-hits = Hits (empty: as the dice say)
ball-adjust-place = New place in the order
ball-adjust-pairing = Opposed or independent…
ball-adjust-pairing-hint = { $opposed ->
    [yes] Make their rolls opposed
   *[no] Make their rolls independent
}
ball-adjust-dance = This round’s dance…
ball-adjust-pace = The pace: { $pace }
ball-pace-hint = { $live ->
    [yes] The table plays one scene at a time
   *[no] Each pair is revealed as soon as its picks are in
}
ball-adjusted-roll = ✍️ The GM adjusts **{ $who }**’s roll: { $changes }.
ball-adjusted-formidable = { $on ->
    [yes] formidable
   *[no] not formidable
}
ball-adjusted-order = ✍️ The GM moves **{ $who }** to place { $place } in the order.
ball-adjusted-pairing = ✍️ The GM rules that the rolls of **{ $name }** are { $opposed ->
    [yes] opposed.
   *[no] independent.
}
ball-adjusted-dance =
    ✍️ The GM changes the dance: **{ $dance }**.
    -# { $rule } Pools that are already laid out stay as they are.
ball-adjusted-pace = ✍️ The GM sets the pace to **{ $pace }**.
error-ball-adjust-nothing = Fill in the dice, the hits or whether it is formidable. Nothing changed.

## The NPCs of a ball: their agendas, and the GM's panel.

ball-agenda = ### 🎭 { $who }’s agenda
ball-agenda-aim = `{ $place }` **{ $aim }**{ $round ->
    [0] {""}
   *[other] , in round { $round }
}
ball-agenda-anyone = anyone
ball-agenda-present = Present, with anyone
ball-agenda-no-aims = No aims
ball-agenda-refuses = Refuses **{ $who }**
ball-agenda-otherwise = When no aim fits: **{ $what }**
ball-agenda-watches = Watch; if asked to dance, { $goal }
ball-agenda-hint = -# They pursue the first aim that fits, and drop one that they achieve. They accept anyone whom they do not refuse. Their answers and benefits stay yours.
ball-agenda-add = Add an aim…
ball-agenda-edit = Edit { $place }…
ball-agenda-refuse = Refuse someone…
ball-agenda-accept = Stop refusing { $who }
ball-agenda-else = When no aim fits…
ball-agenda-round = Only in round (empty: any)
ball-agenda-place = Place in the list (0 removes it)
error-ball-many-aims = An agenda holds { $limit } aims at most. Edit one, and remove it first.
ball-npcs-opener = GM: the NPCs…
ball-npcs-line = 🎭 **{ $who }** · { $what }
ball-npcs-otherwise = -# With another partner: { $goal }
ball-npcs-pick = What { $who } wants…
ball-npcs = -# { $due ->
    [yes] Confirm, and they play round { $round } as listed: each asks for their person, or else watches, and accepts anyone whom they do not refuse. An agenda can say more.
   *[no] Only GMs see this. An agenda can be changed at any time.
}
ball-npcs-refuse = Who refuses whom…
ball-npcs-refusal = { $refused ->
    [yes] { $who } stops refusing { $other }
   *[no] { $who } refuses { $other }
}
ball-npcs-refuses = -# Refuses { $who }
ball-npcs-confirm = Confirm
ball-npcs-agenda = Open an agenda…
ball-npcs-back = Back

## The journal

journal-promise = **{ $who }** owes **{ $other }**
