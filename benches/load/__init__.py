"""Measures the release binary under load, on loopback. Every check is bounded and stops by itself."""
