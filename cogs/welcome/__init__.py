"""One message when the bot is added to a server."""
