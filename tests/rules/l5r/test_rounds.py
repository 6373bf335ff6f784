"""Initiative, turns and objectives."""

import pytest
from msgspec.structs import replace

from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.play import Away, End, Join, Remove, Skip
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
    play.tap(GM, "surprised-0", "Caught", on_board=True)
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


def test_the_round_waits_for_an_idle_second_action_only_from_whoever_acted_last():
    salon = Salon(A, B, C)
    salon.persuade("A", "B", ring="water")
    assert salon.waiting_for == {"B", "C"} and "unique" in salon.offers("A")
    salon.persuade("B", "A")
    salon.persuade("C", "A", ring="water")
    assert salon.waiting_for == {"C"} and "unique" in salon.offers("A")
    salon.tap("C", "pass")
    assert salon.state.round == 2


def test_opportunity_with_no_listed_use_is_on_offer_until_the_next_action():
    salon = Salon(A, B, C)
    for seat in "AB":
        salon.throw(seat, "C", ring="void", shown="O O O")
        assert "note" not in salon.offers("A")
        salon.state.action.check.picked = [0, 1, 2]
        salon.tap(seat, "keep")
        salon.tap(seat, "ring", "C")
        salon.tap(seat, "note", words="A glance", count="1")
        assert seat not in salon.waiting_for and salon.offers(seat) == {"note"}
    assert salon.public.count("A glance") == 2


def test_water_offers_a_unique_action_to_someone_with_no_strife():
    salon = Salon(A, B)
    salon.persuade("A", "B", ring="water")
    salon.tap("A", "unique", words="A bow")
    salon.tap(GM, "allow", types="movement")
    assert salon.state.guests["A"].acted and salon.public.count("### A") == 1


@pytest.mark.parametrize(("control", "form"), [("assist-0", "which"), ("unique", "words")])
def test_a_refused_action_leaves_the_turn_open_and_the_stance_as_it_was(control, form):
    salon = Salon(A, B)
    salon.tap("A", "turn")
    salon.tap("A", "stance", "air")
    salon.tap("A", control, **{form: "B"})
    salon.tap(GM, "refuse")
    assert "persuade" in salon.offers("A") and not salon.state.guests["B"].assistants
    salon.tap("A", "pass")
    assert salon.state.guests["A"].stance == "earth"


def test_a_chosen_skill_outlasts_a_change_of_target_and_the_round():
    salon = Salon(A, B, C)
    salon.tap("A", "turn")
    salon.tap("A", "skill", "command")
    salon.tap("A", "targets-0", "C")
    salon.tap("A", "breath")
    salon.finish_round()
    salon.tap("A", "turn")
    turn = salon.state.guests["A"].turn
    assert (turn.skill, turn.targets) == ("command", ["C"])


def test_one_skip_covers_a_whole_initiative_check():
    play = Player(INTRIGUE, Intrigue(name="Tea"), {"A": A})
    play.act(Join(("A",)))
    play.tap(GM, "begin")
    play.act(Skip(("A",)), faces("ET O - S"))
    assert play.state.round == 1 and play.waiting_for == {"A"}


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


@pytest.mark.parametrize("seen", [{"strife": 9}, {"strife": 0, "unmasked": True}])
def test_strife_from_outside_discredits_even_during_another_check(seen):
    salon = Salon(A, B, LORD, goals=[("A", "discredit", "Lord")])
    salon.throw("B", "A")
    salon.edit("Lord", replace(LORD, **seen))
    salon.tap("A", "pass")
    assert salon.standings == ["achieved"]
    assert salon.sheets["Lord"].glory == (43 if "unmasked" in seen else 47)


@pytest.mark.parametrize("goal", ["discern", "appeal", "discredit"])
def test_a_reopened_objective_stays_open_until_it_is_earned_again(goal):
    lord = replace(LORD, strife=9 * (goal == "discredit"))
    salon = Salon(A, B, lord, goals=[("A", goal, "Lord"), ("B", "own")])
    salon.persuade("A", "Lord", shown="S S S")
    salon.finish_round()
    assert salon.standings[0] == "achieved"
    form = salon.decision(GM, "objective-of-1", on_board=True).ask.control("objective-of-1").form
    shown = {f.key: next((o.key for o in f.options if o.selected), f.default) for f in form}
    assert (shown["momentum"], shown["standing"]) == (str(2 * (goal != "discredit")), "achieved")
    salon.tap(GM, "objective-of-1", on_board=True, **shown | {"standing": "open"})
    salon.tap("B", "turn")
    salon.tap("B", "breath")
    salon.finish_round()
    assert salon.standings[0] == "open" and "qualities" not in salon.offers("A")
    assert salon.state.objectives[0].threshold is None
    salon.persuade("A", "Lord", shown="S")
    salon.finish_round()
    assert salon.standings[0] == ("open" if goal == "discredit" else "achieved")


def test_whoever_has_lost_an_objective_is_asked_for_another():
    goals = [("A", "discern", "B"), ("Lord", "discern", "B"), ("C", "own")]
    salon = Salon(A, B, C, LORD, goals=goals)
    assert "anew-0" not in salon.offers("A") | salon.offers("Lord")
    salon.act(Remove("B"))
    assert salon.decision("Lord", "anew-0").ask.control("anew-0").tucked
    with pytest.raises(Exception, match="error-intrigue-whom"):
        salon.tap("A", "anew-0", goal="appeal")
    salon.tap("A", "anew-0", goal="2")
    salon.tap("Lord", "anew-0", goal="appeal", whom="A")
    assert "**A** shares" in salon.public and "Appeal to A" not in salon.public
    assert "anew-0" not in salon.offers("A") | salon.offers("Lord")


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
