"""One move in private, so that a bot for another game is found out before it loses a match."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from actors.refusal import Refusal
from actors.rules import AnyRules
from actors.shapes import conform
from app.arena import choose_setup
from app.botkit.bot_file import BotFile
from app.wording import in_english

_SEAT = 0


def try_out(path: Path, rules: AnyRules, options: Mapping[str, Any]) -> None:
    """Raises the file's `ProblemError`. It loads a copy, so the bot's own globals stay fresh."""
    bot, rng = BotFile(path), Random()
    state = choose_setup(rules, options, players=2).opening((0, 1), rng)
    while (standing := rules.standing(state)).result is None:
        # One who has placed may place again, but has no move to make.
        seat = next(s for s in standing.to_move if rules.legal_moves(rules.view(state, s), s))
        view = rules.view(state, seat)
        if seat == _SEAT:
            move = bot.move(rules, view, seat, rng, preparing=standing.preparing)
        else:
            move = rng.choice(rules.legal_moves(view, seat))
        played = conform(move, rules.move_type)
        if not isinstance(played, Refusal):
            played = rules.move(state, seat, played, rng)
        if isinstance(played, Refusal):
            raise bot.refused(in_english(played))
        if seat == _SEAT and not standing.preparing:
            return
        state = played.state
