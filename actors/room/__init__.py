"""The engine's logic, as pure functions from one immutable room to the next. Start at `step`."""
