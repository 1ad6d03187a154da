"""Pictures as people upload them, drawn afresh so that nothing but their pixels is kept."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from tablewright.errors import Refusal

MOST_BYTES = 12 * 1024 * 1024
MOST_PIXELS = 60_000_000
MOST_KEPT_BYTES = 300 * 1024
PORTRAIT_SIDE = 320
HANDOUT_SIDE = 1600
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def as_portrait(data: bytes) -> bytes:
    """Square, cut from near the top, which is where a face is."""
    picture = _opened(data, PORTRAIT_SIDE)
    return _encoded(ImageOps.fit(picture, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.25)))


def as_handout(data: bytes) -> bytes:
    picture = _opened(data, HANDOUT_SIDE)
    picture.thumbnail((HANDOUT_SIDE, HANDOUT_SIDE))
    while len(webp := _encoded(picture)) > MOST_KEPT_BYTES:
        picture = ImageOps.scale(picture, 0.75) if min(picture.size) > 1 else picture.resize((1, 1))
    return webp


def _opened(data: bytes, side: int) -> Image.Image:
    too_large = Refusal("too-large", f"A picture may have at most {MOST_PIXELS // 10**6} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            picture.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):
                upright = upright.point(lambda level: level / 256)
            return upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Refusal("malformed", "That file is not a JPEG, PNG, WebP or GIF picture.") from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("malformed", "That picture is damaged, or was cut short.") from None


def _encoded(picture: Image.Image) -> bytes:
    picture.save(webp := BytesIO(), "WEBP", quality=80, exif=b"", xmp=b"", icc_profile=b"")
    return webp.getvalue()
