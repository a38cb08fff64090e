"""The instruction set's description, and the files generated from it."""
