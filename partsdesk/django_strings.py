"""Django's own wording on the pages that staff use, where Django has no Romanian for it.

Nothing imports this. `makemessages` finds the strings here, and the project's catalogue is consulted before Django's.
"""

from django.utils.translation import gettext_noop, ngettext_lazy

# Every page
gettext_noop("Skip to main content")
gettext_noop("Breadcrumbs")
gettext_noop("Sidebar")
gettext_noop("Filter navigation items")
gettext_noop("Toggle theme (current theme: auto)")
gettext_noop("Toggle theme (current theme: light)")
gettext_noop("Toggle theme (current theme: dark)")

# The front page
gettext_noop("Model name")
gettext_noop("Add link")
gettext_noop("Change or view list link")
gettext_noop("Added:")
gettext_noop("Changed:")
gettext_noop("Deleted:")
gettext_noop("You don’t have permission to view or edit anything.")

# Lists and forms
gettext_noop("Show counts")
gettext_noop("Hide counts")
gettext_noop("Select all objects on this page for an action")
gettext_noop("Select this object for an action - {}")
gettext_noop("View selected %(model)s")
gettext_noop("Error:")
ngettext_lazy("Please correct the error below.", "Please correct the errors below.")
gettext_noop("The %(name)s “%(obj)s” was deleted successfully.")
gettext_noop("%(name)s with ID “%(key)s” doesn’t exist. Perhaps it was deleted?")
gettext_noop("This object doesn’t have a change history. It probably wasn’t added via this admin site.")
ngettext_lazy("entry", "entries")

# Accounts
gettext_noop("After you’ve created a user, you’ll be able to edit more user options.")
gettext_noop("Thanks for spending some quality time with the web site today.")
ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)
