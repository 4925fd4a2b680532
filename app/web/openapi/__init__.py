"""The OpenAPI description. Only `route.py` is imported until someone asks for it."""
