"""Routes and the socket: wire JSON in, messages out. No rules."""
