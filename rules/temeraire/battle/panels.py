"""The two panels in which actions are chosen: a player's, and the GM's for all the NPCs."""

from collections.abc import Iterator
from dataclasses import replace as amend

from msgspec.structs import replace

from rules.core import decisions as asks
from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask, paged, people
from rules.core.facts import Item, Who, fact, lines, many
from rules.temeraire import resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.battle import moves
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Deed, Draft, Order
from rules.temeraire.pool import MOST_MODIFIER, PoolOptions, best_skill
from rules.temeraire.pool_question import (
    changed,
    describe,
    pool_controls,
    roll_buttons,
)
from rules.temeraire.terms import Attribute, Skill

_FITTING = {
    Deed.ATTACK: (Skill.LETHALITY, Skill.FORCE, Skill.AGILITY),
    Deed.SUPPORT: (Skill.DIRECTION, Skill.ATTENTION, Skill.GUILE),
    Deed.CROSS: (Skill.AGILITY,),
    Deed.WORK: (Skill.DIRECTION, Skill.ATTENTION, Skill.AGILITY, Skill.ENDURANCE, Skill.FORCE),
}
"""The skills from which the best is suggested. For any other deed, all of them fit."""
_ON_THE_PANEL = ("skill", "favorable", "asset", "guarantee", "resource")
"""The controls of a pool that a player is shown. The rest is the GM's to rule."""


def order_of(field: Field, seat: str) -> Order:
    """Return what a panel shows: the last order if it still makes sense, or else a likely one."""
    drafted = field.battle.draft(seat).order
    if drafted and drafted in field.orders(seat):
        return drafted
    orders = list(field.orders(seat))

    def of(deed: Deed) -> list[Order]:
        return [order for order in orders if order.deed is deed]

    near = [order for order in of(Deed.ATTACK) if field.in_reach(seat, order.target)]
    mount = [order for order in of(Deed.SUPPORT) if order.target == field.aboard(seat)]
    if not field.npc(seat):
        return (near or of(Deed.WORK) or mount or orders)[0]
    boarding = [order for order in of(Deed.CROSS) if moves.opposed(field, seat, order)]
    post = mount if field.battle.role(seat).captain else boarding
    likely = near or post or of(Deed.ATTACK) or of(Deed.PASS)

    def sort(npc: str) -> tuple[bool, ...]:
        return field.foe(npc), field.dragon(npc), bool(field.battle.role(npc).captain)

    # NPCs of one sort spread out over their targets, so that every crew has a fight.
    peers = [other for other in field.present if field.npc(other) and sort(other) == sort(seat)]
    return likely[peers.index(seat) % len(likely)]


def _draft(field: Field, seat: str, order: Order) -> Draft:
    """Return a seat's draft for an order. Equipment that served one deed is not put to another."""
    draft = field.battle.draft(seat)
    other_deed = draft.order and draft.order.deed is not order.deed
    if other_deed and draft.options.resource in resources.equipment(field.sheet(seat)):
        draft = replace(draft, options=replace(draft.options, resource=None))
    return replace(draft, order=order)


def _options(field: Field, seat: str, order: Order) -> PoolOptions:
    draft = _draft(field, seat, order)
    far = order.deed is Deed.ATTACK and not field.in_reach(seat, order.target)
    options = replace(draft.options, formidable=far or draft.options.formidable)
    if field.npc(seat):
        return replace(options, attribute=options.attribute or moves.best_attribute(field, seat))
    suggested = best_skill(field.sheet(seat), _FITTING.get(order.deed, tuple(Skill)))
    return replace(options, skill=draft.skills.get(order.deed, suggested))


def _act(field: Field, seat: str, order: Order, options: PoolOptions, words: str = "") -> None:
    """Act, and keep for next round only what is not judged afresh or spent."""
    draft = field.battle.draft(seat)
    kit = options.resource if options.resource in resources.equipment(field.sheet(seat)) else None
    kept = PoolOptions(attribute=draft.options.attribute, resource=kit)
    field.battle.drafts[seat] = replace(
        draft, order=order if order.deed.rolled else None, options=kept
    )
    moves.act(field, seat, order, options, words)


def _hint(field: Field, seat: str, order: Order) -> Item:
    attack = order.deed is Deed.ATTACK
    state = field.track(order.target) if attack else ""
    state = field.dial(order.target) if order.deed is Deed.WORK else state
    parts = (
        fact("battle-boxes", boxes=state) if state else None,
        fact("battle-far") if attack and not field.in_reach(seat, order.target) else None,
        fact("battle-opposed") if moves.opposed(field, seat, order) else None,
    )
    return many(parts, "dots") if any(parts) else fact("battle-hint", deed=order.deed.value)


def _menu(field: Field, seat: str, label: Item, chosen: Order | None = None) -> Menu:
    options = tuple(
        Option(order.key, field.label(order), _hint(field, seat, order), order == chosen)
        for order in field.orders(seat)
    )
    return Menu("order", label, options, tucked=True, stays=True)


def _choose(field: Field, seat: str, key: str) -> None:
    order = next(order for order in field.orders(seat) if order.key == key)
    field.battle.drafts[seat] = _draft(field, seat, order)


def player(field: Field, seat: str) -> Question:
    battle, order = field.battle, order_of(field, seat)
    attempt, draft = Attempt(seat, _options(field, seat, order)), _draft(field, seat, order)
    pool, rolled = attempt.pool(field.marker), order.deed.rolled

    def resolve(answer: Answer) -> None:
        control = answer.control.partition(".")[0]
        if control == "order":
            _choose(field, seat, answer.choice)
        elif control == "skill":
            skills = {**draft.skills, order.deed: Skill(answer.choice)}
            battle.drafts[seat] = replace(draft, skills=skills)
        elif control == "pass":
            moves.act(field, seat, Order(Deed.PASS), attempt.options)
        elif control.startswith(("roll", "say")):
            options = changed(attempt.options, Answer(answer.fields.get("roll", control)))
            _act(field, seat, order, options, answer.fields.get("words", ""))
        else:
            battle.drafts[seat] = replace(draft, options=changed(draft.options, answer))

    goes = roll_buttons(pool) if rolled else [Button("roll", field.label(order), "primary")]
    form = [asks.Field("words", fact("battle-words-field"), required=False)]
    if goes[1:]:
        ways = tuple(Option(button.key, button.label) for button in goes)
        form.append(asks.Field("roll", fact("battle-adept-field"), options=ways))
    goes.append(Button("say", fact("battle-say", rolled=rolled), form=tuple(form)))
    changes = pool_controls(attempt, field.marker) if rolled else []
    changes = [control for control in changes if control.key.startswith(_ON_THE_PANEL)]
    bonus = sum(field.fighter(seat).setups.values())
    controls = (
        _menu(field, seat, fact("battle-order-pick"), order),
        *(control for control in changes if isinstance(control, Menu)),
        # The key names the order, so a panel that has gone stale never rolls at someone else.
        *(replace(button, key=f"{button.key}.{order.key}") for button in goes),
        *(control for control in changes if isinstance(control, Button)),
        None if order.deed is Deed.PASS else Button("pass", field.label(Order(Deed.PASS))),
    )
    aside = lines(
        fact("battle-panel", who=Who(seat), order=field.label(order)),
        describe(pool) if rolled else None,
        fact("small", text=fact("battle-bonus", hits=bonus)) if bonus and rolled else None,
    )
    tucked = (replace(control, tucked=True) for control in controls if control)
    return Question(
        key=f"r{battle.round}/act/{seat}",
        topic=field.topic,
        seat=seat,
        ask=ask(None, *tucked, aside=aside, opener=fact("battle-act")),
        resolve=resolve,
        owed=not field.decided,
        default=Answer(f"roll.{order.key}" if order.deed is Deed.PASS else "pass"),
    )


def npcs(field: Field) -> Iterator[Question]:
    """Yield a menu for each NPC that has yet to act, and then the buttons that send them in."""
    waiting = [seat for seat in field.to_act if field.npc(seat)]
    if not waiting:
        return
    yield from (_npc(field, seat) for seat in waiting)

    def resolve(answer: Answer) -> None:
        if answer.control.startswith("pool"):
            _set_pool(field, answer.fields)
            return
        # Set-ups go first, so that they count this round.
        acting = answer.chosen or waiting
        for seat in sorted(acting, key=lambda s: order_of(field, s).deed is not Deed.SUPPORT):
            if seat in field.to_act:
                order = order_of(field, seat)
                if answer.control == "pass":
                    moves.act(field, seat, Order(Deed.PASS), PoolOptions())
                else:
                    _act(field, seat, order, _options(field, seat, order))

    pools = (
        asks.form_button(f"pool-{page}", label, asks.Field("who", WHO, options=part), *_POOL)
        for page, label, part in paged("battle-page", fact("battle-npcs-pool"), people(waiting))
    )
    asked = ask(
        None,
        Button("all", fact("battle-npcs-all", count=len(waiting)), "primary", tucked=True),
        *pools,
        Button("pass", field.label(Order(Deed.PASS)), tucked=True),
        Menu("one", fact("battle-npcs-one"), tuple(people(waiting)), tucked=True)
        if waiting[1:]
        else None,
        opener=fact("battle-npcs"),
    )
    question = Question(f"r{field.battle.round}/npcs", field.topic, GM, asked, resolve)
    yield amend(question, owed=not field.decided, default=Answer("pass"))


WHO = fact("battle-who")
_POOL = (
    asks.Field(
        "attribute",
        fact("battle-pool-attribute"),
        required=False,
        options=tuple(Option(attribute.value, attribute.fact) for attribute in Attribute),
    ),
    asks.Field(
        "odds",
        fact("battle-pool-odds"),
        required=False,
        options=(
            Option("favorable", fact("toggle-favorable")),
            Option("formidable", fact("toggle-formidable")),
        ),
    ),
    asks.Field("dice", fact("battle-pool-dice"), False, range=(-MOST_MODIFIER, MOST_MODIFIER)),
)


def _set_pool(field: Field, fields: dict[str, str]) -> None:
    draft = field.battle.draft(fields["who"])
    options = PoolOptions(
        attribute=Attribute(named) if (named := fields["attribute"]) else draft.options.attribute,
        favorable=fields["odds"] == "favorable",
        formidable=fields["odds"] == "formidable",
        modifier=int(fields["dice"] or 0),
    )
    field.battle.drafts[fields["who"]] = replace(draft, options=options)


def _npc(field: Field, seat: str) -> Question:
    order = order_of(field, seat)
    pool = Attempt(seat, _options(field, seat, order)).pool(field.marker)
    about = (
        fact("battle-named", who=Who(seat), track=field.track(seat, gm=True)),
        fact("pool-dice", dice=max(0, pool.size)) if order.deed.rolled else None,
        fact("toggle-formidable") if pool.formidable else None,
    )
    return Question(
        key=f"r{field.battle.round}/order/{seat}",
        topic=field.topic,
        seat=GM,
        ask=ask(None, _menu(field, seat, Who(seat), order), aside=many(about, "dots")),
        resolve=lambda answer: _choose(field, seat, answer.choice),
        owed=False,
    )
