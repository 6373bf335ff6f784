"""The battle's rules, one at a time."""

import pytest
from msgspec.structs import replace

from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.game import Dial
from rules.core.play import Join, Remove, Skip
from rules.temeraire.attempt import Cost
from rules.temeraire.battle import BATTLE, Battle
from rules.temeraire.battle.state import Fate, Role
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Track
from rules.temeraire.terms import Danger
from tests.support.dice import hits
from tests.support.player import Player
from tests.support.squadron import CAST


class Sky(Player):
    """The squadron's battle in its first round. Seats are names."""

    def __init__(self, names=CAST, **terms):
        state = Battle(name="Off Dover", **terms)
        state.see({"convoy": Dial("The convoy", 6, 1)})
        super().__init__(BATTLE, state, CAST)
        self.act(Join(tuple(names)))
        self.tap(GM, "begin")

    def orders(self, seat):
        return [option.key for option in self.decision(seat, "order").ask.control("order").options]

    def does(self, seat, order, *dice):
        self.tap(seat, "order", order)
        roll = next(key for key in sorted(self.offers(seat)) if key.startswith("roll"))
        self.tap(seat, roll, dice=[face for pool in dice for face in pool])

    def npc(self, seat, order, *dice):
        menus = (d for d in self.decisions if d.seat == GM and d.ask.controls[0].key == "order")
        self.decisions = [d for d in menus if self.say(d.ask.controls[0].label) == seat]
        self.tap(GM, "order", order)
        self.tap(GM, "one", seat, dice=[face for pool in dice for face in pool])

    def adjust(self, control, **fields):
        self.tap(GM, control, on_board=True, **fields)

    def fighter(self, seat):
        return self.state.fighters[seat]

    def track(self, seat, danger=Danger.WOUNDS):
        return self.sheets[seat].dangers[danger]

    @property
    def glance(self):
        return "\n".join(map(self.say, self.board().sections))


def test_crews_start_aboard_and_resistance_follows_weight():
    shown = Sky().glance
    assert "🐉 **Tonnerre** ⏳ □□□□□□□□\n╰ **Duval** ⏳ □□\n" in shown
    assert "🐉 **Bise** ⏳ □□□□" in shown and "The convoy ■□□□□□" in shown


def test_a_foe_marks_one_resistance_a_hit_and_is_defeated_when_it_is_full():
    sky = Sky()
    sky.does("Vesperia", "attack-Bise", hits(2, 4))
    assert (sky.fighter("Bise").marked, sky.fighter("Bise").fate) == (2, None)
    sky.does("Pica", "attack-Bise", hits(2, 3))
    assert sky.fighter("Bise").fate is Fate.DEFEATED
    assert "attack-Bise" not in sky.orders("Ames")


@pytest.mark.parametrize(
    ("seat", "foe"), [("Ames", "Duval"), ("Ames", "Bise"), ("Vesperia", "Duval")]
)
def test_an_attack_out_of_reach_is_formidable(seat, foe):
    sky = Sky()
    sky.does(seat, f"attack-{foe}", hits(3, 4))
    assert sky.fighter(foe).marked == 2


def test_with_no_dragons_everyone_is_in_reach():
    sky = Sky(("Ames", "Duval"))
    sky.does("Ames", "attack-Duval", hits(2, 4))
    assert sky.fighter("Duval").fate is Fate.DEFEATED and "end" in sky.offers(GM)


def test_a_boarder_is_opposed_and_then_within_the_crews_reach_but_not_the_dragons():
    sky = Sky()
    sky.npc("Duval", "cross-Pica", hits(2, 4))
    sky.tap("Pica", "roll-die", dice=hits(1, 3))
    assert "╰ 🪝 **Duval**" in sky.glance and "attack-Duval" not in sky.orders("Pica")
    sky.does("Ames", "attack-Duval", hits(2, 4))
    assert sky.fighter("Duval").fate is Fate.DEFEATED


def test_a_tie_fails_a_crossing_and_a_friend_does_not_oppose_one():
    sky = Sky()
    sky.does("Tully", "cross-Tonnerre", hits(2, 3), hits(2, 4))
    sky.does("Ames", "cross-Vesperia", hits(2, 3))
    assert (sky.state.role("Tully").aboard, sky.state.role("Ames").aboard) == (None, "Vesperia")


def test_a_defender_marks_two_wounds_a_hit_of_the_margin_and_still_acts():
    sky = Sky()
    sky.npc("Tonnerre", "attack-Vesperia", hits(4, 4))
    sky.tap("Vesperia", "skill", "endurance", dice=hits(1, 2))
    assert sky.track("Vesperia") == Track(1, 2) and "order" in sky.offers("Vesperia")
    sky.npc("Bise", "attack-Vesperia", hits(1, 4))
    sky.tap("Vesperia", "roll", dice=hits(2, 2))
    assert sky.track("Vesperia") == Track(1, 2) and not sky.fighter("Bise").marked


def test_an_npc_with_no_hits_needs_no_defence_and_against_an_npc_one_hit_succeeds():
    sky = Sky(roles={"Bise": Role(ally=True)})
    sky.npc("Tonnerre", "attack-Vesperia", hits(0, 4))
    sky.npc("Bise", "attack-Tonnerre", hits(1, 4))
    assert "roll" not in sky.offers("Vesperia") and sky.fighter("Tonnerre").marked == 1


def test_invoking_on_a_defence_takes_back_the_level_that_the_blow_brought():
    sky = Sky()
    sky.npc("Tonnerre", "attack-Vesperia", hits(2, 4))
    sky.tap("Vesperia", "roll", dice=hits(0, 4))
    assert sky.track("Vesperia") == Track(1, 0)
    (duty,) = sky.decision("Vesperia", "invoke").ask.control("invoke").options
    sky.tap("Vesperia", "invoke", duty.key)
    assert sky.track("Vesperia") == Track(0, 2)


def test_a_set_up_adds_its_hits_to_one_roll():
    sky = Sky()
    sky.does("Harrow", "support-Vesperia", hits(2, 4))
    sky.does("Vesperia", "attack-Tonnerre", hits(1, 4))
    assert sky.fighter("Tonnerre").marked == 3 and not sky.fighter("Vesperia").setups


@pytest.mark.parametrize(("answer", "filled", "stress"), [("accept", 2, 2), ("refuse", 1, 0)])
def test_one_hit_lands_only_at_a_cost(answer, filled, stress):
    sky = Sky(usual_cost=Cost(Danger.STRESS, 2))
    sky.does("Ames", "work-convoy", hits(1, 3))
    sky.does("Pica", "pass")
    assert sky.state.reading("convoy") == 1
    sky.tap("Ames", answer)
    assert (sky.state.reading("convoy"), sky.track("Ames", Danger.STRESS).boxes) == (filled, stress)


def test_the_house_rule_makes_one_hit_free():
    sky = Sky(house=HouseRules(free_unstable=True))
    sky.does("Vesperia", "attack-Bise", hits(1, 4))
    assert sky.fighter("Bise").marked == 1


def test_a_foe_can_oppose_and_a_margin_of_one_is_unstable():
    sky = Sky(roles={"Bise": Role(opposes=True)})
    sky.does("Vesperia", "attack-Bise", hits(3, 4), hits(2, 4))
    sky.tap(GM, "waive")
    assert sky.fighter("Bise").marked == 1


def test_a_dragon_yields_with_her_captain_and_the_gm_rules_on_her_crew():
    sky = Sky(roles={"Duval": Role(captain="Tonnerre")})
    sky.does("Ames", "attack-Duval", hits(3, 4))
    assert sky.fighter("Tonnerre").fate is Fate.YIELDED
    sky.tap(GM, "out")
    assert sky.fighter("Roche").fate is Fate.RULED


def test_the_gm_can_change_a_success_after_it_has_landed():
    sky = Sky(roles={"Duval": Role(captain="Tonnerre")})
    sky.does("Ames", "attack-Duval", hits(3, 4))
    sky.adjust("roll-0", who="1", aim="work-convoy")
    assert not (sky.fighter("Duval").fate or sky.fighter("Tonnerre").fate)
    assert sky.state.reading("convoy") == 3
    sky.adjust("roll-0", who="1", hits="0")
    assert sky.state.reading("convoy") == 1
    sky.npc("Bise", "other", hits(1, 4))
    with pytest.raises(IllegalError, match="own-side"):
        sky.adjust("roll-0", who="2", aim="attack-Duval")


def test_the_gm_can_make_a_blow_another_danger_and_amount():
    sky = Sky()
    sky.npc("Tonnerre", "attack-Vesperia", hits(3, 4))
    sky.tap("Vesperia", "roll", dice=hits(0, 4))
    sky.adjust("blow-0", who="1", danger="stress", boxes="3")
    assert (sky.track("Vesperia"), sky.track("Vesperia", Danger.STRESS)) == (Track(), Track(0, 3))


def test_the_gm_applies_the_hits_of_something_else():
    sky = Sky()
    sky.does("Ames", "other", hits(2, 4))
    sky.tap(GM, "apply", "attack-Tonnerre")
    assert sky.fighter("Tonnerre").marked == 2


def test_a_dragon_retreats_with_all_aboard_once_the_gm_agrees():
    sky = Sky()
    sky.does("Pica", "retreat")
    sky.tap(GM, "refuse")
    sky.does("Pica", "retreat")
    assert not sky.fighter("Pica").fate
    sky.tap(GM, "agree")
    assert [s for s in CAST if sky.fighter(s).fate] == ["Pica", "Penhallow", "Ames"]


def test_nobody_comes_back_by_leaving_and_joining():
    sky = Sky()
    sky.does("Ames", "retreat")
    sky.act(Remove("Ames"))
    sky.act(Join(("Ames",)))
    assert "Ames" not in sky.waiting_for


def test_no_danger_puts_a_pc_out():
    sky = Sky()
    sheet = sky.sheets["Vesperia"]
    sky.edit("Vesperia", replace(sheet, dangers=sheet.dangers | {Danger.WOUNDS: Track(8, 3)}))
    sky.npc("Tonnerre", "attack-Vesperia", hits(4, 4))
    sky.tap("Vesperia", "roll", dice=hits(0, 4))
    assert sky.track("Vesperia").full and "Vesperia" in sky.waiting_for


def test_the_next_round_is_filled_in_from_the_last_and_an_undo_keeps_a_choice():
    sky = Sky(("Ames", "Tully", "Duval"))
    before = sky.snapshot()
    sky.tap(GM, "pass")
    sky.tap("Ames", "order", "support-Tully")
    sky.undo(before)
    sky.tap("Ames", "roll.support-Tully", dice=hits(0, 2))
    sky.act(Skip((GM, "Tully")))
    sky.tap(GM, "next")
    assert "roll.support-Tully" in sky.offers("Ames")


def test_a_late_foe_is_hidden_if_another_is():
    sky = Sky(("Ames", "Duval"), roles={"Duval": Role(hidden=True)})
    sky.act(Join(("Bise",)))
    assert sky.glance.endswith("🐉 **Bise** ⏳\n**Duval** ⏳")


@pytest.mark.parametrize(("count", "doubted"), [(2, True), (3, False)])
def test_ending_is_questioned_only_until_an_objective_is_met(count, doubted):
    sky = Sky()
    sky.state.see({"convoy": Dial("The convoy", 4, 1)})
    sky.does("Ames", "work-convoy", hits(count, 3))
    for seat in CAST:
        if "pass" in sky.offers(seat):
            sky.does(seat, "pass")
    sky.tap(GM, "pass")
    assert bool(sky.decision(GM, "end").ask.control("end").confirm) is doubted
