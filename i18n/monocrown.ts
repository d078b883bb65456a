<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" sourcelanguage="en">
  <context>
    <name>MonoCrown</name>
    <message>
      <source>A GPU is listed but failed its test, so the CPU is used. Update the graphics driver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A canopy height model, or a surface model, in metres. It fills height_m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A georeferenced colour image, of any size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A legend holds at most {limit} classes. Check that the field names species, or merge rare ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A model file, or a bundled model: starter or florida-example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A terrain model needs a surface model. Give that as --height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a colour orthophoto file to the project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also write depth.tif. It is relative, and is not tree height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another run is writing to {path}. Wait for it, or choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Base model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the imagery's, but no finer than 0.05.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose an output folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the engine's Python under More settings. The README says how to set it up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classified crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validated by place: accuracy {accuracy}, macro-F1 {macro_f1}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth prior (relative)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Device</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a rectangle on the map, or click the corners and end with a right click.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine's Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Florida example: for the demo image only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From its georeferencing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground elevations, to subtract from a surface model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground resolution to teach at (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image's ground resolution (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label more examples of: {species}. Each has fewer than {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loading the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looking at the crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps an orthophoto: a species raster, its confidence, and one polygon for each visible crown. Mapping again into the same folder replaces the predictions inside the region, and keeps every crown that a person has worked on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MonoCrown models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MonoCrown: map tree crowns and species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a model file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orthophoto</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orthophotos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons or points with a species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons to map, in any coordinate system. Without them the whole image is mapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Precision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running on {device} in {precision}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the depth prior</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select the polygons to map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selected features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starter: trees and dead trees, no species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting the engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Taught model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Taught {species} species from {crowns} crowns. The model is {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Teach species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The colour images that show the crowns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coordinates of {path} do not fit its coordinate system. Assign it the right one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The device {device} cannot be used ({reason}). Choose auto or cpu, or update the graphics driver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; if it repeats, report it with the MonoCrown tab of the log messages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine's Python is not set. Choose it in the MonoCrown panel, or set the environment variable MCROWN_PYTHON.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that holds the species code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field {field} gives {count} species on the imagery. Label crowns of at least two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's pixels are {image_cm} cm and the model was trained at {model_cm} cm. Expect small crowns to be missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF and map that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a terrain model too (--terrain), or a canopy height model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model file to write (.safetensors).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model that will find the crowns: starter, or a model file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model {name} was not found. Give a model file, or one of: {bundled}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The network in {path} is damaged. Delete that folder, so that it is downloaded again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {path} are {size} m wide, too coarse to show crowns. Use imagery of {limit} m or finer, or correct its coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The polygons to classify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The public network {name} could not be downloaded ({reason}). It is needed once: connect to the internet, check that huggingface.co is reachable, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The width of a pixel, for an image that has no coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are too few labels, or too few places, to estimate accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These fields were kept under a new name: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height raster (--height).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes a copy of your polygons, with their attributes, and adds a species and a confidence to each. A species that a person has confirmed or corrected stays.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing the layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto takes the fastest that the device supports.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto, cpu, cuda, cuda:1 or mps. auto takes a GPU if one works.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns in the region were kept, as a person had worked on them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and got no species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and were left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{crowns} crowns classified, in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{crowns} crowns mapped on {hectares} ha in {seconds} s, in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or choose the device cpu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{hectares} ha: about {time} on {device}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{job} has no parameter {name}. Its parameters are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is needed. Give it a value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is {value}. Choose one of: {choices}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is {value}. Give a number from {minimum} to {maximum}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be read as a raster. It may be damaged, or in a format such as ECW: copy it again, or save it as GeoTIFF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be read as a vector layer. Save it as GeoPackage and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be written ({reason}). Close programs that hold it, free some space, or choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot run the engine ({reason}). Choose the Python that the set-up made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} does not exist. Check the path, and that its drive is connected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} exists and is not a model. Choose another output file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no coordinate system, and the image has one. Assign the layer its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, or give the image's ground resolution (--image-gsd).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no field {field}. Choose one of: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no heights under the image. Check its place and coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no known ending. Use one of: {endings}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has {count} band(s), and red, green and blue are needed. Choose the colour orthophoto.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds a MonoCrown project, which is never replaced. Choose another output file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no data in the region. Choose a region with imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no polygons. Choose a polygon layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds other layers, which would be lost. Choose another output file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds several layers: {layers}. Name one, as in {path}|layername=NAME.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds the map of another orthophoto, {name}. Choose another output folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is an input of this job. Choose another output file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is being edited. Save the edits and stop editing in QGIS, then map again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is cut short or damaged: some of its pixels cannot be read. Copy or export it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is damaged or is not a MonoCrown model. Copy it again, or choose another model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is damaged or was not made by MonoCrown, and will not be replaced. Choose another output folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was edited while the new crowns were being fitted in. Map again: the finished work is reused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was taught on a bundled model that this version lacks. Update MonoCrown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was written by a newer MonoCrown. Update MonoCrown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{stage}: {time} left</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
