"""The league: a week of daily placings, and its trophy."""
