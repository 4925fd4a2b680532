"""A way to the test's PostgreSQL that can lose an answer."""

import selectors
import socket
import threading
from contextlib import contextmanager, suppress


class Relay:
    """It serves one client at a time."""

    def __init__(self, listener, port):
        self._listener, self._port = listener, port
        self._loses_answer = False

    def lose_next_answer(self):
        """The client is cut off. The server is not told, as when a cable is pulled."""
        self._loses_answer = True

    def run(self):
        forsaken = []
        with suppress(OSError):
            while True:
                with self._listener.accept()[0] as client, suppress(ConnectionError):
                    forsaken.append(socket.create_connection(("127.0.0.1", self._port)))
                    self._pass_on(client, forsaken[-1])
        for server in forsaken:
            server.close()

    def _pass_on(self, client, server):
        with selectors.DefaultSelector() as selector:
            selector.register(client, selectors.EVENT_READ, server)
            selector.register(server, selectors.EVENT_READ, client)
            while True:
                for key, _ in selector.select():
                    if not (piece := key.fileobj.recv(65536)):
                        return
                    if key.fileobj is server and self._loses_answer:
                        self._loses_answer = False
                        return
                    key.data.sendall(piece)


@contextmanager
def relayed(url, port):
    """The relay, and the URL that leads through it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        relay = Relay(listener, port)
        thread = threading.Thread(target=relay.run, daemon=True)
        thread.start()
        try:
            yield relay, url.replace(f":{port}/", f":{listener.getsockname()[1]}/")
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            thread.join(30)
