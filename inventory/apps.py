from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class InventoryConfig(AppConfig):
    name = "inventory"
    verbose_name = _("Inventory")

    def ready(self) -> None:
        from inventory import catalogue
        from inventory.demand import misses

        catalogue.sku_changed.connect(misses.follow_the_sku)
        post_migrate.connect(_after_migrating, sender=self)


def _after_migrating(**kwargs: Any) -> None:
    """The index, the readings and the roles are derived, so they follow the code rather than a migration."""
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from inventory import catalogue, index, roles

    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        index.backend().install()
        catalogue.reread_if_reader_changed()
        roles.provide()
