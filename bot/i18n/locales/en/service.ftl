### A Temeraire character's place in the Corps, their kit, and any game's notes for GMs.

service-breed = Breed
service-weight-class = Weight class
service-rank = Rank
service-crew = Crew of
gm-notes = GM notes
error-gm-notes-pc = Only an NPC has GM notes, and **{ $name }** is a PC. Use the ordinary notes.
gm-notes-button = 🔒 GM notes
gm-notes-saved = Saved **{ $name }**’s GM notes. Only GMs can open them.
service-field = **{ $label }:** { $text }
service-button = { $dragon ->
    [yes] Breed
   *[no] Rank and crew
}
service-suggested = { $label }: or pick one
service-light = Light
service-middle = Middle
service-heavy = Heavy
service-captain = Captain
service-lieutenant = Lieutenant
service-midwingman = Midwingman
sheet-lost-equipment = Lost equipment
sheet-recover = Recover lost equipment…
sheet-recovered = **{ $name }** recovers { $item }.
error-equipment-lost = **{ $equipment }** is lost for now. Once it is found, recover it on `/sheet`.
give-belongings = Resources and equipment
give-told = 🎁 **{ $giver }** gives **{ $receiver }** { $given }.
error-give-self = **{ $name }** has it already. Name someone else in `to`.
error-give-equipment-uses = **{ $equipment }** is equipment, which has no uses. Leave `uses` out.
cmd-resource-give = Hand a resource or a piece of equipment to another character
cmd-resource-give-name = The resource or equipment
cmd-resource-give-to = The character who gets it
cmd-resource-give-uses = How many of a resource’s uses, if not all
