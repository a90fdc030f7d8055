"""The map's colours. The ground is muted, so that the counters stand out and a threat is loudest."""

PAPER, WHITE, INK, FADED = "#f1e9d4", "#fffdf7", "#26221e", "#6b5e4a"
TERRAIN = {"street": "#e6dcc3", "open": "#f7efd2", "building": "#d3bfa2", "park": "#c5d6a4"}
HOUSE, BLOCK, STONE, TREE = "#d9cdb0", "#c5af91", "#b79f80", "#a3bf82"
WATER, BANK = "#9cc3d9", "#6496b4"
RED, ENEMY, IDLE = "#a32020", "#1d3557", "#d5e1f0"
THREAT, BLAST, SMOKE, SIGHT, GOLD = "#ffd21f", "#b8500a", "#666c76", "#7a3fa0", "#7a5600"
SIDES = {"red": RED, "green": "#346024", "brown": "#74481c"}
BLAST_OPACITY, HAZARD_OPACITY, THREAT_OPACITY = 0.18, 0.25, 0.4


def palette() -> list[bytes]:
    """A picture's colours, of which there can be 256. Every ink needs one, and the paper's is first.

    Matching pixels to a fixed palette takes an eighth of the time of choosing one for each picture.
    """
    grounds = [PAPER, WHITE, *TERRAIN.values(), HOUSE, BLOCK, STONE, TREE, WATER, BANK]
    shelled, smoked, ruined = (_washed(grounds, ink, HAZARD_OPACITY) for ink in (BLAST, SMOKE, FADED))
    burning = _washed(shelled, BLAST, HAZARD_OPACITY)
    hazards = [*shelled, *smoked, *ruined, *burning]
    washes = [
        *_washed([*grounds, *hazards], THREAT, THREAT_OPACITY),
        *_washed(smoked, BLAST, HAZARD_OPACITY),
        *_washed(grounds, BLAST, BLAST_OPACITY),
    ]
    # A smoothed edge has the shades between the two inks that meet there.
    edges = [(ink, WHITE) for ink in (*SIDES.values(), ENEMY, BLAST, SMOKE)]
    edges += [(ink, PAPER) for ink in (INK, FADED, GOLD, SIGHT, THREAT)]
    edges += [(INK, THREAT), (INK, RED), (INK, WATER), (INK, TREE), (INK, BLOCK), (ENEMY, IDLE)]
    shades = [_mixed(one, other, step / 6) for one, other in edges for step in range(6)]
    colours = dict.fromkeys([*grounds, IDLE, *hazards, *washes, *shades])
    return [bytes.fromhex(colour[1:]) for colour in colours]


def _washed(grounds: list[str], ink: str, opacity: float) -> list[str]:
    return [_mixed(ground, ink, opacity) for ground in grounds]


def _mixed(under: str, over: str, opacity: float) -> str:
    channels = zip(bytes.fromhex(under[1:]), bytes.fromhex(over[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * opacity) for one, other in channels).hex()
