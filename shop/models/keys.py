import hashlib
import secrets

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

_SHOWN = 8  # characters of a secret, enough to tell which key a program holds


class ApiKey(models.Model):
    """A program's access to the API. Only a hash of its secret is kept."""

    class Scope(models.TextChoices):
        """Each includes those above it."""

        READ = "read", _("Read the catalogue")
        STOCK = "stock", _("Read, and change stock")
        WRITE = "write", _("Read, and change stock, parts and prices")

    name = models.CharField(
        _("name"), max_length=60, help_text=_("The program that uses it. Its stock movements carry this name.")
    )
    scope = models.CharField(_("access"), max_length=10, choices=Scope, default=Scope.READ)
    per_minute = models.PositiveIntegerField(
        _("requests a minute"), default=1200, validators=[MinValueValidator(1), MaxValueValidator(1_000_000)]
    )
    digest = models.CharField(max_length=64, unique=True, editable=False)
    beginning = models.CharField(_("begins with"), max_length=_SHOWN, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    last_used_on = models.DateField(_("last used"), null=True, editable=False)
    revoked_at = models.DateTimeField(_("revoked"), null=True, editable=False)
    newest_as_of = models.DateTimeField(null=True, editable=False)  # of its writes, by the program's own clock

    class Meta:
        verbose_name = _("API key")
        verbose_name_plural = _("API keys")
        constraints = [
            models.UniqueConstraint(fields=["name"], condition=models.Q(revoked_at=None), name="one_live_key_per_name")
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def live(cls) -> "models.QuerySet[ApiKey]":
        return cls.objects.filter(revoked_at=None)

    @classmethod
    def find(cls, secret: str) -> "ApiKey | None":
        return cls.live().filter(digest=_digest(secret)).first()

    def issue(self) -> str:
        """Stores a new key, and gives its secret, which cannot be had again."""
        secret = f"pd_{secrets.token_hex(24)}"
        self.digest, self.beginning = _digest(secret), secret[:_SHOWN]
        self.save()
        return secret

    def revoke(self) -> None:
        self.live().filter(pk=self.pk).update(revoked_at=timezone.now())

    def allows(self, scope: Scope) -> bool:
        return self.Scope.values.index(self.scope) >= self.Scope.values.index(scope)


class KeptAnswer(models.Model):
    """What a write with an Idempotency-Key was answered, stored in that write's own transaction."""

    key = models.ForeignKey(ApiKey, models.CASCADE, related_name="+")
    idempotency_key = models.CharField(max_length=200)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    body = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["key", "idempotency_key"], name="one_answer_per_request")]

    def __str__(self) -> str:
        return self.idempotency_key


def _digest(secret: str) -> str:
    """A secret of 192 random bits cannot be guessed, so it needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()
