"""A battle from end to end: who comes and goes, the GM's call for each round, and the recap."""

from msgspec.structs import replace

from rules.core.decisions import GM, SETUP, Answer, Button, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, Who, fact, lines, many
from rules.core.game import RECAP
from rules.temeraire import arrival
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Fate, Fighter, Phase


def announce(field: Field) -> None:
    battle = field.battle
    battle.phase = Phase.SETUP
    described = Text(battle.description) if battle.description else None
    details = lines(described, fact("battle-terms"))
    field.tell(fact("battle-announced", name=Text(battle.name), details=details))


def join(field: Field, seat: str) -> None:
    battle, sheet = field.battle, field.sheet(seat)
    # A late foe would otherwise show its track before the GM could hide it.
    hiding = battle.round and any(battle.role(other).hidden for other in field.present)
    if hiding and sheet.npc and seat not in battle.roles:
        battle.roles[seat] = replace(battle.role(seat), hidden=True)
    fighter = battle.fighters.setdefault(seat, Fighter(sheet.npc, arrival.of(sheet)))
    fighter.present = True
    battle.absent = [other for other in battle.absent if other != seat]
    field.tell(fact("battle-joins", who=Who(seat), npc=sheet.npc))


def stay_away(field: Field, seat: str) -> None:
    battle = field.battle
    if seat in battle.absent:
        raise IllegalError("error-battle-already-absent", who=Who(seat))
    if battle.round and seat in field.present:
        raise IllegalError("error-already-guest", who=Who(seat))
    if not battle.round:
        battle.fighters.pop(seat, None)
    battle.absent.append(seat)
    field.tell(fact("battle-stays-away", who=Who(seat)))


def remove(field: Field, seat: str) -> None:
    """Remove someone. What their moves did stands, and what was still open lapses."""
    battle, fighter = field.battle, field.fighter(seat)
    fighter.present = fighter.leaving = False
    battle.drafts.pop(seat, None)
    battle.moves = [move for move in battle.moves if seat not in (move.seat, move.order.target)]
    if not battle.round:
        del battle.fighters[seat]
    field.tell(fact("battle-leaves", who=Who(seat)))


def begin_round(field: Field) -> None:
    battle = field.battle
    if not field.present:
        raise IllegalError("error-battle-nobody")
    if not battle.round:
        # Sheets are often finished while the sides gather, which is no news for the recap.
        for seat, fighter in battle.fighters.items():
            fighter.arrival = arrival.of(field.sheet(seat))
        battle.ignored += [clock for clock in field.objectives if field.full(clock)]
    battle.phase, battle.round, battle.moves = Phase.FIGHT, battle.round + 1, []
    for fighter in battle.fighters.values():
        fighter.acted = False
    field.turn_to(f"r{battle.round}")
    field.tell(fact("battle-round", number=battle.round))
    if battle.round == 1:
        field.tell(fact("battle-rules"))


def call(field: Field) -> Question:
    """Ask the GM to begin, or for the next round. There is no default: only they move it on."""
    battle = field.battle

    def resolve(answer: Answer) -> None:
        (end if answer.control == "end" else begin_round)(field)

    if not battle.round:
        begin = Button("begin", fact("battle-begin"), "primary")
        prompt = fact("battle-setup", pace=battle.pace)
        return Question("begin", SETUP, GM, ask(prompt, begin), resolve)
    decided = field.decided
    settled = decided or any(map(field.full, field.objectives))
    confirm = None if settled else fact("battle-end-confirm")
    asked = ask(
        fact("battle-decided") if decided else None,
        Button("next", fact("battle-next"), "plain" if decided else "primary"),
        Button("end", fact("battle-end"), "primary" if decided else "plain", confirm=confirm),
    )
    return Question(f"r{battle.round}/next", field.topic, GM, asked, resolve, pings=False)


def end(field: Field) -> None:
    battle = field.battle
    battle.phase, battle.moves, battle.drafts = Phase.OVER, [], {}
    told = [fact("battle-over", name=Text(battle.name), rounds=battle.round)]
    if battle.round:
        told += [*_fates(field), *(objective(field, clock) for clock in field.objectives)]
        told += _toll(field)
    for event in told:
        field.step.tell(RECAP, event)


def objective(field: Field, clock: str) -> Fact:
    name = Text(field.battle.clocks[clock].name)
    return fact("battle-fills", name=name, dial=field.dial(clock), full=field.full(clock))


def _fates(field: Field) -> list[Fact]:
    fighters = field.battle.fighters.items()
    met = {fate: [Who(seat) for seat, f in fighters if f.fate is fate] for fate in Fate}
    found = [
        fact("battle-fate", fate=fate.value, who=many(who)) for fate, who in met.items() if who
    ]
    if foes := [Who(seat) for seat in field.standing if field.foe(seat)]:
        found.append(fact("battle-fate", fate="standing", who=many(foes)))
    return found


def _toll(field: Field) -> list[Fact]:
    told = []
    for seat in (seat for seat in field.present if not field.npc(seat)):
        if changes := list(arrival.changes(field.fighter(seat).arrival, field.sheet(seat))):
            told += [fact("battle-named", who=Who(seat), track=""), *changes]
    return [fact("battle-toll"), *told] if told else []
