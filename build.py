"""Set up, try, test and package MonoCrown. Needs only the standard library."""

import argparse
import subprocess
import sys

from mcrown_core import RefusalError
from tooling import checks, demo, environments, plugin_zip, translations

COMMANDS = {
    "setup": environments.setup,
    "demo": demo.demo,
    "test": checks.test,
    "test-engine": checks.test_engine,
    "package": plugin_zip.package,
    "translations": translations.update,
    "screenshots": checks.screenshots,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.__doc__)
    try:
        COMMANDS[parser.parse_args().command]()
    except RefusalError as refusal:
        sys.exit(str(refusal))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Stopped: the step above failed with status {error.returncode}.")


if __name__ == "__main__":
    main()
