from datetime import timedelta

from inventory.api import writes
from inventory.feeds import alerts, syncing
from inventory.sheets import uploading
from shop.worker import periodic

# Each feed has a lease of its own, so two of these may overlap, and a restart need not wait long.
periodic(timedelta(seconds=5), lease=timedelta(seconds=30))(syncing.read_what_is_due)

periodic(timedelta(minutes=1))(alerts.alert_staff)
periodic(timedelta(seconds=2))(uploading.work_on_uploads)
periodic(timedelta(hours=6))(uploading.forget_old_uploads)
periodic(timedelta(hours=1))(writes.forget_old_answers)
