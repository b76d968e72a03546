"""Answers the questions that a step raises: as the step says, or else as the engine suggests."""

from collections import Counter
from typing import Any

from shamble.engine import answers, asks
from shamble.engine.answers import Answer
from shamble.engine.steps import Question
from shamble.engine.table import Table
from shamble.game.situations.format import Mismatch, Play, listed
from shamble.game.situations.position import skill_named
from shamble.rules.core.inventory import free_backpack_slot
from shamble.rules.core.moving import paths
from shamble.rules.core.sharing import ShareHits


class Choices:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._rerolls = play.rerolls
        self._shares = [play.wounds] if isinstance(play.wounds, dict) else list(play.wounds)
        self._toward = list(listed(play.toward))

    def answer(self, table: Table, question: Question[Any]) -> Answer:
        options: list[Answer] = list(question.options(table))
        return self._stated(table, question, options) or options[0]

    def _stated(
        self, table: Table, question: Question[Any], options: list[Answer]
    ) -> Answer | None:
        play = self._play
        match question.ask(table):
            case asks.AskKill() if play.kill is not None:
                return answers.Kill(dict(+Counter(play.kill)))
            case asks.AskShare() if isinstance(question, ShareHits):
                return self._share(table, question)
            case asks.AskReroll():
                return self._reroll(options)
            case asks.AskSave():
                return self._save(table, question)
            case asks.AskFind(who=who):
                slot = free_backpack_slot(table, table.survivor(who))
                return answers.Keep(slot) if slot else None
            case asks.AskUseSkill(skill=skill):
                used = skill in [skill_named(table.box, name) for name in play.using]
                return answers.Accept() if used else answers.Decline()
            case asks.AskSacrifice():
                return next(option for option in options if isinstance(option, answers.Sacrifice))
            case asks.AskFreeMove(who=who) if to := listed(play.to):
                ways = paths(table, table.survivor(who), 2) if isinstance(play.to, str) else []
                return answers.Move(next((path for path in ways if path[-1:] == to), to))
            case asks.AskZone(why="remove-spawn") if play.remove_spawn:
                return answers.PickZone(play.remove_spawn)
            case asks.AskZone(why="room") if isinstance(play.toward, str):
                return None
            case asks.AskZone(why=why) if why != "remove-spawn":
                return self._zone(options)
        return None

    def _share(self, table: Table, question: ShareHits) -> Answer | None:
        quotas = next(
            (q for q in self._shares if +Counter(q) and set(+Counter(q)) <= set(question.among)),
            None,
        )
        if quotas is None:
            return None
        self._shares.remove(quotas)
        if sum(quotas.values()) != (hits := sum(question.hits.values())):
            raise Mismatch(f"expected to share {quotas}, but {hits} hits landed in {question.zone}")
        return answers.Share(question.spread(table, quotas))

    def _reroll(self, options: list[Answer]) -> Answer:
        if not self._rerolls:
            return answers.Decline()
        self._rerolls -= 1
        return next(option for option in options if isinstance(option, answers.Reroll))

    def _save(self, table: Table, question: Question[Any]) -> Answer:
        """The save with a re-roll if the step takes one, and otherwise the better number."""
        offers = [
            (offer.roll, offer.answer) for offer in question.prompt(table).offers if offer.roll
        ]
        if self._rerolls:
            return max(offers, key=lambda offer: offer[0].rerolls)[1]
        return min(offers, key=lambda offer: offer[0].needs)[1]

    def _zone(self, options: list[Answer]) -> Answer | None:
        """A list is used up in order, while a single Zone answers every time that it can."""
        zone = next((zone for zone in self._toward if answers.PickZone(zone) in options), None)
        if zone is not None and not isinstance(self._play.toward, str):
            self._toward.remove(zone)
        return answers.PickZone(zone) if zone else None
