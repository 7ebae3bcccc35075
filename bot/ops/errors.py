"""What an operator's command can fail with, beside StoreError."""


class SetupError(Exception):
    """Something that the operator has to fix. The text says what, and how."""
