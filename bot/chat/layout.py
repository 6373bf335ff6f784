"""Turns cards and forms into Discord's components, within Discord's limits."""

import hashlib
import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

import discord
from discord import ui

from bot.chat import prefill
from bot.chat.card import (
    Attachment,
    Beside,
    Block,
    Button,
    Card,
    Checkbox,
    Divider,
    Form,
    Line,
    Person,
    Portrait,
    Select,
    Several,
    Upload,
)
from bot.chat.codes import EMOJIS, MENTIONS
from bot.i18n.catalog import Drawn, Names, Words, languages
from bot.i18n.markdown import clip, length
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Many, Text, Who, fact

T = TypeVar("T")

MOST_COMPONENTS = 40
MOST_TEXT = 4000
MOST_OPTIONS = 25
MOST_FIELDS = 5
ROW = 5
PART = "#"
"""Joins a split menu's custom id to the number of its part."""

_ATTACHMENTS = (
    "https://cdn.discordapp.com/attachments/",
    "https://media.discordapp.net/attachments/",
)
_STYLES = {
    "primary": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "good": discord.ButtonStyle.success,
    "bad": discord.ButtonStyle.danger,
}
_ACCENTS = {
    "neutral": 0x5B7FA6,
    "bad": 0xC0392B,
    "mixed": 0xE0A030,
    "good": 0x3BA55C,
    "great": 0x9B6BDF,
}


def _stamp(language: str) -> int:
    """Return the unseen number of a card's first part. It is below every post's mark."""
    return 2**28 + zlib.crc32(language.encode()) % 2**28


def language_shown(shown: discord.Message) -> str | None:
    """Return the language that one of the bot's cards was drawn in."""
    boxes = (box for box in shown.components if isinstance(box, discord.Container))
    stamps = [getattr(first, "id", None) for box in boxes for first in box.children[:1]]
    return next((language for language in languages() if _stamp(language) in stamps), None)


def message(card: Card, words: Words, *, drawn: Drawn | None = EMOJIS.code) -> dict[str, Any]:
    """Return the keyword arguments that send this card."""
    runs = list(_runs(card.blocks))
    texts = iter(_fitted([_text_of(run) for run in runs], card.names, words, drawn))
    parts = [part for run in runs for part in _components(run, next(texts), card.names, words)]
    for first in parts[:1]:
        first.id = _stamp(words.language)
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts, accent_colour=_ACCENTS[card.mood], id=card.mark))
    # The router takes every press. A stopped view is not kept in memory by discord.py.
    view.stop()
    users = [discord.Object(user_id) for user_id in card.pings]
    pings = discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
    arguments: dict[str, Any] = {"view": view, "allowed_mentions": pings}
    if files := dict(_files(card.blocks)):
        arguments["files"] = [discord.File(io.BytesIO(data), name) for name, data in files.items()]
    return arguments


def texts(view: ui.LayoutView) -> list[str]:
    """Return the blocks of text on a drawn card, from the top."""
    return [item.content for item in view.walk_children() if isinstance(item, ui.TextDisplay)]


def _files(blocks: Iterable[Block | None]) -> Iterator[tuple[str, bytes]]:
    for block in blocks:
        match block:
            case Attachment(filename=filename, data=data):
                yield filename, data
            case Portrait(picture=bytes(picture)):
                yield _filename(picture), picture


def _filename(portrait: bytes) -> str:
    return f"portrait-{hashlib.blake2s(portrait, digest_size=4).hexdigest()}.webp"


def _lasting(url: str) -> str:
    """Strip a Discord attachment's signature, which expires. Discord then signs the link afresh."""
    return url.partition("?")[0] if url.startswith(_ATTACHMENTS) else url


def fits(blocks: Iterable[Block | None]) -> bool:
    """Return whether one message has room for the components of these blocks."""
    count = 1
    for run in _runs(blocks):
        match run[0]:
            case Button():
                count += len(run) + len(chunks(run, ROW))
            case Select(options=options):
                count += 2 * len(chunks(options, MOST_OPTIONS))
            case Portrait() | Beside():
                count += 3
            case _:
                count += 1
    return count <= MOST_COMPONENTS


def modal(form: Form, words: Words) -> ui.Modal:
    form = prefill.stamped(form)
    shown = ui.Modal(title=_label(form.title, 45, form.names, words), custom_id=form.custom_id)
    if form.note:
        shown.add_item(ui.TextDisplay(words.say(form.note, form.names)))
    fields = [part for field in form.fields for part in _split(field)]
    if len(fields) + bool(form.note) > MOST_FIELDS:
        raise IllegalError("error-form-too-long", limit=MOST_OPTIONS)
    for field in fields:
        text = _label(field.label, 45, form.names, words)
        hint = _label(field.hint, 100, form.names, words) if isinstance(field, Upload) else None
        component = _input(field, form.names, words)
        shown.add_item(ui.Label(text=text, description=hint, component=component))
    shown.stop()
    return shown


def _split(field: Line) -> list[Line]:
    """Split a long menu into several. Any one of them may hold the choice, so none is required."""
    if not isinstance(field, Field) or len(field.options) <= MOST_OPTIONS:
        return [field]
    parts = chunks(field.options, MOST_OPTIONS)
    return [
        Field(
            f"{field.key}{PART}{number}",
            fact("menu-part", label=field.label, part=number, parts=len(parts)),
            required=False,
            options=tuple(options),
        )
        for number, options in enumerate(parts, 1)
    ]


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _is_text(block: Block) -> bool:
    return isinstance(block, Fact | Many | Text | Who)


def _runs(blocks: Iterable[Block | None]) -> Iterator[list[Any]]:
    """Group neighbouring texts, and neighbouring buttons. Any other block stands alone."""

    def kind(block: Block) -> object:
        return "text" if _is_text(block) else "buttons" if isinstance(block, Button) else object()

    return (list(run) for _, run in groupby((b for b in blocks if b is not None), kind))


def _text_of(run: list[Any]) -> Item:
    if isinstance(run[0], Portrait | Beside):
        return run[0].text
    return Many(tuple(run) if _is_text(run[0]) else (), "lines")


def _fitted(items: list[Item], names: Names, words: Words, drawn: Drawn | None) -> list[str]:
    """Render texts to fit one message: drop their codes, then shorten names, then clip them."""
    for dice, limit in (drawn, None), (None, None), (None, 32), (None, 20), (None, 12):
        texts = [words.say(item, names, name_limit=limit, drawn=dice) for item in items]
        if dice:
            texts = list(map(MENTIONS.link, texts))
        if sum(map(length, texts)) <= MOST_TEXT:
            return texts
    share = max(map(length, texts))
    while sum(min(length(text), share) for text in texts) > MOST_TEXT:
        share -= 1 + share // 50
    return [clip(text, share) for text in texts]


def _label(item: Item, limit: int, names: Names, words: Words, *, glossed: bool = False) -> str:
    def unmentioned(said: Fact) -> str | None:
        """A label would show a mention as a bare number."""
        return words.say(fact("seat-unknown")) if said.kind == "mention-user" else None

    text = words.say(item, names, plain=True, glossed=glossed, drawn=unmentioned)
    if length(text) > limit:
        text = words.say(item, names, plain=True, name_limit=limit // 4, drawn=unmentioned)
    return clip(" ".join(text.splitlines()), limit)


def _components(run: list[Any], text: str, names: Names, words: Words) -> Iterator[ui.Item[Any]]:
    match run[0]:
        case Button():
            for row in chunks(run, ROW):
                yield ui.ActionRow(*(_button(button, names, words) for button in row))
        case Select() as select:
            yield from map(ui.ActionRow, _menus(select, names, words))
        case Portrait(picture=picture, description=description):
            url = (
                _lasting(picture)
                if isinstance(picture, str)
                else f"attachment://{_filename(picture)}"
            )
            told = _label(description, 256, names, words) if description else None
            yield ui.Section(text, accessory=ui.Thumbnail(url, description=told))
        case Beside(button=button):
            yield ui.Section(text, accessory=_button(button, names, words))
        case Attachment(filename=filename):
            yield ui.File(f"attachment://{filename}")
        case Divider():
            yield ui.Separator()
        case _ if text:
            yield ui.TextDisplay(text)


def _button(button: Button, names: Names, words: Words) -> ui.Button[Any]:
    return ui.Button(
        custom_id=button.custom_id,
        label=_label(button.label, 80, names, words),
        emoji=EMOJIS.for_label(button.label),
        style=_STYLES[button.tone],
        disabled=button.disabled,
    )


def _menus(select: Select, names: Names, words: Words) -> Iterator[ui.Select[Any]]:
    parts = chunks(select.options, MOST_OPTIONS)
    for number, options in enumerate(parts, 1):
        label = select.placeholder
        if len(parts) > 1:
            label = fact("menu-part", label=label, part=number, parts=len(parts))
        yield ui.Select(
            custom_id=select.custom_id + (f"{PART}{number}" if number > 1 else ""),
            placeholder=_label(label, 150, names, words),
            options=[_option(option, names, words) for option in options],
            min_values=select.least,
            max_values=min(select.most, len(options)),
        )


def _option(option: Option, names: Names, words: Words) -> discord.SelectOption:
    return discord.SelectOption(
        value=option.key,
        label=_label(option.label, 100, names, words, glossed=True),
        description=(_label(option.hint, 100, names, words) or None) if option.hint else None,
        default=option.selected,
        emoji=EMOJIS.for_label(option.label),
    )


def _input(field: Line, names: Names, words: Words) -> ui.Item[Any]:
    if isinstance(field, Upload):
        least = int(field.required)
        return ui.FileUpload(custom_id=field.key, required=field.required, min_values=least)
    if isinstance(field, Person):
        return ui.UserSelect(custom_id=field.key, required=True)
    if isinstance(field, Checkbox):
        return ui.Checkbox(custom_id=field.key)
    if isinstance(field, Several) or field.options:
        return ui.Select(
            custom_id=field.key,
            options=[_option(option, names, words) for option in field.options],
            required=field.required,
            min_values=int(field.required),
            max_values=len(field.options) if isinstance(field, Several) else 1,
        )
    long = field.range is None and field.limit > limits.NAME
    return ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if long else discord.TextStyle.short,
        required=field.required,
        default=field.default or None,
        max_length=min(field.limit, MOST_TEXT),
    )
