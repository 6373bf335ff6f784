### Preparing a scene, and an adventure's file.

## Preparing a ball or an intrigue.

cmd-conflict-prepare = 進め方、NPC、その狙いをこっそり準備します
prepare-shelf = { $any ->
    [yes] この卓で準備したものを開くか、新しく準備してください。
   *[no] この卓ではまだ何も準備していません。
}
prepare-open = 開く…
prepare-new = 新しく準備する…
prepare-title = ## 📝 { $name }
prepare-no-aim = 設定なし
prepare-npc = 🎭 **{ $who }** · { $what }
prepare-hint = -# 変更は自動で保存され、{ $shared ->
    [yes] この卓のGM
   *[no] あなた
}にだけ見えます。`/{ $kind } start`の候補に出ます。
prepare-share = この卓のGMと共有する
prepare-wish = NPCや狙いを加える…
prepare-wish-new = 新しいNPC
prepare-line = { $kind ->
    [intrigue] 名前とRing（例：レン 3 1 2 2 2）
   *[ball] 名前と能力値（例：ヘイル 1 2 3 2）
}
prepare-goal = 狙い
prepare-person = 相手
prepare-anyone = 誰でも
prepare-no-person = なし
prepare-words = 噂の内容、または独自の目的
prepare-open-npc = NPCの狙い…
prepare-pace = 進め方：{ $pace }
prepare-details = 名前と説明…
prepare-npcs = NPC…
prepare-start = 始める
prepare-delete = 削除
prepare-delete-question = **{ $name }**の準備を削除しますか？　NPCは残ります。
prepare-back = 戻る
prepare-cast = ### 🎭 { $name }のNPC
prepare-nobody = まだ誰もいません。
prepare-earlier = 以前のシーンと同じ顔ぶれ…
prepare-drop = 外す…
prepare-file = ファイルから…
prepare-file-field = NPCの一覧
prepare-file-hint = /character import が読めるファイルです。保存の前に内容を確認できます。
error-prepare-gone = その準備は削除されたか、あなたのものではありません。
error-prepare-too-many = この卓で準備できるのは{ $limit }件までです。先にどれかを削除してください。
error-prepare-name-taken = **{ $name }**はこの卓ですでに準備しています。別の名前にしてください。
error-prepare-self = そのNPC自身は指定できません。別の相手を選んでください。
error-prepare-no-person = **{ $goal }**は相手を取りません。相手を指定しないでください。
error-prepare-no-words = **{ $goal }**に文言は付けられません。空にしてください。
error-prepare-needs-person = **{ $goal }**には相手が必要です。
error-prepare-needs-words = **{ $goal }**には、その内容を表す文言が必要です。
error-prepare-needs-goal = 相手や文言を書くときは、目的（goal）も必要です。
error-prepare-dances = ダンスの数がラウンド数（{ $rounds }）を超えています。
ball-prepare-rounds = { $rounds ->
    [0] ラウンド数：決めない
   *[other] ラウンド数：{ $rounds }
}
ball-prepare-dance = 第{ $number }ラウンド：{ $dance }

## The GM's notes.

notes-open = GM用メモ
notes-none = この卓にはまだメモがありません。メモはGMだけが読めます。
notes-new = 新しいページ…
notes-edit = 編集…
notes-turn = ほかのページ…
notes-name = 題名
notes-text = メモ
notes-delete-question = ページ**{ $name }**を削除しますか？　元には戻せません。

## An adventure's file.

cmd-table-export = この卓のキャラクター、準備したシーン、クロック、メモを1つのファイルに書き出します
cmd-table-import = シナリオのファイルを確認してから、この卓に読み込みます
cmd-table-import-file = /table export のファイル、または同じ形式で書いたもの
adventure-sample = サンプルシナリオを読み込む
adventure-exported = 📦 この卓のシナリオです。どのサーバーでも`/table import`で読み込めます。GMの秘密が含まれています。
adventure-preview = ### 📦 このシナリオを読み込みますか？
adventure-part = **{ $part ->
    [pcs] PC
    [npcs] NPC
    [scenes] シーン
    [clocks] クロック
    [notes] メモ
   *[rules] ハウスルール
}**：{ $names }
adventure-more = ほか{ $more }件
adventure-rule = { $name } { $on ->
    [yes] オン
   *[no] オフ
}
adventure-played = -# プレイ中のため変更しません：{ $names }
adventure-here = ⚠️ **すでにあるもの**：{ $names }
adventure-load = { $beside ->
    [yes] 今あるものは残して読み込む
   *[no] 読み込む
}
revert-prepared = **{ $name }**：{ $what ->
    [added] 追加
    [deleted] 削除
   *[changed] 変更
}
why-prepared = 準備
adventure-replace = 置き換える
adventure-cancel = やめる
adventure-loaded = 📦 **シナリオを読み込みました**。{ $claims ->
    [yes] プレイヤーは下のカードからキャラクターを選べます。
   *[no] {""}
}
adventure-scene = **{ $name }**
    -# `/{ $kind } prepare`で開けます。
adventure-ruled = ⚖️ { $user }がシナリオを読み込み、ハウスルールを設定しました：{ $rules }
adventure-key = 「{ $key }」
error-adventure-at = **{ $place }**に誤りがあるため、何も読み込んでいません：{ $cause }
error-adventure-format = シナリオのファイル（formatが「{ $format }」のJSON）ではありません。キャラクターだけなら`/character import`を使ってください。
error-adventure-key = 「{ $key }」はここには書けません。書けるのは{ $known }です。
error-adventure-many = このリストに書けるのは{ $limit }件までです。
error-adventure-twice = 同じ名前が先にあります。どちらかの名前を変えてください。
error-adventure-sheet = { $cause }
error-adventure-npc = NPCは「npcs」の下に書いてください。
error-adventure-person = 「{ $text }」は、ここで指定できるファイル内のキャラクターではありません。{ $near ->
    [yes] { $names }のことですか？
   *[no] {""}
}
error-adventure-empty = キャラクター、準備したシーン、クロック、メモ、ハウスルールのどれもありません。
error-adventure-unlike = あなたの**{ $name }**はファイルのものとゲームが違うか、片方だけがNPCです。どちらかの名前を変えてやり直してください。
error-adventure-changed = プレビューのあとで卓の内容が変わったため、何も置き換えていません。もう一度プレビューしてください。
