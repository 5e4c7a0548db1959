"""Solon: solitaire for the terminal.

The names in `__all__` are the Python interface. Everything else is private.
"""

TYPE_CHECKING = False  # Even `typing` is left until the command line can catch a Ctrl-C.
if TYPE_CHECKING:
    from solon.api import IllegalMove, Position, UnreadableMove, analyse, deal, hint, solve

__all__ = ["IllegalMove", "Position", "UnreadableMove", "analyse", "deal", "hint", "solve"]
__version__ = "2.0.0"


def __getattr__(name: str) -> object:
    """The interface is loaded on use, since playing needs none of it."""
    if name not in __all__:
        raise AttributeError(f"module 'solon' has no attribute {name!r}")
    from solon import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
