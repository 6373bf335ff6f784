"""The `loopback` fixture: the real `temeraire-bot run` process against a stand-in for Discord.

    async def test_a_roll(loopback):
        bot = await loopback.start(seed=1)
        card = await loopback.gm.slash("roll", dice=3)
        await bot.kill()

People, places and messages work as in `world`. Two things differ, because the bot is another
process: an interaction returns once it is answered and the bot has been quiet for a moment,
and `tap` and `choose` wait for their button. Use `await loopback.until(...)` for anything else.

    loopback.launch(token=None)         a process that may fail to start: .wait(), .output
    loopback.launch("doctor", SHARD_COUNT="2")      another subcommand, or more settings
    loopback.api.fail("POST", "/channels/*/messages", 429)      or 5xx; `after=True` loses
                                                                  only the response
    loopback.weather.latency = 0.15     and .limited, which here comes with Discord's headers
    loopback.api.watchers.append(f)     f(method, path) runs as each request arrives; if it is
                                        async, the request waits for it
    loopback.api.requests               (arrival time, method, path) of every request
    loopback.gateway.sent_at            when each interaction left, by its id
    Loopback(folder, shards=2)          several shards
"""

from tests.support.loopback.stand_in import TOKEN, Loopback

__all__ = ["TOKEN", "Loopback"]
