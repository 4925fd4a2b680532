"""Carries what is said to a room or a tournament to the node that runs it, and back."""
