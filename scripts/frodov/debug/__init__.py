"""Views of one run of a program: its instructions, and where its cycles went."""
