### /say, Add to the log, and the log as a page.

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
    [yes] この発言を、チャンネルとシーンのログから削除しますか？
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
error-log-full = 1つのシーンのログに入る発言は{ $posts }件、{ $characters }文字までで、このログはいっぱいです。続きは新しいシーンでどうぞ。

## Add to the log

post-link = {"["}投稿](https://discord.com/channels/{ $path })
post-added = { $new ->
    [yes] 📜 **{ $name }**の発言として、ログに加えました。
   *[no] 📜 すでに**{ $name }**の発言としてログにあります。ログの文面は、今の投稿と同じです。
}
post-added-by-gm = -# 📜 { $gm } が{ $post }をログに加えました。
post-take-out = ログから外す
post-taken-out = -# 📜 { $user } が{ $post }をログから外しました。
error-log-no-scene = ここでは舞踏会も駆け引きも行われていないため、ログがありません。シーンのスレッドの投稿に使ってください。
error-post-not-yours = 投稿をログに加えたり外したりできるのは、投稿者とGMだけです。
error-post-by-bot = それはボット自身のカードです。シーンの進行と、その間の `/say` は、すでにログに入っています。
error-post-no-text = その投稿には文章がありません。ログに残せるのは文章だけです。

## The page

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
    - 投稿のメニューの**アプリ**から**ログに加える**を選ぶと、ふつうの投稿もシーンの物語に残ります。
    - **⋯** の**ログ**で、物語を保存用のページとMarkdownで受け取れます。シーンの終了時にも投稿されます。
