### Techniques, which their owners write, and bonus dice.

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
