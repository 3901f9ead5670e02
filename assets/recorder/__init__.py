"""Runs a Python program, and writes down its recursive calls. `running.record` is the way in."""
