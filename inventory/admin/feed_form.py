from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
from django import forms
from django.utils.translation import gettext_lazy as _

from inventory.feeds.fetching import SUFFIXES
from inventory.models.feeds import Feed


class FeedForm(forms.ModelForm[Feed]):
    """The saved path or URL is never sent back to a browser."""

    new_source = forms.CharField(
        label=_("File path or URL"),
        max_length=2000,
        widget=forms.TextInput({"class": "vLargeTextField", "autocomplete": "off", "spellcheck": "false"}),
        help_text=_("A full path on the server, or an address that starts with https:// or http://."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True
        if self.instance.pk and (source := self.fields.get("new_source")):
            source.required = False
            source.widget.attrs["placeholder"] = _("Leave it empty to keep the present one")

    def clean_new_source(self) -> str:
        source: str = self.cleaned_data["new_source"]
        if Feed(source=source).is_url:
            if not _is_sound(source):
                raise forms.ValidationError(_("Enter a valid URL."))
        elif source and not Path(source).is_absolute():
            raise forms.ValidationError(self.fields["new_source"].help_text)
        elif source and Path(source).suffix.lower() not in SUFFIXES:
            raise forms.ValidationError(Feed.Fault.NOT_A_SHEET.label)
        return source

    def clean(self) -> dict[str, Any]:
        super().clean()
        every, overdue_after = self.cleaned_data.get("every"), self.cleaned_data.get("overdue_after")
        if every and overdue_after and overdue_after <= every:
            self.add_error("overdue_after", _("This has to be longer than the time between reads."))
        return self.cleaned_data


def _is_sound(address: str) -> bool:
    """Django's own validator refuses a bare host name, which is what a till on the shop's network has."""
    try:
        url = httpx.URL(address)
        return bool(url.host and urlsplit(address).hostname) and 0 < (url.port or 80) < 65536
    except (httpx.InvalidURL, ValueError):
        return False
