### Cards, menus and errors that every command shares.

mention-user = <@{ $id }>
mention-role = <@&{ $id }>
mention-channel = <#{ $id }>
menu-part = { $label }（{ $part }/{ $parts }）
refusal = ⚠️ { $cause }
character-label = { $npc ->
    [yes] { $name } · NPC
   *[no] { $name }
}
option-character = 対象のキャラクター（省略すると、ここで使用中のキャラクター）

error-unexpected = ボットの内部で問題が起きました。もう一度お試しください。繰り返す場合は、ボットの運営者に照会番号 `{ $reference }` をお伝えください。
error-too-slow = フォームを開くのが間に合いませんでした。もう一度ボタンを押してください。
error-unknown-button = このボタンは、稼働中のものより新しいバージョンのボットが作ったものです。コマンドを使い直してください。
error-needs-server = シートと設定はサーバーごとに保存されるため、ボットが参加しているサーバーで使ってください。
error-unknown-term = 「{ $text }」は使えません。次から選んでください：{ $known }
error-character-unknown = 「{ $text }」というキャラクターは見つかりません。{ $near ->
    [yes] もしかして：{ $names }
   *[no] `/character list` で一覧を見られます。
}
error-character-ambiguous = 「{ $text }」に当てはまる名前が複数あります（{ $names }）。候補から選んでください。
error-character-gone = そのキャラクターは削除されています。
error-no-character = このゲームのキャラクターがまだいません。
error-which-character = どのキャラクターですか（{ $names }）？　コマンドで名前を指定するか、`/character use` でこのチャンネル用に選んでください。
error-not-yours = それができるのは、**{ $name }**のプレイヤーかGMだけです。
error-too-many-characters = キャラクターは、1つのサーバーで1人{ $limit }体までです。先にどれかを削除してください。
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
