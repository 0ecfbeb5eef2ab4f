import socket

import httpx
import pytest

from tests.installation import Installation, free_port


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path)


def test_the_password_is_shown_once_and_a_declined_demo_never_comes(installation):
    with installation.serving("--no-demo"):
        assert "with the password" in installation.log.read_text()
    with installation.serving(), httpx.Client(base_url=installation.url, trust_env=False) as http:
        assert "password" not in installation.log.read_text()
        assert http.get("/api/v1/stock?q=ddr4").json()["status"] == "not_carried"
        assert "default-src 'self'" in http.get("/").headers["Content-Security-Policy"]
        assert "URLconf" not in http.get("/nothing").text  # as the debug page would show


def test_a_busy_port_is_one_line(installation):
    with socket.create_server(("127.0.0.1", installation.port)):
        done = installation.run("start", "--port", installation.port)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Cannot listen on 127.0.0.1:{installation.port}" in done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARTSDESK_CURRENCY", "euros"),
        ("PARTSDESK_RATE_LIMIT", "fast"),
        ("PARTSDESK_ROUTING", "sometimes"),
        ("PARTSDESK_MODEL", "gpt"),
        ("PARTSDESK_MODEL_URL", "localhost:8081"),
        ("DATABASE_URL", "mysql://localhost/shop"),
    ],
)
def test_a_bad_setting_is_one_line(installation, name, value):
    done = installation.run("start", "--port", installation.port, **{name: value})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Bad setting {name}" in done.stderr


def test_an_unreachable_database_is_one_line_with_no_password(installation):
    done = installation.run("start", DATABASE_URL=f"postgresql://shop:hunter2@127.0.0.1:{free_port()}/shop")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "The database cannot be used" in done.stderr
    assert "hunter2" not in done.stderr


def test_the_environment_wins_over_the_env_file(installation):
    (installation.folder / ".env").write_text("PARTSDESK_CURRENCY=wrong\n")
    assert "PARTSDESK_CURRENCY" in installation.run("check").stderr
    assert installation.run("check", PARTSDESK_CURRENCY="ron").returncode == 0
