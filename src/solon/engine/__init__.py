"""What every game shares. Pure: no terminal, files, clock or random state, and no game by name."""
