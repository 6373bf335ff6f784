## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }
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

why-edited = 編集
why-roll = 判定
why-scene = シーン

## The journal

journal-promise = **{ $who }**から**{ $other }**への約束
