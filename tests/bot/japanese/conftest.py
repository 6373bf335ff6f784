"""A Japanese server, on which a clipped label fails the test."""

import pytest

from bot.chat import layout

LONGEST_LABEL = 150


@pytest.fixture
def clipped(monkeypatch):
    found, clip = [], layout.clip

    def noting(text, limit):
        if (short := clip(text, limit)) != text and limit <= LONGEST_LABEL:
            found.append(text)
        return short

    monkeypatch.setattr(layout, "clip", noting)
    return found


@pytest.fixture
def japan(world, clipped):
    """`world`, with a server and a GM whose Discord is in Japanese."""
    world.channel = world.add_server("ロッホ・ラガン", locale="ja")
    world.guild = world.channel.guild
    world.gm = world.member("GM", manager=True, locale="ja")
    yield world
    assert not clipped
