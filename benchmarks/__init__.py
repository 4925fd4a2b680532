"""Measurements against a real server process, on loopback. They need Linux's `/proc`."""
