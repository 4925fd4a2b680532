"""Maps beyond those that a game ships, for the web layer and the command line alike."""
