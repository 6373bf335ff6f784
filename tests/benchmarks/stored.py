"""Databases to measure on: copies of sheets and rolls that the bot's own services wrote."""

import itertools
import random
import sqlite3
import string
import time
from contextlib import closing
from dataclasses import dataclass

from msgspec.structs import replace

from bot.characters import service as characters
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import GM_USER, Table
from bot.db import codec
from bot.db.database import Database
from bot.features import LISTENERS
from bot.games import installed
from bot.games.temeraire.service import rolls
from bot.privacy.service.retention import DAY, ROLL_DAYS
from rules.core.text import fold
from rules.temeraire.pool import PoolOptions
from rules.temeraire.terms import Skill
from tests.benchmarks.payloads import Person, guild_id
from tests.support.example_ball import CAST

SHEETS = [sheet for sheet in CAST.values() if not sheet.npc]
_ROLL_TABLES = "plays", "seats", "steps"


@dataclass
class Data:
    url: str
    servers: list[list[Person]]

    @property
    def guilds(self):
        return [people[0].guild_id for people in self.servers]

    @property
    def people(self):
        return [person for people in self.servers for person in people]


async def database(path, sizes, rolls=0, *, rollers=0):
    """A server of each size, where every character has a player, and one of them is the GM.

    With `rollers`, the first so many people share all the rolls.
    """
    users = itertools.count(700_000_000_000_000_000)
    servers = [[Person(guild_id(n), next(users)) for _ in range(s)] for n, s in enumerate(sizes)]
    data = Data(f"sqlite:///{path}", servers)
    await _write_models(data.url, 100 if rolls else 0)
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-1000000")
        models = [_model(db, play["id"]) for play in db.execute("SELECT id FROM plays").fetchall()]
        for table in (*_ROLL_TABLES, "posts", "active", "characters"):
            db.execute(f"DELETE FROM {table}")
        rng = random.Random(0)
        cast = [_character(db, rng, person) for person in rng.sample(data.people, sum(sizes))]
        for gm, *_ in servers:
            row = {"guild_id": gm.guild_id, "channel_id": 0, "target_id": gm.user_id}
            _insert(db, "settings", row | {"name": GM_USER, "value": "The GM"})
        # A few characters roll far more than the rest. No roll is old enough to be deleted.
        weights = [rng.lognormvariate(0, 1.5) for _ in cast]
        if few := {person.user_id for person in data.people[:rollers]}:
            weights = [character["owner_id"] in few for character in cast]
        now, span = time.time(), (ROLL_DAYS - 1) * DAY
        for number, roller in enumerate(rng.choices(cast, weights, k=rolls)):
            _roll(db, rng, rng.choice(models), roller, number, now - span * (1 - number / rolls))
        db.commit()
        db.execute("PRAGMA journal_mode=WAL")
    return data


async def _write_models(url, count):
    app = App(await Database.open(url), listeners=LISTENERS, games=installed())
    try:
        await characters.create(app, Actor(1, 0, 1, 1, Table(1), app.games), SHEETS[0])
        for number, skill in zip(range(count), itertools.cycle(Skill)):
            request = rolls.Request(PoolOptions(skill))
            await rolls.roll(app, Actor(1, number, 1, 1, Table(1), app.games), request, "public")
    finally:
        await app.db.close()


def _model(db, play_id):
    keys = zip(_ROLL_TABLES, ("id", "play_id", "play_id"), strict=True)
    found = (db.execute(f"SELECT * FROM {t} WHERE {key} = ?", [play_id]) for t, key in keys)
    return [[dict(row) for row in rows] for rows in found]


def _id(rng):
    return "".join(rng.choices(string.ascii_letters + string.digits, k=10))


def _insert(db, table, row):
    db.execute(
        f"INSERT INTO {table} ({','.join(row)}) VALUES ({','.join('?' * len(row))})",
        list(row.values()),
    )


def _character(db, rng, person):
    sheet = rng.choice(SHEETS)
    sheet = replace(sheet, name=f"{sheet.name} {_id(rng).title()}")
    place = {"channel_id": person.channel_id, "game": sheet.__struct_config__.tag}
    row = {"id": _id(rng), "guild_id": person.guild_id, "owner_id": person.user_id, "npc": False}
    row |= {"name": sheet.name, "name_key": fold(sheet.name), "sheet": codec.dump(sheet)} | place
    _insert(db, "characters", row)
    _insert(db, "active", {"user_id": person.user_id, "character_id": row["id"]} | place)
    return row


def _roll(db, rng, model, character, number, at):
    (play,), (seat,), steps = model
    id_, old, new = _id(rng), seat["seat"], character["id"]
    by = {"user_id": character["owner_id"], "interaction_id": number}
    where = dict.fromkeys(("table_id", "channel_id"), character["channel_id"])
    own = {"id": id_, "guild_id": character["guild_id"], "started_at": at, "changed_at": at}
    _insert(db, "plays", play | by | where | own | {"document": play["document"].replace(old, new)})
    _insert(db, "seats", seat | {"play_id": id_, "seat": new, "name": character["name"]})
    for step in steps:
        record = step["record"].replace(old, new)
        _insert(db, "steps", step | by | {"play_id": id_, "at": at, "record": record})
