### 秘密の保持と、取り消し後の一時停止。

play-paused = -# ⏸️ 予定と離席中の自動選択は、GMが再開するかプレイを進めるまで止まります。
play-resume = 再開
undo-again = さらに戻る…
play-choices-cleared = -# 🔒 **{ $who }**の非公開の選択は消去されました。もう一度選べます。
play-handed-on = -# 🔒 **{ $who }**の持ち主が変わりました。非公開の選択があれば消去されています。

## 間違いを直す

remove-question = **{ $who }**を外しますか？進行中の行動は無効になり、非公開の選択も失われます。
remove-now = { $who }を外す
history-reveal = 非公開のロールを卓に公開する…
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

## キャラクター

char-give-npc-ask = ⚠️ { $member }は**{ $name }**の卓のGMではありませんが、シート全体を見られるようになります。メモ、GMのメモ、行動方針は先に消去されます。`/character export` でシートの控えを保存できます。
char-give-npc = { $name }を渡す
sheet-post-npc-ask = ⚠️ **{ $name }**はNPCです。シートを投稿すると、数値、トラック、メモがここの全員に見えます。
sheet-post-npc = それでも投稿する
char-still-playing = ここで使うキャラクターは**{ $name }**のままです。
char-switch = { $name }に切り替える
char-withdraw = 取り下げる
char-offer-withdrawn = ## 募集は取り下げられました
char-offer-gone = **{ $name }**・受け取り済み
error-char-withdrawn = その募集は取り下げられました。
error-char-delete = **{ $name }**を削除できるのは、そのプレイヤーか、作成された{ $channel }のGMだけです。
