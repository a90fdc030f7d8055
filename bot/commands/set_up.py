"""/scenario setup: each control on its sheet runs a typed command, and answers with the sheet again."""

from dataclasses import replace
from typing import Literal

from bot.app.command import Command, as_typed, unlisted
from bot.app.context import Context
from bot.app.set_up import NEW_SET_UP, briefed, is_setting_up
from bot.app.threads import in_its_turn
from bot.commands.campaign import ChangeSettings
from bot.commands.history import Undo
from bot.commands.scenario import Save
from bot.commands.unit import Add, Edit, Remove
from bot.present import set_up as sheet
from bot.present.reply import Box, Button, Form, Reply
from bot.present.status import settings_lines, table_size_line
from bot.present.tabletop.troops import credit_line
from encounters.cards.owned import parse_models
from encounters.core.errors import Refusal
from encounters.force.roster import NewKind, find_unit
from encounters.scenario.charts import LONGEST_NAME, MOST_FIGURES, Quality
from encounters.setup import usual_settings
from encounters.state.model import Campaign
from encounters.state.settings import NO_MODELS

Question = Literal["table", "figures", "name", "model", "men", "own", "save"]
_BOXES: dict[Question, Box] = {
    "table": Box("table", "Your table, like 5x3 (feet) or 180x120cm", 20),
    "figures": Box("figures", "How many enemy figures you own, or all", 4),
    "name": Box("name", "What you call the unit", LONGEST_NAME),
    "model": Box("model", "Its model, like IS-2 or ZiS-3", LONGEST_NAME),
    "men": Box("men", "Its men at full strength", 2),
    "own": Box("own", "The model, like Sd.Kfz. 251", LONGEST_NAME),
    "save": Box("save", "A name for this set-up", 48),
}


class SetUp(Command):
    """Fit the game to your own table, rules, force and enemy figures, by tapping."""

    path = "scenario setup"
    answers_privately = True
    page: Literal["front", "rules", "force", "vehicles"] | None = unlisted(None, "The page to show")
    leaf: int = unlisted(0, "The part of a long list", ge=0, le=99)
    ask: Question | None = unlisted(None, "The option to ask for in a form")
    table: str | None = unlisted(None, "The table's size")
    rules: str | None = unlisted(None, "Whose terms to use")
    figures: str | None = unlisted(None, "The enemy figures owned")
    models: Literal["all", "none"] | None = unlisted(None, "The enemy vehicles owned")
    own: str | None = unlisted(None, "A vehicle that is owned")
    kind: str | None = unlisted(None, "That vehicle's kind")
    disown: str | None = unlisted(None, "A vehicle that is not owned")
    drop: int | None = unlisted(None, "One model that is not owned, by its place in the list", ge=0, le=99)
    add: NewKind | None = unlisted(None, "The kind of unit to add")
    remove: str | None = unlisted(None, "The unit to remove")
    squads: int | None = unlisted(None, "The men in every squad", ge=1, le=MOST_FIGURES)
    unit: str | None = unlisted(None, "The unit to show or change")
    name: str | None = unlisted(None, "Its name", max_length=LONGEST_NAME)
    model: str | None = unlisted(None, "Its model", max_length=LONGEST_NAME)
    men: int | None = unlisted(None, "Its full strength", ge=1, le=MOST_FIGURES)
    quality: Quality | None = unlisted(None, "Its quality")
    save: str | None = unlisted(None, "The name to save the set-up under", max_length=48)
    undo: bool = unlisted(False, "Take back the last action")
    done: bool = unlisted(False, "Post the new briefing")

    def form(self) -> Reply | None:
        if not self.ask:
            return None
        line = self._line(self.model_dump(include={"unit", "kind"}, exclude_none=True))
        reply = Reply.refusal(f"{_BOXES[self.ask].label}: type it as {line} {self.ask}:…")
        return replace(reply, form=Form("Set up", line, [_BOXES[self.ask]]), ok=True)

    def _line(self, options: dict[str, str]) -> str:
        return f"/{self.path} {as_typed(options)}".strip()

    async def run(self, ctx: Context) -> Reply:
        ctx.require_tabletop()
        ctx.require_live()
        if self.done:
            return await _finish(ctx)
        if self.undo and (undone := await Undo().run(ctx)) and ctx.campaign.online:
            return undone
        settings = {"table_size": self.table, "rules": self.rules, "figures": self.figures}
        settings["models"] = self._collection(ctx)
        if any(settings.values()):
            await ChangeSettings.model_validate(settings).run(ctx)
        await self._change_force(ctx)
        page = self.page or "front"
        if self.add or self.remove or self.squads:
            page = "force"
        elif settings["models"]:
            page = "vehicles"
        reply = self._show(ctx.campaign, page)
        # With no option the sheet is being opened, and the message that led to it stays.
        reply.replaces = bool(self.model_fields_set)
        if self.save:
            reply.notes.append((await Save(name=self.save).run(ctx)).panels[0].text)
        elif ctx.action and ctx.action.undoable:
            place = {"unit": self.unit} if self.unit else {"page": page}
            reply.buttons.append(Button("Undo", self._line({"undo": "true"} | place), "action"))
        return reply

    def _collection(self, ctx: Context) -> str | None:
        """The new value of the `models` setting, if this tap changes it."""
        owned = sheet.owned_models(ctx.campaign)
        if self.models == "all":
            return ",".join(usual_settings(ctx.scenario).models) or "all"
        if self.own:
            if set(self.own) & set(",;"):
                raise Refusal("Name one model at a time, with no commas.")
            added = parse_models(ctx.scenario, f"{self.own} ({self.kind})" if self.kind else self.own)
            return ",".join([*owned, *added])
        if self.disown or self.drop is not None:
            kept = [key for at, key in enumerate(owned) if key != self.disown and at != self.drop]
            return ",".join(kept) or NO_MODELS
        return self.models

    async def _change_force(self, ctx: Context) -> None:
        if self.add:
            squads = (unit.started for unit in ctx.campaign.units if unit.kind == "infantry")
            await Add(kind=self.add, figures=next(squads, None) if self.add == "infantry" else None).run(ctx)
        elif self.remove:
            await Remove(unit=self.remove).run(ctx)
        elif self.squads:
            for unit in (unit for unit in ctx.campaign.living if unit.kind == "infantry"):
                await Edit(unit=unit.id, strength=self.squads).run(ctx)
            ctx.record(f"Every squad's full strength is now {self.squads}")
        elif self.unit and (self.name or self.model or self.men or self.quality):
            edit = Edit(
                unit=self.unit, name=self.name, vehicle=self.model, strength=self.men, quality=self.quality
            )
            await edit.run(ctx)

    def _show(self, campaign: Campaign, page: str) -> Reply:
        if self.unit:
            return sheet.unit_page(campaign, find_unit(campaign, self.unit))
        if page == "front":
            return sheet.front(campaign, is_setting_up(campaign))
        lists = {"rules": sheet.rules_page, "force": sheet.force_page, "vehicles": sheet.vehicles_page}
        return lists[page](campaign, self.leaf)


async def _finish(ctx: Context) -> Reply:
    ctx.require_player()
    campaign = ctx.campaign
    ctx.record("Finished setting up", undoable=False)
    told = ", ".join([table_size_line(campaign), *settings_lines(campaign, ("figures", "models"))])
    reply = Reply.of("", f"{NEW_SET_UP}{told}.", credit_line(campaign))
    return await in_its_turn(campaign, briefed, reply, campaign)
