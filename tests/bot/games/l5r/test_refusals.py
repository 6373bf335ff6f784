"""What the rules do not allow is refused in private, and changes nothing."""

from rules.core.decisions import GM
from rules.l5r import edits
from rules.l5r.techniques import Technique
from rules.l5r.terms import Skill
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import Tap, sheet
from tests.support.party import give, sheets


async def test_a_guest_cannot_end_the_scene_to_unmask_twice(world):
    court = await Courtiers(world, {"Ayame": sheet("Ayame")}).open()
    await court.play([Tap(GM, "begin")])
    ayame = court["Ayame"]
    await ayame.slash("l5r strife", to=30)
    await ayame.slash("l5r unmask")
    await ayame.slash("l5r strife", to=30)
    for channel in court.thread, world.channel:
        refused = await ayame.slash("l5r end-scene", channel=channel)
        assert refused.private and "is in an intrigue" in refused.text
    assert "already unmasked" in (await ayame.slash("l5r unmask")).text
    assert (await sheets(world))["Ayame"].strife == 30


async def test_a_technique_with_no_check_is_neither_offered_nor_rolled(world):
    ayame = world.member("Ayame’s player")
    known = [Technique("Still Pond"), Technique("Open Fan", skill=Skill.COURTESY)]
    await give(world, ayame, edits.with_techniques(sheet("Ayame"), known))
    for options in {}, {"ring": "air", "skill": "courtesy", "tn": 2}:
        refused = await ayame.slash("l5r roll", technique="Still Pond", **options)
        assert refused.private and "**Still Pond** has no check" in refused.text
    assert await ayame.autocomplete("l5r roll", "technique", "") == ["Open Fan"]
    builder = await ayame.slash("l5r roll")
    assert "Open Fan" in builder.options and "Still Pond" not in builder.options
