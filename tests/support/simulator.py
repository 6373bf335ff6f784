"""simcord's insides: every private module and name that the tests use. An upgrade may move them.

Elsewhere, import only from `simcord` itself. `env.backend` is the simulated Discord's own state.
"""

import asyncio
import pickle
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest import mock

import discord
from simcord import Env, interactions
from simcord._clock import Clock
from simcord._modal import _submit_modal as submit_modal
from simcord._runtime import _track_callback
from simcord.actors import _autocomplete_result as autocomplete
from simcord.actors import _component_interaction as press
from simcord.actors import _slash as slash
from simcord.backend import errors, serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.ops.guilds import DEFAULT_EVERYONE_PERMISSIONS
from simcord.components import walk_components
from simcord.http import router
from simcord.http.router import _check_faults as check_faults

__all__ = [
    "CDN_BASE",
    "DEFAULT_EVERYONE_PERMISSIONS",
    "RemoteEnv",
    "autocomplete",
    "check_faults",
    "errors",
    "hurried",
    "interactions",
    "lend_browser",
    "overlapping",
    "press",
    "quick_copy",
    "record_of",
    "router",
    "serializers",
    "slash",
    "submit_modal",
    "walk_components",
]


def record_of(result):
    """Return what the simulated Discord knows of an interaction."""
    return result._interaction


def overlapping(env):
    """Return a context in which simcord lets interactions overlap."""
    return mock.patch.object(env, "_begin_operation")


def lend_browser(preview, browser):
    """Left alone, a preview looks for a browser that Playwright has downloaded."""
    preview._capture_manager._browser = browser


def quick_copy(payload):
    return pickle.loads(pickle.dumps(payload))


def _track_all_but_tasks(work, schedule, callback, args, *, context, when, **others):
    """simcord already waits for a task that can run, so it needs no record of each turn."""
    if when is None and isinstance(getattr(callback, "__self__", None), asyncio.Task):
        return schedule(callback, *args, context=context)
    return _track_callback(work, schedule, callback, args, context=context, when=when, **others)


@contextmanager
def hurried():
    """Take the idle waits, the slow copies and the needless records out of simcord."""
    with ExitStack() as stack:
        stack.enter_context(mock.patch("simcord._runtime._track_callback", _track_all_but_tasks))
        # simcord looks for a parked task only this often, and the default is 50 ms.
        stack.enter_context(mock.patch.dict(Env._settle_internal.__kwdefaults__, idle=0.002))
        stack.enter_context(mock.patch.object(Env.settle, "__defaults__", (None, 0.002)))
        for module in ("components", "results", "backend.serializers"):
            stack.enter_context(mock.patch(f"simcord.{module}.deepcopy", quick_copy))
        for module in ("gateway", "http.router"):
            stack.enter_context(
                mock.patch(f"simcord.{module}.copy", SimpleNamespace(deepcopy=quick_copy))
            )
        yield


class WallClock(Clock):
    """The bot runs in real time, so Discord's deadlines must too."""

    def now(self):
        return datetime.now(UTC)


class RemoteEnv(Env):
    """A simcord Env that is never started: it lends its backend, and waits for another process."""

    def __init__(self, stand_in):
        super().__init__(discord.Client(intents=discord.Intents.none()))
        self.backend.clock = WallClock()
        self._stand_in = stand_in
        self._shard_count = stand_in.shards
        self._latest = None
        self._register_dispatch_observer(lambda record: setattr(self, "_latest", record))

    def _begin_operation(self, label):
        """Interactions may overlap."""

    async def _settle_internal(self, **_):
        await self._stand_in.answered(self._latest)
