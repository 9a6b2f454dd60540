"""`python -m witness SANGEO RIGHT_PROGRAM REPORT`, in the folder that was judged. Exits with 1 for a false value."""

import json
import sys
from pathlib import Path

from .claims import falsehood

sangeo, right, report = sys.argv[1:]
sys.exit(falsehood(sangeo, json.loads(Path(report).read_text()), Path.cwd(), Path(right)))
