"""Aliases and substitutes, as rows on a part's form."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from inventory.models import Alias, Part, Substitute


class RowForm(forms.ModelForm[Any]):
    unique: str  # the field that no two rows of one part share

    def has_changed(self) -> bool:
        return bool(set(self.changed_data) - {"id"})  # the id differs only when a colleague has deleted the row

    def clean(self) -> dict[str, Any]:
        """The formset compares only the rows on the page, and a colleague or a double click may have added one."""
        super().clean()
        part, value = self.cleaned_data.get("part"), self.cleaned_data.get(self.unique)
        if part and part.pk and value:
            others = type(self.instance).objects.filter(part=part).exclude(pk=self.instance.pk)
            if others.filter(**{self.unique: value}).exists():
                self.add_error(self.unique, _("The part already has this one."))
        return self.cleaned_data


class AliasForm(RowForm):
    unique = "text"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.initial.get("text") and not self.instance.pk and "text" in self.fields:
            self.fields["text"].widget.attrs["autofocus"] = True  # it is far down the page


class SubstituteForm(RowForm):
    unique = "offer"

    def clean(self) -> dict[str, Any]:
        super().clean()
        if (offer := self.cleaned_data.get("offer")) and offer == self.cleaned_data.get("part"):
            self.add_error("offer", _("A part cannot be its own substitute."))
        return self.cleaned_data


class Rows(forms.BaseInlineFormSet[Any, Part, Any]):
    """Like the part's own form, saves only what the person changed since the page was opened."""

    def add_fields(self, form: Any, index: int | None) -> None:
        if index is not None and index < self.initial_form_count():
            form.empty_permitted = True  # a row that was not touched is not even validated
            for field in form.fields.values():
                field.show_hidden_initial = True
        super().add_fields(form, index)

    def clean(self) -> None:
        super().clean()
        # The page shows neither that row nor its error.
        if any("id" in form.errors for form in self.initial_forms if not form.cleaned_data.get("DELETE")):
            raise forms.ValidationError(_("A colleague has deleted a row that you changed. Open the part again."))

    def save_existing(self, form: Any, obj: Any, commit: bool = True) -> Any:
        obj.save(update_fields=form.changed_data)
        return obj


class AliasInline(admin.TabularInline[Alias, Part]):
    model = Alias
    form = AliasForm
    formset = Rows

    def suggested(self, request: HttpRequest, part: Part | None) -> str:
        """The alias that a link to the form proposes, as `?alias=TEXT`. It is stored only when the form is saved."""
        text = " ".join(request.GET.get("alias", "").replace("\0", "").split())
        if request.method != "GET" or not text or not part or not part.pk:
            return ""
        return "" if part.aliases.filter(text=text).exists() else text

    def get_extra(self, request: HttpRequest, obj: Part | None = None, **kwargs: Any) -> int:
        return 1 if self.suggested(request, obj) else 0


class SubstituteInline(admin.TabularInline[Substitute, Part]):
    model = Substitute
    form = SubstituteForm
    formset = Rows
    fk_name = "part"
    autocomplete_fields = ["offer"]
    extra = 0
