from importlib.resources import files

from bot.kit import ChannelDeleted, Cog, LetterKind, RoundEnded, Sql, dates, days
from cogs.posts import letter, schedule, screens, store


async def _note_play(tx: Sql, ended: RoundEnded) -> None:
    if ended.guild_id and ended.counts:
        zone = await days.server_zone(tx, ended.guild_id) or ""
        await store.note_play(tx, ended.guild_id, dates.day_at(zone, ended.at))


COG = Cog(
    routes={"posts": screens.press},
    setup_part=screens.setup_part,
    letters={schedule.KIND: LetterKind(letter.write, letter.settle)},
    listeners={
        RoundEnded: _note_play,
        days.ServerMoved: schedule.follow_zone,
        ChannelDeleted: schedule.forget_channel,
    },
    migrations=files(__package__),
)
