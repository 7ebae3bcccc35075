"""The post that a server gets every morning, or on Mondays. Other cogs give its parts."""
