### Around a Temeraire roll: its pool, its cost, and what the GM adds to its result.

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

## Later

roll-again = Roll again
roll-answering-unseen = 🔒 **{ $who }**’s player cannot see this roll. Ask them yourself and answer here, or press **Reveal**.
error-rolled-since = **{ $who }** has rolled again since, so it is too late to invoke on this roll.
odds-row-hits = `{ $bar } { $percent }%` { $result ->
        [defeat] 0 hits
        [unstable] 1 hit
        [success] 2 hits
       *[triumph] 3 or more
    }
