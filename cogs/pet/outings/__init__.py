"""One outing a day, and the postcard that comes of it."""

from cogs.pet.outings.progress import away, has_postcard, status, step

__all__ = ["away", "has_postcard", "status", "step"]
