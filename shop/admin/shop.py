from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from shop.details import LABELS, LONGEST
from shop.models import Shop

_TEXTS = {f"{subject}_{code}": (subject, code, name) for subject in LABELS for code, name in settings.LANGUAGES}
_HOW_TEXTS_ARE_USED = _(
    "The chat answers with these words. Where one language is empty it uses the other, "
    "and where both are, it says that it does not know."
)


class _DetailsForm(forms.ModelForm[Shop]):
    class Meta:
        widgets = {"colour": forms.ColorInput, "sites": forms.Textarea({"rows": 3, "cols": 45, "spellcheck": "false"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field, (subject, code, _name) in _TEXTS.items():
            self.initial[field] = self.instance.details.get(subject, {}).get(code, "")
        for shown in self.fields.values():
            shown.show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        """What the person left alone stays as it is now, whatever it was when the form was opened."""
        self.cleaned_data.update({name: self.initial[name] for name in self.fields if name not in self.changed_data})
        return self.cleaned_data

    def save(self, commit: bool = True) -> Shop:
        self.instance.details = {}
        for field, (subject, code, _name) in _TEXTS.items():
            if text := self.cleaned_data[field].replace("\r\n", "\n"):
                self.instance.details.setdefault(subject, {})[code] = text
        return super().save(commit)


def _text_field(code: str, name: str) -> forms.CharField:
    widget = forms.Textarea({"rows": 2, "cols": 45, "lang": code})
    return forms.CharField(label=name, max_length=LONGEST, required=False, widget=widget)


def _tag_to_copy(request: HttpRequest) -> str:
    address = request.build_absolute_uri(settings.PUBLIC_URL + reverse("widget"))
    context = {"tag": f'<script src="{address}" async></script>', "is_public": bool(settings.PUBLIC_URL)}
    return render_to_string("admin/shop/shop/tag.html", context)


@admin.register(Shop)
class ShopAdmin(admin.ModelAdmin[Shop]):
    form = type("DetailsForm", (_DetailsForm,), {field: _text_field(*text[1:]) for field, text in _TEXTS.items()})

    def get_fieldsets(self, request: HttpRequest, obj: Shop | None = None) -> Any:
        subjects = {label: [f for f, text in _TEXTS.items() if text[0] == subject] for subject, label in LABELS.items()}
        return [
            (None, {"fields": ["name", "colour", "shows_quantities", "vat_rate", "days_kept"]}),
            (_("The chat on your website"), {"fields": ["sites"], "description": _tag_to_copy(request)}),
            (_("About the shop"), {"fields": [], "description": _HOW_TEXTS_ARE_USED}),
            *((_(label), {"fields": [fields]}) for label, fields in subjects.items()),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return redirect("admin:shop_shop_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Shop:
        return Shop.load()

    def has_view_permission(self, request: HttpRequest, obj: Shop | None = None) -> bool:
        return self.has_change_permission(request)  # the chat shows all of it to anyone

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Shop | None = None) -> bool:
        return False
