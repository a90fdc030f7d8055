"""Makes an uploaded picture into a JPEG that is safe to pass on. Call it in a worker process."""

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from bot.storage.journal import PHOTOGRAPH_BYTES
from encounters.core.errors import Refusal

LONGEST_SIDE, QUALITY, SECONDS = 1280, 80, 8
# Only a JPEG can be decoded at a fraction of its size.
MOST_MEGAPIXELS = {"JPEG": 110, "PNG": 25, "WEBP": 13, "HEIF": 25}


def from_upload(content: bytes, name: str) -> bytes:
    register_heif_opener()
    return _remade(content, name, MOST_MEGAPIXELS, "a JPEG, PNG, WebP or HEIC picture")


def from_export(content: bytes, entry: int) -> bytes:
    return _remade(content, f"The photograph of entry {entry}", {"JPEG": 2}, "a JPEG")


def _remade(content: bytes, name: str, most_megapixels: dict[str, int], wanted: str) -> bytes:
    try:
        # Pillow warns of great sizes, which are refused here, and of faults in metadata, which is dropped.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=list(most_megapixels))
            # An MPO is a JPEG with a second picture, as many phones write.
            most = most_megapixels.get(image.format or "", most_megapixels["JPEG"])
            if image.width * image.height > most * 10**6:
                raise Refusal(f"{name} has too many pixels: {most} million is the most for its format.")
            return _encoded(_pixels_alone(image))
    except Image.DecompressionBombError:
        raise Refusal(f"{name} has too many pixels. Give a smaller picture.") from None
    except UnidentifiedImageError:
        raise Refusal(f"{name} is not {wanted}.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Refusal(f"{name} is damaged or cut short.") from None


def _pixels_alone(image: Image.Image) -> Image.Image:
    """Small, upright and on white, in a new image that inherits no metadata."""
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 257).convert("L")
    elif image.mode in ("1", "P"):
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS, reducing_gap=1.5)
    plain = Image.new("RGB", image.size, "white")
    plain.paste(_in_srgb(image), mask=image.convert("RGBA"))
    # Turning the original would write all of its tags again, which fails if any is malformed.
    plain.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(plain)


def _in_srgb(image: Image.Image) -> Image.Image:
    """Phones use a wider range of colours, which would look dull once their profile is dropped."""
    if profile := image.info.get("icc_profile"):
        opaque, srgb = image.convert(image.mode.removesuffix("A")), ImageCms.createProfile("sRGB")
        # A damaged profile is ignored, as viewers ignore it.
        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(opaque, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGBA")


def _encoded(image: Image.Image) -> bytes:
    while True:
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=QUALITY, optimize=True)
        if jpeg.tell() <= PHOTOGRAPH_BYTES:
            return jpeg.getvalue()
        side = max(image.size) * 7 // 8
        image = ImageOps.contain(image, (side, side))
