"""Runs a Python program again and again in one interpreter, each time from a clean state.

A line on standard input asks for a run: an empty one, or `jit` for a run with PyPy's compiler switched on.
The run's streams are files in the folder SANGEO_HOST, and the outputs are only added to.
The reply is a line on standard output: the exit code, and whether this process is fit for another.
"""

from __future__ import annotations

import atexit
import builtins
import io
import itertools
import operator
import os
import sys
import types

# To import `typing` takes as long as PyPy's own start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, Callable

FOLDER = os.environ.pop("SANGEO_HOST")
STREAMS = {name: os.path.join(FOLDER, name) for name in ("stdin", "stdout", "stderr")}
AS_BYTES = getattr(os, "O_BINARY", 0)
ABSENT = object()
# The host's own frames, which must not count towards the program's recursion limit.
OWN_DEPTH = 5
# The modules in these folders outlive a run.
LASTING = (sys.prefix, sys.base_prefix, os.path.dirname(__file__))
real_open = io.open
opened: list[IO[Any]] = []


def open_and_remember(*arguments: Any, **options: Any) -> IO[Any]:
    """A file left to the garbage collector could close descriptor 0 in the middle of a later run."""
    file: IO[Any] = real_open(*arguments, **options)
    opened.append(file)
    return file


def attach_streams() -> None:
    for descriptor, (name, path) in enumerate(STREAMS.items()):
        file = os.open(path, (os.O_WRONLY | os.O_APPEND if descriptor else os.O_RDONLY) | AS_BYTES)
        if file != descriptor:
            os.dup2(file, descriptor)
            os.close(file)
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = open_and_remember(descriptor, "w" if descriptor else "r", -1, "utf-8", errors, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def status_of(request: SystemExit) -> int:
    return request.code if isinstance(request.code, int) else int(request.code is not None)


def execute(code: types.CodeType, module: types.ModuleType) -> int:
    try:
        exec(code, vars(module))
    except SystemExit as request:
        return status_of(request)
    except BaseException as error:
        # A traceback takes longer than the run, and only that of a fresh process is ever read.
        sys.excepthook(type(error), error.with_traceback(None), None)
        return 1
    return 0


def finish() -> bool:
    """Does what the interpreter does as it exits, and tells whether nothing is left running."""
    threading = sys.modules.get("threading")
    others: list[Any] = []
    while threading:
        others = [thread for thread in threading.enumerate() if thread is not threading.main_thread()]
        awaited = next((thread for thread in others if not thread.daemon), None)
        if not awaited:
            threading.stack_size(0)
            break
        awaited.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for action, streams in (("flush", (sys.stdout, sys.stderr, *opened)), ("close", reversed(opened))):
        for stream in streams:
            try:
                getattr(stream, action)()
            except Exception:
                continue
    opened.clear()
    return not others


def restore(namespace: dict[str, Any], pristine: dict[str, Any]) -> None:
    """Writes only what has changed, since any write throws away PyPy's compiled code."""
    if namespace == pristine:
        return
    present = map(namespace.get, pristine, itertools.repeat(ABSENT))
    for name in itertools.compress(pristine, map(operator.is_not, present, pristine.values())):
        namespace[name] = pristine[name]
    if len(namespace) > len(pristine):
        for name in namespace.keys() - pristine.keys():
            del namespace[name]


def forget_own_modules(known: set[str]) -> None:
    """Our own stay, and so do installed ones, since some cannot be imported twice."""
    for name in sys.modules.keys() - known if len(sys.modules) != len(known) else ():
        path = getattr(sys.modules[name], "__file__", None)
        if path and not path.startswith(LASTING) and "-packages" not in path:
            del sys.modules[name]
        else:
            known.add(name)


class Host:
    """Remembers the interpreter as it is now, and puts it back after each run."""

    def __init__(self) -> None:
        vars(builtins)["open"] = vars(io)["open"] = open_and_remember
        self.namespaces = [(vars(module), dict(vars(module))) for module in (builtins, sys, io)]
        self.search_path, self.folder, self.limit = sys.path[1:], os.getcwd(), sys.getrecursionlimit() + OWN_DEPTH
        self.known, self.main = set(sys.modules), sys.modules["__main__"]

    def run(self, code: types.CodeType, execute: Callable[[types.CodeType, types.ModuleType], int]) -> tuple[int, bool]:
        """The exit code, and whether the interpreter is fit for another run."""
        sys.argv, sys.path[:] = [code.co_filename], [os.path.dirname(code.co_filename), *self.search_path]
        if sys.getrecursionlimit() != self.limit:
            sys.setrecursionlimit(self.limit)
        attach_streams()
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(__file__=code.co_filename, __builtins__=builtins)
        status = execute(code, module)
        is_fit = finish()
        sys.modules["__main__"] = self.main
        for namespace, pristine in self.namespaces:
            restore(namespace, pristine)
        forget_own_modules(self.known)
        os.chdir(self.folder)
        return status & 255, is_fit


def serve(path: str) -> None:
    requests, replies = os.dup(0), os.dup(1)
    with real_open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    host, last = Host(), b"\n"
    for request in iter(lambda: os.read(requests, 64), b""):
        if request != last:
            __import__("pypyjit").set_param("default" if request.strip() else "off")
            last = request
        status, is_fit = host.run(code, execute)
        os.write(replies, f"sangeo-host: {status} {'fit' if is_fit else 'spent'}\n".encode())
    os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1])
