"""An open decision as data: who is asked, and every answer that they may give."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from msgspec import Struct

from rules.core import limits
from rules.core.errors import StaleError
from rules.core.facts import Fact, Item, Who, fact
from rules.core.text import number, tidy

GM = "gm"
"""The GM's seat. Every other seat is a character's id; the GM also holds the NPCs' seats."""
ASIDES = "asides"
"""The topic of events that belong to no prompt."""
SETUP = "setup"
"""The topic whose message carries Join, Stay away and Add NPCs while a conflict gathers."""
ADJUST = "adjust"
"""The topic of a conflict's overrides, which open from its board."""
RESUME = "resume"
"""The topic and the key of the GM's question while play is paused after an undo."""


Tone = Literal["primary", "plain", "good", "bad"]
T = TypeVar("T")
MENU_OPTIONS = 25
"""The most options in a menu that is part of a form, or that takes several choices."""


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

    @property
    def prefilled(self) -> str:
        return next((option.key for option in self.options if option.selected), self.default)

    def read(self, raw: str) -> str:
        text = tidy(raw, self.label, self.limit, required=self.required)
        if text and self.range:
            return str(number(text, self.label, *self.range))
        if text and self.options and all(option.key != text for option in self.options):
            raise StaleError("error-stale-option")
        return text


def read_form(form: Iterable[Field], edited: Mapping[str, str]) -> dict[str, str]:
    """Return every line's value. One that was not edited has its value now, which may be newer."""
    return {field.key: field.read(edited.get(field.key, field.prefilled)) for field in form}


class Control(Struct, frozen=True, kw_only=True):
    tucked: bool = False
    """The control is shown only in the seat's private panel."""
    extra: bool = False
    """In that panel, the control waits behind More."""
    stays: bool = False
    """The decision stays open under the same id, so the answer must be safe to repeat."""
    confirm: Item | None = None
    """A question that is asked privately before the answer counts."""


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
    """The lines that were edited in a form. `Ask.check` fills in the rest."""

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
    """Text in the panel, for the seat's own holder only."""
    opener: Fact | None = None
    """The label of the public button that opens the panel, where controls are tucked."""
    shared: bool = False
    """Several seats are asked alike: the prompt and the untucked buttons are shown once."""
    unfolds: bool = False
    """The panel opens by itself for a holder whose own step has made this true."""
    once: bool = False
    """The panel is only an offer, so it does not unfold again while this question stays open."""
    about: Fact | None = None
    """The line of the story that the prompt refers to. A card that lacks it repeats it."""

    def control(self, key: str) -> Button | Menu:
        for control in self.controls:
            if control.key == key:
                return control
        raise StaleError("error-stale-option")

    def check(self, answer: Answer) -> Answer:
        """Return the answer with its fields cleaned, if it is one of those on offer."""
        control = self.control(answer.control)
        if isinstance(control, Button):
            return Answer(control.key, fields=read_form(control.form, answer.fields))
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
    about: Fact | None = None,
) -> Ask:
    """Build an ask, leaving out absent controls and empty menus."""
    kept = tuple(c for c in controls if isinstance(c, Button) or (c is not None and c.options))
    return Ask(prompt, kept, aside, opener, shared, about=about)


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
    """Play waits for the answer, and the seat is pinged."""
    default: Answer | None = None
    """The cautious answer, taken for a seat that is skipped or away."""
    planned: Answer | None = None
    """An answer that is already known, and is taken without asking."""
    on_board: bool = False
    """The question is reached through its opener on the board, and has no prompt of its own."""
    pings: bool = True
    """Whether the seat is pinged when a live scene has waited for it a while."""
    continues: bool = False
    """The answer finishes what its seat began, as a keep does a roll.

    One undo or one skip covers both.
    """
    part_of: str = ""
    """The other seat whose action the answer finishes, so that one undo covers both."""


def people(seats: Iterable[str]) -> list[Option]:
    return [Option(seat, Who(seat)) for seat in seats]


def on_page(items: Sequence[T], page: int) -> Sequence[T]:
    """Return the items that `paged` puts on this page, counting from 0."""
    return items[page * MENU_OPTIONS : (page + 1) * MENU_OPTIONS]


def paged(
    caption: str, label: Fact, options: Sequence[Option]
) -> Iterator[tuple[int, Fact, tuple[Option, ...]]]:
    """Split options into pages that each fit a menu, and yield their numbers, labels and options.

    If there are several pages, each label is a fact of the kind `caption` that gives its range.
    """
    for page, start in enumerate(range(0, len(options), MENU_OPTIONS)):
        part = tuple(on_page(options, page))
        ranged = fact(caption, label=label, first=start + 1, last=start + len(part))
        yield page, ranged if len(options) > MENU_OPTIONS else label, part


def form_button(key: str, label: Fact, *form: Field, stays: bool = True) -> Button:
    """Return a button in a private panel that opens a form."""
    return Button(key, label, form=form, tucked=True, stays=stays)


def adjust_question(panel: Ask, resolve: Callable[[Answer], None]) -> Question:
    """Return the GM's panel of overrides, which opens from the board. Play never waits for it."""
    return Question(ADJUST, ADJUST, GM, panel, resolve, owed=False, on_board=True)
