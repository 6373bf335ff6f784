"""Presses what is on the screen, and counts each press."""

from collections import Counter

from rules.core.decisions import Answer, Button
from tests.support import tapper
from tests.support.messages import BUTTON, MENUS


def _leading_to(messages, *starts, chosen=()):
    """The newest control whose custom id starts so, and that offers what is `chosen`."""
    for message in reversed(messages):
        for control in message.controls(BUTTON, *MENUS):
            offered = {option["value"] for option in control.get("options", ())}
            fits = offered.issuperset(chosen) and bool(offered) == bool(chosen)
            if fits and control["custom_id"].startswith(starts):
                return message, control["custom_id"]
    return None


class Hands:
    def __init__(self, world):
        self.world, self.thread, self.loaded = world, None, None
        self.count = Counter()
        self.panels = {}
        """The private message that each person saw last."""
        self.posted = {}

    async def look(self):
        async with self.world.app.db.read() as conn:
            self.loaded = await tapper.play_in(conn, self.thread)
        self.public = self.world.messages(self.thread)
        self.posted |= {message.id: message.pings for message in self.public}

    def holder(self, decision):
        return tapper.holder(self.world, self.loaded, decision.seat)

    def tally(self, user, *kinds):
        self.count.update(("gm" if user is self.world.gm else "players", *filter(None, kinds)))

    async def press(self, user, found, kind="", values=None):
        message, custom_id = found
        reply = await user.press(custom_id, on=message, values=values)
        self.tally(user, kind)
        return self._seen(user, reply)

    def _seen(self, user, reply):
        if reply.private:
            self.panels[user] = reply.message
        return reply

    async def decide(self, decision, answer, kind=""):
        """Answer by the shortest way. Opening a panel and confirming decide nothing."""
        user, play, step = self.holder(decision), self.loaded.id, self.loaded.row.step
        target = f"{play}:{decision.id}:{answer.control}:"
        direct = f"1:answer:{target}", f"1:form:{target}"
        alike = [d for d in self.loaded.decisions if d.topic == decision.topic and d.ask.shared]
        own = [d for d in alike if self.holder(d) is user]
        alone = [decision] in (own, [d for d in own if d.owed])
        shared = [f"1:mine:{play}:{decision.topic}:{answer.control}"] if alone else []
        seen = [*self.public, *([self.panels[user]] if user in self.panels else [])]
        found = _leading_to(seen, *direct, *shared, chosen=answer.chosen)
        more = f"1:open-extra:{play}:{decision.topic}:{decision.id}:"
        if not found and decision.ask.control(answer.control).extra:
            if not (unfold := _leading_to(seen, more)):
                panel = await self.press(user, self._opener(decision), "idle")
                unfold = _leading_to(panel.messages, more)
            found = await self._find_in_panel(user, unfold, direct, answer)
        if not found:
            opener = self._opener(decision)
            assert opener, f"nothing leads to {decision}:\n{self.world.transcript(self.thread)}"
            found = await self._find_in_panel(user, opener, direct, answer)
        button = isinstance(decision.ask.control(answer.control), Button)
        reply = await self.press(user, found, kind, None if button else answer.chosen)
        if reply.modal:
            self._seen(user, await user.submit(reply, answer.fields))
            self.tally(user)
        elif sure := _leading_to(reply.messages, f"1:answer:{target}sure"):
            await self.press(user, sure, "idle")
        await self.look()
        assert self.loaded.row.step > step, f"{answer} was refused:\n{reply}"

    def _opener(self, decision):
        """Return the button that bears the decision's own label, or else any in its topic."""
        topic = f"1:open:{self.loaded.id}:{decision.topic}:"
        label = decision.ask.opener
        own = [f"{topic}{d.id}:" for d in self.loaded.decisions if label and d.ask.opener == label]
        return _leading_to(self.public, *own) or _leading_to(self.public, topic)

    async def _find_in_panel(self, user, opener, direct, answer):
        panel = await self.press(user, opener, "idle")
        turn = "Next ›" if "Next ›" in panel.buttons else "‹ Previous"
        while not (found := _leading_to(panel.messages, *direct, chosen=answer.chosen)):
            panel = await self.press(user, (panel.message, panel.custom_id(turn)), "idle")
        return found

    async def tap(self, decision, control, *chosen, kind="", **fields):
        await self.decide(decision, Answer(control, chosen, fields), kind)
