### Preparing a ball or an intrigue.

cmd-conflict-prepare = 進め方、NPC、その狙いをこっそり準備します
prepare-shelf = { $any ->
    [yes] この卓で準備したものを開くか、新しく準備してください。
   *[no] この卓ではまだ何も準備していません。
}
prepare-open = 開く…
prepare-new = 新しく準備する…
prepare-title = ## 📝 { $name }
prepare-npc = 🎭 **{ $who }** · { $what }
prepare-hint = -# 変更は自動で保存され、あなたにだけ見えます。`/{ $kind } start`の候補に出ます。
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
prepare-file-hint = /character import が読めるファイルです。保存済みのNPCは変更しません。
error-prepare-gone = その準備は削除されたか、あなたのものではありません。
error-prepare-too-many = この卓で準備できるのは{ $limit }件までです。先にどれかを削除してください。
error-prepare-name-taken = **{ $name }**はこの卓ですでに準備しています。別の名前にしてください。

ball-prepare-rounds = { $rounds ->
    [0] ラウンド数：決めない
   *[other] ラウンド数：{ $rounds }
}
ball-prepare-dance = 第{ $number }ラウンド：{ $dance }
