"""A member's own data: a copy of it, or its end."""
