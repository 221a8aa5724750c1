"""Made-up camera pictures of a QR code at 20 cm: askew, then blurred, tilted or dim."""

import cmath
import io
import math
import random
from statistics import NormalDist

import segno
from PIL import Image, ImageChops, ImageDraw, ImageFilter

# A phone held upright, whose camera takes in 67° along its longer side.
SIZE = (1080, 1920)
DISTANCE_MM = 200
PIXELS_PER_MM = SIZE[1] / (2 * DISTANCE_MM * math.tan(math.radians(67 / 2)))
# Ranges: the blur's standard deviation in mm, the tilt in degrees, and white's level out of 255.
CONDITIONS = {
    "blurred": {"blur": (0.2, 0.45), "tilt": (0, 10), "white": (170, 230)},
    "tilted": {"blur": (0.1, 0.25), "tilt": (20, 45), "white": (170, 230)},
    "dim": {"blur": (0.1, 0.3), "tilt": (0, 10), "white": (30, 70)},
}
INK = 0.15
GRAIN = [round(128 + NormalDist(0, 4).inv_cdf((level + 0.5) / 256)) for level in range(256)]


def page(content, width_mm, dice):
    """The code among lines of text, on a square twice as wide. Its margin counts in its width."""
    rows = list(segno.make_qr(content, error="m", boost_error=False).matrix_iter())
    code = Image.new("L", (len(rows), len(rows)))
    code.putdata([0 if dark else 255 for row in rows for dark in row])
    side = round(2 * width_mm * PIXELS_PER_MM)
    sheet = Image.new("L", (2 * side, 2 * side), 255)
    for top in range(0, 2 * side, 60):
        line = "".join(dice.choices("aeioulmnrstPV0123   ", k=90))
        ImageDraw.Draw(sheet).text((0, top), line, fill=0, font_size=44)
    sheet.paste(code.resize((side, side), Image.Resampling.NEAREST), (side // 2, side // 2))
    return sheet.reduce(2)


def in_view(sheet, tilt, dice):
    """Up to 15 mm off centre and turned by up to 20°, leaning away by `tilt` about any axis."""
    centre = complex(*(side / 2 + dice.uniform(-15, 15) * PIXELS_PER_MM for side in SIZE))
    axis = cmath.rect(1, dice.uniform(0, 2 * math.pi))
    turn = cmath.rect(1, math.radians(dice.uniform(-20, 20)))

    def on_sheet(pixel):
        seen = (pixel - centre) / axis
        depth = 1 - seen.imag * math.tan(tilt) / (DISTANCE_MM * PIXELS_PER_MM)
        point = complex(seen.real, seen.imag / math.cos(tilt)) * axis * turn
        return point + complex(*sheet.size) / 2 * depth, depth

    (origin, scale), right, down = on_sheet(0), on_sheet(1), on_sheet(1j)
    (a, g), (b, h) = (
        ((point - origin) / scale, depth / scale - 1) for point, depth in (right, down)
    )
    c = origin / scale
    matrix = (a.real, b.real, c.real, a.imag, b.imag, c.imag, g, h)
    bicubic = Image.Resampling.BICUBIC
    return sheet.transform(SIZE, Image.Transform.PERSPECTIVE, matrix, bicubic, fillcolor=90)


def photograph(content, width_mm, seed, *, blur, tilt, white):
    """A JPEG, with a sensor's grain."""
    dice = random.Random(seed)
    view = in_view(page(content, width_mm, dice), math.radians(dice.uniform(*tilt)), dice)
    view = view.filter(ImageFilter.GaussianBlur(dice.uniform(*blur) * PIXELS_PER_MM))
    level = dice.uniform(*white)
    view = view.point(lambda grey: round(level * (INK + (1 - INK) * grey / 255)))
    grain = Image.frombytes("L", SIZE, dice.randbytes(math.prod(SIZE))).point(GRAIN)
    file = io.BytesIO()
    ImageChops.add(view, grain, offset=-128).save(file, "JPEG", quality=90)
    return file.getvalue()
