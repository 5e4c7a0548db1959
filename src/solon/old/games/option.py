"""A choice that the player makes."""

from typing import NamedTuple


class Option(NamedTuple):
    """The first of the values is the default."""

    name: str
    label: str
    values: tuple[str, ...]
    about: str

    def read(self, text: str) -> str:
        if text not in self.values:
            raise ValueError(f"{self.name} must be {' or '.join(self.values)}, not {text[:20]!r}")
        return text
