"""What to look for and do first. From extension services; no agronomist has checked it."""

from typing import NamedTuple


class Advice(NamedTuple):
    cause: str
    look_for: str
    first_steps: str


# The conditions whose default action level, 10% of leaves, is Embrapa's.
SOURCED_LEVELS = ("powdery_mildew", "bacterial_canker")

ADVICE = {
    "anthracnose": Advice(
        "A fungus, Colletotrichum gloeosporioides. It spreads in warm, humid weather and rain.",
        "Uneven black spots on young leaves that join into dead patches.",
        "Cut out infected twigs, leaves and fruit and destroy them. Thin the canopy so it dries.",
    ),
    "bacterial_canker": Advice(
        "A bacterium, Xanthomonas. Driving rain carries it into wounds.",
        "Black, angular spots that are raised and greasy, often ringed with yellow.",
        "Plant only clean stock, shelter trees from wind, and prune once the harvest is in.",
    ),
    "cutting_weevil": Advice(
        "A beetle, Deporaus marginatus, which attacks new growth.",
        "Young leaves snipped straight across, with the blades lying under the tree.",
        "Gather the fallen blades and destroy them.",
    ),
    "die_back": Advice(
        "A fungus, Lasiodiplodia theobromae; stress or poor nutrition looks the same.",
        "Twigs that dry from the tip downward, with scorched, rolled leaves.",
        "Prune each twig 7 to 10 cm below the dead wood.",
    ),
    "gall_midge": Advice(
        "A fly, Procontarinia, which lays in tender leaves.",
        "Small warts, up to 4 mm wide, that later leave round holes.",
        "Keep infested material where it is, and destroy galled shoots.",
    ),
    "powdery_mildew": Advice(
        "A fungus, Oidium mangiferae. It favours cool, dry weather.",
        "A white dusting on young leaves and, most of all, on flowers.",
        "Inspect the flowers, and cut out affected clusters. In flower or fruit, act at 5%.",
    ),
    "sooty_mould": Advice(
        "Fungi that live on the honeydew of hoppers, scales and aphids.",
        "A black coating that comes off with water.",
        "Control the sap-sucking insects and the ants that guard them. Prune low branches.",
    ),
    "other": Advice(
        "Leaves that look unhealthy, but that the model cannot name.",
        "Mild forms of any condition above, or scab, algal spot, insect damage or poor nutrition.",
        "Review the photos to name them, or show a few leaves to a local adviser.",
    ),
}
