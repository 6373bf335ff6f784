"""The battle in the bot: its commands, what is prepared for one, and its log."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.adventures.cog import scene_commands
from bot.core.games import Parts, Person
from bot.core.table import Table
from bot.games.temeraire.service.house_rules import house_of
from bot.games.temeraire.service.preparation import UsualCost, read_cost, write_cost
from bot.i18n.translator import described
from bot.story.cards.outline import Chronicle, Figure, Picture, Tie, seats_in
from rules.core.decisions import Answer, Ask, ask
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Many, Text, Who, fact, lines
from rules.temeraire import usual_cost
from rules.temeraire.battle import BATTLE, Battle, roles
from rules.temeraire.battle.state import MOST_RESISTANCE, Build, Deed, Role
from rules.temeraire.costs import MOST_BOXES
from rules.temeraire.terms import Danger

setup = scene_commands(
    BATTLE.kind,
    about=described("cmd-battle"),
    about_start=described("cmd-battle-start"),
    about_pace=described("cmd-battle-start-pace"),
)


class BattleTerms(Struct, omit_defaults=True):
    usual_cost: UsualCost | None = None


class BattleNpc(Struct, omit_defaults=True):
    ally: bool = False
    build: Build | None = None
    aboard: Person | None = None
    on_foot: bool = False
    """Whether the NPC is aboard nobody, although their sheet names a crew."""
    captain_of: Person | None = None
    resistance: Annotated[int, Meta(ge=1, le=MOST_RESISTANCE)] | None = None
    hidden: bool = False
    opposes: bool = False
    danger: Danger = Role().danger
    boxes: Annotated[int, Meta(ge=1, le=MOST_BOXES)] = Role().boxes


class BattleParts(Parts[Battle]):
    terms_shape, npc_shape = BattleTerms, BattleNpc

    def terms(self, state: Battle) -> Ask:
        return ask(None, usual_cost.menu(state.usual_cost))

    def set_terms(self, state: Battle, answer: Answer) -> None:
        state.usual_cost = usual_cost.CHOICES.get(answer.choice)

    def summary(self, state: Battle, seat: str) -> Item:
        return roles.summary(state.role(seat))

    def npc(self, state: Battle, seat: str, people: Sequence[str]) -> Ask:
        named = fact("battle-named", who=Who(seat), track="")
        return ask(
            lines(named, self.summary(state, seat)), *roles.controls(state.role(seat), people)
        )

    def set_npc(self, state: Battle, seat: str, answer: Answer) -> None:
        state.roles[seat] = roles.edited(state.role(seat), answer)

    def write_terms(self, state: Battle, names: Mapping[str, str]) -> BattleTerms:
        return BattleTerms(write_cost(state.usual_cost))

    def read_terms(self, state: Battle, written: BattleTerms, seats: Mapping[str, str]) -> None:
        state.usual_cost = read_cost(written.usual_cost)

    def write_npc(self, state: Battle, seat: str, names: Mapping[str, str]) -> BattleNpc:
        role = state.role(seat)
        return BattleNpc(
            ally=role.ally,
            build=role.build,
            aboard=names.get(role.aboard or ""),
            on_foot=role.aboard == "",
            captain_of=names.get(role.captain),
            resistance=role.resistance or None,
            hidden=role.hidden,
            opposes=role.opposes,
            danger=role.danger,
            boxes=role.boxes,
        )

    def read_npc(
        self, state: Battle, seat: str, written: BattleNpc, seats: Mapping[str, str]
    ) -> None:
        aboard, captain = (seats.get(name or "") for name in (written.aboard, written.captain_of))
        if seat in (aboard, captain):
            raise IllegalError("error-prepare-self")
        state.roles[seat] = Role(
            ally=written.ally,
            build=written.build,
            aboard=aboard or ("" if written.on_foot else None),
            captain=captain or "",
            resistance=written.resistance or 0,
            hidden=written.hidden,
            opposes=written.opposes,
            danger=written.danger,
            boxes=written.boxes,
        )

    def forget(self, state: Battle, seat: str) -> None:
        state.roles = {
            other: replace(
                role,
                aboard=None if role.aboard == seat else role.aboard,
                captain="" if role.captain == seat else role.captain,
            )
            for other, role in state.roles.items()
            if other != seat
        }

    def ready(self, state: Battle, table: Table, language: str) -> None:
        state.house = house_of(table)


PARTS = BattleParts(BATTLE)


def picture(facts: Sequence[Fact]) -> Picture:
    """Draw a round: who went for whom and how it turned out, and what else happened."""
    drawn = Picture(fact("page-battle-apart"))
    # Each actor's target, since one defender may meet several attacks.
    targets: dict[str, Figure] = {}
    rolling: Figure | None = None
    for said in facts:
        who, target = (next(seats_in(said.values.get(name)), "") for name in ("who", "target"))
        if said.kind == "battle-acts" and said.values["deed"] != Deed.PASS:
            deed, clock = fact("page-battle-deed", deed=said.values["deed"]), said.values["target"]
            rolling = Figure(who, clock if isinstance(clock, Text) else deed)
            if target:
                targets[who] = Figure(target)
                drawn.ties.append(Tie(rolling, [targets[who]], "toward"))
            else:
                drawn.apart.append(rolling)
        elif said.kind == "battle-defends":
            rolling = targets.get(next(seats_in(said.values["other"])))
        elif said.kind == "battle-rolls" and rolling and isinstance(said.values["line"], Many):
            dice = said.values["line"].items[0]
            hits = dice.values["hits"] if isinstance(dice, Fact) else None
            rolling.result, rolling = hits if isinstance(hits, Fact) else None, None
        elif said.kind == "battle-out":
            drawn.apart.append(Figure(who, fact("page-battle-fate", fate=said.values["fate"])))
    return drawn


CHRONICLE = Chronicle(
    label=fact("page-battle"),
    colors=("#40201c", "#d9e6f0"),
    chapters={"battle-round", "battle-over"},
    arrivals={"battle-joins"},
    speeches={"battle-says"},
    pictured={"battle-announced"},
    hints={"danger-reaction", "battle-goes-on"},
    reminders={"battle-rules"},
    picture=picture,
)
