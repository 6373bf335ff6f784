"""The battle at a glance, the same for everyone: each dragon, with whoever is aboard."""

from collections.abc import Iterator

from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.game import Board, Pace
from rules.temeraire.battle import rounds
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Phase
from rules.temeraire.dangers import boxes_of
from rules.temeraire.terms import Danger

CROWD = 16
"""With more fighters than this, the description and the PCs' tracks give up their room."""


def board(field: Field) -> Board:
    battle = field.battle
    status = (
        fact("battle-board-status", phase=battle.phase.value, number=battle.round),
        battle.pace.fact if battle.pace is Pace.PLAY_BY_POST else None,
    )
    described = battle.description and not battle.round and len(field.present) <= CROWD
    sections = [
        lines(
            fact("battle-board-title", name=Text(battle.name)),
            Text(battle.description) if described else None,
            many(status, "dots"),
            *(rounds.objective(field, clock) for clock in field.objectives),
        )
    ]
    for foes in (False, True):
        rows = list(_side(field, foes=foes))
        sections += [lines(fact("battle-board-side", foes=foes), *rows)] if rows else []
    if out := [Who(seat) for seat in field.present if field.fighter(seat).fate]:
        sections.append(lines(fact("battle-board-out", who=many(out))))
    return Board(tuple(sections), "good" if battle.phase is Phase.OVER else "neutral")


def _side(field: Field, *, foes: bool) -> Iterator[Item]:
    own = [seat for seat in field.present if field.foe(seat) == foes]
    for dragon in filter(field.dragon, own):
        riders = field.riders(dragon)
        if riders or not field.fighter(dragon).fate:
            yield _row(field, dragon, "dragon")
        for seat in sorted(riders, key=lambda rider: field.foe(rider) != foes):
            yield _row(field, seat, "crew" if field.foe(seat) == foes else "boarder")
    for seat in own:
        if not (field.dragon(seat) or field.aboard(seat) or field.fighter(seat).fate):
            yield _row(field, seat, "afoot")


def _row(field: Field, seat: str, place: str) -> Item:
    fighter, role = field.fighter(seat), field.battle.role(seat)
    fighting = field.battle.phase is Phase.FIGHT and not fighter.fate
    track = "" if fighter.fate else field.track(seat)
    bonus = sum(fighter.setups.values()) if fighting else 0
    name = fact("battle-board-row", place=place, who=Who(seat), due=fighting and not fighter.acted)
    notes = (
        name,
        fact("battle-board-captain") if role.captain else None,
        fact("battle-boxes", boxes=track) if track else None,
        fact("battle-board-bonus", hits=bonus) if bonus else None,
        fact("battle-board-down") if fighter.fate else None,
    )
    tracked = not fighter.npc and len(field.present) <= CROWD
    return lines(many(notes, "space"), _dangers(field, seat) if tracked else None)


def _dangers(field: Field, seat: str) -> Item:
    tracks = (field.sheet(seat).dangers[danger] for danger in (Danger.WOUNDS, Danger.STRESS))
    wounds, stress = (f"{track.level} {boxes_of(track.boxes, track.size)}" for track in tracks)
    return fact("battle-board-tracks", wounds=wounds, stress=stress)
