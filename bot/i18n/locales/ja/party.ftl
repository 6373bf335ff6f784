### A GM's call for a roll, the party's screen and its clocks.

## A call

call-heading = ### 🎲 { $title }
call-any-skill = 技能は自由
call-secret = -# 🔒 { $gm ->
        [yes] 結果はGMだけに見えます。
       *[no] 結果は本人とGMだけに見えます。
    }
call-waiting = ▫️ { $about }
call-missed = ▫️ **{ $who }**は振りませんでした。
call-unseen = 🔒 **{ $who }**は振りました。
call-result = { $mood ->
        [bad] ❌
        [mixed] ⚖️
        [good] ✅
        [great] 🌟
       *[neutral] 🎲
    } **{ $who }** · { $result }
call-summary = **GMの求めた判定：{ $title }** · { $who }
call-roll-for = { $who }の代わりに振る
call-roll-rest = 残り{ $count }人の代わりに振る
call-roll-some = 選んで代わりに振る…
call-rolled-for = -# 🎭 GMが{ $who }の代わりに振りました。
call-close = 締め切る
call-reopen = 締め切りを取り消す
call-party = パーティー全員
call-crew = { $name }のクルー
call-with-crew = { $name }とクルー
call-field-skill = 技能（空欄なら各自が選ぶ）
call-field-who = 振る人（空欄なら全員）
call-field-clock = { $clocks ->
    [yes] 進めるクロック、または秘密の判定
   *[no] 結果を見られる人（空欄なら全員）
}
call-seen = 🔒 { $gm ->
        [yes] GMだけ
       *[no] 本人とGMだけ
    }
call-cost = ⚖️ Unstableの代償：{ $cost }
call-consequence = ❌ Defeatの報い：{ $consequence }
call-apply = GM：{ $who }に適用
call-late = 途中参加を追加
call-field-late = ほかに振るのは誰ですか？
call-field-cost = 代償
call-field-consequence = 報い
cmd-call-cost = Unstable Resultの代償（例：Stress 2）
cmd-call-consequence = Defeatの報い（例：Wounds 3、マストが折れる）
error-call-stakes = 「{ $text }」では何もマークされません。`Wounds 3、マストが折れる` のように、Dangerを1つ先に書き、読点の後に文を続けてください。
error-call-closed = この判定は締め切られています。先に再開してください。
error-call-everyone = パーティー全員がすでに対象です。ほかの人は `/party` の**メンバー**で追加してください。
party-devotions = Duty・Desire
party-motives = ### { $title }
party-no-motives = -# 記入なし
call-field-note = 何のための判定か
error-call-rolled = **{ $who }**の判定はもう受け付けていないため、手助けできません。
error-call-not-asked = この判定を求められたのは{ $who }です。振る前なら**手助け**を押せます。
error-call-npc = **{ $name }**はNPCです。判定を求められるのはPCだけなので、NPCの分は自分で振ってください。
error-call-clock-shown = クロック「{ $name }」は全員に見えるため、ヒット数が知られてしまいます。クロックを隠すか、公開の判定にしてください。

## The screen

party-heading = ### パーティー
party-crew = -# 🐉 { $name }とクルー
party-no-crew = -# 所属なし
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
cmd-call-skill = 振る技能。省略すると各自が選ぶ

## /help

topic-party = シーンの合間

## Clocks

clock-reveal = 判定を公開して表示

## /undo

clock-none = クロックなし
clock-brief = { $hidden ->
        [yes] 🔒 **{ $name }**
       *[no] **{ $name }**
    } { $filled }/{ $size }
why-clock = クロック

## Owners and invitations

party-leave = パーティーから抜ける…
