### Temeraire's terms, dangers and rolls.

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
amount-boxes = { $boxes } { $danger }
amount-levels = { $levels } { $danger } { $levels ->
    [one] level
   *[other] levels
}
price-rises = { $amount } (level { $old } → { $new })
danger-marked = **{ $who }** marks { $amount }: { $track }
danger-cleared = **{ $who }** clears { $amount }: { $track }
danger-rose = ⚠️ **{ $who }**’s { $danger } rises to **level { $level }**.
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
cost-declined = **{ $who }** refuses the cost: { $cost }
cost-refused = **{ $who }** refuses the cost.
cost-waived = The GM waives **{ $who }**’s cost.
error-cost-incomplete = Pick the danger to mark, or leave the boxes empty and describe the cost.
