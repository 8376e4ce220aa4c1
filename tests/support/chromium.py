"""Finds Chromium. Run as a module, it installs one where there is none."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Names for loopback that a browser takes for another machine's, and so for an insecure context.
ON_THE_LAN, CLUB = f"{socket.gethostname().lower().removesuffix('.local')}.local", "club.test"

# Keep the browser from calling home: tests talk to loopback only.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {ON_THE_LAN} 127.0.0.1, MAP {CLUB} 127.0.0.1",
]


def find(playwright):
    own = playwright.chromium.executable_path
    return (
        os.environ.get("ROLLWISE_CHROMIUM")
        or (own if Path(own).exists() else None)
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
    )


def launch(playwright, *more_flags):
    path = find(playwright)
    if not path:
        raise RuntimeError("No Chromium. Run `make chromium`, or set ROLLWISE_CHROMIUM to one.")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *more_flags])


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian\n" in release.read_text() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
