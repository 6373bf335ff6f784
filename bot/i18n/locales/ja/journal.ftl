## /journal

cmd-journal = この卓の約束、自分が知ったこと、過去のシーンを読む
cmd-journal-character = このキャラクターに関わるものだけを見る
journal-heading = ### 📖 { $title }
journal-shelf-promises = 未決の約束
journal-shelf-settled = 決着済み
journal-shelf-answers = 知ったこと
journal-shelf-scenes = 過去のシーン
journal-empty = { $about ->
    [yes] この卓の日誌には、そのキャラクターの記録がまだありません。
   *[no] この卓の日誌はまだ空です。ここでシーンを遊ぶと、まとめ、約束、あなたが知ったことが残ります。
}
journal-date = <t:{ $at }:D>
journal-scene =
    {"**"}{ $name }**
    -# { $when }
journal-recap = まとめ
journal-newer = 新しい方へ
journal-older = 古い方へ
journal-back = 戻る
journal-previously = 前回までのあらすじ…
journal-previously-heading = # 前回までのあらすじ
journal-rest = -# 続きは `/journal` で読めます。
error-journal-gone = その項目は、元の操作が巻き戻されたため、日誌にはもうありません。もう一度 `/journal` を開いてください。
error-journal-empty = 振り返るものがまだありません。ここで終わったシーンも、未決の約束もありません。

## Promises

journal-settle = { $open ->
    [yes] 決着…
   *[no] 変更…
}
journal-fate-open = 未決に戻す
journal-fate-kept = 守られた
journal-fate-broken = 破られた
journal-fate-released = 免除された
promise-told = { $fate ->
    [kept] 🤝 { $user } が、約束は**守られた**と記録しました。
    [broken] 💔 { $user } が、約束は**破られた**と記録しました。
    [released] 🕊️ { $user } が、約束は**免除された**と記録しました。
   *[open] ↩️ { $user } が、約束を**未決**に戻しました。
}
promise-broken = 💔 約束が**破られました**。
promise-ask = { $user } **{ $who }**の{ $kind }をどうしますか？
promise-keep = そのまま残す
promise-deny = 否認する（発動できない）
promise-test = 試す
promise-remove = シートから消す
promise-answered = **{ $who }**は{ $kind }を{ $way ->
    [deny] 否認します。
    [test] 試します。
    [remove] シートから消します。
   *[keep] そのまま残します。
}
why-promise = 破られた約束
why-imported = 読み込み
error-promise-not-yours = この約束に決着をつけられるのは、GMか、どちらかのキャラクターのプレイヤーだけです。
error-promise-settled = その約束には、たった今ほかの人が決着をつけました。何も変わっていません。もう一度 `/journal` を開いてください。

## /help

topic-journal = 巻き戻しと日誌
topic-journal-page =
    - `/undo` は、あなたが巻き戻せる直前の判定やシートの変更を示し、消費したものやマークごと元に戻します。卓にも通知されます。シーンの中では、そのシーンの直前の操作を巻き戻します。
    - `/history` で、最近の判定とシートの変更（内容、操作した人、理由）を見られます。
    - `/journal` には、卓の約束、あなたが知ったこと、各シーンのまとめが残ります。

    日誌の**決着…**で、約束が守られたか、破られたか、免除されたかを記録します。**前回までのあらすじ…**は、前のシーンと未決の約束を投稿します。
