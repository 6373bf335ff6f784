"""By post, the GM may call the next round ahead of time, so that nobody waits a day for it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Question, ask
from rules.core.facts import fact
from rules.temeraire.ball import embarrassing
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.terms import Dance

ONWARD = "onward"


def _seen(floor: Floor) -> int:
    return len(embarrassing.attempts(floor))


def called(floor: Floor) -> bool:
    """The call lapses if another Embarrass is revealed, since its danger is the GM's to choose."""
    return floor.by_post and floor.round.onward == _seen(floor)


def questions(floor: Floor, open_: Sequence[Question], dances: Menu) -> Iterator[Question]:
    """`open_` are the scenes' questions. The panel opens as the GM answers the last of theirs."""
    ball, round_ = floor.ball, floor.round
    if not (floor.by_post and floor.merged):
        return

    def resolve(answer: Answer) -> None:
        if answer.control == "dance":
            ball.next_dance = Dance(answer.choice)
        elif answer.control == "harm":
            embarrassing.change(floor, answer.choice)
        else:
            round_.onward = _seen(floor) if answer.control == "onward" else None

    done, last = called(floor), ball.last_round
    button = Button("onward", fact("ball-onward-call", last=last), "primary")
    if done:
        button = Button("wait", fact("ball-onward-wait"))
    asked = ask(
        None,
        embarrassing.menu(floor, tucked=True),
        None if last else dances,
        replace(button, tucked=True, stays=True),
        aside=fact("ball-onward", called=done),
        opener=fact("ball-onward-opener"),
    )
    busy = any(q.owed and (q.seat == GM or floor.npc(q.seat)) for q in open_)
    asked = replace(asked, unfolds=not (busy or done))
    yield Question(floor.topic(ONWARD), ONWARD, GM, asked, resolve, owed=False, on_board=True)
