### The NPCs of a ball: their agendas, and the GM's panel.

ball-agenda = ### 🎭 { $who }’s agenda
ball-agenda-aim = `{ $place }` **{ $aim }**{ $round ->
    [0] {""}
   *[other] , in round { $round }
}
ball-agenda-anyone = anyone
ball-agenda-present = Present, with anyone
ball-agenda-no-aims = No aims
ball-agenda-refuses = Refuses **{ $who }**
ball-agenda-otherwise = When no aim fits: **{ $what }**
ball-agenda-watches = Watch; if asked to dance, { $goal }
ball-agenda-hint = -# They pursue the first aim that fits, and drop one that they achieve. They accept anyone whom they do not refuse. Their answers and benefits stay yours.
ball-agenda-add = Add an aim…
ball-agenda-edit = Edit { $place }…
ball-agenda-refuse = Refuse someone…
ball-agenda-accept = Stop refusing { $who }
ball-agenda-else = When no aim fits…
ball-agenda-round = Only in round (empty: any)
ball-agenda-place = Place in the list (0 removes it)
error-ball-many-aims = An agenda holds { $limit } aims at most. Edit one, and remove it first.

ball-npcs-opener = GM: the NPCs…
ball-npcs-line = 🎭 **{ $who }** · { $what }
ball-npcs-otherwise = -# With another partner: { $goal }
ball-npcs-pick = What { $who } wants…
ball-npcs = -# { $due ->
    [yes] Confirm, and they play round { $round } as listed: each asks for their person, or else watches, and accepts anyone whom they do not refuse. An agenda can say more.
   *[no] Only GMs see this. An agenda can be changed at any time.
}
ball-npcs-refuse = Who refuses whom…
ball-npcs-refusal = { $refused ->
    [yes] { $who } stops refusing { $other }
   *[no] { $who } refuses { $other }
}
ball-npcs-refuses = -# Refuses { $who }
ball-npcs-confirm = Confirm
ball-npcs-agenda = Open an agenda…
ball-npcs-back = Back
