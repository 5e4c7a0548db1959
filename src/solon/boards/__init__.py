"""Reads games as people have them: records, printouts, and other programs' boards. Pure."""
