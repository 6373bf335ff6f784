### Export and import.

import-exported = **{ $name }**のシート一式です。`/character import` で、どのサーバーにも読み込めます。
import-form = キャラクターを貼り付け
import-field-lines = 「名前：アン」「Guile：Adept」のように1行ずつ
import-preview = **{ $count }体のキャラクター**を読み取りました。まだ保存していません。
import-left-out = ⚠️ シートの項目ではないため、除外しました：{ $names }
import-encoding = -# { $encoding } として読み込みました。名前が文字化けしていたら、「CSV UTF-8」で保存してから読み込み直してください。
import-clashes = ⚠️ 同名のキャラクターがいます：{ $names }。**更新**で変わるのは、下に挙げた項目だけです。
import-npcs = { $count ->
    [0] -# NPCはいません。PCのシートとメモは公開されます。
   *[other] **NPC**：{ $names }
}
import-is-npc = { $name }はNPC
import-pick-npcs = NPCを選ぶ…
import-take = キャラクターとして加える…
import-changes = 更新：{ $name }
import-unchanged = 変更はありません。
import-as-new = -# **両方残す**、**上書き**の場合：
import-unused = { $texts }は使いません。
import-bare = 「{ $name }」には値がありません。キャラクターなら、下で加えてください。
import-spare = 名前がなく、0か空のチェックだけです{ $count ->
    [1] {""}
   *[other] （{ $last }まで計{ $count }件）
}。
import-error-cell = { $what }がエラー「{ $text }」になっています。
import-uncomputed = { $what }は、まだ値のない数式です。表計算ソフトでファイルを開いて保存してください。
import-tab-unread = このタブにキャラクターは見つかりませんでした。
import-tab-offered = 非表示か、ひな形か、数値のないタブです。必要なら下で加えてください。
import-tab-twin = 「{ $name }」は前のタブにもいます。ほかのキャラクターは下で加えられます。
import-save = 保存
import-offer = 保存して担当を募る
import-rename = 両方残す
import-replace = 上書き
import-retype = 入力を直す
import-cancel = キャンセル
import-cancelled = 何も読み込みませんでした。
import-saved = { $count }体を保存しました。`/character list` で一覧を見られ、`/character give` でプレイヤーに渡せます。
import-update = 更新
import-updated = 📝 { $user } がファイルから{ $names }を修正しました。マークはそのままです。
import-others = ⚠️ ほかのプレイヤーに同名のキャラクターがいます：{ $names }。更新できるのはGMだけです。
import-pick = 1体を詳しく見る…
import-back = 一覧に戻る
import-faults = ⚠️ 除外または変更した項目
import-fault = - { $place }：{ $cause }
import-at = { $place }：{ $cause }
import-shortened = { $what }を{ $limit }文字に縮めました。
import-unread = 「{ $text }」は読み取れないため、卓で決めてください。
import-which-game = ❓ どのゲーム用か分からないため、{ $game }として読み取りました。
import-other-game = { $game }として読む
import-game-temeraire = テメレア戦記TRPG
import-game-l5r = L5R
import-restock = 回数もファイルに合わせる
import-players = 担当は、保存したあとに各自がボタンで受け取ります。
import-count-of-what = 「{ $text }」が何の数か分かりません。`航空隊に尽くす (2)`のように項目の後ろに書いてください。
import-template = 空の一覧表
import-template-sent = 1行に1体ずつ記入して、`/character import` に渡してください。必須なのは**名前**だけです。複数の項目はセミコロンで区切り、数字を添えます：`航空隊に尽くす（2）；弟を守る`、`礼儀2；遊戯1`
import-how-many = NPCの人数
import-field = 「{ $name }」
import-column = { $column }列目
import-row = { $row }行目
import-line = { $line }行目
import-character = { $number }体目
import-version = バージョン
import-entry = 各項目

## Headings. Each `-also` lists other spellings, between commas. Every language's are understood.

import-part-name = 名前
import-part-name-also = 氏名, キャラクター名, キャラ名, PC名, NPC名, なまえ, キャラクター, 名
import-part-surname = 姓
import-part-surname-also = 名字, 苗字, 家名
import-part-kind = 種族
import-part-kind-also = 種別, 種類, タイプ, 区分
import-part-pronouns = 代名詞
import-part-portrait = 立ち絵
import-part-portrait-also = 立ち絵URL, 画像, 肖像
import-part-notes = メモ
import-part-notes-also = 備考, 設定
import-part-skills = 技能
import-part-player = プレイヤー
import-part-player-also = プレイヤー名, PL, PL名, 担当
import-part-skills-also = スキル
import-part-count = レベル
import-part-count-also = 回数, 使用回数, 残り回数
import-part-duties = Duty
import-part-duties-also = 義務, デューティ, デューティー
import-part-desires = Desire
import-part-desires-also = 願望, 欲望, デザイア
import-part-resources = リソース
import-part-resources-also = 資源
import-part-equipment = 装備
import-part-equipment-also = 装備品, 所持品, 持ち物, アイテム
import-part-npc = NPC
import-part-gm-notes = GMメモ
import-part-gm-notes-also = GM用メモ, GMのメモ, 秘密
import-part-lost-equipment = 失った装備
import-part-guarantee = 保証
import-part-breed = 品種
import-part-weight-class = 重量級別
import-part-weight-class-also = 重量級, 体重別階級, 重量クラス
import-part-service-rank = 階級
import-part-crew = クルー
import-part-crew-also = 所属クルー, 所属ドラゴン
import-part-demeanor = 物腰
import-part-demeanor-also = 態度
import-part-ninjo = 人情
import-part-giri = 義理
import-part-techniques = 技
import-part-techniques-also = テクニック, 奥義
import-part-effect = 効果
import-part-unmasked = 仮面を外した
import-burden-duty = Duty Burden
import-burden-desire = Desire Burden
import-role-pc = PC
import-role-pc-also = プレイヤー
import-role-npc = NPC
import-caption-cast = 登場人物
import-caption-aside = ひな形
import-caption-aside-also = 雛形, テンプレート, テンプレ, 原本, 見本, 記入例, 例, 合計, 計, 小計, 平均
import-caption-cast-also = 飛行士, 士官, クルー, 乗組員, 招待客, 民間人, 敵, 味方, その他
import-caption-attributes = 能力値
import-caption-attributes-also = 能力, ステータス, リング
import-caption-state = 状態
import-caption-state-also = 人情と義理, 長所と短所

## Refusals

error-import-at = { $place }：{ $cause }何も読み込んでいません。
error-import-size = ファイルは{ $limit } MiBまでです。
error-import-rows = 一度に読み込めるのは、1行1体で{ $limit }体までです。ファイルを分けてください。
error-import-columns = 一覧表の列は{ $limit }列までです。
error-import-long-line = { $line }行目が{ $limit }文字を超えています。シートにしては長すぎます。
error-import-depth = JSONの入れ子が{ $limit }段を超えています。シートにしては深すぎます。
error-import-values = JSONの値が{ $limit }個を超えています。ファイルを分けてください。
error-import-costly = そのファイルは読み込みに時間がかかりすぎました。分割するか、キャストだけをCSVで保存してください。
error-import-download = Discordからファイルを受け取れませんでした。添付し直してください。
error-import-not-text = テキストでも、開ける表計算ファイルでもありません。CSV、XLSX、ODS、JSONのいずれかを添付してください。
error-import-nothing = キャラクターが見つかりません。書き出したJSON、`名前` の列があり1行1体のCSV、または `名前：アン` `Guile：Adept` のような行を渡してください。合っているはずなら、「CSV UTF-8」で保存し直してください。
error-import-json = JSONの{ $line }行目、{ $column }文字目が壊れています。そこを直すか、書き出し直してください。
error-import-newer = このファイルは、より新しいバージョンのボットで書き出されたものです。
error-import-game = このボットが対応しているゲームのシートではありません。
error-import-shape = 「{ $what }」は{ $wanted ->
    [object] 波かっこで囲んだJSONオブジェクト
    [flag] trueかfalse
   *[value] 1つの文字列か数値
}にしてください。
error-import-field = 「{ $what }」はシートの項目ではありません。
error-import-twice = { $what }が2回あります。1つにしてください。
error-import-same-name = **{ $name }**という名前が前にもあります。どちらかを変えてください。
error-import-quote = 引用符が正しく閉じられていません。
error-import-heading = 「{ $near }」のことでしょうか？
error-import-aligned = 空白1つで区切った列は、正しく読み取れません。カンマ、タブ、または空白2つで区切り、見出しごとに値か `-` を書いてください。
error-import-no-column = 「{ $text }」が見出しのない列にあります。前のセルの続きなら、そのセルを引用符で囲んでください。
error-import-rank = { $skill }はTrained、Adept、Master（T・A・M、修得・熟練・達人も可）か空欄にしてください。「{ $text }」は使えません。
error-import-unranked = 「{ $text }」には、`Guile（Adept）` のようにランクが必要です。
error-import-line = 「{ $text }」を読み取れません。`Body：2` `Guile：Adept` `Duty：航空隊に尽くす（2）` のように、見出し、コロン、値の順に書いてください。
error-import-unnamed = 名前が必要です。`名前` の列を加えるか、`名前：アン` のような行から始めてください。
error-import-whose = 「{ $text }」は別のキャラクターですか？そうなら前に `名前：` を付けてください。違うなら、見出しを付けるか削除してください。
error-import-tabs = タブは{ $limit }枚までです。ファイルを分けてください。
error-import-cells = 一度に読み込めるのは、{ $limit }セル、{ $rows }体までです。一覧表だけを保存するか、分けてください。
error-import-gone = その読み込みは保存かキャンセルが済んでいるか、その後に{ $kept }件の読み込みが始められています。何も変わっていません。
error-import-unlike = お持ちの**{ $name }**は別のゲームのものか、片方だけがNPCのため、上書きできません。NPCを選び直すか、**両方残す**を選んでください。
error-import-unpacked = 表計算ファイルは、展開後（最後のセルまでの空欄を含む）{ $limit } MiBまでです。一覧表だけをCSVで保存してください。
error-import-faults = 読み取れない項目が{ $limit }個を超えたため、何も読み込んでいません。最初の項目：
    { $first }
error-import-lines = 1体につき{ $limit }行までです。それぞれ `名前：アン` のような行から始めてください。
error-import-track = { $danger }は、`2` のようなレベル、`1/4` のようなボックス、またはその両方にしてください。「{ $text }」は使えません。
error-import-unrated = 「{ $text }」は、`礼儀2` のような技能とランクではありません。

## Cards and refusals

error-unknown-term = 「{ $text }」は使えません。次から選んでください：{ $known }

## Refusals

error-npc-several = 「{ $text }」は複数のNPCですか？1人ずつ改行してください。1人の名前なら、後ろにコロンを付けます。
