"""The host's settings, from the environment or from a .env file in the working folder."""

import io
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path
from sqlalchemy import URL

from bot.decoding import decode

GAMES = ("temeraire", "l5r")
MOST_SHARDS = 65_536


class BadSetting(Exception):
    """The message names the setting, and says what it should be."""


@dataclass(frozen=True, slots=True)
class Shards:
    count: int | None = None
    """Of all processes together. None leaves it to Discord."""
    ids: tuple[int, ...] = ()
    """This process's. Empty means all."""

    def __str__(self) -> str:
        if self.count is None:
            return "as many shards as Discord advises"
        return f"shards {', '.join(map(str, self.ids)) or 'all'} of {self.count}"


@dataclass(frozen=True, slots=True)
class Config:
    # Neither may reach a log: a database's URL can hold its password.
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    shards: Shards = field(default_factory=Shards)
    health_file: Path | None = None
    games: tuple[str, ...] = GAMES
    """Those whose commands and help are offered."""


def load(environ: Mapping[str, str], folder: Path) -> Config:
    """Read the settings. The environment wins over the file, and a blank counts as unset."""
    saved = _read_dotenv(folder / ".env")

    def setting(name: str) -> str:
        # `docker run --env-file` and Windows' `set` both keep the quotes around a value.
        values = (environ.get(name), saved.get(name))
        return next(filter(None, ((v or "").strip().strip("\"'").strip() for v in values)), "")

    database_url = setting("DATABASE_URL") or default_database_url()
    shards = _read_shards(setting("SHARD_COUNT"), setting("SHARD_IDS"))
    if shards.ids and database_url.startswith("sqlite"):
        raise BadSetting("SHARD_IDS shares servers between processes, which needs PostgreSQL.")
    return Config(
        token=setting("DISCORD_TOKEN").removeprefix("Bot ").strip(),
        database_url=database_url,
        shards=shards,
        games=_read_games(setting("GAMES")),
        health_file=Path(file).expanduser() if (file := setting("HEALTH_FILE")) else None,
    )


def _read_games(text: str) -> tuple[str, ...]:
    named = re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
    if text and not (named and set(named) <= set(GAMES)):
        raise BadSetting(f"GAMES must be {' or '.join(GAMES)}, or both with a comma between them.")
    return tuple(game for game in GAMES if game in named) or GAMES


def _read_shards(count: str, ids: str) -> Shards:
    if not count:
        if ids:
            raise BadSetting("SHARD_IDS needs SHARD_COUNT, the same in every process.")
        return Shards()
    if not (count.isdecimal() and 1 <= int(count) <= MOST_SHARDS):
        raise BadSetting(f"SHARD_COUNT must be a whole number from 1 to {MOST_SHARDS}.")
    total, chosen = int(count), set[int]()
    spans = re.sub(r"\s*[-–]\s*", "-", unicodedata.normalize("NFKC", ids)).strip("[]")
    for span in spans.replace(",", " ").split():
        match = re.fullmatch(r"(\d+)(?:-(\d+))?", span)
        if not match or not int(match[1]) <= int(match[2] or match[1]) < total:
            raise BadSetting(f"SHARD_IDS must be like 0-3 or 0,2, within 0-{total - 1}.")
        chosen.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return Shards(total, tuple(sorted(chosen)) if len(chosen) < total else ())


def default_database_url() -> str:
    path = user_data_path("temeraire-bot", appauthor=False) / "temeraire.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    if not path.is_file():
        return {}
    decoded = decode(path.read_bytes())
    if decoded is None:
        raise BadSetting(f"{path} is not text. Save it as UTF-8.")
    return dotenv_values(stream=io.StringIO(decoded.text))
