"""The form in which staff say what each column of a file holds."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from inventory.models import Part
from inventory.sheets.columns import FIELDS, STATED
from inventory.sheets.layout import Mapping

_MOST_WAREHOUSES = 100  # beyond that the column holds shelves


def role_names() -> dict[str, str]:
    """Every role that a column can have, the usual ones first."""
    labels = {field.name: str(capfirst(field.verbose_name)) for field in Part._meta.concrete_fields}
    usual = {
        "sku": labels["sku"],
        "name": labels["name"],
        "price": _("Price with VAT"),
        "net_price": _("Price without VAT"),
        "quantity": _("Quantity"),
        "warehouse": _("Warehouse"),
    }
    rare = {
        "sale_price": _("Sale price, where there is one"),
        "vat_included": _("Whether the price includes VAT"),
        "currency": _("Currency of the price"),
        "cost_currency": _("Currency of the cost"),
        "unit": _("Unit of measure"),
    }
    fields = {name: labels[name] for name in (*FIELDS, "category", "brand") if name not in usual}
    return usual | fields | rare | {name: name for name in STATED if name not in fields}


class MappingForm(forms.Form):
    def __init__(self, data: QueryDict | None, sheet: dict[str, Any], warehouses: dict[str, bool]) -> None:
        super().__init__(data)
        self.sheet, self.warehouses = sheet, warehouses if len(warehouses) <= _MOST_WAREHOUSES else {}
        choices = [("", _("Ignore it")), *role_names().items()]
        for place, (heading, role) in enumerate(zip(sheet["header"], sheet["roles"], strict=True)):
            if heading or sheet["samples"][place]:
                label = heading or _("Column %s") % (place + 1)
                field = forms.ChoiceField(label=label, choices=choices, initial=role, required=False)
                self.fields[f"column_{place}"] = field
        self.fields["for_sale"] = forms.MultipleChoiceField(
            choices=[(name, name) for name in self.warehouses],
            initial=[name for name, counted in self.warehouses.items() if counted],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def columns(self) -> Iterator[tuple[forms.BoundField, list[str]]]:
        for place, samples in enumerate(self.sheet["samples"]):
            if f"column_{place}" in self.fields:
                yield self[f"column_{place}"], samples

    def mapping(self) -> Mapping:
        return Mapping(
            roles=[self.cleaned_data.get(f"column_{place}", "") for place in range(len(self.sheet["header"]))],
            sheet=self.sheet["name"],
            warehouses={name: name in self.cleaned_data.get("for_sale", ()) for name in self.warehouses},
        )

    def clean(self) -> None:
        if fault := self.mapping().fault(self.sheet["header"]):
            raise forms.ValidationError(fault)
