"""The `sangeo` command, for `python -m sangeo`. It is a native program, and offers nothing to import."""
