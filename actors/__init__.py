"""The machinery of any room-based game. It knows no game, no HTTP and no SQL."""
