from datetime import timedelta

from shop import outbox
from shop.worker import periodic

periodic(timedelta(seconds=5))(outbox.send_what_is_due)
periodic(timedelta(hours=6))(outbox.forget_old_mail)
