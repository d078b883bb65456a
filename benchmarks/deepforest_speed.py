"""DeepForest's predict_tile with its defaults, and random weights: PYTHON deepforest_speed.py IMAGE

It runs in an environment of its own, with `pip install deepforest==2.1.0`, and prints its seconds.
"""

import sys
import time
from functools import partial

from deepforest.main import deepforest
from deepforest.models.retinanet import RetinaNetHub
from torchvision.models import detection

detection.retinanet_resnet50_fpn = partial(detection.retinanet_resnet50_fpn, weights_backbone=None)
model = deepforest(model=RetinaNetHub(), config_args={"num_classes": 1, "label_dict": {"Tree": 0}})
started = time.perf_counter()
model.predict_tile(path=sys.argv[1])
print("\n", time.perf_counter() - started)
