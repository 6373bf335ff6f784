### /undo and /history.

## Undo

undo-more = -# …ほか{ $count }件
undo-blanks = ⚠️ **{ $who }**（{ $count }人）は削除済みのため、白紙のシートで戻ります。スキップするか、外してください。
revert-import = 読み込み（{ $count }件）
revert-newcomers = ⚠️ { $go ->
    [0] 削除されるキャラクターはいません
   *[other] 新しく作られたキャラクター{ $go }人を削除します
}{ $stay ->
    [0] 。
   *[other] 。担当が決まったか、変更・使用された{ $stay }人は残ります。
}
undo-unseals = -# この手で公開された選択は白紙に戻り、選び直しになります。
undo-button = 巻き戻す
undo-done = ✓ 巻き戻しました。
undo-nothing = これ以上は巻き戻せません。記録は直近の50手までです。
play-undone = -# ↩️ { $own ->
        [yes] プレイヤーが直前の操作を取り消しました。
       *[no] GMが{ $rolled ->
            [yes] ダイスごと
           *[no] {""}
        }1手巻き戻しました。
    }
play-took-back = -# ↩️ { $who }が直前の操作を取り消しました。

## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }

## Why a sheet was changed. These are stored too.

why-marked = マーク
why-house-rules = ハウスルールの変更

## The history

history-changes = ### シートの変更
history-more = ほか{ $more }件
history-change = { $undone ->
        [yes] ~~{ $line }~~（巻き戻し済み）
       *[no] { $line }
    }
    -# { $origin }

## /undo

cmd-undo = 判定、判定の呼びかけ、シーンの一手、シート・肖像・クロック・約束の変更を巻き戻す
revert-heading = **これを巻き戻しますか？**
revert-nothing = ここには、あなたが巻き戻せるものはありません。GMなら誰の判定や変更でも巻き戻せます。
revert-other = ほかのものを選ぶ…
revert-roll = **{ $who }**の判定
revert-latecomer = **{ $who }**の途中参加
revert-step = 最後の操作（{ $of }）
revert-clock = -# **{ $name }**が{ $hits }つ戻ります。
revert-house-rules = ハウスルールの変更
revert-moved = { $before } → { $after }
revert-changed = その後また変更されています
revert-blocked = { $passable ->
    [yes] ⚠️ 後の変更と重なる部分は、今のまま残ります。
   *[no] ⚠️ 後の変更と重なっています。先にそちらを巻き戻してください。
}
undo-scene = { $own ->
    [yes] シーンでのあなたの直前の操作
   *[no] シーンの直前の操作
}
undo-quiet = **{ $who }**の非公開の選択
undo-rest = 残りを巻き戻す
undo-take-back = 取り消す
error-revert-followed = その後に他の人が判定やシートの変更をしたため、巻き戻せるのはGMだけです。
error-undo-overtaken = その後に進行があったため、巻き戻していません。/undo で最新の状態を確認してください。
error-undo-edited = 後の変更と重なったため、巻き戻していません。/undo でどの変更かを確認してください。
error-nothing-to-take-back = シーンで取り消せるのは、ダイスが振られたり他の人が行動したりする前の、自分の直前の操作だけです。GMならどの操作でも巻き戻せます。
revert-restores = -# 巻き戻すと、次のように変わります。
revert-told = ↩️ { $user } が巻き戻しました：{ $what }
revert-card = -# ↩️ 巻き戻し済み：{ $what }

## Odds and history

history-heading = ### 最近の判定
history-row = { $hidden ->
        [yes] 🔒 { $roll }
       *[no] { $roll }
    } · <t:{ $at }:R>
history-empty = 表示できる判定や変更はまだありません。

## Commands

cmd-history = このチャンネルの最近の判定とシートの変更を見る
cmd-history-character = このキャラクターの判定と変更だけを見る
cmd-pool-skill = 判定に使うシートの技能
cmd-pool-dice = 能力値の代わりに使うダイス数（シート不要）
cmd-pool-character = 判定するキャラクター（省略すると、ここで使用中のキャラクター）
cmd-pool-attribute = 技能本来のものとは別の能力値を使う
cmd-pool-rank = シートの代わりに使うランク

## 秘密の保持と、取り消し後の一時停止。

play-choices-cleared = -# 🔒 **{ $who }**の非公開の選択は消去されました。もう一度選べます。
play-handed-on = -# 🔒 **{ $who }**の持ち主が変わりました。非公開の選択があれば消去されています。

## 間違いを直す

history-reveal = 非公開のロールを卓に公開する…
