"""What a released ball had chosen ahead is in its plans after the upgrade."""

from msgspec import convert

from migrations import upgrades
from rules.temeraire.ball.plan import Agenda, Plan, Pursuit
from rules.temeraire.ball.terms import Aim, Pick
from tests.releases.test_stops import STOPS, opened


def test_each_of_the_old_places_is_moved_into_its_seats_plan():
    pair = {"key": "Ann", "parts": [{"seat": "Ann", "pick": {"aim": "present"}}, {"seat": "Bea"}]}
    spying = {"aim": "secret", "target": "Di"}
    watchers = {"key": "watchers", "parts": [{"seat": "Cy", "pick": spying}, {"seat": "Di"}]}
    ball = {
        "guests": {seat: {"npc": seat == "Di"} for seat in ("Ann", "Bea", "Cy", "Di")},
        "round": {"pairs": [pair], "watchers": watchers},
        "plans": {"Bea": {"roll": True}},
        "cards": {"Ann": {"goal": "learn"}, "Bea": {"roll": True, "goal": "convince"}},
        "agendas": {"Di": {"refuses": ["Ann"]}},
        "lines": {"Di": {"aims": [{"goal": "learn"}], "watches": True}},
        "confirmed": True,
        "handed": ["Ann"],
        "standing": ["Cy"],
    }
    upgrades._gather_plans(ball)
    assert convert(ball["plans"], dict[str, Plan]) == {
        "Ann": Plan(goal=Aim.PRESENT, partner="Bea", handed=True),
        "Bea": Plan(roll=True, goal=Aim.CONVINCE, carried=("goal",)),
        "Cy": Plan(action=Pick(Aim.SECRET, "Di"), standing=True),
        "Di": Plan(
            agenda=Agenda(refuses=("Ann",)),
            line=Agenda((Pursuit(Aim.LEARN),), watches=True),
            handed=True,
        ),
    }


def test_an_undo_still_knows_which_choices_are_newer():
    old = {"r1/Ann/pick": 2, "r1/Ann/goal": 1, "r1/Ann/card": 1, "r1/gm/confirmed": 1, "Bea": 1}
    assert upgrades._revisions_by_line(old, ["Di"]) == {
        "r1/Ann/goal": 3,
        "r1/Ann/action": 2,
        "r1/Di/handed": 1,
        "Bea": 1,
    }


def test_the_snapshots_of_the_first_format_gain_a_floor_and_a_word_for_a_resource():
    state, earlier, _ = opened(STOPS["format-1 ball interval r*/next"])
    assert earlier and {ball.keepsake for ball in (state, *earlier)} == {"A social advantage"}
    assert all(ball.round.card for ball in (state, *earlier) if ball.round)
