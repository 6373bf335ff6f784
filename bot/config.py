"""The host's settings: from the environment, a .env file, or the answers of the first run."""

import re
import tempfile
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path
from sqlalchemy import URL

from bot.i18n.host import say
from rules.core.facts import fact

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
            return say(fact("host-shards-advised"))
        ids = ", ".join(map(str, self.ids)) or say(fact("host-shards-all"))
        return say(fact("host-shards", ids=ids, count=self.count))


@dataclass(frozen=True, slots=True)
class Config:
    # Neither may reach a log: a database's URL can hold its password.
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    shards: Shards = field(default_factory=Shards)
    health_file: Path | None = None
    games: tuple[str, ...] = GAMES
    """Those whose commands and help are offered."""
    games_chosen: bool = False
    asks_token: bool = False
    """Whether the token is the first run's to ask for: neither the environment nor .env has one."""


def load(environ: Mapping[str, str], folder: Path) -> Config:
    """Read the settings. The environment wins over .env, and that over the saved answers.

    A blank counts as unset.
    """
    given = environ, _read_dotenv(folder / ".env")
    everywhere = *given, _read_dotenv(saved_file())

    def setting(name: str, sources: Sequence[Mapping[str, str | None]] = everywhere) -> str:
        return next(filter(None, (_unquoted(source.get(name) or "") for source in sources)), "")

    database_url = setting("DATABASE_URL") or default_database_url()
    shards = _read_shards(setting("SHARD_COUNT"), setting("SHARD_IDS"))
    if shards.ids and database_url.startswith("sqlite"):
        raise BadSetting(say(fact("host-shards-postgres")))
    return Config(
        token=read_token(setting("DISCORD_TOKEN")),
        asks_token=not setting("DISCORD_TOKEN", given),
        games_chosen=bool(setting("GAMES")),
        database_url=database_url,
        shards=shards,
        games=_read_games(setting("GAMES")),
        health_file=Path(file).expanduser() if (file := setting("HEALTH_FILE")) else None,
    )


def save(token: str, games: Sequence[str]) -> None:
    """Keep a first run's answers in a file that only its owner can read."""
    data_folder().mkdir(parents=True, exist_ok=True)
    # A temporary file is private from the start, and takes the real name only once it is whole.
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", dir=data_folder(), delete=False
    ) as file:
        file.write(f"DISCORD_TOKEN={token}\nGAMES={','.join(games)}\n")
    Path(file.name).replace(saved_file())


def data_folder() -> Path:
    return user_data_path("temeraire-bot", appauthor=False)


def saved_file() -> Path:
    return data_folder() / "settings.env"


def read_token(text: str) -> str:
    return _unquoted(text).removeprefix("Bot ").strip()


def _unquoted(text: str) -> str:
    # `docker run --env-file` and Windows' `set` both keep the quotes around a value.
    return text.strip().strip("\"'").strip()


def _read_games(text: str) -> tuple[str, ...]:
    named = re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
    if text and not (named and set(named) <= set(GAMES)):
        raise BadSetting(say(fact("host-bad-games")))
    return tuple(game for game in GAMES if game in named) or GAMES


def _read_shards(count: str, ids: str) -> Shards:
    if not count:
        if ids:
            raise BadSetting(say(fact("host-shards-uncounted")))
        return Shards()
    if not (count.isdecimal() and 1 <= int(count) <= MOST_SHARDS):
        raise BadSetting(say(fact("host-bad-shard-count", most=str(MOST_SHARDS))))
    total, chosen = int(count), set[int]()
    spans = re.sub(r"\s*[-–]\s*", "-", unicodedata.normalize("NFKC", ids)).strip("[]")
    for span in spans.replace(",", " ").split():
        match = re.fullmatch(r"(\d+)(?:-(\d+))?", span)
        if not match or not int(match[1]) <= int(match[2] or match[1]) < total:
            raise BadSetting(say(fact("host-bad-shard-ids", last=str(total - 1))))
        chosen.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return Shards(total, tuple(sorted(chosen)) if len(chosen) < total else ())


def default_database_url() -> str:
    path = data_folder() / "temeraire.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    try:
        # Notepad may begin the file with a byte order mark.
        return dotenv_values(path, encoding="utf-8-sig")
    except UnicodeError:
        raise BadSetting(say(fact("host-not-utf-8", file=str(path)))) from None
