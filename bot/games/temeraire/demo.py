"""The demo's ball and its evening, with their invented guests."""

from collections.abc import Sequence

from bot.i18n.catalog import Words
from bot.ui.manifest import Demo
from rules.core.facts import fact
from rules.temeraire.attempt import Cost
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.ball.agenda import Agenda, Pursuit
from rules.temeraire.ball.state import Promise
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank, Skill


def _attributes(*dice: int) -> dict[Attribute, int]:
    return dict(zip(Attribute, dice, strict=True))


def _dangers(scandal: int = 0, stress: int = 0) -> dict[Danger, Track]:
    marked = {Danger.SCANDAL: Track(level=scandal), Danger.STRESS: Track(boxes=stress)}
    return dict.fromkeys(Danger, Track()) | marked


def ball(words: Words) -> Demo[Ball, Sheet]:
    say = words.say
    cast = (
        Sheet(
            name="Captain Harrow",
            attributes=_attributes(3, 1, 2, 3),
            skills={Skill.DIRECTION: Rank.ADEPT, Skill.PERSUASION: Rank.TRAINED},
            dangers=_dangers(scandal=1, stress=2),
            devotions=(Devotion(DevotionKind.DUTY, say(fact("demo-ball-duty")), level=2),),
        ),
        Sheet(
            name="Miss Penhallow",
            attributes=_attributes(1, 3, 3, 1),
            skills={Skill.INTUITION: Rank.ADEPT, Skill.PROPRIETY: Rank.TRAINED},
            devotions=(Devotion(DevotionKind.DESIRE, say(fact("demo-ball-desire"))),),
            resources=(Resource(say(fact("demo-ball-resource")), uses=2),),
        ),
        Sheet(
            name="Vesperia",
            kind=Kind.DRAGON,
            attributes=_attributes(4, 2, 1, 2),
            skills={Skill.PERFORMANCE: Rank.MASTER, Skill.FORCE: Rank.TRAINED},
        ),
        Sheet(name="Lady Ashby", npc=True, attributes=_attributes(1, 3, 4, 2)),
        Sheet(name="Admiral Crake", npc=True, attributes=_attributes(2, 2, 2, 3)),
        Sheet(name="Mr Fenn", npc=True, attributes=_attributes(1, 3, 2, 1), dangers=_dangers(2)),
    )
    name, description = say(fact("demo-ball-name")), say(fact("demo-ball-description"))
    state = Ball(
        name=name,
        description=description,
        rounds=3,
        keepsake=say(fact("ball-keepsake-name")),
        dances=[Dance.PLAIN, Dance.WALTZ, Dance.POLONAISE],
        usual_cost=Cost(Danger.STRESS, 2),
    )

    def prepare(ball: Ball, seats: Sequence[str]) -> None:
        harrow, penhallow, vesperia, ashby, crake, fenn = seats
        favor = Pursuit(Aim.CONVINCE, harrow, say(fact("demo-ball-promise")))
        inquiry = Pursuit(Aim.LEARN, harrow, say(fact("demo-ball-question")))
        slights = Pursuit(Aim.EMBARRASS, penhallow), Pursuit(Aim.EMBARRASS, vesperia)
        ball.agendas = {
            ashby: Agenda((favor,), (fenn,), watches=True, otherwise=Aim.PRESENT),
            crake: Agenda((inquiry,), watches=True, otherwise=Aim.LEARN),
            fenn: Agenda(slights, watches=True, otherwise=Aim.CONVINCE),
        }

    return Demo(BALL, state, cast, prepare)


def evening(words: Words) -> Demo[Ball, Sheet]:
    """The morning after a ball, at which the captain made a promise."""
    say, crew = words.say, "Vesperia"
    pledge = say(fact("demo-evening-promise"))
    promised = Devotion(DevotionKind.DUTY, pledge, promised_to="Admiral Crake")
    cast = (
        Sheet(
            name="Captain Harrow",
            crew=crew,
            attributes=_attributes(3, 1, 2, 3),
            skills={Skill.FORCE: Rank.ADEPT, Skill.DIRECTION: Rank.ADEPT},
            dangers=_dangers(scandal=1, stress=2),
            devotions=(Devotion(DevotionKind.DUTY, say(fact("demo-ball-duty")), level=2), promised),
        ),
        Sheet(
            name="Admiral Crake",
            npc=True,
            attributes=_attributes(2, 2, 2, 3),
            gm_notes=say(fact("demo-evening-secret")),
        ),
        Sheet(
            name=crew,
            kind=Kind.DRAGON,
            attributes=_attributes(4, 2, 1, 2),
            skills={Skill.PERFORMANCE: Rank.MASTER, Skill.FORCE: Rank.TRAINED},
        ),
        Sheet(
            name="Lieutenant Ames",
            crew=crew,
            attributes=_attributes(3, 2, 1, 2),
            skills={Skill.LETHALITY: Rank.TRAINED},
            equipment=(say(fact("demo-evening-sabre")),),
        ),
        Sheet(
            name="Mr Tully",
            crew=crew,
            attributes=_attributes(2, 3, 1, 2),
            skills={Skill.AGILITY: Rank.TRAINED},
            resources=(Resource(say(fact("demo-evening-resource")), uses=2),),
        ),
    )

    def prepare(ball: Ball, seats: Sequence[str]) -> None:
        ball.promises.append(Promise(seats[0], seats[1], promised))

    state = Ball(name=say(fact("demo-ball-name")), description=say(fact("demo-ball-description")))
    clocks = (say(fact("demo-evening-van")), 6, False), (say(fact("demo-evening-storm")), 4, True)
    return Demo(BALL, state, cast, prepare, clocks)
