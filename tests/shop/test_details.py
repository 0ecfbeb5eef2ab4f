from shop.details import look_up_detail

PAGE = "/admin/shop/shop/1/change/"


def test_staff_edit_the_details_on_one_page_and_a_missing_language_falls_back(admin_client):
    assert admin_client.get("/admin/shop/shop/").url == PAGE
    texts = {"hours_en": "9 to 5", "hours_ro": "9-17", "contact_ro": "021 555 0100"}
    texts |= {"colour": "#0f766e", "days_kept": 90}
    assert admin_client.post(PAGE, texts).status_code == 302
    assert [look_up_detail("hours", language).text for language in ("en", "ro")] == ["9 to 5", "9-17"]
    assert look_up_detail("address", "en").model_dump() == {
        "subject": "address",
        "text": None,
        "contact": "021 555 0100",
    }
    assert "9 to 5" in admin_client.get(PAGE).text


def test_they_are_not_for_every_member_of_staff_to_change(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    assert client.post(PAGE, {"hours_en": "never"}).status_code == 403
