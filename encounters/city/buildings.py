"""The effect of heavy shells on buildings. A building that has a name keeps its damage."""

from dataclasses import dataclass
from typing import Literal

from encounters.core.dice import Stream
from encounters.core.errors import Refusal, quoted
from encounters.core.words import folded
from encounters.scenario.charts import Buildings, RoofRow, Size, WallsRow
from encounters.state.model import Campaign
from encounters.state.pieces import Building

MOST_BUILDINGS = 20

Trajectory = Literal["direct", "indirect"]
WallEffect = Literal["none", "morale", "collapse"]


@dataclass(frozen=True)
class Hit:
    building: Building
    calibre: int
    roof: RoofRow | None = None
    walls: WallsRow | None = None
    """`roof` and `walls` are each None if that chart was not rolled on."""

    @property
    def rolled(self) -> bool:
        return bool(self.roof or self.walls)

    @property
    def roof_falls(self) -> bool:
        return self.roof is not None and self.building.size in self.roof.falls

    @property
    def effect(self) -> WallEffect:
        if self.walls and self.building.size in self.walls.collapses:
            return "collapse"
        return "morale" if self.walls and self.building.size in self.walls.morale else "none"


def calibre_modifier(charts: Buildings, calibre: int) -> int:
    return max(band.modifier for band in charts.calibres if calibre >= band.least)


def target(campaign: Campaign, name: str | None, size: Size | None, ruined: bool | None) -> Building:
    """Find or create the building under fire. A given size or state overrides what was stored."""
    building = _called(campaign, name) if name else None
    if building is None:
        if size is None:
            unknown = f"No building is called {quoted(name)} yet. " if name else ""
            raise Refusal(f"{unknown}Give its size: small, medium, large or enormous.")
        building = Building(name=name or "", size=size)
        if name and len(campaign.buildings) >= MOST_BUILDINGS:
            raise Refusal(
                f"This table has {MOST_BUILDINGS} named buildings, which is the most. Leave the name out."
            )
        if name:
            campaign.buildings.append(building)
    building.size = size or building.size
    if ruined is not None:
        building.ruined = ruined
    return building


def _called(campaign: Campaign, name: str) -> Building | None:
    typed = folded(name) or name
    return next((known for known in campaign.buildings if typed == (folded(known.name) or known.name)), None)


def shell(charts: Buildings, dice: Stream, building: Building, calibre: int, fire: Trajectory) -> Hit:
    if calibre < charts.calibres[0].least or (fire == "indirect" and (building.roofless or building.ruined)):
        return Hit(building, calibre)
    modifier = calibre_modifier(charts, calibre)
    roof = walls = None
    if fire == "direct":
        walls = dice.on(
            charts.walls, "building", modifier + (charts.ruins_modifier if building.ruined else 0)
        )
    else:
        roof = dice.on(charts.roof, "roof", modifier)
        if building.size in roof.follow_up:
            walls = dice.on(charts.walls, "building", modifier + charts.follow_up_modifier)
    hit = Hit(building, calibre, roof, walls)
    building.roofless |= hit.roof_falls
    building.ruined |= hit.effect == "collapse"
    return hit
