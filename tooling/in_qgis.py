"""Start the real QGIS in a new profile, install the zip, and run pytest or a script inside it.

    QGIS_PYTHON tooling/in_qgis.py pytest|SCRIPT [ARGUMENT ...]

MCROWN_ZIP names the zip. QGIS runs this same file again, through --code.
"""

import json
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

PLAN = "MCROWN_QGIS_PLAN"
SETTINGS = """[fonts]
downloadMissingFonts=false
[app]
news-feed\\items\\httpsfeedqgisorg\\disabled=true
[plugin-manager]
automatically-check-for-updates=false
"""


def launch() -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings, temporary = Path(folder, "profiles", "default", "QGIS"), Path(folder, "temporary")
        for made in (settings, temporary):
            made.mkdir(parents=True)
        for version in (3, 4):
            (settings / f"QGIS{version}.ini").write_text(SETTINGS)
        variables = {
            PLAN: json.dumps({"arguments": sys.argv[1:], "path": sys.path[1:], "folder": folder}),
            "MCROWN_QGIS_PYTHON": sys.executable,
            "QGIS_CUSTOM_CONFIG_PATH": folder,
            "MCROWN_HOME": str(Path(folder, "engine")),
            "TMPDIR": str(temporary),  # QGIS counts only what lies in here as temporary
            "PYTEST_ADDOPTS": f"--basetemp='{Path(folder, 'tests')}'",
        }
        command = [
            "qgis",
            "--nologo",
            "--noversioncheck",
            "--profiles-path",
            folder,
            "--code",
            os.path.realpath(__file__),
        ]
        subprocess.run(command, env={**os.environ, **variables}, timeout=1200, check=False)
        status = Path(folder, "status")
        sys.exit(int(status.read_text()) if status.exists() else "QGIS ended before its work did.")


def work() -> None:
    import pyplugin_installer  # noqa: PLC0415 - it exists only inside QGIS

    plan, status = json.loads(os.environ.pop(PLAN)), 1
    try:
        sys.path += [entry for entry in plan["path"] if entry not in sys.path]
        # QGIS would show a plugin that fails to load in a dialog, and wait for a click.
        with patch("qgis.utils.showException", lambda *error, **_: sys.__excepthook__(*error[:3])):
            pyplugin_installer.instance().installFromZipFile(os.environ["MCROWN_ZIP"])
        sys.argv = plan["arguments"]
        run = runpy.run_module if sys.argv[0] == "pytest" else runpy.run_path
        run(sys.argv[0], run_name="__main__")
        status = 0
    except SystemExit as stop:
        status = int(stop.code or 0)
    except BaseException as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        Path(plan["folder"], "status").write_text(str(status))
        sys.stdout.flush()
        os._exit(0)


if PLAN in os.environ:
    from qgis.PyQt.QtCore import QTimer

    QTimer.singleShot(500, work)
elif __name__ == "__main__":
    launch()
