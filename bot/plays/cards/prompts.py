"""Draws open decisions: what the table sees, and a seat's private panel."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from bot.chat import layout
from bot.chat.card import Block, Button, Card, Divider, Select
from bot.chat.router import link
from bot.core.actor import Actor
from bot.plays.cards import explanation
from bot.plays.service.actions import Assent
from bot.plays.service.loaded import LoadedPlay
from rules.core import decisions as asks
from rules.core.decisions import GM, RESUME, Decision, Option
from rules.core.facts import Fact, Item, Many, Who, fact, lines
from rules.core.step import Event

Blocks = list[Block | None]
MOST_TOLD = 16


def control(
    loaded: LoadedPlay, decision: Decision, shown: asks.Button | asks.Menu, assent: Assent = ""
) -> Block:
    target = loaded.id, decision.id, shown.key, assent
    if isinstance(shown, asks.Menu):
        return Select(link("answer", *target), shown.label, shown.options, shown.least, shown.most)
    return Button(link("form" if shown.form else "answer", *target), shown.label, shown.tone)


def opener(loaded: LoadedPlay, decision: Decision, label: Fact | None = None) -> Button:
    custom_id = link("open", loaded.id, decision.topic, decision.id, "")
    only_way = decision.owed and all(shown.tucked for shown in decision.ask.controls)
    label = label or decision.ask.opener or fact("prompt-open")
    return Button(custom_id, label, "primary" if only_way else "plain")


def openers(loaded: LoadedPlay, decisions: Iterable[Decision]) -> list[Button]:
    """Return a button that opens a panel for each label in each topic, with the GM's last."""
    ordered = sorted(decisions, key=lambda decision: decision.seat == GM)
    firsts = {(d.topic, repr(d.ask.opener)): d for d in reversed(ordered) if d.ask.opener}
    return [opener(loaded, decision) for decision in reversed(firsts.values())]


def public(loaded: LoadedPlay, decisions: Sequence[Decision], around: Blocks) -> Blocks:
    """Return the prompts and controls that the table sees.

    If they do not fit beside `around`, one button opens each seat's own.
    """
    blocks: Blocks = []
    loose: list[Decision] = []
    seen: list[tuple[Item | None, str]] = []
    for decision in decisions:
        ask = decision.ask
        visible = [shown for shown in ask.controls if not shown.tucked]
        if ask.about and ask.about not in around:
            blocks.append(ask.about)
        if ask.shared:
            fresh = [shown for shown in visible if (ask.prompt, shown.key) not in seen]
            blocks.append(ask.prompt if all(prompt != ask.prompt for prompt, _ in seen) else None)
            seen += [(ask.prompt, key) for key in ("", *(shown.key for shown in fresh))]
            blocks += [_shared(loaded, decisions, shown) for shown in fresh]
            loose.append(decision)
        elif visible:
            more = opener(loaded, decision) if len(visible) < len(ask.controls) else None
            blocks += [
                ask.prompt,
                *_in_rows([control(loaded, decision, c) for c in visible], more),
            ]
        else:
            blocks.append(ask.prompt)
            loose.append(decision)
    blocks += openers(loaded, loose)
    if decisions[0].topic == RESUME:
        blocks.append(Button(link("undo-again", loaded.id), fact("undo-again")))
    if layout.fits([*around, *blocks]):
        return blocks
    return [fact("prompt-crowded"), opener(loaded, decisions[0], fact("prompt-open"))]


def private(
    loaded: LoadedPlay,
    decision: Decision,
    held: Collection[str],
    assent: Assent = "",
    *,
    extra: bool = False,
) -> Blocks:
    """Return a decision's controls, or with `extra` those that wait behind More.

    Its aside is for its own seat, never a GM standing in.
    """
    ask, own = decision.ask, decision.seat in held
    folded = any(c.extra for c in ask.controls)
    shown = [c for c in ask.controls if c.extra is extra or not folded]
    controls = [control(loaded, decision, c, "" if own else assent) for c in shown]
    if folded:
        target = loaded.id, decision.topic, decision.id, "" if own else decision.seat
        back, more = link("open", *target), link("open-extra", *target)
        controls.append(
            Button(back, fact("prompt-back")) if extra else Button(more, fact("prompt-rest"))
        )
    return [
        None if own else fact("prompt-answering-for", who=Who(decision.seat)),
        ask.about,
        None if ask.shared and own and ask.aside else ask.prompt,
        ask.aside if own else None,
        *_in_rows(controls),
    ]


def sheet_is_public(loaded: LoadedPlay) -> Fact | None:
    """Return the line above a hidden roll's controls, if they could change a PC's sheet."""
    hidden = loaded.effects_seen != "all" and any(map(loaded.is_player, loaded.characters))
    return fact("secret-sheet-public") if hidden else None


def said_once(asked: list[Decision]) -> list[Decision]:
    """Return the decisions without the GM's controls that repeat a player's.

    Whoever can both name a cost and accept it has no use for the menu that names it.
    """
    players = [c for d in asked if d.seat != GM for c in d.ask.controls]
    menus = [(c.key, c.options) for c in players if isinstance(c, asks.Menu)]
    keys = {control.key for control in players}

    def trimmed(decision: Decision) -> Decision:
        own = decision.ask.controls
        twice = any(isinstance(c, asks.Menu) and (c.key, c.options) in menus for c in own)
        if decision.seat != GM or not twice:
            return decision
        kept = tuple(control for control in own if control.key not in keys)
        return replace(decision, ask=replace(decision.ask, controls=kept, aside=None))

    return [trimmed(decision) for decision in asked]


def paged(
    loaded: LoadedPlay,
    drawn: Sequence[tuple[Decision, Blocks]],
    anchor: str,
    around: Blocks,
    seat: str = "",
) -> Blocks:
    """Return the page that holds the decision `anchor`, with buttons to its neighbours."""
    spare: Blocks = [fact("prompt-open"), Button("", fact("prompt-open")), Divider(), *around]
    pages: list[tuple[list[Decision], Blocks]] = []
    for decision, blocks in drawn:
        if pages and layout.fits([*pages[-1][1], Divider(), *blocks, *spare, *spare[:2]]):
            pages[-1][0].append(decision)
            pages[-1][1].extend([Divider(), *blocks])
        else:
            pages.append(([decision], list(blocks)))
    if not pages:
        return []
    place = next((n for n, (ds, _) in enumerate(pages) if any(d.id == anchor for d in ds)), 0)
    if len(pages) == 1:
        return pages[0][1]

    def turn(to: int, label: Fact) -> Button | None:
        if not 0 <= to < len(pages):
            return None
        first = pages[to][0][0]
        return Button(link("open", loaded.id, first.topic, first.id, seat), label)

    return [
        *pages[place][1],
        fact("prompt-page", page=place + 1, pages=len(pages)),
        turn(place - 1, fact("prompt-previous")),
        turn(place + 1, fact("prompt-next")),
    ]


def _shared(
    loaded: LoadedPlay, decisions: Sequence[Decision], shown: asks.Button | asks.Menu
) -> Button | Select:
    """Return the one control that several seats share. A menu lists what any of them may choose."""
    custom_id = link("mine", loaded.id, decisions[0].topic, shown.key)
    if isinstance(shown, asks.Button):
        return Button(custom_id, shown.label, shown.tone)
    alike = (c for decision in decisions if decision.ask.shared for c in decision.ask.controls)
    menus = (control for control in alike if isinstance(control, asks.Menu))
    options = {o.key: o for menu in menus if menu.key == shown.key for o in menu.options}
    return Select(f"{custom_id}:menu", shown.label, list(options.values()))


def _in_rows(controls: list[Block], more: Button | None = None) -> Blocks:
    """Return the controls in order, with `more` beside the last button."""
    places = [n for n, block in enumerate(controls) if isinstance(block, Button)]
    cut = places[-1] + 1 if places else len(controls)
    return [*controls[:cut], more, *controls[cut:]]


def panel_card(
    loaded: LoadedPlay,
    actor: Actor,
    topic: str,
    anchor: str = "",
    *,
    seat: str = "",
    events: Sequence[Event] = (),
    extra: bool = False,
) -> Card | None:
    """Return the actor's decisions in a topic; or, for a GM, all that `seat` is asked.

    None when there is nothing to show.
    """
    held = loaded.held(actor)
    if seat:
        loaded.require_gm(actor)
        asked = [d for d in loaded.decisions if d.seat == seat and not d.on_board]
    else:
        asked = [d for d in loaded.decisions if d.topic == topic and d.seat in held]
        asked = _behind_opener(loaded, anchor, asked)
    told = secrets_told(loaded, actor, events)
    if not asked:
        return Card(told, names=loaded.names) if told else None
    others = None if seat else stand_in_menu(loaded, actor, _in_topic(loaded, topic))
    asked = [_without_echo(decision, told) for decision in asked]
    drawn = [(d, private(loaded, d, held, "for", extra=extra and d.id == anchor)) for d in asked]
    why = None if seat else explanation.button(loaded, topic, held)
    page = paged(loaded, drawn, anchor, [*told, why, others], seat)
    return Card([*told, *page, why, others], names=loaded.names)


def _without_echo(decision: Decision, told: Blocks) -> Decision:
    """Leave out of an aside the lines, such as dice, that the panel has just told above it."""
    aside = decision.ask.aside
    if not isinstance(aside, Many) or aside.join != "lines":
        return decision
    shown = [value for said in told if isinstance(said, Fact) for value in said.values.values()]
    rest = lines(*(line for line in aside.items if line not in shown))
    return replace(decision, ask=replace(decision.ask, aside=rest))


def _behind_opener(loaded: LoadedPlay, anchor: str, asked: list[Decision]) -> list[Decision]:
    """Leave out the decisions that another button opens, if the anchor's opens any of these."""
    pressed = next((d.ask.opener for d in loaded.decisions if d.id == anchor), None)
    if pressed and any(decision.ask.opener == pressed for decision in asked):
        return [decision for decision in asked if decision.ask.opener in (pressed, None)]
    return asked


def secrets_told(loaded: LoadedPlay, actor: Actor, events: Sequence[Event]) -> Blocks:
    """Return what these events tell the actor, and not the table."""
    held = loaded.held(actor)
    told: Blocks = [event.fact for event in events if held.intersection(event.only)]
    if (more := len(told) - MOST_TOLD) > 0:
        told[MOST_TOLD:] = [fact("panel-more", count=more)]
    return told


def stand_in_menu(loaded: LoadedPlay, actor: Actor, decisions: Sequence[Decision]) -> Select | None:
    """Return the menu in which a GM picks someone else to answer for."""
    held = loaded.held(actor)
    seats = dict.fromkeys(d.seat for d in decisions if not d.on_board and d.seat not in held)
    if GM not in held or not seats:
        return None
    options = [Option(seat, Who(seat)) for seat in seats]
    return Select(link("stand-in", loaded.id), fact("panel-stand-in"), options)


def _in_topic(loaded: LoadedPlay, topic: str) -> list[Decision]:
    return [decision for decision in loaded.decisions if decision.topic == topic]
