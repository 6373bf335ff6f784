### Temeraire's terms, sheets, rolls and house rules.

## A call

call-ordinary = Ordinary
call-field-odds = Circumstances

## The screen

party-temeraire = Temeraire
# Its spaces do not break, so that a narrow screen keeps each track whole.
party-track = { $danger }{"\u00A0"}{ $level }{"\u00A0"}{ $boxes }
party-resource = { $name } ×{ $uses }
party-more = +{ $count }

## Commands

cmd-call = GM: call for a roll from the party, a crew or one PC
cmd-call-who = A dragon’s crew or one PC, if not the whole party
cmd-call-clock = A clock for the hits to fill
cmd-call-visibility = Who sees the results
visibility-call-private = private: each player sees their own, and a GM all

## /help

topic-party-page =
    {"**"}Players**
    When the GM calls for a roll, tap **Roll**. **My roll…** changes your pool first, and has your cost, duties and desires afterwards. **Help** helps someone who has yet to roll.

    {"**"}GMs**
    - `/party` pins a screen of everyone’s dangers and resources. **Mark**, **Clear** and **Give** change several PCs at once.
    - **Clocks**, on that screen, are tracks that you name, shown or hidden.
    - `/call` asks the party, a crew or one PC for a roll, whose hits can fill a clock. **GM…** rolls for the absent, or closes it.
    - `/undo` takes back a wrong roll or mark, and `/journal` keeps the promises.

## Commands

cmd-ball = Run a ball: Temeraire’s social conflict
cmd-ball-start = Open a ball in a new thread, or in this one
cmd-ball-start-rounds = How many dances there will be, usually 4 at most
cmd-conflict-pace = live: one scene at a time. play-by-post: each as it is ready, with reminders

## Temeraire's terms, dangers and rolls.

attribute-body = Body
attribute-cunning = Cunning
attribute-manners = Manners
attribute-steel = Steel
skill-agility = Agility
skill-force = Force
skill-lethality = Lethality
skill-attention = Attention
skill-guile = Guile
skill-intuition = Intuition
skill-performance = Performance
skill-persuasion = Persuasion
skill-propriety = Propriety
skill-coercion = Coercion
skill-direction = Direction
skill-endurance = Endurance
skill-at-rank = { $skill } ({ $rank })
rank-untrained = untrained
rank-trained = Trained
rank-adept = Adept
rank-master = Master
danger-dishonor = Dishonor
danger-scandal = Scandal
danger-stress = Stress
danger-wounds = Wounds
kind-human = Human
kind-dragon = Dragon
devotion-duty = Duty
devotion-desire = Desire
result-defeat = Defeat
result-unstable = Unstable Result
result-success = Success
result-triumph = Triumphant Success
goal-learn = Learn
goal-embarrass = Embarrass
goal-convince = Convince
goal-present = Present

## Dangers

track = level { $level } { $boxes }
track-risen = ⚠️ **level { $level }** { $boxes }
amount-boxes = { $boxes } { $danger }
amount-levels = { $levels } { $danger } { $levels ->
    [one] level
   *[other] levels
}
price-rises = { $amount } (level { $old } → { $new })
danger-marked = **{ $who }** marks { $amount }: { $track }
danger-cleared = **{ $who }** clears { $amount }: { $track }
danger-rose = ⚠️ **{ $who }**’s { $danger } rises to **level { $level }**.
danger-reaction = 💢 The strain tells on **{ $who }**. How does it show? Play it out, aloud or with `/say`.
danger-full = 🛑 **{ $who }**’s { $danger } is full. The GM decides what follows.
error-stress-full = **{ $who }**’s Stress is full, so they cannot choose to mark it. Pick another cost.

## Duties, desires and resources

devotion-promise = A promise to { $to }
devotion-many = -# That is more than the usual { $usual } of one kind ({ $kind }).
devotion-heavy = -# Duties and desires now total more than the usual { $usual } levels.
resource-uses = { $uses } { $uses ->
    [one] use
   *[other] uses
}
error-resource-spent = **{ $resource }** has no uses left.
invoke-pick = Invoke a duty or desire…
invoke-hint = { $duty ->
    [yes] Duty { $boxes } · mark a box: one miss becomes a 6
   *[no] Desire { $boxes } · mark a box: reroll every miss
}
invoke-hint-short = Duty { $boxes } · changes nothing alone: invoke another with it
invoked =
    {"**"}{ $who }** invokes { $duty ->
        [yes] a duty
       *[no] a desire
    }: { $devotion }
    { $before } → { $after }

## Pools and dice

hits = { $hits } { $hits ->
    [one] hit
   *[other] hits
}
die-hit = **{ $face }✓**
die-miss = { $face }
die-dropped = ~~{ $face }~~
pool-attribute = { $attribute } { $dice }
pool-dice = { $dice } { $dice ->
    [one] die
   *[other] dice
}
pool-skill = { $skill } +1
pool-guarantee = { $skill } guarantees 1 hit
pool-master = { $skill } +1 hit
pool-lent = lent by { $who }
pool-favorable = favorable +1
pool-asset = asset +1
pool-resource = { $resource } +1
pool-modifier = modifier { $dice }
pool-blocked = blocked −{ $dice }
pool-burden = Burden −{ $dice }
pool-zero = no dice: the lower of two
pool-formidable = formidable −1 hit
pool-change = Change pool…
pool-roll = Roll { $dice }
pool-roll-guarantee = Guarantee a hit ({ $dice })
pool-odds-die =
    With the Adept’s extra die
    -# { $odds }
pool-odds-guarantee =
    With one hit guaranteed
    -# { $odds }
pool-guarantee-wasted = ⚠️ This roll is formidable, which cancels the guaranteed hit.
pool-pick-skill = Skill…
pool-skill-hint = { $attribute } { $dice } · { $rank }
pool-pick-attribute = Attribute…
pool-pick-resource = Resource or equipment…
pool-no-resource = Use neither
toggle-favorable = Favorable
toggle-asset = Asset
toggle-guarantee = Guarantee
toggle-formidable = Formidable
odds-line = Defeat { $defeat }% · Unstable { $unstable }% · Success { $success }% · Triumph { $triumph }%

## The cost of an Unstable Result

cost-name = **{ $who }** has an Unstable Result. GM, what does success cost?
cost-enter = Hear the GM’s cost, then accept it for a Success or refuse it for a Defeat.
cost-offer = Success will cost **{ $who }**: { $cost }
cost-opener = GM: name the cost
cost-pick = Name a cost…
cost-pick-accept = Accept a cost…
cost-other = Other cost…
cost-waive = Waive
cost-accept = Accept (Success)
cost-refuse = Refuse (Defeat)
cost-field-danger = Danger to mark
cost-field-boxes = Boxes (2 if left empty)
cost-field-text = A complication, or anything else
cost-resource = a use of { $resource }
cost-equipment = { $equipment }, for a while
cost-accepted = **{ $who }** accepts the cost: { $cost }
cost-paid = { $amount } → { $track }
cost-declined = **{ $who }** refuses the cost: { $cost }
cost-refused = **{ $who }** refuses the cost.
cost-waived = The GM waives **{ $who }**’s cost.
error-cost-incomplete = Pick the danger to mark, or leave the boxes empty and describe the cost.

## Around a Temeraire roll: its pool, its cost, and what the GM adds to its result.

label-named = { $label } · { $who }
roll-heading-hits = ## 🎲 { $hits }
odds-hits = 0 hits { $none }% · 1 hit { $one }% · 2 hits { $two }% · more { $more }%
pool-pick-modifier = Modifier from the GM…
pool-no-modifier = No modifier
pool-equipment-hint = Equipment: if especially useful here. Never spent
help-dropped = 🤝 The skill changed, so **{ $who }** no longer lends { $skill }.
invoke-opener = Invoke ⋯
cost-change-opener = GM: change the cost
cost-change = **{ $who }** has yet to answer this cost: { $cost }

## Benefits and consequences

benefit-button = Benefit (GM)
benefit-field-resource = A resource to gain
benefit-field-uses = Its uses (1 if left empty)
benefit-field-danger = Danger to clear
benefit-field-text = Any other benefit
benefit-resource = 🎁 **{ $who }** gains { $resource } ({ $uses }).
benefit-other = 🎁 **{ $who }**’s benefit: { $text }
consequence-button = Consequence (GM)
consequence-field-loss = Something lost
consequence-told = **{ $who }** suffers the consequence: { $consequence }
error-aftermath-empty = Nothing was filled in. Fill in any one part of the form.
error-aftermath-boxes = Pick the danger that those boxes belong to.
error-aftermath-uses = Name the resource that has those uses.

## After a roll

roll-again = Roll again
odds-row-hits = `{ $bar } { $percent }%` { $result ->
        [defeat] 0 hits
        [unstable] 1 hit
        [success] 2 hits
       *[triumph] 3 or more
    }

## Hidden rolls

devotion-private = Private promise { $number }

## What a change did to a sheet. These are stored.

edit-level = { $danger } level
edit-added = gains { $what }
edit-removed = loses { $what }
edit-valued = { $what } ({ $value })
edit-renamed = was called { $before }
edit-details = notes or details changed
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

why-cleared = a mark cleared
why-spent = a resource spent
why-given = a hand-over
why-recovered = a recovery

## Temeraire's rolls outside a ball.

roll-heading = ## { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
       *[great] 🌟
    } { $result }
roll-settled = { $result } ({ $rolled })
roll-building = ### 🎲 { $about }
roll-who = **{ $who }**
roll-dice = { $dice }  →  **{ $hits }**
roll-note = A note
roll-invoke-or-stand = **{ $who }** may invoke a duty or desire, or stand on these dice.
roll-stand = Stand
roll-summary = **{ $result }** · { $about } · { $hits }
opposed-summary = { $about } · { $result }
roll-resource-label = { $name } · { $uses } left

## The GM's corrections

adjust-opener = GM: adjust
adjust-prompt = Adjust **{ $who }**’s roll. Dice already thrown stay, and so does anything already marked on a sheet.
adjust-open-numbers = Dice or hits…
adjust-field-modifier = Dice to add or take away (−10 to 10)
adjust-field-hits = Hits (empty to count the dice)
adjust-numbers = { $dice }
adjust-flag = { $flag } { $on ->
    [yes] on
   *[no] off
}
adjusted = -# 🔧 The GM adjusted { $who }’s roll: { $what }; hits { $old } → { $new }.

## Helping

help-prompt = How does **{ $who }** help **{ $roller }**? Circumstances and assets give one die each at most, and a skill is lent one rank lower.
help-skill = Lend the skill, as { $rank }
help-favorable = Pitch in (+1 die)
help-asset = Lend an asset (+1 die)
help-setup = Roll to set it up
help-cancel = Never mind
help-resource = Spend a resource (+1 die)…
help-lent-skill = 🤝 **{ $who }** lends { $skill }, as { $rank }.
help-pitched-in = 🤝 **{ $who }** pitches in: favorable circumstances.
help-lent-asset = 🤝 **{ $who }** lends an asset.
help-spent = 🤝 **{ $who }** spends a use of { $resource }.
help-setting-up = **{ $who }** rolls first, to set things up. A success gives favorable circumstances.
help-setup-result = **{ $who }** sets things up: { $result }
help-set-up = 🤝 **{ $who }**’s groundwork gives favorable circumstances.
error-help-self = A character cannot help with their own roll.
error-help-again = **{ $who }** has already rolled to set this up.
error-helper-needs-skill = A helper lends a skill, so name the `skill` too. For other help, roll with no options and press **Ask for help**.
error-lends-nothing = **{ $name }** is { $rank } in { $skill }, and only an Adept or a Master can lend a skill. They can still pitch in: use `favorable`.

## Competitions and blocks

competition-about = { $one } against { $two }
competition-ready = **{ $who }** has rolled, face down.
competition-tie = -# Tied at { $hits }: { $one } against { $two }. Both reroll their misses.
competition-draw = Both suffer a Defeat
competition-won = { $who } wins by { $margin }: { $result }
block-about = { $blocker } blocks { $actor }
block-result = 🛡️ { $about } · the block: **{ $result }**
error-oppose-self = A character cannot oppose themselves. Name another PC.
error-oppose-npc = Only PCs oppose each other with dice. Against an NPC, use `/roll`, and make it formidable if need be.

## Odds and history

odds-heading = ### { $dice }{ $guarantee ->
        [yes] , with one hit guaranteed
       *[no] {""}
    }
odds-row = `{ $bar } { $percent }%` { $result ->
        [defeat] Defeat
        [unstable] Unstable
        [success] Success
       *[triumph] Triumph
    }
error-odds-of-what = Give a `skill` or a number of `dice` to see its odds.

## /r

flag-favorable = favorable
flag-favorable-also = fav, favourable
flag-asset = asset
flag-formidable = formidable
flag-guarantee = guarantee
flag-die = die
shorthand-dice = The number of dice
shorthand-modifier = The modifier

## Commands

cmd-roll = Make a challenge roll. With no options, build the pool with buttons
cmd-roll-visibility = Who sees the roll
visibility-roll-public = public
visibility-roll-private = private, until you reveal it
visibility-roll-gm = gm: only a GM can view it
cmd-odds = See the exact chances of a pool
cmd-opposed = Roll against another player’s character
cmd-opposed-competition = Both roll, and the winner reads the margin as their result
cmd-opposed-opponent = The PC to compete with
cmd-opposed-block = Roll first, to take dice from another PC’s roll
cmd-opposed-target = The PC to block
cmd-pool-favorable = Favorable circumstances: +1 die
cmd-pool-asset = An asset that helps: +1 die
cmd-pool-resource = Spend a use of this resource for the asset die
cmd-pool-helper = A character who lends the skill, one rank lower
cmd-pool-formidable = A formidable roll loses one hit
cmd-pool-guarantee = For an Adept: True takes the guaranteed hit, False the extra die
cmd-pool-modifier = Dice that the GM adds or takes away
cmd-pool-note = What the roll is for

## A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-crew = Crew of
gm-notes = GM notes
error-gm-notes-pc = Only an NPC has GM notes, and **{ $name }** is a PC. Use the ordinary notes.
gm-notes-button = 🔒 GM notes
gm-notes-saved = Saved **{ $name }**’s GM notes. Only GMs can open them.
service-field = **{ $label }:** { $text }
service-button = { $dragon ->
    [yes] Breed
   *[no] Rank and crew
}
service-suggested = { $label }: or pick one
service-light = Light
service-middle = Middle
service-heavy = Heavy
service-captain = Captain
service-lieutenant = Lieutenant
service-midwingman = Midwingman
breed-winchester = Winchester
breed-yellow-reaper = Yellow Reaper
breed-longwing = Longwing
breed-parnassian = Parnassian
breed-regal-copper = Regal Copper
breed-chanson-de-guerre = Chanson-de-Guerre
breed-anglewing = Anglewing
breed-malachite-reaper = Malachite Reaper
breed-grey-copper = Grey Copper
breed-pascals-blue = Pascal's Blue
breed-fleur-de-nuit = Fleur-de-Nuit
breed-flamme-de-gloire = Flamme-de-Gloire
breed-petit-chevalier = Petit Chevalier
sheet-lost-equipment = Lost equipment
sheet-recover = Recover lost equipment…
sheet-recovered = **{ $name }** recovers { $item }.
error-equipment-lost = **{ $equipment }** is lost for now. Once it is found, recover it on `/sheet`.
give-belongings = Resources and equipment
give-told = 🎁 **{ $giver }** gives **{ $receiver }** { $given }.
error-give-self = **{ $name }** has it already. Name someone else in `to`.
error-give-equipment-uses = **{ $equipment }** is equipment, which has no uses. Leave `uses` out.
cmd-resource-give = Hand a resource or a piece of equipment to another character
cmd-resource-give-name = The resource or equipment
cmd-resource-give-to = The character who gets it
cmd-resource-give-uses = How many of a resource’s uses, if not all

## The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-character-create = Make a Temeraire character, and open its editor
cmd-character-create-name = The character’s name
cmd-character-create-body = 0 to 4: Agility, Force and Lethality
cmd-character-create-cunning = 0 to 4: Attention, Guile and Intuition
cmd-character-create-manners = 0 to 4: Performance, Persuasion and Propriety
cmd-character-create-steel = 0 to 4: Coercion, Direction and Endurance
cmd-character-create-kind = Human, unless you say dragon
cmd-character-skill = Set the rank of one skill
cmd-character-skill-skill = Which skill
cmd-character-skill-rank = Its new rank
cmd-npc-create = Make a Temeraire NPC that only you and this channel’s GMs can see
cmd-danger = Mark and clear Dishonor, Scandal, Stress and Wounds
cmd-danger-mark = Mark boxes or whole levels of a danger
cmd-danger-clear = Clear boxes or whole levels of a danger
cmd-danger-danger = Which danger
cmd-danger-boxes = How many boxes: 1, if you give neither boxes nor levels
cmd-danger-levels = How many whole levels
cmd-duty = What a character owes
cmd-duty-add = Add a duty to a sheet
cmd-duty-edit = Reword a duty, change its level or boxes, or deny it
cmd-duty-remove = Remove a duty from a sheet
cmd-desire = What a character wants
cmd-desire-add = Add a desire to a sheet
cmd-desire-edit = Reword a desire, change its level or boxes, or deny it
cmd-desire-remove = Remove a desire from a sheet
cmd-devotion-which = Which one
cmd-devotion-text = Its wording
cmd-devotion-level = 1 to 5, with a box for each level
cmd-devotion-marked = How many of its boxes are marked
cmd-devotion-denied = While denied, it cannot be invoked or marked
cmd-resource = Gain and spend resources
cmd-resource-add = Add a resource, or more uses of one
cmd-resource-add-name = What it is
cmd-resource-add-uses = How many uses: 1, unless you say otherwise
cmd-resource-add-temporary = Whether it leaves the sheet with its last use
cmd-resource-spend = Spend one use of a resource, outside a roll
cmd-resource-remove = Remove a resource from a sheet
cmd-resource-name = Which resource
cmd-duty-test = Roll a die for each marked box of a duty, to clear them
cmd-desire-test = Roll a die for each marked box of a desire, to clear them

## Sheets: their cards, editors and lists.

sheet-dangers = Dangers
sheet-duties = Duties
sheet-desires = Desires
sheet-resources = Resources
sheet-equipment = Equipment
sheet-attribute = **{ $attribute } { $dice }**
sheet-preference = -# As an Adept, always takes { $guarantee ->
    [yes] the guaranteed hit.
   *[no] the extra die.
}
sheet-danger = { $boxes } { $danger } · { $level ->
    [0] level 0
   *[other] **level { $level }**
}
sheet-devotion = { $boxes } { $denied ->
    [yes] ~~{ $text }~~ (denied)
   *[no] { $text }
}
sheet-promised = (promised to { $to })
sheet-burden = { $boxes } **{ $kind } Burden**
sheet-resource = { $name } · { $uses }
sheet-temporary = temporary

## The editor

sheet-attributes = Attributes
sheet-tracks = Tracks
sheet-burdens = Burden
sheet-add-duty = + Duty
sheet-add-desire = + Desire
sheet-add-resource = + Resource
sheet-rank-label = **{ $rank }**
sheet-rank-pick = { $rank } skills…
sheet-preference-pick = An Adept’s choice…
sheet-preference-option = { $key ->
    [die] Adept: always the die
    [guarantee] Adept: always guarantee
   *[ask] Adept: ask each time
}
sheet-glimpse = **{ $title }:** { $entries }
sheet-at = { $text } ({ $n })
sheet-pick-devotion = Change a duty or desire…
sheet-pick-resource = Change a resource…
sheet-form-add = Add to the sheet
sheet-form-devotion = Duty or desire
sheet-state = { $state ->
    [denied] Denied: cannot be invoked or marked
    [lasting] Lasting
    [temporary] Temporary: gone with its last use
    [remove] Remove it from the sheet
   *[held] Held
}
sheet-way-mark = Mark
sheet-way-clear = Clear
sheet-field-kind = Kind
sheet-field-text = Wording
sheet-field-level = Level
sheet-field-marked = Marked boxes
sheet-field-state = State
sheet-field-resource = Resource
sheet-field-uses = Uses
sheet-field-equipment = Equipment, one item a line
sheet-field-equipment-item = An item of equipment
sheet-field-burden = { $kind } Burden
sheet-field-track = { $danger } track length
sheet-field-danger-level = { $danger } level
sheet-field-danger-boxes = { $danger } boxes
sheet-field-danger = Danger
sheet-field-way = Mark or clear
sheet-field-boxes = Boxes
sheet-field-levels = Whole levels

## What a command changed

sheet-has =
    {"**"}{ $name }** now has:
    { $entry }
sheet-lost =
    {"**"}{ $name }** no longer has:
    { $entry }
sheet-spent = **{ $name }** spends a use of **{ $resource }**: { $left ->
    [0] none
   *[other] { $left }
} left.
char-skill-set =
    {"**"}{ $name }** is now { $rank } in { $skill }.
    { $line }

## Refusals

error-sheet-npc-skill = **{ $name }** is an NPC, and NPCs have attributes but no skills.
error-sheet-track = A { $danger } track of { $size } cannot hold { $boxes } marked boxes, because filling it adds a level. Clear some first.
error-sheet-twin = “{ $entry }” is already on the sheet. Edit that one instead.
error-sheet-entry-gone = That entry has since been reworded or removed, so nothing changed. Open the editor again.
error-sheet-unmoved = **{ $name }**’s { $danger } is at { $track }, so { $clear ->
    [yes] that clears nothing. Clearing boxes never lowers a level: clear `levels` for that.
   *[no] that cannot be marked. The GM decides what follows.
}
error-sheet-no-amount = Choose at least one box or one level.
error-npc-line = “{ $text }” was not understood. Write a name, then Body, Cunning, Manners and Steel (`Magnus 1 2 3 2`), or only some (`Magnus: manners 3`). If the name has a number in it, end it with a colon.

## Testing a duty or desire

test-heading = ## { $hits ->
    [0] No box clears
    [one] 1 box clears
   *[other] { $hits } boxes clear
}
test-about = **{ $who }** tests a { $kind }: { $devotion }
test-dice = { $dice } · { $before } → { $after }
test-ask = Hit { $number } of { $hits }: what does it cost **{ $who }**?
test-take-burden = Take 1 { $kind } Burden ({ $old } → { $new })
test-pick = Mark { $boxes } boxes on another…
test-marking = { $kind } { $before } → { $after }
test-marked = Marks { $devotion }: { $change }
test-burdened = Takes 1 { $kind } Burden: { $boxes }
test-overburdened = 🛑 { $kind } Burden is full, and nothing else has room. The GM decides what follows.
error-test-unmarked = “{ $devotion }” has no marked box, so there is nothing to test. Invoking it after a roll marks one.

## Settings

cmd-table-house-rules = See or change the house rules and the ball’s pairings
table-scope-channel = this channel
table-scope-server = the whole server

## House rules

table-house = **House rules:** { $rules }
table-house-defaults = the defaults
table-house-open = House rules
table-house-title = ## House rules of { $scope }
table-house-other = See { $scope }
table-house-reset = { $server ->
    [yes] Back to the defaults
   *[no] Follow the server
}
table-house-was-reset = { $server ->
    [yes] They are the defaults again.
   *[no] They are the server’s again.
}
table-house-changed =
    { $who } changed the house rules of { $scope }.
    { $what }
table-rule = **{ $name }**{ $on ->
    [yes] {" "}(changed)
   *[no] {""}
}: { $meaning }
table-pairings-name = pairings
table-rule-off = { $rule ->
    [overflow] Spare danger boxes carry over to the next level.
    [adept-cap] An Adept who takes the guarantee can still triumph.
    [unstable] In a ball or a battle, 1 hit has a cost that the GM names.
    [present] A successful Present gives one benefit.
   *[burden] Burden takes no dice from a pool.
}
table-rule-on = { $rule ->
    [overflow] Spare danger boxes are lost when a level is gained.
    [adept-cap] An Adept’s guarantee caps the result at Success.
    [unstable] In a ball or a battle, 1 hit succeeds for free.
    [present] Present gives a different benefit for each hit.
   *[burden] The higher Burden is taken from every pool.
}
table-pick-rule = Switch a rule…
table-pick-pairing = Set a pairing…
table-pairing = { $one } × { $other }: { $opposed ->
    [yes] opposed
   *[no] independent
}
table-pairing-confirm = Confirms the bot’s guess
# The grid is in a fixed-width font. Keep every row label alike in width, and every cell.
table-grid =
    {"**"}pairings**: how two dancers’ goals meet.
    ```
    {"          "}L  E  C  P
    { $rows }
    ```
    -# O = opposed: the higher roll keeps only the margin
    -# i = independent
    -# ? = the bot’s guess: check your rulebook
table-grid-row = { $goal ->
    [learn] {"Learn    "}
    [embarrass] Embarrass
    [convince] {"Convince "}
   *[present] {"Present  "}
} { $cells }
table-grid-cell = { $opposed ->
    [yes] O
   *[no] i
}{ $guessed ->
    [yes] ?
   *[no] {" "}
}

## /r: repeats, plain sums, and questions about what was typed.

error-shorthand-target = A 5 or a 6 is always a hit, and “{ $text }” asks for something else. Leave it out, or write `>=5`.
