"""The fork server for Python, which os/posix/forking.h describes: python -c THIS SOURCE FOLDER.

It imports only built-in modules, so that a child finds what a new interpreter would."""
import sys

AT_START = set(sys.modules)
import atexit  # noqa: E402
import gc  # noqa: E402
import posix  # noqa: E402

SOCKET = 3
# Dictionaries keep their order, so only these can show a hash or an address.
TELLING_NAMES = {"set", "frozenset", "hash", "__hash__", "id", "repr", "object", "keys", "items",
                 "eval", "exec", "getattr", "__import__", "__builtins__", "modules"}
QUIET_MODULES = {"array", "bisect", "collections", "copy", "decimal", "fractions", "functools",
                 "heapq", "io", "itertools", "math", "operator", "os", "random", "re", "string",
                 "sys", "threading", "time", "typing"}


def is_telling(text: bytes) -> bool:
    """Whether a source can depend on what the interpreter drew at its start."""
    import _ast
    names: "set[object]" = set()
    modules: "set[object]" = set()
    nodes: "list[object]" = [compile(text, "", "exec", _ast.PyCF_ONLY_AST)]
    for node in nodes:
        if isinstance(node, (_ast.Set, _ast.SetComp, _ast.ClassDef)):
            return True
        if isinstance(node, _ast.Import):
            modules.update(alias.name for alias in node.names)
        if isinstance(node, _ast.ImportFrom):
            modules.add(node.module)
        if isinstance(node, _ast.AST):
            names.update([vars(node).get("id"), vars(node).get("attr")])
            nodes += vars(node).values()
        if isinstance(node, list):
            nodes += node
    return bool(names & TELLING_NAMES or modules - QUIET_MODULES)


def tells_starts_apart(text: bytes) -> bool:
    """A child finds out, since all that the server touches makes every fork slower."""
    child = posix.fork()
    if child == 0:
        try:
            posix._exit(is_telling(text))
        finally:
            posix._exit(1)
    return posix.waitpid(child, 0)[1] != 0


def send(*numbers: float) -> None:
    posix.write(SOCKET, b"".join(int(n).to_bytes(8, sys.byteorder) for n in numbers))


def has_children() -> bool:
    try:
        posix.waitpid(-1, posix.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve(text: bytes) -> None:
    """Returns only in a child."""
    send(sum(posix.times()[:2]) * 1e6, tells_starts_apart(text))
    gc.freeze()
    while posix.read(SOCKET, 1):
        child = posix.fork()
        if child == 0:
            posix.setpgid(0, 0)
            posix.close(SOCKET)
            return
        send(child)
        _, status, used = posix.wait4(child, 0)
        send(status, (used.ru_utime + used.ru_stime) * 1e6, used.ru_maxrss, has_children())
    posix._exit(0)


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def end_quickly(status: int) -> None:
    """Does all that a program could notice of the interpreter's own ending, which is slow."""
    if "threading" in sys.modules:
        getattr(sys.modules["threading"], "_shutdown")()
    atexit._run_exitfuncs()
    flush()
    # Files that were never closed are flushed as their last reference goes.
    sys.stdout, sys.stderr = STREAMS
    for name in [name for name in sys.modules if name not in AT_START] + ["__main__"]:
        sys.modules.pop(name, None)
    gc.collect()
    try:
        flush()
    except ValueError:  # the program has detached it
        pass
    posix._exit(status & 0xff)


STREAMS = sys.stdout, sys.stderr
SERVER = sys.modules["__main__"]
path = sys.argv[1]
sys.path = [folder for folder in sys.path if folder] + [sys.argv[2]]
sys.argv[:3] = [path]
with open(path, "rb") as source:
    text = source.read()
code = compile(text, path, "exec")
# Our own two frames are not the program's, as in languages.yaml.
set_depth, get_depth = sys.setrecursionlimit, sys.getrecursionlimit
vars(sys).update(setrecursionlimit=lambda depth: set_depth(min(depth + 2, 2**31 - 1)),
                 getrecursionlimit=lambda: get_depth() - 2)
sys.setrecursionlimit(get_depth())
serve(text)

sys.modules["__main__"] = type(sys)("__main__")
vars(sys.modules["__main__"]).update(__file__=path, __builtins__=__builtins__,
                                     __loader__=SERVER.__loader__, __annotations__={})
try:
    exec(code, vars(sys.modules["__main__"]))
    exit_status = 0
except SystemExit as ending:
    if not isinstance(ending.code, (int, type(None))):
        raise
    exit_status = ending.code or 0
# C code may have buffers of its own, which only the real ending flushes.
if "ctypes" not in sys.modules:
    end_quickly(exit_status)
sys.exit(exit_status)
