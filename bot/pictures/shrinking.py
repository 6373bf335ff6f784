"""Makes a small portrait of whatever picture someone uploads.

Pillow is imported late, so that a bot whose tables upload nothing never holds it in memory.
"""

import io
from typing import TYPE_CHECKING

from rules.core.errors import IllegalError, MalformedError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MIB = 16
MOST_MEGAPIXELS = 17
MOST_JPEG_MEGAPIXELS = 52
"""A JPEG can be decoded at an eighth of its size, so a phone's largest photos cost little."""
LARGEST_KEPT = 24 * 1024
"""Bytes. At this size, all of a member's 200 portraits fit in one export."""
MEDIA_TYPE = "image/webp"

_FORMATS = "PNG", "JPEG", "WEBP", "GIF"
_SIDES = 384, 256, 160, 64


def require_size(size: int) -> None:
    if size > MOST_MIB * 2**20:
        raise IllegalError("error-portrait-bytes", limit=MOST_MIB)


def shrink(data: bytes) -> bytes:
    """An upright WebP of the first frame, with no metadata. It blocks, so run it in a thread."""
    from PIL import Image

    require_size(len(data))
    try:
        picture = _decoded(data)
    except Image.DecompressionBombError:
        raise IllegalError("error-portrait-pixels", limit=MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise MalformedError("error-portrait-unreadable") from None
    for side in _SIDES:
        picture.thumbnail((side, side), Image.Resampling.LANCZOS)
        picture.save(kept := io.BytesIO(), "WEBP", quality=80)
        if kept.tell() <= LARGEST_KEPT:
            break
    return kept.getvalue()


def _decoded(data: bytes) -> "Image":
    from PIL import Image, ImageOps, JpegImagePlugin

    opened = Image.open(io.BytesIO(data), formats=_FORMATS)
    photo = isinstance(opened, JpegImagePlugin.JpegImageFile)
    limit = MOST_JPEG_MEGAPIXELS if photo else MOST_MEGAPIXELS
    if opened.width * opened.height > limit * 10**6:
        raise IllegalError("error-portrait-pixels", limit=limit)
    opened.draft(None, (_SIDES[0], _SIDES[0]))
    ImageOps.exif_transpose(opened, in_place=True)
    # Pillow would clip 16-bit greys to white rather than scale them.
    eight_bit = opened.point(lambda grey: grey / 257) if opened.mode == "I;16" else opened
    picture = eight_bit.convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.info.clear()
    return picture
