import pytest

from tests.web.support import chromium


@pytest.fixture
def context():
    with chromium() as context:
        yield context
