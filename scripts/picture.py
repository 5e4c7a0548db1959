"""Draws a terminal's screen as a picture."""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL = (9, 18)

# What pyte calls the first sixteen colours, as an xterm shows them.
NAMED = {
    **dict(zip(pyte.graphics.FG_ANSI.values(), pyte.graphics.FG_BG_256[:8], strict=False)),
    **dict(zip(pyte.graphics.FG_AIXTERM.values(), pyte.graphics.FG_BG_256[8:16], strict=False)),
}


@cache
def font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 15)


def colour(name, default):
    return "#" + (default if name == "default" else NAMED.get(name, name))


def picture(screen):
    width, height = CELL
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    draw = ImageDraw.Draw(image)
    cells = []
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * width, row * height
            ink, paper = colour(cell.fg, "d0d0d0"), colour(cell.bg, "101010")
            if cell.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + width, y + height), paper)
            cells.append((x, y, cell, ink))
    for x, y, cell, ink in cells:
        draw.text((x, y), cell.data, ink, font(cell.bold))
        if cell.underscore:
            draw.line((x, y + height - 2, x + width - 1, y + height - 2), ink)
    return image
