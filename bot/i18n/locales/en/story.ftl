### /say, Add to the log, and the log as a page.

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
    [yes] Delete this from the channel and from the scene’s log?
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
error-log-full = A scene’s log holds { $posts } posts and { $characters } characters at most, and this one is full. Start a new scene to go on.

## Add to the log

post-link = {"["}a post](https://discord.com/channels/{ $path })
post-added = { $new ->
    [yes] 📜 Added to the log, under the name **{ $name }**.
   *[no] 📜 That is already in the log, under the name **{ $name }**. The log has it as it reads now.
}
post-added-by-gm = -# 📜 { $gm } added { $post } to the log.
post-take-out = Take it out
post-taken-out = -# 📜 { $user } took { $post } out of the log.
error-log-no-scene = No ball or intrigue has been played here, so there is no log. Use this on a post in a scene’s thread.
error-post-not-yours = Only a post’s author or a GM can add it to the log, or take it out.
error-post-by-bot = That is one of the bot’s own cards. A scene’s steps, and each `/say` during it, are in its log already.
error-post-no-text = That post has no text, and the log keeps only text.

## The page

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
    - **Add to the log**, under **Apps** in a post’s menu, keeps an ordinary post in the scene’s story.
    - **Log**, behind **⋯**, gives the story as a page to keep and as Markdown. Both are posted when a scene ends.
