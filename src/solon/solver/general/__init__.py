"""One search for every game file, built from its rules."""
