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
      <source>A colleague's reviewed crowns</source>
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
      <source>A tree whose species you cannot tell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A varied sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy (F1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a colour orthophoto file to the project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add your species under Legend. The digit keys then assign them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add, import, rename and merge species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All species</source>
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
      <source>Any status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bad</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bad outlines</source>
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
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose an output folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another crown to merge this one with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the crowns and their orthophoto, and give your name.</source>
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
      <source>Click a missed tree to have it outlined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click on the class that is to go first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the crown to merge with the current one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the middle of the tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completely labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conflicts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy and review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copying the layer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validated by place: accuracy {accuracy}, macro-F1 {macro_f1}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crown {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut a crown with a line</source>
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
      <source>Drag a line across the crown, or click along one and end with a right click.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a rectangle on the map, or click the corners and end with a right click.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag round it, or click its corners and end with a right click.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a new crown or area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw this crown's outline anew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class needs a code of its own. To join two classes, use Merge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End the review. Everything is saved already</source>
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
      <source>Example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finish</source>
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
      <source>How well the map has learnt, and its model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image's ground resolution (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import list…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its code:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its crowns become:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join the selection, or this crown and one you click</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label it in other places</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label more examples of: {species}. Each has fewer than {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learnt from {count} crowns. That is too few, or from too few places, to give an accuracy: label 20 or more, spread over the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learnt from {count} crowns: {accuracy} right on places that were held out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least sure first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend…</source>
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
      <source>Make an undone step again</source>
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
      <source>Mapped as an area, such as bamboo or tea, and not as crowns</source>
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
      <source>Mark an area as completely labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge into…</source>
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
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs more examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No crown could be outlined here. Draw it instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No species yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing has been learnt yet. Label crowns of two species or more, and press Learn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: another program has locked {path}. Close it there, and repeat this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: that crown is gone, as the area was mapped again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: wait for the import to finish.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: {path} cannot be used ({reason}). Check its drive, and repeat this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: {path} is read-only. Make it writable, or review a copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One of these has several parts, which a merge would lose. Redraw it instead.</source>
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
      <source>Press / and type a species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rare species first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the list…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redraw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reject: this is not a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reviewed crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} gives the code {code} to a second class. Make the codes differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has more cells than the header. Put text with separators in quotes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has the colour {value}. Write it as #rrggbb or a common name, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has {value} under cover. Write yes or no.</source>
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
      <source>Save the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved for the {count} selected crowns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved. The Map tab now offers {name} for the next flight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select the polygons to map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select the unreviewed crowns that look like this one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selected features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Similar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip</source>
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
      <source>Species list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start reviewing</source>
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
      <source>Sweep the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take back the last step, even one from another day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take in a colleague's reviewed crowns</source>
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
      <source>Teach from the reviewed crowns and predict the others again</source>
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
      <source>That is {change} points since the last round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That outline is not on the current crown. Use Draw for a new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That outline is too small, or lies on crowns that were reviewed. Change those first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That step was passed over: the map has been changed in another way since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area is marked as completely labelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Add a new class instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Label those crowns instead.</source>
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
      <source>The crown before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns of {path} lie outside this orthophoto.</source>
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
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's pixels are {image_cm} cm and the model was trained at {model_cm} cm. Expect small crowns to be missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels give {count} species on the imagery. Label crowns of at least two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer has unsaved edits from QGIS's own tools. Save or discard them first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF and map that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The line must run right across a crown, from outside to outside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a terrain model too (--terrain), or a canopy height model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map was in a temporary folder. It is now in {path}.</source>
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
      <source>The model was not saved ({reason}). Press Learn, and choose another place.</source>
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
      <source>The next crown, without deciding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is wrong. It is left out of learning until you redraw it</source>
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
      <source>The queue is at its end. Space starts it again, with what you skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review works on a copy. Your layer is not changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The species shown is right</source>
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
      <source>There is a crown here already. Split it, or draw the new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no current crown. Click on one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns do not touch. Redraw one of them instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns were given different species. Give them the same one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns were mapped on {name}, not on {path}. Choose that orthophoto.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These fields were kept under a new name: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures are for the crowns that you chose to label. They guide the work, and are not the map's accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height raster (--height).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the map has learnt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole map</source>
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
      <source>Your name, saved with each edit</source>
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
      <source>bad outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>next likeliest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not reviewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>says {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns are selected, and the next key labels them all. Ctrl+click changes the selection, Esc clears it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns in the region were kept, as a person had worked on them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns in this area are not reviewed yet. Review them, then mark it again.</source>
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
      <source>{crowns} crowns mapped on {hectares} ha in {seconds} s.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{crowns} polygons copied to {path}. {overlaps} pairs of them overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or choose the device cpu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {total} reviewed</source>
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
      <source>{name} drew it otherwise</source>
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
      <source>{path} cannot be read as a table. Save it as xlsx, or as CSV in UTF-8.</source>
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
      <source>{path} has no header row. Head its columns with names such as: {names}.</source>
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
      <source>{path} has no layer with the fields species and status. Ask for the crowns.gpkg of their review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has two columns named {name}. Remove or rename one.</source>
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
      <source>{path} holds a project already. Choose another folder.</source>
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
      <source>{path} is larger than {limit} MB. Choose the species list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} lists nothing under its header. Add a row for each class.</source>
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
    <message>
      <source>{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts come first in the queue.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
