"""The legend of masks from elsewhere."""

from ..files.legend_tables import legend_in

__all__ = ["legend_in"]
