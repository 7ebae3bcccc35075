import json

from bot.economy import hearts
from bot.engine.clock import HOUR
from bot.store import rounds, wardrobe
from bot.testing import labels
from tests.releases.record import contents, leave_things_going, play_everything
from tests.support.pet.owners import adopt
from tests.support.rounds import fund, to_tomorrow, unbalanced, win_a_maze
from tests.support.simulated import text


async def exported(arcade, user):
    message = await arcade.command(user, "mydata export")
    assert message.private_to is user
    return message.files["pepita-data.json"].decode()


async def erase(arcade, user):
    await arcade.press(user, await arcade.command(user, "mydata delete"), "Erase everything")


async def erase_and_compare(arcade, user):
    """Returns a function that splits tables into the user's rows and the others'."""
    for round_id in await rounds.open_of(arcade.db, user.id, arcade.server.id):
        round = await arcade.host.runner.get(round_id)
        if arcade.host.scenes[round.game].rules.fewest_seats > 1 and round.step:
            await arcade.host.runner.end(round_id, "moderator")  # Or their leaving would pay the others.
    traces = (str(user.id), f'"{user.name}"', f"'{user.name}'", str(arcade.discord.dm(user).id))
    await arcade.db.execute(
        "INSERT INTO outbox (kind, subject, user_id, nonce, due_at) VALUES ('reminder', ?, ?, 'nonce', ?)"
        " ON CONFLICT DO NOTHING",
        user.id,
        user.id,
        2**50,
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
    return split


async def test_nothing_of_an_erased_member_remains_and_nothing_of_the_others_goes(arcade):
    await play_everything(arcade)
    await leave_things_going(arcade)
    splits = [await erase_and_compare(arcade, user) for user in (arcade.ana, arcade.ben)]
    await arcade.skip(HOUR)  # Rounds that were open end, and pay whoever is left.
    for split in splits:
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
        secret in content
        for secret in ("Ben", str(arcade.ben.id), "seed", str(round.seed), round.delivery.token)
    )


async def test_nothing_goes_without_the_confirmation(sim):
    await fund(sim.db, sim.ana.id, 3)
    async with sim.db.transaction() as tx:
        await wardrobe.add(tx, sim.ana.id, "beret")
    asked = await sim.command(sim.ana, "mydata delete")
    assert "Nothing was erased" in text(await sim.press(sim.ana, asked, "Cancel"))
    assert await wardrobe.owned(sim.db, sim.ana.id) == {"beret": 1}
    assert [file.filename for file in (await sim.command(sim.ana, "mydata export")).attachments] == [
        "pepita-data.json"
    ]


async def test_erasing_resets_neither_the_days_cap_nor_what_pays_once_a_day(arcade):
    async def earn(key):
        async with arcade.db.transaction() as tx:
            return await hearts.earn(tx, arcade.ana.id, 0, key, "A test", arcade.clock.now())

    await to_tomorrow(arcade)
    paid = []
    for life in range(4):
        paid.append([await earn(key) for key in ("care", *(f"{life}:{n}" for n in range(11)))].count(True))
        await erase(arcade, arcade.ana)
    assert paid == [12, 11, 7, 0]
    assert json.loads(await exported(arcade, arcade.ana))["hearts_earned_today_before_erasing"] == 30
    assert str(arcade.ana.id) not in repr(await contents(arcade.database))
    await win_a_maze(arcade, arcade.ben)
    assert await arcade.hearts(arcade.ben) == 1

    await to_tomorrow(arcade)
    await arcade.skip(12 * HOUR)  # The date is over everywhere.
    assert await earn("care")
    assert json.loads(await exported(arcade, arcade.ana))["hearts_earned_this_week_before_erasing"] == 30
    assert len((await contents(arcade.database))["traces"]) == 1
    await arcade.skip(6 * 24 * HOUR)
    left = await contents(arcade.database)
    assert (left["traces"], left["trace_keys"]) == ([], [])


async def test_a_new_pet_after_an_erasure_earns_no_second_heart_for_care(arcade):
    await to_tomorrow(arcade)
    earned = []
    for _ in range(2):
        card = await adopt(arcade)
        for care in ("Feed", "Play"):
            await arcade.press(arcade.ana, card, care)
        earned.append(await arcade.hearts(arcade.ana))
        await erase(arcade, arcade.ana)
    assert earned == [1, 0]


async def test_erasing_buys_no_second_try_at_the_daily(arcade):
    await to_tomorrow(arcade)
    await arcade.start("daily")
    for _ in range(2):
        await erase(arcade, arcade.ana)
        assert "is done" in (await arcade.command(arcade.ana, "daily")).text
        assert "Done for today" in (await arcade.command(arcade.ana, "arcade")).text
    await to_tomorrow(arcade)
    assert "Exit" in labels(await arcade.start("daily"))


async def test_an_erasure_with_nothing_earned_today_leaves_no_trace(arcade):
    await fund(arcade.db, arcade.ana.id, 3)
    await erase(arcade, arcade.ana)
    assert not (await contents(arcade.database))["trace_keys"]
