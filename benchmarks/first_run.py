"""A real set-up from the panel, in a new profile and home folder: python -m benchmarks.first_run

Then, with every connection sent to a proxy that does not answer, the example is mapped.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling.checks import in_qgis

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["MCROWN_NEW_HOME"] = home
        in_qgis(Path(__file__).with_name("first_run_in_qgis.py"))
