"""Run inside a second QGIS by test_review_safety.py. Prints each crown once its key has returned."""

import os
import sys
from itertools import cycle
from pathlib import Path

from qgis.utils import iface

sys.path.append(str(Path(__file__).parents[1]))
from reviewer import Reviewer

image, project = sys.argv[1:]
iface.addRasterLayer(image, "image")
you = Reviewer(iface.addVectorLayer(f"{project}|layername=crowns", "crowns", "ogr")).start()
for crown, key in zip(cycle(range(1, 31)), cycle("1234123")):
    you.session.visit(crown)
    you.press(key)
    print("saved", os.getpid(), crown, you.panel.species.code_for(key), flush=True)
