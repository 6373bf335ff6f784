"""Calling for a roll: from whom, and on which clock."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.service import Id, Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.catalog import languages, words
from bot.party.service import clocks, members
from bot.plays.queries import clocks as stored_clocks
from bot.plays.service import actions
from bot.plays.service.actions import Stepped
from bot.plays.service.loaded import calling, opened, read, seat_characters
from rules.core import limits
from rules.core.call import K, Seen
from rules.core.character import C, Character
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.game import Solo
from rules.core.play import Join
from rules.core.text import fold, tidy

Crew = Callable[[C], str]
"""The name of the crew that a character is in or leads, if any."""


@dataclass(frozen=True, slots=True)
class Request:
    who: str | Sequence[Id] = ()
    """A group or a PC as it was typed, or the PCs picked in a form. Empty means the party."""
    note: str | None = None
    clock: str | None = None
    seen: Seen = "public"
    discreet: bool = False
    """Whether the command's options hold a secret."""


@dataclass(frozen=True, slots=True)
class Group(Generic[C]):
    key: str
    label: Fact
    members: list[Stored[C]]


def crews(party: Sequence[Stored[C]], crew: Crew[C]) -> dict[str, list[Stored[C]]]:
    """Return the crews by folded name, namesake first. PCs in no crew are under the empty name."""
    found: dict[str, list[Stored[C]]] = {}
    for stored in sorted(party, key=lambda s: s.entry.name_key != fold(crew(s.sheet))):
        found.setdefault(fold(crew(stored.sheet)), []).append(stored)
    return found


def groups(party: Sequence[Stored[C]], crew: Crew[C]) -> Iterator[Group[C]]:
    yield Group("party", fact("call-party"), list(party))
    for key, whole in crews(party, crew).items():
        name, hands = Text(crew(whole[0].sheet)), [s for s in whole if s.entry.name_key != key]
        if key and hands:
            yield Group(f"crew:{key}"[:100], fact("call-crew", name=name), hands)
        if key and hands and hands != whole:
            yield Group(f"all:{key}"[:100], fact("call-with-crew", name=name), whole)


def _is_named(group: Group[C], text: str) -> bool:
    labels = (words(language).say(group.label, plain=True) for language in languages())
    return fold(text) in (group.key, *map(fold, labels))


async def _called(
    conn: AsyncConnection, actor: Actor, game: type[C], crew: Crew[C], who: str | Sequence[Id]
) -> list[Stored[C]]:
    if not who or isinstance(who, str):
        party = await members.sheets(
            conn, game, await members.entries(conn, actor.guild, actor.table)
        )
        for group in groups(party, crew):
            if not who or _is_named(group, str(who)):
                return group.members
    names = [who] if isinstance(who, str) else who
    return [await characters.resolve(conn, actor, game, name, "see") for name in names]


async def start(
    app: App,
    actor: Actor,
    game: Solo[K, C],
    sheet: type[C],
    crew: Crew[C],
    make: Callable[[Mapping[str, C]], K],
    request: Request,
) -> tuple[Stepped, bool]:
    """Start a call. Return it, and whether the outbox posts its card.

    Anyone can read the options of a command that was answered in public, so the card of a call that
    names a secret is not that answer.
    """
    actor.require_gm()
    note = tidy(request.note or "", fact("roll-note"), limits.TEXT, required=False)

    async def work(conn: AsyncConnection) -> Stepped:
        cast = await _called(conn, actor, sheet, crew, request.who)
        _require_callable(cast, sheet)
        held = await stored_clocks.clocks_at(conn, actor.guild, actor.table.channel_id)
        clock = clocks.pick(held, request.clock) if request.clock else None
        if clock and not clock.hidden and request.seen != "public":
            raise IllegalError("error-call-clock-shown", name=Text(clock.name))
        state = make({stored.entry.id: stored.sheet for stored in cast})
        state.note, state.seen = Text(note) if note else None, request.seen
        state.clock = clock.id if clock else None
        stepped = await actions.begin(conn, app, actor, game, state, cast)
        stepped.loaded.clock = clock
        return stepped

    stepped = await actions.transact(app, work)
    return stepped, _apart(stepped, request)


async def latecomers(app: App, actor: Actor, play_id: str) -> list[Stored[Character]]:
    """Return the party's PCs who could be added to a call."""
    loaded = await read(app, actor, play_id)
    loaded.require_gm(actor)
    game, state = calling(loaded)
    party = await members.of_game(app, actor, loaded.kind.sheet)
    return [stored for stored in party if stored.entry.id not in game.rolls(state)]


async def add(app: App, actor: Actor, play_id: str, who: Sequence[Id]) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            loaded.require_gm(actor)
            sheet = loaded.kind.sheet
            _require_callable(
                [await characters.resolve(conn, actor, sheet, id_, "see") for id_ in who], sheet
            )
            await seat_characters(conn, loaded, who)
            return await actions.step(conn, app, actor, loaded, Join(tuple(map(str, who))))

    return await actions.transact(app, work)


def _apart(stepped: Stepped, request: Request) -> bool:
    clock = stepped.loaded.clock
    return request.discreet or bool(clock and clock.hidden)


def _require_callable(cast: Sequence[Stored[C]], sheet: type[C]) -> None:
    if not cast:
        raise characters.NoCharacterError(sheet, party=True)
    if len(cast) > limits.PARTY:
        raise IllegalError("error-party-size", limit=limits.PARTY)
    for stored in cast:
        if stored.entry.npc:
            raise IllegalError("error-call-npc", name=Text(stored.entry.name))
