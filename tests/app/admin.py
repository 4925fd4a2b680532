"""Becoming the administrator of a server under test."""

import httpx


def link_printed_by(server):
    """Of a `ServerProcess`. It reads the banner, so it can be called once for each start."""
    lines = iter(server.process.stdout.readline, "")
    return next(line.split()[1] for line in lines if line.startswith("Administrator: "))


def admin_token(server):
    ticket = link_printed_by(server).partition("#")[2]
    claim = f"{server.url}/api/admin/claim"
    return httpx.post(claim, json={"ticket": ticket}, verify=False).json()["adminToken"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}
