### /rules: each game's terms in our own words, and the ? that explains a roll.
### An entry is its name, with any of -also, -book, -fan and -ruling.

cmd-rules = Look up a word that is on a card
cmd-rules-term = The word, such as Adept or strife
rules-title = ### { $name }
rules-source = { $source ->
        [book] 📖 **Book:**
        [fan] 👥 **Fan sources:**
        [ruling] ⚖️ **Our ruling:**
       *[table] 🏠 **This table:**
    } { $text }
rules-reminder = -# A reminder in our own words, and no substitute for the book.
rules-index =
    {"###"} Rules
    Pick a word, or type it after `/rules`.
rules-nearest = -# The nearest to “{ $text }”:
rules-unknown = There is no entry for “{ $text }”. These are all there are.
rules-of-game = { $name } · { $game }
rules-range = { $first } … { $last }
rules-guessed = our guess

## Temeraire

rule-temeraire-hit = Hit
rule-temeraire-hit-also = hits, die, dice
rule-temeraire-hit-book = A die that shows 5 or 6. Count a roll’s hits for its result: none is a Defeat, one an Unstable Result, two a Success, and more a Triumphant Success.

rule-temeraire-pool = Pool
rule-temeraire-pool-also = challenge roll, roll, modifier, zero dice
rule-temeraire-pool-book = The dice that you throw: your attribute, and up to one each for skill, favorable circumstances and an asset. With none, throw two and count the worse.
rule-temeraire-pool-ruling = The GM may add or take away dice with a modifier.

rule-temeraire-attribute = Attribute
rule-temeraire-attribute-also = attributes
rule-temeraire-attribute-book = Body, Cunning, Manners and Steel each run from 0 to 4. A pool starts with that many dice.

rule-temeraire-skill = Skill
rule-temeraire-skill-also = skills
rule-temeraire-skill-book = Body has Agility, Force and Lethality; Cunning has Attention, Guile and Intuition; Manners has Performance, Persuasion and Propriety; Steel has Coercion, Direction and Endurance. The GM may pair a skill with another attribute.

rule-temeraire-trained = Trained
rule-temeraire-trained-also = rank
rule-temeraire-trained-book = The first rank in a skill, worth one more die. Untrained, you roll the attribute alone. Adept and Master come above it.

rule-temeraire-adept = Adept
rule-temeraire-adept-also = guarantee
rule-temeraire-adept-book = The second rank in a skill. Before you roll, take either one more die or the guarantee, which lifts a roll of no hits to one.

rule-temeraire-master = Master
rule-temeraire-master-book = The top rank in a skill. You get no die for it, but one hit is added to whatever you roll.

rule-temeraire-favorable = Favorable
rule-temeraire-favorable-also = favorable circumstances, circumstances, favourable
rule-temeraire-favorable-book = Something outside your character is on your side, such as darkness or a distracted guard. That is one more die, however many such things there are. Bad circumstances take none away.

rule-temeraire-asset = Asset
rule-temeraire-asset-also = assets
rule-temeraire-asset-book = Something you have that is unusually useful here: a resource, or just the right equipment. A roll gets one die for assets at most.

rule-temeraire-formidable = Formidable
rule-temeraire-formidable-book = A task so hard that the roll loses one hit. The GM says so before you roll, and seldom.
rule-temeraire-formidable-ruling = The hit is lost last, so it cancels an Adept’s guarantee.

rule-temeraire-defeat = Defeat
rule-temeraire-defeat-also = consequence, failure
rule-temeraire-defeat-book = No hits. You miss your aim, and the GM changes the situation so that you cannot just try again. In a ball or a battle it is usually a plain failure.

rule-temeraire-unstable = Unstable Result
rule-temeraire-unstable-also = unstable, cost, complication, waive
rule-temeraire-unstable-book = One hit. The GM names a cost, such as 2 boxes of a danger, or a complication. Accept it for a Success, or refuse it for a Defeat.

rule-temeraire-success = Success
rule-temeraire-success-book = Two hits. You do what you set out to do, and it costs nothing.

rule-temeraire-triumph = Triumphant Success
rule-temeraire-triumph-also = triumph, benefit
rule-temeraire-triumph-book = Three hits or more. You succeed, and the GM adds a benefit, such as a resource or some danger cleared.

rule-temeraire-danger = Danger
rule-temeraire-danger-also = dangers, box, boxes, level, track, mark, clear, overflow
rule-temeraire-danger-book = Dishonor, Scandal, Stress and Wounds record what play has cost you, in boxes and levels. When your Stress level rises, show it in the story.
rule-temeraire-danger-fan = A full track of boxes becomes a level, up to 8.
rule-temeraire-danger-ruling = Clearing boxes never lowers a level, and a level takes no dice from you.

rule-temeraire-duty = Duty
rule-temeraire-duty-also = duties
rule-temeraire-duty-book = Something that your character owes, with a level.
rule-temeraire-duty-fan = It has a box for each level. After a roll, mark one to invoke it, and a missed die becomes a 6.

rule-temeraire-desire = Desire
rule-temeraire-desire-also = desires
rule-temeraire-desire-book = Something that your character longs for, with a level.
rule-temeraire-desire-fan = It has a box for each level. After a roll, mark one to invoke it, and throw all your misses again.

rule-temeraire-invoke = Invoke
rule-temeraire-invoke-also = stand, devotion, denied
rule-temeraire-invoke-fan = Mark a box of a duty or desire to improve a roll that has a miss. One that is denied, or has no box free, cannot be invoked.
rule-temeraire-invoke-ruling = Each can be invoked once on a roll. To stand is to leave the dice as they lie.

rule-temeraire-test = Test
rule-temeraire-test-also = testing
rule-temeraire-test-fan = Roll a die for each marked box of a duty or desire. Every hit frees a box, and costs either 1 Burden or 2 boxes on another duty or desire.

rule-temeraire-burden = Burden
rule-temeraire-burden-also = Duty Burden, Desire Burden
rule-temeraire-burden-fan = The weight (0 to 5) that testing leaves behind. Duties have one Burden, and desires another.

rule-temeraire-resource = Resource
rule-temeraire-resource-also = resources, uses, temporary
rule-temeraire-resource-book = Something with a number of uses, such as a favor owed or a purse. Spend a use for the asset die.
rule-temeraire-resource-ruling = The use goes even if the roll fails. A temporary resource leaves the sheet with its last use.

rule-temeraire-equipment = Equipment
rule-temeraire-equipment-book = Kit gives the asset die when it is more than the ordinary tool for the job. A cost can take it from you for a while.
rule-temeraire-equipment-fan = Using it never spends it.

rule-temeraire-help = Help
rule-temeraire-help-also = helper, lend, pitch in
rule-temeraire-help-book = You can lend an asset, pitch in as favorable circumstances, roll first to set things up, or lend your skill one rank lower.
rule-temeraire-help-ruling = The roller uses the better rank, theirs or the lent one.

rule-temeraire-competition = Competition
rule-temeraire-competition-also = margin
rule-temeraire-competition-book = Two PCs roll, and the winner reads the difference in hits as their result. While they are tied, both keep their hits and throw their misses again.

rule-temeraire-block = Block
rule-temeraire-block-also = blocked
rule-temeraire-block-book = One PC rolls first, to hinder another. If that succeeds, the other loses a die for each hit.

rule-temeraire-character = Characters
rule-temeraire-character-also = PC, NPC, crew
rule-temeraire-character-book = Players’ characters (PCs) make challenge rolls. The GM’s (NPCs) roll only in a conflict, such as a ball.
rule-temeraire-character-fan = Dragons and humans play by the same rules, and an NPC has attributes but no skills.

rule-temeraire-clock = Clock
rule-temeraire-clock-also = clocks, call, stakes, objective
rule-temeraire-clock-ruling = A row of boxes that the GM names, to track progress or a threat. When the GM calls for a roll on it, each hit fills a box, unless that roll ends in a Defeat.

rule-temeraire-ball = Ball
rule-temeraire-ball-also = round, order, guest
rule-temeraire-ball-book = A social conflict, one dance to a round. Guests roll Manners and Propriety for the order, and each in turn invites a partner or watches. Then everyone picks an aim in secret, and rolls for it.

rule-temeraire-invite = Invite
rule-temeraire-invite-also = invitation, decline
rule-temeraire-invite-book = Accepting pairs you for this dance. If you decline, whichever of you has the higher Scandal level gains another, or both if you are level, and the one who asked watches.

rule-temeraire-watch = Watch
rule-temeraire-watch-also = watcher, watchers, stand near
rule-temeraire-watch-book = Watchers deal only with each other: they keep composure, convince, or learn a secret. Standing near one gives you favorable circumstances with them, but if they move away you mark 1 Stress and 1 Scandal.

rule-temeraire-opposed = Opposed
rule-temeraire-opposed-also = independent, pairing, pairings, goal
rule-temeraire-opposed-book = Two dancers’ goals are either opposed or independent. Opposed, the higher roll keeps only the difference, and the lower, or both in a tie, has a Defeat. Independent, each counts their own hits.

rule-temeraire-learn = Learn
rule-temeraire-learn-also = learn a secret
rule-temeraire-learn-book = Succeed, and your partner must truthfully answer one yes-or-no question; with 3 hits, a second. A watcher gets one question, and its target may mark 2 Stress instead of answering.

rule-temeraire-embarrass = Embarrass
rule-temeraire-embarrass-book = Succeed, and your partner marks 2 boxes for each hit. The GM picks Scandal, Dishonor or Stress.

rule-temeraire-convince = Convince
rule-temeraire-convince-also = promise
rule-temeraire-convince-book = Succeed, and the other either promises what you ask, as a level 1 duty or desire, or marks Stress. That is 3 a hit between dancers, and 2 in all between watchers.

rule-temeraire-present = Present
rule-temeraire-present-book = Show yourself to advantage. Success can lower your Scandal by 3 boxes or a level, give you favorable circumstances until you next mark Scandal, or give you a temporary resource.

rule-temeraire-composure = Keep composure
rule-temeraire-composure-also = composure
rule-temeraire-composure-book = A watcher’s defense: your hits cancel those of watchers who target you. Each one left over clears a box of Stress or Scandal, or gives a use of a temporary resource.

rule-temeraire-waltz = Waltz
rule-temeraire-waltz-book = Favorable to Learn, Embarrass and a seductive Convince. Whenever a dancer marks Scandal, it is one box more.

rule-temeraire-quadrille = Quadrille
rule-temeraire-quadrille-also = cotillion
rule-temeraire-quadrille-book = A quadrille or a cotillion is favorable to Present. It makes Learn and Convince formidable.

rule-temeraire-minuet = Minuet
rule-temeraire-minuet-book = Favorable to Learn and Present. Whenever a dancer marks Scandal boxes, it is one fewer.

rule-temeraire-polonaise = Polonaise
rule-temeraire-polonaise-book = Favorable to Learn and Convince. Each dancer marks 1 Stress, or leaves the floor.

rule-temeraire-battle = Battle
rule-temeraire-battle-also = out, retreat, pass, something else, usual cost
rule-temeraire-battle-ruling = A frame of our own for a fight, not the book’s aerial battle. In each round everyone acts once or passes, in any order. Whoever retreats or is defeated is out for good.

rule-temeraire-resistance = Resistance
rule-temeraire-resistance-also = attack, captain, weight
rule-temeraire-resistance-fan = How much a foe can take.
rule-temeraire-resistance-ruling = A foe marks a box for each hit of an attack, and is defeated when all are marked. A person usually has 2, and a dragon 4, 6 or 8 by her weight. A dragon yields when her captain is defeated.

rule-temeraire-reach = Reach
rule-temeraire-reach-also = aboard, cross, board
rule-temeraire-reach-ruling = A person can reach people aboard the same dragon, and a dragon can reach another dragon. Any other attack is formidable. To cross to a foe’s dragon, win a roll against her.

rule-temeraire-setup = Set up
rule-temeraire-setup-also = set up an ally
rule-temeraire-setup-ruling = Spend your action on an ally. If you succeed, your hits are added to their next roll.

rule-temeraire-defend = Defend
rule-temeraire-defend-also = defense
rule-temeraire-defend-ruling = When a foe attacks you, roll a skill against them. For each hit by which they win, you usually mark 2 Wounds. Defending does not use your action, and has no Unstable Result.

## Legend of the Five Rings

rule-l5r-check = Check
rule-l5r-check-also = keep, kept, ring die, skill die
rule-l5r-check-fan = Roll a ring die for each point of the ring, and a skill die for each rank of the skill. Keep at least one, and at most as many as the ring. Only kept dice count.

rule-l5r-ring = Ring
rule-l5r-ring-also = rings, approach
rule-l5r-ring-fan = Air, Earth, Fire, Water and Void are the ways to go about a thing. The one that you use sets how many ring dice you roll, and how many dice you keep.

rule-l5r-skill = Skill
rule-l5r-skill-also = skills, skill group
rule-l5r-skill-fan = A rank from 0 to 5, and a skill die for each. Skills fall into the Artisan, Martial, Scholar, Social and Trade groups, and an NPC has one rank for a whole group.

rule-l5r-tn = TN
rule-l5r-tn-also = target number, success, successes, bonus success, failure
rule-l5r-tn-fan = The target number: how many successes you must keep. Any beyond it are bonus successes. If the GM hides it, you gain a Void point.

rule-l5r-explosive = Explosive success
rule-l5r-explosive-also = explosive, explode
rule-l5r-explosive-fan = Kept, it counts as a success and rolls one more die of its kind. You may keep that one too, beyond your limit.

rule-l5r-opportunity = Opportunity
rule-l5r-opportunity-also = opportunities
rule-l5r-opportunity-fan = A symbol to spend on a side effect, whether the check passes or fails. With any ring it removes strife gained on this check, and each ring has uses of its own.

rule-l5r-strife = Strife
rule-l5r-strife-fan = Rising emotion: you take 1 for each strife symbol that you keep. More than your composure makes you Compromised. When a scene ends it falls to half your composure, if it is higher.

rule-l5r-compromised = Compromised
rule-l5r-compromised-also = unmask, unmasking
rule-l5r-compromised-fan = Your strife is above your composure. You cannot keep dice that show strife, and your vigilance counts as 1. Once a scene you may unmask: let the feeling show, and clear all your strife.

rule-l5r-fatigue = Fatigue
rule-l5r-fatigue-also = incapacitated
rule-l5r-fatigue-fan = Bodily wear. With more than your endurance you are Incapacitated, and can do nothing that needs a check. When a scene ends it falls to half your endurance, if it is higher.

rule-l5r-composure = Composure
rule-l5r-composure-fan = How much strife you can bear before you are Compromised. For a PC it is twice Earth and Water together.

rule-l5r-endurance = Endurance
rule-l5r-endurance-fan = How much fatigue you can bear before you are Incapacitated. For a PC it is twice Earth and Fire together.

rule-l5r-focus = Focus
rule-l5r-focus-fan = The base of your initiative, and the momentum that an appeal to you needs. For a PC it is Air and Fire together.

rule-l5r-vigilance = Vigilance
rule-l5r-vigilance-fan = How hard you are to sway: the base TN to persuade you. For a PC it is half of Air and Water together, rounded up.

rule-l5r-void = Void point
rule-l5r-void-fan = Spend one before a check to roll one more ring die and keep one more die. You can hold as many as your Void ring.

rule-l5r-standing = Honor, glory and status
rule-l5r-standing-also = status rank, school rank
rule-l5r-standing-fan = Each runs from 0 to 100, and its tens digit is its rank. Status rank decides which skill persuades best. School rank is separate, and measures your training.

rule-l5r-ninjo = Ninjō and giri
rule-l5r-ninjo-also = ninjo, ninjō, giri
rule-l5r-ninjo-fan = Ninjō is what your heart wants, and giri is what you owe your lord. The bot keeps them as words, which others may discern.

rule-l5r-trait = Advantages and disadvantages
rule-l5r-trait-also = advantage, disadvantage, an advantage, a disadvantage
rule-l5r-trait-fan = A distinction lets you reroll up to 2 dice; an adversity makes you reroll 2 successes, and gives a Void point if you fail. A passion removes 3 strife; an anxiety adds 3, and gives a Void point once a scene.

rule-l5r-demeanor = Demeanor
rule-l5r-demeanor-fan = An NPC’s temperament. It raises or lowers the TN of Social checks against them, by the ring that you use.

rule-l5r-stance = Stance
rule-l5r-stance-fan = The ring that you act in until your next turn. Air raises the TN of Attack and Scheme checks against you, and Earth stops their opportunities from giving you conditions. Fire turns kept strife into bonus successes, Water adds an action with no check, and Void takes no strife from dice.

rule-l5r-intrigue = Intrigue
rule-l5r-intrigue-also = round, turn, pass
rule-l5r-intrigue-book = A social conflict with no fixed length. In each round everyone takes one turn, when they like, or passes. It ends once the objectives are won or out of reach.

rule-l5r-initiative = Initiative
rule-l5r-initiative-also = surprised
rule-l5r-initiative-fan = Your focus (vigilance if surprised), and, if you pass a TN 1 Sentiment check, 1 more and its bonus successes. It only settles who goes first when two want to.

rule-l5r-objective = Objective
rule-l5r-objective-also = momentum, threshold, something else
rule-l5r-objective-fan = What you are after in an intrigue. Successful checks earn momentum toward it, and enough momentum achieves it.
rule-l5r-objective-ruling = Allies may share one and pool their momentum. The GM may hide how much is needed.

rule-l5r-appeal = Appeal
rule-l5r-appeal-fan = Win someone over. At the end of a round, your momentum must be at least their focus. Among rivals the most momentum wins, then the higher status.

rule-l5r-discern = Discern
rule-l5r-discern-fan = Read someone. Once your momentum reaches their vigilance, you learn up to three things about them, such as their objective or their ninjō.

rule-l5r-discredit = Discredit
rule-l5r-discredit-fan = Push someone until they are Compromised. If they then unmask, they lose glory equal to their glory rank.

rule-l5r-rumor = Rumor
rule-l5r-rumor-also = spread a rumor, rumour
rule-l5r-rumor-fan = Tell it to someone new with each check. It takes hold when your momentum reaches the vigilance of whoever has the highest status, and dies after two failures in a row.

rule-l5r-persuade = Persuade
rule-l5r-persuade-book = A Social check against the highest vigilance among your listeners. The TN is 1 lower with Command if all have a lower status rank, Courtesy if all have a higher, or another skill if all are your equals. Success earns 1 momentum, and 1 more for every 2 bonus successes.

rule-l5r-assist = Assist
rule-l5r-assist-also = assistance
rule-l5r-assist-book = Say how you help someone nearby. If the GM agrees, you assist their next check.
rule-l5r-assist-fan = They roll one more die, a skill die if you have the skill, and keep one more.

rule-l5r-breath = Calming Breath
rule-l5r-breath-book = An action with no check. It removes 1 strife if you are above half your composure, and 1 fatigue if you are above half your endurance.

rule-l5r-unique = Unique Action
rule-l5r-unique-also = technique, techniques, condition, conditions
rule-l5r-unique-book = Anything else that you describe. The GM sets its TN and its effect.
rule-l5r-unique-ruling = Techniques are played this way too. A condition that one gives is a label, whose effect the GM applies.

rule-l5r-type = Action types
rule-l5r-type-also = action
rule-l5r-type-book = Each action is an Attack, Movement, Scheme or Support, or several at once. Stances and techniques refer to these types.

rule-l5r-place = Places
rule-l5r-place-also = place, earshot, range
rule-l5r-place-ruling = Everyone can hear everyone, until the GM sends some to another place. You can persuade only those within earshot.

## The ? behind a roll. Each message explains the fact whose kind follows `explain-`, with its values.

explain-button = ?
explain-more = -# `/rules` explains any word on a card.
explain-nothing = That roll has moved on. Its card has the latest.
explain-roll-who = **{ $who }**
explain-roll-dice = Each 5 or 6 is a hit: { $dice } → { $hits }
explain-pool-attribute = - **{ $attribute }** gives { $dice } { $dice ->
        [one] die.
       *[other] dice.
    }
explain-pool-dice = - The pool began at { $dice }.
explain-skill-at-rank = - **{ $skill }** is { $rank }. Untrained adds nothing, and an Adept picks a die or a sure hit.
explain-pool-skill = - **{ $skill }** adds a die.
explain-pool-guarantee = - **{ $skill }** gives up its die for the guarantee: no hits count as one. By the book, that rules out a triumph.
explain-pool-master = - **{ $skill }** adds a hit, and no die.
explain-pool-lent = - That rank is on loan from { $who }, one below their own.
explain-pool-favorable = - **Favorable circumstances** add a die.
explain-pool-asset = - An **asset** adds a die.
explain-pool-resource = - **{ $resource }** is the asset, and adds a die.
explain-pool-modifier = - A **modifier** changes the dice by { $dice }.
explain-pool-blocked = - A **block** takes away { $dice }.
explain-pool-burden = - **Burden** takes away { $dice }, by this table’s house rule.
explain-pool-zero = - That leaves no dice, so two are thrown and the lower counts.
explain-pool-formidable = - It is **formidable**, so one hit is lost.
explain-result-defeat = **Defeat:** the aim is missed, and the GM says what changes.
explain-result-unstable = **Unstable Result:** it hangs on a cost that the GM names. Accept that for a Success, or refuse it for a Defeat.
explain-result-success = **Success:** it is done, at no cost.
explain-result-triumph = **Triumphant Success:** it is done, and the GM adds a benefit.
explain-roll-settled = **{ $result }:** it was an { $rolled }, and the answer to its cost has settled it.
explain-l5r-pool = - The pool has { $rings } ring and { $skills } skill dice, from the ring’s value and the skill’s rank. Up to { $keep } may be kept, and only those count.
explain-l5r-pool-bonus = - { $count } of them were added by hand.
explain-l5r-pool-void = - A **Void point** added a ring die and a keep.
explain-l5r-pool-assisted = - **Assistance** added a die and a keep for each helper ({ $count }).
explain-l5r-tn = - **TN { $tn }** is how many successes must be kept.
explain-l5r-verdict = { $passed ->
        [yes] **Success:** enough successes were kept.{ $bonus ->
            [0] {""}
           *[other] {" "}The { $bonus } beyond the TN can make it go further.
        }
       *[no] **Failure:** too few successes were kept. Opportunity can still be spent.
    }
explain-l5r-opportunities = - **Opportunity** ({ $count }) buys side effects, pass or fail.
explain-l5r-strife-count = - **Strife** ({ $count }) comes with the kept dice. More than your composure leaves you Compromised.
explain-l5r-strife-void = - The **Void stance** takes no strife from dice.
