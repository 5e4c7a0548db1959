from solon.old.cli import main

__all__ = ["main"]
