"""Builds the toolchain, the simulators and the firmware into the cache."""
