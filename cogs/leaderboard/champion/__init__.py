"""A role that the bot makes, and moves to the winner of each league."""
