"""Look at a channel as one person sees it, through simcord's preview in Chromium.

await screenshot(world, world.thread(), lucy, "ball.png")           a phone
await screenshot(world, world.channel, lucy, "form.png", of=reply)  one message, or a form
"""

import shutil
from contextlib import asynccontextmanager

from tests.support.messages import Reply
from tests.support.simulator import lend_browser

_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@asynccontextmanager
async def chromium():
    """The system's Chromium, driven by Playwright, which sees to --no-sandbox itself."""
    from playwright.async_api import async_playwright

    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    assert executable, "chromium is not on PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=_QUIET)
        try:
            yield browser
        finally:
            await browser.close()


async def screenshot(world, channel, viewer, path, width=390, height=1600, *, of=None):
    """Save the channel's newest messages as a PNG; or only `of`, a Reply or a Message."""
    if isinstance(of, Reply):
        target = of.result if of.modal else of.message.id
    else:
        target = (of or world.messages(channel, viewer)[-1]).id
    layout, mode = ("channel", "viewport") if of is None else ("message", "surface")
    viewers = [viewer.actor(channel)]
    async with (
        chromium() as browser,
        world.env.preview(
            channel, viewers=viewers, layout=layout, width=width, height=height
        ) as preview,
    ):
        lend_browser(preview, browser)
        await preview.screenshot(path, target=target, mode=mode, allow_incomplete=True)
    return path
