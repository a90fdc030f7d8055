"""A campaign that is only being read, so that whatever is worked out from it can be kept.

The odds and Advice weigh hundreds of plans against one position, and ask the same questions for each.
"""

from collections.abc import Callable, Hashable
from functools import cached_property, wraps
from typing import Any, ClassVar, TypeVar, cast

from pydantic import ConfigDict

from encounters.state.model import Campaign

Work = TypeVar("Work", bound=Callable[..., Any])
_UNASKED = object()


def _kept(name: str) -> Any:
    """One of the campaign's properties, worked out only once."""
    return cached_property(getattr(Campaign, name).fget)


class FrozenCampaign(Campaign):
    """It shares the campaign's units, so it sees their orders change. Any other change outdates it."""

    model_config = ConfigDict(defer_build=True)

    scenario: ClassVar[Any] = _kept("scenario")
    board: ClassVar[Any] = _kept("board")
    commander: ClassVar[Any] = _kept("commander")
    entered: ClassVar[Any] = _kept("entered")
    living: ClassVar[Any] = _kept("living")
    on_surface: ClassVar[Any] = _kept("on_surface")
    enemies: ClassVar[Any] = _kept("enemies")

    @cached_property
    def answers(self) -> dict[Hashable, Any]:
        return {}

    @classmethod
    def of(cls, campaign: Campaign) -> Campaign:
        return cls.model_construct(**{name: getattr(campaign, name) for name in Campaign.model_fields})


def remembered(key: Callable[..., Hashable] | None = None) -> Callable[[Work], Work]:
    """Have a frozen campaign keep the results of a function of a campaign. Its callers must not change them.

    `key` is given the arguments after the campaign, and names them. Hashable arguments need none.
    """

    def decorate(work: Work) -> Work:
        @wraps(work)
        def recall(campaign: Campaign, *arguments: Any) -> Any:
            if type(campaign) is not FrozenCampaign:
                return work(campaign, *arguments)
            answers, question = campaign.answers, (work, key(*arguments) if key else arguments)
            if (answer := answers.get(question, _UNASKED)) is _UNASKED:
                answer = answers[question] = work(campaign, *arguments)
            return answer

        return cast(Work, recall)

    return decorate
