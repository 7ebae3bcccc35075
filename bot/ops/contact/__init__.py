"""`pepita doctor --channel`: plays the bot in private, then shows Discord each kind of message."""
