"""What a player may do with the data in their browser: export it, import more, or erase it."""

from fewest.static_site.worker.transfer.actions import erase_data, export_data, import_data

__all__ = ["erase_data", "export_data", "import_data"]
