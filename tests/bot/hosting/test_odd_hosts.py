"""An old SQLite, a Python with no root certificates, and providers' database addresses."""

import sqlite3
import ssl
from types import SimpleNamespace

import aiohttp
import pytest

from bot.db.database import Database
from bot.db.engines import UnusableDatabase
from bot.hosting import errors


async def test_an_old_sqlite_is_refused_before_anything_is_written(command, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    url = f"sqlite:///{tmp_path}/new/bot.sqlite3"
    assert "needs SQLite 3.35" in (await command(url, "doctor")).output
    with pytest.raises(UnusableDatabase, match=r"has 3\.34\.1"):
        await Database.open(url)
    assert not (tmp_path / "new").exists()


def test_missing_root_certificates_are_explained():
    place = SimpleNamespace(host="localhost", port=443, is_ssl=True, ssl=True)
    failure = aiohttp.ClientConnectorCertificateError(place, ssl.SSLCertVerificationError())
    with pytest.raises(errors.HostError, match="Install Certificates"), errors.logging_in():
        raise failure


async def test_an_option_that_cannot_be_used_is_named(command, tmp_path):
    pytest.importorskip("asyncpg")
    url = f"postgresql://bot@/bot?host={tmp_path}&connect_timeout="
    assert "server is running" in (await command(f"{url}10", "doctor")).output
    assert "connect_timeout must be" in (await command(f"{url}soon", "doctor")).output
    assert "sslrootcert" in (await command(f"{url}10&sslrootcert=ca.pem", "doctor")).output


async def test_libpqs_options_connect(command, postgres_url):
    joint = "&" if "?" in postgres_url else "?"
    url = f"{postgres_url}{joint}connect_timeout=10&application_name=x&keepalives=1"
    assert "is up to date" in (await command(url, "doctor")).output
