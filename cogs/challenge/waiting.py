"""The menu's line for an open challenge that somebody has yet to play."""

from bot.kit import Ask, Section, deals, lines, short, tr, under_way
from cogs.challenge import card, store
from cogs.challenge.store import KIND


async def line(ask: Ask) -> Section | None:
    """Offers one from another channel only if they are named in it: they may not see that channel."""
    db, now = ask.host.db, ask.host.clock.now()
    own = await store.with_a_part_for(db, ask.player.id, now) if ask.guild_id else []
    here = await store.open_in(db, ask.guild_id, ask.channel_id, now)
    for challenge in dict.fromkeys(each for each in own + here if each.guild_id == ask.guild_id):
        deal = await deals.get(db, KIND, challenge.number)
        if deal and deal.game in ask.host.scenes and (news := await _news(ask, deal)):
            heading = f"**{tr('⚔️ Challenge')}** {ask.host.scenes[deal.game].icon}"
            return Section(lines(heading, f"-# {news}"), card.take_button(deal.number))
    return None


async def _news(ask: Ask, deal: deals.Deal) -> str:
    """Empty if they have had their try."""
    db = ask.host.db
    if attempt := await deals.try_of(db, deal, ask.player.id):
        is_on = attempt.score is None and await under_way(ask.host, attempt.round_id)
        return tr("Your try is under way.") if is_on else ""
    if await deals.was_erased(db, deal, ask.player.id):
        return ""
    challenger = (await store.people(db, deal.number)).challenger
    if challenger is None or challenger.id == ask.player.id:
        return tr("Your try is waiting.")
    return tr("From {name}", name=short(challenger.name))
