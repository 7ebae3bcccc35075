"""Four in a Row, a duel for the Pepita arcade."""
