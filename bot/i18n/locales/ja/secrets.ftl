### 秘密の保持と、取り消し後の一時停止。

play-paused = -# ⏸️ 予定と離席中の自動選択は、GMが再開するかプレイを進めるまで止まります。
play-resume = 再開
undo-again = さらに戻る…
play-choices-cleared = -# 🔒 **{ $who }**の非公開の選択は消去されました。もう一度選べます。
play-handed-on = -# 🔒 **{ $who }**の持ち主が変わりました。非公開の選択があれば消去されています。
