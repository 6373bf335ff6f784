"""Throwaway databases on the server that TEST_POSTGRES_URL names, as a superuser."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from sqlalchemy import make_url

from bot.db import engines
from bot.db.database import Database


def _run(coroutine):
    # In a thread, to leave the test's own event loop alone.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


class Server(ExitStack):
    def __init__(self, url):
        super().__init__()
        self.url = url

    def __enter__(self):
        url = self.enter_context(self.database(migrated=False))
        self._template = make_url(url).database

        async def migrate():
            await (await Database.open(url)).close()

        _run(migrate())
        return self

    def execute(self, statement):
        async def execute():
            engine = engines.migrator(engines.parse_url(self.url))
            async with engines.once(engine.execution_options(isolation_level="AUTOCOMMIT")) as conn:
                await conn.exec_driver_sql(statement)

        _run(execute())

    @contextmanager
    def database(self, *, migrated=True):
        name = f"temeraire_test_{secrets.token_hex(6)}"
        template = self._template if migrated else "template0"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        try:
            yield make_url(self.url).set(database=name).render_as_string(hide_password=False)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")
