"""The server's project: members pool hearts to build a room, which everybody there then gets."""
