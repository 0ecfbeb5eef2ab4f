from datetime import timedelta

from django.utils import timezone

from chat import restock, store
from chat.models.inbox import Message
from shop.models import Shop
from shop.worker import periodic

_HOUR = timedelta(hours=1)

periodic(timedelta(minutes=1))(restock.tell_those_waiting)
periodic(_HOUR)(restock.expire_requests)
periodic(_HOUR, lease=_HOUR)(store.expire_conversations)


@periodic(_HOUR)
def expire_messages() -> None:
    Message.objects.filter(done_at__lt=timezone.now() - timedelta(Shop.load().days_kept)).delete()
