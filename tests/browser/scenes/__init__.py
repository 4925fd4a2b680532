"""What the pictures in the docs show. `scripts/screenshots.py` draws every module here.

A module has `scenes(party)`, which plays on a server of its own and yields `(scene, phone)` at each
moment worth a picture, and `PICTURES`: for each `docs/images/NAME.png`, its shots from left to
right. Make phones with `party.phone(device_scale_factor=SCALE)`. `FLAGS`, if any, go to the server.
"""

from typing import Literal

from tests.browser.phone import Size

Scheme = Literal["light", "dark"]
Shot = tuple[str, Size, Scheme]
"""A scene's name, and how to look at it."""

SCALE = 1.5
