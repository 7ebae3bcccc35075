"""Lucky Boxes."""
