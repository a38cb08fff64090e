"""Finds the fastest configuration within a RAM budget."""
