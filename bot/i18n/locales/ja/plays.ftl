### What every play shares: prompts, panels, the GM's overrides, and trouble with a thread.
### `$kind` is the name of a command: ball or intrigue.

waiting = -# ⏳ { $who }の返事待ち { $users }
waiting-any = -# ⏳ { $who }または{ $other }の返事待ち
waiting-more = ほか{ $count }人
board-away = -# 💤 離席中：{ $who }
prompt-open = 自分の選択肢を開く
prompt-crowded = 複数のキャラクターの選択を待っています。
prompt-answering-for = 🎭 **{ $who }**の代理で回答します。卓にも知らされます。
prompt-page = -# { $page }/{ $pages }ページ
prompt-previous = ‹ 前へ
prompt-next = 次へ ›
panel-done = ✓ 完了しました。
panel-done-in = ✓ { $place } で完了しました。
panel-above = -# …続きはシーンのカードにあります。
panel-more = -# ほか{ $count }件は `/{ $kind } log` で読めます。
panel-stand-in = 代理で回答する…
panel-not-the-gms = これはプレイヤーの選択です。GMは代理で回答でき、その場合は卓に知らされます。
confirm-yes = はい：{ $choice }
play-answer-for = **{ $who }**の代理で回答しますか？　卓にも知らされます。
play-answered-for = -# 🎭 GMが{ $who }の代理で回答しました。
play-added = -# 🎭 GMが{ $who }を加えました。
error-not-your-decision = それは**{ $who }**の選択です。何も変わっていません。
error-gm-only = それができるのはGMだけです。
error-no-gm-named = GMが必要ですが、ここにはまだGMがいません。
error-play-gone = その記録はもう残っていないため、何も変わっていません。
error-nothing-asked = いま**{ $who }**が選ぶことはありません。
error-nothing-to-adjust = いま調整できるものはありません。
error-nobody-owes = ほかに返事を待っている相手はいません。
error-just-nudged = メンションしたばかりです。{ $minutes }分後にもう一度声をかけられます。
error-not-playing = このシーンにあなたのキャラクターはいません。GMは `character` で指定できます。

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
starting-opened =
    ### 🕯️ { $name }
    扉が開きました。会場は { $place } です。
starting-here = ✓ この場所で行います。
setup-join = 参加
setup-stay-away = 欠席
setup-npcs = NPCを追加
setup-who-comes = どのキャラクターが参加しますか？
setup-who-stays = どのキャラクターが欠席しますか？
npcs-prompt = { $saved ->
    [yes] 保存済みのNPCを選ぶか、新しいNPCを1行に1人ずつ入力してください。
   *[no] NPCを1行に1人ずつ入力してください。今後のシーンでも使えるよう保存します。
}
npcs-format-ball = -# 名前、Body、Cunning、Manners、Steelの順です：`アシュビー卿夫人 1 2 3 2（主催者）`、`従僕×3 1 1 0 2`
npcs-saved = 保存済みのNPC…
npcs-type = NPCを入力…
npcs-field = NPC（1行に1人）
error-npc-unknown = **{ $name }**というNPCは保存されていないため、誰も追加していません。新しく作るなら、名前の後に数値を書いてください。
error-conflict-running = ここではすでにシーンが進行中です。`/{ $kind } end` で終えるか、別のチャンネルで始めてください。
error-no-conflict = ここで進行中の{ $kind ->
    [ball] 舞踏会
    [intrigue] 駆け引き
   *[other] シーン
}はありません。GMが `/{ $kind } start` で始められます。
error-which-conflict = 複数のシーンが進行中です（{ $places }）。対象のスレッドでコマンドを使ってください。
error-bot-lacks = ボットに次の権限がないため、開始できませんでした：**{ $permissions }**。サーバーの管理者が付与できます。
error-no-thread = Discordがスレッドを作れなかったため（エラー { $code }）、開始していません。もう一度試すか、ご自分で作ったスレッドの中で始めてください。
error-thread-locked = このスレッドはロックされていて、ボットが投稿できません。ロックを解除するか、別の場所で始めてください。

## The ⋯ menu

more-button = ⋯
more-heading = ### その他の操作
more-take-back = 直前の操作を取り消す
more-away = { $away ->
    [yes] 席に戻る
   *[no] 離席する
}
more-join = { $another ->
    [yes] もう1人参加させる
   *[no] 参加
}
more-status = ボードを再投稿
more-log = ログ
more-gm-heading = **GM用**
more-undo = 巻き戻す…
more-remind = 声をかける
more-end = 終了
more-skip = 選択をスキップする…
more-remove = キャラクターを外す…
end-question = ここで終了しますか？　まだ{ $who }の返事を待っています。
end-now = いま終了する
log-so-far = 📜 ここまでの物語です。
play-log-attached = 📜 物語の全記録です。

## Undo

undo-heading = **この1手を巻き戻しますか？**
undo-quiet = **{ $who }**の非公開の選択です。
undo-more = -# …ほか{ $count }件
undo-sheets = -# { $who }のシートも元に戻ります。
undo-unseals = -# この手で公開された選択は白紙に戻り、選び直しになります。
undo-edited = ⚠️ この手で変わった**{ $who }**のシートは、その後に編集されています。
undo-button = 巻き戻す
undo-keep = 編集は残して巻き戻す
undo-overwrite = 編集ごと巻き戻す
undo-done = ✓ 巻き戻しました。
undo-nothing = これ以上は巻き戻せません。記録は直近の50手までです。
play-undone = -# ↩️ { $own ->
        [yes] プレイヤーが直前の操作を取り消しました。
       *[no] GMが{ $rolled ->
            [yes] ダイスごと
           *[no] {""}
        }1手巻き戻しました。
    }
play-took-back = -# ↩️ { $who }が直前の操作を取り消しました。
error-undo-overtaken = その後に進行があったため、巻き戻していません。開き直して最新の1手を確認してください。
error-undo-edited = シートが編集されたばかりのため、巻き戻していません。開き直して、その編集をどうするか選んでください。
error-too-late-to-take-back = もう取り消せません。GMなら巻き戻せます。

## GMs

play-co-gm = 🎩 { $user } がサブGMになりました。
play-co-gm-removed = 🎩 { $user } がサブGMを退きました。
play-handed-over = 🎩 ここからは { $user } がこのシーンを進行します。
error-already-leads = { $user } はこのシーンのメインGMです。変えるには、ほかの人に交代してください。
error-not-co-gm = { $user } はこのシーンのサブGMに任命されていません。チャンネルのGMは `/table gm` で変更します。
error-bot-as-gm = ボットはGMになれません。人を指定してください。

## Trouble

play-unpinned = -# 📌 ボードをピン留めできません。**メッセージをピン留め**の権限がないか、ピンが上限です。`/{ $kind } status` で再投稿できます。
play-log-refused = -# 📜 **ファイルを添付**の権限がないため、ログを投稿できません。`/{ $kind } log` で個別に受け取れます。
play-refused = ⚠️ Discordがこのメッセージを表示できませんでした。記録は無事で、`/{ $kind } log` で読めます。
play-moved = -# 🚪 続きはこちらで。ここまでの物語は `/{ $kind } log` で読めます。
failure-move = 新しいスレッドで続ける
failure-deleted = **{ $name }**のスレッドが削除されました。記録は無事です。GMが新しいスレッドで再開できます。
failure-locked = すべて保存済みですが、スレッドがロックされていて投稿できません。解除して `/{ $kind } status` を使うか、GMが新しいスレッドで再開してください。
failure-forbidden = すべて保存済みですが、ここには投稿できません。**チャンネルを見る**と**{ $threaded ->
        [yes] スレッドでメッセージを送信
       *[no] メッセージを送信
    }**の権限を付与してから、`/{ $kind } status` を使ってください。
failure-passing = すべて保存済みですが、いまDiscordが投稿を受け付けていません。復旧しだい自動で投稿します。
error-moved = すでに { $place } へ移動しています。
error-move-where = ここではスレッドを作れません。新しい投稿を作り、その中で `/{ $kind } status` を使ってください。

## Commands

cmd-ball = 舞踏会を開く（テメレア戦記TRPGの社交シーン）
cmd-ball-start = 新しいスレッド、またはこのスレッドで舞踏会を開く
cmd-ball-start-rounds = ダンスの曲数（ふつうは4曲まで）
cmd-conflict-name = シーンの名前
cmd-conflict-pace = リアルタイム：場面を1つずつ進める／置き卓：自動で進み、リマインドも届く
cmd-conflict-description = 情景の描写
cmd-conflict-character = 対象のキャラクター
cmd-conflict-status = ボードと受付中の選択を再投稿する
cmd-conflict-log = ここまでの物語をファイルで受け取る
cmd-conflict-away = 離席して、無難な選択で進めてもらう。もう一度使うと戻る
cmd-conflict-away-character = 対象（省略すると自分のキャラクター）
cmd-conflict-add = 途中参加のPCやNPCを加える
cmd-conflict-add-character = 対象（省略すると、複数のNPCを選択・入力できる）
cmd-conflict-remove = GM：キャラクターをシーンから外す
cmd-conflict-answer-for = GM：プレイヤーの代理で選ぶ（卓に知らされる）
cmd-conflict-skip = GM：返事のない人を、無難な選択で進める
cmd-conflict-skip-character = 対象（省略すると、返事待ちのプレイヤー全員）
cmd-conflict-adjust = GM：判定、順番、進め方などを変える
cmd-conflict-undo = GM：直前の1手を確認して巻き戻す
cmd-conflict-remind = 返事待ちの人にメンションする
cmd-conflict-gm = GM：サブGMを任命する、またはGMを交代する
cmd-conflict-gm-member = 対象のメンバー
cmd-conflict-gm-hand-over = 以後はこの人が進行し、メンションも受け取る
cmd-conflict-gm-remove = サブGMから外す
cmd-conflict-end = GM：シーンを終え、まとめとログを投稿する
