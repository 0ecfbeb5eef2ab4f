from django.urls import path

from chat import views, widget

urlpatterns = [
    path("", views.chat_page, name="chat"),
    path("theme.css", views.theme, name="theme"),
    path("widget.js", widget.script, name="widget"),
    path("widget/launcher", widget.launcher),
    path("widget/chat", widget.frame, name="widget-frame"),
]
