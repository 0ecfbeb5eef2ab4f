"""Uploading a shop's file: its preview, its mapping and its import."""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from inventory.admin.mapping import MappingForm, role_names
from inventory.models.uploads import Upload
from inventory.sheets import tables, uploading

_NEEDED = ("inventory.add_part", "inventory.change_part", "inventory.change_price")


class FileForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("File"), widget=forms.FileInput({"data-limit": tables.MAX_BYTES}))

    def clean_file(self) -> Any:
        try:
            tables.check_size(self.cleaned_data["file"].size)
        except tables.SheetError as error:
            raise forms.ValidationError(str(error)) from None
        return self.cleaned_data["file"]


@admin.register(Upload)
class UploadAdmin(admin.ModelAdmin[Upload]):
    list_display = ["name", "state", "user", "created_at"]
    list_select_related = ["user"]
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(_NEEDED)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return self.has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:pk>/mapping/", view(self.mapping_view), name="inventory_upload_mapping"),
            path("<int:pk>/refused/", view(self.refused_view), name="inventory_upload_refused"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if self.has_add_permission(request) and not Upload.objects.exists():
            return redirect("admin:inventory_upload_add")
        return super().changelist_view(request, {"title": _("Uploads")})

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        self._admit(request)
        form = FileForm(request.POST, request.FILES) if request.method == "POST" else FileForm()
        if form.is_valid():
            upload = uploading.receive(form.cleaned_data["file"], user=cast(User, request.user))
            return redirect("admin:inventory_upload_change", upload.pk)
        return self._page(request, "add", title=_("Upload a file"), form=form, limit=tables.MAX_BYTES // 10**6)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        upload = self._upload(request, object_id)
        if request.method == "POST":
            return self._act(request, upload)
        if upload.state == Upload.State.UNMAPPED:
            return redirect("admin:inventory_upload_mapping", upload.pk)
        names, sheet = role_names(), upload.sheets[0] if upload.sheets else {"header": [], "roles": []}
        columns = [(name, names[role]) for name, role in zip(sheet["header"], sheet["roles"], strict=True) if role]
        edits = [
            (sku, name, [(names[column], old, new) for column, old, new in cells])
            for sku, name, cells in upload.preview.get("edits", [])
        ]
        response = self._page(request, "preview", title=upload.name, upload=upload, columns=columns, edits=edits)
        if upload.is_busy:
            response["Refresh"] = "1"
        return response

    def _act(self, request: HttpRequest, upload: Upload) -> HttpResponse:
        if "discard" in request.POST and not upload.is_busy:
            uploading.discard(upload)
            return redirect("admin:inventory_upload_changelist")
        if "again" in request.POST:
            uploading.read_again(upload)
        elif "import" in request.POST:
            seen, user = request.POST.get("fingerprint", ""), cast(User, request.user)
            if not uploading.confirm(upload, fingerprint=seen, user=user) and seen != upload.fingerprint:
                messages.warning(request, _("The preview has changed since you opened it. Check it again."))
        return redirect("admin:inventory_upload_change", upload.pk)

    def mapping_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        upload = self._upload(request, str(pk))
        if upload.is_busy or upload.state == Upload.State.DONE or not upload.sheets:
            return redirect("admin:inventory_upload_change", pk)
        sheet = next((one for one in upload.sheets if one["name"] == request.GET.get("sheet")), upload.sheets[0])
        form = MappingForm(request.POST or None, sheet, sheet["warehouses"] | upload.preview.get("warehouses", {}))
        if form.is_valid():
            uploading.read_again(upload, form.mapping())
            return redirect("admin:inventory_upload_change", pk)
        return self._page(request, "mapping", title=_("Which column is which?"), upload=upload, form=form, sheet=sheet)

    def refused_view(self, request: HttpRequest, pk: int) -> FileResponse:
        upload = self._upload(request, str(pk))
        if not upload.preview.get("refused") or not upload.refused_path.exists():
            raise Http404
        return FileResponse(upload.refused_path.open("rb"), as_attachment=True, filename="refused-rows.csv")

    def _admit(self, request: HttpRequest) -> None:
        if not self.has_add_permission(request):
            raise PermissionDenied

    def _upload(self, request: HttpRequest, pk: str) -> Upload:
        self._admit(request)
        return get_object_or_404(Upload, pk=int(pk) if pk.isdecimal() else 0)

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context = self.admin_site.each_context(request) | {"opts": self.opts} | context
        return render(request, f"admin/inventory/upload/{name}.html", context)
