"""How the coach talks about each game: its principles, its reasons, and what poor moves give up."""
