### Test everything.

checkup-start = Test everything
checkup-about = This makes each kind of request that the bot needs, and lists what Discord said, in under two minutes. It posts a few messages here, pings you, sends you a direct message and opens two threads. Then it deletes the messages and archives the threads. Nothing is stored.
checkup-begin = Begin
checkup-sample = Test
checkup-photo = A photo
checkup-photo-hint = Best taken on your phone. It is read once, and not kept.
checkup-person = Pick anyone; they are not told
checkup-running = Testing… The report follows in under two minutes.
checkup-summary = { $failed ->
        [0] **All { $tried } checks passed.**
       *[other] **{ $failed } of { $tried } checks failed.** If no permission is missing, paste this into a bug report.
    }
checkup-untried = not tried
checkup-late = no answer in time
checkup-picture = { $signed ->
        [no] unsigned
       *[yes] signed again
    }, width { $width }
checkup-content = Message Content is { $on ->
        [no] off
       *[yes] on
    }
checkup-of-update = Change a tapped card
checkup-of-form = Open a form
checkup-of-after-form = Edit a card after its form opens
checkup-of-defer = Defer an answer
checkup-of-upload = Read an uploaded photo
checkup-of-placeholder = Answer late with a file
checkup-of-follow-up = Follow up with a file
checkup-of-typing = Show typing
checkup-of-application = Read the application
checkup-of-components = Send every component
checkup-of-edit = Edit a message
checkup-of-thumbnail = Show a picture by its link
checkup-of-nonce = Send one nonce twice
checkup-of-ping = Edit a ping into a card
checkup-of-history = Find a card in the history
checkup-of-thread = Open a thread
checkup-of-reopen = Archive and reopen it
checkup-of-look-up = Look it up
checkup-of-invite = Add you to it
checkup-of-pin = Post and pin in it
checkup-of-private-thread = Open a private thread
checkup-of-member = Look up a member
checkup-of-direct = Send a direct message
checkup-of-emojis = Find the dice emojis
checkup-of-delete = Delete the messages
checkup-of-archive = Archive the threads
error-checkup-manager = Only someone with Manage Server can run this test.
error-checkup-picture = Discord could not load the picture
error-checkup-twice = it made two messages
error-checkup-ping = the text stayed, or the mention was lost
error-checkup-unfound = the card or its unseen number is not there
error-checkup-emojis = { $missing } are missing; the bot adds them in its first minutes
