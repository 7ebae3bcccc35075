"""Last Card through the real bot."""

import pytest

from bot.economy import hearts
from bot.engine.clock import MINUTE
from bot.engine.round import Phase
from bot.testing import labels
from cogs.cards.rules import TURN_MS
from cogs.cards.state import Deed, News
from tests.cogs.cards.situations import deal
from tests.support.browser import PHONE
from tests.support.table import control_for, make_move

OTHERS = "drop-rat drop-ox", "clover-rat clover-ox"
TWELVE = " ".join(
    f"{suit}-{face}" for suit in ("berry", "star", "drop") for face in ("rat", "ox", "dog", "tesla")
)


async def sit(arcade, *players, **options):
    shared = await arcade.start("cards", *players, **options)
    return shared, *[await arcade.press(player, shared, "Hand") for player in players]


async def play(arcade, user, hand, *moves):
    for move in moves:
        assert await make_move(arcade, user, hand, move), f"{move} is not offered: {hand.text}"
    await arcade.skip(0)


def offered(hand):
    ids = (button.custom_id.split(":") for button in hand.buttons if not button.disabled)
    return [parts[4] for parts in ids if parts[0] == "round" and parts[3] in ("own", "move")]


@pytest.mark.parametrize("place", ["channel", "thread", "user install"])
async def test_two_play_a_round_from_their_hands(arcade, stopped_clock, monkeypatch, place):
    discord, ana, ben = arcade.discord, arcade.ana, arcade.ben
    where = {
        "channel": lambda: arcade.channel,
        "thread": lambda: discord.add_thread(arcade.channel),
        "user install": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[place]()
    deal(monkeypatch, "any-pepita drop-dog clover-ox", OTHERS[0], pile="clover-dog berry-ox berry-rat")
    shared, anas, bens = await sit(arcade, ana, ben, where=where)
    assert (offered(anas), offered(bens)) == (["drop-dog-1", "any-pepita-1", "draw"], [])
    await play(arcade, ana, anas, "any-pepita-1", "clover")
    assert all("Ana played 👵🍀" in message.text for message in (shared, anas, bens))
    assert "Nothing matches" in bens.text
    await play(arcade, ben, bens, "draw")
    assert ("You drew 🐶🍀" in bens.text, "🐶🍀" in shared.text + anas.text) == (True, False)
    await play(arcade, ben, bens, "clover-dog-1")
    await play(arcade, ana, anas, "clover-ox-1")
    await play(arcade, ben, bens, "drop-ox-1")
    await play(arcade, ana, anas, "drop-dog-1")
    await arcade.result(shared)
    assert all("Ana wins!" in message.text for message in (shared, anas, bens))
    assert ("1 win" in shared.text, "1 card left" in shared.text) == (True, True)
    assert (await arcade.hearts(ana), await arcade.hearts(ben)) == (1, 0)


async def test_alone_the_hand_is_in_the_message_and_the_result_counts_cards(
    arcade, stopped_clock, monkeypatch
):
    deal(monkeypatch, "star-rat any-pepita", *OTHERS, "berry-tiger berry-ox drop-dog")
    shared = await arcade.start("cards")
    assert "Hand" not in labels(shared)
    before = await arcade.round(shared)
    await play(arcade, arcade.ana, shared, "star-rat-1")
    after = await arcade.round(shared)
    assert (after.revision - before.revision, len(after.plans)) == (1, 1), (
        "One commit holds the Piggy's plan too"
    )
    await arcade.skip(1500)
    assert "**Piggy** to play" in shared.text
    while not offered(shared):
        await arcade.skip(1000)
    await play(arcade, arcade.ana, shared, "any-pepita-1")
    assert "👑 **Ana** · No cards left ❤️" in (await arcade.result(shared)).text


async def test_only_the_hand_to_move_has_a_clock_and_a_quiet_player_stops_nobody(arcade, stopped_clock):
    shared, anas, bens = await sit(arcade, arcade.ana, arcade.ben, display="emoji")
    before = bens.revision
    await arcade.skip(10_000)
    assert ("**20 s**" in anas.text, "**20 s**" in shared.text, bens.revision) == (True, True, before)
    await arcade.skip(TURN_MS - 9000)
    assert "Missed turns: 1 of 3" in anas.text
    for _ in range(2):
        await play(arcade, arcade.ben, bens, "draw", "pass")
        await arcade.skip(TURN_MS + 1000)
    await arcade.result(shared)
    assert ("Nobody wins" in shared.text, await arcade.hearts(arcade.ben)) == (True, 0)


async def test_a_stale_or_doubled_press_plays_no_other_card(arcade, stopped_clock, monkeypatch):
    deal(monkeypatch, "star-siesta star-siesta-2 star-rat", OTHERS[0])
    shared, anas, _ = await sit(arcade, arcade.ana, arcade.ben)
    arcade.host.hands._open.clear()  # As after a restart.
    newer = await arcade.press(arcade.ana, shared, "Hand")
    await play(arcade, arcade.ana, newer, "star-siesta-1")  # That makes it her turn again.
    await play(arcade, arcade.ana, anas, "star-siesta-1")
    assert "That move has passed" in anas.text
    assert offered(anas) == ["star-rat-1", "star-siesta-2", "draw"]
    for move in ("star-siesta-2", "star-rat-1"):  # The halves of a double tap.
        await arcade.discord.press(arcade.ana, anas, *control_for(anas, move))
    assert (await arcade.round(shared)).state.public.counts == (1, 2)


@pytest.mark.parametrize("company", [1, 2])
async def test_a_large_hand_is_a_list_of_the_cards_that_match(arcade, stopped_clock, monkeypatch, company):
    deal(monkeypatch, f"{TWELVE} star-rat-2", *[OTHERS[0]] * (3 if company == 1 else 1))
    shared = await arcade.start("cards", *[arcade.ana, arcade.ben][:company])
    hand = shared if company == 1 else await arcade.press(arcade.ana, shared, "Hand")
    assert (len(hand.control("Play a card")["options"]), offered(hand)) == (6, ["draw"])
    assert "⭐ · 🐭🐭🐮🐶🐈" in hand.text
    await play(arcade, arcade.ana, hand, "card:drop-dog-1")
    assert "Ana played 🐶💧" in shared.text


@pytest.mark.slow
async def test_it_survives_a_kill_in_every_phase(process):
    ana, ben = process.ana, process.ben

    async def kill():
        await process.kill()
        await process.launch()

    await process.launch()
    shared = await process.command(ana, "cards")
    await process.press(ben, shared, "Join")
    await kill()
    await process.press(ana, shared, "Start")
    hand = await process.press(ana, shared, "Hand")
    for move in ("draw", "pass"):
        before = offered(hand)
        await kill()
        await process.press(ana, hand, "🔄")
        await process.press(ana, hand, "Resume")
        assert offered(hand) == before
        await process.press(ana, hand, *control_for(hand, move))
    await process.press(ben, await process.press(ben, shared, "Hand"), "Draw")
    await process.press(ana, hand, "Exit")
    await kill()
    await process.discord.until(lambda: "Ben wins!" in shared.text and "Play again" in labels(shared), 20)


async def test_a_hand_shows_the_whole_order_and_has_the_rules(arcade, stopped_clock, monkeypatch):
    deal(monkeypatch, "star-siesta drop-dog", *OTHERS)
    _, anas, *_ = await sit(arcade, arcade.ana, arcade.ben, arcade.cam)
    assert "Ben **2** →\n" in anas.text
    await play(arcade, arcade.ana, anas, "star-siesta-1")
    assert "Ana 💤⭐ · Ben naps" in anas.text
    assert "Special cards" in (await arcade.press(arcade.ana, anas, "❔")).text


async def test_a_restart_keeps_a_suit_to_be_named_and_a_win_pays_once(arcade, stopped_clock, monkeypatch):
    deal(monkeypatch, "any-pepita drop-dog", OTHERS[0])
    shared, anas, bens = await sit(arcade, arcade.ana, arcade.ben)
    await play(arcade, arcade.ana, anas, "any-pepita-1")
    await arcade.restart(down_ms=5 * MINUTE)
    await arcade.press(arcade.ana, shared, "Resume")
    await play(arcade, arcade.ana, anas, "drop")
    await arcade.press(arcade.ben, bens, "🔄")
    await play(arcade, arcade.ben, bens, "drop-rat-1")
    await play(arcade, arcade.ana, anas, "drop-dog-1")
    await arcade.restart()
    await arcade.skip(2000)
    assert ("Play again" in labels(shared), await arcade.hearts(arcade.ana)) == (True, 1)


@pytest.mark.parametrize("how", ["block", "erasure"])
async def test_a_player_who_is_taken_out_vanishes_and_the_others_play_on(arcade, stopped_clock, how):
    shared, bens, anas, cams = await sit(arcade, arcade.ben, arcade.ana, arcade.cam)
    if how == "block":
        await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    else:
        await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    await arcade.skip(0)
    assert not any("Ben" in message.text for message in (shared, anas, cams))
    assert ("draw" in offered(anas), bens.buttons) == (True, [])
    assert (await arcade.round(shared)).phase is Phase.PLAYING


async def test_two_accounts_cannot_farm_past_the_cap(arcade, stopped_clock, monkeypatch):
    monkeypatch.setattr(hearts, "DAILY_CAP", 2)
    deal(monkeypatch, "star-rat star-ox", "drop-rat drop-ox")
    for _ in range(3):
        shared, anas, bens = await sit(arcade, arcade.ana, arcade.ben, display="emoji")
        await play(arcade, arcade.ana, anas, "star-rat-1")
        await play(arcade, arcade.ben, bens, "draw", "pass")
        await play(arcade, arcade.ana, anas, "star-ox-1")
        await arcade.result(shared)
    assert (await arcade.hearts(arcade.ana), "hearts already" in shared.text) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-US", "es-419"])
@pytest.mark.parametrize("seats", [1, 8])
async def test_the_tallest_hands_fit_a_phone(arcade, stopped_clock, tabs, monkeypatch, locale, seats):
    ana = arcade.ana
    ana.locale = locale
    guests = [arcade.discord.add_user(f"Maximiliana Wolfe {number}") for number in range(seats - 1)]
    tab, told = await tabs.open("Ana", PHONE), (News(1, Deed.PLAYED, "tesla", "star", 2),) * 3
    pepitas = f"{TWELVE} clover-rat clover-ox any-pepita"
    for cards, moves in [(TWELVE, ["draw"]), (pepitas, ["card:any-pepita-1"])]:
        deal(monkeypatch, cards, *[OTHERS[0]] * (len(guests) or 3), news=told, pile="star-tiger berry-rat-2")
        hand = shared = await arcade.command(ana, "cards")
        start, join = (button.custom_id for button in shared.buttons[:2])
        for guest in guests:
            await arcade.press(guest, shared, join)
        await arcade.press(ana, shared, start)
        if guests:
            assert not await tab.misfits(shared)
            hand = await arcade.press(ana, shared, *control_for(shared, "own-screen"))
        assert not await tab.misfits(hand)
        await play(arcade, ana, hand, *moves)
        assert not await tab.misfits(hand)
