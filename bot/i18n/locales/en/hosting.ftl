### The command line. This file is loaded by itself, so it can use no other's messages.

host-shards-advised = as many shards as Discord advises
host-shards = shards { $ids } of { $count }
host-shards-all = all
host-shards-postgres = SHARD_IDS shares servers between processes, which needs PostgreSQL.
host-bad-games = GAMES must be temeraire or l5r, or both with a comma between them.
host-shards-uncounted = SHARD_IDS needs SHARD_COUNT, the same in every process.
host-bad-shard-count = SHARD_COUNT must be a whole number from 1 to { $most }.
host-bad-shard-ids = SHARD_IDS must be like 0-3 or 0,2, within 0-{ $last }.
host-not-utf-8 = { $file } is not UTF-8. Save it as UTF-8.
host-token-how =
    To get one:
      1. Open https://discord.com/developers/applications and press New Application.
      2. On its Bot page, press Reset Token and copy the token.
      3. Run temeraire-bot run at a terminal, and paste it. Or set DISCORD_TOKEN in the environment,
         or in a file named .env in the folder that you run the bot from.

    To try the bot without a token: temeraire-bot demo
host-token-unset = DISCORD_TOKEN is not set.
host-token-odd = DISCORD_TOKEN has spaces or other characters that no token has.
host-token-rejected = Discord rejected DISCORD_TOKEN. It must be the bot's current token, not the application's id, public key or client secret.
host-certificates =
    Cannot check Discord's certificate: this Python probably has no root certificates.
    On macOS, run Install Certificates.command, in Python's folder in Applications.
    On Linux, install the ca-certificates package. Check the system's clock too.
host-bad-backup = Cannot use { $error }. Nothing was changed.
host-database-failed =
    { $doing }: { $reason }.
    DATABASE_URL says which one to use.
host-needs-postgres = PostgreSQL needs the postgres extra: pip install ".[postgres]" in the clone
host-unreachable = Cannot reach Discord: { $error }
host-start-refused = Discord refused to start the bot: { $error }
host-cannot-open = Cannot open the database
host-cannot-use = Cannot use the database
host-cannot-back-up = Cannot back up the database
host-cannot-restore = Cannot restore the database
host-cannot-move = Cannot move the database
host-doctor-settings = Settings
host-doctor-database = Database
host-doctor-token = Token
host-database-new = { $url } will be created at the first start
host-database-state =
    { $url } { $current ->
        [no] will migrate at the next start
       *[yes] is up to date
    }
host-not-a-folder = { $folder } is not a folder
host-disk-low = its disk has less than { $least } MiB free
host-endpoint = The application has an Interactions Endpoint URL, so commands never reach the bot. Clear it on the application's General Information page.
host-no-user-install = The application has User Install off, which the commands that work anywhere need. Tick it on the application's Installation page.
host-token-good = it is { $name }'s. Discord advises { $shards } shard(s), and allows { $logins } more logins today.
host-invite = Invite the bot to a server: { $link }
host-own-install = Add to your own account: { $link }
host-content =
    { $on ->
        [no] Message Content is off, so logs leave out ordinary posts. The switch is on the application's Bot page.
       *[yes] Message Content is on, so logs can hold ordinary posts.
    }
host-running = The bot answers only while this runs. Ctrl-C stops it.
host-stopped = Stopped before it was finished.
host-crashed = The bot crashed; the log above says where.
host-first-where =
    The bot needs a token from Discord. To get one:
      1. Open https://discord.com/developers/applications and press New Application.
      2. On its Bot page, press Reset Token and copy the token.
host-first-token = Paste the token, which will not be shown, and press Enter
host-first-accepted = That is { $name }'s token.
host-first-games =
    Which games should it offer?
      1. Both
      2. Temeraire
      3. Legend of the Five Rings
host-first-number = Number
host-first-saved = Saved in { $file }. Delete that file to be asked again.
host-first-unsaved = Cannot save the settings: { $error }
host-help-main = An unofficial Discord bot for Temeraire: The Roleplaying Game.
host-variables =
    DISCORD_TOKEN  the bot's token (default: asked for)
    DATABASE_URL   such as sqlite:////srv/bot.sqlite3 (default: a file in your data folder)
    GAMES          temeraire or l5r, to offer only that game's commands (default: both)
    SHARD_COUNT    the shards of all processes together (default: Discord's advice)
    SHARD_IDS      this process's shards, such as 0-3 or 0,2 (default: all)
    HEALTH_FILE    a file to keep touching while all is well (default: none)
host-help-run =
    Connect to Discord and serve games until stopped.

    With no token, it asks for one. The environment wins over the answers, and so does a file named .env in this folder.
host-help-demo = Play in your browser, with no token and no network.
host-help-doctor = Check the settings, the database and the token.
host-help-health =
    Exit with 0 if the running bot is well.

    That is: within the last minute it was connected to Discord and could read its database.
host-help-backup =
    Copy the database to a file, while the bot runs.

    PATH is a new file or an existing folder (default: a folder named backups beside the database).
host-help-restore = Replace the database with a backup. Stop the bot first.
host-help-move-to-postgres =
    Copy the SQLite database, whole, into an empty PostgreSQL one.

    Stop the bot first. URL is like postgresql://user:password@host/name, and may be given as
    POSTGRES_URL instead. The SQLite file is left as it is.
host-bad-settings = Cannot read the settings: { $error }
host-help-port = Port on 127.0.0.1 (default: any).
host-help-browser = Open the demo in a browser.
host-needs-demo = The demo needs the demo extra. In the clone, run: pip install ".[demo]"
host-health-unset = Set HEALTH_FILE, to the same file for the bot and for this.
host-unwell = The bot is stopped, or cut off from Discord or its database.
host-well = The bot is well.
host-help-yes = Do not ask first.
host-restore-ask = Replace everything in { $url }?
host-restored = Restored { $file }.
host-restore-kept = What it replaced is kept in { $file }.
host-move-kinds = DATABASE_URL must name SQLite, and URL must name PostgreSQL.
host-moved = Moved. Now set DATABASE_URL to { $url } and start the bot.
host-demo-address = The demo is at { $url }
host-demo-port-taken = Port { $port } is in use, or not open to you. Give another, or leave out --port to have one picked.
host-demo-seats = Change seats with “Viewing as”. Nothing is kept. Ctrl-C stops it.
host-demo-evening = As the GM, type /journal, /call and /undo in the message box.
host-demo-table = As the GM, type /help in the message box, and load the sample adventure.
