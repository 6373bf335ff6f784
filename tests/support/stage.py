"""The people, places and mishaps of a simulated Discord, wherever the bot itself runs."""

import traceback
from contextlib import contextmanager
from unittest import mock

import discord
from discord import app_commands
from simcord import ChannelHandle

from bot.chat.permissions import PERMISSIONS
from tests.support.messages import Message, is_spoken, transcript
from tests.support.simulator import DEFAULT_EVERYONE_PERMISSIONS
from tests.support.user import User


class Stage:
    """A subclass sets `env` to a simcord Env, and then calls `set_table`."""

    user_class = User

    def __init__(self, strict):
        self.strict = strict
        self.weather = strict.weather
        self.users = []
        self._errors_seen = 0
        self._guilds = {}
        self._roles = {}

    def set_table(self):
        self.strict.watch(self.env.backend)
        self.channel = self.add_server("The Covert")
        self.guild = self.channel.guild
        self.gm = self.member("GM", manager=True)

    # People and places

    def member(self, name, *, locale="en-US", manager=False, channel=None):
        user = self.user_class(self, name, channel or self.channel, manager=manager)
        self.strict.locales[user.id] = locale
        self.users.append(user)
        return user

    def add_server(self, name="Elsewhere", *, bot=True, locale="en-US", external_apps=True):
        """Another server's first channel. Without the bot, its users have installed the app.

        Only a Community server has a `locale` other than en-US.
        """
        guild = self.env.create_guild(name, preferred_locale=locale)
        self._guilds[guild.id] = guild
        # @everyone gives nothing, so that the bot holds exactly what its invite asks for.
        self.env.backend.edit_role(guild.id, guild.id, {"permissions": 0})
        self._set_bot_permissions(guild, PERMISSIONS.value)
        usual = discord.Permissions(DEFAULT_EVERYONE_PERMISSIONS)
        self._roles[guild.id] = [
            guild.create_role("Members", permissions=usual),
            guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True)),
        ]
        channel = guild.create_text_channel("table")
        if not bot:
            self.strict.without_bot.add(guild.id)
            self.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        if not external_apps:
            self.strict.without_external_apps.add(guild.id)
        return channel

    def roles(self, guild, *, manager):
        return self._roles[guild.id][: 2 if manager else 1]

    def add_channel(self, name="another-table", *, guild=None):
        return (guild or self.guild).create_text_channel(name)

    def add_thread(self, name="A thread", *, channel=None, private=False):
        """A thread that the GM, not the bot, has opened."""
        parent = channel or self.channel
        kind = discord.ChannelType["private_thread" if private else "public_thread"]
        thread = self.env.backend.create_thread(parent.id, name, self.gm.id, type=kind.value)
        return ChannelHandle(self.env, parent.guild, thread)

    def thread(self, name=None):
        threads = [c for c in self.env.backend.channels.values() if c.is_thread]
        found = [thread for thread in threads if thread.name.startswith(name or "")]
        assert found, f"no thread {name or ''!r} among {[thread.name for thread in threads]}"
        return ChannelHandle(self.env, self._guilds[found[-1].guild_id], found[-1])

    def channel_of(self, thing):
        channel = self.env.backend.get_channel(thing.channel_id)
        return ChannelHandle(self.env, self._guilds.get(channel.guild_id), channel)

    def post(self, author, text, channel=None):
        """An ordinary post, by a member or, as Tupperbox makes one, by a webhook under a name."""
        backend = self.env.backend
        if not isinstance(author, str):
            raw = backend.create_message((channel or author.channel).id, author.id, text)
            return Message(self, raw)
        channel = backend.get_channel((channel or self.channel).id)
        home = channel.parent_id if channel.is_thread else channel.id
        hook = backend.create_webhook(home, "Tupperbox", self.gm.id)
        sender = {"webhook_id": hook.id, "author_name": author}
        return Message(
            self, backend.create_message(channel.id, hook.webhook_user_id, text, **sender)
        )

    # What can be seen

    def messages(self, channel=None, viewer=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        viewer_id = viewer.id if viewer else None
        visible = (raw for raw in stored.values() if raw.visible_to(viewer_id) and is_spoken(raw))
        return [Message(self, raw) for raw in visible]

    def transcript(self, channel=None, viewer=None):
        return transcript(self.messages(channel, viewer))

    # Mishaps

    def revoke(self, *names, guild=None):
        lost = discord.Permissions(**dict.fromkeys(names, True)).value
        self._set_bot_permissions(guild, self._bot_role(guild).permissions & ~lost)

    def grant(self, *names, guild=None):
        gained = discord.Permissions(**dict.fromkeys(names, True)).value
        self._set_bot_permissions(guild, self._bot_role(guild).permissions | gained)

    def _bot_role(self, guild):
        roles = self.env.backend.get_guild((guild or self.guild).id).roles
        return next(role for role in roles.values() if role.managed)

    def _set_bot_permissions(self, guild, value):
        role = self._bot_role(guild)
        self.env.backend.edit_role((guild or self.guild).id, role.id, {"permissions": value})

    def archive(self, thread, archived=True):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": archived})

    def lock(self, thread, locked=True):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": locked})

    def delete(self, thing):
        """A moderator deletes a message, a thread or a channel."""
        if isinstance(thing, Message):
            self.env.backend.delete_message(thing.channel_id, thing.id)
        else:
            self.env.backend.delete_channel(thing.id)

    @contextmanager
    def too_late(self):
        """Inside, interactions reach the bot when Discord has given up on them."""
        with mock.patch.object(self.strict, "too_late", True):
            yield

    # Faults

    def check(self, interaction=None):
        """Fail on anything that has gone wrong since the last check."""
        problems = [*self.strict.faults, *(f"logged: {text}" for text in self.strict.logged)]
        self.strict.faults.clear()
        self.strict.logged.clear()
        # simcord also lists the refusals that the command tree's handler has dealt with.
        problems += [
            "uncaught: " + "".join(traceback.format_exception(error))
            for error in self.env.errors_since(self._errors_seen)
            if not isinstance(error, app_commands.AppCommandError)
        ]
        self._errors_seen = self.env.error_cursor
        if interaction is not None and not interaction.responded and not self.strict.too_late:
            problems.append("the interaction was never acknowledged")
        elif interaction is not None and interaction.loading:
            problems.append("the interaction was left thinking")
        if problems:
            raise AssertionError("\n".join(problems))
