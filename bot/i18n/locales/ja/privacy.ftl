### /privacy

cmd-privacy = 自分のデータを受け取る、または削除する
cmd-privacy-export = ボットが全サーバーで保存している自分のデータを、ファイルで受け取る
cmd-privacy-delete = ボットが全サーバーで保存している自分のデータを、確認のうえ削除する
privacy-exported = ボットが全サーバーで保存している、あなたのデータのすべてです。`/privacy delete` で削除できます。
privacy-delete-ask =
    ### データをすべて削除しますか？
    対象は**すべてのサーバー**で、元には戻せません。
    - キャラクター、NPC、発言、判定、GMの任命が消えます。
    - キャラクターは進行中のシーンから外れます。シーンは続きますが、それ以前の手は巻き戻せなくなります。
    - 入力した文章は、ログやほかのプレイヤーのシートからも消えます。
    - すでにDiscordに投稿されたメッセージは残ります。

    -# 残したいキャラクターは、先に `/character export` で保存するか、`/character give` で譲ってください。
privacy-delete-yes = すべて削除する
privacy-delete-no = データを残す
privacy-deleted = すべてのサーバーから、あなたのデータを削除しました。
privacy-kept = 何も削除していません。
privacy-leaderless = 🎩 このシーンのメインGMがいなくなりました。卓のほかのGMが続けるか、「サーバー管理」の権限を持つ人が**⋯**の**GMの変更…**で後任を任命できます。
