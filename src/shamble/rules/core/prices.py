"""What an Action costs, and which of a Turn's Actions pays for it."""

from collections.abc import Sequence

from msgspec import Struct

from shamble.engine.ids import ActionKind, SurvivorId, TraitId
from shamble.engine.refusals import Reason


class Price(Struct, frozen=True, gc=False):
    kind: ActionKind | None = None
    """Which free Actions may pay. With None only a general Action will."""
    actions: int = 1
    toll: int = 0
    """General Actions on top, for the Zombies left behind."""
    once: str | None = None
    """The name under which it is limited to `times` in a Turn."""
    times: int = 1
    partner: SurvivorId | None = None
    """Of a Trade, which only a free Action for that partner can pay for."""


class FreeAction(Struct, frozen=True, omit_defaults=True):
    source: TraitId
    kinds: tuple[ActionKind, ...]
    waives_toll: bool = False
    partner: SurvivorId | None = None
    lasting: bool = False
    """A grant that is not used up, and that outlasts whatever is no Action."""

    def covers(self, price: Price) -> bool:
        return price.kind in self.kinds and price.partner in (None, self.partner)


class Payment(Struct, frozen=True, gc=False):
    actions: int
    free: FreeAction | None = None
    granted: bool = False


class Purse(Struct, frozen=True, gc=False):
    """What is left to spend in a Turn."""

    actions: int
    grants: Sequence[FreeAction]
    """To be used at once."""
    free: Sequence[FreeAction]
    used: Sequence[str]

    @property
    def is_empty(self) -> bool:
        return not (self.actions or self.grants or self.free)

    def payment(self, price: Price) -> Payment | Reason:
        if price.once is not None and self.used.count(price.once) >= price.times:
            return Reason.ONCE_PER_TURN
        free = self._free_payment(price) if price.kind and (self.free or self.grants) else None
        payment = free or Payment(price.actions + price.toll)
        if payment.actions <= self.actions:
            return payment
        return Reason.TOLL if payment.actions - price.toll <= self.actions else Reason.NO_ACTIONS

    def _free_payment(self, price: Price) -> Payment | None:
        """A grant goes first, then the narrowest free Action that fits."""
        if not price.actions:
            return None
        if self.grants and (grants := [grant for grant in self.grants if grant.covers(price)]):
            grant = max(grants, key=lambda grant: grant.waives_toll == bool(price.toll))
            return Payment(0 if grant.waives_toll else price.toll, grant, granted=True)
        if fitting := [free for free in self.free if free.covers(price)]:
            return Payment(price.toll, min(fitting, key=lambda free: len(free.kinds)))
        return None
