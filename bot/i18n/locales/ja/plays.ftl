### What every play shares: prompts, panels, hidden rolls and /r.

## A call

call-roll = 振る
call-mine = 自分の判定…
call-gm = GM用…
call-open = 判定を開く…
call-answer-for = { $who }の代わりに答える…
call-whole = ‹ 全員の判定
call-help-whom = 誰を手助けしますか？
error-call-nobody-to-help = これから振る人がほかにいないため、手助けできません。

## Clocks

clock-row = { $hidden ->
        [yes] 🔒
       *[no] ⏱️
    } **{ $name }** { $boxes } { $filled }/{ $size }
waiting = -# ⏳ { $who }の返事待ち { $users }
waiting-any = -# ⏳ { $who }または{ $other }の返事待ち
waiting-more = ほか{ $count }人
board-away = -# 💤 離席中：{ $who }
prompt-open = 自分の選択肢を開く
prompt-crowded = 複数のキャラクターの選択を待っています。
prompt-answering-for = 🎭 **{ $who }**の代理で回答します。卓にも知らされます。
prompt-page = -# { $page }/{ $pages }ページ
prompt-previous = ‹ 前へ
prompt-rest = その他…
prompt-back = ‹ 戻る
play-company = 👥 出席：{ $who }
prompt-next = 次へ ›
panel-done = ✓ 完了しました。
panel-above = -# 結果はシーンのカードにあります。
panel-more = -# ほか{ $count }件は**⋯**の**ログ**で読めます。
panel-stand-in = 代理で回答する…
panel-not-the-gms = これはプレイヤーの選択です。GMは代理で回答でき、その場合は卓に知らされます。
confirm-yes = はい：{ $choice }
play-answer-for = **{ $who }**の代理で回答しますか？　卓にも知らされます。
play-answered-for = -# 🎭 GMが{ $who }の代理で回答しました。
error-not-your-decision = それは**{ $who }**の選択です。何も変わっていません。
error-gm-only = それができるのはGMだけです。
error-no-gm-named = GMが必要ですが、ここにはまだGMがいません。
error-play-gone = その記録はもう残っていないため、何も変わっていません。

## Private and GM-only rolls

roll-for-gm = 🔒 { $user } がGMだけに見える判定をしました。
roll-view = 見る
roll-reveal = 公開する
roll-post = 手助けを募る
roll-sent = { $gm ->
    [yes] ✓ GMに向けて振りました。
   *[no] ✓ 卓に投稿しました。
}
error-roll-hidden = { $gm ->
    [yes] この判定を見られるのはGMだけです。
   *[no] この判定は非公開です。
}
error-already-public = すでに卓に公開されています。

## Starting and joining

starting-name = 名前
starting-description = 説明
setup-join = 参加
setup-stay-away = 欠席
setup-npcs = NPCを追加
npcs-saved = 保存済みのNPC…
npcs-type = NPCを入力…
npcs-field = NPC（1行に1人）

## The ⋯ menu

more-button = ⋯
more-log = ログ
play-log-attached = 📜 物語の全記録です。

## GMs

play-handed-over = 🎩 ここからは { $user } がこのシーンを進行します。

## Trouble

play-unpinned = -# 📌 ボードをピン留めできません。**メッセージをピン留め**の権限がないか、ピンが上限です。`/{ $kind } status` で再投稿できます。
play-log-refused = -# 📜 **ファイルを添付**の権限がないため、ログを投稿できません。`/journal` の**ログ**で個別に受け取れます。
play-refused = ⚠️ Discordがこのメッセージを表示できませんでした。記録は無事で、**⋯**の**ログ**で読めます。
failure-move = 新しいスレッドで続ける
failure-deleted = **{ $name }**のスレッドが削除されました。記録は無事です。GMが新しいスレッドで再開できます。
failure-locked = すべて保存済みですが、スレッドがロックされていて投稿できません。解除して `/{ $kind } status` を使うか、GMが新しいスレッドで再開してください。
failure-forbidden = すべて保存済みですが、ここには投稿できません。**チャンネルを見る**と**{ $threaded ->
        [yes] スレッドでメッセージを送信
       *[no] メッセージを送信
    }**の権限を付与してから、`/{ $kind } status` を使ってください。
failure-passing = すべて保存済みですが、いまDiscordが投稿を受け付けていません。復旧しだい自動で投稿します。

## Commands

cmd-conflict-name = シーンの名前
cmd-conflict-description = 情景の描写

## After a roll

roll-answering-unseen = 🔒 **{ $who }**のプレイヤーにこの判定は見えません。直接たずねてここで答えるか、判定を公開してください。
error-rolled-since = **{ $who }**はすでに次の判定をしたため、この判定ではもう発動できません。

## Hidden rolls

secret-sheet-public = -# この判定によるマークやリソースは、全員が見られるシートに記録されます。

## Clocks

error-clock-secret = 「{ $name }」は非公開の判定で進むため、表示するとヒット数が知られてしまいます。判定を公開するまで隠したままにします。

## Private threads

failure-deleted-private = シーンのプライベートスレッドが削除されました。記録は無事です。GMが新しいプライベートスレッドで再開できます。

## Discordが遅いとき、ボットが入れないとき。

missed-answer = { $kept ->
        [yes] -# Discordでは最初の操作が失敗と表示されましたが、処理は完了していました。これがその結果です。二重には実行されていません。
       *[no] ボットが再起動する直前に同じ操作が完了していたため、二重には実行していません。もう1回分が必要なら、繰り返してください。
    }
panel-out-of-date = -# その選択肢は古くなっていたため、何も変更していません。現在の判定の状況はこちらです。
panel-moved-on = -# その選択は古くなっていたため、何も変わっていません。現在の選択はこちらです。
post-refused = ⚠️ Discordがこのメッセージを表示できませんでした。データは失われていません。
screen-forbidden = ボットはここに投稿できません。**チャンネルを見る**と**{ $threaded ->
        [yes] スレッドでメッセージを送信
       *[no] メッセージを送信
    }**の権限が必要です。許可してから、もう一度 `/party` を使ってください。
failure-private = すべて保存されていますが、ボットはこのプライベートスレッドに参加していません。ここで { $bot } をメンションすると、投稿が届きます。

## Why a sheet was changed. These are stored too.

why-roll = 判定
why-scene = シーン

## /undo

revert-call = 判定の呼びかけ（{ $title }）
revert-hidden = 非公開の判定

## Cards and refusals

error-needs-server = シートと設定はサーバーごとに保存されるため、ボットが参加しているサーバーで使ってください。

## Owners and invitations

error-only-invited = あなたは**{ $who }**のGMではなく、そのプレイヤーはまだこの判定に参加していません。何も変わっていません。

## Helping

help-button = 手助け
help-which = 誰が手助けしますか？

## /r

error-shorthand = 「{ $text }」を読み取れなかったため、振っていません。{ $near ->
    [yes] もしかして：{ $names }
   *[no] `/r 4d6+1` や `/r 策略 有利 資産 # メモ` のように書いてください。
}
error-shorthand-ambiguous = 「{ $text }」に当てはまる語が複数あります（{ $terms }）。もう少し先まで入力してください。
error-shorthand-twice = 「{ $text }」が前の指定と重なっています。技能とダイス数は1つずつです。ダイスを足すには `+1` と書きます。

## Commands

cmd-r = 1行の入力でダイスを振る
cmd-r-text = 例：「策略 有利 資産 # 見張りをかわす」「4d6+1」「x2 策略」「1d100」「風 礼儀 目標値2」

## 秘密の保持と、取り消し後の一時停止。

play-paused = -# ⏸️ 予定と離席中の自動選択は、GMが再開するかプレイを進めるまで止まります。
play-resume = 再開
undo-again = さらに戻る…

## /r: repeats, plain sums, and questions about what was typed.

typed-repeats = 繰り返しの回数
typed-several = ## { $times }回の判定
typed-one = **{ $number }.** { $roll }
typed-undone = ↩️ 巻き戻し済み
typed-all-undone = -# ↩️ 巻き戻し済み：{ $times }回の判定
typed-open = { $number }を開く
typed-retype = /r { $text }
sum-terms = 式の項の数
sum-sides = ダイスの面数
sum-rolled = ## { $total }
    -# { $working }
sum-plain = -# 出目の合計（{ $times }回）です。判定ではなく、履歴にも残りません。
error-typed-note = 「{ $text }」は判定の指定ですか、メモですか？ まだ振っていません。メモは `#` の後に書きます。
error-typed-choose = Adeptは追加ダイスか1ヒット保証を選びます。今回の判定すべてで、どちらにしますか？

## Words that /r reads. Each `-also` lists other spellings, between commas.

typed-hint-article = the
typed-hint-verb = force
typed-hint-hidden = シークレット
typed-hint-hidden-also = 非公開, 秘密, 内緒
typed-twist = { $twist ->
    [private] 自分だけに表示
    [gm] GMだけに表示
   *[spend] 使う（+1個）
}
typed-by-option = その場合は `/roll` の { $twist ->
    [spend] `resource`
   *[hidden] `visibility`
} を使ってください。
error-typed-spend = 「{ $text }」はシートから使うものですか、ただのメモですか？ まだ振っていません。
error-shorthand-hits = 「{ $text }」はヒットですか、ダイスですか？ Masterは+1ヒット、Formidableは−1ヒットで、数字だけならダイスです。まだ振っていません。
typed-hint-option = 不利
typed-hint-option-also = 振り直し
l5r-flag-void-point = 空ポイント
l5r-flag-void-point-also = 虚空ポイント, ヴォイドポイント
l5r-flag-stance = 構え
l5r-flag-compromised = 動揺
