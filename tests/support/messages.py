"""What a person sees: snapshots of messages, and of the reply to one interaction."""

import re
from copy import deepcopy

import discord

from tests.support.simulator import record_of, walk_components

BUTTON = 2
MENUS = (3, 5, 6, 7, 8)
TEXT = 10
LABEL = 18


def label_of(component):
    """A button's or an option's label; its emoji, if that is all it has."""
    return component.get("label") or (component.get("emoji") or {}).get("name") or ""


def matching(wanted, items, name=label_of):
    """The items named exactly `wanted`, or else those whose name starts with it."""
    exact = [item for item in items if name(item) == wanted]
    return exact or [item for item in items if name(item).startswith(wanted)]


class Message:
    """One message as it was when looked at. `.now` looks again."""

    def __init__(self, world, raw):
        self._world = world
        self._backend = backend = world.env.backend
        self.raw = raw
        self.id = raw.id
        self.channel_id = raw.channel_id
        self.private = raw.is_ephemeral
        self.pinned = raw.pinned
        self.pings = list(world.strict.pings.get(raw.id, ()))
        self.highlights = list(raw.ping_user_ids)
        self.components = list(walk_components(deepcopy(raw.components)))
        self.files = {a["filename"]: backend.cdn.get(a["url"]) for a in raw.attachments}
        texts = [c["content"] for c in self.components if c["type"] == TEXT]
        self.text = "\n".join(filter(None, [raw.content, *texts]))

    @property
    def deleted(self):
        return self.id not in self._backend.messages.get(self.channel_id, {})

    @property
    def now(self):
        assert not self.deleted, f"this message has been deleted:\n{self}"
        return Message(self._world, self._backend.messages[self.channel_id][self.id])

    def controls(self, *types):
        return [c for c in self.components if c["type"] in types and not c.get("disabled")]

    @property
    def buttons(self):
        """The labels of the buttons that can be tapped."""
        return [label_of(button) for button in self.controls(BUTTON)]

    @property
    def disabled(self):
        return [label_of(c) for c in self.components if c["type"] == BUTTON and c.get("disabled")]

    @property
    def menus(self):
        """Each menu's placeholder, with the labels of its options."""
        return {
            menu.get("placeholder") or menu["custom_id"]: [
                label_of(option) for option in menu.get("options", ())
            ]
            for menu in self.controls(*MENUS)
        }

    @property
    def options(self):
        return [label_of(o) for menu in self.controls(*MENUS) for o in menu.get("options", ())]

    def custom_id(self, label):
        """The id behind a button or a menu, to press it after it has gone."""
        controls = [c for c in self.components if "custom_id" in c]
        found = matching(label, controls, lambda c: c.get("placeholder") or label_of(c))
        assert found, f"nothing is labelled {label!r} on:\n{self}"
        return found[0]["custom_id"]

    def __repr__(self):
        marks = [mark for mark in ("private", "pinned") if getattr(self, mark)]
        lines = [f"({', '.join(marks)})" if marks else "", self.text]
        lines.append(" ".join(f"[{label}]" for label in self.buttons))
        lines += [f"<{name}: {' | '.join(options)}>" for name, options in self.menus.items()]
        lines += [f"(file: {name})" for name in self.files]
        return "\n".join(filter(None, lines))


def _key(field):
    """An input's custom id, without the stamp of its prefilled text."""
    return re.sub("@[0-9a-f]+", "", field["custom_id"])


class Modal:
    """A form. `.fields` maps each label to its input, as Discord received it."""

    def __init__(self, payload):
        self.title = payload["title"]
        self.custom_id = payload["custom_id"]
        parts = list(walk_components(payload["components"]))
        self.fields = {c["label"]: c["component"] for c in parts if c["type"] == LABEL}
        words = [c.get(key) for c in parts for key in ("content", "label", "description")]
        self.text = "\n".join(filter(None, [self.title, *words]))

    def field(self, wanted):
        by_id = [f for f in self.fields.values() if wanted in (f["custom_id"], _key(f))]
        found = by_id or [self.fields[label] for label in matching(wanted, self.fields, str)]
        assert len(found) == 1, f"{wanted!r} names {len(found)} fields of {self}"
        return found[0]

    def __repr__(self):
        fields = {label: field["custom_id"] for label, field in self.fields.items()}
        return f"the form {self.title!r} with {fields}"


class Reply:
    """The answer to one interaction, once the bot had finished everything that it set off.

    That is the response, or the message it updated, and any further answers. What the outbox
    posted is in `world.messages()`.
    """

    def __init__(self, world, result):
        self.result = result
        record = record_of(result)
        self.modal = Modal(result.modal) if result.modal else None
        self.updated = record.message_id is not None and (
            record.message_id == record.source_message_id
        )
        later = sorted([*record.followup_ids, *world.strict.answers.get(record.id, ())])
        ids = [record.message_id, *later]
        if record.deferred and later:
            ids = later  # a bare acknowledgement: the follow-ups are the answer
        stored = world.env.backend.messages.get(record.channel_id, {})
        self.messages = [Message(world, stored[id_]) for id_ in ids if id_ in stored]

    @property
    def message(self):
        """The last message of the reply."""
        assert self.messages, f"the reply has no message: {self}"
        return self.messages[-1]

    @property
    def now(self):
        return self.message.now

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def private(self):
        return bool(self.messages) and all(message.private for message in self.messages)

    @property
    def buttons(self):
        return [label for message in self.messages for label in message.buttons]

    @property
    def options(self):
        return [label for message in self.messages for label in message.options]

    @property
    def pings(self):
        return [user_id for message in self.messages for user_id in message.pings]

    @property
    def files(self):
        return {name: data for message in self.messages for name, data in message.files.items()}

    def custom_id(self, label):
        return self.message.custom_id(label)

    def __repr__(self):
        return repr(self.modal) if self.modal else transcript(self.messages)


class Suggestion(str):
    """An autocomplete suggestion's label. `.value` is what picking it submits."""

    def __new__(cls, choice):
        self = super().__new__(cls, choice["name"])
        self.value = choice["value"]
        return self


def is_spoken(raw):
    """False for Discord's own notices, such as "pinned a message"."""
    kinds = discord.MessageType
    spoken = (kinds.default, kinds.reply, kinds.chat_input_command, kinds.context_menu_command)
    return raw.type in {kind.value for kind in spoken}


def transcript(messages):
    return "\n────\n".join(map(repr, messages)) or "(no messages)"
