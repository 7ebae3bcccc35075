"""Visitors, playdates and the sitter."""

import pytest

from bot.engine.clock import DAY, HOUR
from bot.testing import labels
from tests.support.pet.owners import adopt, behind, double_tap, grant, make, pet_of, with_a_button

pytestmark = pytest.mark.usefixtures("steady_time")


async def test_a_visitors_pat_counts_once_an_hour_and_says_when_it_does_not(arcade):
    await adopt(arcade)
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    assert "Happiness +1" in (await arcade.press(arcade.ben, visit, "Pat")).text
    assert "One pat an hour" in (await arcade.press(arcade.cam, visit, "Pat")).text
    assert "Happiness 9/" in visit.text
    assert "loved" not in str(visit.components)
    await arcade.skip(HOUR)
    await make(arcade, happiness=10)
    assert "as happy as can be already" in (await arcade.press(arcade.cam, visit, "Pat")).text
    await make(arcade, happiness=5)
    assert "Happiness 6/" in (await arcade.press(arcade.cam, visit, "Pat")).text
    assert "has no pet" in (await arcade.command(arcade.ana, "pet show", user=arcade.ben)).text


async def test_a_visitors_snack_needs_leave_and_only_a_full_pet_is_called_full(arcade):
    card = await adopt(arcade)
    visit = await arcade.command(arcade.ben, "pet show", user=arcade.ana)
    assert labels(visit) == ["Pat", "My pet"]
    settings = await arcade.press(arcade.ana, await behind(arcade, card, "Settings"), "Allow snacks")
    await arcade.press(arcade.ben, visit, "Pat")
    await arcade.press(arcade.ana, settings, "No snacks")
    assert "may not take snacks" in (await arcade.press(arcade.ben, visit, "Snack")).text
    await arcade.press(arcade.ana, settings, "Allow snacks")
    await make(arcade, hunger=10)
    assert "full already" in (await arcade.press(arcade.ben, visit, "Snack")).text
    await make(arcade, hunger=5)
    assert "Hunger 7/" in (await arcade.press(arcade.ben, visit, "Snack")).text
    assert "One snack an hour" in (await arcade.press(arcade.ben, visit, "Snack")).text
    assert "Hunger 7/" in visit.text


@pytest.fixture
async def cards(arcade):
    return [await adopt(arcade), await adopt(arcade, arcade.ben, "Bao")]


async def test_a_playdate_needs_both_owners_and_happens_once(arcade, cards):
    assert "has no pet" in (await arcade.command(arcade.ana, "pet playdate", user=arcade.cam)).text
    invitation = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    play_on = with_a_button(arcade, arcade.ana, invitation.buttons[0].custom_id)
    for other in (arcade.ana, arcade.cam):
        assert (await arcade.press(other, invitation, "Accept")).private_to is other
    assert (await pet_of(arcade)).happiness == 8
    await arcade.press(arcade.ben, invitation, "Accept")
    assert [(await pet_of(arcade, user)).happiness for user in (arcade.ana, arcade.ben)] == [10, 10]
    assert labels(invitation) == ["My pet"]
    await make(arcade, happiness=6)
    assert "have had this playdate" in (await arcade.press(arcade.ben, play_on, "Old")).text
    assert (await pet_of(arcade)).happiness == 6
    await arcade.skip(DAY)
    assert "over a day old" in (await arcade.press(arcade.ben, play_on, "Old")).text


async def test_an_invitation_pings_its_friend_once_a_day_if_allowed(arcade, cards, monkeypatch):
    mentions, create = [], arcade.discord.create_message

    def noting(channel, body, *rest, **how):
        mentions.append(body["allowed_mentions"])
        return create(channel, body, *rest, **how)

    monkeypatch.setattr(arcade.discord, "create_message", noting)

    async def pings(host):
        invitation = await arcade.command(host, "pet playdate", user=arcade.ben)
        assert invitation.content.startswith(f"🎈 <@{arcade.ben.id}>, {host.name} invites you to a playdate")
        assert mentions[-1] in ({"parse": [], "users": []}, {"parse": [], "users": [str(arcade.ben.id)]})
        assert ("No ping" in invitation.content) != bool(mentions[-1]["users"])
        return bool(mentions[-1]["users"])

    await adopt(arcade, arcade.cam)
    assert [await pings(host) for host in (arcade.ana, arcade.ana, arcade.cam)] == [True, False, True]
    await arcade.skip(DAY + HOUR)
    more = await behind(arcade, cards[1], "Settings", user=arcade.ben)
    await arcade.press(arcade.ben, more, "No pings")
    assert not await pings(arcade.ana)
    await arcade.press(arcade.ben, more, "Allow pings")
    assert await pings(arcade.ana)


async def test_an_invitation_that_the_friend_could_not_see_is_refused(arcade, cards):
    in_dm = await arcade.command(
        arcade.ana, "pet playdate", where=arcade.discord.dm(arcade.ana), user=arcade.ben
    )
    arcade.discord.remove_member(arcade.server, arcade.ben)
    elsewhere = await arcade.command(arcade.ana, "pet playdate", user=arcade.ben)
    for answer, reason in ((in_dm, "Only you can see this DM"), (elsewhere, "Ben is not in this server")):
        assert reason in answer.text
        assert "where you both are" in answer.text
        assert not answer.buttons


async def test_the_sitter_is_paid_once_and_pauses_life(arcade):
    card = await adopt(arcade)
    offer = await arcade.command(arcade.ana, "pet sitter")
    assert "Bring home" not in labels(offer)
    assert "That takes" in (await arcade.press(arcade.ana, offer, "14 days for ❤️ 7")).text
    await grant(arcade, arcade.ana, 20)
    await arcade.at_once(offer, *[(arcade.ana, "14 days for ❤️ 7")] * 2)
    assert await arcade.hearts(arcade.ana) == 13
    assert labels(offer) == ["Bring home", "My pet"]
    await arcade.skip(13 * DAY)
    await arcade.press(arcade.ana, card, "Feed")
    assert "with the sitter" in card.text
    assert "Hunger 7/" in card.text
    assert "home again" in (await arcade.press(arcade.ana, offer, "Bring home")).text
    assert "Hunger 10/" in (await arcade.press(arcade.ana, card, "Feed")).text
    assert "hatched today" in card.text


async def test_a_stay_grows_longer_for_the_difference_and_ends_within_14_days(arcade):
    await adopt(arcade)
    await grant(arcade, arcade.ana, 20)
    offer, stale = [await arcade.command(arcade.ana, "pet sitter") for _ in range(2)]
    await double_tap(arcade, arcade.ana, offer, "3 days for ❤️ 2", "Make it 7 days for ❤️ 2")
    left = (await pet_of(arcade)).sitter_until - 3 * DAY
    await arcade.skip(2 * DAY)
    assert "nothing was changed or paid" in (await arcade.press(arcade.ana, stale, "3 days for ❤️ 2")).text
    for days, price, balance in ((7, 2, 16), (14, 3, 13)):
        await arcade.press(arcade.ana, offer, f"Make it {days} days for ❤️ {price}")
        assert (await pet_of(arcade)).sitter_until == left + days * DAY
        assert await arcade.hearts(arcade.ana) == balance
    await arcade.press(arcade.ana, offer, "Bring home")
    assert (
        "nothing was changed or paid"
        in (await arcade.press(arcade.ana, stale, "Make it 7 days for ❤️ 2")).text
    )
    assert await arcade.hearts(arcade.ana) == 13


async def test_a_stay_of_unknown_length_is_offered_no_longer_one(arcade):
    await adopt(arcade)
    await make(arcade, sitter_until=arcade.clock.now() + DAY)
    assert labels(await arcade.command(arcade.ana, "pet sitter")) == ["Bring home", "My pet"]
