### Characters of any game: their sheets, lists and owners.

## Private threads

scene-elsewhere = a scene at another table

## What a change did to a sheet. These are stored.

edit-made = new character
edit-portrait = portrait changed

## Why a sheet was changed. These are stored too.

why-edited = an edit

## The history

edit-line = **{ $name }:** { $what }
edit-deleted = { $user } deleted **{ $name }**.
edit-by = by { $user }
edit-when = <t:{ $at }:R>

## Cards and refusals

character-label = { $npc ->
    [yes] { $name } · NPC
   *[no] { $name }
}
error-character-ambiguous = “{ $text }” could be any of: { $names }. Pick one from the suggestions.
error-character-gone = That character has been deleted.
error-which-character = Which character: { $names }? Name one in the command, or choose one for this channel with `/character use`.
error-not-yours = Only **{ $name }**’s player or one of their GMs can do that.
error-too-many-characters = One member can have { $limit } characters on a server at most. Delete one first.

## Owners and invitations

place = { $scene ->
    [yes] the scene in { $channel }
   *[no] the party of { $channel }
}
invitation =
    ✉️ { $owner }, { $gm } invites **{ $name }** to { $place }.
    -# Its GMs can change the sheet until you leave.
invitation-sent = ✓ Invited: { $names }. They come in when their players accept.
places-button = Leave…
owner-told = ✉️ Your character was changed in { $channel }.
error-owner-only = Only **{ $name }**’s player can do that.
portrait = Portrait
portrait-of = Portrait of { $name }
portrait-picture = Picture
portrait-hint = PNG, JPEG, HEIC, AVIF, WebP or GIF, up to { $limit } MiB. The bot keeps a small copy.
portrait-remove = Remove the portrait
error-portrait-bytes = A portrait can be { $limit } MiB at most. Upload a smaller copy, or a screenshot of it.
error-portrait-pixels = That picture has over { $limit } megapixels. Upload a smaller copy, or a screenshot of it.
error-portrait-costly = That picture takes too much time or memory to read. Upload a smaller copy, or a screenshot of it.
error-portrait-unreadable = That file is not a PNG, JPEG, HEIC, AVIF, WebP or GIF picture, or it is damaged. A screenshot of it will work.
error-portrait-download = Discord did not hand over that picture. Upload it again.

## Characters

char-give-npc-ask = ⚠️ { $member } is not a GM of **{ $name }**’s table, and would see the whole sheet. Its notes, the GM’s notes and its agendas are erased first. `/character export` saves a copy of the sheet.
char-give-npc = Give { $name }
sheet-post-npc-ask = ⚠️ **{ $name }** is an NPC. Posting the sheet shows everyone here its numbers, its tracks and its notes.
sheet-post-npc = Post it anyway
char-still-playing = You still play **{ $name }** here.
char-switch = Play { $name } instead
char-withdraw = Withdraw
char-offer-withdrawn = ## No longer on offer
char-offer-gone = **{ $name }** · claimed
error-char-withdrawn = That offer was withdrawn.
error-char-delete = Only **{ $name }**’s player, or a GM of { $channel }, where they were made, can delete them.

## The descriptions of the commands for sheets. Each has 100 characters at most.

cmd-sheet = Show a character’s sheet
cmd-sheet-player = Show the character that this member plays here
cmd-sheet-visibility = Who sees it: only you, unless you say otherwise
cmd-sheet-private = private
cmd-sheet-public = public
cmd-sheet-menu = Character sheet
cmd-character = Make and look after characters
cmd-character-edit = Change anything on a sheet
cmd-character-use = Choose the character that you play in this channel
cmd-character-use-character = One of your characters
cmd-character-list = List this server’s player characters
cmd-character-delete = Delete a character, after asking
cmd-npc = Keep NPCs for later scenes
cmd-npc-list = List the NPCs that you can use
cmd-character-give = Hand a character to a member, or let anyone claim them
cmd-character-give-member = Who gets them. Leave it out to post a Claim button
cmd-character-export = Save a sheet as a file
cmd-character-import = Read characters from an export, a spreadsheet, a Foundry actor or pasted lines
cmd-character-import-file = A JSON, CSV, XLSX or ODS file. Leave it out to paste lines such as “Guile: adept”

## Sheets: their cards, editors and lists.

sheet-title = ## { $name }
sheet-npc = NPC
sheet-section = ### { $title }
sheet-notes = Notes
sheet-item = • { $item }
sheet-page = -# Page { $number } of { $count }
sheet-previous = Previous
sheet-next = Next
sheet-roll = Roll
sheet-mark = Mark
sheet-edit = Edit
sheet-several = { $player } has several characters here.
sheet-pick = Open a sheet…

## The editor

sheet-editing = -# Every change is saved at once.
sheet-details = Details
sheet-done = Done
sheet-more = and { $count } more
sheet-field-name = Name
sheet-field-pronouns = Pronouns
sheet-field-portrait = Portrait URL
sheet-field-notes = Notes
sheet-field-pitch = Pitch, for the Claim card

## What a command changed

char-using = You play **{ $name }** in { $channel } and its threads.
char-delete-ask = Delete **{ $name }**? This cannot be undone. `/character export` saves a copy first.
char-delete = Delete
char-keep = Keep
char-deleted = **{ $name }** has been deleted.
char-kept = Nothing was deleted.

## Lists

char-list-title = ## { $npc ->
    [yes] NPCs
   *[no] Characters
}
char-list-empty = { $npc ->
    [yes] You have no NPCs here yet.
   *[no] Nobody has a character here yet.
}
char-list-name = **{ $name }**
char-list-active = ▶ you play them here
char-list-line =
    { $who }
    -# { $summary }

## Refusals

error-sheet-player = { $player } has no character on this server.
error-sheet-portrait = A portrait must be a picture’s web address, starting with https://, and “{ $text }” is not one.
error-sheet-entry-ambiguous = “{ $text }” could be any of: { $names }. Pick one from the suggestions.
error-sheet-entry-unknown = “{ $text }” is not among the sheet’s { $what }. { $count ->
    [0] It has none.
   *[other] They include: { $names }
}
error-char-use = You can only play a PC of your own, and **{ $name }** is not one. A GM names other characters in each command’s `character`.
error-char-in-conflict = **{ $name }** is taking part in { $where }. Have its GM remove them or end it first.
error-npc-twice = { $attribute } is given twice on one line. Give it once.

## Giving and claiming

char-given = **{ $name }** now belongs to { $member }.
char-offer-title = ## Up for claiming
char-claim = Claim { $name }
error-char-give = Only **{ $name }**’s player or a GM can give them away. Manage Server can once their owner has left the server.
error-char-offer-npc = **{ $name }** is an NPC, so cannot be claimed. Name the `member` who should have them.
error-char-recipient = A character can only go to a person who is on this server.
error-char-theirs = **{ $name }** is already { $yours ->
    [yes] yours
   *[no] theirs
}.
error-char-claimed = Someone else got **{ $name }** first.
