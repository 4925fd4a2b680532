import pytest

from app.botkit import address
from app.problem import ProblemError

LAPTOP = "http://192.168.1.5:8080"


@pytest.mark.parametrize(
    ("typed", "server", "room"),
    [
        (LAPTOP, LAPTOP, "main"),
        (f" <{LAPTOP}/r/k7bc/>\n", LAPTOP, "K7BC"),
        (f"«{LAPTOP}/r/K7BC?from=chat#K7BC-245679»", LAPTOP, "K7BC"),
        (f"{LAPTOP}/r/%D0%9A7%D0%92%D0%A1.", LAPTOP, "K7BC"),
        (f"{LAPTOP}/tv?room=K7BC", LAPTOP, "K7BC"),
        ("192.168.1.5:8080/r/MAIN", LAPTOP, "main"),
        ("ws://192.168.1.5:8080/ws", LAPTOP, "main"),
        ("HTTPS://Example.org/games/r/K7BC", "https://example.org/games", "K7BC"),
        ("http://0.0.0.0:8080/", "http://127.0.0.1:8080", "main"),
        ("https://example.org/t/r/K7BC", "https://example.org/t", "K7BC"),
        ("[::1]:9000", "http://[::1]:9000", "main"),
        ("localhost:9000", "http://localhost:9000", "main"),
    ],
)
def test_a_link_is_read_as_it_was_pasted(typed, server, room):
    assert address.read(typed) == address.Address((server,), room)


@pytest.mark.parametrize(
    "typed",
    [
        f"{LAPTOP}/t/K7BC",
        f"{LAPTOP}/t/k7bc/?lang=ru.",
        "HTTP://192.168.1.5:8080/T/K7BC",
        "192.168.1.5:8080/t/К7 ВС",
        f"«{LAPTOP}/tv?tournament=K7BC»",
        f"{LAPTOP}/tv/?lang=en&tournament=%D0%9A7%D0%92%D0%A1",
    ],
)
def test_a_tournaments_link_is_read_as_it_was_pasted(typed):
    assert address.read(typed) == address.Address((LAPTOP,), "K7BC", is_tournament=True)


@pytest.mark.parametrize("page", ["/t", "/t/", "/tv?tournament="])
def test_a_tournaments_link_needs_its_code(page):
    with pytest.raises(ProblemError, match="lacks the tournament's code"):
        address.read(LAPTOP + page)


def test_a_bare_host_may_be_a_laptop_or_a_site():
    servers = ("http://wardroom.local:8080", "https://wardroom.local", "http://wardroom.local")
    assert address.read("wardroom.local/r/K7BC") == address.Address(servers, "K7BC")


@pytest.mark.parametrize("typed", ["", "http://", "ftp://host", "host:port", "my room", "[::1"])
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(ProblemError, match="is not a link such as"):
        address.read(typed)
