### Speech, logs and the journal.

## /say, Add to the log, and the log as a page.

cmd-say = Speak as your character or an NPC, with their name and portrait
cmd-say-text = What they say or do. Leave it out to write a long post in a form
cmd-say-character = Who speaks, if not your own character. A GM who plays none narrates
cmd-add-to-log = Add to the log

## Speech

say-as = Speak as { $name }
say-text = What is said or done
say-name = **{ $name }**
say-narrator = GM
say-edit = Edit
say-delete = Delete
say-delete-question = { $logged ->
    [yes] Delete this from the channel and from the log?
   *[no] Delete this from the channel?
}
say-delete-now = Delete it
say-deleted = { $gone ->
    [yes] Deleted.
   *[no] The bot has forgotten it, but Discord would not remove the card. A moderator can.
}
error-say-not-yours = Only **{ $name }**’s player can speak for them.
error-speech-not-yours = Only whoever wrote this can change it. A moderator can delete the message, which takes it out of the log too.
error-speech-gone = The bot no longer keeps those words, so nothing changed.

## Add to the log

post-link = {"["}a post](https://discord.com/channels/{ $path })
post-added = { $new ->
    [yes] 📜 Added to the log, under the name **{ $name }**.
   *[no] 📜 That is already in the log, under the name **{ $name }**. The log has it as it reads now.
}
post-added-by-gm = -# 📜 { $gm } added { $post } to the log.
post-take-out = Take it out
post-taken-out = -# 📜 { $user } took { $post } out of the log.
post-still-read = -# Where the log includes ordinary posts, also delete the post or put it in ((double brackets)).
error-log-no-scene = That post is in no scene and no session, so there is no log for it.
error-post-not-yours = Only a post’s author or a GM can add it to the log, or take it out.
error-post-by-bot = That is one of the bot’s own cards. A scene’s steps, and each `/say` during it, are in its log already.
error-post-no-text = That post has no text, and the log keeps only text.

## The log

log-reads-posts = -# 📜 From here on, the log includes ordinary posts by players and GMs, and through Tupperbox or PluralKit. Put asides in ((double brackets)) to leave them out. The bot stores none of them.
log-working = ⏳ Writing the log. { $count } messages read so far…
log-part = Part { $part }
log-more-coming = -# ⏳ The next part is on its way.
log-rest = The other parts
log-script = Script
log-script-here = 🎬 The speech as a script, for a replay video.
log-no-speech = There is no speech here to make a script of.
log-lack = -# ⚠️ { $lack }
log-lacks-history = This log lacks ordinary posts that Discord would not show the bot. It needs View Channel and Read Message History where they were written, and to be mentioned once in a private thread.
log-lacks-check = The bot could not read the history here, so this log may have speech that has since been edited or deleted.
log-lacks-switch = This log lacks ordinary posts, because the bot’s host has switched Message Content off.
log-lacks-access = This log lacks some ordinary posts. To get them, ask for it where they were written, with Read Message History.
log-lacks-moved = This log lacks the ordinary posts from before the scene moved to a new thread.
log-lacks-erased = Someone here has deleted their data, so this log lacks earlier Tupperbox or PluralKit posts that bear no known character’s name. Use Add to the log on any that should stay.
log-lacks-edited = This log lacks a post that was edited after it was added. Use Add to the log on it again.
log-edited-post = -# ✏️ { $name }: { $post }
log-change = ✏️ { $line } ({ $why })
log-noted = 📖 Written in the journal:
log-promise = 🤝 { $line }
log-clock-filled = ⏱️ **{ $name }** +{ $hits }
error-log-gone = That session’s log cannot be had here. It may have expired, or belong to another channel.

## The page

page-session = A session
page-session-of = The session of { $date }
page-time = { $time } UTC
page-moment = { $date }, { $time }
page-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
page-cast = The company
page-promises = Promises made
page-unfinished = To be continued
page-private = This copy holds secrets that only its reader may know.
page-ball = A ball
page-ball-watching = Watching
page-ball-declined = declined
page-intrigue = An intrigue
page-intrigue-apart = Biding their time
page-intrigue-assists = Assist
page-intrigue-breath = Calming Breath
page-intrigue-unique = Unique Action
page-intrigue-outcome = { $passed ->
    [yes] ✓ Success
   *[no] ✗ Failure
}

## Help

topic-story = Speech and the log
topic-story-page =
    - `/say` speaks as your character or an NPC, with their name and portrait. With no text, it opens a form for a long post.
    - **Add to the log**, under **Apps** in a post’s menu, keeps an ordinary post in the story. Where the opening says that posts are included, there is no need.
    - **Log**, behind **⋯**, gives the story as a page to keep and as Markdown. Both are posted when a scene ends. **Script** gives the speech for a replay video.

## /undo

revert-promise = **{ $by }**’s promise to **{ $to }**
revert-entry = “{ $words }”
revert-journal = { $what }: { $change }
revert-entry-added = { $added ->
    [yes] added to the journal
   *[no] removed from the journal
}
revert-entry-worded = new words
revert-session = **{ $name }**: { $what ->
    [opened] opened
    [ended] ended
    [renamed] a new name
   *[summary] a new summary
}
why-entry-added = an addition to the journal
why-entry-worded = new words in the journal
why-entry-removed = a removal from the journal
why-session-opened = the opening of a session
why-session-ended = the end of a session
why-summary = a session’s new name or summary
why-settled = the settling of a promise

## /journal

cmd-journal = Read or add to this table’s journal: promises, notes, past scenes and sessions
cmd-journal-character = Only what concerns this character
journal-heading = ### 📖 { $title }
journal-shelf-promises = Open promises
journal-shelf-settled = Settled
journal-shelf-answers = What I learned
journal-shelf-scenes = Past scenes
journal-shelf-notes = Notes
journal-shelf-sessions = Sessions
journal-empty = { $about ->
    [yes] This table’s journal holds nothing about that character yet.
   *[no] This table’s journal is empty. Each scene that is played here leaves its recap, its promises and what you learned.
}
journal-date = <t:{ $at }:D>
journal-scene =
    {"**"}{ $name }**
    -# { $when }
journal-recap = Recap
journal-newer = Newer
journal-older = Older
journal-back = Back
journal-previously = Previously…
journal-previously-heading = # Previously…
journal-rest = -# The rest is in `/journal`.
error-journal-gone = That is no longer in the journal: it was removed or undone. Open `/journal` again.
error-journal-empty = There is nothing to recall yet: no summary, past scene, note or open promise.

## Promises

journal-settle = { $open ->
    [yes] Settle…
   *[no] Change…
}
journal-fate-open = Still open
journal-fate-kept = Kept
journal-fate-broken = Broken
journal-fate-released = Released
promise-told = { $fate ->
    [kept] 🤝 { $user } marked a promise **kept**.
    [broken] 💔 { $user } marked a promise **broken**.
    [released] 🕊️ { $user } marked a promise **released**.
   *[open] ↩️ { $user } marked a promise **still open**.
}
promise-broken = 💔 A promise was **broken**.
promise-ask = { $user }, what becomes of **{ $who }**’s { $kind }?
promise-keep = Keep it
promise-deny = Deny it (no invoking)
promise-test = Test it
promise-remove = Strike it off
promise-answered = **{ $who }** { $way ->
    [deny] denies the { $kind }.
    [test] tests the { $kind }.
    [remove] strikes off the { $kind }.
   *[keep] keeps the { $kind }.
}
why-promise = a broken promise
why-imported = an import
error-promise-not-yours = Only a GM, or the player of either character, can settle this promise.
error-promise-settled = Someone has just settled that promise, so nothing changed. Open `/journal` again.

## Notes, and promises that are written by hand

journal-add-note = Add a note
journal-add-promise = Add a promise
journal-field-words = { $kind ->
    [promise] The promise
   *[note] The note
}
journal-field-by = Who promises, if a PC
journal-field-to = To whom, if a PC
journal-words = > { $words }
journal-erased = […]
journal-promise-one = { $owes ->
    [yes] **{ $who }** has promised
   *[no] **{ $who }** is owed
}
journal-promise-nameless = A promise
journal-word = { $again ->
    [yes] Reword…
   *[no] Put it in words…
}
journal-remove = Remove
journal-added = 📖 { $user } added a { $kind ->
    [promise] promise
   *[note] note
} to the journal.
journal-worded = 📖 { $user } gave a { $kind ->
    [promise] promise
   *[note] note
} these words.
journal-removed = -# 📖 { $user } removed a { $kind ->
    [promise] promise
   *[note] note
} from the journal.
error-promise-to-self = A promise is made to someone else. Pick another PC, or leave one of the two empty.
error-entry-not-yours = Only whoever wrote those words can change them. A GM can remove a note or a promise that was added by hand.
error-journal-full = A journal holds { $limit } notes and added promises at most, and this one is full. Remove one first.

## /session

cmd-session = Keep a whole session: its opening, its summary and its log
cmd-session-start = GM: open a session here, with Previously…
cmd-session-start-name = Its title, for the journal and the log
cmd-session-end = GM: end the session with a summary, and post its log
session-field-name = The session’s name
session-field-summary = What happened, in a few lines
session-untitled = A session
session-opened =
    ## 🕯️ { $named ->
        [yes] { $name }
       *[no] The session begins
    }
    -# Until `/session end`, its log keeps the public play here: rolls, calls, marks, clocks, `/say` and each scene.
session-no-posts = -# The bot reads no ordinary posts. To keep one, use **Add to the log**, under **Apps** in its menu.
session-end = End the session
session-ended = ## 🌙 { $named ->
    [yes] { $name } is over
   *[no] The session is over
}
session-log-in = -# 📜 Its log is in { $place }.
session-log-unsent = ⚠️ The bot could not post the log. It must be allowed to send messages there, and be mentioned once in a private thread. Anyone can still get the log from `/journal`.
session-wind-up = -# Each player can now tie up their loose ends.
session-running = still going
session-read = Open
session-script = Script
session-log-gone = -# Its log was kept for a year.
error-session-running = A session has been running here since <t:{ $at }:f>. End it first, with `/session end`.
error-session-none = No session is running here. `/session start` opens one.
error-session-ended = That session has already ended. Its summary can be reworded in `/journal`.
error-session-reopened = That session is running again. `/session end` asks for its summary.
error-session-followed = Another session has been opened here since, so that one stays ended.

## Winding up

wind-up = Wind up
wind-up-heading = ### 🌙 Winding up
wind-up-nothing = Your characters have no loose ends.
wind-up-line =
    -# { $name } · { $what }
    { $entry }
wind-up-recovery = -# { $gm ->
    [yes] Any rest or healing is yours to give: **Clear**, on `/party`.
   *[no] Any rest or healing is the GM’s to give.
}
wind-up-test = Test
wind-up-lost = Lost equipment
wind-up-recover = Recover
wind-up-next-session = For the next session
wind-up-reset = Reset

## /help

topic-journal = Sessions, the journal and undo
topic-journal-page =
    - `/session start` opens an evening, or a week by post, with **Previously…**. `/session end` takes a summary, posts the log of it all, and lets each player **Wind up**.
    - `/journal` keeps the table’s promises and notes, what you have learned, past scenes and sessions. Anyone can add a note or a promise, and **Settle…** marks a promise kept, broken or released.
    - `/undo` shows the latest thing that you may undo, and takes it back with all that it spent and marked. The table is told. In a scene it undoes the scene’s last step.
    - `/history` lists recent rolls and changes to sheets: what, by whom and why.
