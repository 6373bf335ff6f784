"""The real bot in a simulated Discord, shown in a browser on loopback, on a throwaway database."""

import asyncio
import contextlib
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import Any

import click
import discord
import simcord
from simcord import ChannelHandle, GuildHandle, MemberActor
from simcord.backend.cdn import CDN_BASE

from bot.characters import service as characters
from bot.characters.service import Stored
from bot.chat import emojis
from bot.chat.codes import EMOJIS
from bot.client import TemeraireBot
from bot.core import table
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Games
from bot.db import settings
from bot.db.database import Database
from bot.demo.preview import like_discord
from bot.games import installed
from bot.games.manifest import Demo, Manifest
from bot.i18n import host
from bot.i18n.catalog import DEFAULT, Words, words
from bot.party.service import clocks, screens
from bot.plays.service import actions
from bot.scenes.service import conflicts
from rules.core.character import Character
from rules.core.decisions import Answer
from rules.core.dice import Dice
from rules.core.facts import Text, fact

Scene = Demo[Any, Any]
NEWCOMERS = 6


def _staged(make: Callable[[Words, Games], Scene], language: Words) -> Scene:
    return make(language, _GAMES)


_GAMES = installed()
SCENES: dict[str, Callable[[Words], Scene]] = {
    name: partial(_staged, make)
    for game in _GAMES.known_as(Manifest)
    for name, make in game.demos.items()
}


class DemoBot(TemeraireBot):
    """The bot, for users who all speak one language. The simulation says that all speak English."""

    def __init__(self, app: App, language: str) -> None:
        super().__init__(app, shard_count=1)
        self.language = language

    async def admit(self, interaction: discord.Interaction) -> bool:
        locale, *_ = words(self.language).say(fact("language-locales")).split()
        interaction.locale = discord.Locale(locale)
        # The simulation does not say that the server has installed the bot.
        interaction._integration_owners = {0: interaction.guild_id or 0}
        return await super().admit(interaction)


def main(port: int, open_browser: bool, scene: str = "ball") -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(port, open_browser, scene))
    except simcord.SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        raise click.ClickException(host.say(fact("host-demo-port-taken", port=str(port)))) from None


async def _serve(port: int, open_browser: bool, scene: str) -> None:
    language = host.system_language()
    staged = SCENES[scene](words(language)) if scene in SCENES else None
    async with opened(staged, port, language=language) as preview:
        click.echo(host.say(fact("host-demo-address", url=preview.url)))
        click.echo(host.say(fact("host-demo-seats")))
        if staged is None:
            click.echo(host.say(fact("host-demo-table")))
        elif staged.ended:
            click.echo(host.say(fact("host-demo-evening")))
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


@contextlib.asynccontextmanager
async def opened(
    scene: Scene | None, port: int = 0, dice: Dice | None = None, language: str = DEFAULT
) -> AsyncIterator[simcord.Preview]:
    """Yield the preview of a scene, or with none, of a server that has just added the bot."""
    with tempfile.TemporaryDirectory() as folder, like_discord() as pictures:
        db = await Database.open(f"sqlite:///{folder}/demo.sqlite3")
        try:
            bot = DemoBot(App(db), language)
            # The simulation finishes every wait before it takes the next tap.
            bot.outbox.board_seconds = 0
            async with simcord.run(bot, check_errors=False) as env:
                env.backend.clock._epoch = datetime.now(UTC)
                await draw_dice(env, bot)
                pictures.update(env.backend.cdn._blobs.values())
                shown, viewers = await (
                    _set_table(env, bot, scene) if scene else _bare_table(env, bot)
                )
                bot.app.dice = dice or bot.app.dice
                async with env.preview(
                    shown, viewers=viewers, layout="channel", port=port or None
                ) as preview:
                    yield preview
        finally:
            EMOJIS.use({})
            await db.close()


async def draw_dice(env: simcord.Env, bot: TemeraireBot) -> None:
    """Put each die's picture where the preview will look, since simcord throws it away."""
    for face, id_ in (await emojis.sync(bot)).items():
        env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{id_}.png"] = face.png()


def _server(env: simcord.Env, bot: DemoBot) -> tuple[GuildHandle, MemberActor]:
    """Return a new server, and the member who manages it."""
    env.backend.bot_user.name = "Temeraire"
    guild = env.create_guild(words(bot.language).say(fact("demo-server")))
    managers = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    return guild, guild.add_member(env.create_user("GM"), roles=[managers])


async def _bare_table(env: simcord.Env, bot: DemoBot) -> tuple[ChannelHandle, list[MemberActor]]:
    """Return an empty channel and its viewers.

    The preview cannot open a thread. A voice channel's chat has none, so scenes are played in it.
    """
    guild, gm = _server(env, bot)
    names = (fact("demo-newcomer", number=number) for number in range(1, NEWCOMERS + 1))
    say = words(bot.language).say
    players = [guild.add_member(env.create_user(say(name, plain=True))) for name in names]
    channel = guild.create_voice_channel("table")
    await env.settle()
    return channel, [gm, *players]


async def _set_table(
    env: simcord.Env, bot: DemoBot, scene: Scene
) -> tuple[ChannelHandle, list[MemberActor]]:
    """Set up the server and the scene, and return the channel to show and its viewers.

    The preview shows one channel, so the thread is made first and the scene adopts it.
    """
    app, say, numbers = bot.app, words(bot.language).say, count(1)
    guild, gm = _server(env, bot)
    channel = guild.create_text_channel("table")
    thread = env.backend.create_thread(channel.id, scene.state.name, gm.id)
    named = settings.Setting(settings.SERVER, table.GM_USER, gm.id)
    await app.db.write(lambda conn: settings.put(conn, guild.id, named))
    here = await table.load(app.db, guild.id, channel.id)

    def acting(member: MemberActor) -> Actor:
        return Actor(
            member.id,
            next(numbers),
            guild.id,
            thread.id,
            here,
            app.games,
            server_language=bot.language,
        )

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
    for clock in scene.clocks:
        await clocks.add(app, acting(gm), clock.name, clock.size, clock.filled, hidden=clock.hidden)
    if not scene.ended:
        play = (await conflicts.start(app, acting(gm), scene.game, scene.state, thread.id)).loaded
        for seat, owner in owners.items():
            await conflicts.attend(app, acting(owner), play.id, [seat])
        subject, shown = play.id, ChannelHandle(env, guild, thread)
    else:
        subject = await _morning_after(app, scene, cast, partial(acting, gm), channel.id)
        shown = channel
    await bot.outbox.settled(subject)
    await env.settle()
    return shown, viewers


async def _morning_after(
    app: App,
    scene: Scene,
    cast: Sequence[Stored[Character]],
    gm: Callable[[], Actor],
    table_id: int,
) -> str:
    """Hold the conflict and end it, so that the journal has a past. Returns the screen's key."""
    leader = gm()
    stepped = await actions.transact(
        app, lambda conn: actions.begin(conn, app, leader, scene.game, scene.state, cast)
    )
    play = stepped.loaded
    opening = next(decision for decision in play.decisions if decision.owed)
    await actions.answer(app, gm(), play.id, opening.id, Answer("begin"))
    await conflicts.end(app, gm(), play.id)
    return await screens.post(app, replace(gm(), channel_id=table_id))
