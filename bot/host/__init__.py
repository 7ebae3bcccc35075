"""What a cog plugs into: `Cog`, `Ask` and `Host`, loading cogs, routing, and the running host."""
