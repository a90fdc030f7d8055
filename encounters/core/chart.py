"""A chart maps a die roll to a result. It is checked for gaps and overlaps when it is loaded."""

from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

Origin = Literal["printed", "reconstructed", "house"]
LONGEST_TITLE = 48

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)]
Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,31}$")]


class Data(BaseModel):
    # Most models are only parts of others, so building each at import would slow the start for nothing.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Sourced(Data):
    """Rules data that names the game it comes from, and says whether that game prints it."""

    source: str
    origin: Origin


class Row(Data):
    """In YAML a row gives `roll: 4` or `roll: 1-3`. `origin` is set where it differs from the chart's."""

    low: int
    high: int
    text: str
    origin: Origin | None = None

    @model_validator(mode="before")
    @classmethod
    def _split_roll(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and "roll" in raw:
            raw = dict(raw)
            low, _, high = str(raw.pop("roll")).partition("-")
            raw |= {"low": low, "high": high or low}
        return raw

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


RowT = TypeVar("RowT", bound=Row)


class Chart(Sourced, Generic[RowT]):
    title: str
    die: int = Field(ge=1, le=100)
    rows: tuple[RowT, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        expected = 1
        for row in self.rows:
            if row.high < row.low:
                raise ValueError(f"{self.title}: the row {row.low}-{row.high} runs backwards")
            if row.low != expected:
                fault = "a gap" if row.low > expected else "an overlap"
                raise ValueError(f"{self.title}: {fault} at {min(expected, row.low)}")
            expected = row.high + 1
        if expected <= self.die:
            raise ValueError(f"{self.title}: a gap at {expected}")
        return self

    def read(self, total: int) -> RowT:
        """The row for a roll. A total beyond either end of the chart gives the nearest row."""
        return next((row for row in self.rows if total <= row.high), self.rows[-1])

    def chance(self, row: RowT) -> float:
        """How often an unmodified roll gives this row."""
        return sum(self.read(face) is row for face in range(1, self.die + 1)) / self.die
