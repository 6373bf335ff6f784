### What every play shares: prompts, panels, the GM's overrides, and trouble with a thread.
### `$kind` is the name of a command: ball or intrigue.

waiting = -# ⏳ Waiting for { $who } { $users }
waiting-any = -# ⏳ Waiting for { $who } or { $other }
waiting-more = { $count } more
board-away = -# 💤 Away: { $who }
prompt-open = Open my choices
prompt-crowded = Several characters have a choice to make.
prompt-answering-for = 🎭 You are answering for **{ $who }**. The table will be told.
prompt-page = -# Page { $page } of { $pages }
prompt-previous = ‹ Previous
prompt-next = Next ›
panel-done = ✓ Done.
panel-done-in = ✓ Done, in { $place }.
panel-above = -# …the rest is on the scene’s card.
panel-more = -# …and { $count } more, in `/{ $kind } log`.
panel-stand-in = Answer for a player…
panel-not-the-gms = These choices are the players’. As GM you can answer for one of them, and the table will be told.
confirm-yes = Yes: { $choice }
play-answer-for = Answer for **{ $who }**? The table will be told.
play-answered-for = -# 🎭 The GM answered for { $who }.
play-added = -# 🎭 The GM brought in { $who }.
error-not-your-decision = That choice is for **{ $who }**, so nothing changed.
error-gm-only = Only a GM can do that.
error-no-gm-named = That needs a GM, and none is named here yet.
error-play-gone = That is no longer stored, so nothing changed.
error-nothing-asked = Nothing is being asked of **{ $who }** now.
error-nothing-to-adjust = There is nothing to adjust now.
error-nobody-owes = Nobody else is being waited for.
error-just-nudged = They have just been pinged. You can nudge again in { $minutes } min.
error-not-playing = You have no character in this scene. A GM can name one in `character`.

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
starting-opened =
    ### 🕯️ { $name }
    The doors are open: join in { $place }
starting-here = ✓ It is played right here.
setup-join = Join
setup-stay-away = Stay away
setup-npcs = Add NPCs
setup-who-comes = Which of your characters come?
setup-who-stays = Which of your characters stay away?
npcs-prompt = { $saved ->
    [yes] Pick saved NPCs, or type new ones, a line each.
   *[no] Type the NPCs, a line each. They are saved for later scenes.
}
npcs-format-ball = -# A name, then Body, Cunning, Manners and Steel: `Lady Ashby 1 2 3 2 (host)`, `Footman x3 1 1 0 2`
npcs-saved = Saved NPCs…
npcs-type = Type NPCs…
npcs-field = NPCs, a line each
error-npc-unknown = There is no saved NPC called **{ $name }**, so nobody was added. For a new one, put their numbers after the name.
error-conflict-running = A scene is already running here. Finish it with `/{ $kind } end`, or start the new one in another channel.
error-no-conflict = No { $kind } is running here. A GM starts one with `/{ $kind } start`.
error-which-conflict = Several are running: { $places }. Use the command in the one that you mean.
error-bot-lacks = Nothing was started, because the bot lacks these permissions here: **{ $permissions }**. Someone who manages the server can grant them.
error-no-thread = Discord would not make the thread (error { $code }), so nothing was started. Try again, or start it inside a thread of your own.
error-thread-locked = This thread is locked, so the bot cannot post in it. Unlock it, or start somewhere else.

## The ⋯ menu

more-button = ⋯
more-heading = ### More
more-take-back = Take back my last step
more-away = { $away ->
    [yes] I’m back
   *[no] I’m away
}
more-join = { $another ->
    [yes] Bring another character
   *[no] Join
}
more-status = Repost the board
more-log = Log
more-gm-heading = **For the GM**
more-undo = Undo…
more-remind = Nudge
more-end = End
more-skip = Skip a player’s choice…
more-remove = Remove a character…
end-question = End it now? Play is still waiting for { $who }.
end-now = End it now
log-so-far = 📜 The story so far.
play-log-attached = 📜 The whole story, to keep.

## Undo

undo-heading = **Undo this step?**
undo-quiet = A private choice by **{ $who }**.
undo-more = -# …and { $count } more.
undo-sheets = -# It restores the sheets of { $who }.
undo-unseals = -# The picks that it revealed are cleared, and made again.
undo-edited = ⚠️ What it changed on the sheet of **{ $who }** has been edited since.
undo-button = Undo
undo-keep = Undo, keeping the edit
undo-overwrite = Undo, overwriting it
undo-done = ✓ Undone.
undo-nothing = There is no earlier step to undo. The last 50 are kept.
play-undone = -# ↩️ { $own ->
        [yes] A player took back their last step.
       *[no] The GM undid a step{ $rolled ->
            [yes] , dice and all.
           *[no] .
        }
    }
play-took-back = -# ↩️ { $who } took back their last step.
error-undo-overtaken = Something else has happened since, so nothing was undone. Open it again to see the latest step.
error-undo-edited = A sheet has just been edited, so nothing was undone. Open it again to choose what becomes of the edit.
error-too-late-to-take-back = It is too late to take that back. A GM can still undo it.

## GMs

play-co-gm = 🎩 { $user } is now a co-GM.
play-co-gm-removed = 🎩 { $user } is no longer a co-GM.
play-handed-over = 🎩 { $user } now leads this scene.
error-already-leads = { $user } leads this scene. To change that, hand it over to someone else.
error-not-co-gm = { $user } was not named a co-GM of this scene. A channel’s GMs are changed with `/table gm`.
error-bot-as-gm = A bot cannot be a GM. Name a person.

## Trouble

play-unpinned = -# 📌 The board is not pinned: the bot lacks **Pin Messages**, or the pins are full. `/{ $kind } status` reposts it.
play-log-refused = -# 📜 The bot lacks **Attach Files** here, so it cannot post the log. `/{ $kind } log` gives it to you privately.
play-refused = ⚠️ Discord would not show this message. Nothing is lost: `/{ $kind } log` has the story.
play-moved = -# 🚪 Play carries on here. `/{ $kind } log` has the story so far.
failure-move = Carry on in a new thread
failure-deleted = The thread of **{ $name }** was deleted. Nothing is lost: a GM can carry on in a new one.
failure-locked = Everything is saved, but the thread is locked, so nothing can be posted. Unlock it and use `/{ $kind } status`, or a GM can carry on in a new thread.
failure-forbidden = Everything is saved, but the bot cannot post here. It needs **View Channel** and **{ $threaded ->
        [yes] Send Messages in Threads
       *[no] Send Messages
    }**. Grant them, then use `/{ $kind } status`.
failure-passing = Everything is saved, but Discord is not taking the bot’s posts just now. They will follow by themselves.
error-moved = It has already moved, to { $place }.
error-move-where = The bot cannot make a thread here. Make a new post, and use `/{ $kind } status` in it.

## Commands

cmd-ball = Run a ball: Temeraire’s social conflict
cmd-ball-start = Open a ball in a new thread, or in this one
cmd-ball-start-rounds = How many dances there will be, usually 4 at most
cmd-conflict-name = What it is called
cmd-conflict-pace = live: one scene at a time. play-by-post: each as it is ready, with reminders
cmd-conflict-description = Set the scene
cmd-conflict-character = Who
cmd-conflict-status = Repost the board and the open prompts
cmd-conflict-log = Get the story so far as a file
cmd-conflict-away = Take the cautious choice whenever you are asked. Use it again to come back
cmd-conflict-away-character = Who, if not your own characters
cmd-conflict-add = Bring in a latecomer or an NPC
cmd-conflict-add-character = Who. Leave it empty to pick or type several NPCs
cmd-conflict-remove = GM: take a character out of the scene
cmd-conflict-answer-for = GM: make a player’s choice for them, in the open
cmd-conflict-skip = GM: take the cautious choice for someone who is silent
cmd-conflict-skip-character = Who. Leave it empty for every player who is waited for
cmd-conflict-adjust = GM: change a roll, the order, the pace and more
cmd-conflict-undo = GM: see the latest step, and undo it
cmd-conflict-remind = Nudge those who owe an answer
cmd-conflict-gm = GM: name a co-GM, or hand the scene over
cmd-conflict-gm-member = Who
cmd-conflict-gm-hand-over = They lead it from now on, and get its pings
cmd-conflict-gm-remove = They stop being a co-GM
cmd-conflict-end = GM: end the scene, and post its recap and log
