"""What must not carry over in an intrigue, and what must."""

from msgspec.structs import replace

from rules.core.facts import fact
from rules.core.play import Join, Remove
from rules.l5r.intrigue.state import Phase
from tests.rules.l5r.salon import Salon
from tests.rules.l5r.test_techniques import USE, knowing
from tests.support.example_intrigue import faces, sheet

A, B = (sheet(name, (3,) * 5, honor=n) for n, name in enumerate("AB"))


def test_a_guest_who_leaves_and_returns_has_still_unmasked():
    salon = Salon(replace(A, strife=20), B)
    salon.tap("A", "unmask")
    salon.sheets["A"] = replace(salon.sheets["A"], strife=20, anxious=True)
    salon.act(Remove("A"))
    salon.act(Join(("A",)))
    assert salon.sheets["A"].unmasked and salon.sheets["A"].anxious
    assert "unmask" not in salon.offers("A") and salon.public.count("unmasks") == 1


def test_an_npcs_old_spend_button_is_not_that_of_its_next_check():
    salon = Salon(knowing(npc=True), sheet("B"), stances={"A": "air", "B": "void"})
    salon.tap("A", USE, dice=faces("O S -"))
    old = salon.decision("A", "buy-0").id
    salon.finish_round()
    assert salon.decision("A", "buy-0").id == old
    salon.tap("A", USE, dice=faces("O S -"))
    assert salon.decision("A", "buy-0").id != old


def test_a_guest_who_returns_keeps_their_notes_conditions_and_spent_turn():
    salon = Salon(A, B, sheet("C"))
    salon.tap("A", "pass")
    before = salon.state.guests["A"]
    before.conditions, before.notes = ["Dazed"], {"B/giri": fact("l5r-giri")}
    salon.act(Remove("A"))
    salon.act(Join(("A",)))
    assert salon.state.guests["A"] == before and before.acted
    assert "turn" not in salon.offers("A")

    salon.act(Remove("A"))
    salon.tap("B", "pass")
    salon.tap("C", "pass")
    salon.state.phase, salon.state.round = Phase.ROUND, 2
    salon.act(Join(("A",)))
    assert "turn" in salon.offers("A") and salon.state.guests["A"].conditions == ["Dazed"]
