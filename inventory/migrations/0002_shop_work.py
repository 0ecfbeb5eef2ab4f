import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("inventory", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Feed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True, verbose_name="next try"
                    ),
                ),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="name")),
                ("source", models.CharField(max_length=2000, verbose_name="file path or URL")),
                ("is_active", models.BooleanField(default=True, verbose_name="switched on")),
                (
                    "is_snapshot",
                    models.BooleanField(
                        default=True,
                        help_text="Untick this if a file lists only what has changed, and so may be short.",
                        verbose_name="every file lists all of its parts",
                    ),
                ),
                (
                    "every",
                    models.PositiveIntegerField(
                        default=15,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(43200),
                        ],
                        verbose_name="minutes between reads",
                    ),
                ),
                (
                    "overdue_after",
                    models.PositiveIntegerField(
                        default=120,
                        help_text="When its figures are older than this, the chat tells customers how old they are.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(43200),
                        ],
                        verbose_name="minutes until it is overdue",
                    ),
                ),
                (
                    "alert_to",
                    models.EmailField(
                        blank=True,
                        help_text="One mail when a file is held or the feed is overdue.",
                        max_length=254,
                        verbose_name="send alerts to",
                    ),
                ),
                ("language", models.CharField(default="en", max_length=10)),
                ("is_alerted", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("read_at", models.DateTimeField(null=True, verbose_name="last read")),
                ("seen", models.CharField(blank=True, max_length=64)),
                ("figures_at", models.DateTimeField(null=True, verbose_name="figures from")),
                ("written", models.JSONField(default=list)),
                ("rows", models.PositiveIntegerField(default=0)),
                ("size", models.PositiveIntegerField(default=0)),
                ("ends_its_lines", models.BooleanField(default=True)),
                ("outcome", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name": "feed",
                "verbose_name_plural": "feeds",
                "permissions": [("configure_feed", "Can choose the server files and URLs that feeds read")],
                "default_permissions": ["view", "change"],
            },
        ),
        migrations.CreateModel(
            name="HeldFile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("content", models.BinaryField()),
                ("modified_at", models.DateTimeField(null=True)),
                ("fetched_at", models.DateTimeField()),
                ("doubts", models.JSONField()),
                ("outcome", models.JSONField()),
                ("is_accepted", models.BooleanField(default=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Miss",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject", models.CharField(db_index=True, max_length=32)),
                ("sku", models.CharField(blank=True, max_length=64)),
                ("words", models.CharField(blank=True, max_length=100)),
                ("is_free_text", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("out_of_stock", "Out of stock"),
                            ("too_few", "Too few"),
                            ("not_carried", "Not carried"),
                            ("not_understood", "Not understood"),
                        ],
                        max_length=20,
                    ),
                ),
                ("wanted", models.PositiveIntegerField(default=1)),
                ("had_alternative", models.BooleanField(default=False)),
                ("day", models.DateField(db_index=True, default=django.utils.timezone.localdate)),
                ("conversation", models.BigIntegerField(null=True)),
            ],
            options={
                "verbose_name": "missed demand",
                "verbose_name_plural": "missed demand",
                "default_permissions": ["view", "delete"],
            },
        ),
        migrations.CreateModel(
            name="SavedMapping",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("mapping", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("delivery", "Goods received"), ("count", "Shelf count")],
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                ("reference", models.CharField(blank=True, max_length=100, verbose_name="invoice or note")),
                ("parts", models.PositiveIntegerField(verbose_name="parts")),
                ("left_out", models.TextField(blank=True, verbose_name="lines left out")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("key", models.UUIDField(editable=False, unique=True)),
                ("fingerprint", models.CharField(editable=False, max_length=64)),
            ],
            options={
                "verbose_name": "delivery or count",
                "verbose_name_plural": "deliveries and counts",
                "ordering": ["-id"],
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True, verbose_name="next try"
                    ),
                ),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                ("name", models.CharField(max_length=200, verbose_name="file")),
                ("key", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("language", models.CharField(default="en", max_length=10)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("reading", "Being read"),
                            ("unmapped", "Needs mapping"),
                            ("preview", "Ready to import"),
                            ("importing", "Being imported"),
                            ("done", "Imported"),
                            ("refused", "Refused"),
                        ],
                        default="reading",
                        max_length=10,
                        verbose_name="state",
                    ),
                ),
                ("progress", models.PositiveSmallIntegerField(default=0)),
                ("sheets", models.JSONField(default=list)),
                ("mapping", models.JSONField(null=True)),
                ("preview", models.JSONField(default=dict)),
                ("fingerprint", models.CharField(blank=True, max_length=64)),
            ],
            options={
                "verbose_name": "upload",
                "verbose_name_plural": "uploads",
                "ordering": ["-id"],
                "default_permissions": (),
            },
        ),
        migrations.AlterModelOptions(
            name="part",
            options={
                "permissions": [("view_cost", "Can see costs and suppliers"), ("change_price", "Can set prices")],
                "verbose_name": "part",
                "verbose_name_plural": "parts",
            },
        ),
        migrations.AddField(
            model_name="movement",
            name="incoming_change",
            field=models.IntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AddField(
            model_name="movement",
            name="reverses",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="reversal",
                to="inventory.movement",
                verbose_name="undoes",
            ),
        ),
        migrations.AlterField(
            model_name="movement",
            name="source",
            field=models.CharField(
                choices=[("admin", "Admin"), ("import", "Import"), ("feed", "Feed"), ("api", "API"), ("demo", "Demo")],
                max_length=20,
                verbose_name="source",
            ),
        ),
        migrations.AddIndex(
            model_name="part",
            index=models.Index(
                condition=models.Q(
                    ("archived", False), ("quantity__lte", models.F("reorder_level")), ("reorder_level__gt", 0)
                ),
                fields=["quantity", "reorder_level", "incoming_quantity", "archived"],
                name="part_low_stock",
            ),
        ),
        migrations.AddIndex(
            model_name="part",
            index=models.Index(django.db.models.functions.text.Upper("bin"), name="part_bin"),
        ),
        migrations.AddField(
            model_name="heldfile",
            name="feed",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="held", to="inventory.feed"
            ),
        ),
        migrations.AddConstraint(
            model_name="miss",
            constraint=models.UniqueConstraint(fields=("conversation", "subject"), name="one_miss_per_conversation"),
        ),
        migrations.AddField(
            model_name="tally",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, to=settings.AUTH_USER_MODEL, verbose_name="by"
            ),
        ),
        migrations.AddField(
            model_name="movement",
            name="tally",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="movements",
                to="inventory.tally",
                verbose_name="delivery or count",
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL, verbose_name="by"
            ),
        ),
    ]
