"""Screens set side by side, and stored as palette PNGs."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[2] / "docs/screenshots"
SCALE = 1.5
GAP, RADIUS, EDGE = 36, 30, 3
OUTLINE = "#8a7f66"
SHADE = 14  # how far an edge's colour may move, in RGB


def shoot(phone, **options):
    phone.page.mouse.move(0, 0)
    # What loads after the first paint has time to show.
    phone.page.wait_for_timeout(700)
    png = phone.page.screenshot(animations="disabled", **options)
    return Image.open(io.BytesIO(png)).convert("RGB")


def with_palette(picture):
    """Flat colours stay exact: Pillow's quantizers blend a pale red card into the parchment."""
    palette, entries = [], {}
    for count, colour in sorted(picture.getcolors(2**24), reverse=True):
        tolerance = 0 if count > 3000 else SHADE
        nearest = min(palette, key=lambda entry: math.dist(entry, colour), default=None)
        if nearest is None or (math.dist(nearest, colour) > tolerance and len(palette) < 255):
            palette.append(nearest := colour)
        entries[colour] = palette.index(nearest)
    pixels = zip(*(band.tobytes() for band in picture.split()), strict=True)
    indexed = Image.frombytes("P", picture.size, bytes(map(entries.get, pixels)))
    indexed.putpalette([value for colour in [*palette, (0, 0, 0)] for value in colour])
    return indexed, len(palette)


def store(name, *screens):
    """What lies around the screens is transparent, to suit a light page and a dark one."""
    width = sum(screen.width + 2 * EDGE + GAP for screen in screens) - GAP
    size = (width, screens[0].height + 2 * EDGE)
    picture, around = Image.new("RGB", size, OUTLINE), Image.new("1", size, 1)
    left = 0
    for screen in screens:
        picture.paste(screen, (left + EDGE, EDGE))
        box = (left, 0, left + screen.width + 2 * EDGE - 1, size[1] - 1)
        ImageDraw.Draw(picture).rounded_rectangle(box, RADIUS, outline=OUTLINE, width=EDGE)
        ImageDraw.Draw(around).rounded_rectangle(box, RADIUS, fill=0)
        left = box[2] + 1 + GAP
    picture, spare = with_palette(picture)
    picture.paste(spare, mask=around)
    path = FOLDER / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, optimize=True, transparency=spare)
    print(f"{path.relative_to(FOLDER)}: {path.stat().st_size // 1000} kB")
