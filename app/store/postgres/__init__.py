"""All that is PostgreSQL's own. It needs psycopg, so it is reached through `database_url.py`."""
