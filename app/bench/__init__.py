"""The load generator of `wardroom bench`. See `docs/bench.md`."""
