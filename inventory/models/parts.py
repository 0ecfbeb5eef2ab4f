from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.db.models.functions import Upper
from django.utils.translation import gettext_lazy as _

MAX_QUANTITY = 1_000_000_000


class Part(models.Model):
    """Written through `catalogue`, which keeps the derived fields true. Only `ledger.record` changes the quantity."""

    sku = models.CharField(_("SKU"), max_length=64, unique=True)
    name = models.CharField(_("name"), max_length=500)
    mpn = models.CharField(_("part number"), max_length=128, blank=True)
    gtin = models.CharField(_("barcode"), max_length=32, blank=True)
    url = models.URLField(_("product page"), max_length=500, blank=True, validators=[URLValidator(["http", "https"])])
    price = models.DecimalField(
        _("price"),
        max_digits=9,
        decimal_places=2,
        validators=[MinValueValidator(Decimal(0))],
        help_text=_("What the customer pays, VAT included."),
    )
    quantity = models.PositiveIntegerField(_("in stock"), default=0, editable=False)
    reorder_level = models.PositiveIntegerField(
        _("reorder level"), default=0, validators=[MaxValueValidator(MAX_QUANTITY)]
    )
    incoming_quantity = models.PositiveIntegerField(
        _("incoming quantity"), default=0, validators=[MaxValueValidator(MAX_QUANTITY)]
    )
    incoming_date = models.DateField(_("expected on"), null=True, blank=True)
    archived = models.BooleanField(_("archived"), default=False, help_text=_("Customers are never offered it."))

    cost = models.DecimalField(
        _("cost"), max_digits=9, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(Decimal(0))]
    )
    supplier = models.CharField(_("supplier"), max_length=200, blank=True)
    bin = models.CharField(_("bin"), max_length=64, blank=True)

    # Category, brand and specs as text. A correction by staff beats a file's column, which beats the name.
    stated = models.JSONField(default=dict, editable=False)
    corrected = models.JSONField(default=dict, editable=False)

    # What the reader makes of all the above.
    category = models.CharField(_("category"), max_length=100, editable=False, db_index=True)
    brand = models.CharField(_("brand"), max_length=100, editable=False)
    specs = models.JSONField(default=dict, editable=False)
    lacks_specs = models.BooleanField(default=False, editable=False)
    model_name = models.TextField(editable=False)
    terms = models.TextField(editable=False)

    is_demo = models.BooleanField(default=False, editable=False, db_index=True)
    updated_at = models.DateTimeField(_("last changed"), auto_now=True)

    class Meta:
        verbose_name = _("part")
        verbose_name_plural = _("parts")
        constraints = [models.CheckConstraint(condition=models.Q(price__gte=0), name="price_is_not_negative")]
        indexes = [
            models.Index(
                fields=["quantity", "reorder_level", "incoming_quantity", "archived"],
                condition=models.Q(archived=False, reorder_level__gt=0, quantity__lte=models.F("reorder_level")),
                name="part_low_stock",
            ),
            models.Index(Upper("bin"), name="part_bin"),
        ]
        permissions = [("view_cost", "Can see costs and suppliers"), ("change_price", "Can set prices")]

    def __str__(self) -> str:
        return f"{self.sku} {self.name}"


class Alias(models.Model):
    """Another name by which customers ask for a part."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="aliases", verbose_name=_("part"))
    text = models.CharField(_("also asked for as"), max_length=100)

    class Meta:
        verbose_name = _("alias")
        verbose_name_plural = _("aliases")
        constraints = [models.UniqueConstraint(fields=["part", "text"], name="alias_once_per_part")]

    def __str__(self) -> str:
        return self.text


class Substitute(models.Model):
    """The staff's word on offering one part in place of another."""

    class Ruling(models.TextChoices):
        PIN = "pin", _("Offer it first")
        BLOCK = "block", _("Never offer it")

    part = models.ForeignKey(Part, models.CASCADE, related_name="substitutes", verbose_name=_("part"))
    offer = models.ForeignKey(Part, models.CASCADE, related_name="+", verbose_name=_("substitute"))
    ruling = models.CharField(_("ruling"), max_length=10, choices=Ruling)

    class Meta:
        verbose_name = _("substitute")
        verbose_name_plural = _("substitutes")
        constraints = [
            models.UniqueConstraint(fields=["part", "offer"], name="one_ruling_per_pair"),
            models.CheckConstraint(
                condition=~models.Q(part=models.F("offer")),
                name="no_substitute_for_itself",
            ),
        ]

    def __str__(self) -> str:
        return self.get_ruling_display()


class Word(models.Model):
    """A word, code or title that some part has or had. It serves to tell names from chatter and to mend typos."""

    text = models.CharField(max_length=120, primary_key=True)
    # A word's first or last letter with its length. One slip of the finger leaves one of the two letters as it was.
    front = models.CharField(max_length=4, null=True)  # noqa: DJ001 - null keeps codes out of the indexes
    back = models.CharField(max_length=4, null=True)  # noqa: DJ001

    class Meta:
        indexes = [
            models.Index(fields=[end], name=f"word_{end}", condition=models.Q(**{f"{end}__isnull": False}))
            for end in ("front", "back")
        ]

    def __str__(self) -> str:
        return self.text
