from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from shop.models.keys import ApiKey

# A key must not let a person do more than their own account may.
_NEEDED = {
    ApiKey.Scope.READ: ["inventory.view_part"],
    ApiKey.Scope.STOCK: ["inventory.view_part", "inventory.add_movement"],
    ApiKey.Scope.WRITE: ["inventory.add_movement", "inventory.add_part", "inventory.change_part"],
}


class KeyForm(forms.ModelForm[ApiKey]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if ApiKey.live().filter(name=name).exists():
            raise forms.ValidationError(_("A key has this name already. Revoke it, or choose another name."))
        return name


@admin.register(ApiKey)
class ApiKeyAdmin(admin.ModelAdmin[ApiKey]):
    """A key is never deleted, so that the name on its movements can still be looked up."""

    form = KeyForm
    fields = ["name", "scope", "per_minute"]
    list_display = ["name", "scope", "beginning", "created_at", "last_used_on", "revocation"]
    ordering = ["-id"]
    radio_fields = {"scope": admin.VERTICAL}

    def get_urls(self) -> list[URLPattern]:
        revoke = self.admin_site.admin_view(self.revoke_view)
        return [path("<int:key_id>/revoke/", revoke, name="shop_apikey_revoke"), *super().get_urls()]

    def get_readonly_fields(self, request: HttpRequest, obj: ApiKey | None = None) -> list[str]:
        return ["name", "scope"] if obj else []

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        scopes = [(scope.value, scope.label) for scope in ApiKey.Scope if request.user.has_perms(_NEEDED[scope])]
        return super().formfield_for_choice_field(db_field, request, choices=scopes, **kwargs)

    def save_model(self, request: HttpRequest, obj: ApiKey, form: Any, change: bool) -> None:
        if change:
            obj.save(update_fields=form.changed_data)  # so that it cannot undo a revocation
        else:
            vars(request)["new_secret"] = obj.issue()

    def response_add(self, request: HttpRequest, obj: ApiKey, post_url_continue: str | None = None) -> HttpResponse:
        """The secret is in this one response. A redirect would have to store it in a session or a cookie."""
        return self._page(request, "issued", _("Copy the new key"), key=obj, secret=vars(request)["new_secret"])

    def revoke_view(self, request: HttpRequest, key_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        key = get_object_or_404(ApiKey, pk=key_id)
        if request.method != "POST":
            return self._page(request, "revoke", _("Revoke this key?"), key=key)
        key.revoke()
        self.log_change(request, key, str(_("Revoked.")))
        messages.success(request, _("The key %(name)s was revoked.") % {"name": key.name})
        return redirect("admin:shop_apikey_changelist")

    def has_delete_permission(self, request: HttpRequest, obj: ApiKey | None = None) -> bool:
        return False

    @admin.display(description=_("revoked"), ordering="revoked_at")
    def revocation(self, key: ApiKey) -> object:
        link = reverse("admin:shop_apikey_revoke", args=[key.pk])
        return key.revoked_at or format_html('<a href="{}">{}</a>', link, _("Revoke"))

    def _page(self, request: HttpRequest, name: str, title: object, **context: object) -> HttpResponse:
        context = {**self.admin_site.each_context(request), "title": title, "opts": self.opts, **context}
        return TemplateResponse(request, f"admin/shop/apikey/{name}.html", context)
