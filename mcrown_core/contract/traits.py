"""The two things that a crown is labelled with. Keys, legend, gallery and Learn serve both alike."""

from __future__ import annotations

from typing import NamedTuple

from .legend import DEAD, TREE
from .project import BAD, CONFIRMED, PREDICTED, REJECTED, UNREVIEWED, VOUCHED


class Trait(NamedTuple):
    field: str  # of the crowns
    predicted: str  # the field with the model's answer
    confidence: str  # the field with that answer's probability
    legend: str  # the table of its classes
    labelled: str  # SQL that is true where a person has given it
    unreviewed: str  # SQL that is true where a person has yet to look


SPECIES_TRAIT = Trait(
    "species", "predicted_species", "confidence", "legend", f"status IN {VOUCHED}", UNREVIEWED
)

# To accept a living crown while the model knows no species vouches for its outline alone. Learn names
# such a crown, as it does the predicted ones.
JUST_A_TREE = f"status = '{CONFIRMED}' AND species = '{TREE}' AND condition IS NOT '{DEAD}'"
ACCEPTED_OUTLINE = f"{JUST_A_TREE} AND outline = '{PREDICTED}'"
UNNAMED = f"(status = '{PREDICTED}' OR ({JUST_A_TREE}))"

# A condition is a person's where it is not the predicted one, so confirming one empties the
# prediction. To name the species of a tree that is shown as dead also accepts that it is dead.
_GIVEN = f"(condition IS NOT predicted_condition OR (condition = '{DEAD}' AND status IN {VOUCHED}))"
CONDITION_TRAIT = Trait(
    "condition",
    "predicted_condition",
    "condition_confidence",
    "conditions",
    f"{_GIVEN} AND status != '{REJECTED}'",
    f"NOT {_GIVEN} AND status != '{REJECTED}' AND outline IS NOT '{BAD}'",
)
TRAITS = {trait.field: trait for trait in (SPECIES_TRAIT, CONDITION_TRAIT)}
