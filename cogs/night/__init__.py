"""Game night: five shared deals, one table and a podium."""
