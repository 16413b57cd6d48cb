"""What callers call the things that Nosh knows."""

from agents.nosh.cravings import ANYTHING, KNOWN
from agents.nosh.demo import DEMO
from agents.nosh.lines import Say
from app import Text

AREA = Text(
    ["|".join(area.names) for area in DEMO.areas],
    numbered=True,
    as_said=True,
    ask=Say.which_area,
    description="The neighbourhood, landmark or street address, and any town, as it was said.",
)
CRAVING = Text(
    [
        *("|".join([*craving.en, *craving.es]) for craving in KNOWN),
        f"{ANYTHING}|anything is fine|anything will do|whatever|any kind of food|surprise me|"
        "I don't mind|not fussy|cualquier cosa|lo que sea|me da igual",
    ],
    description="The dish or cuisine, only if the caller named one.",
)
