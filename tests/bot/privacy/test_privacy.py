"""/privacy, judged by searching every column of every table."""

import gzip
import json

import pytest
from msgspec.structs import replace

from bot.core.actor import Actor
from bot.core.table import Table
from bot.imports import service as imports
from bot.imports.readers import documents
from bot.privacy.service import export as privacy_export
from bot.privacy.service.redaction import GONE, Redaction
from rules.temeraire.ball.state import Effect, Exchange
from rules.temeraire.sheet import Devotion, Resource
from rules.temeraire.terms import DevotionKind
from tests.bot.games.temeraire import example
from tests.support import more
from tests.support.dice import SeededDice, hits
from tests.support.example_ball import CAST, QUESTION
from tests.support.party import Party, ball, give, sheets
from tests.support.stored import everything, holding

PROMISE = "Bring me the Zanzibar ledger"
NOTE = "Climbing the quince tree"


async def delete(user, channel=None):
    asked = await user.slash("privacy delete", channel=channel)
    assert asked.private
    done = await user.tap("Delete everything", on=asked, channel=channel)
    assert "has been deleted" in done.text


async def export(user, channel=None):
    reply = await user.slash("privacy export", channel=channel)
    assert reply.private
    return reply.files["my-data.json"].decode()


async def roll(world, user, **options):
    world.dice.script(6, 6)
    return await user.slash("roll", dice=2, **options)


async def a_promise_to_julia(world):
    """Julia words a promise, Constance takes it, and August is there to see it."""
    party = await Party(world, ["August", "Constance", "Julia"]).write_sheets()
    await (await party.open()).begin()
    await party.August.tap("Watch")
    await party.Constance.choose("Julia", menu="Invite")
    await party.Julia.tap("Accept")
    await example.pick(party, "Julia", "Convince")
    await example.pick(party, "Constance", "Present")
    await party.gm.tap("GM: spotlight")
    await party.gm.tap("Constance & Julia")
    world.dice = world.app.dice = Loaded(2)
    await party.Constance.tap("Roll", nth=0)
    world.dice.face = 6
    await party.Julia.tap("Roll")
    await party.gm.tap("Waive")
    await party.Julia.submit(await party.Julia.tap("Julia: write"), {"words": PROMISE})
    await party.Constance.tap("Promise, as a Duty")
    return party


class Loaded:
    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        return self.face

    def script(self, *faces):
        pass


async def play_a_round(world, party):
    """The GM skips everyone along, until the next round has begun."""
    world.app.dice = SeededDice(1)
    for _ in range(30):
        if "Round 2" in party.board.text:
            return
        await more.skip(party.gm)
        if any("Next round" in m.buttons for m in world.messages(party.thread)):
            await party.gm.tap("Next round")
    pytest.fail(party.story)


async def test_asking_deletes_nothing_until_it_is_confirmed(world):
    lucy = world.member("Lucy")
    await give(world, lucy, CAST["Julia"])
    before = await everything(world.url)
    asked = await lucy.slash("privacy delete")
    assert "Nothing was deleted" in (await lucy.tap("Keep my data", on=asked)).text
    assert await everything(world.url) == before


async def test_belongings_on_every_server_are_exported_and_then_deleted_from_a_dm(world):
    lucy, other = world.member("Lucinda"), world.member("Other")
    elsewhere = world.add_server()
    sheet = replace(CAST["Julia"], notes="Afraid of marmosets", equipment=("Sword",))
    await give(world, lucy, sheet)
    await give(world, lucy, replace(sheet, name="Ottoline"), elsewhere)
    await give(world, other, replace(CAST["Marco"], equipment=("Sword",)))
    await lucy.slash("character use", character="Julia")
    await world.gm.slash("table gm", add=lucy)
    actor = Actor(
        lucy.id, 1, world.guild.id, world.channel.id, Table(world.channel.id), world.app.games
    )
    await imports.keep_draft(world.app, actor, imports.PendingImport(typed="Peregrine 1 2 3 1"))
    await roll(world, lucy, note=NOTE)
    await roll(world, lucy, note="In the dirigible", channel=lucy.dm)
    await roll(world, other, note="Somebody else's note")
    words = lucy.id, "Lucinda", "Julia", "Ottoline", "marmosets", "Peregrine", NOTE, "dirigible"
    for word in words:
        assert await holding(world.url, word), word

    exported = await export(lucy, lucy.dm)
    assert [word for word in words if str(word) not in exported] == []
    assert not any(str(word) in exported for word in (other.id, "Marco", "Somebody"))
    assert len(json.loads(exported)["active_characters"]) == 1

    await delete(lucy, lucy.dm)
    assert await holding(world.url, *words, lucy.dm.id) == set()
    assert (await sheets(world))["Marco"].equipment == ("Sword",)
    assert "Somebody else's note" in (await export(other))
    assert not any(v for v in json.loads(await export(lucy)).values() if isinstance(v, list))


@pytest.mark.slow(postgres=True)
async def test_a_players_words_leave_other_sheets_and_later_rolls_and_the_ball_goes_on(world):
    party = await a_promise_to_julia(world)
    julia, constance = party.Julia, party.Constance
    await more.gm(party.gm, julia)
    await more.gm(party.gm, julia, "remove")
    world.dice.face = 2
    await constance.slash("roll", dice=2, note=NOTE, channel=world.channel)
    await constance.choose("Bring me", channel=world.channel)
    assert PROMISE in await export(julia)
    found = {place.partition(":")[0] for place in await holding(world.url, PROMISE)}
    assert found >= {"characters.sheet", "plays.document", "steps.record", "posts.content"}

    await delete(julia)
    assert await holding(world.url, julia.id, "Julia", "Zanzibar") == set()
    (promise,) = (await sheets(world))["Constance"].devotions
    assert (promise.text, promise.promised_to) == (GONE, GONE)
    assert await holding(world.url, NOTE) and "Governor" in party.board.text
    assert "Julia" not in party.board.text

    assert "Undo…" in (await more.menu(party.gm)).message.disabled
    await play_a_round(world, party)
    await party.gm.slash("ball end")
    assert await holding(world.url, julia.id, "Julia", "Zanzibar") == set()


@pytest.mark.slow(postgres=True)
async def test_a_gm_goes_with_their_npcs_and_the_balls_name_and_a_new_one_carries_on(world):
    party = await ball(world, description="Candles and quinces")
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await party.Julia.tap("Mark 6 Stress")
    await example.the_watchers(party)
    await example.august_and_anna_maria(party)
    await example.felix_and_constance(party)
    words = world.gm.id, "Governor", "quinces", QUESTION, "Magnus", "Anna Maria", "Chiara", "Felix"

    await delete(world.gm)
    assert await holding(world.url, *words) == set()
    assert (await sheets(world))["August"].resources == (Resource("A social advantage", 1, True),)
    assert "leader has left" in party.story

    party.gm = world.member("Steward", manager=True, channel=party.thread)
    await more.gm(party.gm, party.gm, "hand-over")
    await play_a_round(world, party)
    assert await holding(world.url, *words) == set()


async def test_other_peoples_rolls_outlive_a_rival_and_a_helper(world):
    lucy, kim = world.member("Lucy"), world.member("Kim")
    await give(world, lucy, replace(CAST["August"], name="Julia"))
    await give(world, kim, CAST["Marco"])
    world.app.dice = Loaded(6)
    await kim.slash("roll", skill="propriety", helper="Julia", note=NOTE)
    await kim.slash("opposed competition", opponent="Julia", skill="guile")
    assert len((await everything(world.url))["plays"]) == 2
    await delete(lucy)
    assert await holding(world.url, lucy.id, "Julia") == set()
    assert NOTE in (await kim.slash("history")).text and NOTE in await export(kim)


async def test_a_co_gm_takes_over(world):
    party = await ball(world, ["August", "Julia"])
    await more.gm(party.gm, party.August)
    await delete(party.gm)
    assert f"<@{party.August.id}> now leads" in party.story
    party.gm = party.August
    await play_a_round(world, party)


async def test_an_ended_ball_forgets_a_character_and_entries_that_were_deleted_earlier(world):
    party = Party(world, ["August", "Julia"])
    owned = replace(CAST["Julia"], resources=(Resource("spyglass"), Resource("A Quince Tart")))
    await give(world, party.Julia, owned)
    await give(world, party.August, CAST["August"])
    await (await party.open()).begin()
    await party.August.choose("Julia", menu="Invite")
    await party.Julia.tap("Accept")
    await party.gm.tap("End", on=await party.gm.slash("ball end"))
    await party.Julia.tap("Delete", on=await party.Julia.slash("character delete"))
    assert "Julia" not in await sheets(world) and await holding(world.url, "spyglass")
    told = party.story
    await delete(party.Julia)
    assert await holding(world.url, party.Julia.id, "Julia", "spyglass", "Quince") == set()
    assert party.story == told


async def test_an_export_tells_no_secret(world):
    party = await ball(world)
    await example.pair_off(party)
    await example.pick(party, "Constance", "Embarrass")
    assert "Embarrass" in await export(party.Constance)
    assert "Embarrass" not in await export(party.Julia) + await export(party.gm)

    await world.gm.slash("table gm", add=world.gm)
    world.dice.script(*hits(2, of=2))
    await party.Julia.slash("roll", dice=2, visibility="gm", note=NOTE)
    hidden = json.loads(await export(party.Julia))["plays"][-1]
    assert hidden["typed_to_start"] == [NOTE] and hidden["as_you_see_it"] == []


async def test_a_large_export_comes_in_parts_that_each_can_be_imported(world, monkeypatch):
    for name, length in ("Ann", 300), ("Bea", 300), ("Cy", 1200):
        await give(world, world.gm, replace(CAST["Julia"], name=name, notes="la " * length))
    monkeypatch.setattr(privacy_export, "LARGEST_PART", 4000)
    await world.gm.slash("privacy export")
    files = {k: v for m in world.messages(viewer=world.gm) for k, v in m.files.items()}
    assert len(files) >= 3 and all(len(data) <= 4000 for data in files.values())
    texts = [gzip.decompress(v) if k.endswith(".gz") else v for k, v in files.items()]
    read = [json.loads(documents.personal_data(text.decode()).sheets) for text in texts]
    assert sorted(sheet["name"] for part in read for sheet in part) == ["Ann", "Bea", "Cy"]


def test_typing_one_of_the_rules_own_words_does_not_take_the_rules_word_away():
    of = Redaction({"yes", "duty", "scandal"}).of
    assert of(Exchange("a", "b", "yes", "yes")) == Exchange("a", "b", GONE, "yes")
    assert of(Devotion(DevotionKind.DUTY, "duty")) == Devotion(DevotionKind.DUTY, GONE)
    assert of(Effect(words="scandal", taken=["scandal"])) == Effect(words=GONE, taken=["scandal"])
