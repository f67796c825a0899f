"""Fixtures that tests in every folder use."""

import os

import hypothesis
import pytest

from app import create_app
from tests.serving import Server

# Every run tries the same examples, and no example fails because the machine is busy.
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def post(client):
    """A function that sends its keywords to an API route as JSON, and returns the JSON reply."""
    return lambda route, **body: client.post(f"/api/{route}", json=body).json


@pytest.fixture(scope="session")
def coach(app):
    return app.extensions["coach"]


@pytest.fixture(scope="session")
def server():
    """A real server that the tests share. A test that kills its server starts its own."""
    # A test presses far faster than a player, so its searches pile up. A browser would log each
    # refusal as an error.
    with Server(env=os.environ | {"PEG_SEARCHES": "8"}) as server:
        yield server
