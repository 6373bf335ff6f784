### Temeraire's terms, sheets, rolls and house rules.

## A call

call-ordinary = 通常
call-field-odds = 状況

## The screen

party-temeraire = テメレア戦記TRPG
# Its spaces do not break, so that a narrow screen keeps each track whole.
party-track = { $danger }{"\u00A0"}{ $level }{"\u00A0"}{ $boxes }
party-resource = { $name } ×{ $uses }
party-more = +{ $count }

## Commands

cmd-call = GM：パーティー、クルー、またはPC1人に判定を求める
cmd-call-who = ドラゴンのクルーかPC1人（省略するとパーティー全員）
cmd-call-clock = ヒットで進めるクロック
cmd-call-visibility = 結果を見られる人
visibility-call-private = private（本人とGMだけ）

## /help

topic-party-page =
    {"**"}プレイヤー**
    GMに判定を求められたら**振る**を押します。**自分の判定…**では、振る前にプールを変え、振ったあとに代償やDuty・Desireを選べます。**手助け**は、まだ振っていない人を助けます。

    {"**"}GM**
    - `/party` で全員のDangerとリソースの画面をピン留めします。**マーク**・**回復**・**与える**は複数のPCを一度に変えます。
    - その画面の**クロック**は、名前をつけて使うトラックです。隠すこともできます。
    - `/call` でパーティー、クルー、PC1人に判定を求めます。ヒットでクロックを進められます。**GM用…**で不在の人の代わりに振ったり、締め切ったりできます。
    - `/undo` は間違えた判定やマークを取り消し、`/journal` は約束を記録します。

## Commands

cmd-ball = 舞踏会を開く（テメレア戦記TRPGの社交シーン）
cmd-ball-start = 新しいスレッド、またはこのスレッドで舞踏会を開く
cmd-ball-start-rounds = ダンスの曲数（ふつうは4曲まで）
cmd-conflict-pace = リアルタイム：場面を1つずつ進める／置き卓：自動で進み、リマインドも届く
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
devotion-duty-gloss = 義務
devotion-duty-also = デューティ, デューティー
devotion-desire = Desire
devotion-desire-gloss = 願望
devotion-desire-also = 欲望, デザイア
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
track-risen = ⚠️ **レベル{ $level }** { $boxes }
amount-boxes = { $danger } { $boxes }マス
amount-levels = { $danger } { $levels }レベル
price-rises = { $amount }（Lv{ $old }→{ $new }）
danger-marked = **{ $who }**は{ $amount }をマーク：{ $track }
danger-cleared = **{ $who }**は{ $amount }を回復：{ $track }
danger-rose = ⚠️ **{ $who }**の{ $danger }が**レベル{ $level }**に上がりました。
danger-reaction = 💢 **{ $who }**のStressは、どんな様子に表れますか？　`/say` などで演じてください。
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
cost-paid = { $amount } → { $track }
cost-declined = **{ $who }**は代償を拒みました：{ $cost }
cost-refused = **{ $who }**は代償を拒みました。
cost-waived = GMは**{ $who }**の代償を免除しました。
error-cost-incomplete = マークするDangerを選ぶか、マス数を空欄にして代償の内容を書いてください。

## Around a Temeraire roll: its pool, its cost, and what the GM adds to its result.

label-named = { $label } · { $who }
roll-heading-hits = ## 🎲 { $hits }
odds-hits = 0ヒット { $none }% · 1ヒット { $one }% · 2ヒット { $two }% · 3以上 { $more }%
pool-pick-modifier = GMからの修正…
pool-no-modifier = 修正なし
pool-equipment-hint = 装備：特に役立つ場合のみ。消費しません
help-dropped = 🤝 技能が変わったため、**{ $who }**の{ $skill }の手助けは外れました。
invoke-opener = 発動 ⋯
cost-change-opener = GM：代償を変える
cost-change = **{ $who }**はこの代償にまだ答えていません：{ $cost }

## Benefits and consequences

benefit-button = 追加効果（GM）
benefit-field-resource = 得るリソース
benefit-field-uses = その回数（空欄なら1）
benefit-field-danger = 回復するDanger
benefit-field-text = その他の追加効果
benefit-resource = 🎁 **{ $who }**は{ $resource }（{ $uses }）を得ました。
benefit-other = 🎁 **{ $who }**の追加効果：{ $text }
consequence-button = 報い（GM）
consequence-field-loss = 失うもの
consequence-told = **{ $who }**が受ける報い：{ $consequence }
error-aftermath-empty = 何も入力されていません。どれか1つを入力してください。
error-aftermath-boxes = そのマス数を適用するDangerを選んでください。
error-aftermath-uses = その回数を持つリソースの名前を入力してください。

## After a roll

roll-again = もう一度振る
odds-row-hits = `{ $bar } { $percent }%` { $result ->
        [defeat] 0ヒット
        [unstable] 1ヒット
        [success] 2ヒット
       *[triumph] 3ヒット以上
    }

## Hidden rolls

devotion-private = 内密の約束{ $number }

## What a change did to a sheet. These are stored.

edit-level = { $danger }レベル
edit-added = { $what }を獲得
edit-removed = { $what }を喪失
edit-valued = { $what }（{ $value }）
edit-renamed = 旧名は{ $before }
edit-details = メモや詳細を変更
edit-devotion = { $kind }「{ $what }」
edit-devotion-boxes = { $denied ->
    [yes] { $boxes }（否認中）
   *[no] { $boxes }
}
edit-uses = ×{ $uses }
edit-equipment = { $lost ->
    [yes] 紛失中
   *[no] 所持
}

## Why a sheet was changed. These are stored too.

why-cleared = マークの消去
why-spent = リソースの消費
why-given = 受け渡し
why-recovered = 装備の回収

## Temeraire's rolls outside a ball.

roll-heading = ## { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
       *[great] 🌟
    } { $result }
roll-settled = { $result }（{ $rolled }）
roll-building = ### 🎲 { $about }
roll-who = **{ $who }**
roll-dice = { $dice }  →  **{ $hits }**
roll-note = メモ
roll-invoke-or-stand = **{ $who }**はDutyかDesireを発動できます。このまま確定してもかまいません。
roll-stand = このまま確定
roll-summary = **{ $result }** · { $about } · { $hits }
opposed-summary = { $about } · { $result }
roll-resource-label = { $name } · 残り{ $uses }

## The GM's corrections

adjust-opener = GM：調整
adjust-prompt = **{ $who }**の判定を調整します。振ったダイスと、シートにマーク済みのものはそのままです。
adjust-open-numbers = ダイス・ヒット…
adjust-field-modifier = ダイスの増減（−10〜10）
adjust-field-hits = ヒット数（空欄なら出目どおり）
adjust-numbers = { $dice }
adjust-flag = { $flag }{ $on ->
    [yes] あり
   *[no] なし
}
adjusted = -# 🔧 GMが{ $who }の判定を調整：{ $what }（ヒット { $old } → { $new }）

## Helping

help-prompt = **{ $who }**は**{ $roller }**をどう助けますか？　有利な状況とAssetは各ダイス1個まで、技能は1ランク下げて貸せます。
help-skill = 技能を貸す（{ $rank }）
help-favorable = 加勢する（+1個）
help-asset = Assetを貸す（+1個）
help-setup = お膳立ての判定をする
help-cancel = やめる
help-resource = リソースを使う（+1個）…
help-lent-skill = 🤝 **{ $who }**が{ $skill }を{ $rank }として貸します。
help-pitched-in = 🤝 **{ $who }**の加勢で、有利な状況になります。
help-lent-asset = 🤝 **{ $who }**がAssetを貸します。
help-spent = 🤝 **{ $who }**が{ $resource }を1回分使います。
help-setting-up = **{ $who }**が先にお膳立ての判定をします。成功すれば有利な状況になります。
help-setup-result = **{ $who }**のお膳立て：{ $result }
help-set-up = 🤝 **{ $who }**のお膳立てで、有利な状況になります。
error-help-self = 自分の判定は手助けできません。
error-help-again = **{ $who }**はすでにお膳立ての判定をしています。
error-helper-needs-skill = `helper` は技能を貸す人なので、`skill` も指定してください。ほかの手助けは、オプションなしで判定を開き、**手助けを募る**を押します。
error-lends-nothing = **{ $name }**の{ $skill }は{ $rank }です。技能を貸せるのはAdeptかMasterだけですが、`favorable` で加勢はできます。

## Competitions and blocks

competition-about = { $one } 対 { $two }
competition-ready = **{ $who }**は出目を伏せて振りました。
competition-tie = -# { $hits }で同点（{ $one } 対 { $two }）。双方、外れを振り直します。
competition-draw = 双方Defeat
competition-won = { $who }が{ $margin }差で勝利：{ $result }
block-about = { $blocker }が{ $actor }を妨害
block-result = 🛡️ { $about } · 妨害の結果：**{ $result }**
error-oppose-self = 自分自身とは対抗できません。別のPCを指定してください。
error-oppose-npc = ダイスで対抗するのはPC同士だけです。NPCが相手なら `/roll` を使い、必要ならFormidableにしてください。

## Odds and history

odds-heading = ### { $dice }{ $guarantee ->
        [yes] （1ヒット保証）
       *[no] {""}
    }
odds-row = `{ $bar } { $percent }%` { $result ->
        [defeat] Defeat
        [unstable] Unstable
        [success] Success
       *[triumph] Triumph
    }
error-odds-of-what = 確率を見るには、`skill` か `dice` を指定してください。

## /r

flag-favorable = 有利
flag-favorable-also = 有利な状況, ゆうり, フェイバラブル
flag-asset = Asset
flag-asset-also = 資産, しさん, アセット
flag-formidable = Formidable
flag-formidable-also = 至難, しなん, フォーミダブル
flag-guarantee = 保証
flag-guarantee-also = ほしょう, ギャランティ, ギャランティー
flag-die = 追加ダイス
flag-die-also = ついかダイス, ダイ
shorthand-dice = ダイスの数
shorthand-modifier = 修正値

## Commands

cmd-roll = チャレンジロールを行う。オプションなしなら、ボタンでプールを組む
cmd-roll-visibility = 判定を見られる人
visibility-roll-public = public（全員）
visibility-roll-private = private（公開するまで自分だけ）
visibility-roll-gm = gm（GMだけ）
cmd-odds = ダイスプールの正確な確率を見る
cmd-opposed = ほかのプレイヤーのキャラクターと対抗する
cmd-opposed-competition = 競争：双方が振り、ヒットの差が勝者の結果になる
cmd-opposed-opponent = 競う相手のPC
cmd-opposed-block = 妨害：先に振って、ほかのPCのダイスを減らす
cmd-opposed-target = 妨害する相手のPC
cmd-pool-favorable = 有利な状況：ダイス+1
cmd-pool-asset = 役に立つAsset（資産）：ダイス+1
cmd-pool-resource = Assetとして1回分使うリソース
cmd-pool-helper = 技能を1ランク下げて貸してくれるキャラクター
cmd-pool-formidable = Formidable（至難）の判定：−1ヒット
cmd-pool-guarantee = Adept用：Trueなら1ヒット保証、Falseなら追加ダイス
cmd-pool-modifier = GMによるダイスの増減
cmd-pool-note = 何のための判定か

## A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-crew = 所属ドラゴン
gm-notes = GMメモ
error-gm-notes-pc = GMメモを持てるのはNPCだけで、**{ $name }**はPCです。通常のメモを使ってください。
gm-notes-button = 🔒 GMメモ
gm-notes-saved = **{ $name }**のGMメモを保存しました。開けるのはGMだけです。
service-field = **{ $label }：** { $text }
service-button = { $dragon ->
    [yes] 品種
   *[no] 階級・所属
}
service-suggested = { $label }：候補から選ぶ
service-light = 軽量級
service-middle = 中量級
service-heavy = 重量級
service-captain = 空佐
service-lieutenant = 空尉
service-midwingman = 空尉候補生
breed-winchester = ウィンチェスター
breed-yellow-reaper = イエロー・リーパー
breed-longwing = ロングウィング
breed-parnassian = パルナシアン
breed-regal-copper = リーガル・コッパー
breed-chanson-de-guerre = シャンソン・ド・ゲール
breed-anglewing = アングルウィング
breed-malachite-reaper = マラカイト・リーパー
breed-grey-copper = グレー・コッパー
breed-pascals-blue = パスカルズ・ブルー
breed-fleur-de-nuit = フルール・ド・ニュイ
breed-flamme-de-gloire = フラム・ド・グロワール
breed-petit-chevalier = プティ・シュヴァリエ
sheet-lost-equipment = 失った装備
sheet-recover = 失った装備を取り戻す…
sheet-recovered = **{ $name }**は{ $item }を取り戻しました。
error-equipment-lost = **{ $equipment }**は失われています。見つかったら `/sheet` で取り戻してください。
give-belongings = リソースと装備
give-told = 🎁 **{ $giver }**は**{ $receiver }**に{ $given }を渡しました。
error-give-self = すでに**{ $name }**が持っています。`to` には別のキャラクターを指定してください。
error-give-equipment-uses = **{ $equipment }**は装備なので回数がありません。`uses` を省いてください。
cmd-resource-give = リソースか装備をほかのキャラクターに渡す
cmd-resource-give-name = 渡すリソースか装備
cmd-resource-give-to = 受け取るキャラクター
cmd-resource-give-uses = 渡す回数（省略するとすべて）

## The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-character-create = テメレア戦記TRPGのキャラクターを作り、編集画面を開く
cmd-character-create-name = キャラクターの名前
cmd-character-create-body = 肉体 0〜4：Agility（敏捷）、Force（剛力）、Lethality（殺傷）
cmd-character-create-cunning = 機知 0〜4：Attention（注意）、Guile（策略）、Intuition（直感）
cmd-character-create-manners = 作法 0〜4：Performance（演技）、Persuasion（説得）、Propriety（礼節）
cmd-character-create-steel = 胆力 0〜4：Coercion（威圧）、Direction（指揮）、Endurance（忍耐）
cmd-character-create-kind = 人間かドラゴンか（省略すると人間）
cmd-character-skill = 技能のランクを1つ設定する
cmd-character-skill-skill = 対象の技能
cmd-character-skill-rank = 新しいランク
cmd-npc-create = テメレア戦記TRPGのNPCを作る（自分とこのチャンネルのGMだけに見える）
cmd-danger = Dishonor（不名誉）、Scandal（醜聞）、Stress（心労）、Wounds（負傷）の増減
cmd-danger-mark = Dangerをマス単位かレベル単位でマークする
cmd-danger-clear = Dangerをマス単位かレベル単位で回復する
cmd-danger-danger = 対象のDanger
cmd-danger-boxes = マス数（マスもレベルも省略すると1）
cmd-danger-levels = レベル数
cmd-duty = Duty（義務）：キャラクターが果たすべきこと
cmd-duty-add = シートにDutyを追加する
cmd-duty-edit = Dutyの文面、レベル、マスを変える、または否認する
cmd-duty-remove = シートからDutyを削除する
cmd-desire = Desire（願望）：キャラクターが望むこと
cmd-desire-add = シートにDesireを追加する
cmd-desire-edit = Desireの文面、レベル、マスを変える、または否認する
cmd-desire-remove = シートからDesireを削除する
cmd-devotion-which = 対象
cmd-devotion-text = 文面
cmd-devotion-level = 1〜5。レベルと同じ数のマスを持つ
cmd-devotion-marked = マーク済みのマス数
cmd-devotion-denied = 否認している間は、発動もマークもできない
cmd-resource = リソースの獲得と消費
cmd-resource-add = リソースを追加する、または使用回数を増やす
cmd-resource-add-name = リソースの名前
cmd-resource-add-uses = 使用回数（省略すると1）
cmd-resource-add-temporary = 使い切ったらシートから消すかどうか
cmd-resource-spend = 判定以外で、リソースを1回分使う
cmd-resource-remove = シートからリソースを削除する
cmd-resource-name = 対象のリソース
cmd-duty-test = Dutyを試す：マーク済みのマスの数だけ振り、マスを消す
cmd-desire-test = Desireを試す：マーク済みのマスの数だけ振り、マスを消す

## Sheets: their cards, editors and lists.

sheet-dangers = Danger
sheet-duties = Duty
sheet-desires = Desire
sheet-resources = リソース
sheet-equipment = 装備
sheet-attribute = **{ $attribute } { $dice }**
sheet-preference = -# Adeptの技能では、常に{ $guarantee ->
    [yes] 1ヒット保証
   *[no] 追加ダイス
}を選びます。
sheet-danger = { $boxes } { $danger } · { $level ->
    [0] レベル0
   *[other] **レベル{ $level }**
}
sheet-devotion = { $boxes } { $denied ->
    [yes] ~~{ $text }~~（否認中）
   *[no] { $text }
}
sheet-promised = （{ $to }との約束）
sheet-burden = { $boxes } **{ $kind } Burden**
sheet-resource = { $name } · { $uses }
sheet-temporary = 一時的

## The editor

sheet-attributes = 能力値
sheet-tracks = マス数
sheet-burdens = Burden
sheet-add-duty = + Duty
sheet-add-desire = + Desire
sheet-add-resource = + リソース
sheet-rank-label = **{ $rank }**
sheet-rank-pick = { $rank }の技能…
sheet-preference-pick = Adeptの選択…
sheet-preference-option = { $key ->
    [die] Adept：常に追加ダイス
    [guarantee] Adept：常に1ヒット保証
   *[ask] Adept：毎回選ぶ
}
sheet-glimpse = **{ $title }**：{ $entries }
sheet-at = { $text }（{ $n }）
sheet-pick-devotion = Duty・Desireを変更…
sheet-pick-resource = リソースを変更…
sheet-form-add = シートに追加
sheet-form-devotion = Duty・Desire
sheet-state = { $state ->
    [denied] 否認中：発動もマークもできない
    [lasting] 通常
    [temporary] 一時的：使い切ると消える
    [remove] シートから削除する
   *[held] 有効
}
sheet-way-mark = マーク
sheet-way-clear = 回復
sheet-field-kind = 種類
sheet-field-text = 文面
sheet-field-level = レベル
sheet-field-marked = マーク済みのマス
sheet-field-state = 状態
sheet-field-resource = リソース
sheet-field-uses = 使用回数
sheet-field-equipment = 装備（1行に1つ）
sheet-field-equipment-item = 装備の名前
sheet-field-burden = { $kind } Burden
sheet-field-track = { $danger }の1レベルあたりのマス数
sheet-field-danger-level = { $danger }のレベル
sheet-field-danger-boxes = { $danger }のマス
sheet-field-danger = Danger
sheet-field-way = マークか回復か
sheet-field-boxes = マス数
sheet-field-levels = レベル数

## What a command changed

sheet-has =
    {"**"}{ $name }**のシートに記入しました。
    { $entry }
sheet-lost =
    {"**"}{ $name }**のシートから削除しました。
    { $entry }
sheet-spent = **{ $name }**は**{ $resource }**を1回分使いました。{ $left ->
    [0] これで使い切りです。
   *[other] 残り{ $left }回分です。
}
char-skill-set =
    {"**"}{ $name }**の{ $skill }は{ $rank }になりました。
    { $line }

## Refusals

error-sheet-npc-skill = **{ $name }**はNPCです。NPCには能力値だけがあり、技能はありません。
error-sheet-track = { $danger }は埋まるとレベルが上がるため、全{ $size }マスでは{ $boxes }マスをマークしたままにできません。先に回復してください。
error-sheet-twin = 「{ $entry }」はすでにシートにあります。そちらを編集してください。
error-sheet-entry-gone = その項目は変更か削除されたため、何も変わっていません。編集画面を開き直してください。
error-sheet-unmoved = **{ $name }**の{ $danger }は{ $track }のため、{ $clear ->
    [yes] 回復するものがありません。マスの回復でレベルは下がりません。下げるには `levels` を指定してください。
   *[no] これ以上マークできません。どうなるかはGMが決めます。
}
error-sheet-no-amount = 1マスか1レベル以上を選んでください。
error-npc-line = 「{ $text }」を読み取れません。名前に続けてBody、Cunning、Manners、Steelを順に書くか（`マグナス 1 2 3 2`）、一部だけ書いてください（`マグナス：作法3`）。数字を含む名前は、後ろにコロンを付けます。

## Testing a duty or desire

test-heading = ## { $hits ->
    [0] マスは消えません
   *[other] { $hits }マス消えます
}
test-about = **{ $who }**の{ $kind }が試されます：{ $devotion }
test-dice = { $dice } · { $before } → { $after }
test-ask = ヒット{ $number }/{ $hits }：**{ $who }**は何を代償にしますか？
test-take-burden = { $kind } Burdenを負う（{ $old }→{ $new }）
test-pick = ほかに{ $boxes }マスをマーク…
test-marking = { $kind } { $before } → { $after }
test-marked = { $devotion }をマーク：{ $change }
test-burdened = { $kind } Burdenを1負います：{ $boxes }
test-overburdened = 🛑 { $kind } Burdenは限界で、ほかに空きもありません。どうなるかはGMが決めます。
error-test-unmarked = 「{ $devotion }」にはマーク済みのマスがないため、試せません。判定の後に発動すると1マスがマークされます。

## Settings

cmd-table-house-rules = ハウスルールと舞踏会の組み合わせ表を見る、または変更する
table-scope-channel = このチャンネル
table-scope-server = サーバー全体

## House rules

table-house = **ハウスルール**：{ $rules }
table-house-defaults = 標準のまま
table-house-open = ハウスルール
table-house-title =
    ## ハウスルール
    -# { $scope }の設定
table-house-other = { $scope }を見る
table-house-reset = { $server ->
    [yes] 標準に戻す
   *[no] サーバーに合わせる
}
table-house-was-reset = { $server ->
    [yes] 標準に戻りました。
   *[no] サーバーの設定に戻りました。
}
table-house-changed =
    { $who } が{ $scope }のハウスルールを変更しました。
    { $what }
table-rule = **{ $name }**{ $on ->
    [yes] （変更あり）
   *[no] {""}
}：{ $meaning }
table-pairings-name = 組み合わせ表
table-rule-off = { $rule ->
    [overflow] あふれたDangerのマスは、次のレベルに持ち越します。
    [adept-cap] Adeptが保証を選んでも、Triumphant Successを出せます。
    [unstable] 舞踏会や戦闘での1ヒットには、GMが決める代償がつきます。
    [present] 「魅せる」の成功で得る追加効果は1つです。
   *[burden] Burdenでダイスは減りません。
}
table-rule-on = { $rule ->
    [overflow] レベルが上がるとき、あふれたDangerのマスは切り捨てます。
    [adept-cap] Adeptが保証を選ぶと、結果はSuccess止まりです。
    [unstable] 舞踏会や戦闘での1ヒットは、代償なしで成功します。
    [present] 「魅せる」は、1ヒットごとに異なる追加効果を得ます。
   *[burden] 高い方のBurdenを、すべてのプールから引きます。
}
table-pick-rule = ルールを切り替える…
table-pick-pairing = 組み合わせを設定する…
table-pairing = { $one } × { $other }：{ $opposed ->
    [yes] 対抗
   *[no] 独立
}
table-pairing-confirm = ボットの推測を確定します
# Kanji have no fixed width in Discord's font, so the goals are numbered and named after the cells.
table-grid =
    {"**"}組み合わせ表**：ふたりの狙いのぶつかり方
    ```
    {"  "}1  2  3  4
    { $rows }
    ```
    -# O = 対抗：高い方にヒットの差だけが残る
    -# i = 独立
    -# ? = ボットの推測。ルールブックでご確認ください
table-grid-row = { $goal ->
    [learn] 1 { $cells } 探る
    [embarrass] 2 { $cells } 辱める
    [convince] 3 { $cells } 説き伏せる
   *[present] 4 { $cells } 魅せる
}
table-grid-cell = { $opposed ->
    [yes] O
   *[no] i
}{ $guessed ->
    [yes] ?
   *[no] {" "}
}

## /r: repeats, plain sums, and questions about what was typed.

error-shorthand-target = ヒットは常に5と6ですが、「{ $text }」は別の条件です。省くか、`>=5` と書いてください。
