"""Where the piles of a game go, and its own keys. A `Game` names one as its `layout`."""
