"""What makes it Wardroom: the games, the web layer and the command line."""
