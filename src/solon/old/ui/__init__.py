"""The screens. Only `terminal` imports curses; all the rest paints on a `Grid`."""
