"""Keys under keyboard layouts other than the American one."""

from solon.engine.cards import RANKS
from solon.ui.kit.events import Event

FOREIGN = "foreign"
"""The key of a letter that stands for no Latin one."""

_RUSSIAN, _GREEK = "йцукенгшщзхъфывапролджэячсмитьбюё", "ςερτυθιοπασδφγηξκλζχψωβνμ"
_LATIN = dict(zip(_RUSSIAN, "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`", strict=True))
_LATIN |= dict(zip(_GREEK, "WERTYUIOPASDFGHJKLZXCVBNM", strict=True))
_DIGITS = {digit: digit for digit in "1234567890"}
_DIGITS |= dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))  # French and Belgian AZERTY.
_LAST_LATIN = "\u024f"


class Keyboard:
    def __init__(self) -> None:
        self._greek = False

    def key(self, char: str) -> str:
        """The key that a character stands for: a letter by its place on the keyboard."""
        if char.isalpha():
            self._greek = "\u0370" <= char <= "\u03ff"
        if char == ";" and self._greek:
            return "Q"
        if char > _LAST_LATIN and char.isalpha():
            return _LATIN.get(char.lower(), FOREIGN)
        return char.upper() if char.isascii() else char


def digit(event: Event) -> str:
    """The digit on the key, if it has one."""
    return _DIGITS.get(event.key, "")


def rank(event: Event) -> str:
    """The rank that a key names, if any. 1 is the Ace, and 0 the ten."""
    key = digit(event) or event.key
    return {"1": "A", "0": "T"}.get(key, key if key in tuple(RANKS) else "")
