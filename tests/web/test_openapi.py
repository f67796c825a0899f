"""The API does what /openapi.json says.

Schemathesis generates valid and invalid requests from that description. None may cause a server
error, and every reply must have the status, the content type and the schema that are described.
"""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app import create_app

schema = schemathesis.openapi.from_wsgi("/openapi.json", create_app())


@pytest.mark.slow
@schema.parametrize()
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
def test_the_api_keeps_to_its_description(case):
    response = case.call()
    assert response.status_code < 500
    case.validate_response(
        response,
        checks=[
            not_a_server_error,
            status_code_conformance,
            content_type_conformance,
            response_schema_conformance,
        ],
    )


def test_every_api_route_is_described(app, client):
    rules = [rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    routes = {rule.replace("<id>", "{id}") for rule in rules}
    assert routes | {"/healthz"} == set(client.get("/openapi.json").json["paths"])


def test_the_limit_on_a_text_is_described(client):
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    assert schemas["Import"]["properties"]["text"]["maxLength"] == 10_000
