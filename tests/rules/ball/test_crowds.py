"""A ball at its largest still fits its messages."""

from rules.core import limits
from rules.core.decisions import GM
from rules.core.play import End
from rules.temeraire.sheet import Resource
from tests.rules.ball.ballroom import Ballroom, pc
from tests.support.dice import SeededDice


def crowd(size=limits.GUESTS):
    room = Ballroom(*(pc(f"Guest {n:04}") for n in range(size)), dice=SeededDice(1))
    room.tap(GM, "dance", "waltz")
    room.tap(GM, "begin")
    return room, list(room.state.round.order)


def test_the_board_names_each_of_forty_guests_once_within_its_length():
    room, order = crowd()
    for seat in order:
        room.tap(seat, "watch")
    for seat in order:
        room.tap(seat, "composure")
    board = "\n".join(map(room.say, room.board().sections))
    assert len(board) <= 3500 and all(board.count(seat) == 1 for seat in order)


def test_many_pairs_are_spotlit_from_a_menu():
    room, order = crowd(14)
    for inviter, invitee in zip(order[::2], order[1::2], strict=True):
        room.pair(inviter, invitee)
    for seat in order:
        room.tap(seat, "learn")
    room.tap(GM, "scene", order[4], on_board=True)
    assert room.waiting_for == {*order[:2], *order[4:6]}


def test_the_gm_can_reach_the_fortieth_guest_in_a_form():
    room, order = crowd()
    button = room.decision(GM, "order-25", on_board=True).ask.control("order-25")
    assert room.say(button.label) == "The order… (26–40)"
    room.adjust("order-25", who=order[-1], place="1")
    assert room.waiting_for == {order[-1]}


def test_long_lists_are_cut_short():
    room, order = crowd(10)
    for other in order[1:8]:
        room.plan(order[0], reply=f"but-{other}")
    assert "2 more" in room.say(room.decision(order[0], "reply", on_board=True).ask.aside)
    for seat in order:
        room.edit(seat, pc(seat, resources=(Resource("A rose", temporary=True),)))
        room.state.gifts.append((seat, "A rose"))
    room.act(End())
    assert "and 2 more" in room.prompt(GM, "keep")
