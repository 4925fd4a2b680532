"""Sends an operation one request that must succeed, and then whatever schemathesis makes up."""

from random import Random

import hypothesis
from hypothesis import HealthCheck, Phase
from schemathesis import GenerationMode

from tests.openapi.contract import Cue
from tests.openapi.scenes import cue_for

# Repeating these changes nothing, and setting the stage for them is slow.
REPEATABLE = {"takeTournamentSeat"}


def exercise(stage, name, cases, seed):
    contract, rng = stage.contract, Random(seed)
    operation = contract.operations[name]
    security = operation.definition.raw["security"]
    needs = next(iter(security[0]), None) if security else None
    cue = cue_for(name, needs, stage)
    assert security or cue.token is None, f"{name} is described as taking no token"
    if needs:
        assert contract.send(name, cue._replace(token=None)).status_code == 401
    response = contract.succeed(name, cue)
    is_spent_by_success = operation.method.upper() == "POST" and name not in REPEATABLE
    for case in cases:
        if is_spent_by_success and response.status_code == 200:
            cue = cue_for(name, needs, stage)
        response = contract.send(name, blend(cue, case, rng))
    if needs == "administrator":
        stage.tidy()


def made_up(operation, count, seed):
    """Up to `count` valid requests, and as many invalid.

    They are sent later: Hypothesis would shrink a failure by replays, which a server remembers.
    """
    cases = []
    for mode in _modes(operation.definition.raw):

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=count,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
            database=None,
            deadline=None,
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        collect()
    return cases


def _modes(described):
    """Where any text will do, as in some paths, no request is invalid, and a search is slow."""
    schemas = [parameter["schema"] for parameter in described["parameters"]]
    if "requestBody" in described or not all(map(_is_any_text, schemas)):
        return list(GenerationMode)
    return [GenerationMode.POSITIVE] if schemas else []


def _is_any_text(schema):
    return schema.get("type") == "string" and schema.keys() <= {"type", "description"}


def at_the_edges(operation):
    """Each field missing, of each wrong type, and at and past each of its limits."""
    schema = operation.schema
    cases = schema.iter_coverage_cases(
        operation, generation_modes=list(GenerationMode), generation_config=schema.config.generation
    )
    return [case for case in cases if case.method.upper() == operation.method.upper()]


def blend(cue, case, rng):
    """Made-up ids name nothing, so most are replaced by real ones, as are some other fields."""
    body, query = case.body, dict(case.query or {})
    if isinstance(body, dict) and isinstance(cue.body, dict):
        share = {"gameId": 0.9}
        body = body | {k: v for k, v in cue.body.items() if rng.random() < share.get(k, 0.5)}
    path = {k: v if rng.random() < 0.8 else case.path_parameters[k] for k, v in cue.path.items()}
    if "version" in query and "wait" in query:
        query["wait"] = 0.01  # or a lucky guess of the version would hold the run up
    headers = {k: rng.choice([v, case.headers.get(k, v)]) for k, v in cue.headers.items()}
    return Cue(cue.token, path, body, query, headers)
