from typing import Any

from django import forms
from django.utils.translation import get_language, gettext, gettext_lazy
from django.utils.translation import gettext_lazy as _

from inventory import catalogue, ledger
from inventory.hardware.categories import CATEGORIES, category_of
from inventory.hardware.specs import Spec
from inventory.hardware.title import UnreadableSpecError, read_stated, read_title
from inventory.lookup.shapes import written
from inventory.models import MAX_QUANTITY, Movement, Part
from inventory.sheets.columns import write_cell

CORRECTION = "correct_"


def correction_fields(part: Part | None) -> dict[str, forms.Field]:
    """A field for each thing that the reader works out. Left empty, it shows and keeps what was worked out."""
    read = read_title(part.name, part.stated | _category_only(part), mpn=part.mpn) if part else None
    found = read_title(part.name, part.stated, mpn=part.mpn).category if part else ""
    categories = [(category.slug, gettext_lazy(category.label)) for category in CATEGORIES.values()]
    fields: dict[str, forms.Field] = {
        "category": forms.ChoiceField(
            label=_("Category"), choices=[("", _automatic(category_label(found))), *categories]
        ),
        "brand": _text_field(_("Brand"), read.brand if read else "", 100),
    }
    if part and read:
        category = category_of(part.category)
        specs = (spec for spec in category.spec.values() if not spec.internal)
        fields |= {
            spec.name: _spec_field(spec, read.specs.get(spec.name), spec.name in category.required) for spec in specs
        }
    for name, field in fields.items():
        field.required, field.initial = False, part.corrected.get(name, "") if part else ""
    return {CORRECTION + name: field for name, field in fields.items()}


def _category_only(part: Part) -> dict[str, str]:
    return {name: text for name, text in part.corrected.items() if name == "category"}


def category_label(slug: str) -> str:
    return gettext(CATEGORIES[slug].label) if slug in CATEGORIES else slug


def _automatic(value: str) -> str:
    return gettext("Automatic: %(value)s") % {"value": value} if value else gettext("Not known")


def _text_field(label: Any, automatic: str, longest: int) -> forms.Field:
    widget = forms.TextInput({"placeholder": _automatic(automatic), "class": "vTextField"})
    return forms.CharField(label=label, max_length=longest, widget=widget)


def _spec_field(spec: Spec, value: object, needed: bool) -> forms.Field:
    if spec.type is bool:
        answers = {"yes": gettext("Yes"), "no": gettext("No")}
        choices = [("", _automatic(answers.get(write_cell(value), ""))), *answers.items()]
        field: forms.Field = forms.ChoiceField(label=gettext(spec.label), choices=choices)
    else:
        automatic = "" if value is None else written(spec.shown_as, value, get_language())
        field = _text_field(gettext(spec.label), automatic, 500)
    if needed and value is None:
        field.help_text = gettext("Alternatives are offered only when this is known.")
    return field


class PartForm(forms.ModelForm[Part]):
    """Saves only what the person changed, so a form left open never undoes a colleague's work or an import."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        category = category_of(self.instance.category)
        for name, value in self.cleaned_data.items():
            if isinstance(value, str):
                self.cleaned_data[name] = " ".join(value.split())  # as an import would read it
        for name in self.changed_data:
            if name.startswith(CORRECTION) and name in self.cleaned_data:
                try:
                    read_stated(category, {name.removeprefix(CORRECTION): self.cleaned_data[name]})
                except UnreadableSpecError:
                    self.add_error(name, _("Enter a number."))
        super().clean()
        return self.cleaned_data

    def store(self) -> Part:
        """Within the admin's transaction."""
        part = Part.objects.select_for_update().get(pk=self.instance.pk) if self.instance.pk else self.instance
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        corrections = {n.removeprefix(CORRECTION): changed.pop(n) for n in list(changed) if n.startswith(CORRECTION)}
        for name, value in changed.items():
            setattr(part, name, value)
        part.corrected = {name: text for name, text in (part.corrected | corrections).items() if text}
        part.is_demo = part.is_demo and not changed.keys() & {"sku", "name"}  # renamed, it is the shop's own
        catalogue.save(part, {*changed, "corrected", "is_demo"})
        return part


class MovementForm(forms.Form):
    """The reason gives the direction, so "sell 3" cannot be typed as "add 3", nor "counted 7" as "add 7"."""

    _KINDS = {
        "receipt": (_("Receipt: add this many"), 1),
        "sale": (_("Sale: take this many"), -1),
        "return": (_("Return: add this many"), 1),
        "write_off": (_("Write-off: take this many"), -1),
        "count": (_("Count: there are this many in all"), 0),
        "correction": (_("Correction: add this many, or take with a minus sign"), 1),
    }

    reason = forms.ChoiceField(
        label=_("Reason"), choices=[(k, v[0]) for k, v in _KINDS.items()], widget=forms.RadioSelect
    )
    units = forms.IntegerField(label=_("Units"), min_value=-MAX_QUANTITY, max_value=MAX_QUANTITY)
    note = forms.CharField(
        label=_("Note"), max_length=200, required=False, widget=forms.TextInput({"class": "vTextField"})
    )
    latest = forms.IntegerField(widget=forms.HiddenInput)  # the part's newest movement when the form was opened

    def clean(self) -> dict[str, Any]:
        reason, units = self.cleaned_data.get("reason"), self.cleaned_data.get("units")
        if units is not None and ((units < 0 and reason != "correction") or (units == 0 and reason != "count")):
            self.add_error("units", _("Enter a number above zero. The reason says whether it is added or taken."))
        return self.cleaned_data

    def change(self, part: Part) -> ledger.Change:
        reason, units = Movement.Reason(self.cleaned_data["reason"]), self.cleaned_data["units"]
        sign = self._KINDS[reason][1]
        return ledger.Change(part.pk, reason, by=sign * units) if sign else ledger.Change(part.pk, reason, to=units)
