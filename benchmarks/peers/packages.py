"""The peers' npm packages."""

import json
import subprocess
import sys

from benchmarks.peers.contenders import HERE

_LOCK = HERE / "package-lock.json"
_STAMP = HERE / "node_modules" / ".installed"  # the Makefile keeps the same one


def install() -> None:
    """Does nothing if they are up to date. Raises `CalledProcessError` after npm's own message."""
    if _STAMP.exists() and _STAMP.stat().st_mtime >= _LOCK.stat().st_mtime:
        return
    print(f"Installing the peers into {_STAMP.parent}", file=sys.stderr)
    command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(command, cwd=HERE, stdout=sys.stderr, check=True)
    _STAMP.touch()


def version(package: str) -> str:
    return str(json.loads(_LOCK.read_bytes())["packages"][f"node_modules/{package}"]["version"])
