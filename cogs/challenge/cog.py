from importlib.resources import files

from bot.kit import (
    Answer,
    Ask,
    Cog,
    Erasing,
    Refused,
    RoundEnded,
    Sql,
    boards,
    cards,
    deals,
    note,
    open_try,
    paced,
    pings,
    tr,
)
from cogs.challenge import card, news, ping_limits, posting, store, table, tallies, tries, waiting
from cogs.challenge.store import KIND


async def _press(ask: Ask, control: str, *arguments: str) -> Answer:
    if control == "new":
        return await posting.again(ask, *arguments)
    if control == "pings":  # Cards from 0.2.0 have this button.
        return await pings.switch(ask, *arguments)
    number = int(arguments[0])
    await store.set_news(ask.host.db, ask.player.id, number, store.News.NONE)
    try:
        answer = await _use(ask, control, number)
    except Refused as refusal:  # The card is brought up to date all the same.
        answer = note(str(refusal))
    return await cards.pressed(ask, KIND, number, answer)


async def _use(ask: Ask, control: str, number: int) -> Answer:
    deal = await deals.get(ask.host.db, KIND, number)
    if deal is None:
        raise Refused(tr("This challenge is long over. `/challenge` starts a new one."))
    if control == "return":
        return await posting.return_match(ask, deal)
    if control == "replay":
        return await table.replay(ask, deal)
    if control == "table":
        return await table.show(ask, deal)
    opened = await open_try(ask, deal, await paced(ask.host, deal))
    return opened or await table.show(ask, deal, tr("You have had your try at this one already."))


async def _erase(tx: Sql, erasing: Erasing) -> None:
    """Their name leaves every card, and they leave everybody's tallies."""
    named_in = {challenge.number for challenge in await store.with_a_part_for(tx, erasing.user_id, 0)}
    for number in sorted(named_in.union(await deals.tries_of(tx, KIND, erasing.user_id))):
        await cards.touch(tx, KIND, number, erasing.at)
    await tallies.forget(tx, erasing.user_id)
    await ping_limits.leave_trace(tx, erasing)


async def _wipe(tx: Sql, wiping: boards.Wiping) -> None:
    """The host has voided a removed player's tries. Their cards are redrawn, and their tallies here go."""
    if wiping.user_id:
        for number in sorted(await deals.tries_of(tx, KIND, wiping.user_id)):
            await cards.touch(tx, KIND, number, wiping.at)
        await tallies.forget(tx, wiping.user_id, wiping.guild_id)


COG = Cog(
    commands=[posting.command],
    routes={KIND: _press},
    jobs={"old challenges": store.forget_old},
    origins={KIND: tries.ChallengeTry()},
    cards={KIND: card.draw},
    letters=news.KINDS,
    listeners={RoundEnded: tries.record, Erasing: _erase, boards.Wiping: _wipe},
    remarks={KIND: tries.standing},
    reasons=lambda: {KIND: tr("A challenge")},
    result_button=posting.result_button,
    waiting=waiting.line,
    profile_scores=tallies.profile_line,
    migrations=files(__package__),
    order=11,
)
