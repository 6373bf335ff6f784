### Starting a scene, joining it, and its ⋯ menu.

## Prompts and panels
## `$kind` is the name of a scene’s command.

panel-done-in = ✓ { $place } で完了しました。
play-added = -# 🎭 GMが{ $who }を加えました。
error-nobody-owes = ほかに返事を待っている相手はいません。
error-just-nudged = メンションしたばかりです。{ $minutes }分後にもう一度声をかけられます。
error-not-playing = このシーンにあなたのキャラクターはいません。

## Starting and joining

starting-opened =
    ### { $name }
    シーンが始まります。場所は { $place } です。
starting-party = { $users } 置き卓のシーンです。ご都合のよいときに{ $place }で**参加**してください。
starting-here = ✓ この場所で行います。
setup-who-comes = どのキャラクターが参加しますか？
setup-who-stays = どのキャラクターが欠席しますか？
npcs-prompt = { $saved ->
    [yes] 保存済みのNPCを選ぶか、新しいNPCを1行に1人ずつ入力してください。
   *[no] NPCを1行に1人ずつ入力してください。今後のシーンでも使えるよう保存します。
}
npcs-format-ball = -# 名前、Body、Cunning、Manners、Steelの順です：`アシュビー卿夫人 1 2 3 2（主催者）`、`従僕×3 1 1 0 2`
error-npc-unknown = **{ $name }**というNPCは保存されていないため、誰も追加していません。新しく作るなら、名前の後に数値を書いてください。
error-conflict-running = ここではすでにシーンが進行中です。`/{ $kind } end` で終えるか、別のチャンネルで始めてください。
error-no-conflict = この種類のシーンは、ここでは進行していません。GMが `/{ $kind } start` で始められます。
error-which-conflict = 複数のシーンが進行中です（{ $places }）。対象のスレッドでコマンドを使ってください。
error-bot-lacks = ボットに次の権限がないため、開始できませんでした：**{ $permissions }**。サーバーの管理者が付与できます。
error-no-thread = Discordがスレッドを作れなかったため（エラー { $code }）、開始していません。もう一度試すか、ご自分で作ったスレッドの中で始めてください。
error-thread-locked = このスレッドはロックされていて、ボットが投稿できません。ロックを解除するか、別の場所で始めてください。

## The ⋯ menu

more-heading = ### その他の操作
more-away = { $away ->
    [yes] 席に戻る
   *[no] 離席する
}
more-join = { $another ->
    [yes] もう1人参加させる
   *[no] 参加
}
more-status = ボードを再投稿
more-gm-heading = **GM用**
more-undo = 巻き戻す…
more-remind = 声をかける
more-end = 終了
more-skip = 選択をスキップする…
more-skip-all = { $players ->
    [yes] 回答待ちのプレイヤー全員
   *[no] 回答待ちの全員
}
more-cast = キャラクター…
more-gms = GMの変更…
more-remove = { $gm ->
    [yes] キャラクターを外す…
   *[no] シーンから抜ける…
}
cast-heading = ### キャラクター
cast-pcs = PCを追加
cast-away = 離席・復帰を切り替える…
cast-is-away = 離席中
pcs-prompt = 参加させるPCを選んでください。
pcs-menu = PC…
error-no-pcs-out = このサーバーには、このゲームのPCがほかにいません。
gms-title = このシーンのGM
gms-member = 対象
gms-role = 変更の内容
gms-role-co-gm = サブGMにする
gms-role-hand-over = メインGMを交代する（通知も届きます）
gms-role-remove = サブGMから外す
end-question = ここで終了しますか？　まだ{ $who }の返事を待っています。
end-now = いま終了する
log-so-far = 📜 ここまでの物語です。

## GMs

play-co-gm = 🎩 { $user } がサブGMになりました。
play-co-gm-removed = 🎩 { $user } がサブGMを退きました。
error-already-leads = { $user } はこのシーンのメインGMです。変えるには、ほかの人に交代してください。
error-not-co-gm = { $user } はこのシーンのサブGMに任命されていません。チャンネルのGMは `/table gm` で変更します。
error-bot-as-gm = ボットはGMになれません。人を指定してください。

## Trouble

play-moved = -# 🚪 続きはこちらで。ここまでの物語は**⋯**の**ログ**で読めます。
error-moved = すでに { $place } へ移動しています。
error-move-where = ここではスレッドを作れません。新しい投稿を作り、その中で `/{ $kind } status` を使ってください。

## Commands

cmd-conflict-status = ボードと受付中の選択を再投稿する
cmd-conflict-end = GM：シーンを終え、まとめとログを投稿する

## Private threads

error-move-private = プライベートスレッドのシーンは、別のプライベートスレッドにしか移せません。
permission-create-private-threads = プライベートスレッドの作成
without-create-private-threads = プライベートスレッドを失ったシーンは、ご自分で作ったスレッドで `status` コマンドを使わないと再開できません。
error-no-private-thread = ボットに**プライベートスレッドの作成**の権限がないため、移動していません。サーバーの管理者が付与できます。または、ご自分でプライベートスレッドを作り、その中で `/{ $kind } status` を使ってください。

## Discordが遅いとき、ボットが入れないとき。

starting-opening = 🕯️ **{ $name }**を準備しています…

## /undo

more-take-back = 直前の操作を取り消す…

## Owners and invitations

invitation-accept = 招待を受ける
invitation-decline = 辞退する
invitation-answered = -# ✉️ **{ $name }**は招待を{ $accepted ->
        [yes] 受けました
       *[no] 辞退しました
    }。
places-heading = { $any ->
    [yes] **{ $name }**の参加先：
   *[no] **{ $name }**は、どのパーティーにもシーンにも参加していません。
}
places-leave = 抜ける
error-owner-left = **{ $who }**はプレイヤーの意思で抜けたため、巻き戻せません。**⋯**の**キャラクター…**から、もう一度招待してください。

## Commands

roll-deleted = -# { $who }は削除されたため、この先は参加しません。

## 間違いを直す

remove-question = **{ $who }**を外しますか？進行中の行動は無効になり、非公開の選択も失われます。
remove-now = { $who }を外す
