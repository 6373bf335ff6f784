### The command line. This file is loaded by itself, so it can use no other's messages.

host-shards-advised = シャード数はDiscordの推奨どおり
host-shards = 全{ $count }シャードのうち { $ids }
host-shards-all = すべて
host-shards-postgres = SHARD_IDS で複数のプロセスに分けるには、PostgreSQLが必要です。
host-bad-games = GAMES には temeraire か l5r、またはカンマで区切って両方を指定してください。
host-shards-uncounted = SHARD_IDS を使うときは、全プロセスに同じ SHARD_COUNT を指定してください。
host-bad-shard-count = SHARD_COUNT には1から{ $most }までの整数を指定してください。
host-bad-shard-ids = SHARD_IDS は 0-3 や 0,2 の形で、0-{ $last } の範囲で指定してください。
host-not-utf-8 = { $file } の文字コードがUTF-8ではありません。UTF-8で保存し直してください。
host-token-how =
    トークンの取得方法：
      1. https://discord.com/developers/applications を開き、New Application を押します。
      2. Bot のページで Reset Token を押し、トークンをコピーします。
      3. ターミナルで temeraire-bot run を実行して貼り付けます。環境変数、または実行するフォルダーの
         「.env」ファイルに DISCORD_TOKEN を設定してもかまいません。

    トークンなしで試すには： temeraire-bot demo
host-token-unset = トークン（DISCORD_TOKEN）が設定されていません。
host-token-odd = トークン（DISCORD_TOKEN）に、空白など使えない文字が含まれています。
host-token-rejected = Discordがトークン（DISCORD_TOKEN）を受け付けませんでした。アプリのID、公開キー、クライアントシークレットではなく、Bot のページの最新のトークンが必要です。
host-certificates =
    Discordの証明書を確認できません。このPythonにルート証明書がないようです。
    macOSでは、アプリケーションのPythonのフォルダーにある Install Certificates.command を実行してください。
    Linuxでは ca-certificates を入れてください。パソコンの時計も確認してください。
host-bad-backup = このバックアップは使えません（{ $error }）。何も変更していません。
host-database-failed =
    { $doing }：{ $reason }
    使うデータベースは DATABASE_URL で指定します。
host-needs-postgres = PostgreSQLを使うには、ボットのフォルダーで pip install ".[postgres]" を実行してください
host-unreachable = Discordに接続できません：{ $error }
host-start-refused = Discordがボットの起動を拒否しました：{ $error }
host-cannot-open = データベースを開けません
host-cannot-use = データベースを使えません
host-cannot-back-up = データベースをバックアップできません
host-cannot-restore = データベースを復元できません
host-cannot-move = データベースを移行できません
host-doctor-settings = 設定
host-doctor-database = データベース
host-doctor-token = トークン
host-database-new = { $url } は初回の起動時に作成されます
host-database-state =
    { $url } は{ $current ->
        [no] 次の起動時に更新されます
       *[yes] 最新です
    }
host-not-a-folder = { $folder } はフォルダーではありません
host-disk-low = ディスクの空きが{ $least } MiB未満です
host-endpoint = アプリに Interactions Endpoint URL が設定されているため、コマンドがボットに届きません。General Information のページで空欄にしてください。
host-no-user-install = アプリの User Install がオフです。どこでも使えるコマンドに必要なので、Installation のページでオンにしてください。
host-token-good = { $name } のトークンです。推奨シャード数は{ $shards }、今日の残りログイン回数は{ $logins }です。
host-invite = このリンクを開いて、ボットをサーバーに招待してください： { $link }
host-own-install = 自分のアカウントに追加： { $link }
host-content =
    { $on ->
        [no] Message Content はオフです。ふつうの投稿はログに入りません。アプリの Bot のページで切り替えられます。
       *[yes] Message Content はオンです。ふつうの投稿もログに入れられます。
    }
host-running = ボットが応答するのは、この画面を開いている間だけです。止めるときは Ctrl+C を押してください。
host-stopped = 途中で停止しました。
host-crashed = ボットが異常終了しました。場所は上のログにあります。
host-first-where =
    ボットを動かすには、Discordのトークンが必要です。
      1. https://discord.com/developers/applications を開き、New Application を押します。
      2. Bot のページで Reset Token を押し、トークンをコピーします。
host-first-token = トークンを貼り付けて Enter を押してください（画面には表示されません）
host-first-accepted = { $name } のトークンを確認しました。
host-first-games =
    どのゲームで使いますか？
      1. 両方
      2. テメレア戦記TRPG
      3. Legend of the Five Rings
host-first-number = 番号
host-first-saved = 設定を { $file } に保存しました。やり直すときは、このファイルを削除してください。
host-first-unsaved = 設定を保存できません：{ $error }
host-help-main = テメレア戦記TRPGを遊ぶための、非公式のDiscordボットです。
host-variables =
    DISCORD_TOKEN  ボットのトークン（省略時は入力を求めます）
    DATABASE_URL   例 sqlite:////srv/bot.sqlite3（省略時はデータフォルダーのファイル）
    GAMES          temeraire か l5r。そのゲームのコマンドだけを使います（省略時は両方）
    SHARD_COUNT    全プロセスの合計シャード数（省略時はDiscordの推奨）
    SHARD_IDS      このプロセスのシャード。例 0-3、0,2（省略時はすべて）
    HEALTH_FILE    正常な間、更新し続けるファイル（省略時はなし）
host-help-run =
    Discordに接続し、止めるまで動きます。

    トークンがなければ、初回に入力を求めます。環境変数と、このフォルダーの「.env」ファイルの設定が優先されます。
host-help-demo = トークンもネット接続もなしで、ブラウザーで試します。
host-help-doctor = 設定、データベース、トークンを点検します。
host-help-health =
    ボットが正常なら、終了コード0を返します。

    正常とは、直近1分以内にDiscordに接続していて、データベースを読めたことです。
host-help-backup =
    ボットを動かしたまま、データベースをコピーします。

    PATH は新しいファイルか既存のフォルダーです（省略時はデータベースの隣の backups）。
host-help-restore = データベースをバックアップで置き換えます。先にボットを止めてください。
host-help-move-to-postgres =
    SQLiteの全データを、空のPostgreSQLにコピーします。

    先にボットを止めてください。URL は postgresql://user:password@host/name の形で、POSTGRES_URL でも指定できます。SQLiteのファイルは変更しません。
host-bad-settings = 設定を読み込めません：{ $error }
host-help-port = 127.0.0.1 のポート（省略時は自動）。
host-help-browser = デモをブラウザーで開きます。
host-needs-demo = デモを使うには、ボットのフォルダーで pip install ".[demo]" を実行してください。
host-health-unset = ボットとこのコマンドの両方に、同じ HEALTH_FILE を設定してください。
host-unwell = ボットは停止中か、Discordまたはデータベースにつながっていません。
host-well = ボットは正常です。
host-help-yes = 確認せずに実行します。
host-restore-ask = { $url } の内容をすべて置き換えますか？
host-restored = { $file } を復元しました。
host-restore-kept = 置き換える前の内容は { $file } にあります。
host-move-kinds = DATABASE_URL にはSQLiteを、URL にはPostgreSQLを指定してください。
host-moved = 移行しました。DATABASE_URL を { $url } にして、ボットを起動してください。
host-demo-address = デモのアドレス： { $url }
host-demo-port-taken = ポート{ $port }は使用中か、使う権限がありません。別の番号を指定するか、--port を省略してください。
host-demo-seats = 「Viewing as」で操作する人を切り替えられます。データは残りません。止めるときは Ctrl+C を押してください。
host-demo-evening = GMとして、メッセージ欄に /journal、/call、/undo と入力してみてください。
host-demo-table = GMとして、メッセージ欄に /help と入力し、サンプルシナリオを読み込んでみてください。
