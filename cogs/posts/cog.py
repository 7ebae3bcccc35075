from importlib.resources import files

from bot.kit import ChannelDeleted, Cog, LetterKind, RoundEnded, days
from cogs.posts import letter, schedule, screens

COG = Cog(
    setup_topics=[screens.TOPIC],
    letters={schedule.KIND: LetterKind(letter.write, letter.settle)},
    listeners={
        RoundEnded: schedule.follow_play,
        days.ServerMoved: schedule.follow_zone,
        ChannelDeleted: schedule.forget_channel,
    },
    migrations=files(__package__),
)
