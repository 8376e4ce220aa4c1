"""What Textual's pilot sees."""

import asyncio
from functools import wraps


def piloted(test):
    return wraps(test)(lambda *args, **more: asyncio.run(test(*args, **more)))


def lines(pilot):
    return [strip.text for strip in pilot.app.screen._compositor.render_strips()]


async def sees(pilot, *texts):
    for _ in range(600):
        if all(text in "\n".join(lines(pilot)) for text in texts):
            return
        await pilot.pause(0.03)
    raise AssertionError("\n".join(lines(pilot)))


def place_of(pilot, text):
    return next((line.index(text), y) for y, line in enumerate(lines(pilot)) if text in line)
