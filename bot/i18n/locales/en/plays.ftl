### What every play shares: prompts, panels, hidden rolls and /r.

## A call

call-roll = Roll
call-mine = My roll…
call-gm = GM…
call-open = Open the roll of…
call-answer-for = Answer for { $who }…
call-whole = ‹ The whole call
call-help-whom = Whom do you help?
error-call-nobody-to-help = Nobody else is about to roll, so there is nobody to help.

## Clocks

clock-row = { $hidden ->
        [yes] 🔒
       *[no] ⏱️
    } **{ $name }** { $boxes } { $filled }/{ $size }

## Prompts and panels
## `$kind` is the name of a scene’s command.

waiting = -# ⏳ Waiting for { $who } { $users }
waiting-any = -# ⏳ Waiting for { $who } or { $other }
waiting-more = { $count } more
board-away = -# 💤 Away: { $who }
prompt-open = Open my choices
prompt-crowded = Several characters have a choice to make.
prompt-answering-for = 🎭 You are answering for **{ $who }**. The table will be told.
prompt-page = -# Page { $page } of { $pages }
prompt-previous = ‹ Previous
prompt-rest = More…
prompt-back = ‹ Back
play-company = 👥 The company: { $who }
prompt-next = Next ›
panel-done = ✓ Done.
panel-above = -# What followed is on the scene’s card.
panel-more = -# …and { $count } more, in the **Log** behind **⋯**.
panel-stand-in = Answer for a player…
panel-not-the-gms = These choices are the players’. As GM you can answer for one of them, and the table will be told.
confirm-yes = Yes: { $choice }
play-answer-for = Answer for **{ $who }**? The table will be told.
play-answered-for = -# 🎭 The GM answered for { $who }.
error-not-your-decision = That choice is for **{ $who }**, so nothing changed.
error-gm-only = Only a GM can do that.
error-no-gm-named = That needs a GM, and none is named here yet.
error-play-gone = That is no longer stored, so nothing changed.

## Private and GM-only rolls

roll-for-gm = 🔒 { $user } rolled for the GM’s eyes only.
roll-view = View
roll-reveal = Reveal
roll-post = Ask for help
roll-sent = { $gm ->
    [yes] ✓ Rolled for the GM.
   *[no] ✓ Posted for the table.
}
error-roll-hidden = { $gm ->
    [yes] Only a GM can view this roll.
   *[no] This roll is private.
}
error-already-public = The table can already see this.

## Starting and joining

starting-name = The name
starting-description = The description
setup-join = Join
setup-stay-away = Stay away
setup-npcs = Add NPCs
npcs-saved = Saved NPCs…
npcs-type = Type NPCs…
npcs-field = NPCs, a line each

## The ⋯ menu

more-button = ⋯
more-log = Log
play-log-attached = 📜 The whole story, to keep.

## GMs

play-handed-over = 🎩 { $user } now leads this scene.

## Trouble

play-unpinned = -# 📌 The board is not pinned: the bot lacks **Pin Messages**, or the pins are full. `/{ $kind } status` reposts it.
play-log-refused = -# 📜 The bot lacks **Attach Files** here, so it cannot post the log. **Log**, in `/journal`, gives it to you privately.
play-refused = ⚠️ Discord would not show this message. Nothing is lost: **Log**, behind **⋯**, has the story.
failure-move = Carry on in a new thread
failure-deleted = The thread of **{ $name }** was deleted. Nothing is lost: a GM can carry on in a new one.
failure-locked = Everything is saved, but the thread is locked, so nothing can be posted. Unlock it and use `/{ $kind } status`, or a GM can carry on in a new thread.
failure-forbidden = Everything is saved, but the bot cannot post here. It needs **View Channel** and **{ $threaded ->
        [yes] Send Messages in Threads
       *[no] Send Messages
    }**. Grant them, then use `/{ $kind } status`.
failure-passing = Everything is saved, but Discord is not taking the bot’s posts just now. They will follow by themselves.

## Commands

cmd-conflict-name = What it is called
cmd-conflict-description = Set the scene

## After a roll

roll-answering-unseen = 🔒 **{ $who }**’s player cannot see this roll. Ask them yourself and answer here, or press **Reveal**.
error-rolled-since = **{ $who }** has rolled again since, so it is too late to invoke on this roll.

## Hidden rolls

secret-sheet-public = -# Marks and resources from this roll go on the sheet, which everyone can see.

## Clocks

error-clock-secret = Secret rolls fill “{ $name }”, so showing it would give their hits away. It stays hidden until they are revealed.

## Private threads

failure-deleted-private = The private thread of a scene was deleted. Nothing is lost: its GM can carry on in a new private thread.

## When Discord is slow, or keeps the bot out.

missed-answer = { $kept ->
        [yes] -# Discord showed your first try as failed, but it had gone through. This is its answer, and nothing was done twice.
       *[no] The same request had gone through just before the bot restarted, so it was not done twice. If you mean another, repeat it.
    }
panel-out-of-date = -# That choice was out of date, so nothing changed. This is how the roll stands.
panel-moved-on = -# That choice was out of date, so nothing changed. This is what you are asked now.
post-refused = ⚠️ Discord would not show this message. Nothing is lost.
screen-forbidden = The bot cannot post here. It needs **View Channel** and **{ $threaded ->
        [yes] Send Messages in Threads
       *[no] Send Messages
    }**. Grant them, then use `/party` again.
failure-private = Everything is saved, but the bot is not in this private thread. Mention { $bot } in a message here, and its posts will follow.

## Why a sheet was changed. These are stored too.

why-roll = a roll
why-scene = a scene

## /undo

revert-call = the call for { $title }
revert-hidden = a hidden roll

## Cards and refusals

error-needs-server = That needs a server that the bot has joined, because sheets and settings belong to one.

## Owners and invitations

error-only-invited = You are not a GM of **{ $who }**, whose player has yet to take part in this roll. Nothing changed.

## Helping

help-button = Help
help-which = Who helps?

## /r

error-shorthand = “{ $text }” was not understood, so nothing was rolled. { $near ->
    [yes] Did you mean: { $names }?
   *[no] Try `/r 4d6+1` or `/r guile fav asset # a note`.
}
error-shorthand-ambiguous = “{ $text }” could be: { $terms }. Type a little more of it.
error-shorthand-twice = “{ $text }” clashes with something before it. A roll has one skill and one number of dice; add more with `+1`.

## Commands

cmd-r = Roll from a line of text
cmd-r-text = Such as: guile fav asset # past the sentry, or 4d6+1, 2#guile, 1d20+3, air courtesy tn2

## Secrets and pauses

play-paused = -# ⏸️ Plans and absent players’ choices wait until the GM resumes or plays on.
play-resume = Resume
undo-again = Go further back…

## /r: repeats, plain sums, and questions about what was typed.

typed-repeats = The number of repeats
typed-several = ## { $times } rolls
typed-one = **{ $number }.** { $roll }
typed-undone = ↩️ Undone
typed-all-undone = -# ↩️ Undone: { $times } rolls
typed-open = Open { $number }
typed-retype = /r { $text }
sum-terms = The number of terms in a sum
sum-sides = A die’s sides
sum-rolled = ## { $total }
    -# { $working }
sum-plain = -# { $times ->
    [1] A plain sum
   *[other] { $times } plain sums
}: no challenge roll or check, and not kept in the history.
error-typed-note = Is “{ $text }” part of the roll, or of a note? Nothing was rolled. A note goes after `#`:
error-typed-choose = An Adept takes the extra die or the guaranteed hit. Which, for all of these rolls?

## Words that /r reads. Each `-also` lists other spellings, between commas.

typed-hint-article = the
typed-hint-article-also = a, an, my, his, her, their, our, its, him, them, it, open
typed-hint-verb = force
typed-hint-verb-also = die, master, attention, man, steel, body
typed-hint-hidden = secret
typed-hint-hidden-also = secretly, private, privately, hidden, gm, blind, whisper
typed-twist = { $twist ->
    [private] Only I see it
    [gm] Only a GM sees it
   *[spend] Use it (+1 die)
}
typed-by-option = For that, use `/roll` with its { $twist ->
    [spend] `resource`
   *[hidden] `visibility`
} option.
error-typed-spend = Is “{ $text }” something on the sheet to use, or only a note? Nothing was rolled.
error-shorthand-hits = Does “{ $text }” mean hits or dice? A Master has one more hit, a formidable roll has one fewer, and a bare number is dice. Nothing was rolled.
typed-hint-option = advantage
typed-hint-option-also = adv, dis, disadv, disadvantage, unfav, unfavorable, explode, exploding, reroll, keep, kh, kl, plus, minus, twice, tn, drop, lowest, highest, sum, total, help, helped, assisted, bonus, penalty
l5r-flag-void-point = Void point
l5r-flag-void-point-also = vp, void points, seize
l5r-flag-stance = stance
l5r-flag-compromised = Compromised
