"""The `world` fixture: the real bot and a real database in a simulated Discord server.

    async def test_a_roll(world):
        lucy = world.member("Lucy")
        world.dice.script(6, 2, 1)
        card = await lucy.slash("roll", dice=3)
        assert "Success" in card.text and not card.private

People: `world.gm` has Manage Server; `world.member(name, locale="ja", manager=False)`.
Each acts in `user.channel` (settable) unless given `channel=`, and counts its `user.taps`.

    await user.slash("character create", name="Lucy")    options with hyphens take underscores
    await user.autocomplete("sheet", "name", "lu")       labels, each with a .value
    await user.tap("Accept")                             a label or its start, on the newest
    await user.tap("Accept", on=card)                      message that has it, or on this one
    await user.choose("Waltz", "Reel", menu="Dance")     labels, values or Users
    await user.submit(reply, {"Name": "Lucy"})           by label or custom id
    await user.press(card.custom_id("Accept"), on=card)  a button that has since gone
    await user.context_menu("Sheet", other_user)

Each gives a Reply: .text .private .updated .buttons .options .modal .files .pings .message.
Replies and Messages are snapshots: `.now` is the message as it stands.

    world.messages(channel, viewer)    Messages: .text .buttons .disabled .menus .pinned .pings
    world.transcript(channel, viewer)  the same as one string; no viewer means public ones only
    world.thread(name)                 the newest thread, or the one whose name starts so
    world.add_channel(), .add_thread(), .add_server(bot=False, locale="ja"), user.dm
    world.revoke("pin_messages"), .grant(...), .archive(thread), .lock(thread), .delete(thing)
    world.env.inject_error("POST", "/channels/*/messages", status=500)
    world.weather.outage(seconds), .limited = True       503s; 429s past 5 sends or edits in 5 s
    with world.too_late():             interactions can no longer be answered when they arrive
    await user.actor().send(channel, "Hello")            an ordinary message
    world.post(user, "Hi"), .post("Alias", "Hi")         one at once; a name posts by webhook
    await world.message_content(True)  logs may read ordinary posts
    await world.restart()              a new bot on the same database file
    await world.together(a, b)         both interactions arrive before either is handled
    await world.advance(seconds)       `world.clock()` stands still otherwise

A test fails on an ERROR log (unless inside `with world.expect_errors() as logged:`), an
interaction left unanswered, or a request outside Discord's limits, even one the bot caught.
"""

import asyncio
from contextlib import contextmanager
from unittest import mock

from simcord import Env

from bot.core.app import App
from bot.db.database import Database
from bot.games import installed
from tests.support.simulator import overlapping
from tests.support.stage import Stage

# Long enough for an interaction's token to expire and for every periodic task to come round.
_TICKING_SECONDS = 16 * 60


def _is_the_bots(task):
    frame = getattr(task.get_coro(), "cr_frame", None)
    return frame is not None and frame.f_globals["__name__"].startswith("bot.")


class World(Stage):
    def __init__(self, url, strict, make_bot, dice):
        super().__init__(strict)
        self.url = url
        self.dice = dice
        self._make_bot = make_bot
        self._skipped = 0.0
        self.offered = ()

    async def start(self):
        self.env = Env(await self._new_bot(), settle_timeout=10)
        self.env.backend.bot_user.name = "Temeraire"
        try:
            await self.env.start()
        except BaseException:
            await self.app.db.close()
            raise
        self.set_table()
        await self.env.settle()

    async def stop(self):
        try:
            await self.env.shutdown()
        finally:
            await self.app.db.close()
        # simcord ends only the tasks that began inside it. Any other would fail at random, later.
        left = [task for task in asyncio.all_tasks() if _is_the_bots(task)]
        assert not left, f"the bot's tasks outlived it: {left}"

    async def restart(self):
        await self.env.settle()
        old = self.app
        try:
            await self.env.restart_bot(await self._new_bot())
        finally:
            await old.db.close()
        for guild_id in self.strict.without_bot:
            self.env.backend.emit("GUILD_DELETE", {"id": str(guild_id)})
        await self.settle()

    async def message_content(self, on):
        """The host flips the switch in the portal, and restarts the bot."""
        self.strict.message_content = on
        await self.restart()

    async def _new_bot(self):
        self.app = App(
            await Database.open(self.url),
            dice=self.dice,
            clock=self.clock,
            games=installed(self.offered),
        )
        bot = self._make_bot(self.app)
        if hasattr(bot, "outbox"):
            # The clock stands still, so a board that waited would never change.
            bot.outbox.board_seconds = 0
        return bot

    @property
    def bot(self):
        return self.env.bot

    def clock(self):
        return self.env.now().timestamp() + self._skipped

    async def advance(self, seconds, ticking=_TICKING_SECONDS):
        """Let time pass. Timers fire only in the last minutes, so that a week is quick."""
        ticking = min(seconds, ticking)
        self._skipped += seconds - ticking
        await self.env.advance_time(ticking)
        self.check()

    async def settle(self):
        """Wait for whatever the bot is doing, as every interaction already does."""
        await self.env.settle()
        self.check()

    async def together(self, *interactions):
        with overlapping(self.env):
            return await asyncio.gather(*interactions)

    @contextmanager
    def expect_errors(self):
        """Inside, the bot must log an error; the list holds what it logged."""
        self.check()
        logged = []
        with mock.patch.object(self.strict, "emit", lambda r: logged.append(self.strict.format(r))):
            yield logged
        assert logged, "the bot logged no error"
