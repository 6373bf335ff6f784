### Words that every part of the bot shares. Model-written: corrections are welcome.

language-name = 日本語
language-locales = ja

join-list = 、
join-dots = {" · "}
glossed = { $term }（{ $gloss }）
small = -# { $text }
toggle = { $on ->
    [yes] ✓ { $label }
   *[no] { $label }
}
seat-gm = GM
seat-unknown = 誰か

error-empty = { $what }は空欄にできません。
error-too-long = { $what }は{ $limit }文字までです（現在{ $length }文字）。
error-range = { $what }は{ $low }〜{ $high }で指定してください。{ $value }は範囲外です。
error-not-number = { $what }は整数で指定してください。「{ $text }」は整数ではありません。
error-too-many-entries = シートの各リストは{ $limit }件までです。先にどれかを削除してください。
error-stale = すでに決着しているため、何も変わっていません。受付中の選択はもっと下にあります。
error-stale-option = その選択肢はもう選べないため、何も変わっていません。選び直してください。
error-over = すでに終了しているため、何も変わっていません。
error-already-guest = **{ $who }**はすでに参加しています。
error-not-guest = **{ $who }**は参加していません。
error-too-many-guests = 1つのシーンに参加できるのは{ $limit }人までです。
error-nothing-to-skip = いまスキップできる選択はありません。

play-away = { $away ->
    [yes] 💤 **{ $who }**は離席中です。戻るまでは無難な選択をします。
   *[no] 👋 **{ $who }**が戻りました。
}
play-skipped = -# ⏭️ GMが{ $who }をスキップしました。無難な選択で進めます。
pace-live = リアルタイム
pace-play-by-post = 置き卓
