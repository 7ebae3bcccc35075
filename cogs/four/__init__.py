"""Four in a Row: a duel of lemons against strawberries."""
