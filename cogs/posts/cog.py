from importlib.resources import files

from bot.kit import ChannelDeleted, Cog, LetterKind, RoundEnded, days
from cogs.posts import letter, schedule, screens

COG = Cog(
    routes={"posts": screens.press},
    setup_part=screens.setup_part,
    letters={schedule.KIND: LetterKind(letter.write, letter.settle)},
    listeners={
        RoundEnded: schedule.follow_play,
        days.ServerMoved: schedule.follow_zone,
        ChannelDeleted: schedule.forget_channel,
    },
    migrations=files(__package__),
)
