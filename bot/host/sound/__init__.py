"""Sound for a sitting: the rounds that follow one another in one message."""
