import json

import pytest

from bot.store import wardrobe
from tests.community.rounds import fund, unbalanced, win_a_maze
from tests.pet.owners import adopt
from tests.releases.record import contents, leave_things_going, play_everything
from tests.simulated import text


async def exported(arcade, user):
    message = await arcade.command(user, "mydata export")
    assert message.private_to is user
    return message.files["pepita-data.json"].decode()


async def erase(arcade, user):
    await arcade.press(user, await arcade.command(user, "mydata delete"), "Erase everything")


@pytest.mark.parametrize("name", ["Ana", "Ben"])
async def test_nothing_of_an_erased_member_remains_and_nothing_of_the_others_goes(arcade, name):
    await play_everything(arcade)
    await leave_things_going(arcade)
    user = getattr(arcade, name.lower())
    traces = (str(user.id), f'"{name}"', f"'{name}'", str(arcade.discord.dm(user).id))
    await arcade.db.execute(
        "INSERT INTO reminders VALUES (?, 'nonce', 1, 0, ?) ON CONFLICT DO NOTHING", user.id, 2**50
    )

    def split(tables):
        theirs = {
            table: [row for row in rows if any(trace in repr(row) for trace in traces)]
            for table, rows in tables.items()
        }
        return theirs, {
            table: [row for row in rows if row not in theirs[table]] for table, rows in tables.items()
        }

    theirs, others = split(await contents(arcade.database))
    assert sum(map(bool, theirs.values())) >= 10
    await erase(arcade, user)
    theirs, remaining = split(await contents(arcade.database))
    assert not any(theirs.values())
    assert all(
        remaining[table] == others[table] for table in ("players", "ledger", "results", "belongings", "pets")
    )

    await arcade.skip(3_600_000)  # Rounds that were open end, and pay whoever is left.
    assert not any(split(await contents(arcade.database))[0].values())
    assert not await arcade.db.row("SELECT 1 FROM results WHERE user_id = 0")
    assert not await unbalanced(arcade.db)


async def test_a_shared_round_goes_on_and_replays_without_the_erased_member(arcade):
    race = await arcade.start("maze", arcade.ana, arcade.ben, field="*^/░░")
    await erase(arcade, arcade.ana)
    assert "Ana" not in race.text
    await arcade.result(await arcade.press(arcade.ben, race, "➡️"))
    assert "👑 **Ben**" in race.text
    assert "Somebody" in (await arcade.press(arcade.ben, race, "Replay")).text
    assert "Somebody" not in (await arcade.press(arcade.ben, race, "Play again")).text


async def test_the_export_has_every_table_of_yours_and_nothing_secret_or_anybody_elses(arcade):
    await adopt(arcade, name="ポチ")
    await fund(arcade.db, arcade.ben.id, 3)
    await arcade.command(arcade.ben, "hearts give", user=arcade.ana, amount=3)
    await win_a_maze(arcade, arcade.ana)
    duel = await arcade.start("match", arcade.ana, arcade.ben)
    await arcade.press(arcade.ana, duel, "1")
    content = await exported(arcade, arcade.ana)
    data = json.loads(content)

    personal = {table for table in await arcade.db.tables() if "user_id" in await arcade.db.columns(table)}
    assert personal <= set(data)
    assert data["players"][0]["hearts"] == sum(line["amount"] for line in data["ledger"]) == 4
    assert data["pets"][0]["body"]["pet"]["name"] == "ポチ"
    assert [len(round["moves"]) for round in data["rounds"] if round["game"] == "match"] == [1]
    round = await arcade.round(duel)
    assert not any(
        secret in content for secret in ("Ben", str(arcade.ben.id), "seed", str(round.seed), round.token)
    )


async def test_nothing_goes_without_the_confirmation(sim):
    await fund(sim.db, sim.ana.id, 3)
    async with sim.db.transaction() as tx:
        await wardrobe.add(tx, sim.ana.id, "beret")
    asked = await sim.command(sim.ana, "mydata delete")
    assert "Nothing was erased" in text(await sim.press(sim.ana, asked, "Keep it"))
    assert await wardrobe.owned(sim.db, sim.ana.id) == {"beret": 1}
    assert [file.filename for file in (await sim.command(sim.ana, "mydata export")).attachments] == [
        "pepita-data.json"
    ]
