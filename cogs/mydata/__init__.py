"""A member's own data: exporting it, and erasing it."""
