### 戦闘

## コマンドとヘルプ

cmd-battle = 戦闘・乗り込み・追跡を行う（このボット独自のルール）
cmd-battle-start = 新しいスレッド、またはこのスレッドで戦闘を始める
cmd-battle-start-pace = リアルタイム、または置き卓（待たれている人に通知とリマインドが届く）
first-scene-battle = 戦闘を始める
npcs-format-battle = -# 名前、Body、Cunning、Manners、Steelの順です：`斬り込み兵×2 3 1 0 2`。ドラゴンや味方にするには、あとで**GM：陣営…**を使います。
topic-battle = 戦闘の遊び方
topic-battle-page =
    戦い、乗り込み、追跡のどれにも使えます。**このボット独自の枠組み**で、ルールブックの空中戦ではありません。
    - **参加**を押します。毎ラウンド**行動**を押し、することを選んで振ります。ヒットは敵のResistanceをマークするか、目標を進めるか、味方の次の判定に加わります。
    - 人は同じドラゴンの上の人に、ドラゴンはドラゴンに届きます。それ以外への攻撃はFormidableです。
    - 攻撃されたら1タップで防御します。防ぎきれなかった1ヒットにつきWounds 2です。
    - **発動…**はラウンドの終わりまで使えます。
    {"**"}GM向け**
    - `/battle start` で始めます。`/battle prepare` でNPCを準備しておけます。
    - **GM：陣営…**で、ドラゴン・味方・乗騎・担い手を決め、Resistanceを隠せます。
    - 卓の公開クロックが目標になります。
    - **GM：NPC…**で全員が行動します。起きたことは**⋯**の**GM：調整…**で変えられます。

## 集合

battle-announced =
    ## ⚔️ { $name }
    { $details }
battle-terms = -# 戦闘（ルールブックではなく、このボット独自のルール）
battle-setup =
    この戦いに加わりますか？
    -# GM：敵を加え、陣営を決めて開始します。卓の公開クロックが目標になります。進め方：**{ $pace }**
battle-begin = 開始
battle-joins = { $npc ->
    [yes] 🎭 **{ $who }**が姿を現しました。
   *[no] 🚩 **{ $who }**が参戦します。
}
battle-company = 🚩 参戦：{ $who }
battle-stays-away = **{ $who }**は戦いに加わりません。
battle-leaves = 🚪 **{ $who }**が戦闘を離れました。
error-battle-already-absent = **{ $who }**はすでに不参加です。
error-battle-nobody = 戦闘には誰かが必要です。プレイヤーが参加するか、NPCを加えてください。

## 陣営

battle-roles = GM：陣営…
battle-build-person = 人
battle-build-light = 軽量級ドラゴン
battle-build-middle = 中量級ドラゴン
battle-build-heavy = 重量級ドラゴン
battle-side = { $ally ->
    [yes] 味方
   *[no] 敵
}
battle-role-aboard = { $dragon }に騎乗
battle-role-captain = { $dragon }の担い手
battle-role-resistance = Resistance { $boxes }
battle-role-hidden = Resistance非公開
battle-role-opposes = 攻撃に対抗する
battle-role-blow = 1ヒットにつき{ $amount }
battle-role-place = 陣営と位置…
battle-role-strength = Resistanceと打撃…
battle-field-side = 陣営
battle-field-build = 人かドラゴンか
battle-field-aboard = 乗っているドラゴン
battle-field-captain = 担い手として乗るドラゴン
battle-field-resistance = Resistance（空欄なら人2、ドラゴン4・6・8）
battle-field-hidden = Resistanceを隠しますか？
battle-field-opposes = PCの攻撃に対抗しますか？
battle-field-danger = 打撃でマークさせるDanger
battle-field-boxes = 1ヒットあたりのマス数
battle-no-dragon = なし
battle-yes = はい
battle-no = いいえ
battle-named = **{ $who }** { $track }
battle-recast = ✍️ GMが**{ $who }**を変更しました：{ $role }

## 行動を選ぶ

battle-round = ## ⚔️ 第{ $number }ラウンド
battle-rules = -# 全員が好きな順に1回ずつ行動します。人は同じドラゴンの上の人に、ドラゴンはドラゴンに届き、それ以外への攻撃はFormidableです。
battle-act = 行動
battle-panel = **{ $who }** · { $order }
battle-order-pick = 何をしますか？
battle-order = { $deed ->
    [attack] { $target }を攻撃
    [work] 目標「{ $target }」
    [support] { $target }を援護
    [cross] { $target }に乗り移る
    [other] その他の行動
    [retreat] 撤退
   *[pass] パス
}
battle-hint = { $deed ->
    [attack] 間合いの中
    [support] ヒットが相手の次の判定に加わります
    [cross] 成功すれば乗り移れます
    [other] 内容を伝え、GMがヒットを適用します
    [retreat] 戦闘から抜け、戻れません
   *[pass] このラウンドは何もしません
}
battle-boxes = { $boxes }
battle-far = 間合いの外：Formidable
battle-opposed = 対抗判定
battle-bonus = 援護：この判定に+{ $hits }ヒット
battle-say = { $rolled ->
    [yes] 語って振る…
   *[no] ひとこと添える…
}
battle-words-field = 何と言い、どう動きますか？
battle-adept-field = Adeptの選択
battle-npcs = GM：NPC…
battle-npcs-all = { $count ->
    [1] 振る
   *[other] { $count }人分まとめて振る
}
battle-npcs-one = 個別に動かす…
battle-npcs-pool = プールを変える…
battle-pool-attribute = 能力値
battle-pool-odds = このラウンドの状況
battle-pool-dice = このラウンドに増減するダイス
battle-who = 対象
battle-page = { $label }（{ $first }〜{ $last }）

## 行動のカード

battle-acts = { $deed ->
    [attack] 🗡️ **{ $who }**が**{ $target }**を攻撃
    [work] 🎯 **{ $who }**が目標「**{ $target }**」に挑む
    [support] 🤝 **{ $who }**が**{ $target }**を援護
    [cross] 🪝 **{ $who }**が**{ $target }**へ跳ぶ
    [other] 💡 **{ $who }**が別の手を試みる
   *[pass] -# { $who }はパスしました。
}
battle-resumes = { $action }（続き）
battle-goes-on = { $action }（続き）
battle-says =
    🗨️ **{ $who }**
    > { $words }
battle-rolls = { $line }
battle-dice = { $dice }{ $bonus ->
    [0] {""}
   *[other] {" "}+{ $bonus }
} → { $hits }
battle-verdict = { $mark ->
    [triumph] 🌟
    [success] ✅
    [unstable] ⚖️
   *[defeat] ❌
} **{ $result }**
battle-npc-verdict = { $hits ->
    [0] **失敗**
   *[other] **成功**
}
battle-margin = **{ $who }**は{ $hits }ヒット · { $result }
battle-defend = **{ $who }**、**{ $other }**の{ $hits }を防いでください。
battle-stake = -# 防げなかった1ヒットにつき、{ $amount }をマークします。
battle-stake-aboard = -# 防ぎきれなければ、乗り込まれます。
battle-guard = { $skill } · { $roll }
battle-guard-other = ほかの技能で防ぐ…
battle-defends = 🛡️ **{ $who }**が**{ $other }**を{ $way }で迎え撃つ
battle-meets = ╰ 🛡️ **{ $who }**（{ $way }）{ $dice }
battle-holds = **防ぎきった**
battle-defence = { $other }への防御
battle-invoke-open = 発動…
battle-invoke = -# { $what }：{ $hits }。ラウンドの終わりまで発動できます。
battle-marks = { $up ->
    [yes] 💥 **{ $who }**はResistance { $boxes }をマーク
   *[no] **{ $who }**のResistanceが{ $boxes }戻る
} { $track }
battle-fills = 🎯 { $name } { $dial }{ $full ->
    [yes] {" "}**達成！**
   *[no] {""}
}
battle-set-up = **{ $who }**の次の判定に+{ $hits }ヒット。
battle-aboard = **{ $who }**は**{ $dragon }**の上にいます。
battle-afoot = **{ $who }**はどのドラゴンにも乗っていません。
battle-spared = **{ $who }**の{ $amount }を取り消し：{ $track }
battle-apply = GM：{ $who }のヒットの適用先…
battle-applied = ✍️ GMが**{ $who }**のヒットを「**{ $target }**」に適用しました。

## 脱落

battle-out = { $fate ->
    [defeated] ☠️ **{ $who }**は倒れました。
    [yielded] 🏳️ **{ $who }**は担い手のために降伏しました。
    [retreated] 💨 **{ $who }**は撤退しました。
   *[ruled] ✍️ GMの裁定で、**{ $who }**は脱落しました。
}
battle-stands = **{ $who }**はまだ脱落していませんでした。
battle-turns-away = 💨 **{ $who }**が逃げようと身を翻します。
battle-retreat = **GM**、**{ $who }**は{ $riders }を乗せて逃げ切れますか？
battle-retreat-agree = 逃げ切る
battle-retreat-refuse = 今は無理
battle-held-back = **{ $who }**は逃げられません。まだ行動できます。
battle-stranded = **GM**、**{ $dragon }**が脱落しました。{ $crew }はどうなりますか？
battle-stranded-out = ともに脱落
battle-stranded-on = 戦い続ける
battle-decided = **GM**、片方の陣営に誰も残っていません。
battle-next = 次のラウンド
battle-end = 戦闘を終える
battle-end-confirm = まだ決着していません。戦闘を終えますか？

## まとめとログ

battle-over =
    ## 🏁 { $name }　終了
    -# { $rounds }ラウンド
battle-fate = { $fate ->
    [defeated] ☠️ **撃破**：
    [yielded] 🏳️ **降伏**：
    [retreated] 💨 **撤退**：
    [ruled] ✍️ **脱落**：
   *[standing] ⚔️ **健在の敵**：
}{ $who }
battle-toll = ### 🩹 戦いの代償
page-battle = 戦闘
page-battle-apart = そのほか
page-battle-deed = { $deed ->
    [attack] 攻撃
    [support] 援護
    [cross] 乗り移り
   *[other] その他の行動
}
page-battle-fate = { $fate ->
    [defeated] 撃破
    [yielded] 降伏
    [retreated] 撤退
   *[ruled] 脱落
}

## ボード

battle-board-title = ## ⚔️ { $name }
battle-board-status = { $phase ->
    [fight] **第{ $number }ラウンド** · ⏳は未行動
    [over] 戦闘は終わりました
   *[setup] 両陣営が集結中
}
battle-board-side = ### { $foes ->
    [yes] 敵
   *[no] 味方
}
battle-board-row = { $place ->
    [dragon] {"🐉 "}
    [crew] {"╰ "}
    [boarder] {"╰ 🪝 "}
   *[afoot] {""}
}**{ $who }**{ $due ->
    [yes] {" "}⏳
   *[no] {""}
}
battle-board-captain = （担い手）
battle-board-bonus = 🤝+{ $hits }
battle-board-down = （脱落）
battle-board-tracks = -# Wounds { $wounds } · Stress { $stress }
battle-board-out = -# 脱落：{ $who }

## GMの調整

battle-adjust-open = GM：調整…
battle-adjust =
    {"**"}戦闘の調整**
    -# 行動はそのラウンドが終わるまで変えられます。ここでの移動には判定も行動も要りません。
battle-adjust-roll = 行動…
battle-adjust-hits = 有効なヒット数（空欄なら出目どおり）
battle-adjust-dice = プールのダイス数（空欄なら変更なし）
battle-adjust-aim = ヒットの適用先
battle-adjust-blow = PCへの打撃…
battle-adjust-boxes = 合計のマス数
battle-adjust-resistance = Resistance…
battle-adjust-marked = マーク済みのマス数
battle-adjust-move = 移動させる…
battle-adjust-out = 脱落させる…
battle-adjust-objectives = 目標にするクロック…
battle-ruled = ✍️ GMの裁定：{ $what }
battle-adjusted-roll = ✍️ GMが**{ $who }**の行動を調整しました：{ $changes }
battle-adjusted-blow = ✍️ GMが**{ $who }**の打撃を{ $amount }にしました。
battle-adjusted-resistance = ✍️ GMが**{ $who }**のResistanceを変更しました。{ $track }
battle-adjusted-pace = ✍️ GMが進め方を**{ $pace }**にしました。
error-battle-adjust-nothing = ヒット数、ダイス数、Formidableかどうか、適用先のいずれかを入力してください。変更はありません。
error-battle-own-side = それは**{ $who }**と同じ陣営です。敵か目標を選んでください。
