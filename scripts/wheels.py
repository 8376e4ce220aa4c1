"""Checks that `make play` needs no compiler on each system and Python that the README names."""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYTHONS = "3.11", "3.12", "3.13", "3.14", "3.15"

_NAMES = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


def _linux(machine: str) -> list[str]:
    """pip takes a Linux tag to mean that one glibc, and not the older ones too."""
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(17, 29))]


SYSTEMS = {  # sys.platform, machine, wheel tags, Pythons
    "linux": ("linux", "x86_64", _linux("x86_64"), PYTHONS),
    "linux-arm": ("linux", "aarch64", _linux("aarch64"), PYTHONS),
    "mac-arm": ("darwin", "arm64", ["macosx_14_0_arm64"], PYTHONS),
    "mac-intel": ("darwin", "x86_64", ["macosx_13_0_x86_64"], PYTHONS[:3]),
    "windows": ("win32", "AMD64", ["win_amd64"], PYTHONS),
}


def markers(system: str, python: str) -> dict[str, str]:
    platform, machine, *_ = SYSTEMS[system]
    return {
        "sys_platform": platform,
        "platform_system": _NAMES[platform],
        "platform_machine": machine,
        "os_name": "nt" if platform == "win32" else "posix",
        "python_version": python,
        "python_full_version": f"{python}.0",
        "extra": "",
    }


def applying(lines: list[str], environment: dict[str, str]) -> list[Requirement]:
    """pip reads markers for the computer that it runs on, whatever `--platform` says."""
    found = []
    for line in lines:
        if text := line.partition("#")[0].strip():
            requirement = Requirement(text)
            if not requirement.marker or requirement.marker.evaluate(environment):
                requirement.marker = None
                found.append(requirement)
    return found


def needs(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as files:
        name = next(name for name in files.namelist() if name.endswith(".dist-info/METADATA"))
        return BytesHeaderParser().parsebytes(files.read(name)).get_all("Requires-Dist", [])


def fault(system: str, python: str, folder: Path) -> str | None:
    environment = markers(system, python)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = project["project"]["dependencies"] + project["build-system"]["requires"]
    wanted = applying(wanted, environment)
    pins = applying((ROOT / "constraints.txt").read_text("utf-8").splitlines(), environment)
    (folder / "pins.txt").write_text("\n".join(map(str, pins)), "utf-8")
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pip += ["--only-binary=:all:", f"--python-version={python}", f"--dest={folder}"]
    pip += [f"--constraint={folder / 'pins.txt'}"]
    pip += [f"--platform={tag}" for tag in SYSTEMS[system][2]]
    while wanted:
        result = subprocess.run([*pip, *map(str, wanted)], capture_output=True, text=True)
        if result.returncode:
            errors = [line for line in result.stderr.splitlines() if line.startswith("ERROR")]
            return "\n".join(errors) or result.stderr
        # What a package needs only on that system, pip has passed over.
        wheels = list(folder.glob("*.whl"))
        have = {canonicalize_name(wheel.name.partition("-")[0]) for wheel in wheels}
        needed = applying([line for wheel in wheels for line in needs(wheel)], environment)
        wanted = [each for each in needed if canonicalize_name(each.name) not in have]
    return None


def main(systems: list[str]) -> int:
    if unknown := set(systems) - set(SYSTEMS):
        sys.exit(f"There is no system {min(unknown)}. Choose from {', '.join(SYSTEMS)}.")
    failed = False
    for system in systems or SYSTEMS:
        for python in SYSTEMS[system][3]:
            with tempfile.TemporaryDirectory() as folder:
                found = fault(system, python, Path(folder))
            print(f"{system}, Python {python}: {found or 'every package has a wheel'}", flush=True)
            failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
