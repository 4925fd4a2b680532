"""Photograph the page while a real match is played on a server of its own.

    python -m scripts.screenshots              the pictures in docs/images
    python -m scripts.screenshots --only NAME  those of tests/browser/scenes/NAME.py
    python -m scripts.screenshots FOLDER       every screen at every size: light in Russian, and
                                               dark in English

Needs Chromium, and ImageMagick for the pictures in the docs.
"""

import shutil
import subprocess
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from app.bench.server import serving
from tests.browser import scenes
from tests.browser.administrator import HostedParty
from tests.browser.phone import Phone, Size, launch
from tests.browser.scenes import SCALE, Scheme, Shot
from tests.browser.tour import every_screen

IMAGES = Path(__file__).parents[1] / "docs/images"
SIZES = [(320, 568), (390, 844), (844, 390), (1024, 768), (1920, 1080)]
LOOKS: list[tuple[Scheme, str]] = [("dark", "en"), ("light", "ru")]
"""Russian last, as the tour reads the page in Russian."""


@contextmanager
def own_party(*more_flags: str) -> Iterator[HostedParty]:
    flags = ["--ephemeral", "--public-url", "http://192.168.1.20:8080"]  # only shown, never dialled
    with serving(*flags, *more_flags) as server, sync_playwright() as playwright:
        chromium = program("chromium", "chromium-headless-shell")
        yield HostedParty(launch(playwright, chromium), server.port, server.admin_link())


def photograph(phone: Phone, folder: Path, shot: Shot) -> None:
    _, size, scheme = shot
    phone.resize(size)
    phone.page.emulate_media(color_scheme=scheme)
    phone.page.screenshot(path=folder / file_name(*shot))
    phone.resize((390, 844))


def survey(folder: Path) -> None:
    with own_party() as party:
        for screen, phone in every_screen(party, ("Аня", "Боря", "Вера")):
            for scheme, language in LOOKS:
                phone.run("strings/language.js", f"({{ speak }}) => speak('{language}')")
                phone.run("model.js", "({ rerender }) => rerender()")
                for size in SIZES:
                    photograph(phone, folder, (screen, size, scheme))


def file_name(screen: str, size: Size, scheme: Scheme) -> str:
    return f"{screen}-{size[0]}x{size[1]}-{scheme}.png"


def program(*names: str) -> str:
    found = filter(None, map(shutil.which, names))
    return next(found, None) or sys.exit(f"{names[0]} is not installed.")


def framed(folder: Path, shot: Shot) -> list[str]:
    """ImageMagick's words for a screenshot in a phone's rounded case."""
    right, bottom = (round(side * SCALE) + 30 for side in shot[1])
    margin = ["-alpha", "set", "-bordercolor", "none", "-border", "30"]
    case = ["-fill", "none", "-stroke", "#31465f", "-strokewidth", "16"]
    outline = ["-draw", f"roundrectangle 24,24 {right + 5},{bottom + 5} 30,30"]
    return ["(", str(folder / file_name(*shot)), *margin, *case, *outline, ")"]


def draw(subject: str) -> None:
    """The pictures of one module of `tests/browser/scenes`."""
    script = import_module(f"{scenes.__name__}.{subject}")
    shrink = ["+append", "+repage", "+dither", "-colors", "200", "-strip"]
    wanted = [shot for shots in script.PICTURES.values() for shot in shots]
    flags = getattr(script, "FLAGS", [])
    with TemporaryDirectory() as temporary, own_party(*flags) as party:
        for screen, phone in script.scenes(party):
            for shot in wanted:
                if shot[0] == screen:
                    photograph(phone, Path(temporary), shot)
        for name, shots in script.PICTURES.items():
            phones = [part for shot in shots for part in framed(Path(temporary), shot)]
            command = [program("convert"), *phones, *shrink, f"PNG8:{IMAGES}/{name}.png"]
            subprocess.run(command, check=True)


def main() -> None:
    subjects = [module.name for module in iter_modules(scenes.__path__)]
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("folder", nargs="?", type=Path)
    either.add_argument("--only", choices=subjects)
    asked = parser.parse_args()
    if asked.folder:
        survey(asked.folder)
    else:
        for subject in [asked.only] if asked.only else subjects:
            draw(subject)


if __name__ == "__main__":
    main()
