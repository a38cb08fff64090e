"""Known-answer tests in the format of NIST's post-quantum project."""
