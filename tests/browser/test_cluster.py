"""A room's node dies, and the open page is not touched."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import ENEMY, OWN, YOUR_TURN
from tests.cluster.nodes import wait_until_serving


@pytest.fixture
def flags(postgres_url, redis):
    return ["--database", postgres_url, "--cluster", redis.url]


@pytest.fixture
def holder(serve, flags):
    """The first node takes `main`."""
    wait_until_serving(node := serve(*flags, "--cluster-lease", "3"))
    return node


@pytest.fixture
def server(serve, port, flags, holder):
    wait_until_serving(node := serve(*flags, port=port))
    return node


def test_a_page_carries_on_by_itself_when_its_rooms_node_is_killed(party, holder):
    party.tolerate("503", "504", "WebSocket connection")
    phone = party.phone()
    rival = party.duel(phone)
    phone.fire(rival.own_cells("S")[0])
    water = rival.own_cells(".")[0]  # only now: a ship that sinks opens the cells around it

    holder.kill()
    phone.fire(water)  # while nobody holds the room
    phone.expect_cell(water, "мимо", ENEMY)
    phone.expect_link("онлайн")
    rival.fire(reply := phone.cells(OWN, "вода")[0])
    phone.expect_cell(reply, "мимо", OWN)
    expect(phone.heading).to_have_text(YOUR_TURN)
