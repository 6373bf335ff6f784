### Sheets: their cards, editors and lists.

sheet-title = ## { $name }
sheet-npc = NPC
sheet-section = ### { $title }
sheet-dangers = Danger
sheet-duties = Duty
sheet-desires = Desire
sheet-resources = リソース
sheet-equipment = 装備
sheet-notes = メモ
sheet-attribute = **{ $attribute } { $dice }**
sheet-preference = -# Adeptの技能では、常に{ $guarantee ->
    [yes] 1ヒット保証
   *[no] 追加ダイス
}を選びます。
sheet-danger = { $boxes } { $danger } · { $level ->
    [0] レベル0
   *[other] **レベル{ $level }**
}
sheet-devotion = { $boxes } { $denied ->
    [yes] ~~{ $text }~~（否認中）
   *[no] { $text }
}
sheet-promised = （{ $to }との約束）
sheet-burden = { $boxes } **{ $kind } Burden**
sheet-item = • { $item }
sheet-resource = { $name } · { $uses }
sheet-temporary = 一時的
sheet-page = -# { $number }/{ $count }ページ
sheet-previous = 前へ
sheet-next = 次へ
sheet-roll = 判定
sheet-mark = マーク
sheet-edit = 編集
sheet-several = { $player } のキャラクターは複数います。
sheet-pick = シートを開く…

## The editor

sheet-editing = -# 変更はすぐに保存されます。
sheet-attributes = 能力値
sheet-details = プロフィール
sheet-tracks = マス数
sheet-burdens = Burden
sheet-add-duty = + Duty
sheet-add-desire = + Desire
sheet-add-resource = + リソース
sheet-done = 完了
sheet-rank-label = **{ $rank }**
sheet-rank-pick = { $rank }の技能…
sheet-preference-pick = Adeptの選択…
sheet-preference-option = { $key ->
    [die] Adept：常に追加ダイス
    [guarantee] Adept：常に1ヒット保証
   *[ask] Adept：毎回選ぶ
}
sheet-glimpse = **{ $title }**：{ $entries }
sheet-at = { $text }（{ $n }）
sheet-more = ほか{ $count }件
sheet-pick-devotion = Duty・Desireを変更…
sheet-pick-resource = リソースを変更…
sheet-form-add = シートに追加
sheet-form-devotion = Duty・Desire
sheet-typed = -# 保存していません。入力した内容（コピー用）：
sheet-state = { $state ->
    [denied] 否認中：発動もマークもできない
    [lasting] 通常
    [temporary] 一時的：使い切ると消える
    [remove] シートから削除する
   *[held] 有効
}
sheet-way-mark = マーク
sheet-way-clear = 回復

sheet-field-name = 名前
sheet-field-pronouns = 代名詞
sheet-field-portrait = 立ち絵のURL
sheet-field-notes = メモ
sheet-field-kind = 種類
sheet-field-text = 文面
sheet-field-level = レベル
sheet-field-marked = マーク済みのマス
sheet-field-state = 状態
sheet-field-resource = リソース
sheet-field-uses = 使用回数
sheet-field-equipment = 装備（1行に1つ）
sheet-field-equipment-item = 装備の名前
sheet-field-burden = { $kind } Burden
sheet-field-track = { $danger }の1レベルあたりのマス数
sheet-field-danger-level = { $danger }のレベル
sheet-field-danger-boxes = { $danger }のマス
sheet-field-danger = Danger
sheet-field-way = マークか回復か
sheet-field-boxes = マス数
sheet-field-levels = レベル数

## What a command changed

sheet-has =
    {"**"}{ $name }**のシートに記入しました。
    { $entry }
sheet-lost =
    {"**"}{ $name }**のシートから削除しました。
    { $entry }
sheet-spent = **{ $name }**は**{ $resource }**を1回分使いました。{ $left ->
    [0] これで使い切りです。
   *[other] 残り{ $left }回分です。
}
char-skill-set =
    {"**"}{ $name }**の{ $skill }は{ $rank }になりました。
    { $line }
char-using = { $channel } とそのスレッドでは、**{ $name }**を使います。
char-delete-ask = **{ $name }**を削除しますか？　元には戻せません。先に `/character export` で控えを保存できます。
char-delete = 削除する
char-keep = 残す
char-deleted = **{ $name }**を削除しました。
char-kept = 何も削除していません。

## Lists

char-list-title = ## { $npc ->
    [yes] NPC一覧
   *[no] キャラクター一覧
}
char-list-empty = { $npc ->
    [yes] NPCはまだいません。
   *[no] キャラクターはまだいません。
}
char-list-name = **{ $name }**
char-list-active = ▶ ここで使用中
char-list-line =
    { $who }
    -# { $summary }

## Refusals

error-sheet-player = このサーバーに { $player } のキャラクターはいません。
error-sheet-portrait = 立ち絵には https:// で始まる画像のURLを指定してください。「{ $text }」は使えません。
error-sheet-npc-skill = **{ $name }**はNPCです。NPCには能力値だけがあり、技能はありません。
error-sheet-track = { $danger }は埋まるとレベルが上がるため、全{ $size }マスでは{ $boxes }マスをマークしたままにできません。先に回復してください。
error-sheet-twin = 「{ $entry }」はすでにシートにあります。そちらを編集してください。
error-sheet-entry-gone = その項目は変更か削除されたため、何も変わっていません。編集画面を開き直してください。
error-sheet-entry-ambiguous = 「{ $text }」に当てはまる項目が複数あります（{ $names }）。候補から選んでください。
error-sheet-entry-unknown = シートの{ $what }に「{ $text }」はありません。{ $count ->
    [0] まだ1件もありません。
   *[other] 登録済み：{ $names }
}
error-sheet-unmoved = **{ $name }**の{ $danger }は{ $track }のため、{ $clear ->
    [yes] 回復するものがありません。マスの回復でレベルは下がりません。下げるには `levels` を指定してください。
   *[no] これ以上マークできません。どうなるかはGMが決めます。
}
error-sheet-no-amount = 1マスか1レベル以上を選んでください。
error-char-use = 使えるのは自分のPCだけで、**{ $name }**は該当しません。GMは各コマンドの `character` でほかのキャラクターを指定できます。
error-char-in-conflict = **{ $name }**は { $where } に参加中です。先にGMに外してもらうか、シーンを終えてください。
error-npc-line = 「{ $text }」を読み取れません。名前に続けてBody、Cunning、Manners、Steelを順に書くか（`マグナス 1 2 3 2`）、一部だけ書いてください（`マグナス：作法3`）。数字を含む名前は、後ろにコロンを付けます。
error-npc-several = 「{ $text }」は複数のNPCですか？1人ずつ改行してください。1人の名前なら、後ろにコロンを付けます。
error-npc-twice = 1行に{ $attribute }が2回あります。1回にしてください。

## Giving and claiming

char-given = **{ $name }**は { $member } の担当になりました。
char-offer-title = ## 担当者を募集中
char-claim = { $name }を担当する
error-char-give = **{ $name }**を譲れるのは、そのプレイヤーかGMだけです。持ち主がサーバーを去った後なら、「サーバー管理」の権限でも譲れます。
error-char-offer-npc = **{ $name }**はNPCなので、担当を募れません。`member` で譲る相手を指定してください。
error-char-recipient = キャラクターを譲れるのは、このサーバーにいる人だけです。
error-char-theirs = **{ $name }**はすでに{ $yours ->
    [yes] あなた
   *[no] その人
}の担当です。
error-char-claimed = **{ $name }**は、ひと足先にほかの人が担当しました。

## Testing a duty or desire

test-heading = ## { $hits ->
    [0] マスは消えません
   *[other] { $hits }マス消えます
}
test-about = **{ $who }**の{ $kind }が試されます：{ $devotion }
test-dice = { $dice } · { $before } → { $after }
test-ask = ヒット{ $number }/{ $hits }：**{ $who }**は何を代償にしますか？
test-take-burden = { $kind } Burdenを負う（{ $old }→{ $new }）
test-pick = ほかに{ $boxes }マスをマーク…
test-marking = { $kind } { $before } → { $after }
test-marked = { $devotion }をマーク：{ $change }
test-burdened = { $kind } Burdenを1負います：{ $boxes }
test-overburdened = 🛑 { $kind } Burdenは限界で、ほかに空きもありません。どうなるかはGMが決めます。
error-test-unmarked = 「{ $devotion }」にはマーク済みのマスがないため、試せません。判定の後に発動すると1マスがマークされます。
