"""Rounds whose turns last days: invitations, pings, reminders, and a person's list of them."""
