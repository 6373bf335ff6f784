### The intrigue.

## Words

intrigue-goal-appeal = 訴えかける
intrigue-goal-discern = 見極める
intrigue-goal-discredit = 面目を潰す
intrigue-goal-rumor = 噂を広める
intrigue-goal-own = 独自の目的
intrigue-standing-open = 進行中
intrigue-standing-achieved = 達成
intrigue-standing-failed = 失敗
intrigue-quality-objective = 目的
intrigue-quality-ninjo = 人情
intrigue-quality-giri = 義理
intrigue-quality-composure = 平静
intrigue-quality-endurance = 耐久
intrigue-quality-advantage = 長所
intrigue-quality-disadvantage = 短所
intrigue-quality-demeanor = 物腰
intrigue-quality-strife = 葛藤
intrigue-quality-vigilance = 警戒
intrigue-type-attack = 攻撃
intrigue-type-movement = 移動
intrigue-type-scheme = 策謀
intrigue-type-support = 支援
intrigue-type-none = どれでもない
intrigue-line = { $text }
intrigue-quote = 「{ $words }」
intrigue-more = ほか{ $count }人
intrigue-page = { $label }（{ $first }〜{ $last }）
intrigue-status = 地位ランク{ $rank }
intrigue-strife = ⚡ 葛藤{ $strife }/{ $composure }
intrigue-void = ☯️ 空P{ $points }

## The door

intrigue-announced =
    ## 🏯 { $name }
    { $details }
intrigue-terms = -# 駆け引き
intrigue-setup =
    一同が座に集います。**参加**して、目的を選ぶか、味方の目的に加わってください。
    -# GM：NPCを加え、秘密の目的を与えて開始してください。必要な勢いと不意打ちは**⋯**で調整できます。進め方：**{ $pace }**
intrigue-begin = 開始
intrigue-schemes-opener = GM：NPCの目的…
intrigue-pick-surprised = 不意を突かれた人（警戒を使う）…
intrigue-arrives = { $npc ->
    [yes] 🎭 **{ $who }**が座に控えています。
   *[no] 🏮 **{ $who }**が参上しました。
}
intrigue-stays-away = ✉️ **{ $who }**は欠席です。
intrigue-leaves = 🚪 **{ $who }**は座を辞します。
npcs-format-intrigue = -# 名前、風・地・火・水・空の値、その他の項目の順です：`道地の方 3 2 2 3 2 社交3 地位45 警戒3 老獪`
error-intrigue-empty = 駆け引きには1人以上が必要です。誰かに参加してもらうか、NPCを加えてください。

## Objectives

intrigue-choose-opener = 目的を選ぶ
intrigue-goals =
    -# **訴えかける**：ラウンド終了時に、勢いが相手の集中以上なら達成。
    -# **見極める**：勢いが相手の警戒に届けば、3つの事柄を知ります。
    -# **面目を潰す**：相手を動揺させれば達成。火の構えなら、🔷好機で葛藤を2与えられます。
    -# **噂を広める**：毎回違う相手に語り、勢いが最も地位の高い人の警戒に届けば達成。2回続けて失敗すると終わりです。
intrigue-choose = { $goal ->
    [appeal] 訴えかける相手…
    [discern] 見極める相手…
    [discredit] 面目を潰す相手…
    [rumor] 噂を広める…
   *[own] 独自の目的…
}
intrigue-share = 味方の目的に加わる…
intrigue-share-told = ⚠️ 全員に知らされます
error-intrigue-acted = **{ $who }**はこのラウンドの手番を終えています。全員が行動かパスをすると、次の手番が来ます。
intrigue-share-one = 加わる：{ $aim }
intrigue-choose-one = 目的…
intrigue-choose-none = 目的なし
intrigue-field-aim = { $goal ->
    [rumor] 噂の内容（空欄でも可）
   *[own] 目的の内容（必要な勢いはGMが決めます）
}
intrigue-anew = { $who }の新しい目的…
intrigue-anew-opener = 新しい目的…
intrigue-goal-hint = { $goal ->
    [appeal] ラウンド終了時に、勢いが相手の集中以上
    [discern] 勢いが相手の警戒に届けば、3つの事柄を知る
    [discredit] 相手を動揺させる。火の好機で葛藤を与えられる
    [rumor] 毎回違う相手に語る。2回続けて失敗すると終わり
   *[own] 必要な勢いはGMが決める
}
intrigue-field-target = 相手（訴える・見極める・面目を潰す場合）
intrigue-field-words = 噂や目的の内容
error-intrigue-whom = 「{ $goal }」には相手が必要なため、何も変わっていません。相手も選んでください。
intrigue-no-objective = **{ $who }**に目的はありません。
intrigue-aim = { $goal ->
    [appeal] { $target }に訴えかける
    [discern] { $target }を見極める
    [discredit] { $target }の面目を潰す
   *[rumor] 噂を広める
}
intrigue-aim-worded = { $aim }「{ $words }」
intrigue-chosen = 📜 **{ $who }**{ $joined ->
    [yes] も同じ目的
   *[no] の目的
}：{ $aim }
intrigue-objective = { $standing ->
    [achieved] 🏆
    [failed] 🥀
   *[open] 📜
} **{ $who }**：{ $aim }
intrigue-progress = 勢い{ $momentum }/{ $needed }
intrigue-veiled = 🔒 { $secret ->
    [yes] 秘密
   *[no] 必要な勢いは秘密
}
intrigue-momentum = 📈 **+{ $gained }** { $aim } · { $progress }
intrigue-settled = { $standing ->
        [achieved] 🏆 **達成**
        [failed] 🥀 **失敗**
       *[open] 📜 **再開**
    } · **{ $who }**：{ $aim }{ $why ->
        [left] （相手が退席）
        [abandoned] （目指す者がもういない）
        [compromised] （相手が動揺）
        [misses] （2回続けて失敗）
        [spent] （語る相手がもういない）
        [rival] （競争相手の訴えが通った）
        [gm] （GMの裁定）
       *[none] {""}
    }

## Initiative

intrigue-initiative = ## 🎲 イニシアチブ
intrigue-surprised = -# 不意を突かれたため、警戒を使います：{ $who }
intrigue-initiative-ask =
    リングを選び、目標値1の〈機微〉判定をしてください。それが最初の構えになります。
    -# イニシアチブは集中の値で、成功すれば1とボーナス成功を足します。同時に動こうとしたときの順番だけを決めます。
intrigue-roll-npcs = GM：NPC全員分を振る
intrigue-npcs-rolled = -# GMがNPCの分を振りました。
intrigue-initiative-roll =
    {"**"}{ $who }**は場の空気を読みます：{ $how }、目標値1
    -# { $pool }
intrigue-initiative-kept = -# { $who } · { $how } · { $dice }
intrigue-initiative-total = 🏁 **{ $who }**：イニシアチブ**{ $total }**（{ $surprised ->
    [yes] 警戒
   *[no] 集中
}{ $base }＋{ $earned }）
intrigue-order = -# イニシアチブ順：{ $who }

## A turn

intrigue-round = ## 🏮 第{ $number }ラウンド
intrigue-round-ask = -# 好きなときに手番を行ってください。パスすると、構えはそのままです。
intrigue-who-next = -# 次はどなたですか？
intrigue-take-turn = 手番を行う
intrigue-continue = 手番を続ける
intrigue-pass = パス
intrigue-pass-npcs = GM：NPC全員パス
intrigue-passes = 🍵 **{ $who }**は{ $count ->
    [1] 静観します。
   *[other] そろって静観します。
}
intrigue-pick-stance = 構え…
intrigue-stance = { $ring }の構え · リングダイス{ $n }個
intrigue-stance-hint = { $ring ->
    [air] 自分への策謀の目標値+1（ランク4以上は+2）
    [earth] 好機で状態異常を負わされない
    [fire] 成功時、キープした葛藤がボーナス成功に
    [water] 判定なしの行動をもう1回
   *[void] キープしたダイスから葛藤を受けない
}
intrigue-pick-targets = 説得する相手…
intrigue-skill-hint = { $skill ->
    [command] 相手全員の地位ランクが下なら目標値−1
    [courtesy] 相手全員の地位ランクが上なら目標値−1
   *[other] 相手全員の地位ランクが同じなら目標値−1
}
intrigue-persuade = 説得する
intrigue-persuade-best = 振って最善をキープ
intrigue-persuade-by-hand = ダイスを選んで説得
intrigue-by-hand = 技のダイスを自分で選ぶ
intrigue-discredit-hint = -# 勢いでは面目を潰せません。火の構えで🔷をキープすると、葛藤を2与えられます。
intrigue-pursue = 目的のために
intrigue-assist = 援護する…
intrigue-breath = 息を整える（{ $relief }）
intrigue-relief = { $strife ->
    [0] { $fatigue ->
        [0] 効果なし
       *[other] 疲労−{ $fatigue }
    }
   *[other] 葛藤−{ $strife }{ $fatigue ->
        [0] {""}
       *[other] 、疲労−{ $fatigue }
    }
}
intrigue-unique-button = 独自の行動…
intrigue-end-turn = 手番を終える
intrigue-actions = -# **説得**で勢いを得ます。**援護**は、相手の次の判定のダイスとキープを+1。それ以外は**独自の行動**として、GMが裁定します。
intrigue-story-only = いま説得しても勢いは得られず、物語上の効果だけになります。
intrigue-no-targets = 説得する相手を選ぶか、別の行動をしてください。
intrigue-water-ask = 🌊 水の構えの**{ $who }**は、種別の違う行動をもう1回できます。判定を伴えるのは、どちらか一方だけです。
intrigue-field-help = どう援護するか（空欄でも可）
intrigue-field-unique = 何をするか
intrigue-field-skill = 技能（判定が必要なら）

## Actions

intrigue-turn = ### { $who } · { $ring }の構え
intrigue-queued = -# ⏳ { $who }は、この行動が終わりしだい動きます。
intrigue-lapsed = -# { $who }の行動はできなくなったため、選び直します。
intrigue-persuades = 🗣️ **{ $who }**は{ $how }で**{ $whom }**を説きます。
intrigue-uses = 🪭 **{ $who }**は{ $rolled ->
        [yes] { $how }で
       *[no] {""}
    }{ $aimed ->
        [yes] **{ $whom }**に
       *[no] {""}
    }「**{ $technique }**」を使います。
intrigue-sum = **目標値{ $tn }** · { $several ->
    [yes] 最も高い相手で算出：{ $terms }
   *[no] { $terms }
}
intrigue-sum-vigilance = { $who }の警戒{ $n }
intrigue-sum-fixed = { $who }に対して{ $n }
intrigue-sum-demeanor = 物腰{ $by }
intrigue-sum-air = 風の構え{ $by }
intrigue-sum-status = 地位により−1
intrigue-tn-ruled = -# { $tn ->
    [0] GMは目標値を伏せています。
   *[other] GMが**目標値{ $tn }**と定めました。
}
intrigue-result =
    { $passed ->
        [yes] ✅
       *[no] ❌
    } **{ $result }**
    { $dice }
intrigue-outcome = { $passed ->
    [yes] ✅ **{ $who }**は成功しました。
   *[no] ❌ **{ $who }**は失敗しました。
}
intrigue-breathes = 🍃 **{ $who }**は静かに息を整えます。
intrigue-offers = 🤝 **{ $who }**が**{ $other }**に助け舟を出します。
intrigue-accept-ask = GM、援護として認めますか？　認めると、**{ $who }**の助けで**{ $other }**の次の判定はダイスとキープが+1されます。
intrigue-accept = 認める
intrigue-refuse = 選び直してもらう
intrigue-assists = **{ $who }**は**{ $other }**の次の判定を援護します。
intrigue-refused = -# GMは{ $who }に別の行動を求めました。
intrigue-unique = ✨ **{ $who }**は一計を案じます。
intrigue-rule-ask = { $check ->
    [yes] GM、**{ $who }**は{ $how }での判定を望んでいます。目標値と効果を決めてください。
   *[no] GM、**{ $who }**は{ $how }の構えで、判定なしの行動を望んでいます。どうなりますか？
}
intrigue-set-tn = 目標値を決める…
intrigue-allow = 判定なしで認める…
intrigue-allowed = -# GMは判定なしで認めました。
intrigue-effect = ✨ { $words }
intrigue-field-hide = 目標値をプレイヤーに見せますか？
intrigue-tn-open = 見せる
intrigue-tn-concealed = 伏せる（空ポイント+1）
intrigue-field-types = 行動の種別
intrigue-field-gain = 得られる勢い
intrigue-field-effect = うまくいったときの効果
error-intrigue-same-type = 1回目の行動も種別が「{ $kind }」でした。水の構えでは、2つの行動の種別は重ねられません。種別を変えるか、選び直してもらってください。

## Places and conditions

intrigue-main-place = 広間
intrigue-at = 📍 { $place }
intrigue-new-place = 新しい場所へ移す…
intrigue-field-place = 場所（「庭」など）
intrigue-field-earshot = 広間と声が届きますか？
intrigue-earshot = { $heard ->
    [yes] 声は届きますが、援護には遠すぎます
   *[no] 声は届きません
}
intrigue-moves = 📍 **{ $who }**は{ $count ->
    [1] {""}
   *[other] 連れ立って
}{ $place }へ移ります。
intrigue-ask-to-move = { $npc ->
    [yes] 移動する…
   *[no] 移動を願い出る…
}
intrigue-field-where = 行き先
intrigue-would-move = -# { $who }は{ $place }のほうへ目をやります。
intrigue-move-ask = GM、**{ $who }**は{ $place }へ移れますか？
intrigue-let-move = { $who }の移動を認める
intrigue-hold = いまは認めない
intrigue-stays-put = -# GMの裁定で、{ $who }はその場に留まります。
intrigue-places-opener = GM：場所…
intrigue-send = { $place }へ移す…
intrigue-bring-together = 全員を一か所に戻す
intrigue-together = 📍 一同はふたたび一堂に会します。
error-intrigue-places = 場所は、広間のほかに{ $most }か所までです。先にどこかを空けてください。
intrigue-give-condition = 状態異常を与える…
intrigue-lift-condition = 状態異常を解く…
intrigue-conditions = 🏷️ { $held }
intrigue-condition-given = 🏷️ **{ $who }**は「**{ $condition }**」の状態になります。
intrigue-condition-lifted = 🏷️ **{ $who }**の「{ $condition }」が解けます。
error-intrigue-conditions = **{ $who }**の状態異常は、すでに上限の{ $most }個です。GMがどれかを解けます。

## Unmasking

intrigue-unmask-ask =
    ⚠️ **{ $who }**は動揺しています。警戒は1として扱い、葛藤の出たダイスはキープできません。
    -# シーンに1回、仮面を外して本心をさらし、葛藤をすべて消せます。進行は止まりません。
intrigue-unmask = { $who }の仮面を外す{ $glory ->
    [0] {""}
   *[other] （名声−{ $glory }）
}
intrigue-shamed = 🥀 面目を失った**{ $who }**の名声が{ $glory }下がります。

## What is learned

intrigue-discern = **{ $who }**は**{ $other }**の人となりを見抜きました。{ $most }つまでの事柄をひそかに知ります。
intrigue-discern-pick = { $most }つまで選ぶ…
intrigue-discerned = 👁️ **{ $who }**は**{ $other }**の素顔に近づきました。
intrigue-finding = 👁️ **{ $who }** · { $quality }：{ $value }
intrigue-strife-seen = { $strife }（{ $round ->
    [0] 開始
   *[other] 第{ $round }ラウンド
}時点）
intrigue-nothing-written = { $quality ->
    [objective] なし
   *[other] シートに記載がありません。担当者に尋ねてください
}
intrigue-notes-opener = 知っていること
intrigue-notes = ### { $who }が知っていること
intrigue-notes-empty = -# まだ秘密はつかんでいません。風や空の好機、「見極める」で明らかになります。

## The board and the GM's screen

intrigue-board-title = ## 🏯 { $name }
intrigue-board-phase = { $phase ->
    [initiative] イニシアチブ
    [round] **第{ $round }ラウンド**
    [lull] **第{ $round }ラウンド**終了
    [resolved] **第{ $round }ラウンド** · すべての目的が決着
    [over] 駆け引きは終わりました
   *[setup] 一同、参集中
}
intrigue-board-objectives = ### 目的
intrigue-board-guests = ### 列席者
intrigue-board-guest = { $mark ->
    [acted] ● **{ $who }**
    [waiting] ○ **{ $who }**
   *[none] **{ $who }**
}
intrigue-board-assisted = 🤝 { $who }が援護
intrigue-screen = ### スクリーンの裏
intrigue-adjust-opener = GM：調整…
intrigue-edit = ✏️ { $what }
intrigue-has-initiative = 現在のイニシアチブ{ $n }
intrigue-adjust-objective = 目的を選んで変更…
intrigue-adjust-tn = 目標値を設定…
intrigue-adjust-order = イニシアチブ…
intrigue-adjust-reveal = 秘密を明かす…
intrigue-adjust-unmask = NPCの仮面を外す…
intrigue-adjust-pace = 進め方…
intrigue-pace = 進め方：{ $pace }
intrigue-pace-hint = { $live ->
    [yes] 全員が同席。リマインドなし
   *[no] 返事待ちの人にリマインドします
}
intrigue-field-who = 対象
intrigue-field-objective = 目的
intrigue-field-threshold = 必要な勢い
intrigue-field-shown = 必要な勢いをプレイヤーに見せますか？
intrigue-field-momentum = 現在の勢い
intrigue-field-standing = 達成・失敗・進行中
intrigue-field-initiative = イニシアチブ
intrigue-field-quality = 全員に明かす事柄
intrigue-shown = 見せる
intrigue-hidden = 伏せる
intrigue-adjusted = -# 🎭 GMが目的を変更しました：{ $what }
intrigue-adjusted-tn = -# 🎭 GMが{ $who }の{ $now ->
        [yes] 判定
       *[no] 次の判定
    }の目標値を{ $tn ->
        [0] 伏せました。
       *[other] { $tn }にしました。
    }
intrigue-adjusted-order = -# 🎭 GMが{ $who }のイニシアチブを変え、{ $place }番手にしました。
intrigue-adjusted-pace = -# 🎭 GMが進め方を{ $pace }にしました。
intrigue-revealed = { $finding }
error-intrigue-adjust-nothing = どの欄も元のままだったため、何も変わっていません。

## The end

intrigue-lull = このラウンドは誰も動きませんでした。GM、駆け引きを続けますか？
intrigue-resolved =
    すべての目的が決着しました。GM、駆け引きを終えますか？
    -# 仮面を外すなら、いまのうちです。
intrigue-end = 駆け引きを終える
intrigue-next = { $resolved ->
    [yes] 続ける
   *[no] 次のラウンド
}
intrigue-ended =
    ## 🏯 { $name }、閉幕
    -# { $rounds ->
        [0] 始まる前に取りやめ
       *[other] 全{ $rounds }ラウンド
    }
intrigue-scene-ends = -# シーン終了：葛藤と疲労は、それぞれ平静と耐久の半分を超えていれば、その半分まで下がります。
intrigue-changes = **{ $who }** · { $changes }

## Commands and the demo

cmd-intrigue = 駆け引きを行う（Legend of the Five Ringsの社交シーン）
cmd-intrigue-start = 新しいスレッド、またはこのスレッドで駆け引きを始める
cmd-intrigue-pace = リアルタイムか、返事待ちの人にリマインドが届く置き卓か
intrigue-demo-name = 代官の茶会
intrigue-demo-description = 米を積んだ川船が、もうひと月も遅れています。代官は今宵、川の関所の新しい番役を決めるべく、一同を茶に招きました。
intrigue-demo-courtier = ドウジ・アヤメ
intrigue-demo-soldier = ヒダ・ゴロウ
intrigue-demo-priest = イサワ・ミオ
intrigue-demo-governor = 代官セップン
intrigue-demo-envoy = バユシ・レン
intrigue-demo-merchant = ヤスキ・タム
intrigue-demo-distinction = 受けた恩を忘れない
intrigue-demo-cup = 名残の一服
intrigue-demo-cup-effect = 茶が冷めるまで、相手は席を立てない。
intrigue-demo-cup-spend = 相手は口を滑らせて【狼狽】する
intrigue-demo-ledger = 古い貸し
intrigue-demo-ledger-effect = 相手の借りを、その場の誰もが思い出す。
intrigue-demo-ledger-spend = 相手は【負い目】を抱く
intrigue-demo-ninjo = 一度でいい、礼を言われたい
intrigue-demo-giri = 川船を足止めしておく
