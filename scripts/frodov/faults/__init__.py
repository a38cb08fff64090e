"""Campaigns of single faults in a KEM call."""
