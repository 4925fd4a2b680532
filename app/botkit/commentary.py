"""What a bot's author is told of a tournament, as its states go by."""

from collections.abc import Callable

from app.client import Json

_OUTCOMES = {"win": "won", "draw": "a draw", "loss": "lost", "void": "it does not count"}


class Commentary:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._before: Json | None = None
        self.results = 0
        """Of the matches that have ended in this run, and count."""

    def note(self, state: Json) -> None:
        before, self._before = self._before, state
        you, was = state["you"], before and before["you"]
        if was is None:
            self._tell(_welcome(state))
        elif you["last"] and _number(you["last"]) != _number(was["last"]):
            self.results += you["last"]["outcome"] != "void"
            self._tell(
                f"Against {you['last']['opponent']}: {_ending(you['last'])}. {_place(state)}"
            )
        if before and before["phase"] == "GATHERING" and state["phase"] == "RUNNING":
            self._tell("The tournament has begun.")
        if was and was["status"] == "resting" != you["status"] and state["phase"] != "FINISHED":
            self._tell("Back from its rest.")
        if you["match"] and _number(you["match"]) != _number(was and was["match"]):
            self._tell(f"Playing {you['match']['opponent']} in room {you['match']['room']}.")
        if state["phase"] == "FINISHED":
            row = next(row for row in state["standings"] if row["id"] == you["id"])
            record = f"Won {row['wins']}, drawn {row['draws']}, lost {row['losses']}."
            self._tell(f"The tournament is over. {_place(state)} {record}")


def _welcome(state: Json) -> str:
    entered = f"Tournament {state['code']}, {state['game']}: entered as {state['you']['name']}."
    if state["phase"] == "GATHERING":
        return f"{entered} Waiting for the start."
    return f"{entered} {_place(state)}" if state["you"]["last"] else entered


def _number(match: Json | None) -> int | None:
    return match["number"] if match else None


def _ending(last: Json) -> str:
    return _OUTCOMES[last["outcome"]] + (" by forfeit" if last["forfeit"] else "")


def _place(state: Json) -> str:
    rank, points = state["you"]["rank"], state["you"]["points"]
    return f"Place {rank} of {state['entrants']}, {points} {'point' if points == 1 else 'points'}."
