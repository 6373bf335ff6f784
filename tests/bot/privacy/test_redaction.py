"""Redaction tells a person's words from the rules' keys by their declared types."""

from bot.characters.queries.edits import Change
from bot.privacy.service.redaction import GONE, Redaction
from rules.temeraire.arrival import Arrival
from rules.temeraire.ball.state import Ball

of = Redaction({"duty"}).of


def test_the_keys_of_a_dict_go_only_if_they_are_words():
    assert of(Arrival(uses={"duty": 1}, marked={"duty": 2})) == Arrival({}, {GONE: 1}, {"duty": 2})


def test_each_place_in_a_tuple_has_its_own_mark():
    assert of(Ball(name="Ball", gifts=[("duty", "duty")])).gifts == [("duty", GONE)]


def test_a_change_is_read_with_the_type_of_its_sheet_field():
    change = Change("a", ("devotions",), None, [{"kind": "duty", "text": "duty"}])
    assert of(change).after == [{"kind": "duty", "text": GONE}]


def test_a_lowercase_word_goes_from_a_change_to_equipment():
    change = Change("a", ("equipment",), ["duty", "sabre"], ["sabre"])
    assert of(change) == Change("a", ("equipment",), [GONE, "sabre"], ["sabre"])
