"""An open decision as data: who is asked, and every answer that they may give."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from rules.core import limits
from rules.core.errors import StaleError
from rules.core.facts import Fact, Item
from rules.core.text import number, tidy

GM = "gm"
"""The GM's seat. Every other seat is a character's id; the GM also holds the NPCs' seats."""

Tone = Literal["primary", "plain", "good", "bad"]


class Option(Struct, frozen=True):
    key: str
    label: Item
    hint: Item | None = None
    selected: bool = False


class Field(Struct, frozen=True):
    """One line of a form: a choice if it has options, a number if it has a range, else text."""

    key: str
    label: Fact
    required: bool = True
    options: tuple[Option, ...] = ()
    range: tuple[int, int] | None = None
    limit: int = limits.TEXT
    default: str = ""

    def read(self, raw: str) -> str:
        text = tidy(raw, self.label, self.limit, required=self.required)
        if text and self.range:
            return str(number(text, self.label, *self.range))
        if text and self.options and all(option.key != text for option in self.options):
            raise StaleError("error-stale-option")
        return text


class Control(Struct, frozen=True, kw_only=True):
    tucked: bool = False
    """Shown only in the seat's private panel."""
    stays: bool = False
    """The decision stays open under the same id, so the answer must be safe to repeat."""
    confirm: Item | None = None
    """Asked privately before the answer counts."""


class Button(Control, frozen=True):
    key: str
    label: Item
    tone: Tone = "plain"
    form: tuple[Field, ...] = ()


class Menu(Control, frozen=True):
    key: str
    label: Item
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1


class Answer(Struct, frozen=True, omit_defaults=True):
    control: str
    chosen: tuple[str, ...] = ()
    fields: dict[str, str] = {}

    @property
    def choice(self) -> str:
        return self.chosen[0]


class Ask(Struct, frozen=True):
    """What a seat is shown when it is asked to decide.

    Everyone may see every part except `aside`, so no other part may depend on a sealed pick.
    """

    prompt: Item | None
    controls: tuple[Button | Menu, ...]
    aside: Item | None = None
    """Shown in the panel, to the seat's own holder only."""
    opener: Fact | None = None
    """The label of the public button that opens the panel, where controls are tucked."""
    shared: bool = False
    """Several seats are asked alike: the prompt and the untucked buttons are shown once."""
    unfolds: bool = False
    """Its panel opens by itself for a holder whose own step has made this true."""
    unshown: tuple[Button | Menu, ...] = ()
    """No longer drawn, and still taken from a message that has them."""

    def control(self, key: str) -> Button | Menu:
        for control in (*self.controls, *self.unshown):
            if control.key == key:
                return control
        raise StaleError("error-stale-option")

    def check(self, answer: Answer) -> Answer:
        """Return the answer with its fields cleaned, if it is one of those on offer."""
        control = self.control(answer.control)
        if isinstance(control, Button):
            fields = {f.key: f.read(answer.fields.get(f.key, "")) for f in control.form}
            return Answer(control.key, fields=fields)
        chosen = tuple(dict.fromkeys(answer.chosen))
        offered = {option.key for option in control.options}
        if not (control.least <= len(chosen) <= control.most and offered.issuperset(chosen)):
            raise StaleError("error-stale-option")
        return Answer(control.key, chosen)


def ask(
    prompt: Item | None,
    *controls: Button | Menu | None,
    aside: Item | None = None,
    opener: Fact | None = None,
    shared: bool = False,
) -> Ask:
    """Build an ask, leaving out absent controls and empty menus."""
    kept = tuple(c for c in controls if isinstance(c, Button) or (c is not None and c.options))
    return Ask(prompt, kept, aside, opener, shared)


class Decision(Struct, frozen=True):
    id: str
    topic: str
    seat: str
    ask: Ask
    owed: bool
    on_board: bool
    pings: bool = True
    continues: bool = False
    part_of: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """A decision as a game derives it from its state, together with what an answer does."""

    key: str
    """Unique among the open questions. A question keeps its id for as long as its key is open."""
    topic: str
    """Questions and events of one topic share a message, and tucked controls share a panel."""
    seat: str
    ask: Ask
    resolve: Callable[[Answer], None]
    owed: bool = True
    """Play waits for it, and its seat is pinged."""
    default: Answer | None = None
    """The cautious answer, taken for a seat that is skipped or away."""
    planned: Answer | None = None
    """An answer that is already known, and is taken without asking."""
    on_board: bool = False
    """Reached through its opener on the board, with no prompt of its own."""
    pings: bool = True
    """Whether its seat is pinged when a live scene has waited for it a while."""
    continues: bool = False
    """It finishes what its seat began, as a keep does a roll: one undo or one skip covers both."""
    part_of: str = ""
    """The other seat whose action it finishes, so that one undo covers both."""
