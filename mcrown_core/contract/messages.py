"""Everything the engine says. A message travels as its name and values, to be translated."""

from __future__ import annotations

from enum import Enum

from .language import translatable, translated


class Message(Enum):
    # Progress and results
    LOADING = translatable("Loading the model")
    DEVICE = translatable("The model runs on this computer's {device} (number format {precision}).")
    MAPPING = translatable("Mapping")
    WRITING = translatable("Writing the layers")
    READING_CROWNS = translatable("Looking at the crowns")
    MAPPED = translatable("{crowns} crowns mapped on {hectares} ha in {seconds} s.")
    KEPT = translatable("{count} crowns in the region were kept, as a person had worked on them.")
    TAUGHT = translatable("Taught {species} species from {crowns} crowns. The model is {path}.")
    TAUGHT_CONDITIONS = translatable(
        "Taught {species} conditions from {crowns} crowns. The model is {path}."
    )
    TAUGHT_SCORE = translatable(
        "On places that were held out, {accuracy} of the crowns get the right class (macro-F1 "
        "{macro_f1}). Always saying the commonest class gets {commonest}. Each row below is a "
        "labelled class, and each column what it was taken for.\n{confusion}"
    )
    FITTING_OUTLINES = translatable("Comparing outlines with yours")
    OUTLINES_LEARNT = translatable(
        "The model now outlines {after} of your {count} crowns right, and before it did {before}. "
        "Its F1 score on them rose from {f1_before} to {f1_after}. Each was checked with settings that "
        "were chosen without it."
    )
    OUTLINES_NO_GAIN = translatable(
        "The model outlines {before} of your {count} crowns right, and no other setting does better on "
        "crowns that were left out of the choice. So the outlines stay as they are. Correct more of "
        "them, or train a model."
    )
    CLASSIFIED = translatable("{crowns} crowns classified, in {path}.")

    ADOPTED = translatable("{crowns} polygons copied to {path}. {overlaps} pairs of them overlap.")

    EXPORTING = translatable("Cutting tiles")
    EXPORTED = translatable(
        "{tiles} tiles with {crowns} labelled crowns were written. {path} now holds {total} tiles."
    )
    LABELS_MENDED = translatable(
        "Of the polygons, {invalid} were invalid and were repaired, {multipart} have several "
        "parts, and {overlapping} overlap another. Where they do, the smaller one counts."
    )
    LABELS_IGNORED = translatable(
        "{count} crowns are unreviewed or have a bad outline, and are marked as not labelled."
    )
    BOXES_OUTLINED = translatable(
        "{count} labels are boxes. Their outlines were estimated from the imagery inside them."
    )
    PARTLY_LABELLED = translatable(
        "{count} of {total} tiles hold ground that nobody labelled. COCO and YOLO cannot mark "
        "that: with them, use the files named complete."
    )
    MASKS_BINARY = translatable("The masks hold only 0 and 255, so 255 is taken for tree.")
    STUDYING = translatable("Running the starting model")
    TRAINING = translatable("Training")
    SCORING = translatable("Scoring")
    TRAINING_TIME = translatable(
        "{steps} steps on {tiles} tiles will take about {time} (hours:minutes) on {device}."
    )
    RESUMED = translatable("Going on from step {step}.")
    VALIDATED = translatable("Step {step} of {steps}: validation mIoU {miou:.3f}.")
    TRAINED = translatable("The model is {path}.")
    HELD_OUT = translatable(
        "On {tiles} held-out tiles its mIoU is {miou}, and that of {start} is {start_miou}."
    )
    TRAINED_CROWNS = translatable(
        "There it finds {after} of the outlined crowns, and {start} finds {before}. False crowns "
        "count against these figures (F1)."
    )
    TRAINED_SPECIES = translatable(
        "It gives {after} of the labelled crowns the right species, and {start} does so for {before}."
    )
    CROSS_VALIDATED = translatable("Over {folds} folds the mIoU is {mean} ± {deviation}.")
    SCORED_PIXELS = translatable("Pixels: mIoU {miou}, macro-F1 {macro_f1}, accuracy {accuracy}.")
    SCORED_TREES = translatable("Trees: F1 {f1}, precision {precision}, recall {recall}.")
    REPORTED = translatable("The report is {path}.")
    FINE = translatable(
        "The image's {image_cm} cm pixels are averaged to the model's resolution of {model_cm} cm. "
        "A model trained at a finer resolution could use their detail."
    )

    GOING_ON = translatable("Going on from an earlier run, which had done {percent} %.")

    ALIGNING = translatable("Aligning the flights")
    FOLLOWING = translatable("Following the trees")
    ALIGNED = translatable(
        "The new flight lies {shift_m} m from the old one ({shift_east_m} m east, {shift_north_m} m "
        "north). From place to place that differs by up to {shift_spread_m} m."
    )
    REMEASURED = translatable(
        "{same} trees are the same, {died} died, {gone} are gone and {new} are new. {uncertain} are "
        "uncertain, and {not_imaged} are seen in one flight only."
    )

    MATCHING = translatable("Matching stems")
    SUMMING = translatable("Summing the stands")
    FINDING_GAPS = translatable("Finding the gaps")
    CALIBRATING = translatable("Calibrating on the field plots")
    SAMPLING = translatable("Drawing the sample")
    STEMS_READ = translatable("{count} stems were read, with these columns: {columns}.")
    SHEETS_READ = translatable("These sheets were read: {sheets}.")
    SHEETS_SKIPPED = translatable(
        "These sheets lack the headings of a list of stems, and were not read: {sheets}."
    )
    ROWS_SKIPPED = translatable(
        "These rows hold a total, a remark or units, and are no stems: {rows}."
    )
    STEMS_REPEATED = translatable("{count} stems are on more than one sheet, and count once.")
    STEMS_GONE = translatable("{count} stems no longer stand, and are left out.")
    STEMS_MATCHED = translatable(
        "{clear} stems match a crown clearly and {doubtful} doubtfully. {overtopped} are "
        "overtopped, {no_crown} have no crown and {no_position} no position. {path} lists each."
    )
    SUMMED = translatable(
        "The table counts {crowns} crowns in {stands} stand(s). {outside} crowns lie outside."
    )
    CALIBRATED = translatable(
        "Calibrated on {plots} field plots. When each plot is estimated from the others, its basal "
        "area is off by about {error} %. Simply taking the other plots' mean is off by {plain} %."
    )
    DELIVERED = translatable("The delivery is {path}. It holds no history and no reviewers' names.")
    DELIVERED_WITH_NAMES = translatable(
        "The delivery is {path}. It holds the history and the reviewers' names."
    )
    SAMPLED = translatable(
        "{points} points in {strata} classes are in {path}. Label them on the Review tab, which "
        "hides the map meanwhile."
    )
    ASSESSED = translatable("The overall accuracy is {value} ± {ci95} %, from {points} points.")
    TRAINED_POINTS = translatable(
        "{count} points lie in crowns that the model may have learnt from."
    )

    READING_CLOUD = translatable("Reading the cloud")
    FINDING_STEMS = translatable("Finding the stems")
    SEGMENTING = translatable("Separating the trees")
    CLOUD_DONE = translatable(
        "{stems} trees, of which {crowns} are seen from above, are in {path}."
    )
    CLOUD_LOCAL = translatable(
        "The cloud has no coordinate system, so the layers have its local coordinates, in {unit}. "
        "If it has one, give it under “Coordinate system”."
    )

    GETTING_UV = translatable("Fetching the installer")
    GETTING_PYTHON = translatable("Setting up Python")
    GETTING_LIBRARIES = translatable("Fetching the libraries")
    PREPARING_LIBRARIES = translatable("Preparing the libraries")
    COPYING = translatable("Copying")
    TESTING = translatable("Fetching the networks (200 MB, once) and testing")
    DOWNLOADED = translatable("{done} of {total} MB have arrived.")
    BUNDLED = translatable("The bundle is {path}. Copy that folder to the other computer.")
    TESTED = translatable("The engine works on {device} in {precision}: {seconds} s for a window.")
    CHECKING_DEVICE = translatable("Checking the device, once")
    AS_IT_IS = "{text}"

    LABELS_KEPT = translatable(
        "{count} labels from files that were exported earlier stay in the set."
    )
    STANDS_JOINED = translatable(
        "{count} polygons share their {field} with another, and were joined."
    )

    # Warnings
    SEASON_DIFFERS = translatable(
        "{count} trees look changed in a way that the season could cause, so they are uncertain. "
        "Settle them in the review of changes, or fly in the same season."
    )
    TAKEN_AS_TREES = translatable(
        "The map names no species, so these answers count as a tree: {codes}. Write no tree for "
        "any that is not one."
    )
    NO_SPECIES_FIELD = translatable("{path} has no field named species, so every crown is unknown.")
    NO_GROUND = translatable(
        "The reference marks no ground as bare, so the pixel measures cannot see false canopy. "
        "Under “Plots”, give the areas in which it holds every tree."
    )
    TILES_COARSER = translatable(
        "The imagery has {image_cm} cm and this set {tiles_cm} cm, so fine detail is lost. "
        "Export into an empty folder to keep it."
    )
    SHIFT_AT_LIMIT = translatable(
        "These plots seem shifted by {limit} m or more, which is too far to trust: {plots}. "
        "Check their coordinates."
    )
    CLOUD_NO_GROUND = translatable(
        "The cloud holds no ground, so heights are measured from the feet of the stems."
    )
    NO_CUDA_BUILD = translatable(
        "The GPU's libraries could not be fetched from PyTorch's own server, so the CPU is used. "
        "Allow that server in the firewall, and press Check and repair."
    )
    GPU_NO_BUILD = translatable(
        "The GPU {name} is not used, because the engine was set up without its libraries. "
        "Press Check and repair, or install a CUDA build of torch."
    )
    GPU_HIDDEN = translatable(
        "The GPU {name} is not used, because the variable CUDA_VISIBLE_DEVICES hides it. Unset "
        "that."
    )
    GPU_TOO_OLD = translatable(
        "The GPU {name} is not used, because it is too old for CUDA {cuda}. "
        "Press Check and repair, or install the cu126 build of torch."
    )
    GPU_DRIVER = translatable(
        "The GPU {name} is not used, because CUDA {cuda} does not start with its driver, {driver}. "
        "Update the driver, and restart the computer."
    )
    STEMS_UNNAMED = translatable("{count} of {total} stems have no species, and label no crown.")
    MAPPING_ROWS_UNUSED = translatable(
        "These rows of the class table name no class of the tiles: {rows}. These classes are in "
        "no row, and stay as they are: {codes}."
    )
    EQUATIONS_UNUSED = translatable(
        "No stem has the species {rows} of the equations, and these species take the row * instead: "
        "{codes}. Check the spelling."
    )
    SPECIES_MISSPELT = translatable(
        "These species may be misspelt, so their stems are left for you to review: {codes}."
    )
    UNKNOWN_CODES = translatable(
        "These species are not in the crowns' legend, and are kept as typed: {codes}."
    )
    HEIGHTS_SHIFTED = translatable(
        "The heights seem shifted by {size} m against the image: they lie {east} m east and "
        "{north} m north of it. Crown heights may be wrong until the two are aligned."
    )
    TOO_FEW_PLOTS = translatable(
        "Only {count} field plots can be used, and {least} are needed to know the error. So there "
        "are no figures for stems. Measure more plots, in all kinds of stand."
    )
    PLOTS_UNMAPPED = translatable(
        "These plots are not wholly on the map, and are left out: {plots}."
    )
    PLOTS_UNMEASURED = translatable(
        "These plots have crowns but no living stem, and are left out as not measured: {plots}."
    )
    STEMS_OUTSIDE_PLOTS = translatable(
        "{count} of {total} stems belong to no plot, and are left out."
    )
    DIAMETERS_FILLED = translatable(
        "{count} stems have no diameter, and are given the median of their species."
    )
    TOO_FEW_SAMPLE_TREES = translatable(
        "Fewer than {limit} stems have a value for {name}, so that figure is left out."
    )
    UNLIKE_PLOTS = translatable(
        "{count} stands are unlike every field plot, so their figures may be further off than "
        "their intervals say: {stands}. Measure plots in them."
    )
    REPORT_WITHOUT_IMAGERY = translatable(
        "The report's map has no imagery. {path} is missing, or is too large to read without "
        "overviews. Put it back or build its overviews, and run this again."
    )
    MAP_CHANGED = translatable(
        "The map has changed since the sample was drawn, at {count} of its points. The figures are "
        "for today's map on the {hectares} ha that were sampled. They are too high if it was "
        "corrected with the sample's points in view."
    )
    SAMPLE_FOREIGN = translatable(
        "This file does not say how its points were drawn. They are taken to be random within each "
        "of the map's classes as they are today."
    )
    SAMPLE_UNFINISHED = translatable(
        "The sample is unfinished: {count} of {total} points have no label, or are labelled "
        "unknown. They lie in these classes of the map: {strata}."
    )
    EMPTY_STRATA = translatable(
        "These classes of the map have no labelled point, so their {hectares} ha are left out of "
        "every figure: {strata}."
    )
    THIN_STRATA = translatable(
        "These classes of the map have fewer than {limit} labelled points, so the intervals are "
        "rough: {strata}."
    )
    REFERENCE_ONLY = translatable("These classes are in the sample and not in the map: {codes}.")
    UNSETTLED = translatable(
        "{count} disputes between the interpreters are not settled. The first one's answers count."
    )
    STARTING_OVER = translatable(
        "The unfinished map in this folder had another image, model, region or setting, so this "
        "one starts from the beginning."
    )
    SMALLER_BATCH = translatable("The GPU ran short of memory, so it now takes {count} at a time.")
    METRES_ASSUMED = translatable(
        "{path} has a world file and no coordinate system. Its units are taken to be metres. If "
        "they are not, give it a “Pixel size on the ground (m)”."
    )
    FEW_FOLDS = translatable(
        "The labels lie in too few places for four folds, and fill {count}. Label elsewhere too, "
        "or export smaller tiles."
    )
    IMAGES_MISSING = translatable(
        "{count} images that the annotations list are not in the folder, such as {name}. They are "
        "left out."
    )
    SPLIT_UNMATCHED = translatable(
        "{count} names in the split lists have no image, such as {names}."
    )
    SPLIT_UNLISTED = translatable(
        "{count} images are in no split list and are not used, such as {names}."
    )
    FOLDS_BY_NAME = translatable(
        "The images have no georeferencing and no split, so the folds follow the order of their "
        "names. If neighbours fall in different folds, the scores are too high."
    )
    NOT_HELD_OUT = translatable("No tiles were held out, so the model has no scores.")
    ONLY_HELD_OUT = translatable(
        "These species occur only in held-out tiles, and are not learnt: {species}. "
        "Label them in more places."
    )
    NO_BETTER = translatable(
        "Training did not improve on {start}. Keep that model, or label more crowns."
    )
    SCORED_EDITS = translatable(
        "{count} of the map's crowns were set by a person, so this is not the model's own score."
    )
    NO_SHARED_SPECIES = translatable(
        "The map and the reference share no species code. Check the field and its spelling."
    )
    DEVICE_FAILED = translatable(
        "{device} in {precision} gives other results than the CPU ({reason}), so that combination "
        "is not used. Updating the graphics driver may mend that."
    )
    GPU_UNUSED = translatable(
        "A GPU is present but cannot be used, so the CPU is. “Diagnostics” says why."
    )
    COARSE = translatable(
        "The image's resolution is {image_cm} cm and the model was trained at {model_cm} cm. "
        "Expect missed crowns and wrong species."
    )
    CLIPPED = translatable(
        "About {percent} % of the imagery is overexposed, and clipped to white. It is mapped, but "
        "expect missed crowns and wrong species. Export the orthophoto darker if you can."
    )
    HEIGHTS_FROM_SURFACE = translatable(
        "{path} was taken for a surface model, so heights are measured from the open ground in it. "
        "{count} of {total} crowns have no such ground near them, and no height. A “Terrain "
        "model” gives them one. If the file holds tree heights, say so under “Kind of heights”."
    )
    HEIGHTS_IN_METRES = translatable(
        "{path} names no unit, so it was read in metres, and its tallest trees are about {top} m. "
        "If that is three times too tall, choose feet under “Unit of the heights”."
    )
    HEIGHTS_MISSING = translatable(
        "{count} of {total} crowns have no height, as {path} has no usable values under them."
    )
    HEIGHT_FIELD_IMPOSSIBLE = translatable(
        "{count} values of height_m in {path} cannot be tree heights in metres, so {dropped} "
        "crowns count as not measured. Correct the field, or give “Measured heights” to measure "
        "them anew."
    )
    NOT_IMAGED = translatable(
        "{count} of {total} features lie outside the imagery and were left out."
    )
    NOT_CLASSIFIED = translatable(
        "{count} of {total} features lie outside the imagery and got no species."
    )
    RARE_SPECIES = translatable("Label more examples of: {species}. Each has fewer than {limit}.")
    NO_SCORE = translatable("There are too few labels, or too few places, to estimate accuracy.")
    FIELDS_RENAMED = translatable("These fields were kept under a new name: {fields}.")

    # Refusals: the request
    VALUE_MISSING = translatable("{name} is needed. Give it a value.")
    VALUE_UNKNOWN = translatable("{job} has no parameter {name}. Its parameters are: {known}.")
    VALUE_RANGE = translatable("{name} is {value}. Give a number from {minimum} to {maximum}.")
    VALUE_WHOLE = translatable(
        "{name} is {value}. Give a whole number from {minimum} to {maximum}."
    )
    VALUE_CHOICE = translatable("{name} is {value}. Choose one of: {choices}.")
    CROWN_SIZE = translatable(
        "The crown size is {value}. Give auto, smaller, usual, larger, or a width from {minimum} to "
        "{maximum} metres."
    )
    TOO_FEW_OUTLINES = translatable(
        "{count} crowns on the imagery were drawn, changed or confirmed by a person, and {least} are "
        "needed. Correct or confirm the outlines of some more."
    )
    FILE_MISSING = translatable(
        "{path} does not exist. Check the path, and that its drive is connected."
    )
    CANNOT_WRITE = translatable(
        "{path} cannot be written ({reason}). Close programs that hold it, free some space, "
        "or choose another place."
    )
    PATH_TOO_LONG = translatable(
        "The path {path} is too long for Windows. Choose a folder nearer the top of the drive."
    )
    DISK_TOO_SMALL = translatable(
        "This job needs about {needed} MB in {path}, and {free} MB are free. Free some space, or "
        "choose another drive."
    )
    DISK_FULL = translatable(
        "The drive of {path} is full. Free some space and start again: a map goes on where it "
        "stopped."
    )
    TOO_MANY_PIXELS = translatable(
        "This job would cover {count} megapixels, and the limit is {limit}. Check the raster's "
        "size, and work on it in parts."
    )
    TOO_FAR_APART = translatable(
        "The imagery is scattered over {count} km², and one map spans at most {limit} km². Map "
        "the distant plots into folders of their own."
    )
    TOO_MANY_VERTICES = translatable(
        "A feature of {path} has {count} vertices, and the limit is {limit}. Simplify it."
    )
    CLUSTER_MISSING = translatable(
        'A scheduler needs Dask. Install it into the engine: pip install "dask[distributed]".'
    )
    SCHEDULER_UNREACHABLE = translatable(
        "No Dask scheduler with a worker answers at {address}. Start them, and check the address."
    )
    WORKER_DIFFERS = translatable(
        "A worker has another image, model or version of MonoCrown. Give every worker the same "
        "version, and the same files at the same paths."
    )
    WORKER_FAILED = translatable(
        "The workers could not finish ({reason}). See their logs, and start again: the map goes on "
        "where it stopped."
    )
    OUTPUT_IS_INPUT = translatable("{path} is an input of this job. Choose another output file.")
    OUTPUT_FOREIGN = translatable(
        "{path} exists and is not known to be this job's own, so it is never replaced. Choose "
        "another output, or rename that file."
    )
    OUTPUT_CHANGED = translatable(
        "{path} has been changed since MonoCrown wrote it, so it is never replaced. Choose "
        "another output, or rename that file to keep your changes."
    )
    OUTPUT_FORMAT = translatable("{path} has no known ending. Use one of: {endings}.")
    DEVICE_UNUSABLE = translatable(
        "The device {device} cannot be used ({reason}). Set “Device” to auto or cpu, or update the "
        "graphics driver."
    )
    OUT_OF_MEMORY = translatable(
        "{device} ran out of memory. Close other programs that use it, or set “Device” to cpu."
    )

    # Refusals: rasters
    IMAGE_UNREADABLE = translatable(
        "{path} cannot be read as a raster. It may be damaged, or in a format such as ECW: "
        "copy it again, or save it as GeoTIFF."
    )
    IMAGE_DAMAGED = translatable(
        "{path} is cut short or damaged: some of its pixels cannot be read. "
        "Copy or export it again."
    )
    IMAGE_BANDS = translatable(
        "{path} has {count} band(s), and red, green and blue are needed. "
        "Choose the colour orthophoto."
    )
    BAND_MISSING = translatable(
        "{path} lacks a red, a green or a blue band: it has {bands}. The models need all three, so "
        "choose the colour orthophoto of the flight. To go on with false colours, give three band "
        "numbers under “Bands”."
    )
    BANDS_UNKNOWN = translatable(
        "{path} has {count} bands and does not say which are red, green and blue. Choose them in "
        "the layer's symbology, or give their numbers under “Bands”. Most multispectral cameras "
        "have 3,2,1."
    )
    BANDS_WRONG = translatable(
        "The bands are {value}. Give red, green and blue as three different numbers from 1 to "
        "{count}, such as 3,2,1."
    )
    NO_IMAGES = translatable(
        "{path} holds no images. Choose an orthophoto, or a folder of its tiles."
    )
    TILE_NOT_PLACED = translatable(
        "{path} is not georeferenced north up, so it cannot join the folder's other tiles. "
        "Move it out, or warp the tiles into one raster."
    )
    TILES_UNLIKE = translatable(
        "{path} differs from {first} in coordinate system, bands or data type. "
        "Keep only one orthophoto's tiles in the folder."
    )
    IMAGE_NOT_PLACED = translatable(
        "{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, "
        "or give it a “Pixel size on the ground (m)”."
    )
    IMAGE_WRONG_CRS = translatable(
        "The coordinates of {path} do not fit its coordinate system. Assign it the right one."
    )
    IMAGE_TOO_COARSE = translatable(
        "The pixels of {path} are {size} m wide, too coarse to show crowns. "
        "Use imagery of {limit} m or finer, or correct its coordinate system."
    )
    IMAGE_EMPTY = translatable("{path} holds no data in the region. Choose a region with imagery.")
    HEIGHT_NEEDED = translatable(
        "This model was trained on measured heights. Give a canopy height model under “Measured "
        "heights”."
    )
    HEIGHT_ELEVATIONS = translatable(
        "The lowest values of {path} are about {lowest} m, so they look like elevations. Give a "
        "“Terrain model” too, or a canopy height model."
    )
    HEIGHT_DATUM = translatable(
        "The ground in {path} lies about {offset} m from the terrain model {terrain}. Check that "
        "the two are not swapped, and bring them to one vertical datum and unit. A canopy height "
        "model needs no terrain model."
    )
    HEIGHT_TOO_TALL = translatable(
        "{path} gives trees of {top} m, so its values are probably not metres. Say what they "
        "are under “Unit of the heights”."
    )
    HEIGHT_UNIT_UNCLEAR = translatable(
        "{path} does not say clearly whether its heights are in feet or in metres. Say which under "
        "“Unit of the heights”."
    )
    HEIGHT_ELSEWHERE = translatable(
        "{path} has no heights under the image. Check its place and coordinate system."
    )
    TERRAIN_ALONE = translatable(
        "A terrain model needs a surface model. Give that under “Measured heights”."
    )

    # Refusals: vectors
    VECTOR_UNREADABLE = translatable(
        "{path} cannot be read as a vector layer. Save it as GeoPackage and try again."
    )
    VECTOR_LAYERS = translatable(
        "{path} holds several layers: {layers}. Name one, as in {path}|layername=NAME."
    )
    VECTOR_ENCODING = translatable(
        "The text in {path} cannot be read, because its encoding is not stated or is stated "
        "wrongly. In QGIS, choose the encoding under Layer Properties > Source and use that "
        "layer, or save it as GeoPackage. For a shapefile you can also write the encoding, such "
        "as GBK or 1252, into a .cpg file of the same name."
    )
    LAYER_DISSOLVED = translatable(
        "{path} is dissolved: single features hold many trees, and crowns that touched have "
        "merged, so they cannot be counted. Use the layer from before it was dissolved. If each "
        "part really is one tree, run Multipart to Singleparts first."
    )
    VECTOR_NO_CRS = translatable(
        "{path} has no coordinate system, and the image has one. Assign the layer its own."
    )
    VECTOR_NO_POLYGONS = translatable("{path} holds no polygons. Choose a polygon layer.")
    FIELD_MISSING = translatable("{path} has no field {field}. Choose one of: {fields}.")
    REGION_OUTSIDE = translatable(
        "The region lies outside {path}. Choose a region on the image, "
        "and check the coordinate systems of both."
    )
    NONE_IMAGED = translatable(
        "No feature of {path} lies on the imagery. Check the files and their coordinate systems."
    )
    TOO_FEW_SPECIES = translatable(
        "The labels give {count} species on the imagery. Label crowns of at least two."
    )
    TOO_FEW_CONDITIONS = translatable(
        "The labels give {count} conditions on the imagery. Label crowns of at least two. Dead trees "
        "count once there are {limit} of them."
    )
    TOO_MANY_CLASSES = translatable(
        "A legend holds at most {limit} classes. Check that the field names species, "
        "or merge rare ones."
    )

    PROJECT_EXISTS = translatable("{path} holds a map already. Choose another folder.")
    PROJECT_OTHER_IMAGE = translatable(
        "These crowns were mapped on {name}, not on {path}. Choose that orthophoto."
    )
    MAP_INPUT_MISSING = translatable(
        "This map was made with {name}, which is no longer there. Copy that file into {path}."
    )
    CROWNS_ELSEWHERE = translatable("The crowns of {path} lie outside this map.")
    REVIEW_OTHER_IMAGE = translatable(
        "{path} is a review of another orthophoto. To carry its trees and labels over to this "
        "flight, use “Follow trees to a new flight”."
    )
    NOT_A_REVIEW = translatable(
        "{path} has no layer with the fields species and status. Ask for the crowns.gpkg of "
        "their review."
    )
    STEM_DOUBTFUL = translatable("Field stem {id} (doubtful)")
    NO_CROWN_HERE = translatable("No crown could be outlined here. Draw it instead.")

    # Refusals: tables
    TABLE_UNREADABLE = translatable(
        "{path} cannot be read as a table. Save it as xlsx, or as CSV in UTF-8."
    )
    TABLE_HEADER = translatable(
        "{path} has no header row. Head its columns with names such as: {names}."
    )
    TABLE_COLUMN_TWICE = translatable("{path} has two columns named {name}. Remove or rename one.")
    TABLE_LONG_ROW = translatable(
        "Row {row} of {path} has more cells than the header. Put text with separators in quotes."
    )
    TABLE_EMPTY = translatable("{path} lists nothing under its header. Add a row for each class.")
    TABLE_TOO_LARGE = translatable(
        "{path} is larger than {limit} MB. Check that it is the right file."
    )
    LEGEND_CODE_TWICE = translatable(
        "Row {row} of {path} gives the code {code} to a second class. Make the codes differ."
    )
    LEGEND_COLOUR = translatable(
        "Row {row} of {path} has the colour {value}. Write it as #rrggbb or an English name, or "
        "leave it empty."
    )
    LEGEND_COVER = translatable("Row {row} of {path} has {value} under cover. Write yes or no.")

    # Refusals: tiles, training and scoring
    OVERLAP_TOO_LARGE = translatable("The overlap is {value}. Give at most half a tile, {limit}.")
    NO_LABELS = translatable(
        "{path} holds no reviewed crown on the imagery. Review some crowns first."
    )
    FOLDER_NOT_EMPTY = translatable(
        "{path} holds other files, which could be replaced. Choose an empty folder."
    )
    TILES_DIFFER = translatable(
        "The tiles in {path} were cut with {name} set to {theirs}, not {value}. Use the same "
        "setting, or choose an empty folder."
    )
    TILES_DAMAGED = translatable("{path} is damaged. Export the tiles again into an empty folder.")
    TILES_OTHER_CRS = translatable(
        "{path} shows the same ground as {other} in another coordinate system, so the folds could "
        "not be kept apart. Warp it to that system, or export it into another folder."
    )
    NO_WARM_START = translatable(
        "Training cannot go on from {start}, whose network is not that of the recipe {recipe}. "
        "Choose the recipe fine-tune, or train anew."
    )
    START_SAW_TEST = translatable(
        "{start} was trained on the tiles that would be held out, so the scores would be too high. "
        "Start from the starter model, or choose the “Held-out fold” that it was scored on."
    )
    NO_TILES = translatable(
        "{path} holds no pairs of image and mask. Choose exported tiles, or a folder with images/ "
        "and masks/ whose files have the same names, or with annotations as COCO, YOLO, Pascal VOC "
        "or DeepForest's CSV."
    )
    ANNOTATIONS_UNREADABLE = translatable(
        "{path} cannot be read as annotations ({reason}). Download it again, or move it out of the "
        "folder."
    )
    ANNOTATIONS_OUTSIDE = translatable(
        "The shapes in {path} lie outside {image}. Give them in the image's pixels, not in map "
        "coordinates."
    )
    ANNOTATIONS_OTHER_IMAGE = translatable(
        "{path} annotates {name}, which is not among the orthophotos. Choose that image."
    )
    ANNOTATIONS_NOT_PLACED = translatable(
        "{path} has no coordinate system, so its boxes cannot be told from those of the other "
        "images. Export one image at a time, or train on their folder directly."
    )
    MASK_MISSING = translatable(
        "{path} has no mask of the same name. Add one, or remove the image."
    )
    MASK_SIZE = translatable("{path} differs in size from its image. Make the two alike.")
    MASK_VALUES = translatable(
        "{path} is not a mask of class numbers from 0 to 255 in one band. Convert it to one."
    )
    MASK_AMBIGUOUS = translatable(
        "{path} holds only 0 and 255, and declares 255 as no data, so it shows no tree. If 255 "
        "means tree, remove its no-data value."
    )
    LEGEND_255 = translatable(
        "{path} gives the value 255 to {name}, but among several classes 255 means not labelled. "
        "Give that class another value, in the masks too."
    )
    MASK_CLASS = translatable("The masks hold the value {value}, which {path} lacks. Add its row.")
    TILES_RESOLUTIONS = translatable(
        "The pixels in {path} range from {finest} to {coarsest} m. Bring them to one size, or give "
        "the “Pixel size on the ground (m)” that counts."
    )
    TILES_UNLABELLED = translatable(
        "The training tiles in {path} hold no labelled tree. Label more places, or set “Held-out "
        "fold” to 0. In a mask, 0 is no tree and 255 is not labelled."
    )
    TILES_NEED_HEIGHTS = translatable(
        "This training needs measured heights, and the tiles in {path} have none. Export them "
        "again with a canopy height model."
    )
    NO_SUCH_FOLD = translatable(
        "{path} has too few folds to hold out fold {fold} and train on the rest. Label more "
        "places, or choose another “Held-out fold”."
    )
    SPLIT_GIVEN = translatable("{path} has its own split. Train without cross-validation.")
    SPLIT_TWICE = translatable("{name} is in two parts of the split in {path}. Keep it in one.")
    LEGEND_ID = translatable(
        "Row {row} of {path} has the id {value}. Give each row its own whole number, 0 to 255."
    )
    MAPPING_ROW = translatable(
        "Row {row} of {path} needs a class under from and one group under to. Complete it, and "
        "list each class once."
    )
    MAPPING_MISSPELT = translatable(
        "Row {row} of {path} names {value}, which is no class of the tiles, while {code} is in no "
        "row. Correct the spelling, or add a row for {code}."
    )
    MAPPING_UNUSED = translatable("{path} names no class of the tiles. Their codes are: {codes}.")
    DIVERGED = translatable(
        "The loss stopped being a number at step {step}. Lower the “Learning rate”, or set “Number "
        "format” to fp32."
    )
    TRAINING_MEMORY = translatable(
        "{device} ran out of memory. Close programs that use it, or lower the “Batch size” or the "
        "“Patch size (pixels)”."
    )
    SAME_FILE = translatable("{path} is both the map and the reference. Choose another reference.")
    NOTHING_TO_SCORE = translatable(
        "{path} has no labels on the mapped ground. Check the region and the coordinate systems."
    )

    # Refusals: the inventory
    TABLE_NUMBER = translatable(
        "Row {row} of {path} has {value} where a number belongs. Write it without a unit, such as "
        "12.5."
    )
    TABLE_THOUSANDS = translatable(
        "Row {row} of {path} has {value}, in which the comma could mark decimals or thousands. "
        "Write that column with a decimal point and no other marks."
    )
    STATUS_UNKNOWN = translatable(
        "It is not known what these statuses in {path} mean: {values}. Under “Meaning of the "
        'statuses”, say for each whether it is alive, dead or gone, as in "{example}". A * stands '
        "for all others."
    )
    STATUS_ANSWER = translatable(
        "{value} does not say what a status means. Write each as value=alive, value=dead or "
        "value=gone, with semicolons between them."
    )
    STEMS_CODE = translatable(
        "The column {name} of {path} differs in every row, so it names trees and not species. Give "
        "the right heading under “Species column”."
    )
    SHEETS_DISAGREE = translatable(
        "The sheets {other} and {sheet} of {path} give other values for the same stems, as two "
        "surveys would. Save the one that counts as a file of its own, or name it, as in "
        "{path}|layername={sheet}."
    )
    CRS_UNKNOWN = translatable(
        "{value} is no known coordinate system. Give one such as EPSG:32617."
    )
    STEMS_COLUMN = translatable(
        "{path} lacks a column that is needed, or it is empty. Its heading can be one of: {names}."
    )
    TOO_MANY_STEMS = translatable("{path} has more than {limit} stems. Match it in parts.")
    STEMS_ELSEWHERE = translatable(
        "No stem of {path} lies near a crown. Check that x and y are not swapped, and give the "
        "“Coordinate system of the stems”."
    )
    PLOTS_WITH_STEMS = translatable(
        "Calibrating needs both the “Field stems” and the “Field plots” in which they were "
        "measured. Give both, or neither."
    )
    PLOT_RADIUS = translatable(
        "The plot in row {row} of {path} is a point without a radius from 1 to 200 m. Add a column "
        "named radius, or give one “Plot radius (m)” for all."
    )
    PLOT_UNPLACED = translatable(
        "The plot in row {row} of {path} has no position. Give its coordinates, or remove the row."
    )
    PLOTS_EMPTY = translatable("{path} holds no plots. Give polygons, or points with a radius.")
    STEMS_IN_NO_PLOT = translatable(
        "No stem of {path} lies in a plot or names one. Check the plots' names, and give the "
        "“Coordinate system of the stems”."
    )
    STEMS_NO_DIAMETER = translatable(
        "{count} of the {total} living stems in {path} have no diameter. Give it in a column "
        "named dbh."
    )
    STEMS_DIAMETER_UNIT = translatable(
        "The diameters in {path} run from {least} to {most} cm, which cannot be right. Put their "
        "unit into the heading, as in dbh (mm), and check for typing errors."
    )
    EQUATION_ROW = translatable(
        "Row {row} of {path} needs a species, a figure (volume, biomass or carbon), and the "
        "numbers a and b above 0. Complete it, and list each species once for each figure."
    )
    EQUATION_MISSING = translatable(
        "{path} has no equation for the {figure} of: {codes}. Add their rows, or one with * as "
        "the species."
    )
    EQUATION_HEIGHTS = translatable(
        "The equations in {path} need heights, and fewer than {limit} stems have one. Measure "
        "more heights, or use equations without c."
    )
    DELIVERY_NOT_PLACED = translatable(
        "This map has no coordinate system, so it cannot be delivered in another, or as KMZ. "
        "Deliver it as it is."
    )
    DELIVERY_CRS = translatable(
        "{value} is not a coordinate system for this place. Check its code."
    )
    DELIVERY_TOO_LARGE = translatable(
        "{count} crowns are too many for the format {form}. Choose GeoPackage (gpkg)."
    )
    STANDS_ELSEWHERE = translatable(
        "No stand of {path} lies on the map. Check the files and their coordinate systems."
    )
    STANDS_NEED_CROWNS = translatable(
        "{path} has no crowns beside it, so there can be no stand table. Leave the stands out."
    )
    NOT_A_SPECIES_RASTER = translatable(
        "{path} is not a georeferenced raster of classes. Choose species.tif."
    )
    NO_SPECIES_RASTER = translatable(
        "{path} has no species raster. Map the orthophoto into its folder."
    )
    SAMPLE_TOO_SMALL = translatable(
        "{size} points are too few for this map's classes. Give {least} or more."
    )
    SAMPLE_IS_BLIND = translatable(
        "{path} is an accuracy sample. A model that learnt from it could not be assessed by it, so "
        "choose other labels."
    )
    SAMPLE_NOT_POINTS = translatable("{path} is not a layer of points. Choose the sample.")
    SAMPLE_UNLABELLED = translatable(
        "No point of {path} on the map has a class in {field}. Label the sample first."
    )
    SAMPLE_ALTERED = translatable(
        "Points of {path} were moved or added, so it is no longer a random sample. Put them back: "
        "the same seed draws the same points."
    )
    SAMPLE_OTHER_MAP = translatable(
        "Points of {path} lie off this map. It was drawn on {name}: assess that one."
    )

    # Refusals: a second flight
    NOTHING_TO_FOLLOW = translatable(
        "{path} is not a MonoCrown map with crowns. Choose the crowns.gpkg of the earlier flight. "
        "To make a map of your own layer, open that on the Review tab."
    )
    OLD_IMAGE_MISSING = translatable(
        "The earlier map was made on {name}, which is no longer there. Give that file under "
        "“Earlier orthophoto”."
    )
    SAME_FLIGHT = translatable(
        "{path} is the orthophoto that the earlier map was made on. Choose the later flight."
    )
    FOLDER_HAS_MAP = translatable(
        "{path} holds a map already. Each flight needs a folder of its own, so choose an empty one."
    )
    ONE_FLIGHT_PLACED = translatable(
        "Only one of {old} and {new} has a coordinate system. Georeference the other one."
    )
    FLIGHTS_APART = translatable(
        "{new} shows none of the ground of {old}. Choose a flight over the same forest, or check "
        "its coordinate system."
    )
    FLIGHTS_UNALIGNED = translatable(
        "{new} cannot be aligned with {old}: they look alike on only {percent} % of their common "
        "ground. Check that both show the same forest in a similar season. If they lie more than "
        "{limit} m apart, georeference the new one again."
    )

    # Refusals: point clouds
    CLOUD_MISSING = translatable(
        "Point clouds need further libraries. In QGIS, run this once from the MonoCrown panel, "
        "which fetches them. In your own Python, install monocrown with its extra named cloud."
    )
    CLOUD_DAMAGED = translatable(
        "{path} is empty, cut short, or not a LAS or LAZ file. Copy or export it again."
    )
    CLOUD_EMPTY = translatable("{path} holds no points. Export the plot again.")
    CLOUD_TOO_MANY = translatable(
        "{path} has {count} points, and the limit is {limit}. Thin it to 1 cm, or cut it into "
        "plots."
    )
    CLOUD_TOO_WIDE = translatable(
        "{path} spans {side} m, and the limit is {limit} m. Cut a plot out of a scan from the "
        "ground, and check its units."
    )
    CLOUD_NO_STEMS = translatable(
        "{path} shows no stem of a tree of {height} m or more. Use a scan from the ground, and "
        "check its units. An airborne scan seldom shows stems: map an orthophoto instead, with the "
        "scan's canopy height model for the heights."
    )
    CLOUD_AND_MAP = translatable(
        "A cloud can only be scored against a cloud. To compare it with a map, give its "
        "crowns.gpkg."
    )

    # Refusals: models
    MODEL_MISSING = translatable(
        "The model {name} was not found. Give a model file, or one of: {bundled}."
    )
    MODEL_DAMAGED = translatable(
        "{path} is damaged or is not a MonoCrown model. Copy it again, or choose another model."
    )
    BASE_MISSING = translatable(
        "{path} was taught on a bundled model that this version lacks. Update MonoCrown."
    )
    NEWER_FORMAT = translatable("{path} was written by a newer MonoCrown. Update MonoCrown.")
    BACKBONE_UNAVAILABLE = translatable(
        "The public network {name} could not be downloaded ({reason}). It is needed once: "
        "connect to the internet, check that huggingface.co is reachable, and try again."
    )
    BACKBONE_FOLDER = translatable("{path} is missing. Restore the folder of this network.")
    BACKBONE_DAMAGED = translatable(
        "The network in {path} is damaged. Delete that folder, so that it is downloaded again."
    )

    # Refusals: the output folder
    FOLDER_BUSY = translatable(
        "Another run is writing to {path}. Wait for it, or choose another folder."
    )
    FOLDER_FOREIGN = translatable(
        "{path} is damaged or was not made by MonoCrown, and will not be replaced. "
        "Choose another output folder."
    )
    PROJECT_DAMAGED = translatable(
        "{path} is damaged, perhaps because it was copied or synced while it was being saved. Let "
        "the syncing finish, copy it again, or restore an earlier version of it."
    )
    FOLDER_OTHER_IMAGE = translatable(
        "{path} holds the map of another orthophoto, {name}. Choose another output folder."
    )
    PROJECT_IN_USE = translatable(
        "{path} is being edited. Save the edits and stop editing in QGIS, then start again."
    )
    PROJECT_CHANGED = translatable(
        "{path} was edited while the changes were being fitted in. "
        "Start again: the finished work is reused."
    )

    # Refusals: the set-up
    SET_UP_FAILED = translatable(
        "The set-up stopped ({reason}). Check the connection, and the proxy under Settings > "
        "Options > Network, or give download mirrors on the Set-up tab. Then start it again: what "
        "has arrived is kept."
    )
    MAC_TOO_OLD = translatable(
        "The engine's libraries need macOS 14 or later on Apple silicon. Update macOS, or use "
        "another computer."
    )
    NO_VISUAL_CPP = translatable(
        "The engine's libraries need a recent Microsoft Visual C++ Redistributable (x64), which "
        "this computer lacks. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, "
        "which may need an administrator, and start the set-up again."
    )
    QGIS_TOO_OLD = translatable(
        "This QGIS was built with GEOS {version}, and MonoCrown needs GEOS 3.10 or later. On a Mac, "
        "install QGIS 4, or QGIS 3.44 from conda-forge."
    )
    SOCKS_PROXY = translatable(
        "The installer cannot be fetched through a SOCKS proxy, nor without it. Choose an HTTP "
        "proxy under Settings > Options > Network, or give a mirror on the Set-up tab."
    )
    NO_PIP = translatable(
        "This Python has no pip to fetch the installer with. Install the system's package "
        "python3-pip, or use an offline bundle or an existing Python."
    )
    NOT_A_BUNDLE = translatable(
        "{path} is not a whole offline bundle. Choose the folder monocrown-bundle."
    )
    BUNDLE_UNLIKE = translatable(
        "{path} is for another version of MonoCrown, or for another system ({system}). Prepare it "
        "with this version on a computer like this one."
    )

    # Refusals: the plugin
    ENGINE_MISSING = translatable(
        "The engine is not set up, or needs an update. Open the Set-up tab of the MonoCrown panel."
    )
    ENGINE_UNUSABLE = translatable(
        "{path} cannot run the engine ({reason}). Repair it on the Set-up tab, or choose another "
        "Python."
    )
    ENGINE_CRASHED = translatable(
        "The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; "
        "if it repeats, report it with the Diagnostics of the Set-up tab."
    )
    LAYER_NOT_A_FILE = translatable("The layer {name} is not a raster file. Export it as GeoTIFF.")
    FETCHED_FIRST = translatable("The region of {name} is fetched first, so the time is not known.")
    LAYER_TOO_LARGE = translatable(
        "More than {limit} megapixels of {name} would have to be fetched. Choose a smaller region."
    )
    LAYER_UNANSWERED = translatable(
        "Part of {name} could not be fetched. Check the connection and that the layer shows there, "
        "and start again: what has arrived is kept."
    )

    def text(self, **values: object) -> str:
        return translated(self.value).format(**values)
