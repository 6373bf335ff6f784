"""An action, from its dice to what it does. A move lands at once, and again if its hits change."""

from collections.abc import Iterator, Sequence

from rules.core.decisions import GM
from rules.core.facts import Fact, Item, Text, Value, Who, fact, many
from rules.temeraire import dangers, usual_cost
from rules.temeraire.attempt import Attempt
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Deed, Effort, Fate, Landed, Move, Order
from rules.temeraire.pool import PoolOptions, sources
from rules.temeraire.roll import show
from rules.temeraire.sheet import Track
from rules.temeraire.terms import Attribute, Result


def best_attribute(field: Field, seat: str) -> Attribute:
    return max(Attribute, key=field.sheet(seat).attributes.__getitem__)


def opposed(field: Field, seat: str, order: Order) -> bool:
    if order.deed is Deed.CROSS:
        return field.foe(order.target) != field.foe(seat)
    if order.deed is not Deed.ATTACK:
        return False
    if field.npc(seat):
        return not field.npc(order.target)
    return field.battle.role(order.target).opposes


def heading(field: Field, seat: str, order: Order) -> Fact:
    return fact("battle-acts", who=Who(seat), deed=order.deed.value, target=field.target(order))


def act(field: Field, seat: str, order: Order, options: PoolOptions, words: str = "") -> None:
    """Carry out someone's action for the round."""
    battle, fighter = field.battle, field.fighter(seat)
    fighter.acted = True
    if order.deed is not Deed.PASS or words:
        field.turn_to(GM if fighter.npc else seat)
    if order.deed is not Deed.RETREAT:
        field.tell(heading(field, seat, order))
    if words:
        field.tell(fact("battle-says", who=Who(seat), words=Text(words)))
    if order.deed is Deed.RETREAT:
        fighter.leaving = not fighter.npc and bool(field.riders(seat))
        if fighter.leaving:
            field.tell(fact("battle-turns-away", who=Who(seat)))
        else:
            retreat(field, seat)
    if not order.deed.rolled:
        return
    battle.made += 1
    move = Move(battle.made, order, Effort(Attempt(seat, options)), origin=field.aboard(seat))
    battle.moves.append(move)
    throw(field, move.effort)
    if opposed(field, seat, order):
        move.against = Effort(Attempt(order.target, PoolOptions()))
        if field.npc(order.target):
            move.against.attempt.options = PoolOptions(
                attribute=best_attribute(field, order.target)
            )
    resisting = move.against if move.effort.hits and move.against else None
    if resisting and field.npc(order.target):
        tell_roll(field, move.effort)
        throw(field, resisting)
        tell_defence(field, move)
    else:
        tell_roll(field, move.effort, None if resisting else verdict(field, move))
    settle(field)


def retreat(field: Field, seat: str) -> None:
    for leaver in (seat, *field.riders(seat)):
        put_out(field, leaver, Fate.RETREATED)


def put_out(field: Field, seat: str, fate: Fate) -> None:
    fighter = field.fighter(seat)
    fighter.fate, fighter.leaving = fate, False
    fighter.stranded = fate is not Fate.RETREATED and field.dragon(seat)
    field.tell(fact("battle-out", who=Who(seat), fate=fate.value))


def throw(field: Field, effort: Effort) -> None:
    """Roll, and take up the hits that allies have set up."""
    fighter = field.fighter(effort.attempt.seat)
    effort.attempt.throw(field.marker)
    effort.bonus, fighter.setups = sum(fighter.setups.values()), {}


def _dice(effort: Effort) -> Fact:
    assert effort.attempt.roll
    hits = fact("hits", hits=effort.hits)
    return fact("battle-dice", dice=show(effort.attempt.roll), bonus=effort.bonus, hits=hits)


def tell_roll(field: Field, effort: Effort, result: Item | None = None) -> None:
    seat, roll = effort.attempt.seat, effort.attempt.roll
    assert roll
    field.tell(fact("battle-rolls", line=many((_dice(effort), result), "dots")))
    if not field.npc(seat):
        field.tell(fact("small", text=sources(roll.pool)))
    elif roll.pool.formidable:
        field.tell(fact("small", text=fact("pool-formidable")))


def tell_defence(field: Field, move: Move) -> None:
    assert move.against
    who, other = Who(move.against.attempt.seat), Who(move.seat)
    roll = move.against.attempt.roll
    assert roll and roll.pool.attribute
    field.tell(
        fact("battle-defends", who=who, other=other, way=roll.pool.skill or roll.pool.attribute)
    )
    held = None if left(move) or not field.npc(move.seat) else fact("battle-holds")
    field.tell(fact("battle-rolls", line=many((_dice(move.against), held), "dots")))
    if not field.npc(move.seat):
        field.tell(fact("battle-margin", who=other, hits=left(move), result=verdict(field, move)))


def headed_once(told: Sequence[Fact]) -> Iterator[Fact]:
    """Yield a card's lines, repeating an action's heading only where it is not the latest."""
    latest: Value | None = None
    for said in told:
        if said.kind in ("battle-goes-on", "battle-resumes"):
            if said.values["action"] == latest:
                continue
            latest = said.values["action"]
        elif said.kind == "battle-acts":
            latest = said
        yield said


def under_attacks(told: Sequence[Fact]) -> list[Fact]:
    """Return a card's lines with each defence, and what came of it, under the attack it met."""
    blocks: list[list[Fact]] = [[]]
    attacks: list[tuple[Value, list[Fact]]] = []
    block, rest = blocks[0], iter(told)
    for said in rest:
        who, other = said.values.get("who", ""), said.values.get("other")
        met = [lines for actor, lines in attacks if actor == other]
        if said.kind == "battle-defends" and met and (dice := next(rest, None)):
            block = met[-1]
            block.append(fact("battle-meets", who=who, way=said.values["way"], dice=dice))
            continue
        if said.kind in ("battle-acts", "battle-defends", "battle-goes-on"):
            blocks.append(block := [])
            attacks += [(who, block)] if said.kind == "battle-acts" else []
        block.append(said)
    return [said for block in blocks for said in block]


def left(move: Move, hits: int | None = None, against: int | None = None) -> int:
    """Return the hits that count. `hits` and `against` suppose other totals for the two sides."""
    if move.ruled_hits is not None:
        return move.ruled_hits
    assert move.effort.attempt.roll
    if against is None:
        against = move.against.hits if move.against else 0
    margin = (move.effort.hits if hits is None else hits) - against
    return move.effort.attempt.roll.pool.read(max(0, margin))


def undefended(field: Field, move: Move) -> bool:
    """Whether a move is waiting for a player to defend."""
    unrolled = move.against and not move.against.attempt.roll
    return bool(unrolled and left(move) and move.ruled_hits is None)


def unstable(field: Field, move: Move) -> bool:
    return left(move) == 1 and not (field.npc(move.seat) or field.battle.house.free_unstable)


def owes(field: Field, move: Move) -> bool:
    return unstable(field, move) and move.effort.attempt.accepted is None


def verdict(field: Field, move: Move) -> Fact:
    hits = left(move)
    if field.npc(move.seat):
        return fact("battle-npc-verdict", hits=hits)
    result = Result.SUCCESS if hits == 1 and not unstable(field, move) else Result.of(hits)
    return fact("battle-verdict", mark=result.value, result=result)


def earned(field: Field, move: Move) -> int:
    """Return the hits that take effect now."""
    unpaid = unstable(field, move) and not move.effort.attempt.accepted
    return 0 if unpaid or undefended(field, move) else left(move)


def settle(field: Field) -> None:
    """Bring every effect into line with its move, and then see who is out."""
    for move in field.battle.moves:
        attempt, against = move.effort.attempt, move.against
        if against and undefended(field, move) and field.npc(against.attempt.seat):
            throw(field, against)
            tell_defence(field, move)
        if owes(field, move):
            usual_cost.offer(attempt, field.battle.usual_cost, field.sheet(move.seat))
        _land(field, move)
    if field.battle.round:
        _review(field)


def _due(field: Field, move: Move) -> Landed | None:
    hits, order = earned(field, move), move.order
    if not hits or order.deed is Deed.OTHER:
        return None
    if order.deed is Deed.ATTACK and not field.npc(order.target):
        blow = move.ruled_blow or field.battle.role(move.seat)
        return Landed(order, blow.boxes * (1 if move.ruled_blow else hits), blow.danger)
    return Landed(order, 1 if order.deed is Deed.CROSS else hits)


def _land(field: Field, move: Move) -> None:
    old, new = move.landed, _due(field, move)
    if old == new:
        return
    move.landed = new
    if old and new and old.order == new.order and not old.danger:
        _apply(field, move, new.order, new.amount - old.amount)
        return
    if old:
        _apply(field, move, old.order, -old.amount, old)
    if new:
        _apply(field, move, new.order, new.amount, new)


def _apply(field: Field, move: Move, order: Order, by: int, whole: Landed | None = None) -> None:
    """Add so much of an effect, or take it back if `by` is negative."""
    battle, target = field.battle, order.target
    if whole and whole.danger:
        _wound(field, move, whole, by)
    elif order.deed is Deed.ATTACK:
        fighter = field.fighter(target)
        fighter.marked = max(0, fighter.marked + by)
        track = field.track(target)
        field.tell(fact("battle-marks", who=Who(target), up=by > 0, boxes=abs(by), track=track))
    elif order.deed is Deed.WORK:
        battle.filled[target] = battle.filled.get(target, 0) + by
        if target in battle.clocks:
            name, dial, full = field.target(order), field.dial(target), field.full(target)
            field.tell(fact("battle-fills", name=name, dial=dial, full=full))
    elif order.deed is Deed.CROSS:
        field.put_aboard(move.seat, target if by > 0 else move.origin)
        field.tell(placed(field, move.seat))
    else:
        setups = field.fighter(target).setups
        setups[move.number] = max(0, setups.get(move.number, 0) + by)
        field.tell(fact("battle-set-up", who=Who(target), hits=sum(setups.values())))


def placed(field: Field, seat: str) -> Fact:
    if dragon := field.aboard(seat):
        return fact("battle-aboard", who=Who(seat), dragon=Who(dragon))
    return fact("battle-afoot", who=Who(seat))


def _wound(field: Field, move: Move, blow: Landed, boxes: int) -> None:
    assert blow.danger
    seat, danger = blow.order.target, blow.danger

    def depth() -> int:
        track = field.sheet(seat).dangers[danger]
        return track.level * track.size + track.boxes

    before = depth()
    if boxes > 0:
        field.marker.mark(seat, danger, boxes)
        move.gained = depth() - before
    elif boxes < 0 and move.gained:
        # Unlike clearing boxes, taking a blow back also takes back the level that it brought.
        size = field.sheet(seat).dangers[danger].size
        track = Track(*divmod(max(0, before - move.gained), size), size)
        field.step.sheets[seat] = dangers.with_track(field.sheet(seat), danger, track)
        amount = dangers.amount(danger, -boxes)
        field.tell(fact("battle-spared", who=Who(seat), amount=amount, track=dangers.show(track)))


def _review(field: Field) -> None:
    """Put out whoever is beaten, and bring back whoever a ruling has shown never was."""
    battle = field.battle
    npcs = sorted(filter(field.npc, field.present), key=field.dragon)
    # A captain may be a dragon too, so dragons are judged again once every captain has been.
    for seat in (*npcs, *filter(field.dragon, npcs)):
        fighter = field.fighter(seat)
        captains = (f for other, f in battle.fighters.items() if battle.role(other).captain == seat)
        fate = None
        if fighter.marked >= field.resistance(seat):
            fate = Fate.DEFEATED
        elif field.dragon(seat) and any(captain.fate is Fate.DEFEATED for captain in captains):
            fate = Fate.YIELDED
        if fate and not fighter.fate:
            put_out(field, seat, fate)
        elif not fate and fighter.fate in (Fate.DEFEATED, Fate.YIELDED):
            fighter.fate, fighter.stranded = None, False
            field.tell(fact("battle-stands", who=Who(seat)))
