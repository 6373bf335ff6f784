"""The sample adventure's files, and the demo's scenes, which all come from them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from msgspec import structs

from bot.adventures import document
from bot.core.games import Games
from bot.core.table import Table
from bot.games.manifest import Demo
from bot.i18n.catalog import DEFAULT, Words
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.ball.state import Promise
from rules.temeraire.battle import BATTLE, Battle
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind

SAMPLES = {path.stem: path for path in Path(__file__).with_name("sample").glob("*.json")}


def _prepared(kind: str, words: Words, games: Games) -> Demo[Any, Sheet]:
    """Return the sample's scene of a kind, with all of its PCs."""
    sample = document.read(SAMPLES.get(words.language, SAMPLES[DEFAULT]).read_bytes(), games)
    scene, parts = next(s for s in sample.scenes if s.kind == kind), games.preparing[kind]
    sheets = {sheet.name: cast(Sheet, sheet) for sheet in sample.sheets}
    names = [*(name for name, sheet in sheets.items() if not sheet.npc), *scene.npcs]
    parts.ready(state := scene.blank(parts), Table(0), words.language)

    def prepare(blank: Any, seats: Sequence[str]) -> None:
        scene.fill(parts, blank, dict(zip(names, seats, strict=True)))

    return Demo(parts.game, state, [sheets[name] for name in names], prepare, sample.clocks)


def ball(words: Words, games: Games) -> Demo[Ball, Sheet]:
    return _prepared(BALL.kind, words, games)


def battle(words: Words, games: Games) -> Demo[Battle, Sheet]:
    return _prepared(BATTLE.kind, words, games)


def evening(words: Words, games: Games) -> Demo[Ball, Sheet]:
    """Return the morning after the ball, at which the first NPC won the promise that she sought."""
    demo = ball(words, games)
    sheets = {sheet.name: sheet for sheet in demo.cast}
    # A trial state, whose seats are names, shows who asks what of whom.
    demo.prepare(trial := Ball(name=""), list(sheets))
    asker, plan = next(iter(trial.plans.items()))
    aim = plan.agenda.aims[0]
    assert aim.person
    maker, promised = sheets[aim.person], Devotion(DevotionKind.DUTY, aim.words, promised_to=asker)
    sheets[maker.name] = structs.replace(maker, devotions=(*maker.devotions, promised))

    def prepare(held: Ball, seats: Sequence[str]) -> None:
        seat = dict(zip(sheets, seats, strict=True))
        held.promises.append(Promise(seat[maker.name], seat[asker], promised))

    return replace(demo, cast=list(sheets.values()), prepare=prepare, ended=True)
