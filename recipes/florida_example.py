"""Teach the demo's species head on IDTReeS's Florida crowns: python -m recipes.florida_example DATA"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mcrown_core import run
from mcrown_core.model.model_file import TaughtCard, read_model, write_model

from . import idtrees
from .command_line import arguments

MIN_CROWNS = 10


def main() -> None:
    options = arguments(__doc__, "florida-example")
    crowns, images = idtrees.read_crowns(options.data, "OSBS"), idtrees.tiles(options.data, "OSBS")
    with TemporaryDirectory() as scratch:
        labels = Path(scratch, "IDTReeS.gpkg")
        job: dict[str, Any] = {
            "input": images,
            "labels": labels,
            "field": "taxonID",
            "output": Path(scratch, "head"),
        }
        crowns.to_file(labels)
        examples = run("teach", **job)["examples"]  # counts the crowns that the tiles show
        crowns[crowns["taxonID"].map(examples) >= MIN_CROWNS].to_file(labels)
        print(run("teach", **job))
        taught = read_model(job["output"])

    assert isinstance(taught.card, TaughtCard)
    names = crowns.groupby("taxonID")["scientificName"].first().str.split().str[:2].str.join(" ")
    card = replace(
        taught.card,
        description="For the demo alone. It knows a few species of one Florida site, from one "
        "airborne flight, and is confidently wrong anywhere else.",
        legend=tuple(replace(e, name=names.get(e.code, e.name)) for e in taught.card.legend),
        base=None,  # it is found among the bundled weights, by its hash
        credits=(*taught.card.credits, idtrees.CREDIT),
    )
    write_model(options.output, card, {name: taught.tensors[name] for name in ("weight", "bias")})


if __name__ == "__main__":
    main()
