"""Runs /program.py on /input as CPython would. Its worker puts the memory back after each run."""
import ast
import atexit
import contextlib
import errno
import functools
import gc
import importlib
import json
import os
import shutil
import sys
import threading
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
FOLDER = Path("/tmp")
MOST_FILES = 64
PRINT_WHEN_IMPORTED = {"this", "antigravity"}
SIGNS_OF_32_BITS = ("index-sized", "C ssize_t", "C long", "C unsigned long", "sys.maxsize",
                    "too many items", "is too long")
program = compile("", "/program.py", "exec")
limit = ""


class AbruptExit(BaseException):
    """Stands for os._exit, which would end Pyodide itself."""


def exit_abruptly(status: int) -> NoReturn:
    os.closerange(1, 3)
    raise AbruptExit(status)


def limit_behind(error: BaseException | None) -> str:
    """What the page lacks, if that is why the error came."""
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, FileNotFoundError):
        return "file"
    if isinstance(error, ModuleNotFoundError):
        return f"the page does not have the module {error.name}"
    if isinstance(error, (OverflowError, ValueError)) and any(
            words in str(error) for words in SIGNS_OF_32_BITS):
        return "the page's Python has 32 bits for a length or an index, and a judge's has 64"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "the page has no processes, signals or sockets"
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in ("os", "signal"):
        return f"the page does not have {getattr(error.obj, '__name__')}.{error.name}"
    return ""


def status_of(code: Callable[[], object]) -> int:
    global limit
    try:
        code()
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except AbruptExit:
        raise
    except BaseException as error:
        limit = limit or limit_behind(error)
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != "/program.py":
            frames = frames.tb_next
        traceback.print_exception(error.with_traceback(frames))
        return 1
    return 0


def use_python_for_lru_cache() -> None:
    """The version in C takes the browser's stack for each call, and that holds only hundreds."""
    accelerator = sys.modules["_functools"]
    wrapper = getattr(accelerator, "_lru_cache_wrapper")
    delattr(accelerator, "_lru_cache_wrapper")
    importlib.reload(functools)
    setattr(accelerator, "_lru_cache_wrapper", wrapper)


def act_like_a_judge() -> None:
    # A page has no threads. Solutions start one only for its larger stack.
    setattr(threading.Thread, "start", lambda thread: status_of(thread.run) and None)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)
    setattr(os, "_exit", exit_abruptly)
    setattr(sys, "maxsize", 2**63 - 1)  # it often stands for infinity
    use_python_for_lru_cache()
    os.remove("/dev/stdin")
    os.symlink("/input", "/dev/stdin")
    os.chdir(FOLDER)


def import_ahead(tree: ast.AST) -> None:
    """Once, and not in every run."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in set(names) - PRINT_WHEN_IMPORTED:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def compiles() -> bool:
    global program
    source = Path("/program.py").read_bytes()
    try:
        program = compile(source, "/program.py", "exec")
    except SyntaxError as error:
        traceback.print_exception(error.with_traceback(None))
        return False
    import_ahead(ast.parse(source))
    gc.collect()
    gc.freeze()
    return True


def tidy_files() -> None:
    """They are not in Python's memory."""
    os.closerange(max(OUTPUTS.values()) + 1, MOST_FILES)
    for number, kept in OUTPUTS.items():
        os.dup2(kept, number)
    os.chdir(FOLDER)
    for path in FOLDER.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def open_streams() -> None:
    opened = os.open("/input", os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def flush_streams() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        with contextlib.suppress(ValueError, OSError, AttributeError):
            getattr(stream, "flush")()


def play() -> int:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = "/program.py"
    try:
        status = status_of(lambda: exec(program, vars(main)))
    except AbruptExit as leaving:
        return int(leaving.args[0])
    atexit._run_exitfuncs()
    flush_streams()
    vars(main).clear()  # so that the files that it opened are flushed
    gc.collect()
    return status


def is_unread() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) == 0
    except OSError:
        return False


def run() -> str:
    """The exit status, whether the input seems unread, and the limit that was met, as JSON."""
    open_streams()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    status = play()
    has_written_a_file = any(path.is_file() for path in FOLDER.iterdir())
    return json.dumps([status & 0xff, is_unread(), "file" if has_written_a_file else limit])


atexit._clear()
act_like_a_judge()
