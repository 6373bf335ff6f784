"""Takes a user's words out of one play, in one short write."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.plays.posting import Thread
from bot.services.privacy import journals
from bot.services.privacy.authorship import Shared
from bot.services.privacy.redaction import Redaction
from bot.storage import codec, personal, plays, posts
from bot.storage.personal import RawStep
from bot.storage.posts import Content
from rules.core.step import Step


@dataclass
class _Rewriter:
    """Rewrites each document once, so that the slow part can be done before the write."""

    redaction: Redaction
    gone: Collection[str]
    records: dict[RawStep, str | None] = field(default_factory=dict)
    contents: dict[str, str | None] = field(default_factory=dict)

    def record(self, step: RawStep) -> str | None:
        """None if it needs no change."""
        if step not in self.records:
            old, of = step.read().record, self.redaction.of
            new = replace(
                old,
                events=tuple(replace(event, fact=of(event.fact)) for event in old.events),
                changes=tuple(of(c) for c in old.changes if c.seat not in self.gone),
                typed=() if step.user_id and step.user_id == self.redaction.user_id else old.typed,
            )
            self.records[step] = None if new == old else codec.dump(new)
        return self.records[step]

    def content(self, stored: str) -> str | None:
        if stored not in self.contents:
            old = codec.load(stored, Content)
            new = replace(old, lines=self.redaction.of(old.lines))
            self.contents[stored] = None if new == old else codec.dump(new)
        return self.contents[stored]


async def scrub(
    app: App, play: Shared, plan: Callable[[Shared], Redaction], *, unseat: bool
) -> None:
    """Without `unseat` the user had no part in it, and it is left alone unless it quotes them."""
    play_id, rewriter = play.loaded.id, _Rewriter(plan(play), play.seats if unseat else ())
    if not await _rehearse(app, play.loaded, rewriter) and not unseat:
        return

    async def work(conn: AsyncConnection) -> None:
        loaded = await load(conn, app.games, play_id, lock=True)
        steps = await personal.steps_of(conn, play_id)
        if loaded.row.step != play.loaded.row.step:
            # What others have typed since must be spared too.
            rewriter.redaction = plan(Shared(loaded, [s.read() for s in steps], play.user_id))
        state = rewriter.redaction.of(loaded.play.state)
        await plays.save(conn, play_id, document=codec.dump(replace(loaded.play, state=state)))
        records = {step.number: new for step in steps if (new := rewriter.record(step))}
        await personal.rewrite_steps(conn, play_id, records)
        told = (await personal.contents(conn, play_id)).items()
        await personal.rewrite_posts(
            conn, {i: new for i, c in told if (new := rewriter.content(c))}
        )
        await journals.redact(conn, play_id, rewriter.redaction)
        await personal.drop_snapshots(conn, play_id)
        if unseat:
            await personal.unseat(conn, play_id, play.user_id)
        if not (loaded.is_conflict and loaded.row.over):
            await ask_afresh(conn, app, loaded)

    await app.db.write(work)


async def _rehearse(app: App, loaded: LoadedPlay, rewriter: _Rewriter) -> bool:
    """Returns whether there is anything to take out."""
    async with app.db.read() as conn:
        steps = await personal.steps_of(conn, loaded.id)
        contents = await personal.contents(conn, loaded.id)
        snapshots = await personal.snapshots(conn, loaded.id)
    each, of = app.pacer.each, rewriter.redaction.of
    rewritten = [rewriter.record(step) async for step in each(steps)]
    rewritten += [rewriter.content(content) async for content in each(contents.values())]
    if any(rewritten) or of(loaded.play.state) != loaded.play.state:
        return True
    states = each(loaded.decode(snapshot).state for snapshot in snapshots)
    return any([of(state) != state async for state in states])


async def ask_afresh(conn: AsyncConnection, app: App, before: LoadedPlay) -> None:
    """A question's key may come from a wording that has just changed."""
    now = await load(conn, app.games, before.id)
    keys = [question.key for question in now.game.questions(now.play.state, Step(now.sheets))]
    if not now.play.ids.keys() >= {*keys}:
        now.play = replace(now.play, ids={key: now.play.ids.get(key) or app.ids() for key in keys})
        await plays.save(conn, now.id, document=codec.dump(now.play))
    if now.is_conflict:
        thread = Thread(now, await posts.current(conn, now.id), app.ids, undoable=False)
        thread.ask(before.decisions, quiet=())
        for post in thread.posts:
            thread.touch(post if post.live else None)
        await thread.save(conn)
