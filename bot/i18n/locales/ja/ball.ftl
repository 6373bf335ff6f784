### The ball.

## Words

ball-aim-learn = 探る
ball-aim-embarrass = 辱める
ball-aim-convince = 説き伏せる
ball-aim-present = 魅せる
ball-aim-composure = 平静を保つ
ball-aim-secret = 秘密を探る
dance-plain = ふつうのダンス
dance-waltz = ワルツ
dance-quadrille = コティヨン／カドリール
dance-minuet = メヌエット
dance-polonaise = ポロネーズ
ball-dance-rule = { $dance ->
    [waltz] 「探る」「辱める」と、誘惑で「説き伏せる」が有利。踊り手が受けるScandalは+1マス。
    [quadrille] 「魅せる」が有利。「探る」「説き伏せる」はFormidable。
    [minuet] 「探る」「魅せる」が有利。踊り手が受けるScandalは−1マス。
    [polonaise] 「探る」「説き伏せる」が有利。踊り手はStressを1マス受けるか、フロアを去ります。
   *[plain] 特別なルールはありません。
}
ball-lines = { $lines }
ball-quote = > { $words }
ball-description = { $text }
ball-and-more = -# …ほか{ $more }件
ball-mark = { $price }をマーク
ball-clear = { $amount }を回復
ball-npc-danger = **{ $who }**は{ $amount }を{ $marked ->
    [yes] マーク
   *[no] 回復
}。
ball-minuet-spares = メヌエットの品格に守られ、**{ $who }**はScandalを免れました。
ball-minuet-price = メヌエットの品格で免除

## The door

ball-announced =
    ## 🕯️ { $name }
    { $details }
ball-terms = -# { $rounds ->
    [0] 舞踏会
   *[other] 全{ $rounds }曲の舞踏会
}
ball-many-rounds = -# ⚠️ 長い夜になりそうです。舞踏会はふつう{ $usual }曲までです。
ball-setup =
    広間の扉が開きました。**参加**なさいますか？　噂を覚悟で**欠席**もできます。
    -# GM：NPCを加え、お好みでダンスを選び、全員そろったら開始してください。進め方：**{ $pace }**
ball-begin = 開始
ball-dance-pick = ダンスを選ぶ…
ball-arrives = { $npc ->
    [yes] 🎭 客の中に**{ $who }**の姿があります。
   *[no] 🎩 **{ $who }**のご到着です。
}
ball-arrives-late = 🚪 **{ $who }**が遅れて到着しました。次のラウンドから加わります。
ball-stays-away = ✉️ **{ $who }**は欠席です。
ball-leaves = 🚪 **{ $who }**は広間をあとにします。
ball-sits-out = **{ $who }**はお相手を失い、この曲は見送ります。
ball-pick-again = 見物客は行動を選び直します。
ball-lapses = **{ $who }**の「{ $aim }」は空振りに終わりました。
ball-charge-opener = GM：代償を課す…
ball-charge = { $reason ->
    [absent] **{ $who }**は欠席しました。出席が当然の立場なら、ふつうはScandalが代償です。
    [late] **{ $who }**は遅れて来ました。人目を引いたなら、ふつうはScandalが代償です。
   *[reaction] **{ $who }**のStressが上がりました。騒ぎを起こしたなら、Scandalを課してもよいでしょう。
}
ball-charge-free = 代償なし
ball-charged = { $reason ->
    [absent] **{ $who }**の欠席が噂になります。
    [late] **{ $who }**の遅い登場が人目を引きます。
   *[reaction] **{ $who }**の振る舞いが人目を引きます。
}代償：{ $cost }
error-ball-no-guests = 踊るには客が1人以上必要です。誰かに参加してもらうか、NPCを加えてください。
error-ball-already-absent = **{ $who }**はすでに欠席になっています。

## The order

ball-round = ## 🎻 第{ $number }ラウンド{ $named ->
    [yes] {" · "}{ $dance }
   *[no] {""}
}
ball-order = -# 選ぶ順番はMannersとProprietyで決まります。
ball-order-place = `{ $place }` **{ $who }** · { $hits } · { $dice }
ball-order-entry = `{ $place }` { $who } { $dice }
ball-order-reroll = -# { $who }は同点のため振り直して{ $hits }ヒット{ $lots ->
    [yes] 、最後はくじ引きです。
   *[no] 。
}

## Dance or watch

ball-turn = **{ $who }**、踊りますか？　見物しますか？
ball-turn-hint = -# 踊り手はお相手にだけ、見物客はほかの見物客にだけ働きかけられます。
ball-beside-hint = -# 見物客のそばに立つと、留まってくれればその相手へのダイス+1、離れられるとStressとScandalを1マスずつ受けます。
ball-turn-invite = ダンスに誘う…
ball-turn-beside = 誰かのそばで見物する…
ball-turn-watch = 見物する
ball-is-watching = 見物中ですが、誘えます
ball-watches = { $alone ->
    [yes] 👀 誘える相手がもうおらず、**{ $who }**は見物に回ります。
   *[no] 👀 **{ $who }**は壁際から広間を眺めます。
}
ball-left-watching = 👀 取り残された**{ $who }**は見物に回ります。
ball-invites = 🌹 **{ $who }**が**{ $other }**にダンスを申し込みます。
ball-invited = **{ $who }**、**{ $other }**と踊りますか？
ball-invited-hint = -# 断って恥をかくのは、Scandalの高い方です。
ball-accept = お受けする
ball-accept-to = 狙いを秘めてお受けする…
ball-goal-hint = { $goal ->
    [learn] はい／いいえの質問を1つ
    [embarrass] 相手に1ヒットごとにDangerを2マス負わせる
    [convince] 約束か、1ヒットごとにStress 3マスを迫る
   *[present] Scandalの回復、広間の称賛、リソースのどれかを得る
}
ball-decline = 断る（{ $price }）
ball-decline-price = { $both ->
    [yes] 双方のScandal +1Lv
   *[no] { $who }のScandal +1Lv
}
ball-decline-confirm = **{ $other }**の誘いを断りますか？　断ると{ $price }です。
ball-accepts = 🎶 **{ $who }**はその手を取り、ふたりはフロアへ進みます。
ball-paired = 🎶 **{ $who }**の誘いを**{ $other }**がお受けします。
ball-declines = 🥀 **{ $who }**が**{ $other }**の誘いを断り、広間がざわめきます。
ball-beside-price = ダイス+1。離れられるとStressとScandal各1
ball-offer-beside = { $who }：誰かのそばに立つ…
ball-approaches = **{ $who }**が**{ $other }**のそばへ歩み寄ります。
ball-approached =
    {"**"}{ $who }**、**{ $other }**のそばに留まりますか？
    -# 留まると、相手はあなたへの「説き伏せる」「秘密を探る」にダイス+1。離れると、相手は{ $price }をマークします。
ball-stay = 留まる
ball-move-away = 離れる
ball-stays = **{ $who }**はその場に留まります。**{ $other }**から話しかけるなら有利です。
ball-moves-away = 🥀 **{ $who }**はすっと離れ、**{ $other }**はひとり残されます。

## The polonaise

ball-polonaise =
    {"**"}{ $who }**、ポロネーズは骨の折れる踊りです。踊り通しますか？
    -# ふたりともStressを1マス受けます。どちらかが去れば、ふたりとも何も受けずに見物へ回ります。
ball-polonaise-price = -# { $who }は{ $price }になります。
ball-polonaise-own = **{ $who }**がポロネーズを踊ると、{ $price }をマークします。
ball-polonaise-dance = 踊る：{ $price }
ball-polonaise-leave = フロアを去る
ball-polonaise-danced = 🎶 **{ $who }**と**{ $other }**がポロネーズの列に加わります。
ball-polonaise-left = { $spent ->
    [yes] **{ $who }**はこれ以上のStressに耐えられず、ポロネーズの列を離れます。
   *[no] **{ $who }**はポロネーズの列を離れます。
}

## Secret picks

ball-pick-goal = ### 🤫 踊り手の皆さま、狙いは？
ball-pick-goal-hint =
    -# **探る** · はい／いいえの質問を1つ
    -# **辱める** · 相手に1ヒットごとにDangerを2マス負わせる
    -# **説き伏せる** · 約束か、1ヒットごとにStress 3マスを迫る
    -# **魅せる** · Scandalの回復、広間の称賛、リソースのどれかを得る
    -# 選択はGMにも秘密です。公開までは変更できます。
ball-pick-action = ### 🤫 見物の皆さま、ご意向は？
ball-pick-action-hint =
    -# **平静を保つ** · ほかの見物客をかわす。余ったヒットはStressやScandalの回復、リソースに
    -# **説き伏せる** · 見物客に、約束かStress 2マスを迫る
    -# **秘密を探る** · 見物客に、はい／いいえの答えかStress 2マスを迫る
ball-pick-npcs = GM：NPCの分を選ぶ…
ball-pick-someone = 説き伏せる／秘密を探る…
ball-pick-dancer = **{ $who }**は{ $other }と踊っています。
ball-pick-watcher = **{ $who }**は見物しています。
ball-pick-target = { $aim ->
    [secret] 秘密を探る相手…
   *[convince] 説き伏せる相手…
}
ball-pick-at = { $aim ->
    [learn] { $target }を探る
    [embarrass] { $target }を辱める
    [secret] { $target }の秘密を探る
   *[convince] { $target }を説き伏せる
}
ball-picked = 🔒 選択済み：**{ $pick }**
ball-unpicked = -# まだ選んでいません。
ball-pick-confirm = この場面ではあなたが最後なので、すぐに公開され、変更できなくなります。よろしいですか？
ball-pick-hold = 先にプールを決める
ball-pick-narrate = このペアは描写で済ませる
ball-narrated = 🎶 **{ $who }**と**{ $other }**は踊り続けます。その様子はGMが語ります。

## The reveal

ball-spotlight =
    {"**"}GM**、次は誰の場面にしますか？
    -# 選択を同時に公開してから、判定します。
ball-spotlight-pick = 場面を選ぶ…
ball-spotlight-opener = GM：場面を選ぶ…
ball-next-scene = 次へ：{ $name }
ball-the-watchers = 見物客たち
ball-pair = { $who }と{ $other }
ball-scene = ### { $dancing ->
    [yes] 🎶
   *[no] 👀
} { $name }
ball-reveals = { $aim ->
    [learn] 🔍 **{ $who }**：{ $target }を**探る**
    [embarrass] 🗡️ **{ $who }**：{ $target }を**辱める**
    [convince] 💬 **{ $who }**：{ $target }を**説き伏せる**
    [present] ✨ **{ $who }**：踊りで**魅せる**
    [secret] 🔍 **{ $who }**：{ $target }の**秘密を探る**
   *[composure] 🛡️ **{ $who }**：**平静を保つ**
}
ball-pairing = -# { $opposed ->
    [yes] 対抗：高い方にヒットの差だけが残り、同点なら双方Defeatです。
   *[no] 独立：各自の出目で決まります。
}{ $guessed ->
    [yes] （この組み合わせはボットの推測です。GMが変更できます）
   *[no] {""}
}
ball-opposed = -# 対抗判定
ball-guesses = -# GM：狙いの組み合わせの一部は、対抗かどうかがクイックスタートから分からないため、ボットの推測です。その場では**GM：調整…**で、今後の分は`/table house-rules`で変更できます。

## Rolls and results

ball-roll = **{ $who }** · { $pick }
ball-roll-hint = -# やり方を語り、ふさわしい技能で判定してください。
ball-roll-pool = **{ $who }** · { $pool }
ball-roll-mine = 振る
ball-roll-opener = 確率・台詞・プール…
ball-say-and-roll = 語って振る…
ball-argument-field = 何と言い、どう振る舞いますか？
ball-request-field = { $aim ->
    [convince] 求める約束
    [either] 尋ねる質問、または求める約束
   *[learn] はい／いいえで答えられる質問
}
ball-adept-field = Adeptの選択
ball-says =
    🗨️ **{ $who }**
    > { $words }
ball-favored = -# 有利な状況：{ $reasons }
ball-favored-present = 広間の称賛
ball-favored-dance = このダンス
ball-favored-beside = { $other }のそばにいる
ball-favored-busy = { $other }がほかの人に気を取られている
ball-seductive = -# ワルツでは、誘惑で「説き伏せる」と有利です。当てはまるならプールを「有利」に変更してください。
ball-npc-pools = GM：NPCのプール…
ball-npc-roll = いま振る
ball-npc-held = -# GMが{ $who }のプールを決め、パネルから振ります。
ball-rolls =
    🎲 **{ $who }**：**{ $hits }**
    { $dice }
ball-try = { $mark } **{ $who }** · { $told }
ball-try-result = **{ $result }**
ball-counted = （{ $hits }）
ball-rolled-mark = 🎲
ball-composed-mark = 🛡️
ball-spare = **余り{ $hits }ヒット**
ball-dice-changed = { $before } → { $after }
ball-invoked = { $duty ->
    [yes] Duty
   *[no] Desire
}：{ $devotion }
ball-verdict-dice = { $left } · { $dice }
ball-invoke = **{ $who }**、{ $opposed ->
        [yes] 対抗の末、
       *[no] {""}
    }{ $hits }で**{ $result }**です。
ball-invoke-hint = -# 先に発動もできます。Dutyは外れ1個を6に変え、Desireは外れをすべて振り直します。どちらも1マスをマークします。
ball-stand = このまま確定
ball-stand-always = 確定し、今後は尋ねない
ball-usual = いつもの代償：{ $cost }
ball-usual-none = なし
ball-usual-from-now = いつもの代償として決める…
ball-usual-set = -# ✍️ いつもの代償を変更しました：{ $cost }
ball-verdict = { $mark } **{ $who }**：**{ $result }**{ $hits }
ball-verdict-mark = { $result ->
    [triumph] 🌟
    [success] ✅
    [unstable] ⚖️
   *[defeat] ❌
}
ball-verdict-hits = { $reduced ->
    [yes] （残り{ $hits }）
   *[no] {""}
}
ball-composed = { $hits ->
    [0] 🛡️ **{ $who }**に余裕は残っていません。
   *[other] 🛡️ **{ $who }**は涼しい顔。**{ $hits }ヒット**の余裕があります。
}

## Embarrass and Convince

ball-embarrass = **GM**、**{ $who }**の皮肉が刺さりました。**{ $other }**は何をマークしますか？
ball-embarrassed = 🗡️ **{ $who }**は**{ $other }**に恥をかかせました。
ball-embarrass-hint = -# 次のラウンドまでは、**GM：調整…**でDishonorかStressに変更できます。
ball-harm-pick = 「辱める」でマークするもの…
ball-harm-ahead = { $who }が成功した場合
ball-harm-option = { $who }：{ $old }を{ $new }に変更
ball-harm-changed = ✍️ GMの裁定により、**{ $who }**は{ $old }の代わりに{ $new }をマークします。
ball-convinced = **{ $who }**、**{ $other }**の求めに応じて約束しますか？
ball-convinced-hint = -# 約束はレベル1のDutyかDesireとしてシートに残ります。
ball-convinced-spent = -# Stressが限界なので、突っぱねられません。
ball-promise-as = { $kind }として約束
ball-promise-own = 約束を書く…
ball-promise-word = { $who }：求める内容を書く…
ball-promise-field = 約束の内容
ball-promise-kind = どちらとして受けるか
ball-promise-asked =
    💬 **{ $who }**が約束を求めます。
    > { $words }
ball-promises = 🤝 **{ $who }**は**{ $other }**に約束し、レベル1の{ $kind }として胸に刻みます。
ball-promise-no-room = -# { $who }のシートに空きがないため、最後のまとめにだけ残します。
ball-resists = **{ $who }**は**{ $other }**の求めを突っぱねます。

## Learn

ball-ask =
    {"**"}{ $who }**、**{ $other }**に{ $again ->
        [yes] 追加の質問をどうぞ。
       *[no] 「はい／いいえ」で答えられる質問を1つどうぞ。
    }
    -# キャラクターではなく、プレイヤー同士の質問です。{ $more ->
        [yes] このあと、もう1つ質問できます。
       *[no] {""}
    }
ball-ask-type = 質問を書く…
ball-ask-aloud = 直接尋ねる
ball-ask-pass = 尋ねない
ball-question-field = はい／いいえで答えられる質問
ball-asks =
    🔍 **{ $who }**から**{ $other }**への質問：
    > { $words }
ball-asks-aloud = 🔍 **{ $who }**が**{ $other }**に問いかけます。
ball-asks-nothing = **{ $who }**は問いを胸にしまいます。
ball-npc-learns = 🔍 **{ $who }**は**{ $other }**について、真実を{ $count }つ知りました。
ball-answer =
    {"**"}{ $who }**、**{ $other }**の質問への答えは？
    -# { $refuse ->
        [yes] 正直に答えるか、Stressを受けて秘密を守ってください。
       *[no] 正直に答えてください。
    }
ball-answer-yes = はい
ball-answer-no = いいえ
ball-say-yes = 「はい」と答える
ball-say-no = 「いいえ」と答える
ball-answer-aloud = 自分の言葉で答える
ball-answers = **{ $who }**{ $answer ->
    [yes] の答えは「**はい**」。
    [no] の答えは「**いいえ**」。
   *[aloud] は自分の言葉で答えます。
}
ball-keeps-secret = 🤐 **{ $who }**は秘密を守り通します。

## Present and composure

ball-present = **{ $who }**、広間の視線はあなたのものです。{ $left ->
        [1] 追加効果を1つ選んでください。
       *[other] 異なる追加効果を{ $left }つ、順に選んでください。
    }
ball-composure = **{ $who }**、余った{ $left }ヒットの使い道を選んでください。
ball-benefit-hint = -# { $present ->
    [yes] 広間の称賛は、次にScandalを受けるまで、この舞踏会の全判定にダイス+1。一時リソースは、1回限りのAssetです。
   *[no] 1ヒットごとに、StressかScandalを1マス回復するか、一時リソースを1回分得ます。
}
ball-keepsake-name = 社交界での強み
ball-benefit-favor = 広間の称賛を得る
ball-benefit-resource = { $more ->
    [yes] リソースをもう1回分
   *[no] リソースを得る
}
ball-benefit-named = リソースを名付ける…
ball-benefit-nothing = 先へ進む
ball-resource-field = 何を手に入れましたか？
ball-resource-gained = 🎁 **{ $who }**は一時リソースを{ $uses }回分得ました：{ $name }
ball-favor-gained = ✨ **{ $who }**は広間の称賛を集めます。次にScandalを受けるまで続きます。
ball-favor-ends = **{ $who }**への称賛は冷めてしまいました。
ball-no-benefit = **{ $who }**が得られるものは、もうありません。

## Between the dances

ball-round-ends = ### 🥂 { $number }曲目の調べがやみます
ball-interval = { $last ->
    [yes] **GM**、予定の曲はこれで最後です。
   *[no] **GM**、お好みで次のダンスを選び、楽団に合図をどうぞ。
}
ball-next = { $last ->
    [yes] もう1曲
   *[no] 次のラウンド
}
ball-cost-other = GM：免除・その他…
ball-onward-opener = GM：先へ進める…
ball-onward = { $called ->
    [yes] 今の場面がすべて終わると、自動で先へ進みます。未公開のダンスに「辱める」があれば、GMを待ちます。
   *[no] 今の場面がすべて終わったら、GMを待たずに先へ進められます。
}
ball-onward-call = { $last ->
    [yes] 終わりしだいお開きにする
   *[no] 終わりしだい次のラウンドへ
}
ball-onward-wait = やはりGMを待つ
ball-end = お開きにする
ball-end-confirm = 予定の曲がまだ残っています。ここでお開きにしますか？
ball-reaction =
    {"**"}{ $who }**、Stressが上がりました。どんな様子に表れますか？
    -# お好きなときに演じてください。舞踏会はそのまま進みます。
ball-reaction-type = 様子を書く…
ball-reaction-aloud = もう演じた
ball-reaction-field = 心労がどう表れるか
ball-reacts = 💢 **{ $who }**は心労を隠しきれません。

## The recap

ball-over =
    ## 🌙 { $name }、閉幕
    -# { $rounds ->
        [0] ダンスなし
       *[other] 全{ $rounds }曲
    } · 出席{ $guests }名
ball-recap-promises = ### 🤝 交わされた約束
ball-recap-promise = **{ $who }**から**{ $other }**へ（{ $kind }）
ball-recap-questions = ### 🔍 明かされた答え
ball-recap-question = **{ $who }**の問いに、**{ $other }**は{ $answer ->
    [yes] 「**はい**」
    [no] 「**いいえ**」
   *[aloud] 自分の言葉で回答
}
ball-recap-sheets = ### 📜 この夜に変わったこと
ball-recap-sheet = **{ $who }**
ball-recap-danger = -# { $danger }：{ $old } → { $new }
ball-recap-resource = -# { $name }：{ $old } → { $new }回分
ball-recap-devotion = -# { $new ->
    [yes] 新しい{ $kind }
   *[no] { $kind }
}：{ $label } { $boxes }
ball-recap-npc = -# { $amount }{ $rose ->
    [yes] 増加
   *[no] 回復
}
ball-keepsakes = **GM**、今宵の一時リソースを残しますか？　残したものは通常のリソースになります。
ball-keepsake-label = { $who }：{ $name }
ball-keepsakes-one = 1つだけ手放す…
ball-keepsakes-keep = { $count ->
    [1] 残す
   *[other] すべて残す
}
ball-keepsakes-drop = { $count ->
    [1] 手放す
   *[other] すべて手放す
}
ball-keepsake = { $kept ->
    [yes] 🎁 **{ $who }**が持ち帰るもの：{ $name }
   *[no] 🍂 **{ $who }**が置いていくもの：{ $name }
}

## The board

ball-board-title = ## 🕯️ { $name }
ball-board-round = **第{ $number }ラウンド{ $rounds ->
    [0] {""}
   *[other] ／全{ $rounds }曲
}**
ball-board-phase = { $phase ->
    [choosing] お相手選び
    [polonaise] フロアへ
    [scenes] 演奏中
    [interval] 曲の合間
    [over] 閉幕
   *[setup] お客様をお迎え中
}
ball-board-guests = ### 出席者
ball-board-dancing = ### 踊り手
ball-board-watching = ### 見物客
ball-board-unplaced = ### { $choosing ->
    [yes] これから選ぶ人
   *[no] この曲はお休み
}
ball-board-late = ### 次のラウンドから
ball-board-guest = { $role ->
    [lead] {"🎶 "}
    [partner] {"╰ "}
   *[alone] {""}
}{ $place ->
    [0] {""}
   *[other] `{ $place }`{" "}
}**{ $who }**{ $favored ->
    [yes] {" "}✨
   *[no] {""}
}
ball-board-tracks = -# Scandal { $scandal } · Stress { $stress }
ball-board-near = { $other }のそば

## Planning ahead

ball-plan-opener = ダンスカード…
ball-plan-hint = -# 手番を待たずに、ピン留めされたボードの**ダンスカード**で行動を予約できます。
ball-plan = ### 🎟️ { $who }の秘密のダンスカード
ball-plan-asked =
    ### 🎟️ ダンスカードをお願いします
    踊る狙いとお相手を、こっそり選んでください。
    -# 先に誘われたらお受けします。断りたい相手がいれば、先にカードを開いてください。
ball-plan-state = -# { $handed ->
    [yes] 提出済みです。まだ変更できます。決めていないことは、改めてお尋ねします。
   *[no] 2つとも選ぶと提出されます。**その他**で変えない限り、誘いはお受けします。台詞と判定は、あとでご自分で行えます。{ $carried ->
        [yes] 前のラウンドと同じでよければ**提出する**をどうぞ。
       *[no] {""}
    }
}
ball-plan-watching = -# 見物中の行動は、**その他**で選べます。
ball-plan-hand-in = 提出する
ball-plan-later = その都度決める
ball-plan-say = 台詞を書く…
ball-plan-hearer = -# { $who }にだけ言う台詞：
ball-plan-invoking = 発動するか尋ねる
ball-plan-line = { $when } **{ $what }**
ball-plan-turn = お相手は？
ball-plan-reply = 誘われたら…
ball-plan-goal = 狙いは？
ball-plan-action = 見物するなら…
ball-plan-else = 相手がふさがっていたら…
ball-plan-settle = 見物して平静を保つ
ball-plan-second = { $who }を誘い、無理なら見物する
ball-plan-polonaise = ポロネーズでは…
ball-plan-polonaise-dance = Stressを1マス受けて踊る
ball-plan-roll = 判定に使う技能は…
ball-plan-ask = その時に決める
ball-plan-invite = { $who }を誘う
ball-plan-near = 行動の相手のそばで見物する
ball-plan-near-hint = 相手がすでに見物中の場合のみ。離れられるとStressとScandalを1マスずつ
ball-plan-accept = 誰の誘いでも受ける
ball-plan-but = { $who }以外なら受ける
ball-plan-price = 断ると{ $who ->
    [they] 相手
    [you] あなた
   *[both] 双方
}のScandal +1Lv
ball-plan-others = ほか{ $more }人
ball-plan-decline = すべて断る
ball-plan-decline-hint = 断るたび、一方か双方のScandalが+1レベル
ball-plan-suggested = おすすめの技能
ball-plan-adept = Adeptなら{ $guarantee ->
    [yes] 1ヒットを保証する
   *[no] ダイスを足す（通常）
}

## The GM's adjustments

ball-adjust-opener = GM：調整…
ball-adjust =
    {"**"}舞踏会の調整**
    -# 変更はすべて卓に知らされます。判定を調整できるのは効果が出る前までです。その後は巻き戻してください。
ball-adjust-roll = 判定のダイス・ヒット…
ball-adjust-order = 順番…
ball-adjust-page = { $label }（{ $first }〜{ $last }）
ball-adjust-who = 対象
ball-adjust-dice = プールのダイス数（空欄なら変更なし）
ball-adjust-hits = ヒット数（空欄なら出目どおり）
ball-adjust-place = 新しい順番
ball-adjust-pairing = 対抗か独立か…
ball-adjust-pairing-hint = { $opposed ->
    [yes] ふたりの判定を対抗にする
   *[no] ふたりの判定を独立にする
}
ball-adjust-dance = このラウンドのダンス…
ball-adjust-pace = 進め方：{ $pace }
ball-pace-hint = { $live ->
    [yes] 場面を1つずつ進めます
   *[no] 選択がそろったペアから公開します
}
ball-adjusted-roll = ✍️ GMが**{ $who }**の判定を調整しました：{ $changes }
ball-adjusted-formidable = { $on ->
    [yes] Formidable
   *[no] Formidableを解除
}
ball-adjusted-order = ✍️ GMが**{ $who }**の順番を{ $place }番目にしました。
ball-adjusted-pairing = ✍️ GMの裁定により、**{ $name }**の判定は{ $opposed ->
    [yes] 対抗です。
   *[no] 独立です。
}
ball-adjusted-dance =
    ✍️ GMがダンスを**{ $dance }**に変えました。
    -# { $rule }すでに提示されたプールは変わりません。
ball-adjusted-pace = ✍️ GMが進め方を**{ $pace }**にしました。
error-ball-adjust-nothing = ダイス数、ヒット数、Formidableのどれかを入力してください。何も変わっていません。

## The NPCs of a ball: their agendas, and the GM's panel.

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
ball-agenda-hint = -# 状況に合う最初の狙いを追い、果たした狙いは消えます。断る相手以外の誘いは受けます。返答と追加効果は、いつもGMが決めます。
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

## The journal

journal-promise = **{ $who }**から**{ $other }**への約束
