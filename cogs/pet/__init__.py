"""The pet: one per person, the same in every server."""
