### A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-breed = 品種
service-weight-class = 重量級別
service-rank = 階級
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
service-captain = キャプテン
service-lieutenant = 空尉
service-midwingman = 空尉候補生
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
