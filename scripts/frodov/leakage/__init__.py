"""The leakage test: fixed against random S, on simulated power."""
