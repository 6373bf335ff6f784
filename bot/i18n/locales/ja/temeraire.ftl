### Temeraire's terms, dangers and rolls.
### The terms stay in English, as on the printed sheet. Menus add the `-gloss`.

attribute-body = Body
attribute-body-gloss = 肉体
attribute-body-also = ボディ, ボディー, にくたい, 身体
attribute-cunning = Cunning
attribute-cunning-gloss = 機知
attribute-cunning-also = カニング, カンニング, きち, 狡知, 狡猾
attribute-manners = Manners
attribute-manners-gloss = 作法
attribute-manners-also = マナーズ, マナー, さほう, 礼儀
attribute-steel = Steel
attribute-steel-gloss = 胆力
attribute-steel-also = スティール, スチール, たんりょく, 鋼
skill-agility = Agility
skill-agility-gloss = 敏捷
skill-agility-also = アジリティ, アジリティー, びんしょう, 敏捷性
skill-force = Force
skill-force-gloss = 剛力
skill-force-also = フォース, ごうりき, 腕力
skill-lethality = Lethality
skill-lethality-gloss = 殺傷
skill-lethality-also = リーサリティ, リーサリティー, さっしょう, 殺傷力
skill-attention = Attention
skill-attention-gloss = 注意
skill-attention-also = アテンション, ちゅうい, 注意力
skill-guile = Guile
skill-guile-gloss = 策略
skill-guile-also = ガイル, さくりゃく, 欺瞞
skill-intuition = Intuition
skill-intuition-gloss = 直感
skill-intuition-also = イントゥイション, インテュイション, ちょっかん, 直観
skill-performance = Performance
skill-performance-gloss = 演技
skill-performance-also = パフォーマンス, えんぎ, 芸事
skill-persuasion = Persuasion
skill-persuasion-gloss = 説得
skill-persuasion-also = パースエイジョン, パースウェイジョン, せっとく
skill-propriety = Propriety
skill-propriety-gloss = 礼節
skill-propriety-also = プロプライエティ, プロプライエティー, れいせつ
skill-coercion = Coercion
skill-coercion-gloss = 威圧
skill-coercion-also = コアーション, コアージョン, いあつ, 脅迫
skill-direction = Direction
skill-direction-gloss = 指揮
skill-direction-also = ディレクション, しき
skill-endurance = Endurance
skill-endurance-gloss = 忍耐
skill-endurance-also = エンデュランス, にんたい, 耐久
rank-untrained = Untrained
rank-untrained-gloss = 未修得
rank-untrained-also = アントレインド, みしゅうとく, 未習得, 未訓練, なし
rank-trained = Trained
rank-trained-gloss = 修得
rank-trained-also = トレインド, しゅうとく, 習得, 訓練, 訓練済み
rank-adept = Adept
rank-adept-gloss = 熟練
rank-adept-also = アデプト, じゅくれん
rank-master = Master
rank-master-gloss = 達人
rank-master-also = マスター, たつじん
danger-dishonor = Dishonor
danger-dishonor-gloss = 不名誉
danger-dishonor-also = ディスオナー, ふめいよ
danger-scandal = Scandal
danger-scandal-gloss = 醜聞
danger-scandal-also = スキャンダル, しゅうぶん
danger-stress = Stress
danger-stress-gloss = 心労
danger-stress-also = ストレス, しんろう
danger-wounds = Wounds
danger-wounds-gloss = 負傷
danger-wounds-also = ウーンズ, ふしょう
skill-at-rank = { $skill } ({ $rank })
kind-human = 人間
kind-human-also = にんげん, ヒューマン, 人
kind-dragon = ドラゴン
kind-dragon-also = 竜, 龍
devotion-duty = Duty
devotion-duty-also = 義務, デューティ, デューティー
devotion-desire = Desire
devotion-desire-also = 願望, 欲望, デザイア
result-defeat = Defeat
result-unstable = Unstable Result
result-success = Success
result-triumph = Triumphant Success
goal-learn = 探る
goal-embarrass = 辱める
goal-convince = 説き伏せる
goal-present = 魅せる

## Dangers

track = レベル{ $level } { $boxes }
amount-boxes = { $danger } { $boxes }マス
amount-levels = { $danger } { $levels }レベル
price-rises = { $amount }（Lv{ $old }→{ $new }）
danger-marked = **{ $who }**は{ $amount }をマーク：{ $track }
danger-cleared = **{ $who }**は{ $amount }を回復：{ $track }
danger-rose = ⚠️ **{ $who }**の{ $danger }が**レベル{ $level }**に上がりました。
danger-full = 🛑 **{ $who }**の{ $danger }が限界です。どうなるかはGMが決めます。
error-stress-full = **{ $who }**のStressは限界で、自分からはマークできません。別の代償を選んでください。

## Duties, desires and resources

devotion-promise = { $to }との約束
devotion-many = -# { $kind }が目安の{ $usual }個を超えています。
devotion-heavy = -# DutyとDesireの合計が、目安の{ $usual }レベルを超えています。
resource-uses = { $uses }回分
error-resource-spent = **{ $resource }**は使い切っています。
invoke-pick = Duty・Desireを発動…
invoke-hint = { $duty ->
    [yes] Duty { $boxes } · 1マスで外れ1個を6に
   *[no] Desire { $boxes } · 1マスで外れを全部振り直す
}
invoke-hint-short = Duty { $boxes } · 単独では変わらず、もう1つ発動が必要
invoked =
    {"**"}{ $who }**が{ $duty ->
        [yes] Duty
       *[no] Desire
    }を発動：{ $devotion }
    { $before } → { $after }

## Pools and dice

hits = { $hits }ヒット
die-hit = **{ $face }✓**
die-miss = { $face }
die-dropped = ~~{ $face }~~
pool-attribute = { $attribute } { $dice }
pool-dice = ダイス{ $dice }個
pool-skill = { $skill } +1
pool-guarantee = { $skill }で1ヒット保証
pool-master = { $skill } +1ヒット
pool-lent = { $who }の助力
pool-favorable = 有利 +1
pool-asset = Asset +1
pool-resource = { $resource } +1
pool-modifier = 修正 { $dice }
pool-blocked = 妨害 −{ $dice }
pool-burden = Burden −{ $dice }
pool-zero = ダイスなし：2個振って低い方
pool-formidable = Formidable −1ヒット
pool-change = プールを変更…
pool-roll = { $dice }を振る
pool-roll-guarantee = 1ヒット保証（{ $dice }）
pool-odds-die =
    Adeptの追加ダイスを選ぶと
    -# { $odds }
pool-odds-guarantee =
    1ヒット保証を選ぶと
    -# { $odds }
pool-guarantee-wasted = ⚠️ この判定はFormidableなので、保証の1ヒットは打ち消されます。
pool-pick-skill = 技能…
pool-skill-hint = { $attribute } { $dice } · { $rank }
pool-pick-attribute = 能力値…
pool-pick-resource = リソース・装備を使う…
pool-no-resource = どちらも使わない
toggle-favorable = 有利
toggle-asset = Asset
toggle-guarantee = 保証
toggle-formidable = Formidable
odds-line = Defeat { $defeat }% · Unstable { $unstable }% · Success { $success }% · Triumph { $triumph }%

## The cost of an Unstable Result

cost-name = **{ $who }**はUnstable Resultです。GM、成功の代償は何でしょう？
cost-enter = GMに代償を聞いてください。受ければSuccess、拒めばDefeatです。
cost-offer = **{ $who }**が成功するための代償：{ $cost }
cost-opener = GM：代償を決める
cost-pick = 代償を決める…
cost-pick-accept = 代償を受ける…
cost-other = ほかの代償…
cost-waive = 代償なし
cost-accept = 受ける（Success）
cost-refuse = 拒む（Defeat）
cost-field-danger = マークするDanger
cost-field-boxes = マス数（空欄なら2）
cost-field-text = さらなる困難、その他の代償
cost-resource = { $resource } 1回分
cost-equipment = { $equipment }をしばらく失う
cost-accepted = **{ $who }**は代償を受けました：{ $cost }
cost-declined = **{ $who }**は代償を拒みました：{ $cost }
cost-refused = **{ $who }**は代償を拒みました。
cost-waived = GMは**{ $who }**の代償を免除しました。
error-cost-incomplete = マークするDangerを選ぶか、マス数を空欄にして代償の内容を書いてください。
