### Legend of the Five Rings: its words, checks, sheets and commands.

## Words. Each `-also` lists other spellings, between commas.

l5r-ring-air = 風
l5r-ring-air-also = かぜ, エア, エアー
l5r-ring-earth = 地
l5r-ring-earth-also = ち, 土, アース
l5r-ring-fire = 火
l5r-ring-fire-also = ひ, ファイア, ファイアー, ファイヤー
l5r-ring-water = 水
l5r-ring-water-also = みず, ウォーター
l5r-ring-void = 空
l5r-ring-void-also = くう, 虚空, 虚無, ヴォイド, ボイド
l5r-group-artisan = 工芸
l5r-group-artisan-also = 芸術, アーティザン
l5r-group-martial = 武芸
l5r-group-martial-also = マーシャル
l5r-group-scholar = 学問
l5r-group-scholar-also = スカラー
l5r-group-social = 社交
l5r-group-social-also = ソーシャル
l5r-group-trade = 生業
l5r-group-trade-also = トレード
l5r-skill-aesthetics = 美学
l5r-skill-aesthetics-also = びがく, 審美, エステティクス
l5r-skill-composition = 詩文
l5r-skill-composition-also = しぶん, 作文, コンポジション
l5r-skill-design = 意匠
l5r-skill-design-also = いしょう, デザイン
l5r-skill-smithing = 鍛冶
l5r-skill-smithing-also = かじ, スミシング
l5r-skill-fitness = 運動
l5r-skill-fitness-also = うんどう, フィットネス
l5r-skill-melee = 白兵
l5r-skill-melee-also = はくへい, 近接, メレー
l5r-skill-ranged = 射撃
l5r-skill-ranged-also = しゃげき, 遠隔, レンジド
l5r-skill-unarmed = 素手
l5r-skill-unarmed-also = すで, 格闘, アンアームド
l5r-skill-meditation = 瞑想
l5r-skill-meditation-also = めいそう, メディテーション
l5r-skill-tactics = 兵法
l5r-skill-tactics-also = へいほう, 戦術, タクティクス
l5r-skill-culture = 文化
l5r-skill-culture-also = ぶんか, 教養, カルチャー
l5r-skill-government = 政治
l5r-skill-government-also = せいじ, ガバメント
l5r-skill-medicine = 医術
l5r-skill-medicine-also = いじゅつ, 医学, メディスン
l5r-skill-sentiment = 機微
l5r-skill-sentiment-also = きび, 感情, センチメント
l5r-skill-theology = 神学
l5r-skill-theology-also = しんがく, セオロジー
l5r-skill-command = 指揮
l5r-skill-command-also = しき, 命令, コマンド
l5r-skill-courtesy = 礼儀
l5r-skill-courtesy-also = れいぎ, 礼法, カーテシー
l5r-skill-games = 遊戯
l5r-skill-games-also = ゆうぎ, ゲーム, ゲームズ
l5r-skill-performance = 芸能
l5r-skill-performance-also = げいのう, パフォーマンス
l5r-skill-commerce = 商売
l5r-skill-commerce-also = しょうばい, 商業, コマース
l5r-skill-labor = 労働
l5r-skill-labor-also = ろうどう, レイバー
l5r-skill-seafaring = 航海
l5r-skill-seafaring-also = こうかい, シーフェアリング
l5r-skill-skulduggery = 裏稼業
l5r-skill-skulduggery-also = うらかぎょう, スカルダガリー
l5r-skill-survival = 野外生存
l5r-skill-survival-also = やがいせいぞん, 生存, サバイバル
l5r-derived-endurance = 耐久
l5r-derived-endurance-also = 耐久力
l5r-derived-composure = 平静
l5r-derived-composure-also = 冷静
l5r-derived-focus = 集中
l5r-derived-focus-also = 集中力
l5r-derived-vigilance = 警戒
l5r-derived-vigilance-also = 警戒心
l5r-stat-honor = 名誉
l5r-stat-glory = 名声
l5r-stat-glory-also = 栄誉, 栄光
l5r-stat-status = 地位
l5r-stat-status-also = 身分
l5r-stat-school-rank = 流派ランク
l5r-stat-school-rank-also = ランク
l5r-stat-strife = 葛藤
l5r-stat-fatigue = 疲労
l5r-stat-void-points = 空ポイント
l5r-stat-void-points-also = 虚空ポイント, ヴォイドポイント
l5r-trait-distinction = 特長
l5r-trait-adversity = 弱点
l5r-trait-passion = 情熱
l5r-trait-anxiety = 不安
l5r-demeanor = 物腰
l5r-demeanor-ambitious = 野心的
l5r-demeanor-ambitious-also = 野心家
l5r-demeanor-assertive = 強気
l5r-demeanor-detached = 超然
l5r-demeanor-gruff = 無骨
l5r-demeanor-gruff-also = 武骨, 無愛想
l5r-demeanor-shrewd = 老獪
l5r-demeanor-shrewd-also = ろうかい, 抜け目ない
l5r-no-demeanor = 目標値への影響なし
l5r-named-demeanor = { $name }（{ $shifts }）
l5r-shift = { $what }{ $by }
l5r-ninjo = 人情
l5r-giri = 義理
l5r-compromised = ⚠️ 動揺
l5r-incapacitated = ⚠️ 行動不能
l5r-rated = { $what }{ $n }
l5r-change = { $what } { $before } → { $after }

## Dice

l5r-face = { $face ->
    [S] 🎯
    [ST] 🎯⚡
    [SO] 🎯🔷
    [E] 💥
    [ET] 💥⚡
    [O] 🔷
    [OT] 🔷⚡
    [T] ⚡
   *[blank] 無地
}
l5r-die = { $skill ->
    [yes] d12
   *[no] d6
} { $face }
l5r-tile = `{ $die }`
l5r-legend = -# 🎯成功 · 💥爆発的成功 · 🔷好機 · ⚡葛藤
l5r-successes = 成功{ $count }
l5r-opportunities = 好機{ $count }
l5r-strife-void = 空の構えのため葛藤なし
l5r-strife-count = 葛藤{ $count }

## The pool

l5r-approach = { $skill }（{ $ring }）
l5r-tn = 目標値{ $tn }
l5r-tn-none = 目標値は未定
l5r-tn-hidden = 目標値は秘密
l5r-pool = リング{ $rings }{ $skills ->
        [0] {""}
       *[other] ＋技能{ $skills }
    }、キープ{ $keep }
l5r-pool-void = 空ポイント使用
l5r-pool-assisted = 援護{ $count }人
l5r-assisted-by = -# 🤝 援護：{ $who }
l5r-chance = 目標値{ $tn }：{ $percent }%
l5r-ring-dice = リングダイス{ $count }個
l5r-skill-dice = 技能ダイス{ $count }個
l5r-pick-ring = リング…
l5r-pick-skill = 技能…
l5r-field-tn = 目標値
l5r-void-toggle = 空ポイント（ダイス・キープ+1）
l5r-roll = 振る
l5r-rolls-incapacitated = -# ⚠️ { $who }は行動不能で、判定の必要な行動はできません。

## Keeping and rerolling

l5r-keep = { $first ->
    [yes] **{ $who }**、キープするダイスを{ $most }個までタップしてください。
   *[no] 💥 爆発！　**{ $who }**は、振り足したダイスを上限を超えてキープできます。
}
l5r-barred = ⚠️ 動揺しているため、キープできません：{ $dice }
l5r-keep-compromises = ⚠️ このままキープすると、葛藤で{ $who }は動揺します。
l5r-pick-dice = ダイスを選ぶ…
l5r-keep-button = { $count ->
    [0] キープしない
   *[other] { $count }個キープ → { $tally }
}
l5r-symbols = { $face }{ $count }
l5r-suggest = おすすめをキープ
l5r-traits = 長所・短所を使う…
l5r-trait-hint = { $trait ->
    [distinction] 2個まで振り直す。弱点と相殺
    [adversity] 成功を2個振り直す。失敗なら空ポイント+1
    [passion] 判定後に葛藤−3。不安と相殺
   *[anxiety] 判定後に葛藤+3。シーンに1回、空ポイント+1
}
l5r-technique = 技
l5r-reroll-free = 振り直す…
l5r-change-face = 出目を変える…
l5r-field-die = ダイス
l5r-field-face = 新しい出目
l5r-reroll = { $reason ->
    [distinction] **{ $who }**の特長で、2個まで振り直せます。ダイスをタップしてください。
    [adversity] **{ $who }**の弱点により、成功の出たダイスを2個振り直します。タップしてください。
   *[technique] **{ $who }**、技で振り直すダイスをタップしてください。卓にも表示されます。
}
l5r-rolled = -# 出目 { $dice }
l5r-reroll-button = { $count }個振り直す
l5r-back = 戻る
l5r-rerolled = -# 🔁 { $why }：{ $old } → { $new }
l5r-face-changed = -# ✏️ 手動で変更：{ $old } → { $new }
l5r-capped = -# 爆発はここまでです。1回の判定で振り足せるのは{ $cap }個までです。
l5r-screened = -# GMが{ $who }の判定をスクリーンの裏で行っています。
l5r-screened-opener = GM：ダイスを見る

## The result

l5r-heading = ## { $mood ->
        [good] ✅
        [bad] ❌
       *[neutral] 🎲
    } { $result }
l5r-verdict = { $passed ->
    [yes] { $bonus ->
        [0] 成功
       *[other] 成功（ボーナス成功{ $bonus }）
    }
   *[no] 失敗
}
l5r-kept =
    { $dice }
    { $tally }
l5r-kept-none = ダイスをキープしませんでした。
l5r-dropped = -# 捨てたダイス { $dice }
l5r-summary = **{ $result }** · { $about }
l5r-enter-tn = 目標値を入力…
l5r-strife-changed = ⚡ **{ $who }**：葛藤 { $before } → { $after }（平静{ $composure }）{ $compromised ->
    [on] **動揺**しました！
    [off] 動揺が収まりました。
   *[same] {""}
}
l5r-passion = -# 情熱により葛藤−{ $strife }。
l5r-anxiety = -# 不安により葛藤+{ $strife }。
l5r-void-gained = -# ☯️ { $reason ->
        [hidden] 目標値が秘密のため
        [anxiety] 不安により
       *[adversity] 弱点を抱えて失敗したため
    }、{ $full ->
        [yes] { $who }は空ポイントを得るところですが、すでに上限です。
       *[no] { $who }は空ポイントを1得ます。
    }
l5r-an-assistant = 援護者
l5r-share = **{ $who }**は、**{ $other }**の葛藤を1肩代わりできます。
l5r-share-yes = 肩代わりする
l5r-share-no = しない
l5r-shared = 🤝 **{ $who }**が**{ $other }**の葛藤を1肩代わりします。
l5r-unmask = 仮面を外す（葛藤を0に）
l5r-unmasks = 🎭 **{ $who }**は仮面を外して本心をさらし、葛藤がすべて消えます。
l5r-scene-ends = 🍵 **{ $who }**のシーンが終わります。

## Opportunity

l5r-spend = **{ $who }**は🔷好機を{ $count }使えます。
l5r-spend-ring = 🔷 { $ring ->
    [water] 自分の葛藤−2
    [earth] 誰かの葛藤−2…
    [fire] 誰かの葛藤+2…
    [air] 物腰と葛藤を見抜く…
   *[void] 目的を見抜く…
}
l5r-spend-calm = { $count ->
    [1] 🔷 いま受けた葛藤−1
   *[other] 🔷×{ $count } いま受けた葛藤−{ $count }
}
l5r-spend-note = ほかの使い道…
l5r-spend-done = 完了
l5r-field-whom = 相手
l5r-field-spend = 使い道（GMが裁定します）
l5r-field-spend-count = 使う好機の数
l5r-spent-ring = 🔷 **{ $who }**は{ $ring ->
    [water] 葛藤を2、水に流します。
    [earth] **{ $other }**を落ち着かせ、葛藤を2取り除きます。
    [fire] **{ $other }**を挑発し、葛藤を2与えます。
    [air] **{ $other }**の物腰と葛藤を読み取ります。
   *[void] **{ $other }**の狙いを感じ取ります。
}
l5r-spent-by-hand = -# { $strife ->
    [yes] 相手のプレイヤーかGMが `/l5r strife` で記録してください。
   *[no] 相手のプレイヤーかGMが答えてください。
}
l5r-spent-calm = 🔷 **{ $who }**は葛藤を{ $count }振り払います。
l5r-spent-note = 🔷 **{ $who }**は好機を{ $count }使います：{ $words }

## Odds

l5r-odds-heading = ### 目標値{ $tn }の成功率は{ $percent }%
l5r-odds-row = `{ $bar } { $percent }%` { $asked ->
    [yes] **目標値{ $tn }** ◂
   *[no] 目標値{ $tn }
}
l5r-odds-method = -# { $pool }{ $compromised ->
    [yes] （葛藤の目は除く）
   *[no] {""}
}。振り直しなしで最善のキープをした場合の、正確な値です。

## Sheets

l5r-strong = **{ $text }**
l5r-entry = **{ $what }**：{ $text }
l5r-rings = リング
l5r-standing = 立場
l5r-condition = 状態
l5r-skills = 技能
l5r-no-skills = 技能はまだありません。分野を開いてランクを設定してください。
l5r-martial-arts = 武術
l5r-given = 副能力値
l5r-motives = 人情と義理
l5r-peculiarities = 長所と短所
l5r-presets = 物腰を選ぶ…
l5r-track-strife = ⚡ 葛藤{ $n }／平静{ $of }
l5r-track-fatigue = 🩸 疲労{ $n }／耐久{ $of }
l5r-track-void = ☯️ 空ポイント{ $n }／{ $of }
l5r-has-unmasked = 🎭 このシーンで仮面を外しました
l5r-field-given = { $what }（空欄ならリングから算出）
l5r-field-shift = { $ring }に対する目標値の修正
l5r-field-ninjo = 人情：心から望むこと
l5r-field-giri = 義理：主君に果たすべきこと
l5r-field-traits = { $kind }（1行に1つ）

## Refusals

error-l5r-no-void = **{ $who }**には使える空ポイントがありません。`/l5r void-points` で変更できます。
error-l5r-too-many-dice = 選べるダイスは{ $most }個までです。先にどれかを外してください。
error-l5r-no-such-face = { $skill ->
    [yes] 技能
   *[no] リング
}ダイスに{ $face }の目はありません。何も変わっていません。
error-l5r-assisting = **{ $who }**はすでに援護しています。
error-l5r-assistants = 1回の判定を援護できるのは{ $most }人までです。
error-l5r-hidden-tn = `tn` と `hidden_tn` は片方だけ指定してください。目標値はキープの後でも入力できます。
error-l5r-stance = 構えはリングで決まるので、`ring` も指定してください。
error-l5r-composed = 仮面を外せるのは動揺している間だけです。**{ $name }**の葛藤{ $strife }は、平静{ $composure }を超えていません。
error-l5r-unmasked = **{ $name }**はこのシーンですでに仮面を外しています。シーンが終わったなら `/l5r end-scene` を使ってください。
error-l5r-in-intrigue = **{ $name }**は駆け引きに参加中です。シーンはGMが駆け引きを終えたときに終わります。
error-l5r-no-check = **{ $name }**には判定がありません。判定を付けるには、`/l5r edit` で技能か目標値を選んでください。
error-l5r-amount-or-to = `amount` と `to` は片方だけ指定してください。
error-l5r-unmoved = **{ $name }**の{ $what }は{ $n }のままで、何も変わっていません。
error-l5r-role = { $npc ->
    [yes] **{ $name }**はNPCです。ランクは技能の分野ごとに持ち、{ $what }には設定できません。
   *[no] **{ $name }**はPCです。{ $what }を設定できるのはNPCだけです。
}
error-l5r-actor = このFoundryアクターの種類は「{ $kind }」です。読み込めるのは `character` と `npc` だけです。
error-l5r-npc-line = 「{ $text }」を読み取れません。名前、風・地・火・水・空の値、その他の項目の順に書いてください：`道地の方 3 2 2 3 2 社交3 地位45 老獪`。数字を含む名前は、後ろにコロンを付けます。

## Commands

cmd-l5r = Legend of the Five Ringsの判定、確率、シート
cmd-l5r-roll = シートかダイス数で判定する。オプションなしなら、タップでプールを組む
cmd-l5r-ring = リング（値はシートから）
cmd-l5r-skill = 技能（値はシートから）
cmd-l5r-ring-dice = リングダイスの数（シート不要）
cmd-l5r-skill-dice = 技能ダイスの数（シート不要）
cmd-l5r-tn = 目標値（必要な成功の数）
cmd-l5r-void-point = 空ポイントを使う：リングダイスとキープが+1
cmd-l5r-skilled-help = 技能を持つ援護者の数：1人につき技能ダイスとキープが+1
cmd-l5r-unskilled-help = 技能を持たない援護者の数：1人につきリングダイスとキープが+1
cmd-l5r-stance = リングを構えとして扱う：火は葛藤の目がボーナス成功になり、空は葛藤を受けない
cmd-l5r-hidden-tn = GMが目標値を伏せている（空ポイント+1）
cmd-l5r-compromised = 動揺中：葛藤の出たダイスはキープできない
cmd-l5r-odds = 目標値に届く正確な確率を見る
cmd-l5r-keep = キープできる数（省略するとリングダイスの数）
cmd-l5r-create = 侍を作り、編集画面を開く
cmd-l5r-create-npc = NPCを作り、編集画面を開く
cmd-l5r-name = 名前
cmd-l5r-air = 風のリング
cmd-l5r-earth = 地のリング
cmd-l5r-fire = 火のリング
cmd-l5r-water = 水のリング
cmd-l5r-void = 空のリング
cmd-l5r-social = 社交技能のランク
cmd-l5r-status = 地位（0〜100）
cmd-l5r-demeanor = 物腰（リングごとの通じやすさ）
cmd-l5r-edit = 編集画面を開く
cmd-l5r-strife = 葛藤を増減する、または設定する
cmd-l5r-fatigue = 疲労を増減する、または設定する
cmd-l5r-void-points = 空ポイントを増減する、または設定する
cmd-l5r-amount = 増やす量。マイナスなら減らす（省略すると1）
cmd-l5r-to = 増減ではなく、この値にする
cmd-l5r-unmask = 仮面を外す：動揺中、シーンに1回だけ葛藤を0にする
cmd-l5r-end-scene = シーンを終える：葛藤と疲労が上限の半分まで下がり、また仮面を外せるようになる

## A call

call-keeping = 🎲 **{ $who }**はダイスを選んでいます。

## The screen

party-l5r = Legend of the Five Rings
party-l5r-track = { $what } { $n }/{ $top }
party-l5r-moved = **{ $who }** · { $change }
party-l5r-field-track = どちらを変えるか
party-l5r-field-amount = 点数

## Commands

cmd-l5r-call = GM：パーティーかPC1人に判定を求める
cmd-l5r-call-tn = 目標値
cmd-l5r-call-who = PC1人（省略するとパーティー全員）
cmd-l5r-call-hidden-tn = 目標値をプレイヤーに隠す。各自が空ポイントを1得る
cmd-l5r-call-clock = 成功数で進めるクロック

## /help

topic-l5r-party-page =
    {"**"}プレイヤー**
    GMに判定を求められたら**振る**を押し、残すダイスを選びます。いちばん高いリングを使うので、変えるときは先に**自分の判定…**を開きます。**手助け**は、まだ振っていない人を助けます。

    {"**"}GM**
    - `/party` で全員の状態の画面をピン留めします。**マーク**・**回復**・**与える**は複数のPCを一度に変えます。
    - その画面の**クロック**は、名前をつけて使うトラックです。隠すこともできます。
    - `/l5r call` でパーティーかPC1人に判定を求めます。成功数でクロックを進められます。**GM用…**で不在の人の代わりに振ったり、締め切ったりできます。
    - `/undo` は間違えた判定やマークを取り消します。

## Why a sheet was changed. These are stored too.

why-unmasked = 仮面を外したこと
why-scene-ended = シーンの終了

## On a sheet

l5r-techniques = 技
l5r-add-technique = 技を追加
l5r-pick-technique = 技を変更・削除…
l5r-pick-effect = 技の効果と好機の使い道を書く…
l5r-effect-and-spends = 効果と好機
l5r-field-technique = { $new ->
    [yes] 名前
   *[no] 名前（空欄にすると技を削除）
}
l5r-field-skill = 技能
l5r-field-ring = リング
l5r-field-effect = 効果（自分の言葉で）
l5r-field-momentum = 駆け引きでの勢い
l5r-field-spends = 好機の使い道（1行に1つ。例 2：相手は【狼狽】）
l5r-field-condition = 状態異常
l5r-spend-words = 好機の使い道
l5r-any-ring = どのリングでも
l5r-no-skill = 技能の指定なし、または判定なし
l5r-no-tn = GMが決める、または判定なし
l5r-earns = { $momentum ->
    [yes] 説得と同じように勢いを得る
   *[no] 勢いは得ない
}
l5r-technique-tn = { $tn ->
    [vigilance] 目標値は相手の警戒
    [gm] 目標値はGMが決定
   *[none] 判定なし
}
l5r-technique-momentum = 勢いを得る
l5r-technique-spend = { $cost ->
    [1] 🔷
   *[other] 🔷×{ $cost }
} { $words }
error-l5r-technique-twin = **{ $name }**という技が2つあります。どちらかの名前を変えてください。
error-l5r-technique-gone = その技は名前が変わったか、削除されています。`/l5r edit` で現在のシートを開けます。
error-l5r-too-many-spends = 好機の使い道は、1つの技につき{ $most }個までです（1行に1つ）。

## On a check

l5r-use-technique = 技を使う…
l5r-bonus-dice = 追加ダイス…
l5r-field-bonus-ring = 追加のリングダイス
l5r-field-bonus-skill = 追加の技能ダイス
l5r-pool-bonus = 追加ダイス{ $count }個を含む
l5r-field-gives = 与える状態異常（あれば）
l5r-field-gives-to = 状態異常を受ける人
l5r-immune = -# ⛰️ { $who }は地の構えのため、この判定では状態異常を受けません。
error-l5r-immune = **{ $who }**は地の構えのため、攻撃や策謀の判定による状態異常を受けません。好機は使われていません。
error-l5r-pool = ダイスが{ $size }個になりますが、上限は{ $most }個です。追加ダイスを減らしてください。
cmd-l5r-technique = シートの技。技能・リング・目標値・好機の使い道を読み込みます
cmd-l5r-bonus-ring = 追加で振るリングダイス。キープ数は増えません
cmd-l5r-bonus-skill = 追加で振る技能ダイス。キープ数は増えません

## /r: repeats, plain sums, and questions about what was typed.

typed-ring-dice = リングダイスの数
typed-skill-dice = 技能ダイスの数
error-shorthand-rating = { $text }は目標値ですか、ダイスの数ですか？ まだ振っていません。
