"""The win: Kings bounce across the table, and the message flashes until a key is pressed."""

from __future__ import annotations

from typing import Any

from solon.old.ui import cardart
from solon.old.ui.cardart import SIZES
from solon.old.ui.events import TICK, Show
from solon.old.ui.grid import ACTIVE, KEY, Box, Grid, Span
from solon.old.ui.table import Table

FRAME, FRAMES = 0.04, 64
FLASH = 0.5


async def celebrate(table: Table[Any]) -> str:
    """Returns the key that ended it."""
    frame, elapsed = 0, 0.0

    def paint(grid: Grid) -> None:
        lit = int(elapsed / FLASH) % 2 == 0
        table.prompt = [Span(" !!!YOU WON!!! ", ACTIVE if lit else KEY)]
        table.paint(grid)
        _paint_stage(grid, table.stage, frame)

    table.messages.clear()
    while True:
        delay = FRAME if frame < FRAMES else FLASH
        event = await Show(paint, delay)
        if event.is_press:
            return event.key
        if event.key == TICK:
            frame, elapsed = frame + 1, elapsed + delay


def _paint_stage(grid: Grid, stage: Box, frame: int) -> None:
    for row in range(stage.height):
        grid.put(stage.x, stage.y + row, " " * stage.width)
    wide = [size for size in SIZES if 7 * (size.width + 1) <= stage.width]
    size, big = (
        next((size for size in wide if share * size.height <= stage.height), SIZES[-1])
        for share in (3, 2)
    )
    across, down = stage.width - size.width, stage.height - size.height
    for i, suit in enumerate("SHCD"):
        # Each King bounces across, lower each time, with the rest of its suit as a tail.
        head = frame - 5 * i
        for step in range(max(head - 12, 0), min(head, 36)):
            way = step / 35
            hop = (way * (2.5 + i / 2) + 0.5) % 1
            height = 4 * hop * (1 - hop) * (1 - 0.2 * i) * (1 - way / 2)
            x = round(across * (1 - way if i % 2 else way))
            card = "KQJT98765432A"[(head - step - 1) % 13] + suit
            cardart.face(
                grid, stage.x + x, stage.y + round(down * (1 - height)), card, size, "face"
            )
    if frame >= FRAMES // 2:
        y = stage.y + (stage.height - big.height) // 3
        cardart.banner(grid, stage.x + stage.width // 2, y, "YOU WON", big, "chosen")
