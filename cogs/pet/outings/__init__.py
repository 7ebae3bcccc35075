"""One outing a day, and the postcard that comes of it."""
