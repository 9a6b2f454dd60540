"""What is run in place of a program with probes. A host runs it anew for each input, and keeps what it imports."""

from sangeo_probes import Run

Run().carry_out()
