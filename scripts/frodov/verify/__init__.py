"""Checks the hardware: random programs in lock step, coverage, proofs and planted faults."""
