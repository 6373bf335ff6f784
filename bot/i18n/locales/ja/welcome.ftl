### A new table's first steps.

first-character = キャラクターを作る
first-for-game = { $label }（{ $game }）
first-game-temeraire = テメレア
first-game-l5r = L5R
first-which-game = この卓では、どちらのゲームを遊びますか？
first-attributes = Body・Cunning・Manners・Steel（例：2 3 1 2）
first-skills = { $rank }の技能
first-rings = 風・地・火・水・空（例：3 2 2 2 1）
first-l5r-skills = 技能（例：礼儀2、遊戯1）
first-import = 読み込む
first-file = キャラクターのファイルか一覧表
first-file-hint = 表計算、書き出したファイル、Foundry VTTのアクター。下に貼り付けてもかまいません。
first-scene-ball = 舞踏会を開く
first-scene-intrigue = 駆け引きを始める
first-party = ✓ パーティーの画面を下に出しました。自動で更新されます。
panel-goes-on = 続きは、シーンのカードで選んでください。
first-ask-for-gm = サーバー管理の権限がある人が、`/table gm` で任命できます。

error-first-numbers = 「{ $text }」を読み取れず、保存していません。`{ $example }` のように、{ $count }つの数字をフォームの順に入力してください。
error-first-rank = 「{ $text }」を読み取れず、保存していません。`礼儀2` のように、技能のあとにランクを添えてください。
error-first-import = ファイルか貼り付けの、どちらか一方を入れてください。
