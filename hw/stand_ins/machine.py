from simulator import ask


class Pin:
    IN, OUT, PULL_UP = 1, 3, 2

    def __init__(self, id: int, mode: int, pull: int = -1, value: int | None = None) -> None:
        self.id = id
        self.value(value)

    def value(self, value: int | None = None) -> object:
        return ask("pin", self.id, value)


class WDT:
    def __init__(self, timeout: int) -> None:
        ask("WDT", timeout)

    def feed(self) -> None:
        if ask("feed"):
            raise KeyboardInterrupt


def reset() -> None:
    ask("reset")
