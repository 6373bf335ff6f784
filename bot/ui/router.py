"""Routes every button, menu and form by its custom id, so that none of them ever expires.

A custom id is `version:verb:argument…`. Verbs and their arguments are permanent once released.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, cast

import discord

from bot.ui.layout import PART
from bot.ui.respond import Mode, Reply, report, respond
from rules.core.errors import AmbiguousError, StaleError

VERSION = "1"
_SHORT_ENTRY = 20
LONGEST_ID = 98
"""Discord's 100, less the part number of a split menu."""


@dataclass(frozen=True, slots=True)
class Press:
    arguments: tuple[str, ...]
    chosen: tuple[str, ...]
    """From a menu."""
    fields: dict[str, str]
    """From a form."""
    submitted: bool
    """Whether a form sent it."""


Handler = Callable[[Reply, Press], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Route:
    verb: str
    mode: Mode
    handler: Handler

    def id(self, *arguments: str | int) -> str:
        """A custom id that leads here."""
        return link(self.verb, *arguments)


def route(verb: str, mode: Mode) -> Callable[[Handler], Route]:
    """Declare a route. Its module must be listed in `bot.ui.routes`, or in a game's manifest."""
    return lambda handler: Route(verb, mode, handler)


def link(verb: str, *arguments: str | int) -> str:
    """A custom id. Prefer `Route.id` where the route can be imported without a cycle."""
    custom_id = ":".join((VERSION, verb, *map(str, arguments)))
    assert len(custom_id) <= LONGEST_ID, custom_id
    return custom_id


def routes_in(*modules: ModuleType) -> list[Route]:
    return [
        value for module in modules for value in vars(module).values() if isinstance(value, Route)
    ]


async def dispatch(interaction: discord.Interaction, routes: Mapping[str, Route]) -> None:
    submitted = interaction.type is discord.InteractionType.modal_submit
    if not submitted and interaction.type is not discord.InteractionType.component:
        return
    data = cast(dict[str, Any], interaction.data)
    version, _, rest = data["custom_id"].partition(PART)[0].partition(":")
    verb, *arguments = rest.split(":")
    try:
        fields = _fields(data.get("components", ()))
        press = Press(tuple(arguments), tuple(data.get("values", ())), fields, submitted)
        if version != VERSION or verb not in routes:
            raise StaleError("error-unknown-button")
        async with respond(interaction, routes[verb].mode) as reply:
            reply.typed = written(interaction)
            try:
                await routes[verb].handler(reply, press)
            except (LookupError, OverflowError, ValueError):
                # Arguments that do not fit are the bot's own fault only if it drew the button.
                if submitted or _is_drawn(interaction, data["custom_id"], press.chosen):
                    raise
                raise StaleError("error-unknown-button") from None
    except Exception as error:
        await report(interaction, error, written(interaction))


def _is_drawn(interaction: discord.Interaction, custom_id: str, chosen: tuple[str, ...]) -> bool:
    assert interaction.message
    items = discord.ui.LayoutView.from_message(interaction.message, timeout=None).walk_children()
    return any(
        {option.value for option in getattr(item, "options", ())}.issuperset(chosen)
        and bool(chosen) == hasattr(item, "options")
        for item in items
        if getattr(item, "custom_id", None) == custom_id
    )


def _inputs(components: Any) -> Iterator[dict[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _inputs(component.get("components", ()))
        yield from _inputs([component["component"]] if "component" in component else ())


def _fields(components: Any) -> dict[str, str]:
    """The parts of a split menu are one field again."""
    fields: dict[str, str] = {}
    for field in _inputs(components):
        key = field["custom_id"].partition(PART)[0]
        value = str(field.get("value") or ",".join(field.get("values") or ()))
        if value and fields.get(key):
            raise AmbiguousError("error-form-one-choice")
        fields[key] = value or fields.get(key, "")
    return fields


def uploads(interaction: discord.Interaction) -> list[discord.Attachment]:
    """The files that came with a form. Their addresses are Discord's own."""
    files = cast(dict[str, Any], interaction.data).get("resolved", {}).get("attachments", {})
    return [discord.Attachment(data=file, state=interaction._state) for file in files.values()]


def written(interaction: discord.Interaction) -> str:
    """The entries of a form that would be a chore to type again."""
    components = cast(dict[str, Any], interaction.data).get("components", ())
    texts = (str(field.get("value") or "") for field in _inputs(components))
    return "\n".join(text for text in texts if len(text) > _SHORT_ENTRY)
