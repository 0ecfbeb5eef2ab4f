from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from inventory.api import api
from shop.views import health

admin.site.site_header = admin.site.site_title = "Partsdesk"

urlpatterns = [
    path("", include("chat.urls")),
    path("", include("chat.requests_urls")),
    path("admin/language/", set_language, name="set_language"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("healthz", health),
]
