"""Foundry VTT actors. The fixtures are invented, in the shape of real exports."""

import json
from copy import deepcopy

import pytest

from bot.imports.readers import documents
from rules.core.errors import RefusalError
from rules.l5r.sheet import Peculiarity
from rules.l5r.techniques import Technique
from rules.l5r.terms import Demeanor, Ring, Skill, Trait
from tests.bot.imports.samples import faults, read_all
from tests.support.party import sheets

PC = {
    "name": "Kitsu Hana",
    "type": "character",
    "img": "systems/l5r5e/assets/icons/actors/character.svg",
    "system": {
        "rings": {"air": 3, "earth": "2", "fire": 1, "water": 2, "void": 2},
        "skills": {"social": {"courtesy": "2", "games": 0}, "martial": {"melee": 1}},
        "social": {"honor": 48, "glory": "41", "status": 35, "ninjo": "<p>Tea &amp; peace</p>"},
        "identity": {"school_rank": 2, "clan": "Lion"},
        "strife": {"value": 9, "max": 8},
        "fatigue": {"value": 1, "max": 6},
        "void_points": {"value": 1, "max": 2},
        "vigilance": 1,
    },
    "items": [
        {"name": "Courtesy +1", "type": "advancement", "system": {"skill": "courtesy"}},
        {"name": "Sleepless", "type": "peculiarity", "system": {"peculiarity_type": "adversity"}},
    ],
}
NPC = {
    "name": "Old Monk",
    "type": "npc",
    "data": {
        "rings": {"air": 2, "earth": 3, "fire": 1, "water": 2, "void": 6},
        "skills": {"artisan": 0, "scholar": "4", "social": 2},
        "composure": "13",
        "endurance": 9,
        "focus": 5,
        "vigilance": 4,
        "strife": {"value": 3, "max": 1},
        "void_points": {"value": 3, "max": 1},
        "attitude": "Serene",
        "rings_affinities": {"air": 0, "earth": "1", "fire": 2, "water": 0, "void": -2},
    },
}


def read(actor):
    (sheet,) = read_all(json.dumps(actor)).sheets
    return sheet


def changed(actor, **system):
    actor = deepcopy(actor)
    actor.get("system", actor.get("data")).update(system)
    return actor


async def test_a_pc_is_imported_with_its_values_derived_afresh(world):
    kit = world.member("Kit")
    preview = await kit.slash("character import", file=("hana.json", json.dumps(PC).encode()))
    assert "Compromised" in preview.text
    await kit.tap("Save", nth=0)
    hana = (await sheets(world))["Kitsu Hana"]
    assert hana.skills == {Skill.COURTESY: 2, Skill.MELEE: 1} and not hana.given
    assert (hana.glory, hana.school_rank, hana.ninjo, hana.portrait) == (41, 2, "Tea & peace", "")
    assert hana.peculiarities == (Peculiarity(Trait.ADVERSITY, "Sleepless"),)
    await kit.slash("l5r unmask")
    assert (await sheets(world))["Kitsu Hana"].vigilance == 3


def test_an_npc_keeps_its_own_values_and_not_the_stale_ones():
    monk = read(NPC)
    assert (monk.composure, monk.endurance, monk.focus, monk.vigilance) == (13, 9, 5, 4)
    assert (monk.rings[Ring.VOID], monk.void_points, monk.rank(Skill.THEOLOGY)) == (6, 3, 4)
    assert monk.demeanor == {Ring.EARTH: 1, Ring.FIRE: 2, Ring.VOID: -2} and not monk.compromised
    assert read_all(documents.export(monk)).sheets == [monk]


def test_other_ways_to_hold_a_demeanor():
    old = {"strength": {"ring": "fire", "value": 2}, "weakness": {"ring": "water", "value": -2}}
    assert read(changed(NPC, rings_affinities=old)).demeanor == Demeanor.AMBITIOUS.modifiers
    named = changed(NPC, rings_affinities={}, attitude="gruff")
    assert read(named).demeanor == Demeanor.GRUFF.modifiers


def test_a_pcs_ring_of_six_is_kept():
    assert read(changed(PC, rings=PC["system"]["rings"] | {"air": 6})).rings[Ring.AIR] == 6


def test_an_army_is_refused():
    with pytest.raises(RefusalError):
        read(PC | {"type": "army"})


@pytest.mark.parametrize(
    ("odd", "named"),
    [
        ({"rings": PC["system"]["rings"] | {"air": "high"}}, "“air” must be a whole number"),
        ({"rings": PC["system"]["rings"] | {"air": None}}, "Air must be from 1"),
        ({"skills": PC["system"]["skills"] | {"trade": {"brewing": 2}}}, "brewing"),
        ({"social": {"glory": 41, "giri": "x" * 524}}, "giri was shortened to 500"),
        ({"social": {"glory": 41, "honor": 130}}, "Honor must be from 0 to 100"),
    ],
)
def test_one_odd_field_is_named_and_the_rest_is_read(odd, named):
    actor = changed(PC, **odd)
    assert named in faults(json.dumps(actor))
    assert (read(actor).glory, read(actor).rank(Skill.COURTESY)) == (41, 2)


def test_techniques_come_without_their_descriptions():
    def item(name, **system):
        return {"name": name, "type": "technique", "system": system | {"description": "<p>No</p>"}}

    items = [
        item("Barb", skill="courtesy", ring="air", difficulty="@T:vigilance|max"),
        item("Still Pond", skill="meditation", ring="", difficulty=2),
        item("Still Pond", skill="meditation", ring="", difficulty=2),
        item("Either Hand", skill="melee,unarmed", difficulty="@T:focus"),
        {"name": "Old katana", "type": "weapon"},
    ]
    assert read(PC | {"items": items}).techniques == (
        Technique("Barb", (), Skill.COURTESY, Ring.AIR, "vigilance"),
        Technique("Still Pond", (), Skill.MEDITATION, None, 2),
        Technique("Either Hand"),
    )
    named = faults(json.dumps(PC | {"items": items}))
    assert all(text in named for text in ("melee,unarmed", "@t:focus", "Old katana"))
