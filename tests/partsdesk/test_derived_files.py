import gettext
import re

from django.conf import settings
from django.core.management import call_command

from inventory.hardware.categories import CATEGORIES

ROMANIAN = settings.LOCALE_PATHS[0] / "ro" / "LC_MESSAGES"


def test_every_change_to_a_model_has_its_migration(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes" in capsys.readouterr().out


def test_the_compiled_translations_are_complete_and_current():
    with (ROMANIAN / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    written = dict(re.findall(r'^msgid "(.+)"\nmsgstr "(.*)"$', (ROMANIAN / "django.po").read_text("utf-8"), re.M))
    assert {source: compiled.gettext(source) for source in written} == written
    assert {caveat.template for category in CATEGORIES.values() for caveat in category.caveats} <= written.keys()
