"""Watching a public server: its metrics and its JSON log."""
