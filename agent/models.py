from django.db import models


class Spending(models.Model):
    """What language models used in a day. It stands apart from the conversations, which staff may delete."""

    day = models.DateField(primary_key=True)
    microdollars = models.BigIntegerField()
    unpriced_tokens = models.BigIntegerField()

    def __str__(self) -> str:
        return str(self.day)
