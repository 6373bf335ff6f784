"""Whole scenes in Japanese."""

import re

import pytest
from msgspec.structs import replace

from rules.core.decisions import GM
from rules.temeraire.sheet import Track
from rules.temeraire.terms import Attribute, Danger, Rank, Skill
from tests.bot.story.pages import readable
from tests.support import example_ball, example_intrigue, more, tapper
from tests.support.courtiers import Courtiers
from tests.support.dice import SeededDice
from tests.support.party import give, sheets

pytestmark = pytest.mark.slow

KEPT = {*Attribute, *Skill, *Rank, *Danger, "duty", "desire", "danger", "asset", "formidable"}
KEPT |= {"defeat", "unstable", "result", "success", "triumph", "triumphant", "gm", "npc", "lv"}
LONG_NAMES = [f"{number:02}" + "名" * 62 for number in range(40)]


def english_in(text, *typed):
    """The Latin words that are neither the game's terms nor anyone's own."""
    text = re.sub(r"\(file: .*\)|\((?:private|pinned)\)|`/[^`]+`|</[^>]+:\d+>", "", text)
    found = set(re.findall("[a-z]{2,}", text.lower()))
    return found - KEPT - set(re.findall("[a-z]+", " ".join(typed).lower()))


class Witness:
    """Everything that anyone was shown, since a prompt's buttons go once it is answered."""

    def __init__(self, world, thread):
        self.world, self.thread, self.seen = world, thread, set()

    def look(self):
        for user in self.world.users:
            for message in self.world.messages(self.thread, user):
                hints = (
                    option.get("description") or ""
                    for menu in message.components
                    for option in menu.get("options", ())
                )
                files = (readable(name, data) for name, data in message.files.items())
                self.seen |= {repr(message), *hints, *files}

    @property
    def text(self):
        return "\n".join(self.seen)


async def open_ball(world, cast):
    gm, owners = world.gm, {}
    for sheet in cast:
        owners[sheet.name] = gm if sheet.npc else world.member(sheet.name[:20], locale="ja")
    seats = {sheet.name: await give(world, owners[sheet.name], sheet) for sheet in cast}
    await gm.slash("ball start", name="総督邸の舞踏会")
    for user in world.users:
        user.channel = world.thread()
    for name, seat in seats.items():
        if owners[name] is gm:
            await more.add(gm, seat)
        else:
            await owners[name].tap("参加")
    return world.thread(), seats


async def answer(world, thread, seats, tap):
    async with world.app.db.read() as conn:
        loaded = await tapper.play_in(conn, thread)
    given = tap.answer(seats)
    decision = next(
        decision
        for decision in sorted(loaded.decisions, key=lambda decision: not decision.owed)
        if decision.seat == seats.get(tap.seat, GM)
        and decision.on_board == (tap.control == "watchers")
        and any(control.key == given.control for control in decision.ask.controls)
    )
    await tapper.decide(
        world, thread, loaded, decision, given, lambda: world.dice.script(*tap.dice)
    )


async def test_the_example_ball(japan):
    thread, seats = await open_ball(japan, example_ball.CAST.values())
    witness = Witness(japan, thread)
    japan.dice.script(*example_ball.order_dice())
    witness.look()
    await japan.gm.tap("開始")
    for tap in example_ball.TAPS:
        witness.look()
        await answer(japan, thread, seats, tap)
    await japan.gm.slash("ball end")
    await japan.gm.tap("すべて残す")
    witness.look()

    assert (await sheets(japan))["Julia"].dangers[Danger.STRESS] == Track(1, 2)
    for said in (
        "断る（双方のScandal +1Lv）",
        "の答えは「**はい**」",
        "総督邸の舞踏会、閉幕",
        "登場人物",
    ):
        assert said in witness.text
    assert not english_in(witness.text, *seats, example_ball.QUESTION)
    assert english_in("**Julia** is announced.", *seats) == {"is", "announced"}


async def test_the_example_intrigue(japan):
    court = await Courtiers(japan, locale="ja").open("代官の茶会")
    witness, taps = Witness(japan, court.thread), example_intrigue.TAPS
    for tap in taps:
        witness.look()
        await court.play([tap])
    witness.look()

    assert "代官の茶会、閉幕" in court.story and "🏆 **達成**" in court.story
    typed = [tap.fields.get("words", "") for tap in taps]
    assert not english_in(witness.text, *court.cast, *typed, example_intrigue.NINJO)


async def test_a_ball_of_forty_with_the_longest_names(japan):
    japan.app.dice = SeededDice(7)
    guest, player = example_ball.CAST["Julia"], japan.member("Aki", locale="ja")
    for name in LONG_NAMES[:20]:
        await give(japan, player, replace(guest, name=name))
    await japan.gm.slash("ball start", name="大舞踏会")
    japan.gm.channel = player.channel = thread = japan.thread()
    await player.tap("参加")
    await player.choose(*LONG_NAMES[:20])
    await japan.gm.tap("NPCを追加")
    form = await japan.gm.tap("NPCを入力")
    lines = "\n".join(f"{name}：1 2 3 2" for name in LONG_NAMES[20:])
    await japan.gm.submit(form, dict.fromkeys(form.modal.fields, lines))
    await japan.gm.tap("開始")
    await more.away(player)
    for _ in range(200):
        if "曲の合間" in (board := japan.messages(thread)[0].text):
            break
        await more.skip(japan.gm)
    assert "曲の合間" in board and all(f"**{name[:3]}" in board for name in LONG_NAMES)


async def test_an_intrigue_of_forty_with_the_longest_names(japan):
    sheet = example_intrigue.sheet
    cast = {name: sheet(name, (1,) * 5, npc=True, honor=n) for n, name in enumerate(LONG_NAMES)}
    court, tap = await Courtiers(japan, cast).open("冬の宮廷"), example_intrigue.Tap
    await court.play([tap(GM, "begin"), tap(GM, "roll-npcs", dice=[1] * 40)])
    screen = (await more.adjust(court.gm)).text
    assert all(name[:3] in court.board.text and name[:3] in screen for name in LONG_NAMES)
