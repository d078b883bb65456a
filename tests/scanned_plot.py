"""A generated laser scan with exact labels. Its scores are never accuracy."""

import laspy
import numpy as np
import pyproj

# x, y, diameter and height, in metres. The last is a sapling.
TREES = np.array(
    [(2, 2, 0.3, 10), (5, 2.5, 0.2, 8), (2.5, 5.5, 0.5, 12), (6, 6, 0.12, 7), (7.5, 4, 0.08, 2.6)]
)
CORNER = np.array([500_002.0, 5_999_980.0, 300.0])


def scan(ground=True, slope=0.3):
    """Points and their trees, with the ground as tree 0."""
    random = np.random.default_rng(0)
    parts = [
        np.column_stack([random.uniform(0, 9, (12_000 * ground, 2)), np.zeros(12_000 * ground)])
    ]
    for x, y, diameter, height in TREES:
        z = random.uniform(0, height, round(4000 * diameter * height) + 4000)
        radii = (
            diameter / 2 * (height - z) / (height - 1.3)
            if height > 3
            else np.full(len(z), diameter / 2)
        )
        foliage = (z > max(0.55 * height, 3)) & (random.random(len(z)) < 0.8)
        radii += foliage * np.sqrt(random.random(len(z))) * 0.3 * (height - z)
        angles = random.uniform(0, 2 * np.pi, len(z))
        parts.append(
            np.column_stack(
                [x + 0.03 * z + radii * np.cos(angles), y + radii * np.sin(angles), z + slope * x]
            )
        )
    parts[0][:, 2] = slope * parts[0][:, 0]
    points = np.concatenate(parts)
    return points + random.normal(0, 0.004, points.shape) + CORNER, np.repeat(
        np.arange(len(parts)), list(map(len, parts))
    )


def write(path, points, crs="EPSG:32633", version="1.4", **fields):
    header = laspy.LasHeader(point_format=6 if version == "1.4" else 1, version=version)
    header.scales, header.offsets = np.full(3, 0.001), points[:1].sum(0).round()
    las = laspy.LasData(header)
    if crs:
        las.header.add_crs(pyproj.CRS(crs))
    las.x, las.y, las.z = points.T
    for name, values in fields.items():
        if name not in las.point_format.dimension_names:
            las.add_extra_dim(laspy.ExtraBytesParams(name, "i4"))
        las[name] = values
    las.write(path)
    return path
