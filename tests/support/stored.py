"""The database as plain rows, for tests that must see all of it."""

from sqlalchemy import MetaData, select

from bot.db import engines


async def everything(url):
    """Each table's rows, by its name."""
    async with engines.once(engines.readers(engines.parse_url(url), serving=False)) as conn:
        found = MetaData()
        await conn.run_sync(found.reflect)
        return {
            name: sorted(map(dict, (await conn.execute(select(table))).mappings()), key=repr)
            for name, table in found.tables.items()
        }


async def holding(url, *words):
    """Every column that holds any of these, as `table.column: word`."""
    return {
        f"{table}.{column}: {word}"
        for table, rows in (await everything(url)).items()
        for row in rows
        for column, value in row.items()
        for word in words
        if str(word).casefold() in str(value).casefold()
    }
