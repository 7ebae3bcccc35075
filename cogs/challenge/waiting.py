"""The menu's line: a challenge that the other person has played, or an open one that is yet to be played."""

from bot.kit import Ask, Button, Section, Style, deals, lines, short, tr, under_way
from cogs.challenge import card, duel, store
from cogs.challenge.store import KIND, Challenge, News


async def line(ask: Ask) -> Section | None:
    """In order of priority: unseen news, a challenge to play, news that they have seen."""
    db, now = ask.host.db, ask.host.clock.now()
    news = {
        each: told for each, told in (await store.news_for(db, ask.player.id)).items() if _is_here(ask, each)
    }
    for challenge in (each for each in news if news[each] is News.UNTOLD):
        if section := await _played(ask, challenge):
            await store.set_news(db, ask.player.id, challenge.number, News.IN_THE_MENU)
            return section
    # One from another channel is offered only if they are named in it: they may not see that channel.
    own = await store.with_a_part_for(db, ask.player.id, now)
    here = await store.open_in(db, ask.guild_id, ask.channel_id, now)
    for challenge in dict.fromkeys(each for each in own + here if _is_here(ask, each)):
        if section := await _to_play(ask, challenge):
            return section
    for challenge in (each for each in news if now < each.closes_at):
        if section := await _played(ask, challenge):
            return section
    return None


def _is_here(ask: Ask, challenge: Challenge) -> bool:
    return challenge.guild_id == ask.guild_id and bool(ask.guild_id or challenge.channel_id == ask.channel_id)


async def _deal_of(ask: Ask, challenge: Challenge) -> deals.Deal | None:
    deal = await deals.get(ask.host.db, KIND, challenge.number)
    return deal if deal and deal.game in ask.host.scenes else None


def _section(ask: Ask, deal: deals.Deal, words: str, button: Button) -> Section:
    heading = f"**{tr('⚔️ Challenge')}** {ask.host.scenes[deal.game].icon}"
    return Section(lines(heading, f"-# {words}"), button)


async def _played(ask: Ask, challenge: Challenge) -> Section | None:
    if not (deal := await _deal_of(ask, challenge)):
        return None
    standing = await duel.of(ask.host.db, deal)
    if not (run := standing.friends_run) or (run.user_id == ask.player.id and not standing.is_decided):
        return None  # The other's run has been removed since.
    words = standing.outcome_for(ask.player.id) or _has_played(run)
    return await _to_play(ask, challenge) or _section(
        ask, deal, words, card.table_button(deal.number, Style.GREEN)
    )


def _has_played(run: deals.Placing) -> str:
    return tr("{name} has played", name=short(run.name))


async def _to_play(ask: Ask, challenge: Challenge) -> Section | None:
    deal = await _deal_of(ask, challenge) if ask.host.clock.now() < challenge.closes_at else None
    words = await _invitation(ask, deal) if deal else ""
    return _section(ask, deal, words, card.take_button(deal.number)) if deal and words else None


async def _invitation(ask: Ask, deal: deals.Deal) -> str:
    """Empty if they have had their try."""
    db = ask.host.db
    if attempt := await deals.try_of(db, deal, ask.player.id):
        is_on = attempt.score is None and await under_way(ask.host, attempt.round_id)
        return tr("Your try is under way.") if is_on else ""
    if await deals.was_erased(db, deal, ask.player.id):
        return ""
    standing = await duel.of(db, deal)
    if (challenger := standing.people.challenger) and challenger.id != ask.player.id:
        return tr("From {name}", name=short(challenger.name))
    return _has_played(standing.friends_run) if standing.friends_run else tr("Your try is waiting.")
