"""How often the stand figures' intervals hold the truth: python -m benchmarks.calibration_coverage

The stands are generated, so the errors say nothing of real forest. The coverage checks the method.
"""

import argparse

from tests.simulated_stands import scores, survey

DESIGNS = {  # plots, their side in metres, how much the stands differ, and whether crowns have heights
    "6 large plots, one forest type": (6, 70, 0.05, False),
    "6 large plots, varied stands": (6, 70, 0.4, False),
    "20 small plots, varied stands, heights": (20, 20, 0.4, True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--surveys", type=int, default=100)
    seeds = range(1000, 1000 + parser.parse_args().surveys)
    for name, design in DESIGNS.items():
        print(f"{name}\n{scores(survey(seed, *design) for seed in seeds).round(2)}\n")


if __name__ == "__main__":
    main()
