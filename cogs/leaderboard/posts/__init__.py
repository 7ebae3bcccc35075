"""What the bot posts by itself, in the channel that a server has chosen."""
