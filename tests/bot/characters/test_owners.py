"""A PC is its owner's: who may change it, invitations, leaving, and hearing of changes."""

import pytest

from tests.support import more
from tests.support.dice import SeededDice
from tests.support.example_ball import CAST
from tests.support.party import ball, give, sheets

REFUSED = "Only **Julia**’s player or"


class Strangers:
    """Julia is played at a table with a GM. `far` has another GM, and `wild` has none."""

    async def sit(self, world):
        self.world, self.far, self.wild = world, world.add_channel("far"), world.add_channel("wild")
        self.owner, self.home_gm = world.member("Jo"), world.gm
        self.far_gm = world.member("Fay", channel=self.far)
        self.leader = world.member("Mal", channel=self.wild)
        for gm in self.home_gm, self.far_gm:
            await world.gm.slash("table gm", add=gm, channel=gm.channel)
        self.id = await give(world, self.owner, CAST["Julia"])
        await self.owner.slash("character use", character="Julia")
        return self

    async def invite_to_a_ball(self):
        await self.leader.slash("ball start", name="The Trap")
        self.leader.channel = self.thread = self.world.thread("The Trap")
        return await more.add(self.leader, "Julia")

    async def invite_to_the_party(self):
        await self.far_gm.slash("party")
        await self.far_gm.tap("Members")
        return await self.far_gm.choose("Julia", menu="Add")

    async def marks(self, user, **where):
        before = (await sheets(self.world))["Julia"]
        reply = await user.slash("danger mark", danger="stress", character="Julia", **where)
        changed = (await sheets(self.world))["Julia"] != before
        assert changed or (reply.private and REFUSED in reply.text)
        return changed

    @property
    def letters(self):
        return [message.text for message in self.world.messages(self.owner.dm, self.owner)]


async def wound(gm, card):
    """Gives a Defeat its consequence."""
    form = await gm.tap("Consequence", on=card)
    await gm.submit(form, {"danger": "Wounds"})


@pytest.fixture
async def people(world):
    return await Strangers().sit(world)


async def test_a_gm_of_another_channel_cannot_change_it(world, people):
    assert not await people.marks(people.far_gm)
    assert not await people.marks(people.far_gm, channel=world.channel)
    assert await people.far_gm.autocomplete("danger mark", "character") == []
    assert await people.marks(people.home_gm)
    assert await people.marks(people.home_gm, channel=people.far)


async def test_a_scenes_leader_only_invites_and_the_button_survives_a_restart(world, people):
    invitation = await people.invite_to_a_ball()
    assert invitation.pings == [people.owner.id] and not invitation.message.private
    assert not await people.marks(people.leader)
    assert "Only **Julia**’s player" in (await people.leader.tap("Accept the invitation")).text
    await world.restart()
    accepted = await people.owner.tap("Accept the invitation", on=invitation)
    assert "accepted" in accepted.text and not accepted.buttons
    assert await people.marks(people.leader)
    await people.leader.slash("ball end")
    assert not await people.marks(people.leader)


async def test_a_declined_invitation_gives_nothing(world, people):
    invitation = await people.invite_to_a_ball()
    assert not (await people.owner.tap("No, thank you", on=invitation)).buttons
    assert not await people.marks(people.leader)


async def test_an_owner_leaves_a_scene_and_its_leader_cannot_undo_that(world, people):
    await people.owner.tap("Accept the invitation", on=await people.invite_to_a_ball())
    await more.remove(people.owner, "Julia", channel=people.thread)
    assert not await people.marks(people.leader)
    preview = await more.undo(people.leader)
    assert "taken out by their player" in (await people.leader.tap("Undo", on=preview)).text
    assert not await people.marks(people.leader)


async def test_a_leader_can_undo_their_own_removal_of_a_guest(world, people):
    await people.owner.tap("Accept the invitation", on=await people.invite_to_a_ball())
    await more.remove(people.leader, "Julia")
    await people.leader.tap("Undo", on=await more.undo(people.leader))
    assert await people.marks(people.leader)


async def test_a_player_leaves_a_ball_in_play_but_takes_nobody_else_out(world):
    party = await ball(world)
    panel = await more.cast(party.Julia)
    assert panel.message.menus["Leave the scene…"] == ["Julia"]
    other = await party.Julia.press(panel.custom_id("Leave"), values=[party.ids["Marco"]])
    assert "Only a GM" in other.text
    await party.Julia.choose("Julia", menu="Leave")
    await party.Julia.tap("Remove Julia")
    assert "Julia" not in party.board.text and "Marco" in party.board.text


async def test_leading_one_scene_is_no_right_to_bring_it_into_another(world, people):
    await people.owner.tap("Accept the invitation", on=await people.invite_to_a_ball())
    await people.leader.slash("ball start", name="Another", channel=people.wild)
    second = await more.add(people.leader, "Julia", channel=world.thread("Another"))
    assert "Accept the invitation" in second.buttons


async def test_its_own_gm_adds_it_without_asking(world, people):
    await people.home_gm.slash("ball start", name="At Home")
    added = await more.add(people.home_gm, "Julia", channel=world.thread("At Home"))
    assert not added.pings and "brought in Julia" in world.transcript(world.thread("At Home"))


async def test_a_partys_gms_change_it_from_acceptance_until_it_leaves(world, people):
    invitation = await people.invite_to_the_party()
    assert invitation.pings == [people.owner.id] and not await people.marks(people.far_gm)
    await world.restart()
    await people.owner.tap("Accept the invitation", on=invitation)
    assert await people.marks(people.far_gm)
    await people.owner.slash("party", channel=people.far)
    await people.owner.tap("Leave the party", channel=people.far)
    await people.owner.choose("Julia", menu="Leave", channel=people.far)
    assert not await people.marks(people.far_gm)


async def test_playing_it_at_a_table_is_joining_that_party(world, people):
    await people.owner.slash("character use", character="Julia", channel=people.far)
    assert await people.marks(people.far_gm)


async def test_an_owner_leaves_anything_from_the_sheet(world, people):
    await people.owner.tap("Accept the invitation", on=await people.invite_to_a_ball())
    await people.owner.tap("Accept the invitation", on=await people.invite_to_the_party())
    assert "Leave…" not in (await people.home_gm.slash("sheet", character="Julia")).buttons
    panel = await people.owner.tap("Leave…", on=await people.owner.slash("sheet"))
    for place in people.thread, people.far:
        rows = [line for line in panel.now.text.splitlines() if "<#" in line]
        nth = next(n for n, row in enumerate(rows) if str(place.id) in row)
        assert str(place.id) not in (await people.owner.tap("Leave", on=panel, nth=nth)).text
    assert not await people.marks(people.leader) and not await people.marks(people.far_gm)


async def test_a_call_only_invites_until_its_owner_rolls(world, people):
    card = await people.far_gm.slash("call", skill="force", who="Julia")
    assert card.pings == [people.owner.id]
    await people.far_gm.tap("GM", on=card)
    world.dice.script(*[1] * 6)
    assert "yet to take part" in (await people.far_gm.tap("Roll for")).text
    await people.owner.tap("Roll", on=card)
    before = await sheets(world)
    await wound(people.far_gm, card)
    assert await sheets(world) != before


async def test_a_gm_cannot_answer_for_it_in_an_opposed_roll(world, people):
    await give(world, people.far_gm, CAST["Marco"])
    world.app.dice = SeededDice(1)
    card = await people.far_gm.slash(
        "opposed competition", opponent="Julia", skill="force", character="Marco"
    )
    await people.far_gm.tap(next(b for b in card.buttons if "Julia" in b), on=card)
    assert "yet to take part" in (await people.far_gm.tap("Yes")).text


async def test_a_gift_lands_but_an_import_or_an_undo_does_not(world, people):
    await give(world, people.far_gm, CAST["Marco"])
    await people.far_gm.slash("resource add", name="Rum", character="Marco")
    await people.far_gm.slash("resource give", name="Rum", to="Julia", character="Marco")
    assert "Rum" in (await people.owner.slash("sheet")).text

    (export,) = (await people.far_gm.slash("character export", character="Julia")).files.items()
    assert await people.marks(people.owner, channel=people.far)
    marked = await people.owner.slash("sheet")
    assert "Stress" not in (await people.far_gm.slash("undo")).text
    preview = await people.far_gm.slash("character import", file=export)
    assert not {"Update", "Replace"} & set(preview.buttons)
    await people.far_gm.tap("Save")
    assert (await people.owner.slash("sheet")).text == marked.text


async def test_a_stranger_cannot_speak_or_roll_as_it_or_bring_it_as_an_npc(world, people):
    gm = people.far_gm
    for reply in (
        await gm.slash("say", text="I am a traitor", character="Julia"),
        await gm.slash("roll", skill="force", character="Julia"),
    ):
        assert reply.private and REFUSED in reply.text
    await gm.slash("ball start", name="The Trap")
    gm.channel = world.thread("The Trap")
    await gm.tap("Add NPCs", on=await more.cast(gm))
    typed = await gm.submit(await gm.tap("Type NPCs"), {"lines": "Julia"})
    assert "no saved NPC" in typed.text and not await people.marks(gm)


async def test_its_owner_hears_of_a_change_made_out_of_their_sight(world, people):
    assert await people.marks(people.home_gm) and not people.letters
    assert await people.marks(people.home_gm, channel=people.far)
    assert await people.marks(people.home_gm, channel=world.add_thread("Plots", private=True))
    assert len(people.letters) == 2
    assert all("Julia" in text and "Stress" in text for text in people.letters)
    assert "Plots" not in "".join(people.letters)


@pytest.mark.parametrize(("visibility", "letters"), [("public", 1), ("gm", 0), ("private", 0)])
async def test_its_owner_hears_nothing_of_a_hidden_roll(world, people, visibility, letters):
    gm, before = people.home_gm, await sheets(world)
    gm.channel = world.add_thread("Plots", private=True)
    world.dice.script(*[1] * 3)
    card = await gm.slash("roll", skill="force", character="Julia", visibility=visibility)
    if "View" in card.buttons:
        card = await gm.tap("View")
    await wound(gm, card)
    assert await sheets(world) != before and len(people.letters) == letters
