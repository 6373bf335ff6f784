### The demo's invented table.

demo-server = デモ
demo-player = { $name }のプレイヤー
demo-ball-name = 冬至の夜会
demo-ball-description = アシュビー卿夫人が、空軍の面々をドラゴンもろともテラスに招きました。どのクルーを解散させるか、提督は明日決めるといいます。
demo-ball-duty = クルーを守り抜く
demo-ball-desire = 急送文書を偽造した者を突き止める
demo-ball-promise = 甥をあなたのクルーに加えること
demo-ball-question = ドーヴァーで持ち場を離れたのかね？
demo-ball-resource = 紹介状
demo-evening-promise = 艦隊が着くまでヴェスペリアを前衛に出さない
demo-evening-secret = 何があってもこのクルーを解散させるつもりでいる
demo-evening-sabre = サーベル
demo-evening-resource = 信号弾
demo-evening-van = フランス軍の前衛が迫る
demo-evening-storm = 嵐が来る
