### A table's GMs, language, reminders and permissions.

## Cards and refusals

mention-role = <@&{ $id }>

## 間違いを直す

table-gms-displaced = ⚠️ 専任のGMがいるチャンネルではそのGMだけが有効なため、次のメンバーはここのGMではなくなりました：{ $gms }。残す場合は、このチャンネルにも追加してください。
table-clear = { $name ->
    [language] 言語
   *[other] リマインダー
}：{ $server ->
    [yes] サーバーの設定を消去
   *[no] サーバーに合わせる
}
table-cleared =
    { $now }
    -# { $scope }の設定を消去しました。
error-form-one-choice = 番号付きのメニューは一つのリストを分けたものです。どれか一つだけから選び、ほかは空にしてください。
error-form-too-long = このフォームの選択肢は、Discordが表示できる数を超えています。一つのメニューは{ $limit }件までです。

## Settings

cmd-table = このチャンネルやサーバーのGMと設定
cmd-table-show = このチャンネルのGMと設定を表示する
cmd-table-gm = メンバーやロールをGMに任命する、またはGMから外す
cmd-table-gm-add = GMにするメンバーかロール
cmd-table-gm-remove = GMから外すメンバーかロール
cmd-table-scope = 適用範囲（省略するとこのチャンネル）
cmd-table-language = 全員に見えるメッセージの言語を選ぶ
cmd-table-language-language = 言語
table-title = ## { $channel } の卓
table-gms = **GM**：{ $gms }{ $inherited ->
    [yes] （サーバーの設定）
   *[no] {""}
}
table-gms-replaced = -# ここではサーバーのGM（{ $gms }）に代わって務めます。
table-no-gm = **GMはまだいません**。「サーバー管理」の権限を持つ人が `/table gm` で任命できます。
table-gm-added = { $gm } が{ $scope }のGMになりました。
table-gm-removed = { $gm } が{ $scope }のGMを退きました。
table-become-gm = GMになる
table-remove-gm = GMから外す…
table-language = **言語**：{ $language }
table-language-set = { $scope }の言語を{ $language }にしました。本人だけに見える返信は、各自のDiscordの言語になります。

## House rules

error-table-manage = GMを任命したり外したりできるのは、「サーバー管理」の権限を持つ人だけです。
error-table-settings = { $server ->
    [yes] サーバー全体の設定を変えられるのは、「サーバー管理」の権限を持つ人だけです。
   *[no] この設定を変えられるのは、このチャンネルのGMか、「サーバー管理」の権限を持つ人だけです。
}
error-table-not-gm = その相手は{ $server ->
    [yes] サーバー全体
   *[no] このチャンネル
}のGMではありません。誰がどこのGMかは `/table show` で確認できます。
error-table-too-many-gms = GMは、チャンネルやサーバーごとに{ $limit }件までです。代わりにロールを指定してください。
error-table-bot = ボットはGMになれません。人かロールを指定してください。

## Reminders and permissions

cmd-table-reminders = 置き卓で、返事のない人へリマインドする間隔を見る、または設定する
cmd-table-reminders-hours = リマインドの間隔（時間）。0でオフ
cmd-table-check = ボットに足りない権限と、その影響を調べる
table-language-pick = 全員に見えるメッセージの言語…
table-reminders = **置き卓のリマインド**：{ $hours ->
    [0] オフ
   *[other] { $hours }時間ごと、最大3回
}
table-reminders-set =
    { $said }
    -# { $scope }に適用します。
permissions-fine = ✅ ボットに必要な権限はそろっています。
permissions-missing = ⚠️ **ボットの権限が足りません**。
permission-missing = - **{ $name }**：{ $without }
permissions-how = -# サーバーのロール設定か、このチャンネルの権限設定で、ボットのロールに付与してください。
without-view-channel = シーンを遊べません。
without-send-messages = スレッドの外で遊べず、スレッドの削除もお知らせできません。
without-embed-links = 立ち絵が表示されないことがあります。
without-attach-files = 終了時のログとアップロードした立ち絵を投稿できません。
without-read-message-history = ボードをピン留めできないことがあり、ふつうの投稿や編集・削除がログに反映されません。
without-create-public-threads = シーンを、ご自分で作ったスレッドでしか始められません。
without-send-messages-in-threads = スレッドでシーンを遊べません。
without-pin-messages = ボードをピン留めできません。
