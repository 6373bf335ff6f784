"""A program that writes a picture's first frame as a small, upright WebP with no metadata.

The sandbox runs it. For a picture of too many pixels, it writes the limit in megapixels instead.
"""

import io
import sys

import pillow_heif
from PIL import AvifImagePlugin, ExifTags, Image, ImageOps

MOST_MEGAPIXELS = 17
MOST_PHOTO_MEGAPIXELS = 52
"""Enough for a phone's largest photos."""
LARGEST_KEPT = 24 * 1024
"""The most bytes in a stored portrait. At this size, all of a member's 200 fit in one export."""

_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF"
_PHOTOS = "JPEG", "MPO", "AVIF", "HEIF"
_SIDES = 384, 256, 160, 64


def main() -> None:
    # Each thread would reserve some of the sandbox's memory.
    pillow_heif.register_heif_opener(decode_threads=1)
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    # The limits below are stricter than Pillow's own, and can be named.
    Image.MAX_IMAGE_PIXELS = None
    data = sys.stdin.buffer.read()
    opened = Image.open(io.BytesIO(data), formats=_FORMATS)
    limit = MOST_PHOTO_MEGAPIXELS if opened.format in _PHOTOS else MOST_MEGAPIXELS
    if opened.width * opened.height > limit * 10**6:
        sys.stdout.write(str(limit))
    elif _is_ours(data, opened):
        # Decoding proves it whole. Encoding it again would blur it a little more at each move.
        opened.load()
        sys.stdout.buffer.write(data)
    else:
        sys.stdout.buffer.write(_webp(_upright(opened)))


def _is_ours(data: bytes, opened: Image.Image) -> bool:
    """Return whether a file is a small WebP that holds one picture and nothing else."""
    if opened.format != "WEBP" or len(data) > LARGEST_KEPT or max(opened.size) > _SIDES[0]:
        return False
    chunks, at = [], len(b"RIFF....WEBP")
    while at < len(data):
        chunks.append(data[at : at + 4])
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return at == len(data) and chunks in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def _upright(opened: Image.Image) -> Image.Image:
    # A JPEG can be decoded at an eighth of its size.
    opened.draft(None, (_SIDES[0], _SIDES[0]))
    # Pillow would clip 16-bit greys to white rather than scale them.
    eight_bit = opened.point(lambda grey: grey / 257) if opened.mode == "I;16" else opened
    picture = eight_bit.convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.thumbnail((_SIDES[0], _SIDES[0]), Image.Resampling.LANCZOS)
    # Only the orientation is carried over, because Pillow cannot write back a mistyped tag.
    picture.info.clear()
    orientation = ExifTags.Base.Orientation
    picture.getexif()[orientation] = opened.getexif().get(orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _webp(picture: Image.Image) -> bytes:
    for side in _SIDES:
        picture.thumbnail((side, side), Image.Resampling.LANCZOS)
        picture.save(kept := io.BytesIO(), "WEBP", quality=80)
        if kept.tell() <= LARGEST_KEPT:
            break
    return kept.getvalue()


if __name__ == "__main__":
    main()
