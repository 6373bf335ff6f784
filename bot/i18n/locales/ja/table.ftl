### A table's GMs, language and house rules.

cmd-table = このチャンネルやサーバーのGMと設定
cmd-table-show = このチャンネルのGMと設定を表示する
cmd-table-gm = メンバーやロールをGMに任命する、またはGMから外す
cmd-table-gm-add = GMにするメンバーかロール
cmd-table-gm-remove = GMから外すメンバーかロール
cmd-table-scope = 適用範囲（省略するとこのチャンネル）
cmd-table-language = 全員に見えるメッセージの言語を選ぶ
cmd-table-language-language = 言語
cmd-table-house-rules = ハウスルールと舞踏会の組み合わせ表を見る、または変更する

table-scope-channel = このチャンネル
table-scope-server = サーバー全体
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

table-house = **ハウスルール**：{ $rules }
table-house-defaults = 標準のまま
table-house-open = ハウスルール
table-house-title =
    ## ハウスルール
    -# { $scope }の設定
table-house-other = { $scope }を見る
table-house-reset = { $server ->
    [yes] 標準に戻す
   *[no] サーバーに合わせる
}
table-house-was-reset = { $server ->
    [yes] 標準に戻りました。
   *[no] サーバーの設定に戻りました。
}
table-house-changed =
    { $who } が{ $scope }のハウスルールを変更しました。
    { $what }
table-rule = **{ $name }**{ $on ->
    [yes] （変更あり）
   *[no] {""}
}：{ $meaning }
table-pairings-name = 組み合わせ表
table-rule-off = { $rule ->
    [overflow] あふれたDangerのマスは、次のレベルに持ち越します。
    [adept-cap] Adeptが保証を選んでも、Triumphant Successを出せます。
    [unstable] 舞踏会での1ヒットには、GMが決める代償がつきます。
    [present] 「魅せる」の成功で得る恩恵は1つです。
   *[burden] Burdenでダイスは減りません。
}
table-rule-on = { $rule ->
    [overflow] レベルが上がるとき、あふれたDangerのマスは切り捨てます。
    [adept-cap] Adeptが保証を選ぶと、結果はSuccess止まりです。
    [unstable] 舞踏会での1ヒットは、代償なしで成功します。
    [present] 「魅せる」は、1ヒットごとに異なる恩恵を得ます。
   *[burden] 高い方のBurdenを、すべてのプールから引きます。
}
table-pick-rule = ルールを切り替える…
table-pick-pairing = 組み合わせを設定する…
table-pairing = { $one } × { $other }：{ $opposed ->
    [yes] 対抗
   *[no] 独立
}
table-pairing-confirm = ボットの推測を確定します

# Kanji have no fixed width in Discord's font, so the goals are numbered and named after the cells.
table-grid =
    {"**"}組み合わせ表**：ふたりの狙いのぶつかり方
    ```
    {"  "}1  2  3  4
    { $rows }
    ```
    -# O = 対抗：高い方にヒットの差だけが残る
    -# i = 独立
    -# ? = ボットの推測。ルールブックでご確認ください
table-grid-row = { $goal ->
    [learn] 1 { $cells } 探る
    [embarrass] 2 { $cells } 辱める
    [convince] 3 { $cells } 説き伏せる
   *[present] 4 { $cells } 魅せる
}
table-grid-cell = { $opposed ->
    [yes] O
   *[no] i
}{ $guessed ->
    [yes] ?
   *[no] {" "}
}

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
without-view-channel = 舞踏会も駆け引きも遊べません。
without-send-messages = スレッドの外で遊べず、スレッドの削除もお知らせできません。
without-embed-links = 立ち絵が表示されないことがあります。
without-attach-files = 終了時のログとアップロードした立ち絵を投稿できません。
without-read-message-history = ボードをピン留めできないことがあります。
without-create-public-threads = 舞踏会や駆け引きを、ご自分で作ったスレッドでしか始められません。
without-send-messages-in-threads = スレッドで舞踏会や駆け引きを遊べません。
without-pin-messages = ボードをピン留めできません。
