import pytest

from tests.bot.party.crew import Crew


@pytest.fixture
async def crew(world):
    return await Crew(world).muster()
