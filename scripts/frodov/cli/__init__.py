"""The frodov command: one module for each subcommand."""
