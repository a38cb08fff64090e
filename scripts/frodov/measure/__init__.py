"""Runs programs on the simulators, and measures KEM calls."""
