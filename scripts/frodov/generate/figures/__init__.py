"""The manual's figures and pictures, which derive from the results in docs/source."""
