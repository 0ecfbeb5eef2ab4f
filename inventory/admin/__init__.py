from inventory.admin import movements, parts

__all__ = ["movements", "parts"]
