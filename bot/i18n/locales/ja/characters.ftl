### Characters of any game: their sheets, lists and owners.

## Private threads

scene-elsewhere = 別の卓のシーン

## What a change did to a sheet. These are stored.

edit-made = 新規作成
edit-portrait = 肖像を変更

## Why a sheet was changed. These are stored too.

why-edited = 編集

## The history

edit-line = **{ $name }**：{ $what }
edit-deleted = { $user } が**{ $name }**を削除しました。
edit-by = 操作：{ $user }
edit-when = <t:{ $at }:R>

## Cards and refusals

character-label = { $npc ->
    [yes] { $name } · NPC
   *[no] { $name }
}
error-character-ambiguous = 「{ $text }」に当てはまる名前が複数あります（{ $names }）。候補から選んでください。
error-character-gone = そのキャラクターは削除されています。
error-which-character = どのキャラクターですか（{ $names }）？　コマンドで名前を指定するか、`/character use` でこのチャンネル用に選んでください。
error-not-yours = それができるのは、**{ $name }**のプレイヤーか、その担当のGMだけです。
error-too-many-characters = キャラクターは、1つのサーバーで1人{ $limit }体までです。先にどれかを削除してください。

## Owners and invitations

place = { $scene ->
    [yes] { $channel } のシーン
   *[no] { $channel } のパーティー
}
invitation =
    ✉️ { $owner } さん、{ $gm } が**{ $name }**を { $place }に招待しています。
    -# 参加している間は、そこのGMがシートを変更できます。
invitation-sent = ✓ 招待しました：{ $names }。プレイヤーが受けると参加します。
places-button = 抜ける…
owner-told = ✉️ { $channel } で、あなたのキャラクターが変更されました。
error-owner-only = それができるのは、**{ $name }**のプレイヤーだけです。
portrait = 立ち絵
portrait-of = { $name }の立ち絵
portrait-picture = 画像
portrait-hint = PNG、JPEG、HEIC、AVIF、WebP、GIF（{ $limit } MiBまで）。縮小して保存します。
portrait-remove = いまの立ち絵を削除する
error-portrait-bytes = 立ち絵は{ $limit } MiBまでです。縮小した画像か、スクリーンショットをアップロードしてください。
error-portrait-pixels = この画像は{ $limit }メガピクセルを超えています。縮小した画像か、スクリーンショットをアップロードしてください。
error-portrait-costly = この画像は読み込みに時間やメモリがかかりすぎます。縮小した画像か、スクリーンショットをアップロードしてください。
error-portrait-unreadable = このファイルはPNG、JPEG、HEIC、AVIF、WebP、GIFの画像ではないか、壊れています。スクリーンショットなら使えます。
error-portrait-download = Discordから画像を受け取れませんでした。もう一度アップロードしてください。

## キャラクター

char-give-npc-ask = ⚠️ { $member }は**{ $name }**の卓のGMではありませんが、シート全体を見られるようになります。メモ、GMのメモ、行動方針は先に消去されます。`/character export` でシートの控えを保存できます。
char-give-npc = { $name }を渡す
sheet-post-npc-ask = ⚠️ **{ $name }**はNPCです。シートを投稿すると、数値、トラック、メモがここの全員に見えます。
sheet-post-npc = それでも投稿する
char-still-playing = ここで使うキャラクターは**{ $name }**のままです。
char-switch = { $name }に切り替える
char-withdraw = 取り下げる
char-offer-withdrawn = ## 募集は取り下げられました
char-offer-gone = **{ $name }**（担当者が決定）
error-char-withdrawn = その募集は取り下げられました。
error-char-delete = **{ $name }**を削除できるのは、そのプレイヤーか、作成された{ $channel }のGMだけです。

## The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-sheet = キャラクターシートを表示する
cmd-sheet-player = このメンバーがここで使っているキャラクターを表示する
cmd-sheet-visibility = 見られる人（省略すると自分だけ）
cmd-sheet-private = private（自分だけ）
cmd-sheet-public = public（全員）
cmd-sheet-menu = キャラクターシート
cmd-character = キャラクターの作成と管理
cmd-character-edit = シートを編集する
cmd-character-use = このチャンネルで使うキャラクターを選ぶ
cmd-character-use-character = 自分のキャラクター
cmd-character-list = このサーバーのPCを一覧する
cmd-character-delete = 確認のうえ、キャラクターを削除する
cmd-npc = 今後のシーンで使うNPCを保存する
cmd-npc-list = 使えるNPCを一覧する
cmd-character-give = キャラクターをメンバーに譲る、または担当を募る
cmd-character-give-member = 譲る相手（省略すると、担当を募るボタンを投稿）
cmd-character-export = シートをファイルに書き出す
cmd-character-import = 書き出したファイル、一覧表、Foundryのアクター、貼り付けた文章からキャラクターを読み込む
cmd-character-import-file = JSON、CSV、XLSX、ODSのファイル（省略すると「Guile：Adept」のような行を貼り付けられる）

## Sheets: their cards, editors and lists.

sheet-title = ## { $name }
sheet-npc = NPC
sheet-section = ### { $title }
sheet-notes = メモ
sheet-item = • { $item }
sheet-page = -# { $number }/{ $count }ページ
sheet-previous = 前へ
sheet-next = 次へ
sheet-roll = 判定
sheet-mark = マーク
sheet-edit = 編集
sheet-several = { $player } のキャラクターは複数います。
sheet-pick = シートを開く…

## The editor

sheet-editing = -# 変更はすぐに保存されます。
sheet-details = プロフィール
sheet-done = 完了
sheet-more = ほか{ $count }件
sheet-field-name = 名前
sheet-field-pronouns = 代名詞
sheet-field-portrait = 立ち絵のURL
sheet-field-pitch = 紹介文（キャラクター選択用）
sheet-field-notes = メモ

## What a command changed

char-using = { $channel } とそのスレッドでは、**{ $name }**を使います。
char-delete-ask = **{ $name }**を削除しますか？　元には戻せません。先に `/character export` で控えを保存できます。
char-delete = 削除する
char-keep = 残す
char-deleted = **{ $name }**を削除しました。
char-kept = 何も削除していません。

## Lists

char-list-title = ## { $npc ->
    [yes] NPC一覧
   *[no] キャラクター一覧
}
char-list-empty = { $npc ->
    [yes] NPCはまだいません。
   *[no] キャラクターはまだいません。
}
char-list-name = **{ $name }**
char-list-active = ▶ ここで使用中
char-list-line =
    { $who }
    -# { $summary }

## Refusals

error-sheet-player = このサーバーに { $player } のキャラクターはいません。
error-sheet-portrait = 立ち絵には https:// で始まる画像のURLを指定してください。「{ $text }」は使えません。
error-sheet-entry-ambiguous = 「{ $text }」に当てはまる項目が複数あります（{ $names }）。候補から選んでください。
error-sheet-entry-unknown = シートの{ $what }に「{ $text }」はありません。{ $count ->
    [0] まだ1件もありません。
   *[other] 登録済み：{ $names }
}
error-char-use = 使えるのは自分のPCだけで、**{ $name }**は該当しません。GMは各コマンドの `character` でほかのキャラクターを指定できます。
error-char-in-conflict = **{ $name }**は { $where } に参加中です。先にGMに外してもらうか、シーンを終えてください。
error-npc-twice = 1行に{ $attribute }が2回あります。1回にしてください。

## Giving and claiming

char-given = **{ $name }**は { $member } の担当になりました。
char-offer-title = ## 担当者を募集中
char-claim = { $name }を担当する
error-char-give = **{ $name }**を譲れるのは、そのプレイヤーかGMだけです。持ち主がサーバーを去った後なら、「サーバー管理」の権限でも譲れます。
error-char-offer-npc = **{ $name }**はNPCなので、担当を募れません。`member` で譲る相手を指定してください。
error-char-recipient = キャラクターを譲れるのは、このサーバーにいる人だけです。
error-char-theirs = **{ $name }**はすでに{ $yours ->
    [yes] あなた
   *[no] その人
}の担当です。
error-char-claimed = **{ $name }**は、ひと足先にほかの人が担当しました。
