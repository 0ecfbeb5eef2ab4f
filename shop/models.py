from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _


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

    details = models.JSONField(default=dict, editable=False)  # for each subject, its text in each language

    class Meta:
        verbose_name = verbose_name_plural = _("shop details")

    def __str__(self) -> str:
        return str(capfirst(_("shop details")))

    @classmethod
    def load(cls) -> "Shop":
        return cls.objects.filter(pk=1).first() or cls(pk=1)
