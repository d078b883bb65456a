"""One scene in the forms in which orthophotos come."""

from functools import partial

import cv2
import numpy as np
import pyproj
import rasterio
import rasterio.shutil
from affine import Affine
from rasterio.enums import ColorInterp
from rasterio.warp import Resampling, calculate_default_transform, reproject

RED, GREEN, BLUE, OTHER = (
    ColorInterp.red,
    ColorInterp.green,
    ColorInterp.blue,
    ColorInterp.undefined,
)


class Scene:
    def __init__(self, path, folder):
        with rasterio.open(path) as file:
            self.rgb, self.crs, self.transform = file.read(), file.crs, file.transform
        self.path, self.folder, (_, self.rows, self.columns) = path, folder, self.rgb.shape

    def write(self, bands=None, name="森林 form.tif", roles=None, mask=None, **profile):
        bands, path = self.rgb if bands is None else bands, self.folder / name
        path.parent.mkdir(exist_ok=True)
        profile = {"driver": "GTiff", "crs": self.crs, "transform": self.transform} | profile
        size = dict(zip(("count", "height", "width"), bands.shape, strict=True))
        with rasterio.open(path, "w", dtype=bands.dtype, **size, **profile) as file:
            file.write(bands)
            if roles:
                file.colorinterp = roles
            if mask is not None:
                file.write_mask(mask)
        return path

    def collared(self, fill, way=None):
        """With more pixels all round."""
        bands = np.pad(self.rgb, ((0, 0), (53, 130), (77, 130)), constant_values=fill)
        shown = np.pad(np.full_like(self.rgb[0], 255), ((53, 130), (77, 130)))
        write = partial(self.write, transform=self.transform @ Affine.translation(-77, -53))
        if way == "alpha":
            return write(np.vstack([bands, shown[None]]), photometric="RGB", alpha="yes")
        with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=way == "inside"):
            mask = shown if way in ("inside", "beside") else None
            return write(bands, mask=mask, nodata=fill if way == "nodata" else None)

    def resampled(self, crs, transform, columns, rows):
        bands = np.zeros((3, rows, columns), np.uint8)
        places = {"src_transform": self.transform, "src_crs": self.crs, "dst_transform": transform}
        reproject(self.rgb, bands, **places, dst_crs=crs, resampling=Resampling.lanczos)
        return self.write(bands, crs=crs, transform=transform)

    def projected(self, crs):
        bounds = rasterio.transform.array_bounds(self.rows, self.columns, self.transform)
        place, *size = calculate_default_transform(self.crs, crs, self.columns, self.rows, *bounds)
        return self.resampled(crs, place @ Affine.scale(0.5), *(2 * side for side in size))

    def rotated(self):
        side = round(2.7 * max(self.rows, self.columns))  # it holds the whole scene
        middle = self.transform @ Affine.translation(self.columns / 2, self.rows / 2)
        turned = (
            middle
            @ Affine.rotation(25)
            @ Affine.scale(0.5)
            @ Affine.translation(-side / 2, -side / 2)
        )
        return self.resampled(self.crs, turned, side, side)

    def stretched(self, across, down):
        bands = self.rgb.repeat(down, 1).repeat(across, 2)
        return self.write(bands, transform=self.transform @ Affine.scale(1 / across, 1 / down))

    def with_world_file(self, ending, world_ending):
        path, place = self.folder / f"photo.{ending}", self.transform @ Affine.translation(0.5, 0.5)
        quality = [cv2.IMWRITE_JPEG_QUALITY, 92] * (ending == "jpg")
        path.write_bytes(cv2.imencode(path.suffix, cv2.merge(list(self.rgb[::-1])), quality)[1])
        terms = (place.a, place.d, place.b, place.e, place.c, place.f)
        path.with_suffix(world_ending).write_text("\n".join(map(str, terms)))
        if ending == "png":  # the JPEG has no coordinate system at all
            path.with_suffix(".prj").write_text(pyproj.CRS(self.crs).to_wkt("WKT1_ESRI"))
        return path

    def virtual(self):
        rasterio.shutil.copy(self.write(), self.folder / "virtual.vrt", driver="VRT")
        return self.folder / "virtual.vrt"

    def tiled(self):
        """Tiles that overlap, of which each has a transparent rim."""
        for top in range(0, self.rows, 300):
            for left in range(0, self.columns, 300):
                bands = self.rgb[:, top : top + 320, left : left + 320]
                rgba = np.pad(
                    np.vstack([bands, np.full_like(bands[:1], 255)]),
                    ((0, 0), (9 * bool(top), 0), (0, 0)),
                )
                place = self.transform @ Affine.translation(left, top - 9 * bool(top))
                self.write(
                    rgba, f"tiles/{top}_{left}.TIF", transform=place, photometric="RGB", alpha="yes"
                )
        return self.folder / "tiles"

    def tiled_with_collars(self):
        for left in (0, 150):
            bands = self.rgb[..., left : left + 250].copy()
            bands[..., np.s_[:40] if left else np.s_[-40:]] = 255
            self.write(
                bands, f"tiles/{left}.tif", transform=self.transform @ Affine.translation(left, 0)
            )
        return self.folder / "tiles"

    def five_bands(self, roles=None):
        red, green, blue = self.rgb
        bands = np.stack([blue, green, red, 0 * red, 255 - red])
        return self.write(bands, roles=roles, photometric="MINISBLACK")


UNCHANGED = {
    "RGBA": lambda scene: scene.collared(90, "alpha"),
    "internal mask": lambda scene: scene.collared(90, "inside"),
    "external mask": lambda scene: scene.collared(90, "beside"),
    "nodata": lambda scene: scene.collared(7, "nodata"),
    "black collar": lambda scene: scene.collared(0),
    "white collar": lambda scene: scene.collared(255),
    "16-bit": lambda scene: scene.write(scene.rgb.astype(np.uint16) * 257),
    "12-bit": lambda scene: scene.write(scene.rgb.astype(np.uint16) * 16),
    "reflectance": lambda scene: scene.write((scene.rgb * (10_000 / 255)).astype(np.int16)),
    "float": lambda scene: scene.write(scene.rgb.astype(np.float32) / 255),
    "striped": lambda scene: scene.write(blockysize=1, compress="lzw", interleave="band"),
    "BigTIFF": lambda scene: scene.write(bigtiff="yes", tiled=True),
    "near infrared": lambda scene: scene.write(
        np.vstack([scene.rgb, 0 * scene.rgb[:1]]), photometric="RGB"
    ),
    "five tagged bands": lambda scene: scene.five_bands([BLUE, GREEN, RED, OTHER, OTHER]),
    "chosen bands": lambda scene: f"{scene.five_bands()}|bands=3,2,1",
    "PNG": lambda scene: scene.with_world_file("png", ".pgw"),
    "south-up": lambda scene: scene.write(
        scene.rgb[:, ::-1], transform=scene.transform @ Affine(1, 0, 0, 0, -1, scene.rows)
    ),
    "non-square": lambda scene: scene.stretched(2, 1),
    "four times finer": lambda scene: scene.stretched(4, 4),
    "VRT": Scene.virtual,
    "folder of tiles": Scene.tiled,
    "tiles with collars": Scene.tiled_with_collars,
}
COMPRESSED = {
    "JPEG YCbCr": lambda scene: scene.write(
        compress="jpeg", photometric="ycbcr", jpeg_quality=90, tiled=True
    ),
    "JPEG": lambda scene: scene.with_world_file("jpg", ".jgw"),
}
WARPED = {
    "EPSG:4326": lambda scene: scene.projected("EPSG:4326"),
    "EPSG:3857": lambda scene: scene.projected("EPSG:3857"),
    "feet": lambda scene: scene.projected(
        f"+proj=utm +zone={scene.crs.to_epsg() % 100} +units=us-ft"
    ),
    "rotated": Scene.rotated,
}
