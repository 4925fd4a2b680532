"""Tanks: real time, for two to eight, on a field that people can draw."""

from app.games.tanks.rules import Tanks

__all__ = ["Tanks"]
