"""What the leaderboards give to a server's morning and Monday posts."""
