"""The real bot in a simulated Discord, shown in a browser on loopback, on a throwaway database."""

import asyncio
import contextlib
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

import click
import discord
import simcord
from simcord import ChannelHandle, MemberActor
from simcord.backend.cdn import CDN_BASE

from bot.client import TemeraireBot
from bot.cogs import dice_emojis
from bot.games import installed
from bot.i18n.catalog import DEFAULT, words
from bot.services import characters, table
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Stored
from bot.services.party import clocks, screens
from bot.services.plays import conflicts, stepping
from bot.services.plays.loaded import LoadedPlay
from bot.storage import settings
from bot.storage.database import Database
from bot.ui.emojis import EMOJIS
from bot.ui.manifest import Demo, Manifest
from rules.core.character import Character
from rules.core.decisions import Answer
from rules.core.dice import Dice
from rules.core.facts import Text, fact

Scene = Demo[Any, Any]

SCENES = {
    name: make
    for game in installed().known
    if isinstance(game, Manifest)
    for name, make in game.demos.items()
}


def main(port: int, open_browser: bool, scene: str = "ball") -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(port, open_browser, scene))


async def _serve(port: int, open_browser: bool, scene: str) -> None:
    async with opened(SCENES[scene](words(DEFAULT)), port) as preview:
        click.echo(f"The demo is at {preview.url}")
        click.echo("Change seats with “Viewing as”. Nothing is kept. Ctrl-C stops it.")
        if scene == "evening":
            click.echo("As the GM, type /journal, /call and /undo in the message box.")
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


@contextlib.asynccontextmanager
async def opened(
    scene: Scene, port: int = 0, dice: Dice | None = None
) -> AsyncIterator[simcord.Preview]:
    with tempfile.TemporaryDirectory() as folder:
        db = await Database.open(f"sqlite:///{folder}/demo.sqlite3")
        try:
            bot = TemeraireBot(App(db), shard_count=1)
            # The simulation finishes every wait before it takes the next tap.
            bot.outbox.board_seconds = 0
            async with simcord.run(bot, check_errors=False) as env:
                await draw_dice(env, bot)
                thread, viewers = await _set_table(env, bot, scene)
                bot.app.dice = dice or bot.app.dice
                async with env.preview(
                    thread, viewers=viewers, layout="channel", port=port or None
                ) as preview:
                    yield preview
        finally:
            EMOJIS.use({})
            await db.close()


async def draw_dice(env: simcord.Env, bot: TemeraireBot) -> None:
    """simcord throws away an emoji's picture, so each is put where its preview will look."""
    for face, id_ in (await dice_emojis.sync(bot)).items():
        env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{id_}.png"] = face.png()


async def _set_table(
    env: simcord.Env, bot: TemeraireBot, scene: Scene
) -> tuple[ChannelHandle, list[MemberActor]]:
    """The preview shows one channel, so the thread is made first and the scene adopts it."""
    app, say, numbers = bot.app, words(DEFAULT).say, count(1)
    env.backend.bot_user.name = "Temeraire"
    guild = env.create_guild(say(fact("demo-server")))
    channel = guild.create_text_channel("table")
    managers = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[managers])
    thread = env.backend.create_thread(channel.id, scene.state.name, gm.id)
    named = settings.Setting(settings.SERVER, table.GM_USER, gm.id)
    await app.db.write(lambda conn: settings.put(conn, guild.id, named))
    here = await table.load(app, guild.id, channel.id)

    def acting(member: MemberActor) -> Actor:
        return Actor(member.id, next(numbers), guild.id, thread.id, here, app.games)

    await env.settle()
    viewers, owners, cast = [gm], {}, []
    for sheet in scene.cast:
        owner = gm
        if not sheet.npc:
            name = say(fact("demo-player", name=Text(sheet.name)), plain=True)
            viewers.append(owner := guild.add_member(env.create_user(name)))
        cast.append(await characters.create(app, acting(owner), sheet))
        owners[cast[-1].entry.id] = owner
    scene.prepare(scene.state, list(owners))
    if scene.afterwards is None:
        play = (await conflicts.start(app, acting(gm), scene.game, scene.state, thread.id)).loaded
        for seat, owner in owners.items():
            await conflicts.attend(app, acting(owner), play.id, [seat])
        shown = ChannelHandle(env, guild, thread)
    else:
        play, shown = (
            await _morning_after(app, scene, cast, partial(acting, gm), channel.id),
            channel,
        )
    await bot.outbox.settled(play.id)
    await env.settle()
    return shown, viewers


async def _morning_after(
    app: App,
    scene: Scene,
    cast: Sequence[Stored[Character]],
    gm: Callable[[], Actor],
    table_id: int,
) -> LoadedPlay:
    """Hold the conflict and end it, so that the journal has a past. Returns the party's screen."""
    leader = gm()
    stepped = await stepping.transact(
        app, lambda conn: stepping.begin(conn, app, leader, scene.game, scene.state, cast)
    )
    play = stepped.loaded
    opening = next(decision for decision in play.decisions if decision.owed)
    await stepping.answer(app, gm(), play.id, opening.id, Answer("begin"))
    await conflicts.end(app, gm(), play.id)
    for name, size, hidden in scene.afterwards or ():
        await clocks.add(app, gm(), name, size, 0, hidden=hidden)
    return await screens.post(app, replace(gm(), channel_id=table_id))
