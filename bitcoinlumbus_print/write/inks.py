"""Colors in, the operators that set them out: as RGB, or as the four inks of a shop's press."""

import io
from functools import cache
from pathlib import Path

from bitcoinlumbus_print.draw.colors import BLACK, WHITE
from bitcoinlumbus_print.model.color import channels, luminance
from bitcoinlumbus_print.model.findings import CannotRunError

# All four inks together, where 1 is one ink at full strength.
_MOST_INK = 3.0
# In several inks, type below this size in points blurs when the plates are out of register.
_SMALL_TYPE = 24.0
_DARK = 0.1
_BLACK_ALONE, _NO_INK = "0 0 0 1", "0 0 0 0"


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{value:.4g}" for value in channels(color))


class Inks:
    """For screens and home printers. `paper` and `black` are the two fills of a QR code."""

    paper, black = "1 g", "0 g"

    def fill(self, color: str) -> str:
        return f"{_rgb(color)} rg"

    def stroke(self, color: str) -> str:
        return f"{_rgb(color)} RG"

    def text(self, color: str, size: float) -> str:
        return self.fill(color)


RGB = Inks()


class Press(Inks):
    """The printing condition that an ICC profile describes."""

    paper, black = f"{_NO_INK} k", f"{_BLACK_ALONE} k"

    def __init__(self, path: Path) -> None:
        from PIL import ImageCms

        advice = "Ask the shop for the ICC profile of its press."
        try:
            self.profile = path.read_bytes()
        except OSError as error:
            raise CannotRunError(f"Cannot read {path}: {error.strerror}.") from error
        damaged = f"{path} is no ICC profile, or a damaged one. {advice}"
        # Its header begins with its length. The end of a file that was cut short may go unread.
        if len(self.profile) < int.from_bytes(self.profile[:4]):
            raise CannotRunError(damaged)
        try:
            opened = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            about = opened.profile
            if (about.device_class, about.xcolor_space) != ("prtr", "CMYK"):
                raise CannotRunError(
                    f"{path} is not a profile for a CMYK printer: its colors are "
                    f'{about.xcolor_space.strip()}, and its class is "{about.device_class}". '
                    + advice
                )
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                opened,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ValueError, ImageCms.PyCMSError) as error:
            raise CannotRunError(damaged) from error
        self.name = " ".join((about.profile_description or "").split()) or "CMYK"
        self._mixed = {BLACK: _BLACK_ALONE, WHITE: _NO_INK}

    def fill(self, color: str) -> str:
        return f"{self._mix(color)} k"

    def stroke(self, color: str) -> str:
        return f"{self._mix(color)} K"

    def text(self, color: str, size: float) -> str:
        return self.black if size < _SMALL_TYPE and luminance(color) < _DARK else self.fill(color)

    def _mix(self, color: str) -> str:
        from PIL import Image

        if color not in self._mixed:
            given, mixed = Image.new("RGB", (1, 1), color), Image.new("CMYK", (1, 1))
            # Pillow's own `apply` also writes the profile anew, which fails for some.
            self._transform.transform.apply(given.getim(), mixed.getim())
            *colored, black = (value / 255 for value in mixed.tobytes())
            # A little short of the limit, so that rounding cannot cross it.
            room = _MOST_INK - 0.01 - black
            share = room / max(room, sum(colored))
            amounts = (*(amount * share for amount in colored), black)
            self._mixed[color] = " ".join(f"{round(amount, 3):g}" for amount in amounts)
        return self._mixed[color]
