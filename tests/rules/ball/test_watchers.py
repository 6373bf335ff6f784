"""Keeping composure, convincing and learning secrets at the side of the room."""

import pytest

from rules.core import limits
from rules.core.decisions import GM
from rules.temeraire.sheet import Resource, Track
from tests.rules.ball.ballroom import FULL, Ballroom, npc, pc, watching


def revealed(*picks, **sheets):
    names = ("Ann", "Bea", "Cy")[: len(picks)]
    room = watching(*(sheets.get(name, pc(name)) for name in names))
    for name, pick in zip(names, picks, strict=True):
        room.tap(name, *pick.split())
    return room


def test_a_lone_watcher_can_only_keep_composure():
    room = Ballroom(pc("Ann")).begin()
    assert room.part("Ann").aim == "composure" and room.pool("Ann").skill == "propriety"


def test_watchers_can_target_only_other_watchers():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di"))).begin().pair("Ann", "Bea")
    room.tap("Cy", "watch")
    room.tap("Di", "watch")
    menu = room.decision("Cy", "secret").ask.control("secret")
    assert [option.key for option in menu.options] == ["Di"]


def test_composure_is_one_stock_spent_in_the_rounds_order():
    room = revealed("composure", "convince Ann", "secret Ann")
    room.roll("Cy", 3).roll("Bea", 2).roll("Ann", 3)
    assert [room.part(seat).hits for seat in ("Ann", "Bea", "Cy")] == [0, 0, 2]


def test_only_composure_defends():
    room = revealed("convince Bea", "convince Ann").roll("Ann", 2).roll("Bea", 4)
    assert [room.label(seat, "stress") for seat in ("Ann", "Bea")] == ["Mark 2 Stress"] * 2


def test_composure_has_no_unstable_result_but_a_watchers_action_does():
    assert revealed("composure", "composure").roll("Ann", 1).roll("Bea", 0).waiting_for == {"Ann"}
    assert revealed("composure", "secret Ann").roll("Ann", 1).roll("Bea", 2).waiting_for == {GM}


def test_each_spare_hit_buys_a_box_or_a_use():
    ann = pc("Ann", stress=Track(1, 1), scandal=Track(0, 3))
    room = revealed("composure", "composure", Ann=ann).roll("Ann", 4).roll("Bea", 0)
    room.tap("Ann", "stress")
    room.tap("Ann", "scandal")
    room.tap("Ann", "named", name="A rumour")
    room.tap("Ann", "resource")
    assert (room.stress("Ann"), room.scandal("Ann")) == ((1, 0), (0, 2))
    assert room.sheets["Ann"].resources == (Resource("A rumour", 2, temporary=True),)


def test_with_nothing_to_clear_every_spare_hit_goes_to_the_resource_in_one_tap():
    room = Ballroom(pc("Ann")).begin().roll("Ann", 3)
    room.tap("Ann", "resource")
    assert room.sheets["Ann"].resources[0].uses == 3


def test_a_secret_is_told_or_costs_two_stress():
    room = revealed("secret Bea", "secret Ann", Ann=pc("Ann", stress=FULL))
    room.roll("Ann", 4).roll("Bea", 2)
    room.tap("Ann", "type", words="Is it you?")
    room.tap("Bea", "stress")
    assert room.stress("Bea") == (0, 2) and room.state.exchanges == []
    assert room.offers("Ann") == {"yes", "no", "aloud"}


def test_the_gm_is_not_made_to_ask_their_own_npc_a_question():
    room = watching(npc("Ann"), npc("Bea"))
    room.tap("Ann", "secret", "Bea")
    room.tap("Bea", "composure", dice=[6, 6, 2, 2, 2, 2, 2, 2])
    assert room.waiting_for == {"Bea"}


@pytest.mark.parametrize(
    ("bea", "cy", "busy"),
    [
        ("convince Cy", "composure", True),
        ("composure", "convince Bea", True),
        ("convince Ann", "composure", False),
        ("secret Cy", "convince Ann", False),
    ],
)
def test_a_target_who_is_busy_with_a_third_watcher_is_favorable(bea, cy, busy):
    assert revealed("secret Bea", bea, cy).pool("Ann").favorable is busy


def test_spare_hits_with_nothing_to_buy_do_not_stop_the_round():
    hoard = tuple(Resource(f"Gift {n}") for n in range(limits.ENTRIES))
    room = Ballroom(pc("Ann", resources=hoard)).begin().roll("Ann", 3)
    assert "nothing more to gain" in room.story() and room.waiting_for == {GM}
