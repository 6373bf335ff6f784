### Temeraire's rolls outside a ball.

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

help-button = 手助け
help-which = 誰が手助けしますか？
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
history-heading = ### 最近の判定
history-row = { $hidden ->
        [yes] 🔒 { $roll }
       *[no] { $roll }
    } · <t:{ $at }:R>
history-empty = 表示できる判定や変更はまだありません。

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
error-shorthand = 「{ $text }」を読み取れなかったため、振っていません。{ $near ->
    [yes] もしかして：{ $names }
   *[no] `/r 4d6+1` や `/r 策略 有利 資産 # メモ` のように書いてください。
}
error-shorthand-ambiguous = 「{ $text }」に当てはまる語が複数あります（{ $terms }）。もう少し先まで入力してください。
error-shorthand-twice = 「{ $text }」が前の指定と重なっています。技能とダイス数は1つずつです。ダイスを足すには `+1` と書きます。

## Commands

cmd-roll = チャレンジロールを行う。オプションなしなら、ボタンでプールを組む
cmd-roll-visibility = 判定を見られる人
visibility-roll-public = public（全員）
visibility-roll-private = private（公開するまで自分だけ）
visibility-roll-gm = gm（GMだけ）
cmd-r = 1行の入力でダイスを振る
cmd-r-text = 例：「策略 有利 資産 # 見張りをかわす」「4d6+1」「x2 策略」「1d100」「風 礼儀 目標値2」
cmd-odds = ダイスプールの正確な確率を見る
cmd-opposed = ほかのプレイヤーのキャラクターと対抗する
cmd-opposed-competition = 競争：双方が振り、ヒットの差が勝者の結果になる
cmd-opposed-opponent = 競う相手のPC
cmd-opposed-block = 妨害：先に振って、ほかのPCのダイスを減らす
cmd-opposed-target = 妨害する相手のPC
cmd-history = このチャンネルの最近の判定とシートの変更を見る
cmd-history-character = このキャラクターの判定と変更だけを見る
cmd-pool-skill = 判定に使うシートの技能
cmd-pool-dice = 能力値の代わりに使うダイス数（シート不要）
cmd-pool-character = 判定するキャラクター（省略すると、ここで使用中のキャラクター）
cmd-pool-attribute = 技能本来のものとは別の能力値を使う
cmd-pool-rank = シートの代わりに使うランク
cmd-pool-favorable = 有利な状況：ダイス+1
cmd-pool-asset = 役に立つAsset（資産）：ダイス+1
cmd-pool-resource = Assetとして1回分使うリソース
cmd-pool-helper = 技能を1ランク下げて貸してくれるキャラクター
cmd-pool-formidable = Formidable（至難）の判定：−1ヒット
cmd-pool-guarantee = Adept用：Trueなら1ヒット保証、Falseなら追加ダイス
cmd-pool-modifier = GMによるダイスの増減
cmd-pool-note = 何のための判定か
