"""Routes every button, menu and form by its custom id, so that none of them ever expires.

A custom id is `version:verb:argument…`. Verbs and their arguments are permanent once released.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, cast

import discord
from discord import app_commands

from bot.chat import prefill
from bot.chat.layout import PART
from bot.chat.rates import Rate
from bot.chat.reply import Mode, Reply, report, respond
from rules.core.errors import AmbiguousError, StaleError

VERSION = "1"
_SHORT_ENTRY = 20
LONGEST_ID = 98
"""Discord's limit of 100 characters, less the part number of a split menu."""


@dataclass(frozen=True, slots=True)
class Press:
    arguments: tuple[str, ...]
    chosen: tuple[str, ...]
    """The values that were picked in a menu."""
    fields: dict[str, str]
    """Every line of a form that makes something new."""
    edited: dict[str, str]
    """The lines that its user changed, which are all that a form may change in what is stored."""
    submitted: bool
    """Whether the press is a submitted form."""


Handler = Callable[[Reply, Press], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Route:
    verb: str
    mode: Mode
    handler: Handler
    rate: Rate | None = None
    """How often one user may take it, if it is costly."""

    def id(self, *arguments: str | int) -> str:
        """Return a custom id that leads to this route."""
        return link(self.verb, *arguments)


def route(verb: str, mode: Mode, rate: Rate | None = None) -> Callable[[Handler], Route]:
    """Declare a route. Its module must be listed in `bot.features`, or in a game's manifest."""
    return lambda handler: Route(verb, mode, handler, rate)


def link(verb: str, *arguments: str | int) -> str:
    """Return a custom id. Prefer `Route.id` where the route can be imported without a cycle."""
    custom_id = ":".join((VERSION, verb, *map(str, arguments)))
    assert len(custom_id) <= LONGEST_ID, custom_id
    return custom_id


def routes_in(*modules: ModuleType) -> list[Route]:
    return [
        value for module in modules for value in vars(module).values() if isinstance(value, Route)
    ]


def verb_of(interaction: discord.Interaction) -> str:
    """Return the verb in a press's custom id. Any other interaction has none."""
    custom_id = cast(dict[str, str], interaction.data).get("custom_id", "")
    return custom_id.partition(PART)[0].partition(":")[2].partition(":")[0]


async def dispatch(interaction: discord.Interaction, routes: Mapping[str, Route]) -> None:
    submitted = interaction.type is discord.InteractionType.modal_submit
    if not submitted and interaction.type is not discord.InteractionType.component:
        return
    data = cast(dict[str, Any], interaction.data)
    version, _, rest = prefill.unstamped(data["custom_id"]).partition(PART)[0].partition(":")
    verb, *arguments = rest.split(":")
    try:
        lines, chosen = _fields(data.get("components", ())), tuple(data.get("values", ()))
        fields = {prefill.unstamped(key): text for key, text in lines.items()}
        press = Press(tuple(arguments), chosen, fields, prefill.edited(lines), submitted)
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
    """Return a form's values by key, with the parts of a split menu joined into one field."""
    fields: dict[str, str] = {}
    for field in _inputs(components):
        key = field["custom_id"].partition(PART)[0]
        value = str(field.get("value") or ",".join(field.get("values") or ()))
        if value and fields.get(key):
            raise AmbiguousError("error-form-one-choice")
        fields[key] = value or fields.get(key, "")
    return fields


def uploads(interaction: discord.Interaction) -> list[discord.Attachment]:
    """Return the files that came with a form. Their addresses are Discord's own."""
    resolved = cast(dict[str, Any], interaction.data).get("resolved", {})
    # A form's files are resolved just as a command's attachment options are.
    kind = discord.AppCommandOptionType.attachment.value
    ids = resolved.get("attachments", {})
    options: list[Any] = [{"name": id_, "type": kind, "value": id_} for id_ in ids]
    return [file for _, file in app_commands.Namespace(interaction, resolved, options)]


def is_bot(interaction: discord.Interaction, user_id: int) -> bool:
    """Return whether a member who was picked in a form is a bot."""
    users = cast(dict[str, Any], interaction.data)["resolved"]["users"]
    return bool(users[str(user_id)].get("bot"))


def written(interaction: discord.Interaction) -> str:
    """Return the entries of a form that would be a chore to type again."""
    components = cast(dict[str, Any], interaction.data).get("components", ())
    texts = (str(field.get("value") or "") for field in _inputs(components))
    return "\n".join(text for text in texts if len(text) > _SHORT_ENTRY)
