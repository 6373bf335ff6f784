"""The first run of the real process at a pseudo-terminal, and what its log says of a refusal."""

import locale
import os
import stat
from contextlib import suppress

import pytest
from simcord import BackendError

from bot.i18n.host import system_language
from tests.support.loopback import TOKEN
from tests.support.loopback.process import until


class Terminal:
    def __init__(self, loopback, **settings):
        pty = pytest.importorskip("pty")
        self._ours, theirs = pty.openpty()
        os.set_blocking(self._ours, False)
        self._loopback, self._shown, self._answered = loopback, b"", 0
        self.bot = loopback.launch(token=settings.pop("token", None), terminal=theirs, **settings)
        os.close(theirs)

    @property
    def text(self):
        with suppress(OSError):
            self._shown += os.read(self._ours, 65536)
        return self._shown.decode(errors="replace")

    async def shows(self, words):
        await until(lambda: words in self.text[self._answered :], lambda: self.text)

    async def answer(self, question, line):
        termios = pytest.importorskip("termios")
        await self.shows(question)
        # Whatever is typed before the echo goes off is thrown away.
        if "Enter" in question:
            await self._loopback.until(lambda: not termios.tcgetattr(self._ours)[3] & termios.ECHO)
        self._answered = len(self.text)
        os.write(self._ours, f"{line}\n".encode())


def saved_file(loopback):
    return next((loopback.folder / "data").rglob("settings.env"), None)


@pytest.mark.slow
async def test_the_first_run_asks_once_and_keeps_the_token_to_itself(loopback):
    terminal = Terminal(loopback)
    await terminal.answer("press Enter", "an.old.token")
    await terminal.shows("Discord rejected")
    assert not saved_file(loopback)
    await terminal.answer("press Enter", f" Bot {TOKEN} ")
    await terminal.answer("Number [1]", "3")
    await terminal.shows("Message Content is off")
    await loopback.until(lambda: loopback.gateway.identified)
    assert "discord.com/developers" in terminal.text and "client_id=" in terminal.text
    assert TOKEN not in terminal.text and "an.old.token" not in terminal.text
    assert stat.S_IMODE(saved_file(loopback).stat().st_mode) == 0o600
    find = loopback.env.backend.find_command
    assert find("l5r", None) and not find("ball", None)
    assert await terminal.bot.stop() == 0

    loopback.strict.message_content = True
    again = await loopback.start(token=None, GAMES="temeraire")
    assert "Message Content is on" in again.output and find("ball", None)
    assert not (await loopback.gm.slash("roll", dice=3)).private


@pytest.mark.slow
async def test_a_saved_token_that_was_reset_is_asked_for_again_in_japanese(loopback):
    first = Terminal(loopback, GAMES="l5r")
    await first.answer("press Enter", TOKEN)
    await first.shows("Ctrl-C")
    await first.bot.kill()
    saved_file(loopback).write_text("DISCORD_TOKEN=an.old.token\nGAMES=l5r\n")
    terminal = Terminal(loopback, LANGUAGE=None, LC_ALL="ja_JP.UTF-8")
    await terminal.answer("Enter を押して", TOKEN)
    await terminal.shows("招待してください")
    assert "受け付けませんでした" in terminal.text
    assert saved_file(loopback).read_text() == f"DISCORD_TOKEN={TOKEN}\nGAMES=l5r\n"


@pytest.mark.slow
async def test_a_bad_token_in_the_environment_is_not_asked_for_since_it_would_win(loopback):
    terminal = Terminal(loopback, token="an.old.token")
    await terminal.shows("Discord rejected")
    assert await terminal.bot.wait() == 1 and not saved_file(loopback)


@pytest.mark.parametrize(
    ("variables", "windows", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "C", "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "C", "en"),
        ({"LANGUAGE": "ja:en", "LANG": "en_GB"}, "C", "ja"),
        ({}, "Japanese_Japan.932", "ja"),
        ({}, "French_France.1252", "en"),
    ],
)
def test_the_command_line_follows_the_system(variables, windows, language, monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(locale, "setlocale", lambda _: windows)
    assert system_language() == language


@pytest.mark.slow
async def test_the_log_names_the_key_that_discord_refused_and_never_its_value(
    loopback, monkeypatch
):
    bot, answer = await loopback.start(), loopback.strict.answer

    def refusing(backend, method, path, **request):
        if method == "PATCH" and path.startswith("/channels/"):
            errors = {"components": {"0": {"content": {"_errors": [{"message": "Quince!"}]}}}}
            raise BackendError(400, 50035, "Invalid Form Body", errors=errors)
        return answer(backend, method, path, **request)

    monkeypatch.setattr(loopback.strict, "answer", refusing)
    # The edit of a scene's announcement is one whose refusal the bot carries on from.
    await loopback.gm.slash("ball start", name="Quince")
    await loopback.until(lambda: "code 50035" in bot.output)
    line = next(line for line in bot.output.splitlines() if "code 50035" in line)
    assert "ERROR" in line and "PATCH" in line and "at components.0.content" in line
    assert "Quince" not in bot.output


@pytest.mark.slow
async def test_everything_passes_over_real_http(loopback):
    bot, gm = await loopback.start(), loopback.gm
    await loopback.until(lambda: len(loopback.env.backend.application_emojis) >= 31)
    await gm.slash("table check")
    await gm.tap("Test everything")
    await gm.submit(await gm.tap("Begin"), {"person": gm})
    await loopback.until(lambda: "checks" in loopback.transcript(viewer=gm))
    assert "checks passed" in loopback.transcript(viewer=gm), bot.output
    assert not loopback.messages()
