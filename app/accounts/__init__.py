"""Accounts: who someone is across rooms and devices. Imported only under `--accounts`."""
