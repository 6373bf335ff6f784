### Test everything.

checkup-start = すべてテスト
checkup-about = ボットが使うリクエストをひととおり送り、Discordの応答を2分以内に一覧にします。このチャンネルへの投稿、あなたへのメンションとDM、スレッド2つの作成を行い、最後にメッセージを削除してスレッドをアーカイブします。データは保存しません。
checkup-begin = 開始
checkup-sample = テスト
checkup-photo = 写真
checkup-photo-hint = スマートフォンで撮ったものが最適です。読み込むだけで、保存しません。
checkup-person = 誰か1人を選択（通知されません）
checkup-running = テスト中です。2分以内に結果をお知らせします。
checkup-summary = { $failed ->
        [0] **{ $tried }項目すべてに成功しました。**
       *[other] **{ $tried }項目のうち{ $failed }項目に失敗しました。** 権限が足りているのに失敗する場合は、以下を不具合報告に貼り付けてください。
    }
checkup-untried = 未実施
checkup-late = 時間内に応答なし
checkup-picture = { $signed ->
        [no] 署名なし
       *[yes] 再署名あり
    }、幅{ $width }
checkup-content = Message Content は{ $on ->
        [no] オフ
       *[yes] オン
    }
checkup-of-update = タップしたカードの更新
checkup-of-form = フォームの表示
checkup-of-after-form = フォーム表示後のカード編集
checkup-of-defer = 応答の保留
checkup-of-upload = 写真の読み込み
checkup-of-placeholder = 保留後のファイルつき応答
checkup-of-follow-up = ファイルつきの追加応答
checkup-of-typing = 入力中の表示
checkup-of-application = アプリ情報の取得
checkup-of-components = 全部品の送信
checkup-of-edit = メッセージの編集
checkup-of-thumbnail = リンクによる画像表示
checkup-of-nonce = 同じnonceの再送
checkup-of-ping = メンションをカードに編集
checkup-of-history = 履歴からのカード検索
checkup-of-thread = スレッドの作成
checkup-of-reopen = アーカイブと再開
checkup-of-look-up = スレッドの取得
checkup-of-invite = スレッドへの追加
checkup-of-pin = スレッドでの投稿とピン留め
checkup-of-private-thread = プライベートスレッドの作成
checkup-of-member = メンバーの取得
checkup-of-direct = DMの送信
checkup-of-emojis = ダイスの絵文字
checkup-of-delete = メッセージの削除
checkup-of-archive = スレッドのアーカイブ
error-checkup-manager = このテストは、サーバー管理の権限がある人だけが実行できます。
error-checkup-picture = Discordが画像を読み込めませんでした
error-checkup-twice = メッセージが2件できました
error-checkup-ping = 本文が残ったか、メンションが消えました
error-checkup-unfound = カードまたはその識別番号が見つかりません
error-checkup-emojis = { $missing }個足りません（起動後の数分で追加されます）
