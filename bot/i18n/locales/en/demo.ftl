### The demo's invented table.

demo-server = Demo
demo-player = { $name }’s player
demo-ball-name = The Midwinter Assembly
demo-ball-description = Lady Ashby has opened her terrace to the Corps, dragons and all. The Admiral decides tomorrow whose crew is broken up.
demo-ball-duty = Keep my crew together
demo-ball-desire = Find out who forged the dispatch
demo-ball-promise = Take my nephew into your crew
demo-ball-question = Did you leave your post at Dover?
demo-ball-resource = A letter of introduction
demo-evening-promise = Keep Vesperia out of the van until the fleet is up
demo-evening-secret = Means to break up the crew whatever they do
demo-evening-sabre = Sabre
demo-evening-resource = Signal flares
demo-evening-van = The French van closes
demo-evening-storm = The storm breaks
