"""Django's page for users, with a role to pick when one is added."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class _RoleField(forms.ModelChoiceField[Group]):
    def label_from_instance(self, group: Group) -> str:
        return gettext(group.name)


class NewStaffForm(AdminUserCreationForm):
    role = _RoleField(
        Group.objects.order_by("name"),
        label=_("Role"),
        help_text=_(
            "A clerk keeps the stock, but sees no cost and sets no price. A manager does all but manage users."
        ),
        required=False,
        blank=True,
        empty_label=_("None yet: cannot sign in"),
        widget=forms.RadioSelect,
    )


admin.site.unregister(User)


@admin.register(User)
class StaffAdmin(UserAdmin[User]):
    add_form = NewStaffForm
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2", "role")}),)
    list_display = ["username", "first_name", "last_name", "roles", "is_staff", "is_active"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        role = form.cleaned_data.get("role")
        obj.is_staff = obj.is_staff or role is not None
        super().save_model(request, obj, form, change)
        if role:
            obj.groups.add(role)

    @admin.display(description=_("Role"))
    def roles(self, user: User) -> str:
        return ", ".join(gettext(group.name) for group in user.groups.all())
