import pytest

from tests.support.looks import DOUBLED, TRANSLATED


@pytest.fixture(autouse=True)
def _languages_before_the_server(pseudo_language):
    """A server has only the languages that it started with."""


@pytest.fixture(params=[TRANSLATED, DOUBLED], ids=lambda look: look.name)
def look(request):
    return request.param
