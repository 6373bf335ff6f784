### The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-sheet = キャラクターシートを表示する
cmd-sheet-player = このメンバーがここで使っているキャラクターを表示する
cmd-sheet-visibility = 見られる人（省略すると自分だけ）
cmd-sheet-private = private（自分だけ）
cmd-sheet-public = public（全員）
cmd-sheet-menu = キャラクターシート

cmd-character = キャラクターの作成と管理
cmd-character-create = テメレア戦記TRPGのキャラクターを作り、編集画面を開く
cmd-character-create-name = キャラクターの名前
cmd-character-create-body = 肉体 0〜4：Agility（敏捷）、Force（剛力）、Lethality（殺傷）
cmd-character-create-cunning = 機知 0〜4：Attention（注意）、Guile（策略）、Intuition（直感）
cmd-character-create-manners = 作法 0〜4：Performance（演技）、Persuasion（説得）、Propriety（礼節）
cmd-character-create-steel = 胆力 0〜4：Coercion（威圧）、Direction（指揮）、Endurance（忍耐）
cmd-character-create-kind = 人間かドラゴンか（省略すると人間）
cmd-character-skill = 技能のランクを1つ設定する
cmd-character-skill-skill = 対象の技能
cmd-character-skill-rank = 新しいランク
cmd-character-edit = シートを編集する
cmd-character-use = このチャンネルで使うキャラクターを選ぶ
cmd-character-use-character = 自分のキャラクター
cmd-character-list = このサーバーのPCを一覧する
cmd-character-delete = 確認のうえ、キャラクターを削除する

cmd-npc = 今後のシーンで使うNPCを保存する
cmd-npc-create = テメレア戦記TRPGのNPCを作る（自分とこのチャンネルのGMだけに見える）
cmd-npc-list = 使えるNPCを一覧する

cmd-danger = Dishonor（不名誉）、Scandal（醜聞）、Stress（心労）、Wounds（負傷）の増減
cmd-danger-mark = Dangerをマス単位かレベル単位でマークする
cmd-danger-clear = Dangerをマス単位かレベル単位で回復する
cmd-danger-danger = 対象のDanger
cmd-danger-boxes = マス数（マスもレベルも省略すると1）
cmd-danger-levels = レベル数

cmd-duty = Duty（義務）：キャラクターが果たすべきこと
cmd-duty-add = シートにDutyを追加する
cmd-duty-edit = Dutyの文面、レベル、マスを変える、または否認する
cmd-duty-remove = シートからDutyを削除する
cmd-desire = Desire（願望）：キャラクターが望むこと
cmd-desire-add = シートにDesireを追加する
cmd-desire-edit = Desireの文面、レベル、マスを変える、または否認する
cmd-desire-remove = シートからDesireを削除する
cmd-devotion-which = 対象
cmd-devotion-text = 文面
cmd-devotion-level = 1〜5。レベルと同じ数のマスを持つ
cmd-devotion-marked = マーク済みのマス数
cmd-devotion-denied = 否認している間は、発動もマークもできない

cmd-resource = リソースの獲得と消費
cmd-resource-add = リソースを追加する、または使用回数を増やす
cmd-resource-add-name = リソースの名前
cmd-resource-add-uses = 使用回数（省略すると1）
cmd-resource-add-temporary = 使い切ったらシートから消すかどうか
cmd-resource-spend = 判定以外で、リソースを1回分使う
cmd-resource-remove = シートからリソースを削除する
cmd-resource-name = 対象のリソース

cmd-duty-test = Dutyを試す：マーク済みのマスの数だけ振り、マスを消す
cmd-desire-test = Desireを試す：マーク済みのマスの数だけ振り、マスを消す
cmd-character-give = キャラクターをメンバーに譲る、または担当を募る
cmd-character-give-member = 譲る相手（省略すると、担当を募るボタンを投稿）
cmd-character-export = シートをファイルに書き出す
cmd-character-import = 書き出したファイル、一覧表、Foundryのアクター、貼り付けた文章からキャラクターを読み込む
cmd-character-import-file = JSON、CSV、XLSX、ODSのファイル（省略すると「Guile：Adept」のような行を貼り付けられる）
