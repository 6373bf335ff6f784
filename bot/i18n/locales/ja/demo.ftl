### The demo's invented table.

demo-server = デモ
demo-player = { $name }のプレイヤー
demo-newcomer = プレイヤー{ $number }
