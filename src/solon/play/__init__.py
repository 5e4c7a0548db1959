"""What both front ends share: a game in play, dealing, advice and lessons. It has no screen."""
