"""The routes of accounts. `wiring.py` puts them together."""
