"""Where each game's piles go, and its own keys: a module named after its rules, with a `LAYOUT`."""
