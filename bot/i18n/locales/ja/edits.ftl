## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }
edit-level = { $danger }レベル
edit-added = { $what }を獲得
edit-removed = { $what }を喪失
edit-valued = { $what }（{ $value }）
edit-renamed = 旧名は{ $before }
edit-details = メモや詳細を変更
edit-portrait = 肖像を変更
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

why-edited = 編集
why-roll = 判定
why-scene = シーン
why-marked = マーク
why-cleared = マークの消去
why-spent = リソースの消費
why-given = 受け渡し
why-recovered = 装備の回収
why-unmasked = 仮面を外したこと
why-scene-ended = シーンの終了

## The history

edit-line = **{ $name }**：{ $what }
edit-deleted = { $user } が**{ $name }**を削除しました。
edit-by = 操作：{ $user }
edit-when = <t:{ $at }:R>
history-changes = ### シートの変更
history-more = ほか{ $more }件
history-change = { $undone ->
        [yes] ~~{ $line }~~（巻き戻し済み）
       *[no] { $line }
    }
    -# { $origin }

## /undo

cmd-undo = このチャンネルの直前の判定やシートの変更を巻き戻す
revert-heading = **これを巻き戻しますか？**
revert-nothing = ここには、あなたが巻き戻せる判定やシートの変更はありません。GMなら誰のものでも巻き戻せます。
revert-restores = -# 巻き戻すと、次のように変わります。
revert-step = { $rolled ->
    [yes] **{ $who }**の判定
   *[no] 直前の操作
}
revert-or = -# 最後の操作だけを巻き戻すこともできます。
revert-only-that = この操作だけ
revert-scene = シーンの直前の操作を巻き戻す…
revert-hidden = 非公開の判定
revert-told = ↩️ { $user } が巻き戻しました：{ $what }
revert-card = -# ↩️ 巻き戻し済み：{ $what }
error-revert-gone = その変更はすでに巻き戻されたか、もうあなたには巻き戻せません。何も変わっていません。
error-revert-edited = 同じ箇所がその後また変更されているため、巻き戻せるのはGMだけです。
error-nothing-to-take-back = シーンで取り消せるのは、ダイスが振られたり他の人が行動したりする前の、自分の直前の操作だけです。GMならどの操作でも巻き戻せます。

## The journal

journal-promise = **{ $who }**から**{ $other }**への約束
