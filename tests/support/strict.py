"""Make simcord refuse what Discord refuses, and note every request that was the bot's fault."""

import logging
from collections import Counter
from contextlib import contextmanager
from unittest import mock

from simcord import BackendError

from tests.support import history, limits, threads
from tests.support.simulator import check_faults, errors, interactions, router
from tests.support.weather import Weather

_AUTOCOMPLETE_RESULT, _MODAL, _MODAL_SUBMIT = 8, 9, 5
_MALFORMED, _ANSWERED_TWICE = 50035, 40060
_NEW_MESSAGE, _THINKING, _ACKNOWLEDGE, _UPDATE, _PRIVATE = 4, 5, 6, 7, 64
_NONCE_SECONDS = 180
_USER_INSTALL_FOLLOWUPS = 5


class Strict(logging.Handler):
    """Wraps simcord's two choke points, and listens for ERROR logs.

    A malformed request is a fault even if the bot catches Discord's refusal.
    """

    def __init__(self):
        super().__init__(logging.ERROR)
        self.faults = []
        self.logged = []
        self.pings = {}  # by message id
        self.touches = Counter()  # edits that changed nothing, by message id
        self.orphans = set()  # ids of public messages that look like replies to a deleted one
        self.answers = {}  # ids of the messages sent through the channel, by their interaction's id
        self.locales = {}  # by user id
        self.without_bot = set()  # ids of servers that reach the bot only as a user's own app
        self.without_external_apps = set()  # ids of those that make such an app's replies private
        self.message_content = False  # the switch in the application's portal
        self.too_late = False  # whether interactions arrive after their three seconds
        self.weather = Weather(lambda: self._backend.clock.now().timestamp())
        self._backend = None
        self._nonces = {}
        self._installers = {}
        self._dispatch = router.dispatch
        self._base_payload = interactions.base_payload

    @contextmanager
    def installed(self):
        logging.getLogger().addHandler(self)
        try:
            with (
                mock.patch.object(router, "dispatch", self.dispatch),
                mock.patch.object(interactions, "base_payload", self.base_payload),
            ):
                yield self
        finally:
            logging.getLogger().removeHandler(self)

    def watch(self, backend):
        self._backend = backend
        backend.subscribers.append(lambda *event: threads.add_mentioned(backend, *event))

    def emit(self, record):
        self.logged.append(self.format(record))

    def base_payload(self, backend, **fields):
        record, payload = self._base_payload(backend, **fields)
        payload["locale"] = self.locales.get(record.user_id, "en-US")
        if self.too_late:
            record.initial_response_deadline = backend.now_iso()
        owners = {"0": str(record.guild_id or 0)}
        if record.guild_id in self.without_bot:
            owners = {"1": str(self._installer(record))}
            if record.command_name:
                command = backend.find_command(record.command_name, None, record.command_type)
                assert 1 in (command.get("integration_types") or ()), (
                    f"/{record.command_name} is not offered to a user-installed app"
                )
        payload["authorizing_integration_owners"] = owners
        if record.guild_id is not None:
            locale = backend.get_guild(record.guild_id).preferred_locale
            payload["guild_locale"] = locale
            payload["guild"] = {"id": str(record.guild_id), "locale": locale, "features": []}
        return record, payload

    def _installer(self, record):
        """Return whose own install of the app this is: that of the channel's last command."""
        if record.command_name:
            self._installers[record.channel_id] = record.user_id
        return self._installers.get(record.channel_id, record.user_id)

    def dispatch(self, backend, method, path, **request):
        """For `world`, where no library stands between a rate limit and the bot."""
        if refusal := self.weather.judge(method, path)[0]:
            status, body = refusal
            raise BackendError(status, body["code"], body["message"])
        return self.answer(backend, method, path, **request)

    def answer(self, backend, method, path, **request):
        try:
            response = self._route(backend, method, path, request)
        except BackendError as error:
            unsupported = isinstance(error, router.RouteNotImplemented | router.UnsupportedField)
            if unsupported or error.code in (_MALFORMED, _ANSWERED_TWICE):
                self.faults.append(f"{method} {path}: {error} {error.errors or ''}")
            raise
        # simcord works out pings again on every edit, but only a new message pings anyone.
        for messages in backend.messages.values():
            for message in reversed(messages.values()):
                if message.id in self.pings:
                    break
                self._note_new(backend, message)
        return response

    def _note_new(self, backend, message):
        everyone = ["everyone"] if message.mention_everyone else []
        pinged = self.pings[message.id] = [
            *message.ping_user_ids,
            *message.ping_role_ids,
            *everyone,
        ]
        if not message.is_ephemeral and _replies_to_private(backend, message):
            self.orphans.add(message.id)
        if message.is_ephemeral:
            public = (
                m.id for m in backend.messages[message.channel_id].values() if not m.is_ephemeral
            )
            backend.get_channel(message.channel_id).last_message_id = max(public, default=None)
        elif pinged and not message.content:
            self.faults.append(f"message {message.id} pings with no text, so a phone shows nothing")

    def _route(self, backend, method, path, request):
        body = request.get("json") or {}
        request["message_content_access"] = self.message_content
        problems = list(self._problems(backend, method, path, body))
        if problems:
            raise errors.invalid_form_body("; ".join(problems))
        match method, path.strip("/").split("/"):
            case _, ["channels", channel_id, *rest]:
                channel = backend.get_channel(int(channel_id))
                if channel.guild_id in self.without_bot:
                    raise errors.missing_access()
                if method != "GET":
                    threads.check(backend, channel, method, rest, body)
                match method, rest:
                    case "GET", ["messages"]:
                        return history.page(backend, channel, self._dispatch, request)
                    case "POST", ["messages"]:
                        return self._send(backend, channel, path, request)
                    case "PUT" | "DELETE", ["messages", "pins", message_id]:
                        check_faults(backend, method, path)
                        return threads.pin(backend, channel, int(message_id), method == "PUT")
                    case "PATCH", [] if body.keys() == {"archived"}:
                        return threads.archive(backend, channel, body["archived"])
            case "GET", ["oauth2", "applications", "@me"]:
                application = self._dispatch(backend, method, path, **request)
                return application | {"flags": history.flags(self.message_content)}
            case "POST", ["interactions", id_, _, "callback"]:
                forced = backend.interactions[int(id_)].guild_id in self.without_external_apps
                if forced and body["type"] in (_NEW_MESSAGE, _THINKING):
                    _make_private(body.setdefault("data", {}))
                if body["type"] == _UPDATE and _changes_nothing(body.get("data") or {}):
                    self.touches[backend.interactions[int(id_)].source_message_id] += 1
                    request["json"] = {"type": _ACKNOWLEDGE}
            case "PATCH", ["webhooks", _, token, "messages", "@original"]:
                # After a form, the original is the message whose control opened it.
                if (record := backend.interaction_by_token(token)).modal:
                    record.message_id = record.source_message_id
                self.touches[record.message_id] += _changes_nothing(body)
            case "POST", ["webhooks", _, token]:
                record = backend.interaction_by_token(token)
                spent = len(record.followup_ids) >= _USER_INSTALL_FOLLOWUPS
                if spent and record.guild_id in self.without_bot:
                    raise BackendError(400, 40094, "Maximum number of follow-up messages reached")
                if record.guild_id in self.without_external_apps:
                    _make_private(body)
            case "DELETE", ["webhooks", _, token, "messages", "@original"]:
                # Or simcord would take the next follow-up for an edit of the deleted placeholder.
                if (record := backend.interaction_by_token(token)).loading:
                    record.complete_deferred()
        return self._dispatch(backend, method, path, **request)

    def _problems(self, backend, method, path, body):
        match method, path.strip("/").split("/"):
            case "PUT", ["applications", *_, "commands"]:
                yield from limits.commands(body)
            case "POST", ["interactions", interaction_id, _, "callback"]:
                data = body.get("data") or {}
                if body["type"] == _AUTOCOMPLETE_RESULT:
                    yield from limits.choices(data["choices"])
                elif body["type"] == _MODAL:
                    if backend.interactions[int(interaction_id)].type == _MODAL_SUBMIT:
                        yield "a form cannot answer another form"
                    yield from limits.modal(data)
                else:
                    yield from limits.message(data)
            case ("POST", ["channels", *_, "threads"]) | ("PATCH", ["channels", _]):
                yield from limits.thread(body)
            case "POST" | "PATCH", ["channels" | "webhooks", *_]:
                yield from limits.message(body)

    def _send(self, backend, channel, path, request):
        body, now = request.get("json") or {}, self.weather.clock()
        key = (channel.id, body.get("nonce"))
        if body.get("enforce_nonce") and key in self._nonces:
            earlier, at = self._nonces[key]
            if now - at < _NONCE_SECONDS and int(earlier["id"]) in backend.messages[channel.id]:
                return earlier
        if request.get("files"):
            threads.require(backend, channel, "attach_files")
        sent = self._dispatch(backend, "POST", path, **request)
        self._nonces[key] = sent, now
        if (answered := str(key[1]).partition("-")[0]).isdigit():
            self.answers.setdefault(int(answered), []).append(int(sent["id"]))
        if channel.is_thread and channel.thread_metadata.archived:
            backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
        return sent


def _changes_nothing(edit):
    return edit.keys() <= {"allowed_mentions", "tts"}


def _replies_to_private(backend, message):
    record = backend.interactions.get(int((message.interaction_metadata or {}).get("id", 0)))
    above = (record.source_message_id, record.message_id) if record else ()
    stored = backend.messages[message.channel_id]
    return any(id_ in stored and stored[id_].is_ephemeral for id_ in above)


def _make_private(message):
    message["flags"] = (message.get("flags") or 0) | _PRIVATE
