import pytest
from hypothesis import given
from hypothesis import strategies as st
from wsproto import Connection, ConnectionType
from wsproto.events import BytesMessage, CloseConnection, Ping, TextMessage

from app.web import framing, wire

NO_MASK = bytes(4)
HALF_THE_LIMIT = TextMessage("a" * (wire.MAX_BYTES // 2), message_finished=False)


def from_client(*events):
    client = Connection(ConnectionType.CLIENT)
    return b"".join(map(client.send, events))


def to_client(data):
    client = Connection(ConnectionType.CLIENT)
    client.receive_data(data)
    return list(client.events())


def raw(first_byte, payload):
    return bytes([first_byte, 0x80 | len(payload)]) + NO_MASK + payload


def read(*pieces):
    reader = framing.Reader()
    return [item for piece in pieces for item in reader.read(piece) if item is not None]


@given(st.lists(st.text() | st.binary(), max_size=5), st.integers(1, 40))
def test_messages_come_out_whole_however_the_bytes_are_cut(messages, size):
    events = [TextMessage(m) if isinstance(m, str) else BytesMessage(m) for m in messages]
    data = from_client(*events)
    assert read(*(data[at : at + size] for at in range(0, len(data), size))) == messages


def test_a_letter_may_be_split_between_fragments_with_a_ping_in_between():
    first, second = "Я".encode()
    ping, text = read(
        raw(0x01, bytes([first])), from_client(Ping(b"?")), raw(0x80, bytes([second]))
    )
    assert (to_client(ping.pong)[0].payload, text) == (b"?", "Я")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (from_client(CloseConnection(4000)), 4000),
        (raw(0x88, b""), 1005),
        (raw(0x88, b"\x00\x07"), 1002),
        (raw(0x81, b"\xff"), 1007),
        (raw(0x80, b"a continuation of nothing"), 1002),
        (raw(0xC1, b"compressed"), 1002),
        (b"\x81\x02no", 1002),
        (b"\x81\xff" + (2**40).to_bytes(8) + NO_MASK, 1009),
        (
            from_client(*[HALF_THE_LIMIT] * 3),
            1009,
        ),
    ],
    ids=range(9),
)
def test_a_close_or_a_breach_comes_after_the_messages_before_it(data, code):
    assert read(from_client(TextMessage("hello")) + data) == ["hello", framing.Closing(code)]
    assert to_client(framing.close(code))[0].code == code


@pytest.mark.parametrize("length", [0, 125, 126, 65535, 65536])
def test_another_library_reads_what_is_sent(length):
    assert to_client(framing.text(b"a" * length)) == [TextMessage("a" * length)]
