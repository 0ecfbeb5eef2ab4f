import re

from django import forms
from django.core.validators import validate_email
from django.utils.translation import gettext_lazy as _

from chat.models.inbox import Message

_PHONE = re.compile(r"\+?[ ()./-]*(?:[0-9][ ()./-]*){6,15}")


class NotifyForm(forms.Form):
    email = forms.EmailField(
        label=_("Your email address"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def clean_email(self) -> str:
        """Quotes and other scripts give one mailbox endless spellings, each of which could be mailed."""
        email: str = self.cleaned_data["email"]
        if not re.fullmatch(r"[\w.+'-]+@[\w.-]+", email, re.ASCII):
            raise forms.ValidationError(validate_email.message)
        return email


class MessageForm(forms.ModelForm[Message]):
    consent = forms.BooleanField(
        label=_("The shop may keep these details, and contact me about this message."),
        error_messages={"required": _("We cannot answer without your consent.")},
    )

    class Meta:
        model = Message
        fields = ["text", "contact", "name"]
        labels = {
            "text": _("Your message"),
            "contact": _("Your email address or phone number"),
            "name": _("Your name, if you like"),
        }
        widgets = {"text": forms.Textarea({"rows": 5}), "name": forms.TextInput({"autocomplete": "name"})}

    def clean_contact(self) -> str:
        contact: str = self.cleaned_data["contact"]
        try:
            if not _PHONE.fullmatch(contact):
                validate_email(contact)
        except forms.ValidationError:
            raise forms.ValidationError(_("Enter an email address or a phone number.")) from None
        return contact
