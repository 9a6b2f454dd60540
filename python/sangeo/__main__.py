"""Starts the binary that was installed with this package, wherever the installer put it."""

import os
import shutil
import signal
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

NAME = "sangeo.exe" if sys.platform == "win32" else "sangeo"


def find_binary() -> Path:
    recorded = [Path(str(file.locate())) for file in files("sangeo") or [] if file.name == NAME]
    # `pip install --target` moves it after it is recorded.
    for path in [*recorded, Path(__file__).parent.parent / "bin" / NAME]:
        if path.is_file():
            return path
    print(f"{NAME} 파일이 없습니다. sangeo를 다시 설치해 주세요. ({NAME} is missing; reinstall it.)", file=sys.stderr)
    sys.exit(2)


def main() -> None:
    command = [str(find_binary()), *sys.argv[1:]]
    if shutil.which("sangeo") is None:
        # The commands that it suggests must work when they are pasted.
        name = Path(sys.executable).name
        python = name if shutil.which(name) == sys.executable else "py" if shutil.which("py") else sys.executable
        os.environ["SANGEO_COMMAND"] = subprocess.list2cmdline([python, "-m", "sangeo"])
    if sys.platform == "win32":
        # Windows has no exec. Ctrl-C reaches the child too, which tidies up before it ends.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)


if __name__ == "__main__":
    main()
