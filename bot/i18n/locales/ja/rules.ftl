### /rules: each game's terms in our own words, and the ? that explains a roll.
### An entry is its name, with any of -also, -book, -fan and -ruling.

cmd-rules = カードに出てくる用語を調べる
cmd-rules-term = 用語（Adept、葛藤など）
rules-title = ### { $name }
rules-source = { $source ->
        [book] 📖 **ルールブック**：
        [fan] 👥 **ファン資料**：
        [ruling] ⚖️ **ボットの裁定**：
       *[table] 🏠 **この卓**：
    }{ $text }
rules-reminder = -# 独自の言葉による覚え書きで、ルールブックの代わりにはなりません。
rules-index =
    {"###"} ルール
    用語を選ぶか、`/rules` に続けて入力してください。
rules-nearest = -# 「{ $text }」に最も近い用語：
rules-unknown = 「{ $text }」の項目はありません。用語の一覧から選んでください。
rules-of-game = { $name } · { $game }
rules-range = { $first } … { $last }
rules-guessed = ボットの推測

## Temeraire

rule-temeraire-hit = ヒット
rule-temeraire-hit-also = 出目
rule-temeraire-hit-book = 5か6の出目です。ヒットの数で結果が決まります。0はDefeat、1はUnstable Result、2はSuccess、3以上はTriumphant Successです。

rule-temeraire-pool = プール
rule-temeraire-pool-also = チャレンジロール, 判定, 修正
rule-temeraire-pool-book = 振るダイスのことです。能力値の数に、技能・有利な状況・Assetで1個ずつまで足します。0個なら2個振り、低い方を使います。
rule-temeraire-pool-ruling = GMは修正でダイスを増減できます。

rule-temeraire-attribute = 能力値
rule-temeraire-attribute-also = Attribute
rule-temeraire-attribute-book = Body（肉体）、Cunning（機知）、Manners（作法）、Steel（胆力）の4つで、0〜4です。プールはその数のダイスから始まります。

rule-temeraire-skill = 技能
rule-temeraire-skill-also = Skill
rule-temeraire-skill-book = BodyにAgility・Force・Lethality、CunningにAttention・Guile・Intuition、MannersにPerformance・Persuasion・Propriety、SteelにCoercion・Direction・Enduranceがあります。GMは別の能力値と組み合わせてもかまいません。

rule-temeraire-trained = Trained
rule-temeraire-trained-also = ランク
rule-temeraire-trained-book = 技能の最初のランク（修得）で、ダイスが1個増えます。Untrainedなら能力値だけで振ります。上にAdeptとMasterがあります。

rule-temeraire-adept = Adept
rule-temeraire-adept-also = 保証
rule-temeraire-adept-book = 技能の2番目のランク（熟練）です。振る前に、ダイス+1か保証を選びます。保証は0ヒットを1ヒットにします。

rule-temeraire-master = Master
rule-temeraire-master-book = 技能の最高ランク（達人）です。ダイスは増えませんが、出目に1ヒットが加わります。

rule-temeraire-favorable = 有利な状況
rule-temeraire-favorable-also = 有利
rule-temeraire-favorable-book = 暗闇や見張りの油断など、周囲の事情が味方していることです。いくつあってもダイス+1です。不利な状況でダイスは減りません。

rule-temeraire-asset = Asset
rule-temeraire-asset-also = 資産, アセット
rule-temeraire-asset-book = その場面で特に役立つ持ち物（資産）で、リソースやうってつけの装備のことです。1回の判定で得られるダイスは1個までです。

rule-temeraire-formidable = Formidable
rule-temeraire-formidable-also = 至難, フォーミダブル
rule-temeraire-formidable-book = 1ヒットを失うほどの難題（至難）です。GMが振る前に宣言します。めったにありません。
rule-temeraire-formidable-ruling = ヒットは最後に引くため、Adeptの保証も打ち消します。

rule-temeraire-defeat = Defeat
rule-temeraire-defeat-also = 失敗, 報い
rule-temeraire-defeat-book = 0ヒット（失敗）です。目的は果たせず、GMが状況を動かすので、同じ判定はやり直せません。舞踏会や戦闘では、ふつう単なる失敗です。

rule-temeraire-unstable = Unstable Result
rule-temeraire-unstable-also = 代償, さらなる困難
rule-temeraire-unstable-book = 1ヒットです。GMが代償（Danger 2マスなど）か、さらなる困難を示します。受ければSuccess、拒めばDefeatです。

rule-temeraire-success = Success
rule-temeraire-success-also = 成功
rule-temeraire-success-book = 2ヒット（成功）です。代償なしで目的を果たします。

rule-temeraire-triumph = Triumphant Success
rule-temeraire-triumph-also = 追加効果
rule-temeraire-triumph-book = 3ヒット以上です。成功したうえ、リソースやDangerの回復などの追加効果をGMが与えます。

rule-temeraire-danger = Danger
rule-temeraire-danger-also = マス, レベル, マーク, 回復
rule-temeraire-danger-book = Dishonor（不名誉）、Scandal（醜聞）、Stress（心労）、Wounds（負傷）で、受けた痛手をマスとレベルで記録します。Stressのレベルが上がったら、その様子を演じます。
rule-temeraire-danger-fan = マスが埋まると1レベルになります。上限は8です。
rule-temeraire-danger-ruling = マスを回復してもレベルは下がりません。レベルでダイスは減りません。

rule-temeraire-duty = Duty
rule-temeraire-duty-book = キャラクターが果たすべきこと（義務）で、レベルがあります。
rule-temeraire-duty-fan = レベルと同じ数のマスがあります。判定の後に1マスをマークして発動すると、外れ1個が6になります。

rule-temeraire-desire = Desire
rule-temeraire-desire-book = キャラクターが望むこと（願望）で、レベルがあります。
rule-temeraire-desire-fan = レベルと同じ数のマスがあります。判定の後に1マスをマークして発動すると、外れをすべて振り直せます。

rule-temeraire-invoke = 発動
rule-temeraire-invoke-also = 否認
rule-temeraire-invoke-fan = DutyかDesireを1マスマークして、外れのある判定を良くします。否認中のものや、空きマスのないものは発動できません。
rule-temeraire-invoke-ruling = 1回の判定で、それぞれ1度までです。発動せずに確定してもかまいません。

rule-temeraire-test = 試す
rule-temeraire-test-fan = DutyかDesireのマーク済みのマスの数だけ振ります。1ヒットごとに1マス消え、Burdenを1負うか、ほかのDuty・Desireを2マスマークします。

rule-temeraire-burden = Burden
rule-temeraire-burden-also = 重荷
rule-temeraire-burden-fan = DutyやDesireを試したあとに残る重荷（0〜5）です。DutyとDesireで別々に数えます。

rule-temeraire-resource = リソース
rule-temeraire-resource-also = 一時的
rule-temeraire-resource-book = 貸しや財布など、使用回数のあるものです。1回分使うとAssetのダイスを得ます。
rule-temeraire-resource-ruling = 判定に失敗しても回数は戻りません。一時的なリソースは、使い切るとシートから消えます。

rule-temeraire-equipment = 装備
rule-temeraire-equipment-book = ありふれた道具以上に役立つとき、Assetのダイスになります。代償として、しばらく失うこともあります。
rule-temeraire-equipment-fan = 使っても消費しません。

rule-temeraire-help = 手助け
rule-temeraire-help-also = 加勢, お膳立て
rule-temeraire-help-book = Assetを貸す、加勢して有利な状況にする、先にお膳立ての判定をする、技能を1ランク下げて貸す、の4通りがあります。
rule-temeraire-help-ruling = 振る人は、自分のランクと借りたランクの高い方を使います。

rule-temeraire-competition = 競争
rule-temeraire-competition-book = PC2人が振り、勝者はヒットの差を自分の結果とします。同点の間は、双方がヒットを残して外れを振り直します。

rule-temeraire-block = 妨害
rule-temeraire-block-book = ほかのPCを邪魔するため、先に振ります。成功すると、相手は1ヒットにつきダイスを1個失います。

rule-temeraire-character = キャラクター
rule-temeraire-character-also = クルー
rule-temeraire-character-book = チャレンジロールを行うのはPCだけです。NPCは舞踏会などのシーンでだけ振ります。
rule-temeraire-character-fan = ドラゴンも人間も同じルールです。NPCには能力値だけがあり、技能はありません。

rule-temeraire-clock = クロック
rule-temeraire-clock-also = 目標
rule-temeraire-clock-ruling = 進み具合や迫る脅威を表す、GMが名づけたマスの列です。クロックを指定した判定では、Defeatでない限り1ヒットごとに1マス進みます。

rule-temeraire-ball = 舞踏会
rule-temeraire-ball-also = ラウンド, 順番
rule-temeraire-ball-book = 1曲を1ラウンドとする社交のシーンです。MannersとProprietyで順番を決め、順に相手を誘うか見物します。そのあと全員がひそかに狙いを選び、判定します。

rule-temeraire-invite = 誘う
rule-temeraire-invite-also = 誘い, 断る
rule-temeraire-invite-book = 受ければ、この曲のペアになります。断ると、Scandalのレベルが高い方（同じなら両方）が1レベル上がり、誘った側は見物に回ります。

rule-temeraire-watch = 見物
rule-temeraire-watch-also = そばに立つ
rule-temeraire-watch-book = 見物客は見物客にだけ働きかけ、平静を保つ・説き伏せる・秘密を探るから選びます。そばに立つとその相手に有利な状況を得ますが、離れられるとStressとScandalを1マスずつマークします。

rule-temeraire-opposed = 対抗
rule-temeraire-opposed-also = 独立, 組み合わせ
rule-temeraire-opposed-book = 踊る2人の狙いは、対抗か独立のどちらかです。対抗では高い方に差だけが残り、低い方（同点なら両方）はDefeatです。独立では、それぞれ自分のヒットを数えます。

rule-temeraire-learn = 探る
rule-temeraire-learn-also = 秘密を探る
rule-temeraire-learn-book = 成功すると、相手は「はい・いいえ」の質問1つに正直に答えます。3ヒットならもう1問です。見物客の質問は1つで、相手は答える代わりにStressを2マスマークできます。

rule-temeraire-embarrass = 辱める
rule-temeraire-embarrass-book = 成功すると、相手は1ヒットにつき2マスをマークします。Scandal、Dishonor、StressのどれかはGMが選びます。

rule-temeraire-convince = 説き伏せる
rule-temeraire-convince-also = 約束
rule-temeraire-convince-book = 成功すると、相手は約束してレベル1のDutyかDesireにするか、Stressをマークします。踊り手なら1ヒットにつき3マス、見物客なら一律2マスです。

rule-temeraire-present = 魅せる
rule-temeraire-present-book = 自分を良く見せます。成功で得られるのは、Scandalの回復（3マスか1レベル）、次にScandalをマークするまでの有利な状況、一時的なリソースです。

rule-temeraire-composure = 平静を保つ
rule-temeraire-composure-also = 平静
rule-temeraire-composure-book = 見物客の守りで、自分を狙う見物客のヒットを打ち消します。余った1ヒットごとに、StressかScandalを1マス回復するか、一時的なリソースを1回分得ます。

rule-temeraire-waltz = ワルツ
rule-temeraire-waltz-book = 「探る」「辱める」と、誘惑による「説き伏せる」が有利になります。踊り手がマークするScandalは1マス増えます。

rule-temeraire-quadrille = カドリール
rule-temeraire-quadrille-also = コティヨン
rule-temeraire-quadrille-book = カドリールとコティヨンでは「魅せる」が有利になり、「探る」「説き伏せる」はFormidableになります。

rule-temeraire-minuet = メヌエット
rule-temeraire-minuet-book = 「探る」「魅せる」が有利になります。踊り手がマークするScandalは1マス減ります。

rule-temeraire-polonaise = ポロネーズ
rule-temeraire-polonaise-book = 「探る」「説き伏せる」が有利になります。踊り手はStressを1マスマークするか、踊りから抜けます。

rule-temeraire-battle = 戦闘
rule-temeraire-battle-also = 脱落, 撤退, パス, いつもの代償
rule-temeraire-battle-ruling = 戦いのためのボット独自の枠組みで、ルールブックの空中戦ではありません。各ラウンドで全員が好きな順に1度行動するか、パスします。撤退した者や倒された者は脱落し、戻れません。

rule-temeraire-resistance = Resistance
rule-temeraire-resistance-also = 攻撃
rule-temeraire-resistance-fan = 敵がどれだけ持ちこたえるかを表します。
rule-temeraire-resistance-ruling = 敵は攻撃の1ヒットごとに1マスをマークし、すべて埋まると倒れます。ふつう人は2マス、ドラゴンは体格に応じて4・6・8マスです。乗り手の空佐が倒されると、ドラゴンは降伏します。

rule-temeraire-reach = 間合い
rule-temeraire-reach-also = 騎乗, 乗り移る
rule-temeraire-reach-ruling = 人は同じドラゴンに乗る人に、ドラゴンはほかのドラゴンに届きます。それ以外への攻撃はFormidableです。敵のドラゴンに乗り移るには、対抗判定に勝つ必要があります。

rule-temeraire-setup = 援護
rule-temeraire-setup-ruling = 味方のために行動を使います。成功すると、あなたのヒットがその味方の次の判定に加わります。

rule-temeraire-defend = 防御
rule-temeraire-defend-ruling = 敵に攻撃されたら、技能で対抗します。負けた差の1ヒットごとに、ふつうWoundsを2マスマークします。防御は行動を使わず、Unstable Resultもありません。

## Legend of the Five Rings

rule-l5r-check = 判定
rule-l5r-check-also = キープ, リングダイス, 技能ダイス
rule-l5r-check-fan = リングの値だけリングダイスを、技能ランクだけ技能ダイスを振ります。1個からリングの値までをキープし、キープしたダイスだけを数えます。

rule-l5r-ring = リング
rule-l5r-ring-fan = 風・地・火・水・空は、物事への取り組み方です。使うリングで、リングダイスの数とキープできる数が決まります。

rule-l5r-skill = 技能
rule-l5r-skill-fan = ランクは0〜5で、その数だけ技能ダイスを振ります。工芸・武芸・学問・社交・生業の5分野があり、NPCは分野ごとに1つのランクを持ちます。

rule-l5r-tn = 目標値
rule-l5r-tn-also = 成功, ボーナス成功, 失敗
rule-l5r-tn-fan = キープしなければならない成功の数です。超えた分はボーナス成功になります。GMが伏せた場合、空ポイントを1得ます。

rule-l5r-explosive = 爆発的成功
rule-l5r-explosive-also = 爆発
rule-l5r-explosive-fan = キープすると成功1つになり、同じ種類のダイスをもう1個振ります。そのダイスは上限を超えてキープできます。

rule-l5r-opportunity = 好機
rule-l5r-opportunity-fan = 成否にかかわらず、副次的な効果に使えるシンボルです。どのリングでもこの判定で得た葛藤を減らせ、リングごとの使い道もあります。

rule-l5r-strife = 葛藤
rule-l5r-strife-fan = 感情の高ぶりで、キープした葛藤シンボル1つにつき1受けます。平静を超えると動揺します。シーンの終わりに、平静の半分まで下がります。

rule-l5r-compromised = 動揺
rule-l5r-compromised-also = 仮面を外す
rule-l5r-compromised-fan = 葛藤が平静を超えた状態です。葛藤の出たダイスをキープできず、警戒は1になります。シーンに1度、仮面を外して感情をあらわにし、葛藤をすべて消せます。

rule-l5r-fatigue = 疲労
rule-l5r-fatigue-also = 行動不能
rule-l5r-fatigue-fan = 体の消耗です。耐久を超えると行動不能になり、判定の必要な行動ができません。シーンの終わりに、耐久の半分まで下がります。

rule-l5r-composure = 平静
rule-l5r-composure-fan = 動揺せずに耐えられる葛藤の量です。PCは（地＋水）×2です。

rule-l5r-endurance = 耐久
rule-l5r-endurance-fan = 行動不能にならずに耐えられる疲労の量です。PCは（地＋火）×2です。

rule-l5r-focus = 集中
rule-l5r-focus-fan = イニシアチブの基準で、あなたへの訴えに必要な勢いでもあります。PCは風＋火です。

rule-l5r-vigilance = 警戒
rule-l5r-vigilance-fan = 動かされにくさで、あなたを説得する目標値の基準です。PCは（風＋水）÷2の切り上げです。

rule-l5r-void = 空ポイント
rule-l5r-void-fan = 判定の前に1使うと、リングダイスとキープ数が1ずつ増えます。空のリングの値まで持てます。

rule-l5r-standing = 名誉・名声・地位
rule-l5r-standing-also = 地位ランク
rule-l5r-standing-fan = どれも0〜100で、10で割った値（切り捨て）がランクです。地位ランクで、説得に向く技能が決まります。流派ランクは別の値で、修行の段階を表します。

rule-l5r-ninjo = 人情と義理
rule-l5r-ninjo-also = 人情, 義理
rule-l5r-ninjo-fan = 人情は心が望むこと、義理は主君への務めです。ボットは文面として記録し、ほかの人が見極めることもあります。

rule-l5r-trait = 長所と短所
rule-l5r-trait-also = 長所, 短所
rule-l5r-trait-fan = 特長は2個まで振り直せます。弱点は成功2個を振り直し、失敗すれば空ポイントを得ます。情熱は葛藤を3減らし、不安は3増やして、シーンに1度空ポイントを与えます。

rule-l5r-demeanor = 物腰
rule-l5r-demeanor-fan = NPCの気質です。使うリングに応じて、そのNPCへの社交判定の目標値が上下します。

rule-l5r-stance = 構え
rule-l5r-stance-fan = 次の手番まで使うリングです。風は自分への攻撃・策謀の目標値を上げ、地はその好機による状態異常を防ぎます。火はキープした葛藤の数だけボーナス成功を得て、水は判定のない行動を1つ増やし、空はダイスの葛藤を受けません。

rule-l5r-intrigue = 駆け引き
rule-l5r-intrigue-also = ラウンド, 手番, パス
rule-l5r-intrigue-book = 長さの決まっていない社交のシーンです。各ラウンドで全員が好きなときに1度手番を行うか、パスします。目的がすべて達成されるか、望みがなくなると終わります。

rule-l5r-initiative = イニシアチブ
rule-l5r-initiative-fan = 集中（不意を突かれたら警戒）に、目標値1の機微判定に成功すれば1とボーナス成功を足します。同時に動きたい人の順番だけを決めます。

rule-l5r-objective = 目的
rule-l5r-objective-also = 勢い
rule-l5r-objective-fan = 駆け引きで目指すことです。判定に成功すると勢いがたまり、必要な量に届くと達成です。
rule-l5r-objective-ruling = 味方は同じ目的に加わり、勢いを合算できます。GMは必要な量を伏せられます。

rule-l5r-appeal = 訴えかける
rule-l5r-appeal-fan = 相手を味方につけます。ラウンドの終わりに、勢いが相手の集中以上なら達成です。競う人がいれば、勢い、次いで地位の高い方が勝ちます。

rule-l5r-discern = 見極める
rule-l5r-discern-fan = 相手を見抜きます。勢いが相手の警戒に届くと、目的や人情などを3つまで知ります。

rule-l5r-discredit = 面目を潰す
rule-l5r-discredit-fan = 相手を動揺するまで追い込みます。相手が仮面を外すと、名声ランクの分だけ名声を失います。

rule-l5r-rumor = 噂を広める
rule-l5r-rumor-also = 噂
rule-l5r-rumor-fan = 判定のたびに新しい相手に話します。勢いが、最も地位の高い人の警戒に届けば広まり、2回続けて失敗すると立ち消えます。

rule-l5r-persuade = 説得する
rule-l5r-persuade-also = 説得
rule-l5r-persuade-book = 聞き手のうち最も高い警戒を目標値とする社交判定です。全員の地位ランクが下なら指揮、上なら礼儀、同じならほかの技能で、目標値が1下がります。成功すると勢い1、ボーナス成功2つごとにさらに1を得ます。

rule-l5r-assist = 援護
rule-l5r-assist-also = 援護する
rule-l5r-assist-book = 近くの人をどう助けるかを述べます。GMが認めれば、その人の次の判定を援護します。
rule-l5r-assist-fan = 相手はダイス（あなたがその技能を持てば技能ダイス）とキープ数が1ずつ増えます。

rule-l5r-breath = 息を整える
rule-l5r-breath-book = 判定のない行動です。葛藤が平静の半分を超えていれば1、疲労が耐久の半分を超えていれば1減らします。

rule-l5r-unique = 独自の行動
rule-l5r-unique-also = 技, 状態異常
rule-l5r-unique-book = ほかの行動を自由に述べます。目標値と効果はGMが決めます。
rule-l5r-unique-ruling = 技も同じように扱います。技が与える状態異常は名前だけを記録し、効果はGMが適用します。

rule-l5r-type = 行動の種別
rule-l5r-type-book = 行動には攻撃・移動・策謀・支援の種別があり、複数を兼ねることもあります。構えや技がこの種別を参照します。

rule-l5r-place = 場所
rule-l5r-place-ruling = GMが誰かを別の場所へ移すまで、全員に声が届きます。説得できるのは、声の届く相手だけです。

## The ? behind a roll. Each message explains the fact whose kind follows `explain-`, with its values.

explain-button = ?
explain-more = -# カードの用語は `/rules` で調べられます。
explain-nothing = この判定は先へ進んでいます。最新のカードをご覧ください。
explain-roll-who = **{ $who }**
explain-roll-dice = 5と6がヒットです：{ $dice } → { $hits }
explain-pool-attribute = - **{ $attribute }**でダイス{ $dice }個。
explain-pool-dice = - 最初のダイスは{ $dice }個。
explain-skill-at-rank = - **{ $skill }**は{ $rank }。Untrainedは追加なし、Adeptはダイスか保証を選びます。
explain-pool-skill = - **{ $skill }** でダイス+1。
explain-pool-guarantee = - **{ $skill }** はダイスの代わりに保証を選び、0ヒットが1ヒットになります。ルールブックでは、結果はSuccess止まりです。
explain-pool-master = - **{ $skill }** で、ダイスの代わりに+1ヒット。
explain-pool-lent = - このランクは{ $who }から1つ下げて借りたものです。
explain-pool-favorable = - **有利な状況**でダイス+1。
explain-pool-asset = - **Asset**でダイス+1。
explain-pool-resource = - **{ $resource }**をAssetとして、ダイス+1。
explain-pool-modifier = - **修正**でダイス{ $dice }。
explain-pool-blocked = - **妨害**でダイス−{ $dice }。
explain-pool-burden = - この卓のハウスルールにより、**Burden**でダイス−{ $dice }。
explain-pool-zero = - ダイスが残らないため、2個振って低い方を使います。
explain-pool-formidable = - **Formidable**なので、1ヒットを失います。
explain-result-defeat = **Defeat**：目的は果たせず、どうなるかをGMが決めます。
explain-result-unstable = **Unstable Result**：GMが示す代償しだいです。受ければSuccess、拒めばDefeatです。
explain-result-success = **Success**：代償なしで成功です。
explain-result-triumph = **Triumphant Success**：成功し、GMが追加効果を与えます。
explain-roll-settled = **{ $result }**：{ $rolled }の代償への答えで、結果が決まりました。
explain-l5r-pool = - リングの値と技能ランクから、リングダイス{ $rings }個と技能ダイス{ $skills }個。{ $keep }個までキープでき、キープした分だけを数えます。
explain-l5r-pool-bonus = - うち{ $count }個は手動で追加したものです。
explain-l5r-pool-void = - **空ポイント**で、リングダイスとキープが+1。
explain-l5r-pool-assisted = - **援護**（{ $count }人）1人につき、ダイスとキープが+1。
explain-l5r-tn = - 目標値{ $tn }は、キープしなければならない成功の数です。
explain-l5r-verdict = { $passed ->
        [yes] **成功**：必要な数の成功をキープしました。{ $bonus ->
            [0] {""}
           *[other] 目標値を超えた{ $bonus }個で、効果が高まることがあります。
        }
       *[no] **失敗**：成功の数が足りません。好機は使えます。
    }
explain-l5r-opportunities = - **好機**（{ $count }）は、成否にかかわらず副次的な効果に使えます。
explain-l5r-strife-count = - **葛藤**（{ $count }）をキープしたダイスから受けます。平静を超えると動揺します。
explain-l5r-strife-void = - **空の構え**では、ダイスの葛藤を受けません。
