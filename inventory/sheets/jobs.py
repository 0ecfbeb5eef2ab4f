from datetime import timedelta

from inventory.sheets import uploading
from shop.worker import periodic

periodic(timedelta(seconds=2))(uploading.work_on_uploads)
periodic(timedelta(hours=6))(uploading.forget_old_uploads)
