"""The replies that an operation can give: its success, and the refusals of `replies.STATUS`."""

from http import HTTPStatus

from app.web.openapi.operation import JSON, Operation, Types
from app.web.openapi.schemas import Json, Schemas
from app.web.openapi.shapes import Refusal
from app.web.replies import STATUS

# A client must be ready for these everywhere: limits and rates change between releases.
_ALWAYS = (400, 413, 429, 503, 504)


def of(operation: Operation, method: str, path: str, schemas: Schemas) -> Json:
    statuses = {*_ALWAYS, *operation.refuses}
    if method == "POST":
        statuses.add(403)  # for a form on another site
    if operation.needs:
        statuses.add(401)
    if "{" in path:
        statuses.add(404)
    refused = {str(s): {"$ref": f"#/components/responses/Refused{s}"} for s in sorted(statuses)}
    if operation.redirects:
        location = {"Location": {"required": True, "schema": {"type": "string"}}}
        return {"303": {"description": "On to the page.", "headers": location}, **refused}
    return {"200": {"description": "Done.", "content": _success(operation, schemas)}, **refused}


def refusals(schemas: Schemas) -> Json:
    return {f"Refused{status}": _refused(status, schemas) for status in sorted({*STATUS.values()})}


def _refused(status: int, schemas: Schemas) -> Json:
    codes = [code for code, its in STATUS.items() if its == status]
    schema = {"allOf": [schemas.of(Refusal), {"properties": {"code": {"enum": codes}}}]}
    response: Json = {"description": ", ".join(codes), "content": {JSON: {"schema": schema}}}
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        response["headers"] = {"Retry-After": {"required": True, "schema": {"type": "integer"}}}
    return response


def _success(operation: Operation, schemas: Schemas) -> Json:
    if operation.file:
        return {operation.file: {}}
    schema = _envelope("OK", operation.gives, operation.may_give, schemas)
    if operation.unchanged is not None:
        schema = {"oneOf": [schema, _envelope("NOT_MODIFIED", operation.unchanged, {}, schemas)]}
    return {JSON: {"schema": schema}}


def _envelope(code: str, always: Types, sometimes: Types, schemas: Schemas) -> Json:
    envelope = {"ok": {"const": True}, "code": {"const": code}, "message": {"type": "string"}}
    own = {name: schemas.of(kind) for name, kind in {**always, **sometimes}.items()}
    return {"type": "object", "properties": envelope | own, "required": [*envelope, *always]}
