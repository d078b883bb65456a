"""Run inside a second QGIS by test_review_safety.py. It dies halfway through saving a label."""

import resource
import signal
import sys
from pathlib import Path

from qgis.utils import iface

sys.path.append(str(Path(__file__).parents[1]))
from reviewer import Reviewer

image, project = sys.argv[1:]
iface.addRasterLayer(image, "image")
you = Reviewer(iface.addVectorLayer(f"{project}|layername=crowns", "crowns", "ogr")).start()
for crown, key in enumerate("3133133", 1):
    you.session.visit(crown)
    you.press(key)

# The system kills a process that writes beyond this limit. The journal fits below it, so the end
# comes when some of the project's pages have been written and the last ones have not.
you.session.visit(8)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (Path(project).stat().st_size // 2,) * 2)
you.press("3")
