## /journal

cmd-journal = Read this table’s promises, what you have learned, and past scenes
cmd-journal-character = Only what concerns this character
journal-heading = ### 📖 { $title }
journal-shelf-promises = Open promises
journal-shelf-settled = Settled
journal-shelf-answers = What I learned
journal-shelf-scenes = Past scenes
journal-empty = { $about ->
    [yes] This table’s journal holds nothing about that character yet.
   *[no] This table’s journal is empty. Each scene that is played here leaves its recap, its promises and what you learned.
}
journal-date = <t:{ $at }:D>
journal-scene =
    {"**"}{ $name }**
    -# { $when }
journal-recap = Recap
journal-newer = Newer
journal-older = Older
journal-back = Back
journal-previously = Previously…
journal-previously-heading = # Previously…
journal-rest = -# The rest is in `/journal`.
error-journal-gone = That is no longer in the journal: the step that made it was undone. Open `/journal` again.
error-journal-empty = There is nothing to recall yet: no scene has ended here, and no promise is open.

## Promises

journal-settle = { $open ->
    [yes] Settle…
   *[no] Change…
}
journal-fate-open = Still open
journal-fate-kept = Kept
journal-fate-broken = Broken
journal-fate-released = Released
promise-told = { $fate ->
    [kept] 🤝 { $user } marked a promise **kept**.
    [broken] 💔 { $user } marked a promise **broken**.
    [released] 🕊️ { $user } marked a promise **released**.
   *[open] ↩️ { $user } marked a promise **still open**.
}
promise-broken = 💔 A promise was **broken**.
promise-ask = { $user }, what becomes of **{ $who }**’s { $kind }?
promise-keep = Keep it
promise-deny = Deny it (no invoking)
promise-test = Test it
promise-remove = Strike it off
promise-answered = **{ $who }** { $way ->
    [deny] denies the { $kind }.
    [test] tests the { $kind }.
    [remove] strikes off the { $kind }.
   *[keep] keeps the { $kind }.
}
why-promise = a broken promise
why-imported = an import
error-promise-not-yours = Only a GM, or the player of either character, can settle this promise.
error-promise-settled = Someone has just settled that promise, so nothing changed. Open `/journal` again.

## /help

topic-journal = Undo and the journal
topic-journal-page =
    - `/undo` shows the latest roll or change to a sheet that you may undo, and takes it back with all that it spent and marked. The table is told. In a scene it undoes the scene’s last step.
    - `/history` lists recent rolls and changes to sheets: what, by whom and why.
    - `/journal` keeps the table’s promises, what you have learned, and each scene’s recap.

    In the journal, **Settle…** marks a promise kept, broken or released, and **Previously…** posts the last scene and the open promises.
