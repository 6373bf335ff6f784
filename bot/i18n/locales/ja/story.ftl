### Speech, logs and the journal.

cmd-say = 自分のキャラクターやNPCとして、名前と肖像つきで発言する
cmd-say-text = せりふや行動。省くと、長文用のフォームが開きます
cmd-say-character = 話すキャラクター。省くと自分のPC、PCのいないGMなら語り手になります
cmd-add-to-log = ログに加える

## Speech

say-as = { $name }として発言
say-text = せりふや行動
say-name = **{ $name }**
say-narrator = GM
say-edit = 編集
say-delete = 削除
say-delete-question = { $logged ->
    [yes] この発言を、チャンネルとログから削除しますか？
   *[no] この発言を、チャンネルから削除しますか？
}
say-delete-now = 削除する
say-deleted = { $gone ->
    [yes] 削除しました。
   *[no] ボットの記録からは消しましたが、Discordのカードは消せませんでした。モデレーターなら削除できます。
}
error-say-not-yours = **{ $name }**として話せるのは、そのプレイヤーだけです。
error-speech-not-yours = 変更できるのは、書いた本人だけです。モデレーターがメッセージを削除すると、ログからも消えます。
error-speech-gone = その発言はもう保存されていないため、何も変わっていません。

## Add to the log

post-link = {"["}投稿](https://discord.com/channels/{ $path })
post-added = { $new ->
    [yes] 📜 **{ $name }**の発言として、ログに加えました。
   *[no] 📜 すでに**{ $name }**の発言としてログにあります。ログの文面は、今の投稿と同じです。
}
post-added-by-gm = -# 📜 { $gm } が{ $post }をログに加えました。
post-take-out = ログから外す
post-taken-out = -# 📜 { $user } が{ $post }をログから外しました。
post-still-read = -# ふつうの投稿がログに入る場所では、投稿を削除するか ((二重かっこ)) で囲んでください。
error-log-no-scene = その投稿はシーンにもセッションにも含まれないため、加えるログがありません。
error-post-not-yours = 投稿をログに加えたり外したりできるのは、投稿者とGMだけです。
error-post-by-bot = それはボット自身のカードです。シーンの進行と、その間の `/say` は、すでにログに入っています。
error-post-no-text = その投稿には文章がありません。ログに残せるのは文章だけです。

## The log

log-reads-posts = -# 📜 ここから先は、プレイヤーとGMのふつうの投稿（TupperboxやPluralKit経由も）がログに入ります。入れたくない雑談は ((二重かっこ)) で囲んでください。ボットは投稿を保存しません。
log-working = ⏳ ログを作成中です。ここまでに{ $count }件のメッセージを読みました…
log-part = その{ $part }
log-more-coming = -# ⏳ 続きを作成しています。
log-rest = 続きを受け取る
log-script = 台本
log-script-here = 🎬 リプレイ動画用の台本です。
log-no-speech = 台本にできる発言がありません。
log-lack = -# ⚠️ { $lack }
log-lacks-history = Discordから読み取れなかったふつうの投稿は、このログに入っていません。投稿のある場所で、ボットに「チャンネルを見る」と「メッセージ履歴を読む」の権限が必要です。プライベートスレッドでは、一度ボットをメンションしてください。
log-lacks-check = 履歴を読めなかったため、このログには、後から編集・削除された発言が残っているかもしれません。
log-lacks-switch = ボットのホストがMessage Contentをオフにしたため、ふつうの投稿はこのログに入っていません。
log-lacks-access = ふつうの投稿の一部が、このログに入っていません。「メッセージ履歴を読む」権限のある人が、投稿のある場所でログを受け取ると入ります。
log-lacks-moved = シーンが新しいスレッドへ移る前のふつうの投稿は、このログに入っていません。
log-lacks-erased = この卓でデータを削除した人がいるため、それ以前のTupperboxやPluralKitの投稿のうち、登録キャラクターの名前でないものは入っていません。残したい投稿には「ログに加える」を使ってください。
log-lacks-edited = ログに加えた後で編集された投稿は、入っていません。もう一度「ログに加える」を使ってください。
log-edited-post = -# ✏️ { $name }の{ $post }
log-change = ✏️ { $line }（{ $why }）
log-noted = 📖 日誌への書き込み：
log-promise = 🤝 { $line }
log-clock-filled = ⏱️ **{ $name }** +{ $hits }
error-log-gone = そのセッションのログは、ここでは受け取れません。保存期間が過ぎたか、別のチャンネルのものです。

## The page

page-session = セッション
page-session-of = { $date }のセッション
page-time = { $time }（UTC）
page-moment = { $date } { $time }
page-date = { $year }年{ $month }月{ $day }日
page-cast = 登場人物
page-promises = 交わされた約束
page-unfinished = つづく
page-private = この写しには、読む本人だけが知ってよい秘密が含まれています。
page-ball = 舞踏会
page-ball-watching = 見物
page-ball-declined = 断られた誘い
page-intrigue = 駆け引き
page-intrigue-apart = 様子見
page-intrigue-assists = 援護
page-intrigue-breath = 息を整える
page-intrigue-unique = 独自の行動
page-intrigue-outcome = { $passed ->
    [yes] ✓ 成功
   *[no] ✗ 失敗
}

## Help

topic-story = 発言とログ
topic-story-page =
    - `/say` で、自分のキャラクターやNPCとして、名前と肖像つきで発言できます。文章を省くと、長文用のフォームが開きます。
    - 投稿のメニューの**アプリ**から**ログに加える**を選ぶと、ふつうの投稿も物語に残ります。冒頭に「投稿がログに入る」と出ていれば、この操作は不要です。
    - **⋯** の**ログ**で、物語を保存用のページとMarkdownで受け取れます。シーンの終了時にも投稿されます。**台本**で、リプレイ動画用のせりふ一覧も受け取れます。

## /undo

revert-promise = **{ $by }**から**{ $to }**への約束
revert-entry = 「{ $words }」
revert-journal = { $what }：{ $change }
revert-entry-added = { $added ->
    [yes] 日誌に追加
   *[no] 日誌から削除
}
revert-entry-worded = 文面の変更
revert-session = **{ $name }**：{ $what ->
    [opened] 開始
    [ended] 終了
    [renamed] 名前の変更
   *[summary] あらすじの変更
}
why-entry-added = 日誌への追加
why-entry-worded = 日誌の文面の変更
why-entry-removed = 日誌からの削除
why-session-opened = セッションの開始
why-session-ended = セッションの終了
why-summary = セッションの名前やあらすじの変更
why-settled = 約束の決着

## /journal

cmd-journal = この卓の日誌（約束、メモ、過去のシーンとセッション）を読む、書き足す
cmd-journal-character = このキャラクターに関わるものだけを見る
journal-heading = ### 📖 { $title }
journal-shelf-promises = 未決の約束
journal-shelf-settled = 決着済み
journal-shelf-answers = 知ったこと
journal-shelf-scenes = 過去のシーン
journal-shelf-notes = メモ
journal-shelf-sessions = セッション
journal-empty = { $about ->
    [yes] この卓の日誌には、そのキャラクターの記録がまだありません。
   *[no] この卓の日誌はまだ空です。ここでシーンを遊ぶと、まとめ、約束、あなたが知ったことが残ります。
}
journal-date = <t:{ $at }:D>
journal-scene =
    {"**"}{ $name }**
    -# { $when }
journal-recap = まとめ
journal-newer = 新しい方へ
journal-older = 古い方へ
journal-back = 戻る
journal-previously = 前回までのあらすじ…
journal-previously-heading = # 前回までのあらすじ
journal-rest = -# 続きは `/journal` で読めます。
error-journal-gone = その項目は、削除されたか巻き戻されたため、日誌にはもうありません。もう一度 `/journal` を開いてください。
error-journal-empty = 振り返るものがまだありません。あらすじも、終わったシーンも、メモも、未決の約束もありません。

## Promises

journal-settle = { $open ->
    [yes] 決着…
   *[no] 変更…
}
journal-fate-open = 未決に戻す
journal-fate-kept = 守られた
journal-fate-broken = 破られた
journal-fate-released = 免除された
promise-told = { $fate ->
    [kept] 🤝 { $user } が、約束は**守られた**と記録しました。
    [broken] 💔 { $user } が、約束は**破られた**と記録しました。
    [released] 🕊️ { $user } が、約束は**免除された**と記録しました。
   *[open] ↩️ { $user } が、約束を**未決**に戻しました。
}
promise-broken = 💔 約束が**破られました**。
promise-ask = { $user } **{ $who }**の{ $kind }をどうしますか？
promise-keep = そのまま残す
promise-deny = 否認する（発動できない）
promise-test = 試す
promise-remove = シートから消す
promise-answered = **{ $who }**は{ $kind }を{ $way ->
    [deny] 否認します。
    [test] 試します。
    [remove] シートから消します。
   *[keep] そのまま残します。
}
why-promise = 破られた約束
why-imported = 読み込み
error-promise-not-yours = この約束に決着をつけられるのは、GMか、どちらかのキャラクターのプレイヤーだけです。
error-promise-settled = その約束には、たった今ほかの人が決着をつけました。何も変わっていません。もう一度 `/journal` を開いてください。

## Notes, and promises that are written by hand

journal-add-note = メモを追加
journal-add-promise = 約束を追加
journal-field-words = { $kind ->
    [promise] 約束の内容
   *[note] メモの内容
}
journal-field-by = 約束する人（PCの場合）
journal-field-to = 約束の相手（PCの場合）
journal-words = > { $words }
journal-erased = […]
journal-promise-one = { $owes ->
    [yes] **{ $who }**がした約束
   *[no] **{ $who }**への約束
}
journal-promise-nameless = 約束
journal-word = { $again ->
    [yes] 書き直す…
   *[no] 文面を書く…
}
journal-remove = 削除
journal-added = 📖 { $user } が日誌に{ $kind ->
    [promise] 約束
   *[note] メモ
}を追加しました。
journal-worded = 📖 { $user } が{ $kind ->
    [promise] 約束
   *[note] メモ
}の文面をこう記しました。
journal-removed = -# 📖 { $user } が日誌から{ $kind ->
    [promise] 約束
   *[note] メモ
}を削除しました。
error-promise-to-self = 約束の相手は、ほかの誰かです。別のPCを選ぶか、どちらかを空欄にしてください。
error-entry-not-yours = 文面を変えられるのは、書いた本人だけです。手で追加されたメモや約束は、GMも削除できます。
error-journal-full = 日誌に追加できるメモと約束は{ $limit }件までで、この日誌はいっぱいです。先にどれかを削除してください。

## /session

cmd-session = セッション全体を残す：開始、あらすじ、ログ
cmd-session-start = GM：前回までのあらすじとともに、ここでセッションを始める
cmd-session-start-name = 日誌とログに載せる題名
cmd-session-end = GM：あらすじを添えてセッションを終え、ログを投稿する
session-field-name = セッションの名前
session-field-summary = 今回の出来事（数行で）
session-untitled = セッション
session-opened =
    ## 🕯️ { $named ->
        [yes] { $name }
       *[no] セッション開始
    }
    -# `/session end` まで、ここで公開されたプレイ（判定、判定の要求、マーク、クロック、`/say`、各シーン）がログに残ります。
session-no-posts = -# ボットは通常の投稿を読みません。残したい投稿には、メニューの**アプリ**から**ログに加える**を使ってください。
session-end = セッションを終える
session-ended = ## 🌙 { $named ->
    [yes] セッション「{ $name }」終了
   *[no] セッション終了
}
session-log-in = -# 📜 ログは { $place } にあります。
session-log-unsent = ⚠️ ログを投稿できませんでした。ボットにメッセージを送る権限が必要で、プライベートスレッドでは一度ボットをメンションしてください。ログは `/journal` から誰でも受け取れます。
session-wind-up = -# 各プレイヤーは、やり残したことを片付けられます。
session-running = 進行中
session-read = 開く
session-script = 台本
session-log-gone = -# ログの保存期間（1年）は過ぎました。
error-session-running = ここでは <t:{ $at }:f> からセッションが続いています。先に `/session end` で終えてください。
error-session-none = ここで進行中のセッションはありません。`/session start` で始められます。
error-session-ended = そのセッションはすでに終わっています。あらすじは `/journal` で書き直せます。
error-session-reopened = そのセッションは再開されています。あらすじは `/session end` で入力できます。
error-session-followed = その後ここで別のセッションが始まったため、前のセッションは再開できません。

## Winding up

wind-up = 後片付け
wind-up-heading = ### 🌙 後片付け
wind-up-nothing = あなたのキャラクターに、やり残したことはありません。
wind-up-line =
    -# { $name } · { $what }
    { $entry }
wind-up-recovery = -# { $gm ->
    [yes] 休息や回復はGMが与えます。`/party` の**回復**を使ってください。
   *[no] 休息や回復はGMが与えます。
}
wind-up-test = 試す
wind-up-lost = 失った装備
wind-up-recover = 取り戻す
wind-up-next-session = 次のセッションに向けて
wind-up-reset = リセット

## /help

topic-journal = セッション、日誌、巻き戻し
topic-journal-page =
    - `/session start` は、**前回までのあらすじ**とともにセッションを始めます。`/session end` は、あらすじを受け取って全体のログを投稿し、各プレイヤーは**後片付け**ができます。
    - `/journal` には、卓の約束とメモ、あなたが知ったこと、過去のシーンとセッションが残ります。メモと約束は誰でも追加でき、**決着…**で約束が守られたか、破られたか、免除されたかを記録します。
    - `/undo` は、あなたが巻き戻せる直前の操作を示し、消費したものやマークごと元に戻します。卓にも通知されます。シーンの中では、そのシーンの直前の操作を巻き戻します。
    - `/history` で、最近の判定とシートの変更（内容、操作した人、理由）を見られます。
