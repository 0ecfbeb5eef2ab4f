import uuid

import django.db.models.deletion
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
        migrations.AddConstraint(
            model_name="miss",
            constraint=models.UniqueConstraint(fields=("conversation", "subject"), name="one_miss_per_conversation"),
        ),
        migrations.AddField(
            model_name="upload",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL, verbose_name="by"
            ),
        ),
    ]
