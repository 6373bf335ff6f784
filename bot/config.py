"""The host's settings, from the environment or from a .env file in the working folder."""

import codecs
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path
from sqlalchemy import URL


@dataclass(frozen=True, slots=True)
class Config:
    # Neither may reach a log: a database's URL can hold its password.
    token: str = field(repr=False)
    database_url: str = field(repr=False)


def load(environ: Mapping[str, str], folder: Path) -> Config:
    """Read the settings. The environment wins over the file, and a blank counts as unset."""
    saved = _read_dotenv(folder / ".env")

    def setting(name: str) -> str:
        # `docker run --env-file` and Windows' `set` both keep the quotes around a value.
        values = (environ.get(name), saved.get(name))
        return next(filter(None, ((v or "").strip().strip("\"'").strip() for v in values)), "")

    return Config(
        token=setting("DISCORD_TOKEN").removeprefix("Bot ").strip(),
        database_url=setting("DATABASE_URL") or default_database_url(),
    )


def default_database_url() -> str:
    path = user_data_path("temeraire-bot", appauthor=False) / "temeraire.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    if not path.is_file():
        return {}
    data = path.read_bytes()
    # Notepad adds a byte order mark, and PowerShell's `>` writes UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return dotenv_values(stream=io.StringIO(text))
