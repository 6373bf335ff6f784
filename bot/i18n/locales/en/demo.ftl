### The demo's invented table.

demo-server = Demo
demo-player = { $name }’s player
demo-newcomer = Player { $number }
