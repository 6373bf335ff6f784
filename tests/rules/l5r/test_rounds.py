"""Initiative, turns and objectives."""

import pytest

from rules.core.actions import Away, End, Join, Remove
from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.l5r.intrigue import INTRIGUE, Intrigue
from tests.rules.l5r.salon import Salon
from tests.support.example_intrigue import faces, sheet
from tests.support.player import Player

A, B, C = (sheet(name, (3,) * 5, honor=n) for n, name in enumerate("ABC"))
LORD = sheet("Lord", npc=True, vigilance=1, focus=2, glory=47, strife=7)


def test_initiative_with_surprise_incapacity_and_ties():
    cast = (
        sheet("Quick", honor=90),
        sheet("Npc", npc=True, honor=50),
        sheet("Pc", honor=50),
        sheet("Base", npc=True, honor=10),
        sheet("Hurt", fatigue=9, honor=60),
        sheet("Caught"),
    )
    play = Player(INTRIGUE, Intrigue(name="Tea"), {s.name: s for s in cast})
    play.act(Join(tuple(play.sheets)))
    play.tap(GM, "surprised-0", "Caught")
    play.tap(GM, "begin")
    play.tap("Hurt", "air")
    for seat, shown in (("Quick", "S S"), ("Pc", "- -"), ("Caught", "S -")):
        play.tap(seat, "fire", dice=faces(shown))
        play.tap(seat, "keep")
    play.tap(GM, "roll-npcs", dice=[1] * 4)
    assert [guest.initiative for guest in play.state.guests.values()] == [6, 4, 4, 4, 4, 3]
    assert "Initiative: Quick, Base, Pc, Npc, Hurt, Caught" in play.story()
    play.tap("Hurt", "turn")
    assert "persuade" not in play.offers("Hurt")


def test_initiative_orders_those_who_act_at_once():
    salon = Salon(A, B, C)
    salon.throw("C", "A")
    for seat in "BA":
        salon.tap(seat, "turn")
        salon.tap(seat, "breath")
    assert salon.waiting_for == {"C"}
    salon.tap("C", "keep")
    assert salon.public.index("**A** takes a calming") < salon.public.index("**B** takes a calming")
    assert salon.state.round == 2


def test_water_pairs_persuade_with_calming_breath_in_either_order_and_assist_with_neither():
    salon = Salon(*(sheet(name, strife=5) for name in "ABCD"))
    salon.persuade("A", "B", ring="water")
    assert salon.offers("A") == {"breath", "unique", "pass"}
    salon.tap("A", "breath")
    assert salon.sheets["A"].strife == 4 and not salon.offers("A")
    for seat in "BC":
        salon.tap(seat, "turn")
        salon.tap(seat, "stance", "water")
    salon.tap("B", "breath")
    assert "persuade" in salon.offers("B") and not {"assist-0", "stance"} & salon.offers("B")
    salon.tap("C", "assist-0", which="D")
    salon.tap(GM, "accept")
    assert not {"persuade", "breath"} & salon.offers("C") and "unique" in salon.offers("C")
    assert salon.throw("D", "A").limit == 3 and not salon.state.guests["D"].assistants


def test_a_refused_assist_leaves_the_turn_open():
    salon = Salon(A, B)
    salon.tap("A", "turn")
    salon.tap("A", "assist-0", which="B")
    salon.tap(GM, "refuse")
    assert "persuade" in salon.offers("A") and not salon.state.guests["B"].assistants


def test_a_unique_action_has_the_gms_tn_effect_and_types():
    salon = Salon(A, B, goals=[("A", "own")])
    salon.tap("A", "turn")
    salon.tap("A", "stance", "water")
    salon.tap("A", "breath")
    salon.tap("A", "unique", words="A poem", skill="composition")
    with pytest.raises(IllegalError):
        salon.tap(GM, "set-tn", tn="1", types="support")
    ruling = {"tn": "1", "types": "scheme", "momentum": "3", "effect": "Tears"}
    salon.tap(GM, "set-tn", dice=faces("S - -"), **ruling)
    salon.tap("A", "keep")
    assert "Tears" in salon.public and salon.state.objectives[0].momentum == 3


@pytest.mark.parametrize(
    ("shown", "status", "standings"),
    [
        ("S", 0, ["achieved", "failed"]),
        ("S S S", 9, ["failed", "achieved"]),
        ("S S S", 0, ["open", "open"]),
    ],
)
def test_rival_appeals_are_judged_at_the_end_of_the_round(shown, status, standings):
    goals = [("A", "appeal", "Lord"), ("B", "appeal", "Lord")]
    salon = Salon(A, sheet("B", (3,) * 5, status=status), LORD, goals=goals)
    salon.persuade("A", "Lord", shown="S S S")
    salon.persuade("B", "Lord", shown=shown)
    assert salon.standings == ["open", "open"]
    salon.finish_round()
    assert salon.standings == standings


def test_allies_pool_momentum_and_only_a_fitting_persuade_counts():
    salon = Salon(
        A, B, C, LORD, goals=[("A", "appeal", "Lord"), ("B", "ally", "1"), ("C", "ally", "1")]
    )
    salon.persuade("A", "Lord", shown="S")
    salon.persuade("B", "Lord", shown="S")
    salon.persuade("C", "A", shown="S S S")
    assert salon.state.objectives[0].momentum == 2


def test_a_discredited_target_who_unmasks_loses_their_glory_rank():
    salon = Salon(A, LORD, goals=[("A", "discredit", "Lord")])
    salon.persuade("A", "Lord", ring="fire", shown="O")
    salon.tap("A", "ring", "Lord")
    assert salon.standings == ["achieved"] and "end" in salon.offers(GM)
    salon.tap(GM, "unmask", "Lord", on_board=True)
    assert (salon.sheets["Lord"].glory, salon.sheets["Lord"].strife) == (43, 0)


def test_someone_already_compromised_is_discredited_at_once():
    assert Salon(A, sheet("B", strife=9), goals=[("A", "discredit", "B")]).standings == ["achieved"]


@pytest.mark.parametrize(
    ("checks", "standing"),
    [
        (["B:S S S", "C:S S S", "D:S S S"], "achieved"),
        (["B:S S S", "B:S S S", "B:S S S"], "open"),
        (["B:-", "C:-"], "failed"),
        (["B:-", "C:S S S", "D:-"], "open"),
        (["B C D E:S S S"], "failed"),
    ],
)
def test_a_rumor(checks, standing):
    highest = sheet("D", (3,) * 5, status=60)
    salon = Salon(A, B, C, highest, sheet("E", (1,) * 5), goals=[("A", "rumor")])
    for check in checks:
        targets, shown = check.split(":")
        salon.persuade("A", *targets.split(), shown=shown)
        salon.finish_round()
    assert salon.standings == [standing]


def test_an_objective_fails_when_its_target_leaves_and_the_scene_ends():
    salon = Salon(sheet("A", strife=8), LORD, goals=[("A", "discern", "Lord")])
    salon.act(Remove("Lord"))
    assert salon.standings == ["failed"]
    salon.act(End())
    assert salon.sheets["A"].strife == 4 and not salon.decisions


def test_a_company_that_is_all_away_rests_on_the_gm():
    salon = Salon(A, B)
    salon.act(Away(("A", "B"), True))
    assert salon.waiting_for == {GM} and salon.state.guests["A"].stance == "earth"
