from datetime import timedelta

from shop import outbox
from shop.worker import periodic

# Each mail has a lease of its own, so two of these may overlap, and a restart need not wait long.
periodic(timedelta(seconds=5), lease=timedelta(seconds=30))(outbox.send_what_is_due)
periodic(timedelta(hours=6))(outbox.forget_old_mail)
