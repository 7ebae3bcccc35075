"""The cogs that are installed. Finding and checking them takes longer than all the rest of a start."""

from bot.host.loading import discover

COGS = tuple(discover())
