"""Runs /program.py on /input again and again, each time as if in a process of its own."""
import contextlib
import os
import sys
import threading
import traceback
from pathlib import Path

OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
RECURSION_LIMIT = sys.getrecursionlimit()
program = compile("", "/program.py", "exec")

# A page has no threads. Solutions start one only for its larger stack.
setattr(threading.Thread, "start", lambda thread: thread.run())
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
setattr(threading, "stack_size", lambda size=0: 0)


def compiles() -> bool:
    global program
    try:
        program = compile(Path("/program.py").read_bytes(), "/program.py", "exec")
    except SyntaxError as error:
        traceback.print_exception(error.with_traceback(None))
        return False
    return True


def open_streams() -> None:
    """The last run may have closed any of them."""
    for number, kept in OUTPUTS.items():
        os.dup2(kept, number)
    opened = os.open("/input", os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    sys.stdin = open(0, closefd=False)
    sys.stdout = open(1, "w", closefd=False)
    sys.stderr = open(2, "w", closefd=False)


def run() -> bool:
    open_streams()
    sys.setrecursionlimit(RECURSION_LIMIT)
    names = {"__name__": "__main__"}
    try:
        exec(program, names)
    except SystemExit as leaving:
        return not leaving.code
    except BaseException as error:
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(error.with_traceback(own_frames))
        return False
    finally:
        for stream in sys.stdout, sys.stderr:
            with contextlib.suppress(ValueError, OSError):
                stream.flush()
        names.clear()
    return True


def is_unread() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) == 0
    except OSError:
        return False
