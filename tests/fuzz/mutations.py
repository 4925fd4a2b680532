"""Ways to spoil a good request: its values, or its bytes."""

import json

ODD_VALUES = [
    *(None, True, False, 0, -1, 1.5, 2**31, 2**64, -(2**70), 1e308, [], {}, [[]], {"": None}),
    *(
        "",
        " ",
        "0",
        "main",
        "\x00",
        "\ud800",
        "{field}",
        "%s",
        "'",
        "я" * 300,
        "🦔",
        "\u202e",
        "../",
    ),
    {"x": 0, "y": 0},
    {"turnSeconds": 1},
    {"players": 2},
    {"steps": 1},
]
ODD_BYTES = [
    *(b"\x00", b"\xff", b"\r", b"\n", b"\r\n", b" ", b":", b"%", b"%ff", b"%00", b"[", b"]", b"//"),
    *(b"-1", b"9" * 30, b"9" * 5000, b"*", b";q=", b'"', b"\\", b"?", b"#", b"xn--", "я".encode()),
]
ODD_HEADERS = [
    *(b"Transfer-Encoding: chunked", b"Content-Length: 0", b"Expect: 100-continue", b"Host: [::1"),
    *(b"Content-Encoding: gzip", b"Upgrade: websocket", b"Upgrade: h2c", b"Connection: close"),
    *(b"Range: bytes=9-1", b"Accept-Encoding: gzip;q=x", b"Origin: null", b"Authorization: Bearer"),
    b"Content-Type: multipart/form-data; charset*=utf-8''%ff",
    b"Sec-WebSocket-Extensions: permessage-deflate; =",
]


def spoil_fields(fields, rng):
    fields = dict(fields)
    for _ in range(rng.choice([0, 1, 1, 2])):
        name = rng.choice([*fields, "options", "move", "ply", "commandId", "pin", "requestId"])
        if rng.random() < 0.2:
            fields.pop(name, None)
        else:
            fields[name] = rng.choice(ODD_VALUES)
    return json.dumps(fields).encode()


def spoil_bytes(data, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 4, 30])
        filling = rng.choice([b"", rng.randbytes(1), rng.choice(ODD_BYTES), data[start:end] * 3])
        data = data[:start] + filling + data[end:]
    return data


def spoil_head(head, rng):
    line, _, headers = head.partition(b"\r\n")
    if rng.random() < 0.5:
        head = b"\r\n".join([line, rng.choice(ODD_HEADERS), headers])
    return spoil_bytes(head, rng) if rng.random() < 0.7 else head
