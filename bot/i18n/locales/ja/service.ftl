### A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-breed = 品種
service-weight-class = 重量級別
service-rank = 階級
service-crew = 所属ドラゴン
gm-notes = GMメモ
error-gm-notes-pc = GMメモを持てるのはNPCだけで、**{ $name }**はPCです。通常のメモを使ってください。
