import pytest

from rules.core.decisions import GM
from tests.rules.l5r.salon import Salon
from tests.support.example_intrigue import sheet

ME = sheet("Me", (5,) * 5, status=35)


def npc(name="A", **numbers):
    return sheet(name, npc=True, **{"vigilance": 3, "status": 35} | numbers)


@pytest.mark.parametrize("skill", ["command", "courtesy", "games", "performance"])
@pytest.mark.parametrize(
    ("statuses", "suited"),
    [
        ((29,), {"command"}),
        ((30,), {"games", "performance"}),
        ((39,), {"games", "performance"}),
        ((40,), {"courtesy"}),
        ((0, 29), {"command"}),
        ((30, 39), {"games", "performance"}),
        ((40, 100), {"courtesy"}),
        ((29, 40), set()),
        ((29, 35), set()),
        ((35, 40), set()),
    ],
)
def test_status_ranks(skill, statuses, suited):
    targets = [npc(f"T{n}", status=status) for n, status in enumerate(statuses)]
    check = Salon(ME, *targets).throw("Me", *(t.name for t in targets), skill=skill)
    assert check.tn == (2 if skill in suited else 3)


@pytest.mark.parametrize(
    ("demeanor", "tns"),
    [
        ("ambitious", (3, 3, 5, 1, 3)),
        ("assertive", (1, 5, 3, 3, 3)),
        ("detached", (3, 4, 4, 3, 1)),
        ("gruff", (3, 1, 3, 5, 3)),
        ("shrewd", (5, 3, 1, 3, 3)),
    ],
)
def test_demeanors(demeanor, tns):
    rings = ("air", "earth", "fire", "water", "void")
    assert (
        tuple(Salon(ME, npc(demeanor=demeanor)).throw("Me", "A", ring=r).tn for r in rings) == tns
    )


@pytest.mark.parametrize(
    ("a", "b", "airy", "tn"),
    [
        ({}, {"vigilance": 4}, "", 4),
        ({}, {}, "A", 4),
        ({}, {}, "AB", 4),
        ({"school_rank": 3}, {}, "A", 4),
        ({"school_rank": 4}, {}, "AB", 5),
        ({"vigilance": 1}, {}, "A", 3),
        ({"demeanor": "assertive"}, {"vigilance": 4}, "", 5),
        ({"vigilance": 4, "demeanor": "gruff"}, {}, "", 3),
        ({"strife": 99}, {"strife": 99}, "", 1),
        ({"vigilance": 1, "demeanor": "gruff"}, {"vigilance": 0}, "", 1),
    ],
)
def test_each_target_is_worked_out_and_the_highest_counts(a, b, airy, tn):
    salon = Salon(ME, npc(**a), npc("B", **b), stances=dict.fromkeys(airy, "air"))
    assert salon.throw("Me", "A", "B").tn == tn


def momentum(shown, ring="earth", vigilance=1):
    me = sheet("Me", (6,) * 5, npc=True, status=35)
    salon = Salon(me, npc(vigilance=vigilance), goals=[("Me", "appeal", "A")])
    salon.persuade("Me", "A", ring=ring, shown=shown)
    return salon.state.objectives[0].momentum, salon.sheets["Me"].strife


@pytest.mark.parametrize(("bonus", "gained"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3), (5, 3)])
def test_momentum(bonus, gained):
    assert momentum("S " * (1 + bonus)) == (gained, 0)


def test_fire_adds_bonus_successes_only_to_a_success_and_void_takes_no_strife():
    assert momentum("ST ST") == (1, 1)
    assert momentum("ST ST", "fire") == (2, 2)
    assert momentum("ST ST", "fire", vigilance=3)[0] == 0
    assert momentum("ST ST", "void") == (1, 0)


def test_the_sum_shows_what_has_been_learned_and_no_more():
    ally = sheet("Ally", status=35)
    salon = Salon(ME, ally, npc(demeanor="gruff"))
    salon.persuade("Me", "A", ring="air", shown="O")
    salon.tap("Me", "ring", "A")
    salon.tap(GM, "reveal-0", on_board=True, which="A", quality="vigilance")
    salon.finish_round()
    for seat, seen in (
        ("Me", "**TN 2** · A’s vigilance 3 · −1"),
        ("Ally", "**TN ?** · A’s vigilance 3, demeanor ?"),
    ):
        salon.tap(seat, "turn")
        salon.tap(seat, "skill", "games")
        assert seen in salon.say(salon.decision(seat, "persuade").ask.aside)
    assert "Gruff" in salon.story() and "Gruff" not in salon.public


def test_the_gm_changes_or_hides_a_tn():
    salon = Salon(ME, npc())
    salon.throw("Me", "A", shown="S")
    salon.tap(GM, "tn-0", on_board=True, which="Me", tn="1", hide="yes")
    salon.tap("Me", "keep")
    assert "Success" in salon.public and "TN 1" not in salon.public.partition("Round 1")[2]
    assert salon.sheets["Me"].void_points == ME.void_points + 1
