"""The orders that help the others: guns, smoke, scouting, replacements and breaching."""

from collections.abc import Iterable
from dataclasses import replace

from encounters.battle import combat
from encounters.battle.events import Collapsed, GunsCalled, Rallied, SmokeLaid, Who, Worked
from encounters.battle.objectives import goal_of
from encounters.battle.options import Odds
from encounters.battle.siege.forecast import answer_chance
from encounters.battle.siege.ground import is_supplied, obstacle_between, open_ways, siege_of, siege_plan_of
from encounters.battle.siege.onslaught import ROUNDS_A_CALL
from encounters.battle.siege.orders.attacks import odds_against
from encounters.battle.siege.orders.kind import Change, SiegeOrder, sections_near
from encounters.battle.siege.plan import Plan
from encounters.battle.siege.players_half import PlayersHalf
from encounters.battle.siege.risk import exposed
from encounters.battle.siege.threats import dangers
from encounters.battle.stands import rating_of
from encounters.core.words import count, listed
from encounters.state.forces import MEN_PER_STAND, Unit
from encounters.state.model import Campaign

SCOUTING_REACH = 2


def _cut_off(campaign: Campaign) -> str | None:
    supply = campaign.board.label(siege_plan_of(campaign).supply)
    return None if is_supplied(campaign) else f"nothing comes up while the enemy holds {supply}"


class Artillery(SiegeOrder):
    verb, words = "artillery", "Artillery on {}"
    aims_at, phase, rank = "section", "guns", 7

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return campaign.board.sections

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if not siege_of(campaign).shells:
            return "the guns have no shells left"
        if campaign.board.floor(target):
            return "shells do not reach inside the building"
        if not any(campaign.board.sees(other.section, target) for other in campaign.on_surface):
            return f"none of your units sees {target}"
        return _cut_off(campaign)

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return bool(campaign.enemies_in(target))

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        if not plan.caller:
            plan.shelled, plan.caller = target, unit

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if unit is not half.plan.caller:
            return
        answered = combat.call_artillery(half.clash.dice, rating_of(unit))
        half.turn.add(GunsCalled(section=target, answered=answered))
        if not answered:
            return
        half.siege.shells -= 1
        half.under_shells.append(target)
        for _ in range(ROUNDS_A_CALL):
            half.clash.shell_section(target, unit)
        hit = (half.clash.damages.get(group.id) for group in half.campaign.enemies_in(target))
        half.pinned |= {damage.force.id for damage in hit if damage and (damage.suppressed or damage.lost)}

    def odds(self, change: Change, target: str) -> Odds:
        campaign = change.campaign
        groups = sorted(campaign.enemies_in(target), key=lambda g: (g is not change.about, not g.is_threat))
        each = [odds_against(change, group) for group in groups]
        odds = next((one for one in each if not one.wasted), each[0] if each else None)
        odds = odds or Odds("that the guns answer", answer_chance(change.units[0]))
        ours = campaign.units_in(target) or target in change.after.going.values()
        others = [f"It falls on {listed(group.id for group in groups)}"] if len(groups) > 1 else []
        left = f"{count(siege_of(campaign).shells, 'call')} left"
        warnings = ("hits your own men",) if ours else ()
        return replace(odds, warnings=warnings, details=(*odds.details, *others, left))


class Smoke(SiegeOrder):
    verb, words, common = "smoke", "Smoke on {}", True
    aims_at, phase, needs_one = "section", "preparation", True

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return sections_near(campaign, unit, 1)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if not siege_of(campaign).smoke:
            return "the smoke is used up"
        if unit.armoured and campaign.board.floor(target):
            return "a vehicle's crew cannot throw indoors"
        far = campaign.board.distance(unit.section, target) > 1
        return "smoke reaches only its own section or the next" if far else None

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return any(
            group.intent.action != "attack" and target in (group.section, group.intent.target)
            for group in campaign.enemies
            if group.intent and group.is_threat
        )

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        if target in plan.smoke:
            plan.idle[unit.id] = f"{target} has its smoke already"
        elif len(plan.smoke) == siege_of(campaign).smoke:
            plan.idle[unit.id] = "the smoke is used up"
        else:
            plan.smoke.append(target)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        half.siege.smoke -= 1
        half.turn.add(SmokeLaid(section=target))

    def odds(self, change: Change, target: str) -> Odds:
        blinded = [
            danger.group.id
            for danger in dangers(change.campaign, change.after)
            if danger.answer == "smoke" and target in (danger.group.section, danger.intent.target)
        ]
        left = siege_of(change.campaign).smoke - sum(o.verb == "smoke" for o in change.after.orders.values())
        purpose = f"blinds {listed(blinded) or 'nobody known'}, and leaves {left} smoke"
        return exposed(Odds(purpose), change.campaign, change.after, change.units)


class Scout(SiegeOrder):
    verb, words = "scout", "Scout {}"
    aims_at, phase, rank, needs_one = "section", "preparation", 6, True

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return sections_near(campaign, unit, SCOUTING_REACH)

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if target not in campaign.board.suits or target in campaign.entered or target in campaign.scouted:
            return f"{target} has no card to look at"
        far = open_ways(campaign).distance(unit.section, target) > SCOUTING_REACH
        return f"{target} is more than {SCOUTING_REACH} open steps away" if far else None

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        board, goal = campaign.board, goal_of(campaign)
        return board.distance(target, goal) <= board.distance(unit.section, goal)

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        plan.scouting.add(target)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        half.scout(target)

    def odds(self, change: Change, target: str) -> Odds:
        return Odds(f"shows its {change.campaign.board.suits[target].label} card, and prevents an ambush")


class Rally(SiegeOrder):
    verb, words = "rally", "Rally {}"
    aims_at, phase, rank = "unit", "rally", 6

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [other.id for other in campaign.units]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        other = next((other for other in campaign.on_surface if other.id == target), None)
        if not siege_of(campaign).reserves:
            return "no replacements are left"
        if other is None or other.armoured or other.figures == other.started:
            return "only infantry who have lost men can be rallied"
        if campaign.board.distance(unit.section, other.section) > 1:
            return f"{other.name} is not in its section or the next"
        return _cut_off(campaign)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        other = next((other for other in half.campaign.living if other.id == target), None)
        if other and half.siege.reserves:
            half.siege.reserves -= 1
            other.figures = min(other.started, other.figures + MEN_PER_STAND)
            half.turn.add(Rallied(unit=Who.of(other)))

    def odds(self, change: Change, target: str) -> Odds:
        return Odds(f"brings back a stand, and leaves {siege_of(change.campaign).reserves - 1} in reserve")


class Demolish(SiegeOrder):
    """Charges blow in a strongpoint's walls before anyone fires."""

    verb, words = "demolish", "Blow in the walls of {}"
    aims_at, phase, rank, needs_one = "group", "preparation", 1, True

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [group.id for group in campaign.enemies if group.fortified]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        group = campaign.enemy(target)
        if not (group and group.fortified):
            return "charges are laid only against fortified troops"
        far = campaign.board.distance(unit.section, group.section) > 1
        return f"{group.id} is not in its section or the next" if far else None

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        if target in plan.stripped:
            plan.idle[unit.id] = f"the charges against {target} are laid already"
        plan.stripped.add(target)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        if group := half.campaign.enemy(target):
            group.fortified = False
            half.turn.add(Collapsed(group=Who.of(group)))

    def odds(self, change: Change, target: str) -> Odds:
        helps = odds_against(change, change.enemy(target))
        return Odds("so that fire can kill them, and 2 hits pin them") if helps.wasted else helps


class Direct(SiegeOrder):
    """An officer gives +1 to every attack on one group that he sees."""

    verb, words, aims_at = "direct", "Direct the attack on {}", "group"

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return [group.id for group in campaign.enemies]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        if not (group := campaign.enemy(target)):
            return "that is no enemy"
        return None if campaign.board.sees(unit.section, group.section) else f"{group.id} is out of its sight"

    def join(self, campaign: Campaign, plan: Plan, unit: Unit, target: str) -> None:
        plan.directed.add(target)

    def odds(self, change: Change, target: str) -> Odds:
        attacked = target in change.after.attacks
        return (
            odds_against(change, change.enemy(target)) if attacked else Odds("gives +1 to any attack on it")
        )


class Breach(SiegeOrder):
    """An obstacle takes a turn of work, however many work on it."""

    verb, words = "breach", "Breach to {}"
    aims_at, phase, rank, needs_one = "section", "work", 1, True

    def is_open_to(self, campaign: Campaign, unit: Unit) -> bool:
        if super().is_open_to(campaign, unit):
            return True
        # Once the sappers are lost any infantry may breach, so that there is always a way in.
        return not unit.armoured and not any(self.is_given_by(campaign, u.role) for u in campaign.living)

    def targets(self, campaign: Campaign, unit: Unit) -> Iterable[str | None]:
        return campaign.board.exits[unit.section]

    def why_not(self, campaign: Campaign, unit: Unit, target: str) -> str | None:
        obstacle = obstacle_between(campaign, unit.section, target)
        if obstacle is None:
            return f"nothing bars the way from {unit.section} to {target}"
        return f"only a heavy gun can open the {obstacle.name}" if obstacle.size else None

    def is_useful(self, campaign: Campaign, unit: Unit, target: str) -> bool:
        return not campaign.board.floor(unit.section)

    def carry_out(self, half: PlayersHalf, unit: Unit, target: str) -> None:
        obstacle = obstacle_between(half.campaign, unit.section, target)
        if obstacle and all(event.between != obstacle.between for event in half.turn.of(Worked)):
            obstacle.work = max(0, obstacle.work - 1)
            half.note_work(obstacle, opened=not obstacle.work)

    def odds(self, change: Change, target: str) -> Odds:
        obstacle = obstacle_between(change.campaign, change.units[0].section, target)
        assert obstacle
        if obstacle.work > 1:
            return Odds(f"the {obstacle.name} needs {count(obstacle.work, 'turn')}")
        return Odds(
            f"opens the {obstacle.name}{' to vehicles' * (obstacle.stops == 'vehicles')} for next turn"
        )
