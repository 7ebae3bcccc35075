"""The handlers of a round's commands and buttons."""
