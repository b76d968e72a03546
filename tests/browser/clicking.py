"""Gives any answer of the engine on a page, by the clicks that a player would make."""

from typing import assert_never

from playwright.sync_api import Locator, Page

from shamble.engine import answers as a
from shamble.engine.asks import AskShare
from shamble.game.view import View

Place = tuple[str, str]

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# Tokens lie over a Zone and over each other. A player aims at a part that shows.
UNCOVERED_POINT = """element => {
  const box = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  for (const x of shares.map(share => share * box.width))
    for (const y of shares.map(share => share * box.height))
      if (element.contains(document.elementFromPoint(box.x + x, box.y + y))) return { x, y };
}"""


class Hands:
    """A player at one page, who is looking at `view`."""

    def __init__(self, page: Page, view: View) -> None:
        self.page = page
        self.view = view
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.sheet = page.locator("[data-sheet]")
        self.hint = page.locator("[data-hint]")
        self.dashboard = page.locator("[data-dashboard]")

    def give(self, answer: a.Answer) -> None:
        if not isinstance(answer, a.Attack):
            self.put_away()
        match answer:
            case a.Activate(who):
                self.pick_member(who)
            case a.Move(path):
                self.point("zone", path[-1])
                if self.touch:
                    self.do(self.hint, "move")
            case a.PickZone(zone):
                self.point("zone", zone)
            case a.Attack(card=card, at=at) if at not in self.view.zombies:
                self.put_away()
                self.pick_up(card)
                self.do(self.hint, "attack")
            case a.Attack():
                self.attack(answer)
            case a.OpenDoor(to, card):
                if card:
                    self.pick_up(card)
                self.point("door", self.door_to(to))
            case a.TakeObjective():
                self.point("objective", self.view.survivors[self.actor].zone)
            case a.TakeCard(card):
                self.point("loot", card)
            case a.Search():
                self.do(self.dashboard, "search")
            case a.MakeNoise():
                self.do(self.dashboard, "noise")
            case a.Reload(card):
                self.pick_up(card)
                self.do(self.hint, "reload")
            case a.UseCard() if self.sheet.count():
                self.do(self.sheet, "use")
            case a.UseCard(card, at, on, to):
                self.pick_up(card)
                self.aim("use", [("zone", at), ("survivor", on), ("zone", to)])
            case a.UseSkill(skill, at, on, path):
                self.press(self.page.locator(f'[data-skill="{skill}"][data-usable]'))
                if on:
                    self.aim("skill", [("survivor", who) for who in on])
                elif skill == "lock-it-down":
                    self.point("door", self.door_to(at))
                else:
                    self.aim("skill", [("zone", path[-1] if path else at)])
            case a.Arrange(shifts):
                self.arrange(shifts)
            case a.Escort(companion, by):
                self.pick_member(companion)
                self.aim("escort", [("survivor", None if by == self.actor else by)])
            case a.Escape():
                self.do(self.hint, "escape")
            case a.EndTurn():
                self.do(self.dashboard, "end-turn")
                if self.dashboard.locator('[data-mood="sure"]').count():
                    self.do(self.dashboard, "end-turn")
            case a.Keep(slot):
                self.press(self.slot(self.sheet, self.actor, slot))
                self.do(self.sheet, "keep", slot)
            case a.Reroll(source):
                self.do(self.sheet, "reroll", source)
            case a.PickSave(source):
                self.do(self.sheet, "pick-save", source)
            case a.PickSkill(skill):
                self.do(self.sheet, "pick-skill", skill)
            case a.Kill(zombies):
                self.kill(zombies)
            case a.Share(hits):
                self.share(hits)
            case a.Sacrifice(slot):
                self.press(self.slot(self.sheet, self.actor, slot))
            case a.Accept():
                self.do(self.sheet, "accept")
            case a.Decline():
                self.do(self.page, "decline")
            case a.Discard(who, slot):
                self.pick_slot(who, slot)
                self.do(self.hint, "discard")
            case a.GoNext(who):
                self.press(self.hint.locator(f'[data-do="go-next"][data-who="{who}"]'))
            case _:
                assert_never(answer)

    @property
    def actor(self) -> str:
        return self.view.question.who

    def press(self, control: Locator, **where: object) -> None:
        if self.touch:
            # On nothing, so that two quick taps in one place do not make a double tap.
            self.page.touchscreen.tap(1, 1)
        (control.tap if self.touch else control.click)(**where)

    def drag(self, card: Locator, slot: Locator) -> None:
        if not self.touch:
            card.drag_to(slot)
            return
        device = self.page.context.new_cdp_session(self.page)
        for kind, over in (("touchStart", [card]), ("touchMove", [slot]), ("touchEnd", [])):
            points = [
                {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
                for box in map(Locator.bounding_box, over)
            ]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def do(self, within: Page | Locator, verb: str, which: str | None = None) -> None:
        self.press(
            within.locator(f'[data-do="{verb}"]' + (f'[data-id="{which}"]' if which else ""))
        )

    def point(self, kind: str, name: str) -> None:
        mark = self.page.locator(f'button[data-{kind}="{name}"]').first
        self.press(mark, position=mark.evaluate(UNCOVERED_POINT))

    def put_away(self) -> None:
        if self.page.locator('[data-do="back"]').count():
            self.do(self.page, "back")

    def slot(self, within: Locator, who: str, slot: str) -> Locator:
        return within.locator(f'[data-who="{who}"][data-slot="{slot}"]')

    def pick_member(self, who: str) -> None:
        self.press(self.page.locator(f'[data-member="{who}"]'))

    def pick_slot(self, who: str, slot: str) -> None:
        if self.dashboard.get_attribute("data-dashboard") != who:
            self.pick_member(who)
        if not self.slot(self.dashboard, who, slot).count():
            self.do(self.dashboard, "pack")
        self.press(self.slot(self.dashboard, who, slot))

    def pick_up(self, card: str) -> None:
        gear = self.view.survivors[self.actor].gear
        self.pick_slot(self.actor, next(slot for slot, item in gear.items() if item.card == card))

    def aim(self, verb: str, targets: list[tuple[str, str | None]]) -> None:
        for kind, name in targets:
            if name:
                self.point(kind, name)
        if self.hint.locator(f'[data-do="{verb}"]').count():
            self.do(self.hint, verb)

    def door_to(self, zone: str) -> str:
        sides = {self.view.survivors[self.actor].zone, zone}
        return next(name for name, door in self.view.board.doors.items() if {*door.zones} == sides)

    def attack(self, attack: a.Attack) -> None:
        if not self.page.locator(f'[data-attack="{attack.at}"]').count():
            self.put_away()
            self.point("target", attack.at)
        parts = [attack.card, attack.kind, attack.dual and "dual", attack.using]
        name = " ".join(filter(None, [*parts, attack.also_at and "split"]))
        way = self.page.locator(f'[data-way="{name}"]')
        if way.get_attribute("aria-pressed") == "false":
            self.press(way)
        if attack.also_at and self.touch:
            self.point("target", attack.also_at)
        elif attack.also_at:
            self.press(self.page.locator(f'[data-also-at="{attack.also_at}"]'))
        all_out = self.page.locator("[data-attack]").get_by_role("checkbox")
        if all_out.count() and all_out.is_checked() != attack.all_out:
            self.press(all_out)
        self.do(self.page.locator("[data-attack]"), "attack")

    def arrange(self, shifts: tuple[a.Shift, ...]) -> None:
        self.do(self.dashboard, "arrange")
        for partner in {who for s in shifts for who in (s.owner, s.to)} - {self.actor}:
            self.press(self.sheet.locator(f'[data-partner="{partner}"]'))
        lies: dict[a.Shift, Place] = {shift: (shift.owner, shift.slot) for shift in shifts}
        for shift in shifts:
            here, there = lies[shift], (shift.to, shift.to_slot)
            if here != there:
                self.press(self.slot(self.sheet, *here))
                self.press(self.slot(self.sheet, *there))
                lies = {s: {here: there, there: here}.get(at, at) for s, at in lies.items()}
        self.do(self.sheet, "arrange")

    def step(self, counter: str, wanted: int, ways: tuple[str, ...] = ("less", "more")) -> None:
        stepper = self.sheet.locator(f'[data-stepper="{counter}"]')
        while (shown := int(stepper.locator("output").inner_text())) != wanted:
            way = "less" if shown > wanted else "more"
            if way not in ways:
                return
            self.do(stepper, way)

    def kill(self, zombies: dict[str, int]) -> None:
        for kind in self.view.zombies[self.view.question.zone]:
            self.step(kind, zombies.get(kind, 0))
        self.do(self.sheet, "kill")

    def share(self, hits: dict[str, dict[str, int]]) -> None:
        ask = self.view.question
        assert isinstance(ask, AskShare)
        for way in ("less", "more"):
            for who in ask.among:
                for source in ask.hits:
                    self.step(f"{who} {source}", hits.get(who, {}).get(source, 0), (way,))
        self.do(self.sheet, "share")
