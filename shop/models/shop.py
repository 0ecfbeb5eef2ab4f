from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from shop.origins import origin_of

MOST_SITES = 50


class Memo(models.Model):
    """Something that this installation has to remember, such as that the demo was already offered."""

    key = models.CharField(max_length=50, primary_key=True)
    value = models.CharField(max_length=200)

    def __str__(self) -> str:
        return f"{self.key}: {self.value}"

    @classmethod
    def recall(cls, key: str) -> str:
        return cls.objects.filter(key=key).values_list("value", flat=True).first() or ""

    @classmethod
    def note(cls, key: str, value: str = "yes") -> None:
        cls.objects.update_or_create(key=key, defaults={"value": value})


class Shop(models.Model):
    """The one row that holds what staff have said about their shop."""

    name = models.CharField(_("name"), max_length=60, blank=True)
    colour = models.CharField(
        _("colour"), max_length=7, default="#0f766e", validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z")]
    )
    shows_quantities = models.BooleanField(
        _("show exact quantities"), default=True, help_text=_("If not, customers see “5+” for five or more.")
    )
    sites = models.TextField(
        _("websites"), blank=True, help_text=_("Those that may show the chat, one on each line: https://shop.example")
    )
    vat_rate = models.DecimalField(
        _("VAT rate, %"),
        max_digits=4,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal(0))],
        help_text=_("It is added to imported prices that are without VAT."),
    )
    days_kept = models.PositiveSmallIntegerField(
        _("days that conversations are kept"), default=90, validators=[MinValueValidator(1)]
    )
    details = models.JSONField(default=dict, editable=False)  # for each subject, its text in each language

    class Meta:
        verbose_name = verbose_name_plural = _("shop details")

    def __str__(self) -> str:
        return str(capfirst(_("shop details")))

    @classmethod
    def load(cls) -> "Shop":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @property
    def shown_name(self) -> str:
        return self.name or "Partsdesk"

    def origins(self) -> list[str]:
        """Of the websites that may show the chat."""
        return list(dict.fromkeys(filter(None, map(origin_of, self.sites.splitlines()))))

    def clean(self) -> None:
        lines = [line.strip() for line in self.sites.splitlines() if line.strip()]
        if len(lines) > MOST_SITES:
            raise ValidationError({"sites": _("List at most %(most)s websites.") % {"most": MOST_SITES}})
        problem = _("“%(line)s” is not the address of one website. Write it like https://shop.example, with no *.")
        if problems := [problem % {"line": line[:100]} for line in lines if not origin_of(line)]:
            raise ValidationError({"sites": problems})
        self.sites = "\n".join(self.origins())
