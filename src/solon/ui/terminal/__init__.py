"""Displays, keys and escape sequences, on POSIX and on Windows."""
