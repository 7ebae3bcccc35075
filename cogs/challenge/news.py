"""Tells each of a challenge's two people that the other has played. Only the challenger gets a ping."""

from bot.kit import (
    DAY,
    MINUTE,
    Host,
    LetterKind,
    Notice,
    RoundEnded,
    Sql,
    cards,
    dates,
    days,
    deals,
    lines,
    links,
    outbox,
    pings,
    relative,
    servers,
    short,
    speaking,
    tr,
    under_way,
)
from cogs.challenge import card, duel, store
from cogs.challenge.duel import Duel
from cogs.challenge.store import KIND, News

LETTER = "challenge played"
GRACE = 2 * MINUTE
"""A challenger who looks within this time gets no ping."""
PRESENT = 5 * MINUTE
"""A challenger who began their own try this shortly before the friend's ended gets no ping either."""


async def note(tx: Sql, ended: RoundEnded, deal: deals.Deal, standing: Duel) -> None:
    """Records that a try has ended. That happens only once, so each challenge queues one ping at most."""
    if not (other_id := standing.people.other_than(ended.user_id)):
        return
    await store.set_news(tx, ended.user_id, deal.number, News.NONE)
    if standing.friends_run:
        await store.set_news(tx, other_id, deal.number, News.UNTOLD)
    if ended.user_id != standing.people.friend_id:
        return
    posted, theirs = await cards.get(tx, KIND, deal.number), await deals.try_of(tx, deal, other_id)
    is_present = theirs and ended.at - theirs.began_at < PRESENT
    if posted and not is_present and await servers.has_bot(tx, posted.guild_id):
        where = posted.guild_id, posted.channel_id
        await outbox.put(
            tx, outbox.Letter(LETTER, deal.number, ended.at + GRACE, ended.at + DAY, *where, urgency=4)
        )


async def _write(host: Host, letter: outbox.Letter) -> outbox.Draft:
    db, now = host.db, host.clock.now()
    deal, posted = await deals.get(db, KIND, letter.subject), await cards.get(db, KIND, letter.subject)
    if not (deal and posted and cards.can_post_beside(posted)):
        return outbox.Draft()
    if not await store.is_in_a_game_channel(db, deal.number):
        return outbox.Draft()
    standing = await duel.of(db, deal)
    challenger, run = standing.people.challenger, standing.friends_run
    if not (challenger and run and await _wants_ping(db, challenger.id, deal.number)):
        return outbox.Draft()
    theirs = await deals.try_of(db, deal, challenger.id)
    if theirs and theirs.score is None and await under_way(host, theirs.round_id):
        return outbox.Draft(not_before=now + GRACE)  # Their own result will tell them.
    zone = await days.zone_of(db, challenger.id, posted.guild_id)
    if zone and (morning := dates.next_daytime(zone, now)) > now:
        return outbox.Draft(not_before=morning)
    with speaking(posted.language):
        can_play = not theirs and now < deal.closes_at
        call = tr(
            "{you}, {friend} has played your challenge.", you=f"<@{challenger.id}>", friend=short(run.name)
        )
        waits = tr("Your try is waiting. Closes {when}.", when=relative(deal.closes_at)) if can_play else ""
        onward = [card.return_button(deal.number)] if standing.is_decided else []
        onward += [card.take_button(deal.number)] if can_play else []
        text = lines(f"⚔️ {call}", standing.outcome() or waits, f"-# {card.game_of(host, deal)}")
        return outbox.Draft(
            Notice(text, onward, [card.table_button(deal.number), links.NO_PINGS], ping=challenger.id),
            once=True,
        )


async def _wants_ping(sql: Sql, user_id: int, number: int) -> bool:
    news = {challenge.number: news for challenge, news in (await store.news_for(sql, user_id)).items()}
    return news.get(number) is News.UNTOLD and not await pings.are_off(sql, user_id)


KINDS = {LETTER: LetterKind(_write)}
