from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChatConfig(AppConfig):
    name = "chat"
    verbose_name = _("Chat")

    def ready(self) -> None:
        from chat import restock
        from inventory import catalogue

        catalogue.sku_changed.connect(restock.follow_the_sku)
