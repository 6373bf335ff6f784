"""NPCs who play by their agendas, or by their lines in the GM's panel."""

import pytest

from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.play import HandOn
from tests.rules.ball.ballroom import Ballroom, npc, pc
from tests.support.dice import hits


def agenda(room, seat, *aims, **menus):
    room.adjust("agenda", seat)
    for control, choice in (*(("aim", aim) for aim in aims), *menus.items()):
        assert room.tap(GM, control, choice, on_board=True).private
    return room


def company():
    return Ballroom(npc("Ann"), pc("Bea"), pc("Cy"), pc("Di"))


def test_an_npc_pursues_the_first_aim_that_fits_in_its_own_words_and_then_drops_it():
    room = agenda(company(), "Ann", "embarrass-Di", "convince-Bea", "learn-Cy")
    room.adjust("aim-0-embarrass", round="2", place="1")
    room.adjust("aim-1-convince", words="Write to me", place="2")
    room.begin().tap("Bea", "accept")
    room.pair("Cy", "Di").tap("Bea", "present")
    assert room.part("Ann").aim == "convince" and "Write to me" not in room.story()
    room.roll("Bea", 0, 2).tap("Bea", "duty")
    assert room.sheets["Bea"].devotions[0].text == "Write to me"
    for seat in ("Cy", "Di"):
        room.tap(seat, "learn")
    room.roll("Cy", 0).roll("Di", 0).begin(control="next")
    assert [aim.person for aim in room.state.plan("Ann").agenda.aims] == ["Di", "Cy"]
    assert room.state.round.invitation == ("Ann", "Di")


def test_an_npc_refuses_whom_it_is_told_to_and_asks_the_gm_when_nothing_fits():
    room = Ballroom(pc("Bea"), pc("Cy"), npc("Ann"), pc("Di"))
    agenda(room, "Ann", "learn-Di", refuses="refuse-Bea").begin()
    room.tap("Bea", "invite", "Ann")
    assert room.scandal("Bea") == (1, 0)
    room.tap("Cy", "invite", "Ann")
    room.tap("Di", "watch")
    assert "Ann" in room.waiting_for
    room.adjust("otherwise", "present")
    assert room.sealed("Ann") == "present"


def test_an_npcs_answers_and_benefits_stay_the_gms():
    room = agenda(Ballroom(npc("Ann"), pc("Bea")), "Ann", "present").begin()
    room.tap("Bea", "accept-to", "convince")
    room.roll("Bea", 2, 2)
    assert room.offers("Ann") >= {"duty", "stress", "favor", "resource"}


def test_the_panel_counts_once_confirmed_and_is_filled_in_from_the_last_round():
    room = Ballroom(npc("Ann"), pc("Bea")).begin()
    room.adjust("line", "embarrass-Bea")
    assert room.waiting_for == {"Ann"}
    for control in ("next", "end"):
        assert room.decision(GM, "confirm", on_board=True).ask.unfolds
        room.adjust("confirm")
        room.tap("Bea", "accept-to", "learn")
        assert room.part("Ann").aim == "embarrass"
        room.roll("Bea", 0, 0).tap(GM, control, dice=hits(4, of=8) * (control == "next"))


def test_an_agenda_is_bounded_and_does_not_go_with_its_npc_to_a_new_owner():
    room = agenda(company(), "Ann", "learn", "embarrass", "convince", "present", "learn-Bea")
    with pytest.raises(IllegalError, match="many-aims"):
        room.adjust("aim", "learn-Cy")
    room.adjust("aim-0-learn", place="0")
    assert len(room.state.plan("Ann").agenda.aims) == 4
    room.act(HandOn("Ann"))
    assert not room.state.plans
