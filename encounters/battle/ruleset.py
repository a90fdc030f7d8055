"""A way of playing: at a table, or by one of the online rules. `rulesets.rules_for` picks it."""

from abc import ABC, abstractmethod

from encounters.battle.crew import share_out
from encounters.battle.events import Handed, SalvoFell, SniperFired, Turn, Who
from encounters.cards.barrages import Barrage
from encounters.cards.snipers import Shot
from encounters.game import Game
from encounters.state.model import Campaign


class Resolver(ABC):
    """Fills in the steps of one turn, as `turn.end_turn` calls for them."""

    def __init__(self, game: Game) -> None:
        self.game, self.campaign = game, game.campaign
        self.turn = Turn(game.campaign.turn, game.campaign)

    def set_up(self) -> None:  # noqa: B027
        """Complete a board that has just been laid."""

    @abstractmethod
    def players_half(self) -> None: ...

    def search_objective(self) -> bool:
        """Search it after the cards, and say if anyone was found. If so, it is not taken this turn."""
        return False

    @abstractmethod
    def hidden_fire(self) -> None:
        """Spotters' salvos and hidden snipers' shots."""

    @abstractmethod
    def enemy_half(self) -> None: ...

    def end(self) -> None:  # noqa: B027
        """After both halves, and before the objectives are judged."""

    def spare_turns(self) -> int:
        return 0

    def between_tables(self) -> None:  # noqa: B027
        """The force has taken one district of a campaign, and the next is about to be laid."""

    def open_turn(self) -> None:  # noqa: B027
        """The game goes on, and the players are about to give their orders."""

    @property
    def shots(self) -> list[Shot]:
        return [event.shot for event in self.turn.of(SniperFired)]

    def note_hidden_fire(self, salvos: list[Barrage], shots: list[Shot]) -> None:
        self.turn.add(*(SalvoFell(section=salvo.section, barrage=salvo) for salvo in salvos))
        self.turn.add(*(SniperFired(group=Who.of(s.group), target=Who.of(s.target), shot=s) for s in shots))

    def share_out_units(self) -> None:
        self.turn.add(*(Handed(unit=Who.of(unit)) for unit in share_out(self.campaign)))


class Ruleset:
    """It sees only what the players may. What needs the dice or the secrets is left to its resolver."""

    resolver: type[Resolver]

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
