"""Conversations with customers, and the page on which they happen."""
