"""The demo's intrigue, and its invented court."""

from msgspec.structs import replace

from bot.core.games import Games
from bot.games.manifest import Demo
from bot.i18n.catalog import Words
from rules.core.facts import Fact, fact
from rules.l5r import edits
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.l5r.sheet import Sheet
from rules.l5r.techniques import VIGILANCE, Spend, Technique
from rules.l5r.terms import ActionType, Demeanor, Group, Ring, Skill, Trait


def _sheet(name: str, rings: tuple[int, ...], status: int, *, npc: bool = False) -> Sheet:
    sheet = edits.created(name, dict(zip(Ring, rings, strict=True)), npc=npc)
    return replace(sheet, honor=45, glory=40, status=status)


def _pc(name: str, rings: tuple[int, ...], status: int, **skills: int) -> Sheet:
    return replace(_sheet(name, rings, status), skills={Skill(s): n for s, n in skills.items()})


def _npc(name: str, rings: tuple[int, ...], status: int, demeanor: Demeanor) -> Sheet:
    groups = {Group.SOCIAL: 2, Group.SCHOLAR: 1}
    return replace(
        _sheet(name, rings, status, npc=True), groups=groups, demeanor=demeanor.modifiers
    )


def intrigue(words: Words, _games: Games) -> Demo[Intrigue, Sheet]:
    say = words.say
    courtier = _pc(
        say(fact("intrigue-demo-courtier")), (3, 2, 2, 2, 2), 35, courtesy=3, sentiment=2, games=1
    )
    envoy = _npc(say(fact("intrigue-demo-envoy")), (3, 1, 2, 2, 2), 38, Demeanor.AMBITIOUS)

    def knowing(sheet: Sheet, name: Fact, effect: Fact, spend: Fact) -> Sheet:
        invented = Technique(
            say(name),
            (ActionType.SCHEME,),
            Skill.COURTESY,
            tn=VIGILANCE,
            momentum=True,
            effect=say(effect),
            spends=(Spend(1, say(spend, plain=True)),),
        )
        return edits.with_techniques(sheet, [invented])

    courtier = knowing(
        courtier,
        fact("intrigue-demo-cup"),
        fact("intrigue-demo-cup-effect"),
        fact("intrigue-demo-cup-spend"),
    )
    envoy = knowing(
        envoy,
        fact("intrigue-demo-ledger"),
        fact("intrigue-demo-ledger-effect"),
        fact("intrigue-demo-ledger-spend"),
    )
    charm = [(Trait.DISTINCTION, say(fact("intrigue-demo-distinction")))]
    cast = (
        edits.with_peculiarities(courtier, charm),
        _pc(say(fact("intrigue-demo-soldier")), (1, 3, 3, 2, 1), 30, command=2, fitness=2, melee=2),
        _pc(
            say(fact("intrigue-demo-priest")),
            (2, 1, 2, 3, 3),
            32,
            theology=3,
            performance=2,
            sentiment=1,
        ),
        _npc(say(fact("intrigue-demo-governor")), (3, 3, 2, 2, 3), 60, Demeanor.DETACHED),
        replace(
            envoy, ninjo=say(fact("intrigue-demo-ninjo")), giri=say(fact("intrigue-demo-giri"))
        ),
        _npc(say(fact("intrigue-demo-merchant")), (2, 2, 1, 2, 1), 22, Demeanor.SHREWD),
    )
    name, description = say(fact("intrigue-demo-name")), say(fact("intrigue-demo-description"))
    return Demo(INTRIGUE, Intrigue(name=name, description=description), cast)
