"""The ready-made groups, Clerk and Manager."""

import hashlib
from collections.abc import Callable

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.utils.translation import gettext_noop

from shop.models import Memo

_APPS = ("inventory", "chat", "shop")
_STOCK_KEEPING = {
    "inventory.view_part",
    "inventory.change_part",
    "inventory.view_movement",
    "inventory.add_movement",
    "inventory.view_tally",
    "inventory.view_miss",
    *(
        f"inventory.{action}_{model}"
        for model in ("alias", "substitute")
        for action in ("view", "add", "change", "delete")
    ),
}
_ERASING_CHATS = {"chat.delete_conversation", "chat.delete_storedturn"}


def _is_for_clerks(permission: str) -> bool:
    return permission in _STOCK_KEEPING or (permission.startswith("chat.") and permission not in _ERASING_CHATS)


_ROLES: dict[str, Callable[[str], bool]] = {
    gettext_noop("Clerk"): _is_for_clerks,
    gettext_noop("Manager"): lambda permission: permission != "inventory.configure_feed",  # it reads the server's files
}


@transaction.atomic
def provide() -> None:
    """Creates each group once, and keeps it up with new permissions for as long as staff leave it as it is."""
    for label in _APPS:  # Django creates an app's permissions only in that app's turn, which may be still to come
        create_permissions(apps.get_app_config(label), verbosity=0)
    permissions = Permission.objects.filter(content_type__app_label__in=_APPS)
    names = {
        pk: f"{app}.{codename}"
        for pk, app, codename in permissions.values_list("pk", "content_type__app_label", "codename")
    }
    for role, grants in _ROLES.items():
        if group := _untouched_group(role):
            group.permissions.set(pk for pk, name in names.items() if grants(name))
            Memo.note(_memo(role), _fingerprint(group))


def _untouched_group(role: str) -> Group | None:
    if not (given := Memo.recall(_memo(role))):
        group, is_new = Group.objects.get_or_create(name=role)
        return group if is_new else None
    return next((group for group in Group.objects.filter(name=role) if _fingerprint(group) == given), None)


def _fingerprint(group: Group) -> str:
    return hashlib.sha256(repr(sorted(group.permissions.values_list("pk", flat=True))).encode()).hexdigest()


def _memo(role: str) -> str:
    return f"role_{role.lower()}"
