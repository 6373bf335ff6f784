### Temeraire's rolls outside a ball.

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

help-button = Help
help-which = Who helps?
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
history-heading = ### Recent rolls
history-row = { $hidden ->
        [yes] 🔒 { $roll }
       *[no] { $roll }
    } · <t:{ $at }:R>
history-empty = There are no rolls or changes to show here yet.

## /r

flag-favorable = favorable
flag-favorable-also = fav, favourable
flag-asset = asset
flag-formidable = formidable
flag-guarantee = guarantee
flag-die = die
shorthand-dice = The number of dice
shorthand-modifier = The modifier
error-shorthand = “{ $text }” was not understood, so nothing was rolled. { $near ->
    [yes] Did you mean: { $names }?
   *[no] Try `/r 4d6+1` or `/r guile fav asset # a note`.
}
error-shorthand-ambiguous = “{ $text }” could be: { $terms }. Type a little more of it.
error-shorthand-twice = “{ $text }” clashes with something before it. A roll has one skill and one number of dice; add more with `+1`.

## Commands

cmd-roll = Make a challenge roll. With no options, build the pool with buttons
cmd-roll-visibility = Who sees the roll
visibility-roll-public = public
visibility-roll-private = private, until you reveal it
visibility-roll-gm = gm: only a GM can view it
cmd-r = Roll from a line of text
cmd-r-text = Such as: guile fav asset # past the sentry, or 4d6+1, 2#guile, 1d20+3, air courtesy tn2
cmd-odds = See the exact chances of a pool
cmd-opposed = Roll against another player’s character
cmd-opposed-competition = Both roll, and the winner reads the margin as their result
cmd-opposed-opponent = The PC to compete with
cmd-opposed-block = Roll first, to take dice from another PC’s roll
cmd-opposed-target = The PC to block
cmd-history = See the latest rolls and changes to sheets in this channel
cmd-history-character = Only this character’s rolls and changes
cmd-pool-skill = The skill to roll from the sheet
cmd-pool-dice = Dice in place of the attribute. Needs no sheet
cmd-pool-character = Which character, if not the one you play here
cmd-pool-attribute = An attribute other than the skill’s own
cmd-pool-rank = A rank in place of the sheet’s
cmd-pool-favorable = Favorable circumstances: +1 die
cmd-pool-asset = An asset that helps: +1 die
cmd-pool-resource = Spend a use of this resource for the asset die
cmd-pool-helper = A character who lends the skill, one rank lower
cmd-pool-formidable = A formidable roll loses one hit
cmd-pool-guarantee = For an Adept: True takes the guaranteed hit, False the extra die
cmd-pool-modifier = Dice that the GM adds or takes away
cmd-pool-note = What the roll is for
