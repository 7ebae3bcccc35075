"""What a cog shows: screens, scenes, text, commands, and the screens of a round."""
