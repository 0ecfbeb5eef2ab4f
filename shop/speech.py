"""Wording in a given language, whatever language the current request is in."""

from datetime import date
from decimal import Decimal
from functools import cache

from django.conf import settings
from django.utils import formats, translation
from django.utils.translation.trans_real import translation as catalogue_of


class Speech:
    def __init__(self, language: str) -> None:
        self.language = language
        catalogue = catalogue_of(language)
        self.gettext, self.ngettext = catalogue.gettext, catalogue.ngettext

    def money(self, amount: Decimal) -> str:
        with translation.override(self.language):
            return f"{formats.number_format(amount, 2, force_grouping=True)} {settings.CURRENCY}"

    def day(self, day: date) -> str:
        with translation.override(self.language):
            return formats.date_format(day, "j F")


speech_in = cache(Speech)
