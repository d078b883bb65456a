"""Start the real QGIS in a new profile, install the zip, and run these tests inside it.

Run with QGIS's Python; arguments go to pytest. QGIS then runs this same file, through --code.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SETTINGS = """[fonts]
downloadMissingFonts=false
[app]
news-feed\\items\\httpsfeedqgisorg\\disabled=true
[plugin-manager]
automatically-check-for-updates=false
"""


def launch():
    here = Path(__file__).resolve()
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "profiles", "default", "QGIS")
        settings.mkdir(parents=True)
        for version in (3, 4):
            (settings / f"QGIS{version}.ini").write_text(SETTINGS)
        plan = {"arguments": sys.argv[1:] or [str(here.parent)], "path": sys.path, "folder": folder}
        variables = {"MCROWN_TEST_PLAN": json.dumps(plan), "QGIS_CUSTOM_CONFIG_PATH": folder}
        command = [
            "qgis",
            "--nologo",
            "--noversioncheck",
            "--profiles-path",
            folder,
            "--code",
            here,
        ]
        subprocess.run(command, env={**os.environ, **variables}, timeout=900, check=False)
        status = Path(folder, "status")
        sys.exit(int(status.read_text()) if status.exists() else "QGIS ended before its tests did.")


def run_tests():
    plan, status = json.loads(os.environ["MCROWN_TEST_PLAN"]), 1
    try:
        sys.path += [entry for entry in plan["path"] if entry not in sys.path]
        import pyplugin_installer
        import pytest

        pyplugin_installer.instance().installFromZipFile(os.environ["MCROWN_ZIP"])
        status = int(pytest.main(plan["arguments"]))
    except BaseException:
        sys.__excepthook__(*sys.exc_info())
    finally:
        Path(plan["folder"], "status").write_text(str(status))
        sys.stdout.flush()
        os._exit(0)


if "MCROWN_TEST_PLAN" in os.environ:
    from qgis.PyQt.QtCore import QTimer

    QTimer.singleShot(500, run_tests)
else:
    launch()
