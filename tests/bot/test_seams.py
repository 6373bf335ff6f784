"""Where the shared code meets a game, a library or a custom id."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from bot.services import settings
from bot.services.actor import Actor
from bot.services.table import Table
from bot.storage import migrate

ROOT = Path(__file__).parents[2]

HEAD = """
from sqlalchemy.ext.asyncio import AsyncConnection
from bot.games.l5r import L5R
from bot.games.temeraire import TEMERAIRE
from bot.services.games import GameRules
from bot.services.plays import stepping
from bot.services.plays.loaded import LoadedPlay
from bot.storage import codec, plays
from bot.storage.posts import Content
from bot.ui.manifest import SheetViews
from bot.ui.plays import starting
from bot.ui.respond import Reply
from bot.ui.router import route
from rules.l5r.intrigue import Intrigue
from rules.l5r.sheet import Sheet
from rules.temeraire.ball import BALL

async def faults(conn: AsyncConnection, reply: Reply, loaded: LoadedPlay) -> None:
    views = L5R.views
"""
FAULTS = [
    "GameRules[Sheet](sheet=Sheet, plays=[BALL], read_npc=L5R.read_npc, readings=lambda s: ())",
    "SheetViews(views.card, TEMERAIRE.views.summary, views.editor, views.forms, views.preview)",
    "await starting.start(reply, BALL, Intrigue(name=''))",
    "await stepping.begin(conn, reply.app, reply.actor, BALL, Intrigue(name=''))",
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
    await settings.put(world.app, gm, settings.Scope.CHANNEL, "house:exploding", "on")
    world.dice.script(6, 6)
    assert "Success" in (await world.gm.slash("roll", dice=2)).text
    after = await settings.put(world.app, gm, settings.Scope.CHANNEL, "house:burden", "on")
    assert after.values("house:") == {"exploding": "on", "burden": "on"}


async def test_discord_py_caches_no_roles_or_overwrites_and_parses_no_chat(world):
    """The client does this through discord.py's private parsers, which an upgrade may change."""
    heard = []

    async def on_message(message):
        heard.append(message)

    await world.restart()
    world.bot.add_listener(on_message)
    await world.gm.actor().send(world.channel, "Good evening")
    guild = world.bot.get_guild(world.guild.id)
    assert guild.channels and not guild.roles and not heard


async def test_the_newest_revision_is_found_as_alembic_finds_it(db):
    async with db.read() as conn:
        assert await conn.run_sync(migrate.revision_of) == migrate.newest()
        assert await conn.run_sync(migrate._plainly_newest)
