from datetime import timedelta

from inventory.api import writes
from shop.worker import periodic

periodic(timedelta(hours=1))(writes.forget_old_answers)
