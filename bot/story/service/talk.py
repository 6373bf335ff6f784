"""All that was said in a stretch: stored speech that still stands, and ordinary posts."""

import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.core.app import App
from bot.core.history import Posted, UnreadableError
from bot.i18n import emphasis
from bot.story.queries import speech
from bot.story.queries.spans import Span
from bot.story.queries.speech import Said, Speech, Stored
from bot.story.service.stretches import Notice, Stretch
from rules.core.text import fold

PROGRESS_EVERY = 1000
"""How many messages are read between two reports to whoever is waiting."""
_PAGE = 200
_OUT_OF_CHARACTER = re.compile(r"[(（]{2}(?:(?![(（]{2}).)*?[)）]{2,} *\n?", re.DOTALL)
Progress = Callable[[int], Awaitable[None]]
"""Is told how many messages have been read so far."""


@dataclass(slots=True)
class Talk:
    said: dict[int, Said] = field(default_factory=dict)
    """Each speech and post by its id. Its text is as Discord draws it."""
    lacks: set[str] = field(default_factory=set)
    """The kinds of fact that say what could not be read."""
    edited: list[Speech] = field(default_factory=list)
    """The added posts whose new words Discord will show only to Add to the log."""


@dataclass(slots=True)
class Listener:
    """Gathers the talk for one part of a log."""

    app: App
    span: Span
    most: int
    """The most posts that a part holds. Reading stops just past it."""
    progress: Progress | None
    read: int = 0

    async def hear(self, stretch: Stretch, notice: Notice | None) -> Talk:
        """Return a stretch's talk. Ordinary posts are taken only under a notice."""
        talk, stored = Talk(), await self._stored(stretch)
        for one in stored:
            said = one.speech.said
            shown = said if one.added else replace(said, text=emphasis.spoken(said.text))
            talk.said[one.speech.id] = shown
        channels = {one.speech.channel_id for one in stored}
        for channel_id in channels | ({stretch.channel_id} if notice else set()):
            here = notice if channel_id == stretch.channel_id else None
            sent = {o.message_id: o for o in stored if o.speech.channel_id == channel_id}
            known = {id_: one for id_, one in sent.items() if id_}
            try:
                await self._compare(talk, stretch, channel_id, known, here)
            except UnreadableError:
                talk.lacks.add("log-lacks-history" if here else "log-lacks-check")
        return talk

    async def _stored(self, stretch: Stretch) -> list[Stored]:
        found: list[Stored] = []
        scene, span = stretch.scene, stretch.span.within(self.span)
        while True:
            after = found[-1].speech.id if found else 0
            async with self.app.db.read() as conn:
                if scene:
                    page = await speech.in_play(conn, scene.id, after, _PAGE)
                else:
                    rest = span.within(Span(after))
                    place = stretch.guild_id, stretch.channel_id
                    page = await speech.in_channel(conn, *place, rest, _PAGE)
            found += page
            if len(page) < _PAGE:
                return [one for one in found if self.span.holds(stretch.place_of(one.speech.id))]

    async def _compare(
        self,
        talk: Talk,
        stretch: Stretch,
        channel_id: int,
        known: dict[int, Stored],
        notice: Notice | None,
    ) -> None:
        """Go through a channel's history, taking posts and dropping speech that has gone."""
        told = stretch.span.within(self.span)
        wanted = [Span(min(known) - 1, max(known))] if known else []
        wanted += [told] if notice else []
        if not wanted:
            return
        ends = [span.until for span in wanted]
        until = None if None in ends else max(filter(None, ends))
        unseen, taken = dict(known), 0
        async for post in self.app.history.between(channel_id, min(s.after for s in wanted), until):
            await self._count()
            here = notice if notice and told.holds(post.id) and notice.covers(post.id) else None
            if one := unseen.pop(post.id, None):
                _bring_up_to_date(talk, one, post)
            elif here and (said := _ordinary(talk, post, here, stretch)):
                talk.said[post.id] = said
                if (taken := taken + 1) > self.most:
                    unseen = {id_: one for id_, one in unseen.items() if id_ < post.id}
                    break
        for one in unseen.values():
            del talk.said[one.speech.id]

    async def _count(self) -> None:
        self.read += 1
        if self.progress and not self.read % PROGRESS_EVERY:
            await self.progress(self.read)


def _bring_up_to_date(talk: Talk, one: Stored, post: Posted) -> None:
    """Give an added post that has since been edited its new words, or else drop the old ones."""
    if not one.added or post.edited_at <= one.speech.at:
        return
    if post.text:
        talk.said[post.id] = replace(one.speech.said, text=post.text)
    else:
        del talk.said[post.id]
        talk.lacks.add("log-lacks-edited")
        talk.edited.append(one.speech)


def _ordinary(talk: Talk, post: Posted, notice: Notice, stretch: Stretch) -> Said | None:
    """Return a post as speech, if it is in character and by someone whose posts are kept."""
    if post.by_webhook:
        voices: Collection[tuple[str, str]] = notice.voices.values()
        if stretch.scene:
            voices = stretch.scene.heard.items()
        seat, name = next((v for v in voices if fold(v[1]) == fold(post.author_name)), ("", ""))
        if not seat and notice.doubts(post):
            talk.lacks.add("log-lacks-erased")
            return None
    elif post.author_id in notice.voices:
        seat, name = notice.voices[post.author_id]
    else:
        return None
    text = _OUT_OF_CHARACTER.sub("", post.text).strip()
    return Said(text, seat, name or post.author_name) if text else None
