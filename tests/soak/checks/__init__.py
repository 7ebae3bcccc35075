"""What must hold. Each check gives a sentence for every breach that it finds."""
