"""The questions of a check while its dice can change: tick dice, then keep or reroll them."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from rules.core.decisions import Answer, Ask, Button, Field, Menu, Option, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact, lines, many
from rules.l5r import dice
from rules.l5r.check import Check, Stage, show_kept
from rules.l5r.roller import REROLLS, Roller
from rules.l5r.terms import Trait

MOST_BUTTONS = 12
"""More dice than this go in a menu, to leave room on the message."""

_REROLLING = (Trait.DISTINCTION, Trait.ADVERSITY)


def asked(roller: Roller, prompt: Item, *controls: Button | Menu | None) -> Ask:
    """Build a check's ask. Behind the screen, the table sees only that the GM is busy."""
    if not roller.screened:
        return ask(prompt, *controls)
    screened = ask(
        fact("l5r-screened", who=roller.who),
        *(replace(control, tucked=True) for control in controls if control),
        aside=prompt,
        opener=fact("l5r-screened-opener"),
    )
    return replace(screened, unfolds=True)


def question(roller: Roller) -> Question:
    return _reroll(roller) if roller.check.stage is Stage.REROLL else _keep(roller)


def _question(
    roller: Roller, shown: Ask, resolve: Callable[[Answer], None], default: str
) -> Question:
    seat = roller.check.seat
    return Question(
        f"dice/{seat}", roller.topic, seat, shown, resolve, default=Answer(default), continues=True
    )


def _ticks(check: Check, places: Sequence[int], most: int) -> Iterator[Button | Menu]:
    if len(places) > MOST_BUTTONS:
        options = tuple(
            Option(str(n), dice.label(check.dice[n]), selected=n in check.picked) for n in places
        )
        yield Menu("dice", fact("l5r-pick-dice"), options, 0, min(most, len(places)), stays=True)
        return
    for place in places:
        on = place in check.picked
        label = fact("toggle", on=on, label=dice.label(check.dice[place]))
        key = f"off-{place}" if on else f"on-{place}"
        yield Button(key, label, "primary" if on else "plain", stays=True)


def _tick(check: Check, answer: Answer, most: int) -> None:
    way, _, place = answer.control.partition("-")
    if way == "dice":
        check.picked = sorted(map(int, answer.chosen))
    elif way == "off":
        check.picked.remove(int(place))
    elif most == 1:
        check.picked = [int(place)]
    elif len(check.picked) >= most:
        raise IllegalError("error-l5r-too-many-dice", most=most)
    else:
        check.picked = sorted([*check.picked, int(place)])


def _keep(roller: Roller) -> Question:
    check = roller.check
    first, places = check.stage is Stage.KEEP, check.keepable()
    most = check.limit if first else len(places)
    short = first and not check.picked and not check.compromised

    def resolve(answer: Answer) -> None:
        match answer.control:
            case "keep":
                roller.keep()
            case "suggest":
                roller.suggest()
                roller.keep()
            case "traits":
                fixed = check.rerolled or not first
                settled = [t for t in check.traits if t in _REROLLING and fixed]
                roller.declare([*settled, *map(Trait, answer.chosen)])
            case "technique":
                roller.pick_rerolls(None)
            case "face":
                _change_face(roller, int(answer.fields["die"]), answer.fields["face"])
            case _:
                _tick(check, answer, most)

    chosen = [check.dice[place] for place in check.picked]
    barred = [die for n, die in enumerate(check.dice) if n >= check.fresh and n not in places]
    strife = 0 if check.serene else sum(die.strife for die in (*check.kept, *chosen))
    exposed = roller.margin is not None and strife > roller.margin
    prompt = lines(
        None if first else show_kept(check),
        fact("l5r-keep", who=roller.who, most=most, first=first),
        fact("l5r-barred", dice=dice.show(barred)) if barred else None,
        fact("l5r-keep-compromises", who=roller.who) if exposed else None,
        fact("small", text=many(trait.fact for trait in check.traits)) if check.traits else None,
        fact("l5r-legend") if roller.explains else None,
    )
    tally = dice.symbols(chosen, serene=check.serene)
    confirm = (
        Button("suggest", fact("l5r-suggest"))
        if short
        else Button("keep", fact("l5r-keep-button", count=len(chosen), tally=tally), "good")
    )
    # The menu parts the dice from the buttons that act on them.
    extras = (Button("technique", fact("l5r-reroll-free")), _face_button(check)) if first else ()
    controls = (*_ticks(check, places, most), _traits(roller), confirm, *extras)
    shown = asked(roller, prompt, *controls)
    return _question(roller, shown, resolve, "suggest" if short else "keep")


def _traits(roller: Roller) -> Menu:
    check, held = roller.check, roller.sheet.peculiarities if roller.sheet else ()
    settled = check.rerolled or check.stage is not Stage.KEEP
    # A public card must not list an NPC's.
    named = () if roller.sheet and roller.sheet.npc and not roller.screened else held
    options = []
    for trait in Trait:
        if not (settled and trait in _REROLLING):
            names = many(Text(p.name) for p in named if p.kind is trait)
            hint = fact("l5r-trait-hint", trait=trait.value)
            label = many((trait.fact, names if names.items else None), "dots")
            options.append(Option(trait.value, label, hint, trait in check.traits))
    return Menu("traits", fact("l5r-traits"), tuple(options), 0, len(options), stays=True)


def _face_button(check: Check) -> Button:
    held = tuple(Option(str(n), dice.label(die)) for n, die in enumerate(check.dice))
    faces = dict.fromkeys((*dice.RING_FACES, *dice.SKILL_FACES))
    shown = tuple(Option(face or "blank", dice.show_face(face)) for face in faces)
    form = (
        Field("die", fact("l5r-field-die"), options=held),
        Field("face", fact("l5r-field-face"), options=shown),
    )
    return Button("face", fact("l5r-change-face"), form=form, stays=True)


def _change_face(roller: Roller, place: int, key: str) -> None:
    die, face = roller.check.dice[place], "" if key == "blank" else key
    if face not in die.faces:
        raise IllegalError("error-l5r-no-such-face", face=dice.show_face(face), skill=die.skill)
    old, die.face = dice.show([die]), face
    roller.tell(fact("l5r-face-changed", old=old, new=dice.show([die])))
    roller.offer(Stage.KEEP)


def _reroll(roller: Roller) -> Question:
    check, reason = roller.check, roller.check.rerolling
    most = REROLLS if reason else len(check.dice)
    ready = len(check.picked) == REROLLS if reason is Trait.ADVERSITY else bool(check.picked)

    def resolve(answer: Answer) -> None:
        if answer.control == "reroll":
            roller.reroll()
        elif answer.control == "back":
            check.traits = [trait for trait in check.traits if trait is not reason]
            roller.offer(Stage.KEEP)
        else:
            _tick(check, answer, most)

    prompt = lines(
        fact("l5r-reroll", who=roller.who, reason=reason.value if reason else "technique"),
        fact("l5r-rolled", dice=dice.show(check.dice)) if reason is Trait.ADVERSITY else None,
        fact("l5r-legend") if roller.explains else None,
    )
    shown = asked(
        roller,
        prompt,
        *_ticks(check, roller.rerollable(), most),
        Button("reroll", fact("l5r-reroll-button", count=len(check.picked)), "good")
        if ready
        else None,
        Button("back", fact("l5r-back")),
    )
    forced = ready and reason is Trait.ADVERSITY
    return _question(roller, shown, resolve, "reroll" if forced else "back")
