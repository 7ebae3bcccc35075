"""The game contract, rounds, rewards and time. Nothing here knows of Discord."""
