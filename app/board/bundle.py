"""The firmware that this release carries, in the form that a board takes."""

import hashlib
import json
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from app.problem import ProblemError

HW = Path(__file__).parents[2] / "hw"
_SHARED = "clock hardware identity lamp loop radio router settings sockets urls usb"


def sources() -> dict[str, bytes]:
    """The companion's."""
    return _read(sorted(p for p in (HW / "firmware").iterdir() if p.suffix in (".py", ".html")))


def joystick_sources() -> dict[str, bytes]:
    shared = [HW / "firmware" / f"{name}.py" for name in _SHARED.split()]
    return _read([*shared, *sorted((HW / "joystick").glob("*.py"))])


def _read(paths: list[Path]) -> dict[str, bytes]:
    # A checkout on Windows may have other line ends, and must still be the same build.
    return {path.name: path.read_bytes().replace(b"\r\n", b"\n") for path in paths}


def build_of(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(_pack(files)).hexdigest()[:8]


class Bundle:
    """Compiled here: on the board that would take more memory than running does."""

    def __init__(self, source_files: Mapping[str, bytes]) -> None:
        self.build = build_of(source_files)
        self.files = dict(_prepare(name, content) for name, content in source_files.items())
        self.files["build"] = self.build.encode()

    def packed(self) -> bytes:
        return _pack(self.files)

    def lay_out(self, folder: Path, variant: str, key: bytes = b"", url: str = "") -> None:
        """Write what a new board's file system holds. A companion has a key, a joystick a URL."""
        (folder / "a").mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / "a" / name).write_bytes(content)
        (folder / "board.json").write_text(json.dumps({"variant": variant, "key": key.hex()}))
        if url:
            (folder / "joystick.url").write_text(url)
        for name in ("launch.py", "main.py"):
            (folder / name).write_bytes((HW / name).read_bytes())


@cache
def _prepare(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    import mpy_cross  # the server only compares builds

    with TemporaryDirectory() as folder:
        (Path(folder) / name).write_bytes(content)
        with mpy_cross.run(name, cwd=folder, stderr=subprocess.PIPE, text=True) as compiler:
            complaint = " ".join(compiler.communicate()[1].split())
        if compiler.returncode:
            raise ProblemError(f"The firmware does not compile: {complaint}")
        compiled = (Path(folder) / name).with_suffix(".mpy")
        return compiled.name, compiled.read_bytes()


def _pack(files: Mapping[str, bytes]) -> bytes:
    return b"".join(f"{name} {len(data)}\n".encode() + data for name, data in files.items())
