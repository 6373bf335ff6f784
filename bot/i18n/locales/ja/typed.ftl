### /r: repeats, plain sums, and questions about what was typed.

typed-repeats = 繰り返しの回数
typed-several = ## { $times }回の判定
typed-one = **{ $number }.** { $roll }
typed-open = { $number }を開く
typed-retype = /r { $text }
typed-ring-dice = リングダイスの数
typed-skill-dice = 技能ダイスの数
sum-terms = 式の項の数
sum-sides = ダイスの面数
sum-rolled = ## { $total }
    -# { $working }
sum-plain = -# 出目の合計（{ $times }回）です。判定ではなく、履歴にも残りません。
error-typed-note = 「{ $text }」は判定の指定ですか、メモですか？ まだ振っていません。メモは `#` の後に書きます。
error-shorthand-rating = { $text }は目標値ですか、ダイスの数ですか？ まだ振っていません。
error-typed-choose = Adeptは追加ダイスか1ヒット保証を選びます。今回の判定すべてで、どちらにしますか？
error-shorthand-target = ヒットは常に5と6ですが、「{ $text }」は別の条件です。省くか、`>=5` と書いてください。

## Words that /r reads. Each `-also` lists other spellings, between commas.

typed-hint-article = the
typed-hint-verb = force
typed-hint-option = 不利
typed-hint-option-also = シークレット, 非公開, 振り直し
l5r-flag-void-point = 空ポイント
l5r-flag-void-point-also = 虚空ポイント, ヴォイドポイント
l5r-flag-stance = 構え
l5r-flag-compromised = 動揺
