"""A person at the table, who can do only what Discord's client would let them."""

from simcord import ResponseMessage

from tests.support import simulator
from tests.support.messages import BUTTON, MENUS, Reply, Suggestion, matching, transcript
from tests.support.simulator import interactions, record_of

_STRING_MENU, _TEXT_INPUT, _FILE_UPLOAD, _RADIO, _CHECKBOX = 3, 4, 19, 21, 23


class NotOffered(AssertionError):
    """No message that the user can see has the button or the menu."""


class User:
    def __init__(self, world, name, channel, *, manager):
        self.world = world
        self.handle = world.env.create_user(name)
        self.id = self.handle.id
        self.name = name
        self.mention = self.handle.mention
        self.manager = manager
        self.channel = channel
        self.taps = 0
        self._members = {}
        self._chosen = None
        self.actor()

    def __repr__(self):
        return self.name

    @property
    def dm(self):
        """The channel of this user's direct messages with the bot."""
        return self.handle.dm_channel

    def actor(self, channel=None):
        """simcord's handle for this user in a channel, whose server they join if need be."""
        guild = (channel or self.channel).guild
        if guild is None:
            return self.handle
        if guild.id not in self._members:
            roles = self.world.roles(guild, manager=self.manager)
            self._members[guild.id] = guild.add_member(self.handle, roles=roles)
        return self._members[guild.id]

    def leave(self):
        self.channel.guild.remove_member(self.handle)

    async def slash(self, command, /, *, channel=None, **options):
        """Run a command. Give a choice's value or label, a User, or a (filename, bytes) file."""
        channel = channel or self.channel
        options = self._options(command, options, channel)
        return await self._reply(simulator.slash(self.actor(channel), channel, command, options))

    async def autocomplete(self, command, option, typed="", /, *, channel=None, **filled):
        channel = channel or self.channel
        filled = self._options(command, filled, channel)
        reply = await self._reply(
            simulator.autocomplete(self.actor(channel), channel, command, option, typed, filled)
        )
        return [Suggestion(choice) for choice in reply.result.autocomplete_choices]

    async def context_menu(self, name, target, *, channel=None):
        channel = channel or self.channel
        if isinstance(target, User):
            target = target.actor(channel)
        else:
            target = ResponseMessage(self.world.env, _one_message(target).raw)
        return await self._reply(self.actor(channel).context_menu(channel, name, target))

    async def tap(self, label, *, on=None, channel=None, nth=None):
        """Tap a button. `nth` (from 0) picks among several of one label on the message."""
        offered = self._candidates(on, channel)
        for message in reversed(offered):
            if found := matching(label, message.controls(BUTTON)):
                assert nth is not None or len(found) == 1, (
                    f"{label!r} matches {len(found)} buttons on:\n{message}"
                )
                actor, target = self._target(message)
                self.taps += 1
                custom_id = found[nth or 0]["custom_id"]
                return await self._reply(actor.click(target, custom_id=custom_id))
        raise self._not_offered(f"button {label!r}", offered)

    async def choose(self, *options, menu="", on=None, channel=None):
        """Pick from a menu: options by label or value, or Users from a menu of people."""
        offered = self._candidates(on, channel)
        for message in reversed(offered):
            for control in matching(menu, message.controls(*MENUS), _placeholder(menu)):
                values = self._values(control, options, self.world.channel_of(message))
                if values is not None:
                    actor, target = self._target(message)
                    self.taps += 1
                    custom_id = control["custom_id"]
                    self._require_new_choice(message, custom_id, values)
                    shown = message.raw.components, self.world.strict.touches[message.id]
                    reply = await self._reply(actor.select(target, values, custom_id=custom_id))
                    self._chosen = (*shown, custom_id, values)
                    return reply
        raise self._not_offered(f"menu {menu!r} with {list(options)}", offered)

    async def submit(self, reply, values=None):
        """Fill in the form that `reply` opened. Fields left out keep what they showed."""
        assert reply.modal, f"no form was opened; the reply was:\n{reply}"
        channel = self.world.channel_of(record_of(reply.result))
        given = {reply.modal.field(key)["custom_id"]: v for key, v in (values or {}).items()}
        filled = {}
        for field in reply.modal.fields.values():
            value = given.get(field["custom_id"], self._default(field))
            if value is not None:
                filled[field["custom_id"]] = self._fill(field, value, channel)
        self.taps += 1
        return await self._reply(simulator.submit_modal(self.actor(channel), reply.result, filled))

    async def press(self, custom_id, *, on=None, values=None):
        """Send a custom id as a client that is out of date would; with `values`, as a menu."""
        message = _one_message(on) if on is not None else self._candidates(None, None)[-1]
        data = {"custom_id": custom_id, "component_type": BUTTON}
        if values is not None:
            data |= {"component_type": _STRING_MENU, "values": list(values)}
        actor, _ = self._target(message)
        self.taps += 1
        return await self._reply(simulator.press(actor, message.raw, data))

    async def _reply(self, interaction):
        result = await interaction
        self.world.check(record_of(result))
        return Reply(self.world, result)

    def _require_new_choice(self, message, custom_id, values):
        """A menu keeps its choice until its message is edited."""
        if self._chosen and self._chosen[0] is message.raw.components:
            choice = self.world.strict.touches[message.id], custom_id, values
            assert self._chosen[1:] != choice, f"{values} is still selected"

    def _candidates(self, on, channel):
        if on is None:
            return self.world.messages(channel or self.channel, viewer=self)
        return [message.now for message in (on.messages if isinstance(on, Reply) else [on])]

    def _target(self, message):
        actor = self.actor(self.world.channel_of(message))
        return actor, ResponseMessage(self.world.env, message.raw)

    def _not_offered(self, wanted, messages):
        offers = [offer for m in messages if (offer := [*m.buttons, *m.menus.items()])]
        return NotOffered(
            f"{self.name} sees no {wanted}. On offer, oldest message first:\n"
            + "".join(f"  {offer}\n" for offer in offers)
            + f"The last messages:\n{transcript(messages[-3:])}"
        )

    def _options(self, command, given, channel):
        name, *path = command.split()
        root = self.world.env.backend.find_command(name, None)
        assert root, f"there is no /{name}"
        leaf, _ = interactions.walk_to_subcommand(root, path)
        declared = {option["name"]: option for option in leaf.get("options") or []}
        options = {}
        for key, value in given.items():
            key = key if key in declared else key.rstrip("_").replace("_", "-")
            choices = {c["name"]: c["value"] for c in declared.get(key, {}).get("choices") or []}
            if isinstance(value, User):
                value = value.actor(channel)
            elif isinstance(value, Suggestion):
                value = value.value
            elif choices and value not in choices.values():
                value = choices.get(value, value)
            options[key] = value
        return options

    def _values(self, menu, wanted, channel):
        """What the client would send for these picks, or None if the menu lacks one."""
        if "options" not in menu:
            if any(isinstance(pick, str) for pick in wanted):
                return None
            return [pick.actor(channel) if isinstance(pick, User) else pick for pick in wanted]
        values = []
        for pick in wanted:
            if not isinstance(pick, str):
                return None
            options = menu["options"]
            found = [o for o in options if o["label"] == pick]
            found = found or [o for o in options if o["value"] == pick] or matching(pick, options)
            if not found:
                return None
            assert len(found) == 1, f"{pick!r} matches {[option['label'] for option in found]}"
            values.append(found[0]["value"])
        return values

    def _default(self, field):
        if field["type"] == _TEXT_INPUT:
            return field.get("value")
        if "options" in field:
            return [option["label"] for option in field["options"] if option.get("default")] or None
        people = [int(value["id"]) for value in field.get("default_values") or []]
        return [user for user in self.world.users if user.id in people] or None

    def _fill(self, field, value, channel):
        if field["type"] == _TEXT_INPUT:
            return str(value)
        if field["type"] in (_CHECKBOX, _FILE_UPLOAD):
            return value
        values = self._values(field, value if isinstance(value, list | tuple) else [value], channel)
        labels = [option["label"] for option in field.get("options", ())]
        assert values is not None, f"{value!r} is not among {labels}"
        return values[0] if field["type"] == _RADIO else values


def _placeholder(wanted):
    """With no placeholder asked for, every menu matches alike."""
    return lambda menu: (menu.get("placeholder") or "") if wanted else ""


def _one_message(source):
    return source.message if isinstance(source, Reply) else source
