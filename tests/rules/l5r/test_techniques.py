"""Techniques, places and conditions in an intrigue."""

import pytest
from msgspec.structs import replace

from rules.core.decisions import GM
from rules.core.errors import IllegalError, StaleError
from rules.l5r import edits
from rules.l5r.techniques import VIGILANCE, Spend, Technique, by_key, read_spends
from rules.l5r.terms import ActionType, Ring, Skill
from tests.rules.l5r.salon import Salon
from tests.support.example_intrigue import faces, sheet

SCHEME, SUPPORT = (ActionType.SCHEME,), (ActionType.SUPPORT,)
JAB = Technique("Jab", SCHEME, Skill.GAMES, tn=1, spends=(Spend(1, "They are [Flustered]"),))
USE = f"technique-{next(iter(by_key([JAB])))}"
B, C = sheet("B"), sheet("C")


def knowing(name="A", npc=False, **changes):
    return edits.with_techniques(sheet(name, (3,) * 5, npc=npc), [replace(JAB, **changes)])


def use(salon, shown="- - -", ring="earth", target="B"):
    salon.tap("A", "turn")
    salon.tap("A", "stance", ring)
    if "targets-0" in salon.offers("A"):
        salon.tap("A", "targets-0", target)
    salon.tap("A", USE, dice=faces(shown))


def adjust(salon, control, *chosen, **fields):
    salon.tap(GM, control, *chosen, on_board=True, **fields)


def test_spends_are_read_as_people_write_them():
    typed = "2: A [Dazed] look\n\n３：【狼狽】\n🔷🔷 Two\n**: Stars\n2 guards leave\n*Softly* said"
    spends = knowing(spends=read_spends(typed)).techniques[0].spends
    assert [(s.cost, s.condition) for s in spends[:2]] == [(2, "Dazed"), (3, "狼狽")]
    assert spends[2:] == tuple(
        map(Spend, (2, 2, 1, 1), ("Two", "Stars", "2 guards leave", "*Softly* said"))
    )
    for bad in ("0: Free", "10: Dear", "2:", f"[{'x' * 33}]", "a\n" * 9):
        with pytest.raises(Exception, match="error-"):
            knowing(spends=read_spends(bad))


@pytest.mark.parametrize(
    ("changes", "tn"),
    [
        ({"tn": VIGILANCE}, 3 + 2 + 1),
        ({"tn": 2}, 2 + 2 + 1),
        ({"tn": 2, "skill": Skill.THEOLOGY}, 2 + 1),
        ({"tn": VIGILANCE, "types": SUPPORT}, 3 + 2),
        ({"tn": 2, "types": SUPPORT}, 2),
    ],
)
def test_demeanor_counts_for_a_social_skill_and_air_for_a_scheme_and_status_never(changes, tn):
    target = sheet("B", npc=True, vigilance=3, demeanor="assertive")
    salon = Salon(knowing(**changes), target, stances={"B": "air"})
    use(salon)
    assert salon.state.action.check.tn == tn and GM not in salon.waiting_for


@pytest.mark.parametrize(("momentum", "gained"), [(True, 2), (False, 0)])
def test_momentum_and_the_effect_come_from_the_sheet(momentum, gained):
    made = knowing(momentum=momentum, effect="Tears", ring=Ring.VOID)
    salon = Salon(made, B, goals=[("A", "appeal", "B")])
    use(salon, "S S S")
    salon.tap("A", "keep")
    assert salon.state.objectives[0].momentum == gained and "Tears" in salon.public
    assert salon.state.guests["A"].stance is Ring.VOID


def test_its_types_count_for_water_and_one_with_no_check_can_follow_a_persuade():
    for types, offered in ((SCHEME, False), (SUPPORT, True)):
        salon = Salon(knowing(types=types, skill=None, tn=None, effect="Calm"), B)
        salon.persuade("A", "B", ring="water")
        assert (USE in salon.offers("A")) is offered
    salon.tap("A", USE)
    assert "Calm" in salon.public and salon.state.guests["A"].acted


def test_one_with_no_tn_asks_the_gm_and_keeps_its_spends():
    salon = Salon(knowing(tn=None), B, stances={"B": "fire"})
    use(salon, "")
    salon.tap(GM, "set-tn", tn="1", types="scheme", dice=faces("S O -"))
    salon.tap("A", "keep")
    salon.tap("A", "buy-0")
    assert salon.state.guests["B"].conditions == ["Flustered"]
    assert "🏷️ Flustered" in salon.say(salon.board().sections[-1])
    (held,) = salon.decision(GM, "lift", on_board=True).ask.control("lift").options
    adjust(salon, "lift", held.key)
    assert not salon.state.guests["B"].conditions


def test_earth_refuses_a_condition_from_a_scheme_but_not_from_support_or_the_gm():
    salon = Salon(knowing(), B)
    adjust(salon, "condition-0", which="B", condition="Tired")
    use(salon, "O - -")
    salon.tap("A", "keep")
    assert "buy-0" not in salon.offers("A") and "Earth stance" in salon.prompt("A", "done")
    with pytest.raises(IllegalError, match="immune"):
        salon.tap("A", "note", words="A slight", count="1", condition="Dazed", whom="B")
    assert salon.state.guests["B"].conditions == ["Tired"]

    salon = Salon(knowing(types=SUPPORT), B)
    use(salon, "O O -")
    salon.tap("A", "keep")
    salon.tap("A", "buy-0", "B")
    assert "buy-0" not in salon.offers("A")
    salon.tap("A", "note", words="A smile", count="1", condition="Charmed", whom="B")
    assert salon.state.guests["B"].conditions == ["Flustered", "Charmed"]


def test_an_npc_acts_from_the_list_and_spends_toward_its_discredit():
    salon = Salon(
        knowing(npc=True), B, goals=[("A", "discredit", "B")], stances={"A": "fire", "B": "void"}
    )
    salon.tap("A", "persuade-best", dice=faces("OT - -"))
    assert salon.sheets["B"].strife == 2 and salon.state.guests["A"].acted
    salon.finish_round()
    salon.tap("A", USE, dice=faces("O S -"))
    assert "A" in salon.waiting_for
    salon.tap("A", "buy-0")
    assert salon.state.guests["B"].conditions == ["Flustered"]


def test_an_npcs_spends_hold_nobody_up_if_the_bot_has_no_other_use_for_them():
    salon = Salon(knowing(npc=True), B, stances={"A": "air", "B": "void"})
    salon.tap("A", USE, dice=faces("O S -"))
    assert salon.waiting_for == {"B"}
    salon.tap("A", "buy-0")
    assert salon.state.guests["B"].conditions == ["Flustered"]


def targets(salon, seat):
    return [o.key for o in salon.decision(seat, "targets-0").ask.control("targets-0").options]


def test_places_limit_assist_and_persuade_and_a_player_asks_to_move():
    salon = Salon(sheet("A"), B, C)
    salon.tap("A", "turn")
    assert "move" not in salon.offers("A") and "📍" not in salon.say(salon.board().sections[-1])
    adjust(salon, "place-0", which="B", name="the Garden")
    assert targets(salon, "A") == ["C"] and "persuade" not in salon.offers("A")
    adjust(salon, "place-0", which="B", name="the garden", heard="yes")
    assert targets(salon, "A") == ["B", "C"] and len(salon.state.places) == 1
    with pytest.raises(StaleError):
        salon.tap("A", "assist-0", which="B")

    (garden,) = salon.decision("A", "move").ask.control("move").form[0].options
    for ruling, place in (("hold", ""), ("let", "the Garden")):
        salon.tap("A", "move", place=garden.key)
        salon.tap(GM, ruling)
        assert salon.state.guests["A"].place == place
    salon.tap("A", "assist-0", which="B")
    adjust(salon, "together")
    assert "📍" not in salon.say(salon.board().sections[-1])


def test_a_waiting_persuade_lapses_if_its_target_goes_out_of_earshot():
    salon = Salon(sheet("A"), B, C)
    salon.throw("C", "A")
    salon.tap("A", "turn")
    salon.tap("A", "persuade")
    adjust(salon, "place-0", which="B", name="the gate")
    salon.tap("C", "keep")
    assert "no longer possible" in salon.public and not salon.state.guests["A"].acted


@pytest.mark.parametrize(("target", "gained"), [("B", 2), ("C", 0)])
def test_with_the_gms_tn_momentum_is_still_earned_as_by_a_persuade(target, gained):
    salon = Salon(knowing(tn=None, momentum=True), B, C, goals=[("A", "appeal", "B")])
    use(salon, "", target=target)
    salon.tap(GM, "set-tn", tn="1", types="scheme", dice=faces("S S S"))
    salon.tap("A", "keep")
    assert salon.state.objectives[0].momentum == gained


@pytest.mark.parametrize(("shown", "misses"), [("S - -", 0), ("- - -", 1)])
def test_with_the_gms_tn_a_rumors_listener_counts_as_told(shown, misses):
    salon = Salon(knowing(tn=None, momentum=True), B, C, goals=[("A", "rumor")])
    use(salon, "")
    salon.tap(GM, "set-tn", tn="1", types="scheme", dice=faces(shown))
    salon.tap("A", "keep")
    (rumor,) = salon.state.objectives
    assert (rumor.heard, rumor.misses) == (["B"], misses)


@pytest.mark.parametrize("moved", ["A", "B"])
def test_an_offer_to_assist_lapses_if_the_two_are_parted_before_the_gm_accepts(moved):
    salon = Salon(sheet("A"), B, C)
    salon.tap("A", "turn")
    salon.tap("A", "assist-0", which="B")
    adjust(salon, "place-0", which=moved, name="the gate")
    assert "no longer possible" in salon.public and GM not in salon.waiting_for
    assert not salon.state.guests["B"].assistants and not salon.state.guests["A"].acted


def test_a_technique_that_waits_for_a_tn_lapses_if_its_target_goes_out_of_earshot():
    salon = Salon(knowing(tn=None), B, C)
    use(salon, "")
    adjust(salon, "place-0", which="B", name="the gate")
    assert "no longer possible" in salon.public and GM not in salon.waiting_for


def test_the_gms_button_for_a_lapsed_assist_does_not_accept_the_next_one():
    salon = Salon(sheet("A"), B, C, sheet("D"))
    for helper, helped in ("A", "B"), ("C", "D"):
        salon.tap(helper, "turn")
        salon.tap(helper, "assist-0", which=helped)
    first = salon.decision(GM, "accept").id
    adjust(salon, "place-0", which="B", name="the gate")
    assert salon.state.action.seat == "C" and salon.decision(GM, "accept").id != first
