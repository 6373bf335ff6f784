### Techniques, which their owners write, and bonus dice.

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
