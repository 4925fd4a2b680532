"""Tournaments. The logic is pure and starts at `step.py`; `organiser.py` runs the actors."""
