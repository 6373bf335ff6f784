### A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-breed = Breed
service-weight-class = Weight class
service-rank = Rank
service-crew = Crew of
gm-notes = GM notes
error-gm-notes-pc = Only an NPC has GM notes, and **{ $name }** is a PC. Use the ordinary notes.
