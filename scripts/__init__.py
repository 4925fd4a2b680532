"""Tools for keeping the project: pictures for the docs and the bots' opening books."""
