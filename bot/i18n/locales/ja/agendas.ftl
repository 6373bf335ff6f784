### The NPCs of a ball: their agendas, and the GM's panel.

ball-agenda = ### 🎭 { $who }の思惑
ball-agenda-aim = `{ $place }` **{ $aim }**{ $round ->
    [0] {""}
   *[other] （第{ $round }ラウンドのみ）
}
ball-agenda-anyone = 誰か
ball-agenda-present = 誰かと踊って魅せる
ball-agenda-no-aims = 狙いなし
ball-agenda-refuses = 断る相手：**{ $who }**
ball-agenda-otherwise = どの狙いも合わないとき：**{ $what }**
ball-agenda-watches = 見物する。誘われたら「{ $goal }」
ball-agenda-hint = -# 状況に合う最初の狙いを追い、果たした狙いは消えます。断る相手以外の誘いは受けます。返答と恩恵は、いつもGMが決めます。
ball-agenda-add = 狙いを加える…
ball-agenda-edit = { $place }を編集…
ball-agenda-refuse = 断る相手を選ぶ…
ball-agenda-accept = { $who }を断るのをやめる
ball-agenda-else = どの狙いも合わないとき…
ball-agenda-round = このラウンドのみ（空欄ならいつでも）
ball-agenda-place = 順位（0で削除）
error-ball-many-aims = 思惑に入る狙いは{ $limit }個までです。先にどれかを編集して削除してください。

ball-npcs-opener = GM：NPC…
ball-npcs-line = 🎭 **{ $who }** · { $what }
ball-npcs-otherwise = -# ほかの相手と踊るなら：{ $goal }
ball-npcs-pick = { $who }の狙い…
ball-npcs = -# { $due ->
    [yes] 確定すると、第{ $round }ラウンドはこのとおりに動きます。目当ての相手を誘い、無理なら見物し、断る相手以外の誘いは受けます。細かい指定は思惑でどうぞ。
   *[no] GMだけに見えます。思惑はいつでも変更できます。
}
ball-npcs-refuse = 誰が誰を断るか…
ball-npcs-refusal = { $refused ->
    [yes] { $who }は{ $other }を断るのをやめる
   *[no] { $who }は{ $other }を断る
}
ball-npcs-refuses = -# 断る相手：{ $who }
ball-npcs-confirm = 確定
ball-npcs-agenda = 思惑を開く…
ball-npcs-back = 戻る
