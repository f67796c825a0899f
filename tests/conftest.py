import hypothesis
import pytest

from app import create_app
from tests.serving import Server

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
    return lambda route, **body: client.post(f"/api/{route}", json=body).json


@pytest.fixture(scope="session")
def coach(app):
    return app.extensions["coach"]


@pytest.fixture(scope="session")
def server():
    with Server() as server:
        yield server
