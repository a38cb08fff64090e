"""Benchmarks that make targets run. They are no part of the command."""
