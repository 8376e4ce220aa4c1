"""Makes a command's Python behave as it would on another system."""

import os


def python_that_runs(code, folder):
    """What to add to its environment, so that it runs `code` as it starts."""
    (folder / "stand-in").mkdir()
    (folder / "stand-in/sitecustomize.py").write_text(code)
    paths = filter(None, [str(folder / "stand-in"), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(paths)}
