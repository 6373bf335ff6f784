### The demo's invented table.

demo-server = Demo
demo-player = { $name }’s player
