"""Every species, form and postcard that a person has met, across all their pets."""
