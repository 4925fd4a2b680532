"""QR codes for the page. They are drawn on the event loop, so their size is limited."""

import io
from typing import TYPE_CHECKING

from actors.refusal import RefusedError
from actors.shapes import bad_field

if TYPE_CHECKING:
    from segno import QRCode

_LONGEST_LINK = 200


def check(link: str, field: str) -> None:
    if len(link.encode()) > _LONGEST_LINK:
        raise RefusedError(bad_field("too_long", field, limit=_LONGEST_LINK))


def as_svg(link: str) -> bytes:
    drawing = io.BytesIO()
    _code(link).save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return drawing.getvalue()


def as_data_url(link: str) -> str:
    """These cannot be cached, and trying all eight masks is most of the work."""
    return _code(link, mask=2).svg_data_uri(light="white", omitsize=True)


def _code(link: str, mask: int | None = None) -> "QRCode":
    import segno  # it would slow the start

    return segno.make_qr(link, mask=mask)
