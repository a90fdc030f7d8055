"""An online turn in the few lines that fit on a phone under its map. `account` has the blow-by-blow."""

from bot.present.commander import played_lines
from bot.present.markup import about_threat, bold
from bot.present.objectives import settled_lines, sky_lines
from bot.present.online import account
from bot.present.online.crew import absence_lines
from bot.present.online.odds import danger_line, odds_words, short_words
from bot.present.reply import Panel
from bot.present.words import HAZARD_NAMES, grouped
from encounters.battle import events
from encounters.battle.events import Harmed, Turn
from encounters.battle.siege.defences import PRIZES
from encounters.battle.view import View
from encounters.cards.scenes import SceneMet
from encounters.cards.troops import Comrades
from encounters.core.cards import CARDS
from encounters.core.words import count, listed

MOST_THREATS = 2


def what_happened(turn: Turn) -> Panel:
    """Moves and quiet cards are left to the map. The turn may come from the journal, with fewer details."""
    names = turn.campaign.board.names
    gains = [f"{names[e.section]} gives you {PRIZES[e.prize]}." for e in turn.of(events.PrizeTaken)]
    gains += [f"The way through the {e.obstacle} is open." for e in turn.of(events.Worked) if e.opened]
    cards = [
        f"{e.title} in {_where(turn, e)} ({CARDS[e.card]}){_joining(e)}."
        for e in turn.of(events.CardTurned)
        if e.card and not (e.draw and isinstance(e.draw.encounter, SceneMet))
    ]
    seen = (e for e in turn.of(events.Scouted) if e.section in turn.campaign.scouted)
    cards += [f"Scouted: {e.title} in {e.section}." for e in seen]
    setbacks = [account.crossing_line(e) for e in turn.of(events.Crossed) if e.outcome != "clear"]
    setbacks += ["The guns do not answer." for e in turn.of(events.GunsCalled) if not e.answered]
    setbacks += [f"{e.group.called} turn on you." for e in turn.of(events.Provoked)]
    sentences = [
        *absence_lines(turn.campaign, turn),
        _own_losses(turn),
        _enemy_losses(turn),
        *gains,
        *account.thwarted_lines(turn),
        *setbacks,
        *cards,
        *played_lines(turn),
        *(
            " ".join([f"{bold(e.title)}: {e.text}", *(sky_lines(e.ended.result) if e.ended else ())])
            for e in turn.of(events.SceneClosed)
        ),
        *settled_lines(turn),
    ]
    told = " ".join(filter(None, sentences)) or "Neither side loses anyone."
    return Panel("", f"{bold(f'Turn {turn.number}.')} {told}")


def _where(turn: Turn, card: events.CardTurned) -> str:
    """Troops often stand beyond the section that turned their card, so say where the map shows them."""
    met = filter(None, (turn.campaign.group(who.id) for who in card.groups))
    return listed(sorted({group.section for group in met if group.kind != "spotter"})) or card.section


def _joining(card: events.CardTurned) -> str:
    met = card.draw and card.draw.encounter
    joined = isinstance(met, Comrades) and met.stance == "friendly_1" and met.force
    return f" join you as {bold(joined.name)}" if joined else ""


def _enemy_losses(turn: Turn) -> str:
    harms = [harm for harm in turn.of(Harmed) if not harm.force.is_unit]
    gone = {harm.force.id for harm in harms if not harm.left}
    gave_up = {e.group.id for e in turn.of(events.Acted) if e.action == "surrender"} - gone
    hurt = {harm.force.id for harm in harms if harm.lost} - gone - gave_up
    pinned = {harm.force.id for harm in harms if harm.pinned} - gone - gave_up
    fates = {"destroyed": gone, "surrendered": gave_up, "pinned": pinned, "weakened": hurt - pinned}
    told = [f"{listed(sorted(ids))} {bold(fate)}" for fate, ids in fates.items() if ids]
    return f"{', '.join(told)}." if told else ""


def _own_losses(turn: Turn) -> str:
    hurt = grouped((harm.force.name, harm) for harm in turn.of(Harmed) if harm.force.is_unit and harm.lost)
    told = []
    for name, harms in hurt.items():
        causes = (harm.causes[-1] for harm in harms)
        blamed = (by.id if by else HAZARD_NAMES.get(cause, cause) for cause, by in causes)
        loss = f"loses {count(sum(harm.lost for harm in harms), 'stand')}" if harms[-1].left else "is lost"
        told.append(f"{name} {bold(loss)} to {listed(dict.fromkeys(blamed))}")
    return f"{'; '.join(told)}." if told else ""


def what_threatens(view: View, title: str, more: list[str]) -> Panel:
    """The worst threats in full, the rest in a line, and an answer to the most pressing."""
    campaign, dangers = view.campaign, sorted(view.dangers, key=lambda danger: -danger.expected)
    most = 1 if campaign.command and campaign.command.planned else MOST_THREATS
    told = [danger for danger in dangers[:most] if danger.losses or danger is dangers[0]]
    lines = [f"⚠ {danger_line(danger)}" for danger in told]
    rest = grouped((danger.intent.target, danger.group.id) for danger in dangers if danger not in told)
    if others := [f"{section} ({', '.join(groups)})" for section, groups in rest.items()]:
        lines.append(f"⚠ Also threatened: {', '.join(others)}.")
    # A scenario's own lesson gives the answer, and a commander's plan needs the room.
    if dangers and not (campaign.command or (campaign.scenario.siege and campaign.scenario.siege.lessons)):
        lines.append(_remedy(view))
    calm = ["No enemy threatens you."] if campaign.siege and not dangers else []
    return Panel(title, "\n".join([*map(about_threat, lines), *calm, *more]))


def _remedy(view: View) -> str:
    question = next(view.questions(), None)
    if not (question and question.threat):
        return f"{bold('You could')} pin, blind or keep clear."
    play = question.answers[0]
    words, who = short_words(view.campaign, play), listed(unit.name for unit in play.units)
    return f"{bold('One answer:')} {words} with {who} ({odds_words(play.odds)})."
