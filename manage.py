#!/usr/bin/env python3
"""Runs Partsdesk's commands from a clone, in a private environment that it sets up by itself."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "requirements.txt"


def install_what_is_missing() -> None:
    installed = ENVIRONMENT / "requirements.sha256"
    wanted = hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()
    if PYTHON.exists() and installed.exists() and installed.read_text() == wanted:
        return
    print(f"Installing dependencies into {ENVIRONMENT}. This happens once, and takes a minute.", file=sys.stderr)
    for step in (
        [sys.executable, "-m", "venv", str(ENVIRONMENT)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--requirement", str(REQUIREMENTS)],
    ):
        if subprocess.run(step, stdout=sys.stderr, check=False).returncode:
            sys.exit(f"Could not install the dependencies: `{' '.join(step)}` failed, as shown above.")
    installed.write_text(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file has to run on an older Python to say so
        sys.exit("Partsdesk needs Python 3.11 or newer.")
    install_what_is_missing()
    if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        command = [str(PYTHON), str(ROOT / "manage.py"), *sys.argv[1:]]
        if os.name == "nt":  # there, exec would hand the console back while the command runs
            sys.exit(subprocess.run(command, check=False).returncode)
        os.execv(PYTHON, command)

    from partsdesk import cli

    cli.main()


if __name__ == "__main__":
    main()
