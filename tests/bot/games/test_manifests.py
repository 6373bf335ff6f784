"""Where the shared code meets a game, a library or a custom id."""

import ast
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bot.core.actor import Actor
from bot.core.table import Table
from bot.db import migration
from bot.games.l5r import L5R
from bot.tables import service as tables
from tests.support.example_intrigue import sheet
from tests.support.party import give

ROOT = Path(__file__).parents[3]

HEAD = """
from sqlalchemy.ext.asyncio import AsyncConnection
from bot.games.l5r import L5R
from bot.games.temeraire import TEMERAIRE
from bot.core.games import GameRules
from bot.plays.service import actions
from bot.plays.service.loaded import LoadedPlay
from bot.db import codec
from bot.plays.queries import plays
from bot.plays.queries.posts import Content
from bot.characters.cards.views import SheetViews
from bot.scenes.cards import start
from bot.chat.reply import Reply
from bot.chat.router import route
from rules.l5r.intrigue import Intrigue
from rules.l5r.sheet import Sheet
from rules.temeraire.ball import BALL

async def faults(conn: AsyncConnection, reply: Reply, loaded: LoadedPlay) -> None:
    views = L5R.views
"""
FAULTS = [
    "GameRules[Sheet](sheet=Sheet, plays=[BALL], read_npc=L5R.read_npc, readings=lambda s: ())",
    "SheetViews(views.card, TEMERAIRE.views.summary, views.editor, views.forms, views.preview)",
    "await start.start(reply, BALL, Intrigue(name=''))",
    "await actions.begin(conn, reply.app, reply.actor, BALL, Intrigue(name=''))",
    "await plays.save(conn, loaded.id, remind=None)",
    "loaded.play.state.pace",
    "codec.load('', Content).line",
    "route('verb', 'private')(faults)",
]


@pytest.mark.slow
def test_mypy_catches_each_planted_fault(tmp_path):
    (planted := tmp_path / "planted.py").write_text(HEAD + "".join(f"    {f}\n" for f in FAULTS))
    command = [sys.executable, "-m", "mypy", "--strict", planted]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    lines = {int(row.split(":")[1]) for row in report.splitlines() if ": error:" in row}
    first = HEAD.count("\n") + 1
    assert lines == set(range(first, first + len(FAULTS))), report


async def test_every_verb_that_is_declared_or_linked_to_is_routed(world):
    verbs = {
        call.args[0].value
        for path in (ROOT / "bot").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("route", "link")
        and isinstance(call.args[0], ast.Constant)
    }
    assert verbs == set(world.bot.routes)


async def test_a_house_rule_from_another_version_is_ignored_and_kept(world):
    table = Table(world.channel.id)
    gm = Actor(1, 1, world.guild.id, table.channel_id, table, world.app.games, manages_server=True)
    await tables.put(world.app, gm, tables.Scope.CHANNEL, "house:exploding", "on")
    world.dice.script(6, 6)
    assert "Success" in (await world.gm.slash("roll", dice=2)).text
    after = await tables.put(world.app, gm, tables.Scope.CHANNEL, "house:burden", "on")
    assert after.values("house:") == {"exploding": "on", "burden": "on"}


async def test_the_newest_revision_is_found_as_alembic_finds_it(db):
    async with db.read() as conn:
        assert await conn.run_sync(migration.revision_of) == migration.newest()
        assert await conn.run_sync(migration._plainly_newest)


async def test_a_kind_of_scene_needs_only_its_rules_and_a_manifests_entry(world, monkeypatch):
    monkeypatch.setattr("bot.games.L5R", replace(L5R, preparing=(), journals={}, chronicles={}))
    await world.restart()
    gm = world.gm
    await give(world, gm, sheet("Seppun", (2,) * 5, npc=True))
    await gm.slash("intrigue prepare", name="Tea")
    await gm.tap("NPCs")
    await gm.choose("Seppun", menu="Saved")
    await gm.tap("Back")
    assert "Seppun" in (await gm.choose("Seppun", menu="What an NPC wants")).text
    await gm.slash("intrigue start", name="Tea")
    gm.channel = world.thread("Tea")
    await gm.tap("⋯")
    files = (await gm.tap("Log")).files
    assert "Seppun" in files["tea.md"].decode()
    assert '<p class="kind">Log</p>' in files["tea.html"].decode()
