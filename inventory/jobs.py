from datetime import timedelta

from inventory.feeds import alerts, syncing
from inventory.sheets import jobs  # noqa: F401 - importing it declares its jobs
from shop.worker import periodic

# Each feed has a lease of its own, so two of these may overlap, and a restart need not wait long.
periodic(timedelta(seconds=5), lease=timedelta(seconds=30))(syncing.read_what_is_due)
periodic(timedelta(minutes=1))(alerts.alert_staff)
