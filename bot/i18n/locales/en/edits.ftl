## What a change did to a sheet. These are stored.

edit-moved = { $what } { $before } → { $after }
edit-added = gains { $what }
edit-removed = loses { $what }
edit-valued = { $what } ({ $value })
edit-renamed = was called { $before }
edit-details = notes or details changed
edit-devotion = { $kind } “{ $what }”
edit-devotion-boxes = { $denied ->
    [yes] { $boxes }, denied
   *[no] { $boxes }
}
edit-uses = ×{ $uses }
edit-equipment = { $lost ->
    [yes] lost
   *[no] carried
}

## Why a sheet was changed. These are stored too.

why-edited = an edit
why-roll = a roll
why-scene = a scene

## The journal

journal-promise = **{ $who }** owes **{ $other }**
