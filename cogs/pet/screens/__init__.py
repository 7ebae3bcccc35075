"""What owners and visitors see and press."""
