"""Time zones as people type them, and as they are shown. A zone is an IANA name, or such as `UTC+05:30`."""

from bot.zones.choosing import autocomplete, describe, form, label, question, read, title
from bot.zones.reading import Reading

__all__ = ["Reading", "autocomplete", "describe", "form", "label", "question", "read", "title"]
