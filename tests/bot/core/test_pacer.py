import asyncio

from bot.core import app
from bot.core.app import App


async def test_a_long_job_waits_for_a_write_but_not_for_ever(db, monkeypatch):
    monkeypatch.setattr(app, "TURN_SECONDS", 1e-9)
    pacer, may_end = App(db).pacer, asyncio.Event()
    write = asyncio.create_task(db.write(lambda conn: may_end.wait()))
    assert [db.writing async for _ in pacer.each("ab")] == [True, True]
    monkeypatch.setattr(app, "LONGEST_REST", 60)
    asyncio.get_running_loop().call_later(0.02, may_end.set)
    assert [db.writing async for _ in pacer.each("a")] == [False]
    await write
