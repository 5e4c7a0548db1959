"""A box that holds one letter."""

from collections.abc import Mapping, Sequence

from solon.ui.kit.grid import ACTIVE, Span


def box(question: str, typed: str, active: bool) -> list[Span]:
    style = ACTIVE if active else ("black", "box")
    return [Span(f"{question} ["), Span(typed or " ", style, focus=active), Span("]   ")]


class LetterBox:
    def __init__(self, letters: Sequence[str], quick: bool) -> None:
        """With `quick`, typing a letter also enters it."""
        self.letters, self.quick = tuple(letters), quick
        self.typed = ""

    def edit(self, key: str) -> bool:
        """Let a key change the box. False if it is not one for that, or if it also enters it."""
        if key in (*self.letters, "backspace"):
            self.typed = "" if key == "backspace" else key
            return not (self.quick and self.typed)
        return False

    def entered(self, key: str) -> str:
        """The box's letter, if this key enters it."""
        return self.typed if key in ("enter", " ", *self.letters) else ""


def offers(keys: Mapping[str, str]) -> list[Span]:
    """What keys would do, beside the boxes. One with no word is left out."""
    names = {"enter": "Enter", " ": "Space", "esc": "Esc"}
    texts = {key: f"{names.get(key, key)}: {does}   " for key, does in keys.items() if does}
    return [Span(text, key=key) for key, text in texts.items()]
