import logging
import os
import threading
import time
from contextlib import suppress
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.utils import timezone
from django.utils.http import http_date

from inventory.feeds import fetching
from inventory.models import Part
from inventory.models.feeds import Feed
from tests.installation import free_port


@pytest.fixture
def serve(new_till):
    """Points the feed at a server that answers with these pieces, and gives the requests that it gets."""
    requests, pieces = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self)
            with suppress(OSError):
                for piece in pieces:
                    self.wfile.write(piece.encode())
                    time.sleep(0.01)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        Feed.objects.update(source=f"http://till:s3cret@127.0.0.1:{server.server_port}/s3cret/export?key=s3cret")

        def serve(*answer):
            pieces[:] = answer
            return requests

        yield serve
        server.shutdown()


OK = "HTTP/1.0 200 OK\r\n"


def test_a_url_is_read_with_its_password_which_is_never_logged(new_till, serve, caplog):
    caplog.set_level(logging.INFO)
    requests = serve(OK, "\r\n", new_till.listing())
    new_till.is_read()
    assert (Part.objects.count(), requests[0].headers["Authorization"]) == (10, "Basic dGlsbDpzM2NyZXQ=")
    assert "s3cret" not in caplog.text


def test_figures_are_as_old_as_the_server_says_and_otherwise_fresh(new_till, serve):
    serve(OK, f"Last-Modified: {http_date(time.time() - 86400)}\r\n\r\n", new_till.listing())
    assert new_till.is_read().is_overdue
    serve(OK, "\r\n", new_till.listing())
    assert new_till.is_read().figures_at < new_till.is_read().figures_at


@pytest.mark.parametrize(
    ("fault", "answer"),
    [
        ("denied", ["HTTP/1.0 401 s3cret\r\n\r\n"]),
        ("no_file", ["HTTP/1.0 500 s3cret\r\n\r\ns3cret"]),
        ("redirected", ["HTTP/1.0 302 Found\r\nLocation: /elsewhere\r\n\r\n"]),
        ("broken_off", [OK, "Content-Length: 900\r\n\r\nsku,name,price,quantity\nA,Cable,1.00,1\n"]),
        ("too_large", [OK, "Content-Length: 1001\r\n\r\n"]),
        ("too_large", [OK, "\r\n", "x" * 1001]),
        ("too_slow", [OK, *"x" * 300]),
    ],
)
def test_a_bad_answer_is_named_and_imports_nothing(new_till, serve, monkeypatch, caplog, fault, answer):
    monkeypatch.setattr(fetching, "MAX_BYTES", 1000)
    monkeypatch.setattr(fetching, "MAX_SECONDS", 0.5 if fault == "too_slow" else 10)
    requests = serve(*answer)
    assert (new_till.is_read().error, Part.objects.count()) == (fault, 0)
    assert len(requests) <= 1
    assert "s3cret" not in caplog.text


def test_a_server_that_is_down_is_tried_at_the_next_time(new_till):
    Feed.objects.update(source=f"http://127.0.0.1:{free_port()}/")
    feed = new_till.is_read()
    assert (feed.error, feed.due_at > timezone.now()) == ("unreachable", True)


def test_a_missing_file_is_named(new_till):
    assert new_till.is_read().error == "missing"


def test_a_link_to_a_file_that_is_no_sheet_is_not_read(new_till):
    private = new_till.path.with_name("private")
    private.write_text(new_till.listing())
    new_till.path.symlink_to(private)
    assert new_till.is_read().error == "not_a_sheet"


def test_a_pipe_is_not_opened(new_till):
    os.mkfifo(new_till.path)
    assert new_till.is_read().error == "not_a_sheet"


def test_a_file_past_the_limit_is_refused(new_till):
    new_till.write("")
    os.truncate(new_till.path, fetching.MAX_BYTES + 1)
    assert new_till.is_read().error == "too_large"


def test_a_file_that_is_being_written_is_left_for_a_few_seconds(new_till):
    feed = new_till.exports(new_till.listing(), age=0)
    assert (feed.error, Part.objects.count()) == ("being_written", 0)
    assert feed.due_at < timezone.now() + timedelta(seconds=10)
