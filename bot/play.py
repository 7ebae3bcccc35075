"""`pepita play`: the bot, unchanged, against the playground."""
