### Words, cards and errors that every part of the bot shares.

language-name = 日本語
language-locales = ja
join-list = 、
join-dots = {" · "}
glossed = { $term }（{ $gloss }）
small = -# { $text }
toggle = { $on ->
    [yes] ✓ { $label }
   *[no] { $label }
}
seat-gm = GM
seat-unknown = 誰か
error-empty = { $what }は空欄にできません。
error-too-long = { $what }は{ $limit }文字までです（現在{ $length }文字）。
error-range = { $what }は{ $low }〜{ $high }で指定してください。{ $value }は範囲外です。
error-not-number = { $what }は整数で指定してください。「{ $text }」は整数ではありません。
error-too-many-entries = シートの各リストは{ $limit }件までです。先にどれかを削除してください。
error-stale = すでに決着しているため、何も変わっていません。受付中の選択はもっと下にあります。
error-stale-option = その選択肢はもう選べないため、何も変わっていません。選び直してください。
error-over = すでに終了しているため、何も変わっていません。
error-already-guest = **{ $who }**はすでに参加しています。
error-not-guest = **{ $who }**は参加していません。
error-too-many-guests = 1つのシーンに参加できるのは{ $limit }人までです。
error-nothing-to-skip = いまスキップできる選択はありません。
play-away = { $away ->
    [yes] 💤 **{ $who }**は離席中です。戻るまでは無難な選択をします。
   *[no] 👋 **{ $who }**が戻りました。
}
play-skipped = -# ⏭️ GMが{ $who }をスキップしました。無難な選択で進めます。
pace-live = リアルタイム
pace-play-by-post = 置き卓

## What a player is told when the trouble is the host's.

error-storage = { $cause ->
    [full] ボットのディスクがいっぱいで、保存できませんでした。ボットの運営者にお知らせください。
    [disk] ボットのディスクが故障しているかいっぱいで、保存できませんでした。ボットの運営者にお知らせください。
    [readonly] ボットのデータベースが読み取り専用で、保存できませんでした。ボットの運営者にお知らせください。
    [corrupt] ボットのデータベースが破損しているため、何も変わっていません。ボットの運営者にお知らせください。
    [busy] ボットのデータベースが混み合っているため、何も変わっていません。少し待ってからお試しください。
   *[lost] ボットとデータベースの接続が切れました。いまの操作は、すべて反映されたか、まったく反映されていないかのどちらかです。確認してからやり直してください。続く場合は、ボットの運営者にお知らせください。
}
error-busy = ボットが混み合っているため、何も変わっていません。少し待ってからお試しください。
error-restarting = ボットが再起動中のため、何も変わっていません。1分ほど後にお試しください。ボタンはそのまま使えます。
error-too-fast = 操作が多すぎるため、何も変わっていません。{ $seconds }秒後にお試しください。
error-board-fresh = ボードは先ほど再投稿したばかりで、ピン留めからも見られます。{ $seconds }秒後にお試しください。

## Cards and refusals

mention-user = <@{ $id }>
mention-channel = <#{ $id }>
menu-part = { $label }（{ $part }/{ $parts }）
refusal = ⚠️ { $cause }
option-character = 対象のキャラクター（省略すると、ここで使用中のキャラクター）
error-unexpected = ボットの内部で問題が起きました。もう一度お試しください。繰り返す場合は、ボットの運営者に照会番号 `{ $reference }` をお伝えください。
error-too-slow = フォームを開くのが間に合いませんでした。もう一度ボタンを押してください。
error-unknown-button = このボタンは古くなっているため、何も変わっていません。最新のカードを使うか、コマンドを使い直してください。
error-character-unknown = 「{ $text }」というキャラクターは見つかりません。{ $near ->
    [yes] もしかして：{ $names }
   *[no] `/character list` で一覧を見られます。
}
error-no-character = このゲームのキャラクターがまだいません。
error-name-taken = 同じ持ち主のキャラクターに、すでに**{ $name }**がいます。別の名前にしてください。
refusal-typed =
    -# 入力した内容（コピー用）：
    { $text }
permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
permission-read-message-history = メッセージ履歴を読む
permission-create-public-threads = 公開スレッドの作成
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-pin-messages = メッセージをピン留め
