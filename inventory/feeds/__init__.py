"""Feeds: files from a till or an ERP, imported on a schedule."""
