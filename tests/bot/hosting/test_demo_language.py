"""The demo speaks its host's language, in public and in private."""

import re

import pytest

from bot import demo
from bot.i18n.catalog import words
from tests.support.simulator import walk_components

KANA = re.compile("[ぁ-ヶ]")


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_demos_cards_and_private_replies_are_in_its_language(language, monkeypatch):
    set_table, set_up = demo._set_table, []

    async def noted(env, *arguments):
        set_up.extend([env, *await set_table(env, *arguments)])
        return set_up[1:]

    monkeypatch.setattr(demo, "_set_table", noted)
    async with demo.opened(demo.SCENES["ball"](words(language)), language=language):
        env, thread, (gm, *_) = set_up
        await gm.slash(thread, "table check")
        cards = [m for m in env.backend.messages[thread.id].values() if m.components]
        assert {card.is_ephemeral for card in cards} == {True, False}
        for card in cards:
            text = "".join(part.get("content", "") for part in walk_components(card.components))
            assert bool(KANA.search(text)) == (language == "ja"), text
