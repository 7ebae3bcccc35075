from importlib.resources import files

from bot.kit import Cog, HeartsEarned, Milestone, PetCared, RoundEnded, tr
from cogs.stamps import listeners, screens, store

COG = Cog(
    routes={screens.ROUTE: screens.press},
    listeners={
        RoundEnded: listeners.round_ended,
        HeartsEarned: listeners.hearts_earned,
        PetCared: listeners.pet_cared,
        Milestone: listeners.milestone,
    },
    remarks={listeners.REMARK: screens.remark},
    reasons=lambda: {store.REASON: tr("A stamp for a streak")},
    waiting=screens.waiting,
    profile_scores=screens.profile_lines,
    migrations=files(__package__),
    order=35,  # After the cogs that announce milestones, so that the result can name their stamps.
)
