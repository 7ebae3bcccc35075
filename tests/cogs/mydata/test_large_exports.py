"""An export of any size arrives whole, and says what it could not read."""

import gzip
import json
import random

from bot.testing import round_id
from cogs.mydata import export
from tests.cogs.mydata.test_mydata import erase, exported

RESULT = ("user_id", "round_id", "guild_id", "game", "board", "score", "ms", "won", "at")
LINE = ("user_id", "key", "amount", "reason", "earned", "at")


async def give_history(db, user, results):
    """As many results as lines in the ledger, with random numbers, which compress as badly as real ones."""
    rng = random.Random(user.id)
    rounds = [(2**60 + rng.getrandbits(56), 1_790_000_000_000 + rng.getrandbits(33)) for _ in range(results)]
    async with db.transaction() as tx:
        played = [
            (user.id, number, 2**60, "maze", "maze:small", rng.randrange(999), rng.randrange(99_999), 1, at)
            for number, at in rounds
        ]
        await tx.load("results", RESULT, played)
        await tx.load("ledger", LINE, [(user.id, f"round:{n}", 1, "win:maze", 1, at) for n, at in rounds])


async def download(place, user):
    """The names of the files, and what they hold."""
    asked = await place.discord.command(user, place.channel, "mydata export")

    def messages():
        return [asked.message, *asked.followups]

    def is_whole():
        last = messages()[-1]
        count = len(messages())
        return last and last.files and ("part" not in last.text or f"{count} of {count}." in last.text)

    await place.discord.until(is_whole, 120)
    assert all(message.private_to is user for message in messages())
    files = {name: content for message in messages() for name, content in message.files.items()}
    return list(files), json.loads(gzip.decompress(b"".join(files.values())))


async def test_a_long_history_is_compressed(arcade):
    await give_history(arcade.db, arcade.ana, 6000)
    names, data = await download(arcade, arcade.ana)
    assert names == ["pepita-data.json.gz"]
    assert len({result["round_id"] for result in data["results"]}) == len(data["ledger"]) == 6000


async def test_one_that_is_too_large_for_a_file_comes_in_parts(arcade, monkeypatch):
    monkeypatch.setattr(export, "LARGEST_PART", 120_000)
    await give_history(arcade.db, arcade.ana, 6000)
    names, data = await download(arcade, arcade.ana)
    assert names == [f"pepita-data.json.gz.00{number}" for number in (1, 2, 3)]
    assert len({result["round_id"] for result in data["results"]}) == len(data["ledger"]) == 6000


async def test_a_round_that_cannot_be_read_is_named(arcade):
    number = round_id(await arcade.start("maze"))
    await arcade.db.execute("UPDATE rounds SET game = 'removed'")
    data = json.loads(await exported(arcade, arcade.ana))
    assert data["rounds"] == [{"round_id": str(number), "unreadable": True}]


async def test_it_tells_of_the_persons_own_erasures(arcade):
    for user in (arcade.ana, arcade.ben, arcade.ana):
        await erase(arcade, user)
    assert json.loads(await exported(arcade, arcade.ana))["erasures"] == [{"times": 2}]
