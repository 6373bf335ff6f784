portrait = 立ち絵
portrait-of = { $name }の立ち絵
portrait-picture = 画像
portrait-hint = PNG、JPEG、WebP、GIF（{ $limit } MiBまで）。縮小して保存します。
portrait-remove = いまの立ち絵を削除する

error-portrait-bytes = 立ち絵は{ $limit } MiBまでです。縮小した画像か、スクリーンショットをアップロードしてください。
error-portrait-pixels = この画像は{ $limit }メガピクセルを超えています。縮小した画像か、スクリーンショットをアップロードしてください。
error-portrait-unreadable = このファイルはPNG、JPEG、WebP、GIFの画像ではないか、壊れています。スクリーンショットなら使えます。
error-portrait-download = Discordから画像を受け取れませんでした。もう一度アップロードしてください。
