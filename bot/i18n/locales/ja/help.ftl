### /help. A test runs every example here, in order.

cmd-help = はじめ方や、項目ごとの説明を読む
cmd-help-topic = 読みたい項目
topic-title = ## { $title }
topic-pick = ほかの項目…
topic-setup = 設定
topic-start = はじめに
topic-start-page =
    {"**"}プレイヤー**
    `/roll` 判定する（シートなしも可）
    `/sheet` シートを見る・編集する
    `/say` キャラクターとして話す
    `/undo` 間違いを巻き戻す
    `/journal` 約束とあらすじを読む
    `/rules` カードの用語を調べる
    -# 用語はシートと同じ英語表記です。
topic-gms-temeraire =
    {"**"}GM**
    `/call` みんなに判定を求める
    `/party` 全員の状態を表示する
    `/ball start` 舞踏会を開く
    `/battle start` 戦闘を始める
    `/session start` 記録を始める
topic-unofficial = -# 非公式のファンツールです。ルールブックをご用意ください。
topic-sheets = シートと用語
topic-sheets-page =
    `/sheet` でシートを開くと、判定・マーク・編集がボタンでできます。コマンドなら次のとおりです。

    - `/character create name:キット body:2 cunning:3 manners:1 steel:2`
    - `/danger mark danger:Stress boxes:2`
    - `/duty add text:クルーを守り抜く`（`/desire add` も同様）
    - `/resource add name:拿捕賞金 uses:2`
    - `/character use` で、このチャンネルで使うキャラクターを選びます。
    - `/character export` でファイルに保存、`/character import` で読み込み。表計算の一覧表も読めます。
    - `/character give` でキャラクターを譲るか、**担当する**ボタンを出します。
    ### 能力値と技能
    {"**"}Body** 肉体
    -# Agility 敏捷 · Force 剛力 · Lethality 殺傷
    {"**"}Cunning** 機知
    -# Attention 注意 · Guile 策略 · Intuition 直感
    {"**"}Manners** 作法
    -# Performance 演技 · Persuasion 説得 · Propriety 礼節
    {"**"}Steel** 胆力
    -# Coercion 威圧 · Direction 指揮 · Endurance 忍耐
    ### 技能のランク
    {"**"}Untrained** 未修得
    {"**"}Trained** 修得：ダイス+1
    {"**"}Adept** 熟練：ダイス+1か保証
    {"**"}Master** 達人：+1ヒット
    -# 保証を選ぶと、0ヒットでも1ヒットになります。
    ### Danger（危険）
    {"**"}Dishonor** 不名誉 · **Scandal** 醜聞
    {"**"}Stress** 心労 · **Wounds** 負傷
    ### 背負うもの
    {"**"}Duty** 義務 · **Desire** 願望
    {"**"}Burden** 重荷

    -# 技能名は、英語でも、この訳語でも、カタカナでも入力できます。
topic-rolling = 判定
topic-rolling-page =
    チャレンジロールでは、5と6の目がヒットです。
    {"**"}Defeat**
    -# 0ヒット：失敗
    {"**"}Unstable Result**
    -# 1ヒット：代償を払えば成功
    {"**"}Success**
    -# 2ヒット：成功
    {"**"}Triumphant Success**
    -# 3ヒット以上：追加効果つきの成功

    - `/roll` だけなら、確率を見ながらボタンでプールを組めます。卓に出して**手助け**も募れます。
    - `/roll skill:Guile favorable:True` ならすぐに振ります。`/r 策略 有利 資産 # 見張りをかわす` とも書けます。
    - `/roll dice:3 visibility:private` は、公開するまで自分だけに見えます。
    - `/odds dice:4` で正確な確率が分かります。
    - PC同士の競争は `/opposed competition`、妨害は `/opposed block`。
    - `/history` で最近の判定を見られ、`/undo` で自分の直前の判定を巻き戻せます。

    有利な状況と**Asset**（資産）は、それぞれダイス+1。**Formidable**（至難）の判定は−1ヒットです。

    Unstable Resultの代償をカードで受けると、シートに反映されます。結果が変わりうるときは、DutyやDesireもカードから発動できます。
topic-ball = 舞踏会の遊び方
topic-ball-page =
    舞踏会のスレッドで**参加**をタップしてください。返事待ちのまま進行が止まると、メンションでお知らせします。いまの状況は、ピン留めされたボードで分かります。

    1ラウンドがダンス1曲です。
    1. ボットが順番を決めます。
    2. 手番では、誰かを**誘う**か**見物**します。誘いが断られると、Scandalが1レベル上がります。
    3. 狙いをひそかに選びます。GMにも見えません。
    4. 公開されたら、やり方を語って**振る**をタップします。**語って振る**なら文章で書けます。

    ボードの**ダンスカード**で、これらをまとめて予約できます。

    押し間違えたら、**⋯**の**直前の操作を取り消す**へ。ほかの人が動くか、ダイスが振られるまで有効です。選択肢を見失ったら `/ball status` をどうぞ。
topic-gm = シーンの進行（GM）
topic-gm-page =
    GMの裁定はボットより優先され、そのつど卓に知らされます。以下のボタンは、各メッセージの**⋯**にあります。

    - `/ball prepare` でNPC、その思惑、いつもの代償を準備しておくと、NPCが自分で動きます。
    - `/undo` で、シートごと1手ずつ巻き戻します。
    - **GM：調整…**で、判定・順番・進め方を変えます。
    - 返事のないプレイヤーには**代理で回答する…**か**選択をスキップする…**。その人のボタンを押しても代理できます。
    - **キャラクター…**で、いつでも参加させたり外したりできます。
    - **GMの変更…**で、サブGMの任命やGMの交代をします。
    - `/ball end` で終了し、まとめとログを投稿します。

    解釈の分かれるルールは `/table house-rules` で選べます。足りない権限は `/table check` で調べられます。
topic-slow-play = 置き卓で遊ぶ
topic-slow-play-page =
    `/ball start` の `pace` で「置き卓」を選ぶと、各自が都合のよい時間に進められます。選択がそろったペアから公開され、ボタンに期限はありません。

    - ラウンドの始めに**ダンスカード**を提出すると、そのとおりに進みます。
    - **⋯**から離席すると、戻るまで無難な選択で進みます。
    - 返事がないまま1日たつと、最大3回までリマインドします。間隔は `/table reminders hours:12` のように変えられます。
    - **⋯**の**ログ**で、ここまでの物語を受け取れます。
topic-l5r-start-page =
    {"**"}プレイヤー**
    `/l5r roll` 判定する
    `/sheet` シートを見る・編集する
    `/say` キャラクターとして話す
    `/undo` 間違いを巻き戻す
    `/journal` あらすじを読む
    `/rules` カードの用語を調べる
topic-gms-l5r =
    {"**"}GM**
    `/l5r call` みんなに判定を求める
    `/party` 全員の状態を表示する
    `/intrigue start` 駆け引きを始める
    `/intrigue prepare` 準備する
topic-l5r-gm-page =
    GMの裁定はボットより優先され、そのつど卓に知らされます。以下のボタンは、各メッセージの**⋯**にあります。

    - `/intrigue prepare` で、NPCとその目的を準備しておけます。
    - `/undo` で、シートごと1手ずつ巻き戻します。
    - **GM：調整…**で、目的・目標値・進め方の変更、状態異常の付与、場所の指定ができます。
    - 返事のないプレイヤーには**代理で回答する…**か**選択をスキップする…**。その人のボタンを押しても代理できます。
    - **キャラクター…**で、いつでも参加させたり外したりできます。
    - **GMの変更…**で、サブGMの任命やGMの交代をします。
    - `/intrigue end` で終了し、まとめとログを投稿します。

    足りない権限は `/table check` で調べられます。
topic-l5r = 判定とシート（L5R）
topic-l5r-page =
    - シートの作成は `/l5r create name:道地蓮 air:3 earth:2 fire:2 water:2 void:1`。Foundry VTTのアクターは `/character import` で読み込めます。
    - 判定は `/l5r roll ring:Air skill:礼儀 tn:2`。シートなしなら `/l5r roll ring_dice:3 skill_dice:2`。
    - `/l5r call` でみんなに判定を求め、`/party` で全員の状態をピン留めします。
    - `/l5r odds ring_dice:3 skill_dice:2 tn:3` で正確な確率が分かります。
    - 技は `/l5r edit` の**技を追加**で登録します。駆け引きの手番や、判定の `technique` オプションで使えます。

    キープするダイスは、おすすめが選択済みです。そのままでも、選び直してもかまいません。爆発的成功をキープすると振り足し、葛藤はシートに記録されます。

    -# 風 Air · 地 Earth · 火 Fire · 水 Water · 空 Void · 目標値 TN · 好機 opportunity · 葛藤 strife · 平静 composure · 集中 focus · 警戒 vigilance · 動揺 Compromised
topic-intrigue = 駆け引きの遊び方（L5R）
topic-intrigue-page =
    駆け引き（Intrigue）は、GMが `/intrigue start name:冬の宮廷` で始めます。**参加**をタップし、目的を選んで、イニシアチブを振ってください。

    各ラウンド、全員が好きなときに1回ずつ手番を行うか、パスします。構えを選び、**説得**・**援護**・**息を整える**・シートの技・**独自の行動**のどれかを行います。勢いと、まだ動いていない人はボードで分かります。

    NPCの目的・葛藤・物腰・警戒は、プレイで明かされるまで伏せられます。
topic-privacy = あなたのデータ
topic-privacy-page =
    ボットが保存するのは、DiscordのID、キャラクター、判定、コマンドやフォームに入力した内容です。チャットは、あなたかGMが**ログに加える**を使った投稿だけを保存します。

    - `/privacy export` で、すべて受け取れます。
    - `/privacy delete` で、全サーバーから消去できます。

## A new table's first steps.

first-character = キャラクターを作る
first-next = **次は**、この人物を動かすものを決めましょう。
first-devotions = 最初のDutyとDesire…
first-devotion = { $kind ->
    [duty] Duty：果たすべき務め
   *[desire] Desire：自分のための望み
}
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
first-scene-which = どれを始めますか？
first-scene-new = 新しく始める…
first-or-claim = -# GMがキャラクターを配っているなら、そのカードから選ぶこともできます。
first-party = ✓ パーティーの画面を下に出しました。自動で更新されます。
panel-goes-on = 続きは、シーンのカードで選んでください。
first-ask-for-gm = サーバー管理の権限がある人が、`/table gm` で任命できます。
error-first-numbers = 「{ $text }」を読み取れず、保存していません。`{ $example }` のように、{ $count }つの数字をフォームの順に入力してください。
error-first-rank = 「{ $text }」を読み取れず、保存していません。`礼儀2` のように、技能のあとにランクを添えてください。
error-first-import = ファイルか貼り付けの、どちらか一方を入れてください。
