"""What pets say, and what is said about them."""
