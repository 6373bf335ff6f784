### Between scenes: a GM's call for a roll, the party's screen, and clocks.

## A call

call-heading = ### 🎲 { $title }
call-any-skill = 好きな技能で
call-secret = -# 🔒 { $gm ->
        [yes] 結果はGMだけに見えます。
       *[no] 結果は本人とGMだけに見えます。
    }
call-waiting = ▫️ { $about }
call-missed = ▫️ **{ $who }**は振りませんでした。
call-unseen = 🔒 **{ $who }**は振りました。
call-keeping = 🎲 **{ $who }**はダイスを選んでいます。
call-result = { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
        [great] 🌟
       *[neutral] 🎲
    } **{ $who }** · { $result }
call-summary = **GMの求めた判定：{ $title }** · { $who }
call-roll = 振る
call-mine = 自分の判定…
call-gm = GM用…
call-open = 判定を開く…
call-answer-for = { $who }の代わりに答える…
call-whole = ‹ 全員の判定
call-roll-for = { $who }の代わりに振る
call-roll-rest = 残り{ $count }人の代わりに振る
call-roll-some = 選んで代わりに振る…
call-rolled-for = -# 🎭 GMが{ $who }の代わりに振りました。
call-close = 締め切る
call-reopen = 締め切りを取り消す
call-help-whom = 誰を手助けしますか？
call-party = パーティー全員
call-crew = { $name }のクルー
call-with-crew = { $name }とクルー
call-ordinary = 通常
call-field-skill = 技能（空欄なら各自が選ぶ）
call-field-odds = 状況
call-field-who = 振る人（空欄なら全員）
call-field-clock = ヒットで進めるクロック
call-field-note = 何のための判定か
error-call-rolled = **{ $who }**の判定はもう受け付けていないため、手助けできません。
error-call-nobody-to-help = これから振る人がほかにいないため、手助けできません。
error-call-not-asked = この判定を求められたのは{ $who }です。振る前なら**手助け**を押せます。
error-call-npc = **{ $name }**はNPCです。判定を求められるのはPCだけなので、NPCの分は自分で振ってください。
error-call-clock-shown = クロック「{ $name }」は全員に見えるため、ヒット数が知られてしまいます。クロックを隠すか、公開の判定にしてください。

## The screen

party-heading = ### パーティー
party-temeraire = テメレア戦記TRPG
party-l5r = Legend of the Five Rings
party-crew = -# 🐉 { $name }とクルー
party-no-crew = -# 所属なし
# Its spaces do not break, so that a narrow screen keeps each track whole.
party-track = { $danger }{"\u00A0"}{ $level }{ $boxes ->
    [0] {""}
   *[other] {"\u00A0"}({ $boxes }/{ $size })
}
party-resource = { $name } ×{ $uses }
party-more = +{ $count }
party-l5r-track = { $what } { $n }/{ $top }
party-l5r-moved = **{ $who }** · { $change }
party-l5r-field-track = どちらを変えるか
party-l5r-field-amount = 点数
party-empty = ここでキャラクターを使っている人はまだいません。PCを作るか、引き取るか、選ぶと表示されます。
party-unshown = -# ほか{ $count }人は表示されません。パーティーは最大{ $limit }人です。GMは**メンバー**から外せます。
party-unpinned = -# ピン留めできませんでした。ボットに「メッセージをピン留め」の権限が必要です。
party-call = 判定を求める
party-mark = マーク
party-clear = 回復
party-give = 与える
party-field-who = 対象
why-party = パーティー画面での変更
error-party-unmoved = それではシートは何も変わりません。
party-clocks = クロック
party-members = メンバー
party-members-heading =
    {"###"} メンバー
    ここで使われているPCがパーティーです。ほかのPCを加えたり、不在のPCを外したりできます。
party-add = パーティーに加える…
party-drop = パーティーから外す…
party-add-named = 名前で加える…
party-ruled = { $member ->
    [yes] ✓ 加えました：{ $names }
   *[no] ✓ 外しました：{ $names }
}
error-party-unchanged = { $member ->
    [yes] すでにパーティーにいます。
   *[no] すでに外れています。
}
error-party-size = パーティーは最大{ $limit }人です。`/party` の**メンバー**から何人か外してください。
error-party-empty = ここでこのゲームのキャラクターを使っている人はまだいません。GMは `/party` の**メンバー**から加えられます。

## Clocks

clock-row = { $hidden ->
        [yes] 🔒
       *[no] ⏱️
    } **{ $name }** { $boxes } { $filled }/{ $size }
clock-label = { $name } · { $filled }/{ $size }
clock-heading =
    {"###"} クロック
    { $any ->
        [yes] -# このパネルと🔒のクロックはGMだけに見えます。
       *[no] クロックは「フランス軍の前衛が迫る」のような進み具合を数えます。求めた判定のヒットで進められます。
    }
clock-tick = +1
clock-new = 新しいクロック
clock-edit = クロックの変更・削除…
clock-name = 名前
clock-size = マス数
clock-filled = 埋まったマス
clock-state = 見られる人
clock-shown = 全員
clock-hidden = GMだけ
clock-removed = このクロックを削除する
clock-full = ⏱️ クロック**{ $name }**が埋まりました。
error-clock-gone = そのクロックは削除されているため、何も変わりませんでした。
error-clock-twin = 「{ $name }」というクロックはすでにあります。別の名前にしてください。
error-clock-overfull = { $size }マスのクロックを{ $filled }マス埋めることはできません。
error-clock-ambiguous = 「{ $text }」の候補が複数あります：{ $names }。一覧から選んでください。
error-clock-unknown = 「{ $text }」というクロックはありません。{ $near ->
    [yes] もしかして：{ $names }
   *[no] `/party` の**クロック**で作れます。
}
error-too-many-clocks = クロックは1チャンネルに最大{ $limit }個です。先にどれかを削除してください。

## Commands

cmd-party = パーティーの状態を見る。GMが使うとピン留めされ、自動で更新される
cmd-call = GM：パーティー、クルー、またはPC1人に判定を求める
cmd-call-skill = 振る技能。省略すると各自が選ぶ
cmd-call-who = ドラゴンのクルーかPC1人（省略するとパーティー全員）
cmd-call-clock = ヒットで進めるクロック
cmd-call-visibility = 結果を見られる人
visibility-call-private = private（本人とGMだけ）
cmd-l5r-call = GM：パーティーかPC1人に判定を求める
cmd-l5r-call-tn = 目標値
cmd-l5r-call-who = PC1人（省略するとパーティー全員）
cmd-l5r-call-hidden-tn = 目標値をプレイヤーに隠す。各自が空ポイントを1得る
cmd-l5r-call-clock = 成功数で進めるクロック

## /help

topic-party = シーンの合間
topic-party-page =
    {"**"}プレイヤー**
    GMに判定を求められたら**振る**を押します。**自分の判定…**では、振る前にプールを変え、振ったあとに代償やDuty・Desireを選べます。**手助け**は、まだ振っていない人を助けます。

    {"**"}GM**
    - `/party` で全員のDangerとリソースの画面をピン留めします。**マーク**・**回復**・**与える**は複数のPCを一度に変えます。
    - その画面の**クロック**は、名前をつけて使うトラックです。隠すこともできます。
    - `/call` でパーティー、クルー、PC1人に判定を求めます。ヒットでクロックを進められます。**GM用…**で不在の人の代わりに振ったり、締め切ったりできます。
    - `/undo` は間違えた判定やマークを取り消し、`/journal` は約束を記録します。

topic-l5r-party-page =
    {"**"}プレイヤー**
    GMに判定を求められたら**振る**を押し、残すダイスを選びます。いちばん高いリングを使うので、変えるときは先に**自分の判定…**を開きます。**手助け**は、まだ振っていない人を助けます。

    {"**"}GM**
    - `/party` で全員の状態の画面をピン留めします。**マーク**・**回復**・**与える**は複数のPCを一度に変えます。
    - その画面の**クロック**は、名前をつけて使うトラックです。隠すこともできます。
    - `/l5r call` でパーティーかPC1人に判定を求めます。成功数でクロックを進められます。**GM用…**で不在の人の代わりに振ったり、締め切ったりできます。
    - `/undo` は間違えた判定やマークを取り消します。
