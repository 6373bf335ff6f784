### Export and import.

import-exported = **{ $name }**のシート一式です。`/character import` で、どのサーバーにも読み込めます。
import-form = キャラクターを貼り付け
import-field-lines = 「名前：アン」「Guile：Adept」のように1行ずつ
import-preview = **{ $count }体のキャラクター**を読み取りました。まだ保存していません。
import-left-out = ⚠️ シートの項目ではないため、除外しました：{ $names }
import-encoding = -# { $encoding } として読み込みました。名前が文字化けしていたら、「CSV UTF-8」で保存してから読み込み直してください。
import-clashes = ⚠️ 同名のキャラクターがいます：{ $names }。**上書き**すると、そのシート全体が置き換わります。
import-save = 保存
import-offer = 保存して担当を募る
import-rename = 両方残す
import-replace = 上書き
import-retype = 入力を直す
import-cancel = キャンセル
import-cancelled = 何も読み込みませんでした。
import-saved = { $count }体を保存しました。`/character list` で一覧を見られ、`/character give` でプレイヤーに渡せます。

import-row = { $row }行目
import-line = { $line }行目
import-character = { $number }体目
import-version = バージョン
import-entry = 各項目

## Headings. Each `-also` lists other spellings, between commas. Every language's are understood.

import-part-name = 名前
import-part-name-also = 氏名, キャラクター名, キャラ名, PC名, なまえ, キャラクター
import-part-kind = 種族
import-part-kind-also = 種別
import-part-pronouns = 代名詞
import-part-portrait = 立ち絵
import-part-portrait-also = 立ち絵URL, 画像, 肖像
import-part-notes = メモ
import-part-notes-also = 備考, 設定
import-part-skills = 技能
import-part-skills-also = スキル
import-part-duties = Duty
import-part-duties-also = 義務, デューティ, デューティー
import-part-desires = Desire
import-part-desires-also = 願望, 欲望, デザイア
import-part-resources = リソース
import-part-resources-also = 資源
import-part-equipment = 装備
import-part-equipment-also = 装備品, 所持品, 持ち物, アイテム
import-caption-attributes = 能力値
import-caption-attributes-also = 能力, ステータス

## Refusals

error-import-at = { $place }：{ $cause }何も読み込んでいません。
error-import-size = ファイルは{ $limit } MiBまでです。
error-import-rows = 一度に読み込めるのは、1行1体で{ $limit }体までです。ファイルを分けてください。
error-import-columns = 一覧表の列は{ $limit }列までです。
error-import-long-line = { $line }行目が{ $limit }文字を超えています。シートにしては長すぎます。
error-import-depth = JSONの入れ子が{ $limit }段を超えています。シートにしては深すぎます。
error-import-values = JSONの値が{ $limit }個を超えています。ファイルを分けてください。
error-import-download = Discordからファイルを受け取れませんでした。添付し直してください。
error-import-not-text = テキストファイルではありません。表計算ソフトからは、CSVで保存して添付してください。
error-import-nothing = キャラクターが見つかりません。書き出したJSON、`名前` の列があり1行1体のCSV、または `名前：アン` `Guile：Adept` のような行を渡してください。
error-import-json = JSONの{ $line }行目、{ $column }文字目が壊れています。そこを直すか、書き出し直してください。
error-import-newer = このファイルは、より新しいバージョンのボットで書き出されたものです。
error-import-game = このボットが対応しているゲームのシートではありません。
error-import-shape = 「{ $what }」は{ $wanted ->
    [object] 波かっこで囲んだJSONオブジェクト
    [flag] trueかfalse
   *[value] 1つの文字列か数値
}にしてください。
error-import-field = 「{ $what }」はシートの項目ではありません。直すか削除してください。
error-import-twice = { $what }が2回あります。1つにしてください。
error-import-same-name = **{ $name }**という名前が前にもあります。どちらかを変えてください。
error-import-quote = 引用符が正しく閉じられていません。
error-import-heading = 「{ $text }」という列は分かりません。「{ $near }」のことでしょうか？
error-import-no-name = 見出し行に `名前` の列が必要です。
error-import-no-column = 「{ $text }」が見出しのない列にあります。前のセルの続きなら、そのセルを引用符で囲んでください。
error-import-rank = { $skill }はTrained、Adept、Master（T・A・M、修得・熟練・達人も可）か空欄にしてください。「{ $text }」は使えません。
error-import-unranked = 「{ $text }」には、`Guile（Adept）` のようにランクが必要です。
error-import-line = 「{ $text }」を読み取れません。`Body：2` `Guile：Adept` `Duty：空軍に尽くす（2）` のように、見出し、コロン、値の順に書いてください。
error-import-unnamed = 名前が必要です。`名前：アン` のような行から始めてください。
error-import-gone = その読み込みは保存かキャンセルが済んでいるか、その後に{ $kept }件の読み込みが始められています。何も変わっていません。
error-import-unlike = お持ちの**{ $name }**は別のゲームのものか、片方だけがNPCのため、上書きできません。**両方残す**を選んでください。
