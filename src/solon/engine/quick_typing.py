"""The few names of `typing` that are needed on the way to the first screen, without importing it.

That import, and its checks of each field of each `NamedTuple`, would be a sixth of start-up. A type
checker sees the real things. A module that uses these has `from __future__ import annotations`.
"""

TYPE_CHECKING = False

__all__ = ["TYPE_CHECKING", "Any", "ClassVar", "NamedTuple", "TypeVar"]

if TYPE_CHECKING:
    from typing import Any, ClassVar, NamedTuple, TypeVar
else:
    from collections import namedtuple

    Any = ClassVar = object
    TypeVar = str

    class _Fields(type):
        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = body["__annotations__"]
            made = namedtuple(name, fields, defaults=[body.pop(f) for f in fields if f in body])
            for attribute, value in body.items():
                setattr(made, attribute, value)
            return made

    class NamedTuple(metaclass=_Fields):
        pass
