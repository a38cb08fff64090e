"""LiteX takes this folder for the CPU type `frodo_v` if it lies in the working directory."""

from .core import FrodoV

__all__ = ["FrodoV"]
