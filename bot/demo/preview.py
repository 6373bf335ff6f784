"""Corrections to simcord's preview, where it would show a visitor what Discord does not."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from unittest import mock

from aiohttp import web
from simcord.preview import Preview, _markdown, _media, _server

_RUN_ON = re.compile(r"^((?:> |- ).*\n)(?![>\n ]|- |\Z)", re.MULTILINE)
"""A quotation or a list's item, and then a line that CommonMark would make part of it."""
_SENT = 'dispatch("select", { control_key: key, values });'
_EDITS = {
    # A menu's choice is forgotten once it is sent, so that the bot's next card decides.
    "/select-drafts.js": (_SENT, f"{{ {_SENT} state.drafts.delete(key); localRender(true); }}"),
    # A die has no picture until it has been fetched.
    "/preview.css": ("}", "}\n.custom-emoji:not([src]) { opacity: 0; }"),
}


@contextmanager
def like_discord() -> Iterator[set[bytes]]:
    """Correct the preview while inside, and yield a set to fill with the bot's own pictures."""
    dice: set[bytes] = set()
    quotes = _markdown._discord_multiline_quotes
    serve, decode = _server.PreviewServer._static, _media.MediaWorker._decode
    inspect = cache(_media._process_media)

    def quoted(text: str) -> str:
        return _RUN_ON.sub(r"\1\n", quotes(text))

    async def served(server: _server.PreviewServer, request: web.Request) -> web.Response:
        response: web.Response = await serve(server, request)
        if edit := _EDITS.get(request.path):
            response.text = (response.text or "").replace(*edit, 1)
        return response

    async def decoded(
        worker: _media.MediaWorker, key: str, blob: bytes, moment: float | None
    ) -> _media.MediaInfo:
        # The preview starts a process for each picture, and drops any past the eighth in line.
        return inspect(blob, moment) if blob in dice else await decode(worker, key, blob, moment)

    def timed(preview: Preview) -> None:
        # The simulation's clock stands still, and the bot's does not.
        preview.capture_time = datetime.now(UTC)

    with (
        mock.patch.object(_markdown, "_discord_multiline_quotes", quoted),
        # CommonMark ends no bold text between a Japanese letter and a sign such as an ellipsis.
        mock.patch("markdown_it.rules_inline.state_inline.isPunctChar", return_value=False),
        mock.patch.object(_server.PreviewServer, "_static", served),
        mock.patch.object(_media.MediaWorker, "_decode", decoded),
        mock.patch.object(Preview, "_advance_presentation_time", timed),
    ):
        yield dice
