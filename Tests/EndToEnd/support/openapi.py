"""The OpenAPI documents, and what holds a service's answers to them."""

from functools import cache
from urllib.parse import urlsplit

import requests
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from clients.http import Http
from support.stack import ROOT

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def file_of(service):
    return ROOT / "docs" / "openapi" / f"{service}.yaml"


@cache
def document(service):
    return schemathesis.openapi.from_path(file_of(service))


def operations(service):
    """By labels such as `GET /v1/keys/{number}`."""
    return {result.ok().label: result.ok() for result in document(service).get_all_operations()}


class DocumentedHttp(Http):
    """Fails on an answer that is outside the service's document."""

    def __init__(self, stack, service):
        super().__init__(stack.service(service).http.url, stack.ca_file)
        self.document = document(service)

    def request(self, method, path, body=None, headers=None):
        answer = super().request(method, path, body, headers)
        operation = self.document.find_operation_by_path(method, urlsplit(path).path.rstrip("/") or "/")
        assert operation, f"{method} {path} is not documented"
        fields = {name.lower(): answer.headers.get_all(name) for name in answer.headers}
        sent = requests.Request(method, self.url + path).prepare()
        response = schemathesis.Response(answer.status, fields, answer.body, sent, elapsed=0, verify=True)
        placeholders = {parameter.name: parameter.name for parameter in operation.path_parameters}
        operation.Case(path_parameters=placeholders).validate_response(response, checks=CHECKS)
        return answer
