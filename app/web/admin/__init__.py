"""The routes under `/api/admin/`."""
