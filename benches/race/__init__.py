"""Races loshu against CP-SAT and Gecode. Run `python -m benches.race --help` from the top of the repository."""
