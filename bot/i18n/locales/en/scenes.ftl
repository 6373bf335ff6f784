### Starting a scene, joining it, and its ⋯ menu.

## Prompts and panels
## `$kind` is the name of a scene’s command.

panel-done-in = ✓ Done, in { $place }.
play-added = -# 🎭 The GM brought in { $who }.
error-nobody-owes = Nobody else is being waited for.
error-just-nudged = They have just been pinged. You can nudge again in { $minutes } min.
error-not-playing = You have no character in this scene.

## Starting and joining

starting-opened =
    ### { $name }
    The scene is open: join in { $place }
starting-party = { $users } This is played by post. **Join** in { $place } when you can.
starting-here = ✓ It is played right here.
setup-who-comes = Which of your characters come?
setup-who-stays = Which of your characters stay away?
npcs-prompt = { $saved ->
    [yes] Pick saved NPCs, or type new ones, a line each.
   *[no] Type the NPCs, a line each. They are saved for later scenes.
}
npcs-format-ball = -# A name, then Body, Cunning, Manners and Steel: `Lady Ashby 1 2 3 2 (host)`, `Footman x3 1 1 0 2`
error-npc-unknown = There is no saved NPC called **{ $name }**, so nobody was added. For a new one, put their numbers after the name.
error-conflict-running = A scene is already running here. Finish it with `/{ $kind } end`, or start the new one in another channel.
error-no-conflict = No { $kind } is running here. A GM starts one with `/{ $kind } start`.
error-which-conflict = Several are running: { $places }. Use the command in the one that you mean.
error-bot-lacks = Nothing was started, because the bot lacks these permissions here: **{ $permissions }**. Someone who manages the server can grant them.
error-no-thread = Discord would not make the thread (error { $code }), so nothing was started. Try again, or start it inside a thread of your own.
error-thread-locked = This thread is locked, so the bot cannot post in it. Unlock it, or start somewhere else.

## The ⋯ menu

more-heading = ### More
more-away = { $away ->
    [yes] I’m back
   *[no] I’m away
}
more-join = { $another ->
    [yes] Bring another character
   *[no] Join
}
more-status = Repost the board
more-gm-heading = **For the GM**
more-undo = Undo…
more-remind = Nudge
more-end = End
more-skip = Skip a choice…
more-skip-all = { $players ->
    [yes] Every player who is awaited
   *[no] Everyone who is awaited
}
more-cast = Characters…
more-gms = GMs…
more-remove = { $gm ->
    [yes] Remove a character…
   *[no] Leave the scene…
}
cast-heading = ### Characters
cast-pcs = Add PCs
cast-away = Mark as away, or back…
cast-is-away = Away now
pcs-prompt = Pick the PCs to bring in.
pcs-menu = PCs…
error-no-pcs-out = This server has no other PC of this game.
gms-title = This scene’s GMs
gms-member = Who
gms-role = What changes
gms-role-co-gm = They become a co-GM
gms-role-hand-over = They lead from now on, and get the pings
gms-role-remove = They stop being a co-GM
end-question = End it now? Play is still waiting for { $who }.
end-now = End it now
log-so-far = 📜 The story so far.

## GMs

play-co-gm = 🎩 { $user } is now a co-GM.
play-co-gm-removed = 🎩 { $user } is no longer a co-GM.
error-already-leads = { $user } leads this scene. To change that, hand it over to someone else.
error-not-co-gm = { $user } was not named a co-GM of this scene. A channel’s GMs are changed with `/table gm`.
error-bot-as-gm = A bot cannot be a GM. Name a person.

## Trouble

play-moved = -# 🚪 Play carries on here. **Log**, behind **⋯**, has the story so far.
error-moved = It has already moved, to { $place }.
error-move-where = The bot cannot make a thread here. Make a new post, and use `/{ $kind } status` in it.

## Commands

cmd-conflict-status = Repost the board and the open prompts
cmd-conflict-end = GM: end the scene, and post its recap and log

## Private threads

error-move-private = It was played in a private thread, so it can only move to another one.
permission-create-private-threads = Create Private Threads
without-create-private-threads = a scene whose private thread is lost can only carry on in one that you made, with its `status` command.
error-no-private-thread = The bot lacks **Create Private Threads** here, so nothing moved. Someone who manages the server can grant it. Or make a private thread yourself, and use `/{ $kind } status` in it.

## When Discord is slow, or keeps the bot out.

starting-opening = 🕯️ Opening **{ $name }**…

## /undo

more-take-back = Take back my last step…

## Owners and invitations

invitation-accept = Accept the invitation
invitation-decline = No, thank you
invitation-answered = -# ✉️ **{ $name }** { $accepted ->
        [yes] accepted
       *[no] declined
    } an invitation.
places-heading = { $any ->
    [yes] **{ $name }** is in:
   *[no] **{ $name }** is in no party or scene.
}
places-leave = Leave
error-owner-left = **{ $who }** was taken out by their player, so that cannot be undone. Invite them again under **Characters…**, behind **⋯**.

## Commands

roll-deleted = -# { $who } was deleted, and takes no further part.

## Putting a mistake right

remove-question = Remove **{ $who }**? Whatever they are in the middle of lapses, and their private choices are lost.
remove-now = Remove { $who }
