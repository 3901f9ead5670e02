"""Runs a Python program, and writes down what it does. `running.Run` records it, and `trials.try_edits` tests edits."""
