"""The same Battleship load on Wardroom, Colyseus and boardgame.io: `python -m benchmarks.peers`."""
