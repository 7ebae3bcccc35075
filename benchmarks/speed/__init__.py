"""How fast the bot is, over real sockets, against the playground's stand-in for Discord."""
