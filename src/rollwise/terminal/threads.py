"""Work that a screen must not wait for."""

from collections.abc import Callable
from contextvars import copy_context
from functools import partial

from textual.dom import DOMNode


def in_a_thread(owner: DOMNode, group: str, work: Callable[[], None]) -> None:
    """In the screen's language, which Textual would not hand on to the thread."""
    owner.run_worker(partial(copy_context().run, work), group=group, thread=True, exclusive=True)
