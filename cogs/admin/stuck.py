"""Ending a round that is stuck."""

from contextlib import suppress

from bot.kit import (
    MINUTE,
    MOST_CHOICES,
    Answer,
    Ask,
    Broken,
    Choice,
    Gone,
    Round,
    Screen,
    Select,
    Update,
    dotted,
    lines,
    servers,
    tr,
)


async def screen(ask: Ask, news: str = "") -> Screen:
    choices = []
    for round_id in await servers.open_rounds(ask.host.db, ask.guild_id, MOST_CHOICES):
        with suppress(Gone, Broken):
            if not (round := await ask.host.runner.get(round_id)).decided:
                choices.append(_choice(ask, round))
    advice = tr("Choose one to end it. It will pay and rank nobody.")
    return Screen(
        lines("## " + tr("Open rounds"), news, advice if choices else tr("No round is open in this server.")),
        Select("admin:end", tr("Choose a round to end"), choices) if choices else None,
    )


def _choice(ask: Ask, round: Round) -> Choice:
    """Discord shows a select's labels as typed, so the name needs no escaping."""
    scene, minutes = ask.host.scenes[round.game], max(0, ask.at - round.touched_at) // MINUTE
    about = dotted(
        tr("In this channel") if round.delivery.channel_id == ask.channel_id else "",
        tr("Last press {minutes} min ago", minutes=minutes),
    )
    return Choice(str(round.id), f"{scene.title}: {round.players[0].name}", scene.icon, about)


async def end(ask: Ask) -> Answer:
    round_id = int(ask.value)
    if round_id not in await servers.open_rounds(ask.host.db, ask.guild_id):
        return Update(await screen(ask, tr("That round had ended already.")))
    await ask.host.runner.end(round_id, "moderator")
    return Update(await screen(ask, "✅ " + tr("Ended.")))
