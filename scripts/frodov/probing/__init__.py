"""Checks that the netlists of masked blocks resist one probe, with glitches and transitions."""
