"""Several processes as one server. Start at `node.py`."""
