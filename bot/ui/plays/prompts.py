"""Draws open decisions: what the table sees, and a seat's private panel."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from bot.services.plays.loaded import LoadedPlay
from bot.services.plays.stepping import Assent
from bot.ui import layout
from bot.ui.card import Block, Button, Divider, Select
from bot.ui.router import link
from rules.core import decisions as asks
from rules.core.decisions import GM, Decision
from rules.core.engine import RESUME
from rules.core.facts import Fact, Item, Who, fact

Blocks = list[Block | None]


def control(
    loaded: LoadedPlay, decision: Decision, shown: asks.Button | asks.Menu, assent: Assent = ""
) -> Block:
    target = loaded.id, decision.id, shown.key, assent
    if isinstance(shown, asks.Menu):
        return Select(link("answer", *target), shown.label, shown.options, shown.least, shown.most)
    return Button(link("form" if shown.form else "answer", *target), shown.label, shown.tone)


def opener(loaded: LoadedPlay, decision: Decision, label: Fact | None = None) -> Button:
    custom_id = link("open", loaded.id, decision.topic, decision.id, "")
    return Button(custom_id, label or decision.ask.opener or fact("prompt-open"))


def openers(loaded: LoadedPlay, decisions: Iterable[Decision]) -> list[Button]:
    """One for each label in each topic."""
    firsts = {(d.topic, repr(d.ask.opener)): d for d in reversed(list(decisions)) if d.ask.opener}
    return [opener(loaded, decision) for decision in reversed(firsts.values())]


def public(loaded: LoadedPlay, decisions: Sequence[Decision], around: Blocks) -> Blocks:
    """If they do not fit beside `around`, one button opens each seat's own."""
    blocks: Blocks = []
    loose: list[Decision] = []
    seen: list[tuple[Item | None, str]] = []
    for decision in decisions:
        ask = decision.ask
        visible = [shown for shown in ask.controls if not shown.tucked]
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
    loaded: LoadedPlay, decision: Decision, held: Collection[str], assent: Assent = ""
) -> Blocks:
    """All of a decision's controls. Its aside is for its own seat, never for a GM standing in."""
    ask, own = decision.ask, decision.seat in held
    controls = [control(loaded, decision, c, "" if own else assent) for c in ask.controls]
    return [
        None if own else fact("prompt-answering-for", who=Who(decision.seat)),
        None if ask.shared and own and ask.aside else ask.prompt,
        ask.aside if own else None,
        *_in_rows(controls),
    ]


def said_once(asked: list[Decision]) -> list[Decision]:
    """Whoever can both name a cost and accept it has no use for the menu that names it."""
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
    """The page that holds the decision `anchor`, with buttons to its neighbours."""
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
    """A shared menu lists what any of its seats may choose."""
    custom_id = link("mine", loaded.id, decisions[0].topic, shown.key)
    if isinstance(shown, asks.Button):
        return Button(custom_id, shown.label, shown.tone)
    alike = (c for decision in decisions if decision.ask.shared for c in decision.ask.controls)
    menus = (control for control in alike if isinstance(control, asks.Menu))
    options = {o.key: o for menu in menus if menu.key == shown.key for o in menu.options}
    return Select(f"{custom_id}:menu", shown.label, list(options.values()))


def _in_rows(controls: list[Block], more: Button | None = None) -> Blocks:
    """Keep the order, and put `more` beside the last button."""
    places = [n for n, block in enumerate(controls) if isinstance(block, Button)]
    cut = places[-1] + 1 if places else len(controls)
    return [*controls[:cut], more, *controls[cut:]]
