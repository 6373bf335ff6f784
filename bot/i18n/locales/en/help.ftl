### /help. A test runs every example here, in order.

cmd-help = Get started, or read about one topic
cmd-help-topic = What to read about
topic-title = ## { $title }
topic-pick = More help…
topic-setup = Settings
topic-start = Getting started
topic-start-page =
    {"**"}Players**
    `/roll` rolls a skill, or any dice.
    `/sheet` opens your character.
    `/say` speaks in character.
    `/undo` takes back a mistake.
    `/journal` keeps the story so far.
    `/rules` explains a word on a card.
topic-gms-temeraire =
    {"**"}GMs**
    `/call` asks the party for a roll.
    `/party` pins everyone’s dangers.
    `/ball start` opens a ball.
    `/battle start` opens a fight.
    `/session start` keeps a log.
topic-unofficial = -# An unofficial fan tool: you need the rulebook.
topic-sheets = Sheets
topic-sheets-page =
    `/sheet` shows your character, with buttons to roll, mark and edit. Or type:

    - `/character create name:Kit body:2 cunning:3 manners:1 steel:2`
    - `/danger mark danger:Stress boxes:2`
    - `/duty add text:Keep my crew together`, and `/desire add` likewise
    - `/resource add name:Prize money uses:2`
    - `/character use` picks who you play in this channel.
    - `/character export` saves a file. `/character import` reads one back, or a spreadsheet of a whole cast.
    - `/character give` hands a character on, or posts a **Claim** button.
topic-rolling = Rolling
topic-rolling-page =
    Each 5 or 6 is a hit. No hits is a **Defeat**, one an **Unstable Result**, two a **Success** and three a **Triumphant Success**.

    - `/roll` alone builds the pool with buttons, shows its odds, and can be posted for others to **Help**.
    - `/roll skill:Guile favorable:True` rolls at once. So does `/r guile fav asset # past the sentry`.
    - `/roll dice:3 visibility:private` is yours until you reveal it.
    - `/odds dice:4` gives the exact chances.
    - `/opposed competition` and `/opposed block` are for one PC against another.
    - `/history` lists recent rolls, and `/undo` takes your last one back.

    On an Unstable Result, accept the GM’s cost on the card and your sheet is marked. Where it could change the result, you can invoke a duty or desire there too.
topic-ball = Playing a ball
topic-ball-page =
    Tap **Join** in the ball’s thread. The bot pings you if play is left waiting for you, and the pinned board shows where things stand.

    Each round is one dance:
    1. The bot rolls the order.
    2. On your turn, **invite** someone or **watch**. A refusal costs a Scandal level.
    3. Pick your aim in secret. Not even the GM sees it.
    4. At the reveal, say how you go about it and **Roll**, or type it with **Say and roll**.

    Your **Dance card**, on the board, plans all of that ahead.

    Mis-tapped? **⋯** has **Take back**, until someone else acts or dice fall. Lost the prompt? Use `/ball status`.
topic-gm = Running a scene
topic-gm-page =
    You outrank the bot, and the table sees each time you do. The buttons below are behind **⋯**, on any prompt.

    - `/ball prepare` saves the NPCs, their agendas and the usual cost, so that the NPCs play themselves.
    - `/undo` goes back a step at a time, sheets included.
    - **GM: adjust…** changes a roll, the order or the pace.
    - **Answer for a player…** and **Skip a choice…** deal with a silent player. So does pressing their button.
    - **Characters…** brings someone in or takes them out, in any phase.
    - **GMs…** names a co-GM or hands over.
    - `/ball end` posts the recap and the log.

    `/table house-rules` has the rules that tables read differently, and `/table check` finds missing permissions.
topic-slow-play = Play by post
topic-slow-play-page =
    Start with `/ball start name:The Long Evening pace:play-by-post`. Each pair is then revealed as soon as its picks are in, and no button ever expires.

    - Hand in your **Dance card** when a round opens, and your choices are played for you.
    - **I’m away**, behind **⋯**, takes the cautious choice for you until you are back.
    - Whoever owes an answer is reminded after a day, three times at most. `/table reminders hours:12` changes that.
    - **Log**, behind **⋯**, gives you the story so far.
topic-l5r-start-page =
    {"**"}Players**
    `/l5r roll` makes a check.
    `/sheet` opens your character.
    `/say` speaks in character.
    `/undo` takes back a mistake.
    `/journal` keeps the story so far.
    `/rules` explains a word on a card.
topic-gms-l5r =
    {"**"}GMs**
    `/l5r call` asks for a check.
    `/party` pins everyone’s strife.
    `/intrigue start` opens a scene.
    `/intrigue prepare` plans one.
topic-l5r-gm-page =
    You outrank the bot, and the table sees each time you do. The buttons below are behind **⋯**, on any prompt.

    - `/intrigue prepare` saves the NPCs and their objectives ahead of time.
    - `/undo` goes back a step at a time, sheets included.
    - **GM: adjust…** changes an objective, a TN or the pace, gives conditions, and puts guests in places.
    - **Answer for a player…** and **Skip a choice…** deal with a silent player. So does pressing their button.
    - **Characters…** brings someone in or takes them out, in any phase.
    - **GMs…** names a co-GM or hands over.
    - `/intrigue end` posts the recap and the log.

    `/table check` finds missing permissions.
topic-l5r = Checks and sheets (L5R)
topic-l5r-page =
    - `/l5r create name:Doji Ren air:3 earth:2 fire:2 water:2 void:1` makes a sheet. `/character import` reads a Foundry VTT actor.
    - `/l5r roll ring:Air skill:Courtesy tn:2` rolls from it. With no sheet, `/l5r roll ring_dice:3 skill_dice:2`.
    - `/l5r call` asks the party for a check, and `/party` pins their state.
    - `/l5r odds ring_dice:3 skill_dice:2 tn:3` gives the exact chance.
    - `/l5r edit` has **Add a technique**. Use one on your turn in an intrigue, or with the `technique` option of a roll.

    A sensible keep is already selected: change it, or take it. Kept explosions roll on, and strife goes to your sheet.
topic-intrigue = Playing an intrigue
topic-intrigue-page =
    A GM opens one with `/intrigue start name:Winter Court`. Tap **Join**, choose an objective, and roll for initiative.

    Each round, everyone takes one turn whenever they like, or passes. Choose a stance, then **Persuade**, **Assist**, take a **Calming Breath**, use a technique from your sheet, or describe a **Unique Action**. The board shows the momentum, and who has yet to act.

    An NPC’s objective, strife, demeanor and vigilance stay hidden until play reveals them.
topic-privacy = Your data
topic-privacy-page =
    The bot stores your Discord id, your characters, your rolls, and what you type into its commands and forms. Of your chat, it keeps only a post that you or a GM give to **Add to the log**.

    - `/privacy export` gives you all of it.
    - `/privacy delete` erases it, on every server.

## A new table's first steps.

first-character = Make a character
first-next = **Next:** what drives them?
first-devotions = A first duty and desire…
first-devotion = { $kind ->
    [duty] A duty: what they owe to others
   *[desire] A desire: what they want for themselves
}
first-for-game = { $label } ({ $game })
first-game-temeraire = Temeraire
first-game-l5r = L5R
first-which-game = Which game does this table play?
first-attributes = Body, Cunning, Manners, Steel, e.g. 2 3 1 2
first-skills = { $rank } skills
first-rings = Air, Earth, Fire, Water, Void, e.g. 3 2 2 2 1
first-l5r-skills = Skills, such as Courtesy 2, Fitness 1
first-import = Import
first-file = A character’s file, or a whole cast
first-file-hint = A spreadsheet, an export or a Foundry VTT actor. Or paste a sheet below.
first-scene-ball = Start a ball
first-scene-intrigue = Start an intrigue
first-scene-which = Which one starts now?
first-scene-new = A new one…
first-or-claim = -# If your GM has posted characters, **Claim** one on that card instead.
first-party = ✓ The party’s screen is below. It keeps itself current.
panel-goes-on = Your next choice is on the scene’s card.
first-ask-for-gm = Someone with Manage Server can name one with `/table gm`.
error-first-numbers = “{ $text }” was not understood, so nothing was saved. Type { $count } numbers in the form’s order, such as `{ $example }`.
error-first-rank = “{ $text }” was not understood, so nothing was saved. Put a rank after each skill, such as `Courtesy 2`.
error-first-import = Give either a file or pasted text.
