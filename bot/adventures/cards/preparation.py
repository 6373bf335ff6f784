"""The pages of a preparation, with their buttons, menus and forms."""

from collections.abc import Mapping, Sequence

from bot.adventures.cards import notes
from bot.adventures.service import preparations as service
from bot.adventures.service import shelf
from bot.adventures.service.preparations import LINE, Preparation
from bot.chat import layout, rates
from bot.chat.card import Block, Button, Card, Form, Select, Upload
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route, uploads
from bot.imports.cards.buttons import Taker, from_file
from bot.imports.service import Target
from bot.scenes.cards import guests
from bot.scenes.cards import start as start_cards
from rules.core import decisions as asks
from rules.core import limits
from rules.core.decisions import Answer, Ask, Field, Menu, Option, ask, people
from rules.core.errors import StaleError
from rules.core.facts import Fact, Text, Who, fact, lines, many
from rules.core.game import Pace
from rules.core.text import tidy

MAIN, TERMS, CAST = "main", "terms", "cast"
"""The pages that are no NPC's. `TERMS` holds the game's own part of the main page."""
NEW = "new"
"""The option that stands for an NPC who has yet to be typed."""
MOST_SUMMARIES = 12
MOST_MENUS = 8


def ask_of(found: Preparation, page: str) -> Ask:
    if page == MAIN:
        return _shared(found)
    if page == TERMS:
        return found.parts.terms(found.state)
    if page not in found.npcs:
        raise StaleError("error-stale")
    return found.parts.npc(found.state, page, found.people(page))


def _shared(found: Preparation) -> Ask:
    state = found.state
    form = (
        Field("name", fact("starting-name"), limit=limits.NAME, default=state.name),
        Field("description", fact("starting-description"), False, default=state.description),
    )
    paces = tuple(Option(pace.value, pace.fact) for pace in Pace)
    return ask(
        None,
        Menu("pace", fact("prepare-pace", pace=state.pace), paces),
        asks.Button("details", fact("prepare-details"), form=form),
    )


def _controls(found: Preparation, page: str) -> list[Block]:
    def block(shown: asks.Button | Menu) -> Block:
        target = found.id, page, shown.key
        if isinstance(shown, Menu):
            return Select(link("prepare-set", *target), shown.label, shown.options)
        return Button(link("prepare-form" if shown.form else "prepare-set", *target), shown.label)

    return [block(shown) for shown in ask_of(found, page).controls]


def _turn(found: Preparation, page: str) -> str:
    return link("prepare-page", found.id, page)


def _wishes(found: Preparation) -> Select:
    saved = people((*found.npcs, *found.spare_npcs)[: layout.MOST_OPTIONS - 1])
    options = [Option(NEW, fact("prepare-wish-new")), *saved]
    return Select(wish_form.id(found.id), fact("prepare-wish"), options)


def main(found: Preparation) -> Card:
    state, npcs = found.state, found.npcs
    aims = [(seat, found.parts.summary(state, seat)) for seat in npcs]
    listed = lines(*(fact("prepare-npc", who=Who(seat), what=what) for seat, what in aims))
    options = [Option(seat, Who(seat), what) for seat, what in aims]
    blocks: list[Block | None] = [
        fact("prepare-title", name=Text(state.name)),
        Text(state.description) if state.description else None,
        found.parts.terms(state).prompt,
        many(map(Who, npcs)) if npcs[MOST_SUMMARIES:] else listed if npcs else None,
        fact("prepare-hint", kind=found.kind, shared=found.row.shared),
        _wishes(found) if found.wish("") else None,
        Select(_turn(found, ""), fact("prepare-open-npc"), options) if npcs else None,
        *_controls(found, TERMS),
        *_controls(found, MAIN),
        Button(_turn(found, CAST), fact("prepare-npcs")),
        Button(link("prepare-start", found.id), fact("prepare-start"), "primary"),
        notes.opener(),
        None if found.row.shared else Button(share.id(found.id), fact("prepare-share")),
        Button(link("prepare-delete", found.id, ""), fact("prepare-delete"), "bad"),
    ]
    return Card(blocks, names=found.names)


def npc(found: Preparation, seat: str) -> Card:
    back = Button(_turn(found, MAIN), fact("prepare-back"))
    return Card([ask_of(found, seat).prompt, *_controls(found, seat), back], names=found.names)


def cast(found: Preparation, earlier: Mapping[str, str]) -> Card:
    npcs = found.npcs
    others = [id_ for id_, entry in found.known.items() if entry.npc and id_ not in npcs]

    def menus(verb: str, seats: list[str], label: Fact) -> list[Select]:
        parts = layout.chunks(people(seats), layout.MOST_OPTIONS)[:MOST_MENUS]
        return [
            Select(
                link("prepare-cast", found.id, verb, n),
                fact("menu-part", label=label, part=n, parts=len(parts)) if parts[1:] else label,
                part,
                most=len(part),
            )
            for n, part in enumerate(parts, 1)
        ]

    scenes = [Option(id_, Text(name)) for id_, name in earlier.items()]
    blocks: list[Block | None] = [
        fact("prepare-cast", name=Text(found.state.name)),
        many(map(Who, npcs)) if npcs else fact("prepare-nobody"),
        *menus("add", others, fact("npcs-saved")),
        Select(link("prepare-cast", found.id, "earlier"), fact("prepare-earlier"), scenes)
        if scenes
        else None,
        *menus("drop", npcs, fact("prepare-drop")),
        Button(link("prepare-npc-form", found.id, "typed"), fact("npcs-type")),
        Button(link("prepare-npc-form", found.id, "file"), fact("prepare-file")),
        Button(_turn(found, MAIN), fact("prepare-back"), "primary"),
    ]
    return Card(blocks, names=found.names)


def _listing(kind: str, own: Mapping[str, str]) -> Card:
    """Return the card that lists a table's preparations of one kind."""
    options = [Option(id_, Text(name)) for id_, name in own.items()]
    return Card(
        [
            fact("prepare-shelf", any=bool(own)),
            Select(link("prepare-open"), fact("prepare-open"), options) if own else None,
            Button(link("prepare-new", kind), fact("prepare-new"), "primary"),
            notes.opener(),
        ]
    )


async def show(reply: Reply, found: Preparation, page: str = MAIN) -> None:
    if page == CAST:
        await reply.panel(cast(found, await service.earlier(reply.app, reply.actor, found)))
    else:
        await reply.panel(main(found) if page in (MAIN, TERMS) else npc(found, page))


async def prepare(reply: Reply, kind: str, name: str | None) -> None:
    app, actor = reply.app, reply.actor
    if name is None:
        own = await shelf.listed(app, actor, kind)
        return await (reply.panel(_listing(kind, own)) if own else _ask_name(reply, kind))
    name = tidy(name, fact("starting-name"), limits.NAME)
    return await show(reply, await service.find_or_add(app, actor, kind, name))


async def start(reply: Reply, found: Preparation) -> None:
    parts, state = found.parts, found.state
    for unseen in set(found.document.npcs).difference(found.npcs):
        parts.forget(state, unseen)
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    typed = tuple(filter(None, parts.typed(state)))
    await start_cards.start(reply, parts.game, state, found.npcs, typed)


@route("prepare-open", "update")
async def open_one(reply: Reply, press: Press) -> None:
    await show(reply, await service.read(reply.app, reply.actor, press.chosen[0]))


@route("prepare-new", "form")
async def new_form(reply: Reply, press: Press) -> None:
    await _ask_name(reply, press.arguments[0])


async def _ask_name(reply: Reply, kind: str) -> None:
    field = Field("name", fact("starting-name"), limit=limits.NAME)
    await reply.form(Form(new.id(kind), fact("prepare-new"), [field]))


@route("prepare-named", "update")
async def new(reply: Reply, press: Press) -> None:
    await prepare(reply, press.arguments[0], press.fields["name"])


@route("prepare-page", "update")
async def turn(reply: Reply, press: Press) -> None:
    id_, page = press.arguments
    await show(reply, await service.read(reply.app, reply.actor, id_), page or press.chosen[0])


@route("prepare-form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    id_, page, key = press.arguments
    found = await service.read(reply.app, reply.actor, id_)
    button = ask_of(found, page).control(key)
    assert isinstance(button, asks.Button)
    await reply.form(Form(change.id(id_, page, key), button.label, button.form, found.names))


@route("prepare-set", "update")
async def change(reply: Reply, press: Press) -> None:
    id_, page, key = press.arguments

    def how(found: Preparation) -> None:
        state = found.state
        answer = ask_of(found, page).check(Answer(key, press.chosen, press.edited))
        if page == TERMS:
            found.parts.set_terms(state, answer)
        elif page != MAIN:
            found.parts.set_npc(state, page, answer)
        elif key == "pace":
            state.pace = Pace(answer.choice)
        else:
            state.name, state.description = answer.fields["name"], answer.fields["description"]

    await show(reply, await service.edit(reply.app, reply.actor, id_, how), page)


@route("prepare-wish-form", "form")
async def wish_form(reply: Reply, press: Press) -> None:
    found = await service.read(reply.app, reply.actor, press.arguments[0])
    seat = "" if press.chosen[0] == NEW else press.chosen[0]
    typed = [] if seat else [Field(LINE, fact("prepare-line", kind=found.kind))]
    fields = [*typed, *found.wish(seat)][: layout.MOST_FIELDS]
    title = Who(seat) if seat else fact("prepare-wish-new")
    await reply.form(Form(wish.id(found.id, seat), title, fields, found.names))


@route("prepare-wish", "update")
async def wish(reply: Reply, press: Press) -> None:
    id_, seat = press.arguments
    await show(reply, await service.add_wish(reply.app, reply.actor, id_, seat, press.edited))


@route("prepare-share", "update")
async def share(reply: Reply, press: Press) -> None:
    await shelf.share(reply.app, reply.actor, press.arguments[0])
    await show(reply, await service.read(reply.app, reply.actor, press.arguments[0]))


@route("prepare-cast", "update")
async def change_cast(reply: Reply, press: Press) -> None:
    app, actor, (id_, verb) = reply.app, reply.actor, press.arguments[:2]

    def how(found: Preparation) -> None:
        for seat in press.chosen:
            if verb == "add":
                found.invite([seat])
            else:
                found.drop(seat)

    if verb == "typed":
        found = await service.add_typed(app, actor, id_, press.fields["lines"])
    elif verb == "earlier":
        found = await service.add_earlier(app, actor, id_, press.chosen[0])
    else:
        found = await service.edit(app, actor, id_, how)
    await show(reply, found, CAST)


@route("prepare-npc-form", "form")
async def npc_form(reply: Reply, press: Press) -> None:
    id_, how = press.arguments
    found, title = await service.read(reply.app, reply.actor, id_), fact("setup-npcs")
    if how == "file":
        upload = Upload("file", fact("prepare-file-field"), fact("prepare-file-hint"))
        return await reply.form(Form(add_file.id(id_), title, [upload]))
    return await reply.form(guests.typing_form(change_cast.id(id_, how), found.kind))


@route("prepare-file", "update", rates.FILES)
async def add_file(reply: Reply, press: Press) -> None:
    app, actor = reply.app, reply.actor
    found = await service.read(app, actor, press.arguments[0])
    (file,) = uploads(reply.interaction)
    game = str(app.games.kinds[found.kind].sheet.__struct_config__.tag)
    await from_file(reply, file, Target("preparation", found.id, game))


async def _imported(reply: Reply, id_: str, npcs: Sequence[str]) -> None:
    await show(reply, await service.add_saved(reply.app, reply.actor, id_, npcs), CAST)


TARGETS = {"preparation": Taker(service.require_room, _imported)}


@route("prepare-start", "public")
async def start_pressed(reply: Reply, press: Press) -> None:
    await start(reply, await service.read(reply.app, reply.actor, press.arguments[0]))


@route("prepare-delete", "update")
async def delete(reply: Reply, press: Press) -> None:
    id_, sure = press.arguments
    found = await service.read(reply.app, reply.actor, id_)
    if sure:
        await shelf.remove(reply.app, reply.actor, id_)
        own = await shelf.listed(reply.app, reply.actor, found.kind)
        return await reply.panel(_listing(found.kind, own))
    blocks: list[Block] = [
        fact("prepare-delete-question", name=Text(found.state.name)),
        Button(delete.id(id_, "sure"), fact("prepare-delete"), "bad"),
        Button(turn.id(id_, MAIN), fact("prepare-back")),
    ]
    return await reply.panel(Card(blocks, "mixed"))
