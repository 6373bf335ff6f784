"""The demo starts as a process of its own, in the language of the system."""

import re
import sys

import aiohttp
import pytest

from tests.support.loopback.process import Process, until


async def demo_page(demo):
    """Wait for a demo to print its address, and return the page that is there."""

    def address():
        assert demo.running, demo.output
        return re.search(r"http://127\.0\.0\.1:\d+/", demo.output)

    try:
        url = (await until(address, lambda: demo.output))[0]
        async with aiohttp.ClientSession() as session, session.get(url) as page:
            assert page.status == 200
            return await page.text()
    finally:
        await demo.kill()


@pytest.mark.slow
async def test_the_demo_starts_in_japanese_on_a_japanese_system(tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    demo = Process(command, tmp_path, tmp_path / "demo.log", LANGUAGE="ja")
    assert "<html" in await demo_page(demo) and "デモ" in demo.output
