"""Frodo-V: build, run and measure FrodoKEM on an extended CV32E40P."""
