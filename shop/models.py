from django.db import models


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
