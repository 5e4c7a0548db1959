"""What the names of inks and papers look like, for each number of colours.

Colours are numbered as on an xterm. Nothing in colour is bold: Windows turns bold into another
colour, and many terminals turn bold black into grey.
"""

from collections.abc import Mapping
from typing import NamedTuple

Style = tuple[str, str]
"""An ink and a paper, by name."""

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8
RULED = "_"
"""After an ink's name: with a line under it."""

# Each name has a colour for terminals with 8, 16 and 256. The last avoid numbers under 16, which
# the player's own theme may have changed, except where a short escape sequence is worth more.
_Colours = dict[str, tuple[int, int, int]]

_INKS: _Colours = {
    "text": (BLACK, BLACK, 231),
    "dim": (BLACK, BLACK, 151),
    "key": (BLUE, BRIGHT + WHITE, 221),
    "black": (BLACK, BLACK, BLACK),
    "bar": (BLACK, BLACK, 252),
    "bar-key": (BLUE, BLUE, 221),
    "back": (WHITE, BRIGHT + CYAN, 111),
    "face": (WHITE, BRIGHT + WHITE, 231),
    "C": (BLACK, BLACK, BLACK),
    "D": (RED, RED, 160),
    "H": (RED, RED, 160),
    "S": (BLACK, BLACK, BLACK),
}
_PAPERS: _Colours = {
    "felt": (GREEN, GREEN, 22),
    "active": (YELLOW, BRIGHT + YELLOW, BRIGHT + YELLOW),
    "box": (WHITE, WHITE, WHITE),
    "bar": (WHITE, WHITE, 234),
    "back": (BLUE, BLUE, 25),
    "deep back": (BLUE, BLUE, 24),
    "face": (WHITE, BRIGHT + WHITE, 231),
    "shade": (WHITE, WHITE, 253),
    "deep shade": (WHITE, WHITE, 251),
    "cursor": (CYAN, BRIGHT + CYAN, 219),
    "chosen": (YELLOW, BRIGHT + YELLOW, 220),
    "found": (CYAN, CYAN, 75),
    "playable": (WHITE, BRIGHT + WHITE, 194),
}
_DOS_INKS: _Colours = {
    "text": (WHITE, BRIGHT + WHITE, 231),
    "dim": (CYAN, CYAN, 37),
    "key": (YELLOW, BRIGHT + YELLOW, 227),
    "bar": (BLACK, BLACK, 16),
    "bar-key": (RED, RED, 124),
    "back": (YELLOW, BRIGHT + YELLOW, 227),
    "D": (RED, RED, 124),
    "H": (RED, RED, 124),
}
_DOS_PAPERS: _Colours = {
    "felt": (BLUE, BLUE, 19),
    "bar": (WHITE, WHITE, 248),
    "back": (RED, RED, 124),
    "deep back": (RED, RED, 88),
    "chosen": (YELLOW, BRIGHT + YELLOW, 227),
}
_DEEP_RED: _Colours = {"D": _DOS_INKS["D"], "H": _DOS_INKS["H"]}
"""On a paper that is not white."""
_ON_DARK: _Colours = {name: _DOS_INKS[name] for name in ("text", "key")}

# The player's choices. Each has its paper, and the inks that go with it.
_TABLES: dict[str, tuple[tuple[int, int, int], _Colours]] = {
    "green": (_PAPERS["felt"], {}),
    "blue": ((BLUE, BLUE, 17), _ON_DARK | {"dim": (CYAN, CYAN, 153)}),
    "wine": ((RED, RED, 52), _ON_DARK | {"dim": (WHITE, WHITE, 181)}),
    "slate": ((BLACK, BLACK, 237), _ON_DARK | {"dim": (WHITE, WHITE, 249)}),
}
# The paper, that of a card behind, and the ink.
_BACKS = {
    "blue": (_PAPERS["back"], _PAPERS["deep back"], _INKS["back"]),
    "red": (_DOS_PAPERS["back"], _DOS_PAPERS["deep back"], (WHITE, BRIGHT + WHITE, 217)),
    "violet": ((MAGENTA, MAGENTA, 91), (MAGENTA, MAGENTA, 54), (WHITE, BRIGHT + WHITE, 183)),
    "teal": ((CYAN, CYAN, 30), (CYAN, CYAN, 23), (BLACK, BRIGHT + WHITE, 116)),
}
# These stay apart from red, black and each other without red or green cones.
_FOUR_COLOURS: _Colours = {"C": (GREEN, CYAN, 30), "D": (BLUE, BLUE, 20)}

_MONO_INKS = {"key": "bold", "bar-key": "bold", "D": "bold", "H": "bold"}
_MONO_PAPERS = dict.fromkeys(("felt", "box", "back", "deep back", "found"), "")
_MONO_PAPERS |= {"chosen": "underline", "cursor": "underline"}

_ASCII = dict(
    zip("♣♦♥♠─│═║░█←→↑↓►◄·…×»•▁▂▃▄▅▆▇▲○▀", "CDHS-|=|:#<>^v><-~x!._.,-=+*^o-", strict=True)
)
_ASCII |= dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬", "+")
_SQUARE = dict(zip("╭╮╰╯", "┌┐└┘", strict=True))
_HOLLOW = {"♦": "♢", "♥": "♡"}


class Look(NamedTuple):
    """The player's options, as far as the terminal can show them."""

    colors: int = 256
    dos: bool = False
    four_colours: bool = False
    ascii_only: bool = False
    table: str = "green"
    back: str = "blue"

    @classmethod
    def of(cls, settings: Mapping[str, str], colors: int, unicode: bool) -> "Look":
        limit = colors if settings["colors"] == "auto" else min(colors, int(settings["colors"]))
        return cls(
            max(count for count in (0, 8, 16, 256) if count <= limit),
            settings["theme"] == "dos",
            settings["four-colours"] == "yes",
            settings["ascii"] == "yes" or not unicode,
            settings["table-colour"],
            settings["card-back"],
        )

    def colours(self, style: Style) -> tuple[int, int]:
        """Foreground and background."""
        (felt, on_felt), (back, deep_back, on_back) = _TABLES[self.table], _BACKS[self.back]
        inks = _INKS | (_DOS_INKS if self.dos else on_felt | {"back": on_back})
        inks |= _DEEP_RED if style[1] in ("shade", "deep shade", "cursor") else {}
        inks |= _FOUR_COLOURS if self.four_colours else {}
        own = {"felt": felt, "back": back, "deep back": deep_back}
        papers = _PAPERS | (_DOS_PAPERS if self.dos else own)
        depth = (8, 16, 256).index(self.colors)
        ink, paper = inks[style[0].removesuffix(RULED)][depth], papers[style[1]][depth]
        return BLACK if ink == paper else ink, paper

    def attributes(self, style: Style) -> set[str]:
        """The curses attributes, which have to stand in for colour where there is none."""
        ink, paper = style
        names = {"underline"} if ink.endswith(RULED) else set()
        if not self.colors:
            names.add(_MONO_INKS.get(ink.removesuffix(RULED), ""))
            names.add(_MONO_PAPERS.get(paper, "reverse"))
        return names - {""}

    def glyphs(self) -> dict[int, str]:
        """A table for `str.translate`."""
        swaps = (_SQUARE if self.dos else {}) | ({} if self.colors else _HOLLOW)
        return str.maketrans(_ASCII if self.ascii_only else swaps)
