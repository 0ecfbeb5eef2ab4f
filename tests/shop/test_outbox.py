import subprocess
import time
from contextlib import suppress
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.db import transaction
from django.utils import timezone

from partsdesk import environment
from shop import outbox
from shop.models.work import Mail
from tests.installation import MANAGE, Installation, free_port


class Postbox:
    def __init__(self):
        self.port, self.received, self.refusal = free_port(), [], ""
        self.url = f"smtp://127.0.0.1:{self.port}"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def postbox(db, settings):
    box = Postbox()
    settings.MAIL_URL, settings.DEFAULT_FROM_EMAIL = box.url, "Piese și PC <shop@shop.example>"
    for name, value in environment.mail(box.url).items():
        setattr(settings, name, value)
    server = Controller(box, hostname="127.0.0.1", port=box.port)
    server.start()
    yield box
    server.stop()


def send_later():
    Mail.objects.exclude(due_at=None).update(due_at=timezone.now())
    outbox.send_what_is_due()


def test_a_mail_arrives_once_as_it_was_written(postbox):
    outbox.post("ana@example.com", "Placă video\r\nBcc: other@example.com", "Este în stoc.")
    send_later()
    send_later()
    [mail] = postbox.received
    assert (mail["Subject"], mail["Bcc"]) == ("Placă video Bcc: other@example.com", None)
    assert (mail["From"], mail.get_content().strip()) == ("Piese și PC <shop@shop.example>", "Este în stoc.")


def test_a_mail_whose_cause_was_rolled_back_is_not_sent(postbox):
    with suppress(KeyError), transaction.atomic():
        outbox.post("ana@example.com", "Back", "")
        raise KeyError
    send_later()
    assert not postbox.received


def test_a_mail_waits_for_a_server_that_is_down(postbox, settings):
    settings.EMAIL_PORT = free_port()
    outbox.post("ana@example.com", "Back", "")
    outbox.send_what_is_due()
    settings.EMAIL_PORT = postbox.port
    outbox.send_what_is_due()
    assert not postbox.received
    send_later()
    mail = Mail.objects.get()
    assert (len(postbox.received), mail.attempts, mail.error) == (1, 2, "")


def test_pauses_double_until_the_mail_is_given_up(postbox, caplog):
    postbox.refusal, minutes = "451 Try later", []
    outbox.post("ana@example.com", "Back", "")
    for _ in range(outbox.MOST_ATTEMPTS + 2):
        send_later()
        if due_at := Mail.objects.get().due_at:
            minutes.append(round((due_at - timezone.now()) / timedelta(minutes=1)))
    assert minutes == [2, 4, 8, 16, 32, 64, 128, 256, 512]
    assert "Try later" in Mail.objects.get(attempts=outbox.MOST_ATTEMPTS, sent_at=None).error
    assert "ana@" not in caplog.text


@pytest.mark.parametrize("address", ["nobody@example.com", "", "a@example.com\nb@example.com"])
def test_an_address_that_cannot_get_mail_is_tried_once(postbox, address):
    postbox.refusal = "550 No such user"
    outbox.post(address, "Back", "")
    send_later()
    assert Mail.objects.get(due_at=None, sent_at=None, attempts=1).error


def test_after_a_crash_in_sending_the_mail_goes_again_as_the_same_message(postbox):
    outbox.post("ana@example.com", "Back", "")
    send_later()
    Mail.objects.update(sent_at=None, due_at=timezone.now())
    send_later()
    first, second = postbox.received
    assert first["Message-ID"] == second["Message-ID"]


def test_old_mail_is_forgotten_with_its_address(db):
    outbox.post("old@example.com", "Back", "")
    Mail.objects.update(created_at=timezone.now() - timedelta(days=8))
    outbox.post("new@example.com", "Back", "")
    outbox.forget_old_mail()
    assert Mail.objects.get().to == "new@example.com"


def test_staff_see_a_mail_but_not_its_links(admin_client):
    outbox.post("ana@example.com", "Back", "https://shop.example/confirm/token")
    page = admin_client.get(f"/admin/shop/mail/{Mail.objects.get().pk}/change/").text
    assert "ana@example.com" in page
    assert "confirm/token" not in page


def test_a_server_and_a_worker_share_the_mail_that_an_earlier_process_left(postbox, tmp_path):
    shop = Installation(tmp_path)
    shop.environment |= {
        "PARTSDESK_MAIL_URL": postbox.url,
        "PARTSDESK_MAIL_FROM": "shop@shop.example",
        "PARTSDESK_PUBLIC_URL": shop.url,
    }
    script = """
from django.core.management import call_command
from shop.outbox import post
call_command("migrate", verbosity=0)
for number in range(40):
    post("ana@example.com", str(number), "")
"""
    assert shop.run("shell", "-c", script).returncode == 0
    other = subprocess.Popen([*MANAGE, "work"], env=shop.environment, cwd=tmp_path)
    try:
        with shop.serving("--no-demo"):
            deadline = time.monotonic() + 60
            while len(postbox.received) < 40 and time.monotonic() < deadline:
                time.sleep(0.1)
        assert other.poll() is None
    finally:
        other.kill()
        other.wait()
    assert sorted(int(mail["Subject"]) for mail in postbox.received) == list(range(40))
