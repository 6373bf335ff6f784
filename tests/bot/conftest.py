import pytest

from tests.support.crew import Crew


@pytest.fixture
async def lucy(world):
    """A player with one character, Julia."""
    user = world.member("Lucy")
    await user.slash("character create", name="Julia", body=1, cunning=2, manners=3, steel=2)
    return user


@pytest.fixture
async def crew(world):
    return await Crew(world).muster()
