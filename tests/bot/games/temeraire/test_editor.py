"""The editor, and the forms that it opens."""

from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank, Skill
from tests.bot.characters.stored import sheet_of


async def fill(user, button, values):
    return await user.submit(await user.tap(button), values)


async def test_the_editor_reaches_every_field(world, lucy):
    await lucy.choose("Force", "Guile", "Propriety", menu="Trained")
    await lucy.choose("Guile", menu="Adept")
    await lucy.choose("Direction", menu="Master")
    await lucy.choose("guarantee", menu="An Adept")
    await fill(lucy, "Attributes", {"Body": "4", "Kind": "Dragon"})
    portrait = "https://example.com/j.png"
    details = {"Name": "Jules", "Pronouns": "she", "Portrait": portrait, "Notes": "One\nTwo"}
    await fill(lucy, "Details", details)
    await fill(lucy, "Tracks", {"Stress": "2"})
    await world.restart()
    await fill(lucy, "+ Duty", {"Duty": "Serve", "Level": "3"})
    await fill(lucy, "+ Desire", {"Desire": "Fly"})
    await lucy.submit(await lucy.choose("Serve"), {"Marked": "2", "State": "Denied"})
    await fill(lucy, "+ Resource", {"Resource": "Gold", "Uses": "３", "State": "Temporary"})
    await fill(lucy, "Equipment", {"Equipment": "Sabre\n\n  Spyglass "})
    await fill(lucy, "Burden", {"Desire": "2"})
    assert await sheet_of(world, "Jules") == Sheet(
        name="Jules",
        pronouns="she",
        portrait=portrait,
        notes="One\nTwo",
        kind=Kind.DRAGON,
        attributes=dict(zip(Attribute, (4, 2, 3, 2), strict=True)),
        skills={
            Skill.FORCE: Rank.TRAINED,
            Skill.PROPRIETY: Rank.TRAINED,
            Skill.GUILE: Rank.ADEPT,
            Skill.DIRECTION: Rank.MASTER,
        },
        guarantee=True,
        dangers=dict.fromkeys(Danger, Track()) | {Danger.STRESS: Track(size=2)},
        devotions=(
            Devotion(DevotionKind.DUTY, "Serve", 3, 2, denied=True),
            Devotion(DevotionKind.DESIRE, "Fly"),
        ),
        burden={DevotionKind.DUTY: 0, DevotionKind.DESIRE: 2},
        resources=(Resource("Gold", 3, temporary=True),),
        equipment=("Sabre", "Spyglass"),
    )

    await lucy.submit(await lucy.choose("Fly"), {"State": "Remove"})
    await lucy.submit(await lucy.choose("Gold"), {"State": "Remove"})
    await lucy.choose(menu="Trained")
    done = await lucy.tap("Done")
    assert done.updated and "**Cunning 2** · Guile (Adept)" in done.text
    assert not any(gone in done.text for gone in ("Fly", "Gold", "Trained"))


async def test_a_form_changes_only_what_was_edited_in_it(world, lucy):
    await lucy.slash("duty add", text="Serve", level=3)
    await lucy.slash("character edit")
    form, stale = await lucy.choose("Serve"), await lucy.choose("Serve")
    await lucy.slash("duty edit", duty="Serve", marked=2)
    await lucy.slash("danger mark", danger="stress", boxes=3)
    await world.restart()
    await lucy.submit(form, {"Wording": "Serve the King"})
    sheet = await sheet_of(world, "Julia")
    assert sheet.devotions == (Devotion(DevotionKind.DUTY, "Serve the King", 3, 2),)
    assert sheet.dangers[Danger.STRESS].boxes == 3
    assert "reworded or removed" in (await lucy.submit(stale, {"Level": "1"})).text


async def test_an_old_skill_menu_undoes_nothing_newer(world, lucy):
    editor = await lucy.choose("Force", "Guile", menu="Trained")
    await lucy.slash("character skill", skill="ＡＧＩＬＩＴＹ", rank="trained")
    await lucy.slash("character skill", skill="guile", rank="master")
    await lucy.choose("Guile", "Coercion", menu="Trained", on=editor)
    assert (await sheet_of(world, "Julia")).skills == {
        Skill.AGILITY: Rank.TRAINED,
        Skill.GUILE: Rank.MASTER,
        Skill.COERCION: Rank.TRAINED,
    }


async def test_a_refused_form_names_the_cause_and_hands_the_text_back(world, lucy):
    before = await sheet_of(world, "Julia")
    notes = "A long history that took a while to type"
    for address in ("julia.png", "https://no spaces.example/x", "https://localhost"):
        refused = await fill(lucy, "Details", {"Portrait": address, "Notes": notes})
        assert "web address" in refused.text and notes in refused.text and refused.private
    refused = await fill(lucy, "+ Resource", {"Resource": "Gold", "Uses": "many"})
    assert "whole number" in refused.text
    assert "50 entries" in (await fill(lucy, "Equipment", {"Equipment": "x\n" * 51})).text
    assert await sheet_of(world, "Julia") == before

    await lucy.slash("danger mark", danger="stress", boxes=3)
    assert "cannot hold 3" in (await fill(lucy, "Tracks", {"Stress": "3"})).text
    await lucy.slash("character create", name="Ann")
    assert "already" in (await fill(lucy, "Details", {"Name": "julia"})).text


async def test_an_npc_has_no_skills(world):
    await world.gm.slash("npc create", name="Magnus")
    assert not (await world.gm.tap("Edit")).options
    refused = await world.gm.slash(
        "character skill", skill="guile", rank="adept", character="Magnus"
    )
    assert "no skills" in refused.text
