"""Checks a report's first wrong value with none of sangeo's probes.

`history` watches the variable with the language's own debugging interface, `readings` lists the ways to read it as a
state, and `claims` holds the report to that and to `trace`.
"""
