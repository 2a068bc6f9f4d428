import contextlib

import pytest
from practice_page import Student
from support import grader, need

EXPECTED = "file:", "data:", "http://127.0.0.1"  # the last is a test's own server, which counts


@pytest.fixture(scope="module")
def practise(browser, tmp_path_factory):
    """Opens an assignment's page with the network off, and afterwards insists on no request."""
    need("npm")
    noise, files = [], {}

    def open_page(name, **options):
        if name not in files:
            files[name] = tmp_path_factory.mktemp("web") / "practice.html"
            grader("pack", "web", "-a", name, "-o", files[name], expect=0)
        context = stack.enter_context(browser.new_context(offline=True, **options))
        context.set_default_timeout(120_000)
        context.on("request", lambda r: r.url.startswith(EXPECTED) or noise.append(r.url))
        page = context.new_page()
        page.on("pageerror", noise.append)
        page.goto(files[name].as_uri())
        return Student(page, files[name])

    with contextlib.ExitStack() as stack:
        yield open_page
    assert not noise
