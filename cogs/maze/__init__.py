"""Find Your Hat."""
