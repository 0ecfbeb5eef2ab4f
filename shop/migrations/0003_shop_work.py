from decimal import Decimal

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("shop", "0002_shop"),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True, verbose_name="next try"
                    ),
                ),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                ("name", models.CharField(max_length=100, primary_key=True, serialize=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mail",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True, verbose_name="next try"
                    ),
                ),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                ("to", models.EmailField(max_length=254, verbose_name="to")),
                ("subject", models.CharField(max_length=200, verbose_name="subject")),
                ("body", models.TextField()),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="attempts")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("sent_at", models.DateTimeField(null=True, verbose_name="sent")),
            ],
            options={
                "verbose_name": "mail",
                "verbose_name_plural": "outbox",
            },
        ),
        migrations.AddField(
            model_name="shop",
            name="colour",
            field=models.CharField(
                default="#0f766e",
                max_length=7,
                validators=[django.core.validators.RegexValidator("^#[0-9a-fA-F]{6}\\Z")],
                verbose_name="colour",
            ),
        ),
        migrations.AddField(
            model_name="shop",
            name="days_kept",
            field=models.PositiveSmallIntegerField(
                default=90,
                validators=[django.core.validators.MinValueValidator(1)],
                verbose_name="days that conversations are kept",
            ),
        ),
        migrations.AddField(
            model_name="shop",
            name="name",
            field=models.CharField(blank=True, max_length=60, verbose_name="name"),
        ),
        migrations.AddField(
            model_name="shop",
            name="shows_quantities",
            field=models.BooleanField(
                default=True,
                help_text="If not, customers see “5+” for five or more.",
                verbose_name="show exact quantities",
            ),
        ),
        migrations.AddField(
            model_name="shop",
            name="sites",
            field=models.TextField(
                blank=True,
                help_text="Those that may show the chat, one on each line: https://shop.example",
                verbose_name="websites",
            ),
        ),
        migrations.AddField(
            model_name="shop",
            name="vat_rate",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                help_text="It is added to imported prices that are without VAT.",
                max_digits=4,
                null=True,
                validators=[django.core.validators.MinValueValidator(Decimal("0"))],
                verbose_name="VAT rate, %",
            ),
        ),
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "name",
                    models.CharField(
                        help_text="The program that uses it. Its stock movements carry this name.",
                        max_length=60,
                        verbose_name="name",
                    ),
                ),
                (
                    "scope",
                    models.CharField(
                        choices=[
                            ("read", "Read the catalogue"),
                            ("stock", "Read, and change stock"),
                            ("write", "Read, and change stock, parts and prices"),
                        ],
                        default="read",
                        max_length=10,
                        verbose_name="access",
                    ),
                ),
                (
                    "per_minute",
                    models.PositiveIntegerField(
                        default=1200,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="requests a minute",
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("beginning", models.CharField(editable=False, max_length=8, verbose_name="begins with")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("last_used_on", models.DateField(editable=False, null=True, verbose_name="last used")),
                ("revoked_at", models.DateTimeField(editable=False, null=True, verbose_name="revoked")),
                ("newest_as_of", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "verbose_name": "API key",
                "verbose_name_plural": "API keys",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("revoked_at", None)), fields=("name",), name="one_live_key_per_name"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="KeptAnswer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("idempotency_key", models.CharField(max_length=200)),
                ("request_digest", models.CharField(max_length=64)),
                ("status", models.PositiveSmallIntegerField()),
                ("body", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True, db_index=True)),
                (
                    "key",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="shop.apikey"),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("key", "idempotency_key"), name="one_answer_per_request")
                ],
            },
        ),
    ]
