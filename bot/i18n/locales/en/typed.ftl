### /r: repeats, plain sums, and questions about what was typed.

typed-repeats = The number of repeats
typed-several = ## { $times } rolls
typed-one = **{ $number }.** { $roll }
typed-open = Open { $number }
typed-retype = /r { $text }
typed-ring-dice = The number of ring dice
typed-skill-dice = The number of skill dice
sum-terms = The number of terms in a sum
sum-sides = A die’s sides
sum-rolled = ## { $total }
    -# { $working }
sum-plain = -# { $times ->
    [1] A plain sum
   *[other] { $times } plain sums
}: no challenge roll or check, and not kept in the history.
error-typed-note = Is “{ $text }” part of the roll, or of a note? Nothing was rolled. A note goes after `#`:
error-shorthand-rating = Is { $text } the TN, or a number of dice? Nothing was rolled.
error-typed-choose = An Adept takes the extra die or the guaranteed hit. Which, for all of these rolls?
error-shorthand-target = A 5 or a 6 is always a hit, and “{ $text }” asks for something else. Leave it out, or write `>=5`.

## Words that /r reads. Each `-also` lists other spellings, between commas.

typed-hint-article = the
typed-hint-article-also = a, an, my, his, her, their, our, its, him, them, it, open
typed-hint-verb = force
typed-hint-verb-also = die, master, attention, man, steel, body
typed-hint-option = advantage
typed-hint-option-also = adv, dis, disadv, disadvantage, unfav, unfavorable, private, privately, secret, hidden, gm, explode, exploding, reroll, keep, kh, kl, plus, minus, twice, tn, drop, lowest, highest, sum, total, help, helped, assisted, bonus, penalty
l5r-flag-void-point = Void point
l5r-flag-void-point-also = vp, void points, seize
l5r-flag-stance = stance
l5r-flag-compromised = Compromised
