"""A server's own description, and requests whose replies schemathesis holds to it."""

from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

import jsonschema_rs
import requests
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.core import NOT_SET
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.app.admin import bearer

CONFORMANCE = [
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
# A limit that is reached is a 503, and no fault.
LIMITS = {"spectators_full", "too_many_maps", "too_many_own_maps", "too_many_tournaments"}
# A joystick's firmware is forgiven more than the description should invite.
LENIENT = {"signal"}
PATIENCE = 60


class Cue(NamedTuple):
    """The parts of a request."""

    token: str | None = None
    path: dict = {}  # noqa: RUF012
    body: object = NOT_SET
    query: dict = {}  # noqa: RUF012
    headers: dict = {}  # noqa: RUF012


class Contract:
    def __init__(self, url):
        self._url = url
        self._session = requests.Session()
        self._session.trust_env = False  # no proxy: all traffic stays on loopback
        self._document = self._session.get(f"{url}/api/openapi.json", timeout=PATIENCE).json()
        schema = schemathesis.openapi.from_dict(closed(self._document))
        schema.config.generation.update(with_security_parameters=False)  # the cues bring tokens
        self.operations = {
            described["operationId"]: schema[path][method]
            for path, methods in self._document["paths"].items()
            for method, described in methods.items()
        }
        self.statuses = defaultdict(Counter)
        self._body_validator = cache(self._body_validator)

    def close(self):
        self._session.close()

    def redirect_from(self, url):
        return self._session.get(url, allow_redirects=False, timeout=PATIENCE).headers["Location"]

    def send(self, name, cue):
        """The reply must be as described, and a body that the description forbids be refused."""
        case = self.operations[name].Case(
            path_parameters=cue.path,
            query=cue.query,
            headers=cue.headers,
            body=cue.body,
            media_type=None if cue.body is NOT_SET else "application/json",
        )
        response = case.call(
            base_url=self._url,
            session=self._session,
            headers=bearer(cue.token) if cue.token else {},
            timeout=PATIENCE,
            allow_redirects=False,
        )
        status = response.status_code
        self.statuses[name][status] += 1
        is_limit = status == 503 and response.json().get("reason") in LIMITS
        checks = CONFORMANCE if is_limit else [not_a_server_error, *CONFORMANCE]
        case.validate_response(response, checks=checks)
        if status == 200 and cue.body is not NOT_SET and name not in LENIENT:
            assert self._body_validator(name).is_valid(cue.body), f"{name} took {cue.body!r}"
        return response

    def succeed(self, name, cue):
        response = self.send(name, cue)
        assert response.status_code < 400, (name, cue, response.text)
        return response

    def _body_validator(self, name):
        operation = self.operations[name]
        body = self._document["paths"][operation.path][operation.method.lower()]["requestBody"]
        schema = body["content"]["application/json"]["schema"]
        return jsonschema_rs.validator_for({**schema, "components": self._document["components"]})


def closed(node):
    """The description lets later releases add fields. This release must describe all its own."""
    if isinstance(node, list):
        return [closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    is_record = node.get("type") == "object" and "properties" in node
    copy = {key: closed(value) for key, value in node.items()}
    return {"additionalProperties": False, **copy} if is_record else copy
