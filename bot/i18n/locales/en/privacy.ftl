### /privacy

cmd-privacy = Get a copy of your data, or delete it
cmd-privacy-export = Get a file of everything that the bot stores about you, on every server
cmd-privacy-delete = Delete everything that the bot stores about you, on every server. It asks first
privacy-exported = This is everything that the bot stores about you, on every server. `/privacy delete` removes it.
privacy-delete-ask =
    ### Delete all your data?
    This covers **every server**, and cannot be undone.
    - Your characters, NPCs, speech, rolls and GM appointments go.
    - Your characters leave any running scene. It goes on, but its earlier steps can no longer be undone.
    - What you typed is blanked in logs and on other players’ sheets.
    - Messages that are already in Discord stay there.

    -# To keep a character, first save it with `/character export`, or hand it on with `/character give`.
privacy-delete-yes = Delete everything
privacy-delete-no = Keep my data
privacy-deleted = Your data has been deleted, on every server.
privacy-kept = Nothing was deleted.
privacy-leaderless = 🎩 This scene’s leader has left. One of the table’s GMs can carry on, or anyone with Manage Server can name a new leader with **GMs…**, behind **⋯**.
