"""What a scene's log takes from its thread: ordinary posts, and the rolls made beside it."""

import discord
import pytest

from bot.story.cards import log
from bot.story.service import story, talk
from rules.temeraire.sheet import Sheet
from tests.bot.story.pages import Page, logs
from tests.bot.story.test_sessions import close
from tests.support import more
from tests.support.party import ball, give

FEW = ["Magnus", "Julia", "Marco"]
ADD = "Add to the log"


def said(source):
    """Each speech on a log's page, without its monogram."""
    return [text.partition(" ")[2] for text in Page(logs(source)[1]).texts("blockquote")]


def parts(user, word):
    return [m for m in user.world.messages(user.channel, user) if m.files and word in m.text]


async def told(world):
    await world.message_content(True)
    return await ball(world, FEW)


async def stored(world):
    async with world.app.db.read() as conn:
        tables = "speech", "posts", "steps", "plays", "journal"
        return str([(await conn.exec_driver_sql(f"SELECT * FROM {t}")).all() for t in tables])


async def test_the_log_keeps_the_posts_of_those_who_play_as_they_read_now(world):
    party = await told(world)
    julia, thread = party.Julia, party.thread
    assert "ordinary posts" in party.story and not world.bot.intents.message_content
    world.post(party.gm, "The candles gutter.")
    first = world.post(julia, "She hesitates. ((brb, tea))")
    world.post(julia, "((Is it\nmy turn?))")
    world.post(world.member("Kit"), "Nice game!", thread)
    world.post("Magnus", "Madam.", thread)
    world.post("A footman", "Carriages!", thread)
    world.delete(world.post(party.Marco, "A slip of the pen."))
    world.post(julia, "In the channel, not the scene.", world.channel)
    await julia.context_menu(ADD, both := world.post(julia, "Once only."))
    await world.advance(1)
    world.env.backend.edit_message(thread.id, both.id, {"content": "Once, and mended."})
    world.env.backend.edit_message(thread.id, first.id, {"content": "She smiles. ((brb))"})

    expected = [
        "GM The candles gutter.",
        "Julia She smiles.",
        "Magnus Madam.",
        "A footman Carriages!",
    ]
    assert said(await more.log(party.Marco)) == [*expected, "Julia Once, and mended."]
    kept = await stored(world)
    assert not any(word in kept for word in ("gutter", "smiles", "mended"))

    await world.advance(1)
    await julia.slash("privacy delete")
    await julia.tap("Delete everything")
    assert said(await more.log(party.Marco)) == [expected[0], expected[2]]


async def test_erasure_takes_what_a_webhook_posted_for_its_user_out_of_the_log(world):
    party = await told(world)
    julia = party.Julia
    await party.gm.context_menu(ADD, world.post("Julia", "A quince, sir?", party.thread))
    for name in "Julia", "Jules", "Marco":
        world.post(name, "Good evening.", party.thread)
    await world.advance(1)
    await julia.tap("Delete everything", on=await julia.slash("privacy delete"))
    await world.advance(60)
    world.post("A footman", "Carriages.", party.thread)
    reply = await more.log(party.Marco)
    assert said(reply) == ["Marco Good evening.", "A footman Carriages."]
    assert "deleted their data" in reply.text and "quince" not in await stored(world)


async def test_erasure_spares_webhook_posts_that_can_only_be_other_peoples(world):
    await world.message_content(True)
    gm, ida, channel = world.gm, world.member("Ida"), world.channel
    await gm.slash("table gm", add=gm)
    await give(world, gm, Sheet(name="The butler", npc=True))
    gm.channel = world.add_channel()
    await gm.slash("ball start", name="Next door")
    floor = world.thread("Next door")
    world.post("A footman", "Carriages.", floor)
    gm.channel = channel
    await gm.slash("session start")
    await give(world, ida, Sheet(name="Idony"))
    for name in "The butler", "Idony", "Ida in disguise":
        world.post(name, "Good evening.")
    await world.advance(1)
    await ida.tap("Delete everything", on=await ida.slash("privacy delete"))
    await world.restart()
    await close(gm)
    assert said([m for m in world.messages() if m.files][-1]) == ["The butler Good evening."]
    reply = await more.log(gm, floor)
    assert said(reply) == ["A footman Carriages."] and "deleted" not in reply.text


async def test_posts_are_not_read_in_a_scene_that_was_not_told(world):
    party = await ball(world, FEW)
    world.post(party.Julia, "Before the switch.")
    await world.message_content(True)
    world.post(party.Julia, "After it.")
    reply = await more.log(party.Julia)
    assert "ordinary posts" not in party.story + reply.text and said(reply) == []


async def test_a_scene_that_moves_tells_its_new_thread_and_keeps_its_speech(world):
    party = await told(world)
    gm = party.gm
    await gm.slash("say", text="Said in the old thread.")
    world.delete(party.thread)
    gm.channel = world.add_thread("Afterwards")
    world.post(gm, "Before the scene came here.")
    await gm.slash("ball status")
    await gm.tap("Carry on")
    world.post(gm, "In the new thread.")
    reply = await more.log(gm)
    assert said(reply) == ["GM Said in the old thread.", "GM In the new thread."]
    assert "before the scene moved" in reply.text
    assert "ordinary posts" in world.transcript(gm.channel)


async def test_a_scene_that_moves_twice_keeps_the_rolls_of_its_time_in_each_thread(world):
    party = await ball(world, FEW)
    gm, notes = party.gm, ("in the first", "in the second", "in the third")
    world.dice.script(*[5] * 8)
    for note in notes[:2]:
        await gm.slash("roll", dice=2, note=note)
        world.delete(gm.channel)
        gm.channel = world.add_thread()
        if note == notes[0]:
            await gm.slash("roll", dice=2, note="before it came")
        await gm.slash("ball status")
        await gm.tap("Carry on")
    await gm.slash("roll", dice=2, note=notes[2])
    text, _ = logs(await more.log(gm))
    assert sorted(notes, key=text.index) == list(notes) and "before it came" not in text


async def test_a_log_that_cannot_have_the_posts_comes_and_says_so(world):
    party = await told(world)
    julia = party.Julia
    await julia.slash("say", text="Stored.")
    world.post(julia, "Only in Discord.")

    async def lacks(cause):
        reply = await more.log(julia)
        assert said(reply) == ["Julia Stored."]
        return all(cause in text for text in (reply.text, *logs(reply)))

    world.revoke("read_message_history")
    assert await lacks("would not show the bot")
    world.grant("read_message_history")
    world.env.inject_error("GET", "/channels/*/messages", status=403)
    assert await lacks("would not show the bot")
    world.strict.message_content = False
    assert await lacks("switched Message Content off")
    world.strict.message_content = True
    assert len(said(await more.log(julia))) == 2

    members = world.roles(world.guild, manager=False)[0]
    held = world.env.backend.get_guild(world.guild.id).roles[members.id].permissions
    blind = held & ~discord.Permissions(read_message_history=True).value
    world.env.backend.edit_role(world.guild.id, members.id, {"permissions": blind})
    assert await lacks("ask for it where they were written")


async def test_words_that_were_edited_or_deleted_unseen_leave_the_log(world):
    party = await ball(world, FEW)
    julia, backend = party.Julia, world.env.backend
    card = await julia.slash("say", text="Deleted unseen.")
    await julia.slash("say", text="Kept.")
    await julia.context_menu(ADD, post := world.post(julia, "The old words."))
    await world.advance(1)
    backend.edit_message(party.thread.id, post.id, {"content": "The new words."})
    # The bot hears of no deletion while it is off.
    del backend.messages[party.thread.id][card.message.id]
    reply = await more.log(julia)
    assert said(reply) == ["Julia Kept."] and "edited after it was added" in reply.text

    assert f"/{party.thread.id}/{post.id})" in reply.text

    await julia.context_menu(ADD, post)
    assert said(await more.log(julia)) == ["Julia Kept.", "Julia The new words."]

    await world.message_content(True)
    await world.advance(1)
    backend.edit_message(party.thread.id, post.id, {"content": "The last words."})
    assert said(await more.log(julia)) == ["Julia Kept.", "Julia The last words."]


async def test_speech_shows_names_dates_and_what_was_forwarded_or_embedded(world):
    party = await ball(world, FEW)
    julia, gm = party.Julia, party.gm
    role, hidden = world.guild.create_role("Aviators"), world.add_thread("Plot", private=True)
    text = f"> Come at once.\n{gm.mention} <@&{role.id}> <#{world.channel.id}> <#{hidden.id}>"
    card = await julia.slash("say", text=f"{text} by <t:1800000000:F>")
    assert "by <t:1800000000:F>" in card.message.components[1]["content"] and not card.pings

    await julia.context_menu(ADD, world.post(julia, "-# She whispers.\n# Dawn\n```a *b*```"))
    letter = await gm.actor().send(world.channel, "A letter from Gibraltar.")
    await julia.actor().forward(letter, party.thread)
    await julia.context_menu(ADD, world.messages(party.thread)[-1])
    embed = {"type": "rich", "title": "Weather", "description": "Fog."}
    post = world.post("Almanac", "…", party.thread)
    world.env.backend.edit_message(party.thread.id, post.id, {"content": "", "embeds": [embed]})
    await gm.context_menu(ADD, post)

    reply = await more.log(julia)
    assert said(reply) == [
        "Julia Come at once. @GM @Aviators #table #… by 15 January 2027, 08:00 UTC",
        "Julia She whispers. Dawn a *b*",
        "Julia A letter from Gibraltar.",
        "Almanac Weather Fog.",
    ]
    page = Page(logs(reply)[1])
    assert page.texts("quote") == ["Come at once."] and page.texts("heading") == ["Dawn"]
    assert "She whispers." in page.texts("small") and "a *b*" in page.texts("code")


async def test_rolls_beside_a_scene_are_in_the_log_of_whoever_may_see_them(world):
    party = await ball(world, FEW)
    julia = party.Julia
    world.dice.script(*[5] * 8)
    await julia.slash("roll", dice=2, note="picks the lock")
    await julia.slash("roll", dice=2, note="reads the letter", visibility="private")
    await julia.slash("roll", dice=2, note="elsewhere", channel=world.channel)
    await party.Marco.slash("roll", dice=2, note="a mistake")
    await party.Marco.tap("Undo", on=await party.Marco.slash("undo"))

    notes = "picks the lock", "reads the letter", "elsewhere", "a mistake", "holds secrets"
    for user, expected in (party.Marco, notes[:1]), (julia, (*notes[:2], notes[-1])):
        html = logs(await more.log(user))[1]
        assert tuple(note for note in notes if note in html) == expected


async def test_the_script_has_each_line_under_its_speaker(world):
    party = await told(world)
    await party.Julia.slash("say", text="*No*, sir.\n\n彼は「はい」と言った")
    world.post("Magnus", "「Madam.」", party.thread)
    reply = await party.Julia.tap("Script", on=await more.log(party.Julia))
    (data,) = reply.files.values()
    lines = "Julia「No, sir.」\nJulia「彼は\\「はい\\」と言った」\nMagnus「Madam.」\n"
    assert reply.private and data == lines.encode("utf-8-sig")


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(story, "MOST_POSTS", 100), (log, "MOST_BYTES", 45_000)]
)
async def test_a_long_log_comes_in_parts_with_nothing_dropped(
    world, monkeypatch, module, limit, value
):
    party = await told(world)
    julia, lines = party.Julia, [f"Line {number}." for number in range(230)]
    for number, line in enumerate(lines):
        await julia.slash("say", text=line) if number % 100 == 99 else world.post(julia, line)
    monkeypatch.setattr(module, limit, value)
    await party.gm.slash("ball end")
    if "End it now" in world.transcript(party.thread, party.gm):
        await party.gm.tap("End it now")
    await julia.tap("The other parts")
    sent = parts(julia, "Part")
    assert len(sent) > 1 and [text for part in sent for text in said(part)] == [
        f"Julia {line}" for line in lines
    ]
    assert all(sum(map(len, part.files.values())) <= log.MOST_BYTES for part in sent)
    assert len({name for part in sent for name in part.files}) == 2 * len(sent)


async def test_a_log_is_deferred_first_and_shows_its_progress(world, monkeypatch):
    party = await told(world)
    for _ in range(5):
        world.post(party.Julia, "Hm.")
    monkeypatch.setattr(talk, "PROGRESS_EVERY", 4)
    menu = await more.menu(party.Julia)
    before = len(requests := world.env.backend.http_requests)
    await party.Julia.tap("Log", on=menu)
    first, *rest = requests[before:]
    assert first.path.endswith("/callback") and first.json["type"] == 5
    assert any("4 messages read" in str(request.json) for request in rest)
    assert "messages read" not in world.transcript(party.thread, party.Julia)


@pytest.mark.parametrize("known_by", ["a PC", "speech"])
async def test_erasure_reaches_webhook_posts_in_a_scene_that_its_user_only_watched(world, known_by):
    party = await told(world)
    ida = world.member("Ida", channel=party.thread)
    home = world.channel if known_by == "a PC" else world.add_channel()
    await give(world, ida, Sheet(name="Idony"), home)
    if known_by == "a PC":
        await party.gm.context_menu(ADD, world.post("Idony", "A quince, sir?", party.thread))
    else:
        await ida.slash("say", text="A quince, sir?", character="Idony")
    for name in "Idony", "Marco":
        world.post(name, "Good evening.", party.thread)
    await world.advance(1)
    await ida.tap("Delete everything", on=await ida.slash("privacy delete"))
    assert said(await more.log(party.Marco)) == ["Marco Good evening."]
    assert "quince" not in await stored(world)
