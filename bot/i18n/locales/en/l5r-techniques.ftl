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
    [1] 🌸
   *[other] 🌸×{ $cost }
} { $words }
error-l5r-technique-twin = There are two techniques named **{ $name }**. Give one another name.
error-l5r-technique-gone = That technique has been renamed or removed. `/l5r edit` shows the sheet as it is now.
error-l5r-too-many-spends = A technique has { $most } spends at most, one a line.
