"""Layers that are written a block at a time, and in which a tree's row is known by its `crown_id`."""

from dataclasses import dataclass
from pathlib import Path

from geopandas import GeoDataFrame, read_file

from ..contract.project import connected
from ..geo.vectors import write_layer


@dataclass(frozen=True)
class TreeLayer:
    path: Path
    name: str
    types: dict[str, str]  # of its fields, as pandas names them

    def append(self, rows: GeoDataFrame, **layer_options: str) -> None:
        """The first rows make the file, and there need not be any."""
        write_layer(
            rows.reindex(columns=[*self.types, "geometry"]).astype(self.types),
            self.path,
            self.name,
            append=self.path.exists(),
            geometry_type="MultiPolygon",
            promote_to_multi=True,
            layer_options=layer_options,
        )

    def copy_by_id(self, target: Path, key: str) -> None:
        """Copy the rows to a new file whose key, named `key`, equals their `crown_id`.

        pyogrio numbers appended rows by itself, so SQLite does this.
        """
        TreeLayer(target, self.name, self.types).append(
            read_file(self.path, rows=1).iloc[:0], FID=key
        )
        fields, name = ", ".join(["geom", *self.types]), self.name
        with connected(target) as database:
            database.execute("ATTACH ? AS source", (str(self.path),))
            for statement in (
                f"""INSERT INTO main.{name} ({key}, {fields})
                    SELECT crown_id, {fields} FROM source.{name} ORDER BY crown_id""",  # nosec B608
                """UPDATE main.gpkg_contents SET (min_x, min_y, max_x, max_y) =
                    (SELECT min_x, min_y, max_x, max_y FROM source.gpkg_contents)""",
            ):
                database.execute(statement)
