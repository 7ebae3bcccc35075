"""A pet's life as pure functions: no database, clock or screen."""
