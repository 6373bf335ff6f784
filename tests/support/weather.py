"""Discord on a bad day: slow, rate-limited or down. All of it is off until a test turns it on."""

import re

HOUR = 3600
_MESSAGES = re.compile(r"/channels/(\d+)/messages(?:/(\d+))?")
_EPOCH = 1_420_070_400


class Weather:
    def __init__(self, clock):
        self.clock = clock
        self.latency = 0.0
        """Seconds for each request. `world` takes no real time, and ignores it."""
        self.limited = False
        self._down_until = 0
        self._windows = {}

    def outage(self, seconds):
        """Channels answer 503 for this long. Interactions are still served."""
        self._down_until = self.clock() + seconds

    def judge(self, method, path):
        """The status and body of a refusal, or None; and the headers to answer with."""
        if path.startswith("/channels/") and self.clock() < self._down_until:
            return (503, {"code": 0, "message": "Service Unavailable"}), {}
        found = _MESSAGES.fullmatch(path)
        if not (self.limited and found) or method == "GET":
            return None, {}
        allowed, left, wait = self._count((method, found[1]), 5, 5)
        headers = {
            "X-RateLimit-Bucket": method,
            "X-RateLimit-Limit": "5",
            "X-RateLimit-Remaining": str(left),
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        code = 0
        # The limit on old messages is in no header.
        if allowed and method == "PATCH" and self._age(int(found[2])) > HOUR:
            (allowed, _, wait), code = self._count(("old", found[1]), 3, 6), 30046
        if allowed:
            return None, headers
        body = {"code": code, "message": "You are being rate limited.", "retry_after": wait}
        # Without a Via header, discord.py takes a 429 for a Cloudflare ban.
        return (429, body), headers | {"Via": "1.1 google"}

    def _age(self, snowflake):
        return self.clock() - _EPOCH - (snowflake >> 22) / 1000

    def _count(self, bucket, most, seconds):
        now = self.clock()
        ends, used = self._windows.get(bucket, (0, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        self._windows[bucket] = ends, used + 1
        return used < most, max(0, most - used - 1), ends - now
