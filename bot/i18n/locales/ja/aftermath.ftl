### Around a Temeraire roll: its pool, its cost, and what the GM adds to its result.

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

benefit-button = 恩恵（GM）
benefit-field-resource = 得るリソース
benefit-field-uses = その回数（空欄なら1）
benefit-field-danger = 回復するDanger
benefit-field-text = その他の恩恵
benefit-resource = 🎁 **{ $who }**は{ $resource }（{ $uses }）を得ました。
benefit-other = 🎁 **{ $who }**の恩恵：{ $text }
consequence-button = 報い（GM）
consequence-field-loss = 失うもの
consequence-told = **{ $who }**が受ける報い：{ $consequence }
error-aftermath-empty = 何も入力されていません。どれか1つを入力してください。
error-aftermath-boxes = そのマス数を適用するDangerを選んでください。
error-aftermath-uses = その回数を持つリソースの名前を入力してください。

## Later

roll-again = もう一度振る
roll-answering-unseen = 🔒 **{ $who }**のプレイヤーにこの判定は見えません。直接たずねてここで答えるか、判定を公開してください。
error-rolled-since = **{ $who }**はすでに次の判定をしたため、この判定ではもう発動できません。
odds-row-hits = `{ $bar } { $percent }%` { $result ->
        [defeat] 0ヒット
        [unstable] 1ヒット
        [success] 2ヒット
       *[triumph] 3ヒット以上
    }
