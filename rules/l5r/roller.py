"""Moves a check from stage to stage, and writes what it costs to the sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, Who, fact
from rules.core.step import Step
from rules.l5r import dice
from rules.l5r.check import Assistant, Check, Stage, suggested
from rules.l5r.sheet import Sheet, with_strife
from rules.l5r.terms import Ring, Trait

REROLLS = 2
PASSION_STRIFE = 3


def change_strife(step: Step[Sheet], topic: str, seat: str, change: int) -> None:
    """Change a sheet's strife, and tell of it. Only an NPC's own seat hears of the NPC's."""
    before = step.sheets[seat]
    after = step.sheets[seat] = with_strife(before, change)
    if after != before:
        step.tell(topic, strife_news(seat, before, after), (seat,) if before.npc else ())


def strife_news(seat: str, before: Sheet, after: Sheet) -> Fact:
    turned = "same" if before.compromised == after.compromised else "off"
    return fact(
        "l5r-strife-changed",
        who=Who(seat),
        before=before.strife,
        after=after.strife,
        composure=after.composure,
        compromised="on" if after.compromised and not before.compromised else turned,
    )


@dataclass
class Roller:
    """A check on its own. An intrigue extends it with the people who are present."""

    check: Check
    step: Step[Sheet]
    topic: str

    @property
    def sheet(self) -> Sheet | None:
        return self.step.sheets.get(self.check.seat)

    @property
    def who(self) -> Who:
        return Who(self.check.seat)

    @property
    def screened(self) -> bool:
        """Whether the dice are rolled behind the GM's screen."""
        return False

    @property
    def explains(self) -> bool:
        """Whether the card says what the symbols mean."""
        return True

    @property
    def tn(self) -> int | None:
        """The TN, if whoever chooses the dice knows it."""
        return self.check.tn if self.screened else self.check.known_tn

    def others(self) -> Sequence[str] | None:
        """Those on whom opportunity can be spent. None where the bot does not know who is there."""
        return None

    def observe(self, other: str, ring: Ring) -> None:
        """Learn what Air's or Void's opportunity shows of one of `others`."""
        raise NotImplementedError

    def marks(self) -> Sequence[str] | None:
        """Those to whom a technique could give a condition. None where the bot keeps none."""
        return None

    def immune(self, other: str) -> bool:
        """Whether their Earth stance refuses this check's conditions."""
        return False

    def afflict(self, other: str, condition: str) -> None:
        raise NotImplementedError

    @property
    def conditions_in_use(self) -> bool:
        return False

    @property
    def rival(self) -> str | None:
        """The one whom the roller means to make Compromised."""
        return None

    @property
    def margin(self) -> int | None:
        """The most strife that kept dice can give without making the roller Compromised."""
        check, sheet = self.check, self.sheet
        # On a card that anyone may see, the ticks must not depend on an NPC's strife.
        if sheet is None or sheet.compromised or (sheet.npc and not self.screened):
            return None
        shift = check.applies(Trait.PASSION) - check.applies(Trait.ANXIETY)
        return sheet.composure - sheet.strife + PASSION_STRIFE * shift

    def suggest(self) -> None:
        self.check.picked = suggested(self.check, self.tn, self.margin)

    def announce(self) -> None:
        """Tell what follows once the kept dice are final."""
        self.take_effect()

    def take_effect(self) -> None:
        check = self.check
        if check.technique and check.technique.effect and check.passed:
            self.tell(fact("intrigue-effect", words=Text(check.technique.effect)))

    def tell(self, told: Fact) -> None:
        self.step.tell(self.topic, told, (self.check.seat,) if self.screened else ())

    def strife(self, seat: str, change: int) -> None:
        if seat in self.step.sheets:
            change_strife(self.step, self.topic, seat, change)

    def throw(self) -> None:
        check, sheet = self.check, self.sheet
        if (size := sum(check.pool)) > dice.MOST_POOL:
            raise IllegalError("error-l5r-pool", size=size, most=dice.MOST_POOL)
        if sheet:
            if check.void_point and not sheet.void_points:
                raise IllegalError("error-l5r-no-void", who=self.who)
            check.compromised = check.compromised or sheet.compromised
            left = sheet.void_points - check.void_point
            self.step.sheets[check.seat] = replace(sheet, void_points=left)
        rings, skills = check.pool
        check.dice = [dice.thrown(self.step, skill=n >= rings) for n in range(rings + skills)]
        if check.concealed:
            self.gain_void("hidden")
        self.offer(Stage.KEEP)

    def offer(self, stage: Stage) -> None:
        check = self.check
        check.stage, check.rerolling = stage, None
        self.suggest()
        nothing = stage is Stage.BONUS and not any(check.dice[n].face for n in check.keepable())
        if check.automatic or nothing:
            self.keep()

    def declare(self, traits: list[Trait]) -> None:
        check = self.check
        check.traits = traits
        if check.rerolled:
            return
        if check.applies(Trait.DISTINCTION):
            self.pick_rerolls(Trait.DISTINCTION)
        elif check.applies(Trait.ADVERSITY):
            self.pick_rerolls(Trait.ADVERSITY)
            if len(hits := self.rerollable()) <= REROLLS:
                check.picked = hits
                self.reroll()

    def pick_rerolls(self, reason: Trait | None) -> None:
        check = self.check
        check.stage, check.rerolling, check.picked = Stage.REROLL, reason, []
        if reason is Trait.DISTINCTION:
            misses = [n for n, die in enumerate(check.dice) if not die.success]
            misses.sort(key=lambda n: (check.dice[n].face == "O", not check.dice[n].skill))
            check.picked = sorted(misses[:REROLLS])
        elif reason is Trait.ADVERSITY:
            hits = self.rerollable()
            hits.sort(key=lambda n: (check.dice[n].explosive, not check.dice[n].strife))
            check.picked = sorted(hits[:REROLLS])

    def rerollable(self) -> list[int]:
        adverse = self.check.rerolling is Trait.ADVERSITY
        return [n for n, die in enumerate(self.check.dice) if die.success or not adverse]

    def reroll(self) -> None:
        check, reason = self.check, self.check.rerolling
        old = [check.dice[n] for n in check.picked]
        for place in check.picked:
            check.dice[place] = dice.thrown(self.step, skill=check.dice[place].skill)
        check.rerolled = check.rerolled or reason is not None
        if old:
            why = reason.fact if reason else fact("l5r-technique")
            new = dice.show(check.dice[n] for n in check.picked)
            self.tell(fact("l5r-rerolled", why=why, old=dice.show(old), new=new))
        self.offer(Stage.KEEP)

    def keep(self) -> None:
        check = self.check
        chosen = [check.dice[place] for place in check.picked]
        for die in chosen:
            die.kept = True
        check.fresh, check.picked = len(check.dice), []
        exploding = [die for die in chosen if die.explosive]
        room = dice.MOST_BONUS_DICE - sum(die.bonus for die in check.dice)
        if len(exploding) > room:
            self.tell(fact("l5r-capped", cap=dice.MOST_BONUS_DICE))
        check.dice += [dice.thrown(self.step, skill=d.skill, bonus=True) for d in exploding[:room]]
        if check.fresh < len(check.dice):
            self.offer(Stage.BONUS)
        else:
            check.stage = Stage.STRIFE
            self.announce()

    def undecided(self) -> list[Assistant]:
        """The assistants who could still cancel some strife."""
        return [a for a in self.check.assistants if a.shares is None and self.check.strife > 0]

    def advance(self) -> None:
        check = self.check
        if check.stage is Stage.STRIFE and not self.undecided():
            self._take_strife()
            self.reward_failure()
            check.stage = Stage.SPEND
        if check.stage is Stage.SPEND and check.spent >= check.opportunities:
            check.stage = Stage.DONE

    def _take_strife(self) -> None:
        check = self.check
        change = check.gained = check.strife
        if check.applies(Trait.PASSION):
            self.tell(fact("l5r-passion", strife=PASSION_STRIFE))
            change -= PASSION_STRIFE
            check.gained = max(0, change)
        if check.applies(Trait.ANXIETY):
            self.tell(fact("l5r-anxiety", strife=PASSION_STRIFE))
            change = check.gained = change + PASSION_STRIFE
        self.strife(check.seat, change)
        sheet = self.sheet
        if check.applies(Trait.ANXIETY) and not (sheet and sheet.anxious):
            if sheet:
                self.step.sheets[check.seat] = replace(sheet, anxious=True)
            self.gain_void("anxiety")

    def reward_failure(self) -> None:
        check = self.check
        if check.applies(Trait.ADVERSITY) and check.tn is not None and not check.passed:
            self.gain_void("adversity")

    def gain_void(self, reason: str) -> None:
        sheet = self.sheet
        full = sheet is not None and sheet.void_points >= sheet.rings[Ring.VOID]
        if sheet and not full:
            self.step.sheets[self.check.seat] = replace(sheet, void_points=sheet.void_points + 1)
        self.tell(fact("l5r-void-gained", who=self.who, reason=reason, full=full))
