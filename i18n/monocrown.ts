<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" sourcelanguage="en">
  <context>
    <name>MonoCrown</name>
    <message>
      <source>A CSV, xlsx or point file with x, y and species, and if known plot, height and dbh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A GPU is present but cannot be used, so the CPU is. “Diagnostics” says why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A LAS or LAZ file that shows the stems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Python in which the engine's libraries are installed already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A canopy height model, or a surface model. Without a terrain model, a surface model gives heights only near open ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A cloud can only be scored against a cloud. To compare it with a map, give its crowns.gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A code such as EPSG:32617. By default it is that of the crowns, or WGS 84 if the table holds degrees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A colleague's reviewed crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A copy of the crowns. A table of the stems is written beside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A crown counts, whole, in the stand that holds its centroid. Cover types are cut at the boundary. Rejected crowns are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A crown is not always one tree: on the field plots, the map has {count} crowns for every 100 stems that they were compared with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A crown's diameter is that of a circle of the same area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A feature of {path} has {count} vertices, and the limit is {limit}. Simplify it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A field with each tree's state of health, to be learnt too, or alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder of tiles or plots…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder that a connected computer has prepared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder, or a name that ends in .zip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A gap is ground on which the map shows no canopy, at least 3 m wide and {area} m² large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A georeferenced colour image of any size, or a folder of its tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A legend holds at most {limit} classes. Check that the field names species, or merge rare ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A living tree, for a map that names no species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map's crowns, or any polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map's species raster or its crowns. Every edit so far counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A model file, or a bundled model: starter or florida-example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A page with the map in view, its legend, a grid, scales and the stand table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A reviewed crown layer, or any polygons with a species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A scheduler needs Dask. Install it into the engine: pip install "dask[distributed]".</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A species that the map lacks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table with species, figure, a, b and c, for a * dbh^b * height^c in cm and m. It gives cubic metres or kg for each stem.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table with the columns from and to, that merges classes into groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A terrain model needs a surface model. Give that under “Measured heights”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tree is the set of its points, rounded to 1 cm.</source>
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
      <source>A worker has another image, model or version of MonoCrown. Give every worker the same version, and the same files at the same paths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About {percent} % of the imagery is overexposed, and clipped to white. It is mapped, but expect missed crowns and wrong species. Export the orthophoto darker if you can.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About {width} m wide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy (F1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy sample</source>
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
      <source>Add a colour orthophoto to the project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the earlier orthophoto, {name}, to the project to see it here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add this computer's speed and memory to the diagnostics. It takes a minute or two</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add “{name}” to the legend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add, import, rename, order and merge classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement between two interpreters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Aligning the flights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Alive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All changes</source>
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
      <source>Also hold out each other fold in turn, for a mean and a deviation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also map generated imagery and train briefly, and print the speeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also write depth.tif. It is relative, and is not tree height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Always saying the commonest class would get {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An empty folder, or a tile set to add to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An orthophoto…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another run is writing to {path}. Wait for it, or choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As one zip file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As the model predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess the accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Author</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bad outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bad outlines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Basal area (m²/ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Base model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Batch size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Begin with an orthophoto of your forest, or learn the steps on an example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Benchmark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bias</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Biomass (t/ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both said</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boundary F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bounding boxes are matched one to one, and a hit has an IoU above 0.4. Every tree is scored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default 512, or that of the tiles already in the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the earlier map's model, with all that it has learnt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the imagery's, but no finer than 0.05.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the one that the rasters declare, or else metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the recipe's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default the recipe's. It is rounded to a multiple of 32.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibrated on {plots} field plots. When each plot is estimated from the others, its basal area is off by about {error} %. Simply taking the other plots' mean is off by {plain} %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibrating needs both the “Field stems” and the “Field plots” in which they were measured. Give both, or neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calibrating on the field plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. A map, a training or a set-up goes on from here when you start it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Canopy IoU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Canopy cover (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Canopy gaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Canopy outside crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Canopy outside crowns counts as cover, and has no species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon (t/ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed by the last Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes since the earlier flight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check and repair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the model's answers in the Gallery, and Learn again. Then Finish.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checking that this is the map's orthophoto…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checking the device, once</source>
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
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class mapping</source>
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
      <source>Click a tree to have it outlined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the middle of the tree. Shift+click adds a part, Ctrl+click takes one away, and + and - change the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Client</source>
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
      <source>Compare the crowns' bounding boxes, count an IoU of 0.4 as a hit, and score every tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares a map with reference crowns, pixel by pixel and tree by tree. Writes tables, a report, and a layer of hits, misses and false crowns. Use ground that the model did not learn from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares the map with a labelled sample. The report gives the error matrix, the accuracies and the corrected areas, each with its 95 percent interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparing outlines with yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparing the crowns…</source>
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
      <source>Completely labelled areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Composition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Composition (tenths)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Condition field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confirm {count} (Enter)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confirmed by a person or a field stem</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conflicts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue the set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coordinate system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coordinate system of the stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy and review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copying</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copying the layer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrected (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrected areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crown diameter (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crown size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crown {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crown {id}: {species}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns are matched one to one, and a hit has an IoU above 0.5. A reference tree is scored if 90 % of it lies in the plots and on the map. A crown outside the plots, or whose best overlap is a tree that is not scored, counts neither way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns are those visible from above, and are not a count of stems. Every area is true ground area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns per ha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns per hectare and cover are of the stand's imaged area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns seen from above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crowns, or an accuracy sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut a crown with a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut the reviewed crowns into tiles, to train a model on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts labelled crowns and their imagery into tiles, in four folds by place, also as COCO and YOLO. Only reviewed crowns count as labels. Export again into the same folder to add another orthophoto or a later round of review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cutting tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead is a condition, not a species. Mark those crowns instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead or alive right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dead, and standing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deliver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delivery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delivery folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth prior</source>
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
      <source>Diagnostics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Died</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Download mirrors</source>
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
      <source>Drag across the pieces of one tree, or click one to join the current crown.</source>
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
      <source>Draw a sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw an accuracy sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw round a tree or an area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw this crown's outline anew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw this many points, whatever the precision.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws random points in each class of the map, "no tree" included, to be labelled blind in the review panel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class gets at least this many, so that a rare one gets an accuracy too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class needs a code of its own. To join two classes, use Merge into…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each plot was left out in turn, and predicted from the others. The error is the root mean square over the plots. Beside it stands the error of simply using the other plots' mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each row is a reference class, and shows what the map made of its pixels, in percent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each tree was followed from the earlier orthophoto, {image}, and counts only if both flights show it. Mortality is the share of the living trees that now stand dead, over the whole time between the flights. Trees that are gone were felled or have fallen. Reviewed is the share of the changes that a person has settled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each ± and each range is a 95 % interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier orthophoto</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Early concatenation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Elevations of the surface</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End the review. Everything is saved already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Equations for volume, biomass and carbon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error matrix, in percent of the area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error matrix, in points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error without the map (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Esc ends the tool.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every point has its label.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every tree was checked on {hectares} ha, in {places} places. The model had found {mapped} crowns there, and there are {counted} trees. So its count is off by {error} %, and is likely to be so where nobody has checked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Example: Florida pine and oak (NEON)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export training tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exported tiles, or a folder with images/ and masks/.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False crown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Felled or fallen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetch what is missing, and test it on this computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetching the imagery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetching the installer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetching the libraries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetching the networks (200 MB, once) and testing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewer than {limit} stems have a value for {name}, so that figure is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field stem {id} (doubtful)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field stems can name the species. Or sum up the crowns as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill in “{name}” first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find the trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding the gaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding the stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the stems in a terrestrial or mobile scan of a plot, measures their diameter and height, and gives each point to its tree. The crowns are drawn as seen from above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First click on the class to merge away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First click on the class to move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First said</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit the outlines to your reviewed crowns, and outline the untouched ones anew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit the size and shape of the crowns to your polygons. The species field may then be left empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Five or more polygons, or points with a radius, where every stem was measured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flight date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Florida example: for the demo image only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fold {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow the trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow the trees of an earlier map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow trees to a new flight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Following the trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a computer of the same kind without a connection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For an ablation: the prior is a fourth band, and has no branch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For plots that are points and have no field named radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the prior depth-anything-v2: a Hugging Face name, or a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format of the layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1, for trees under 10 m. Raise it if shrubs come out as trees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gallery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gaps (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go on from the starting model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go through a whole survey on a small forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the Map tab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Going on from an earlier run, which had done {percent} %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Going on from step {step}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground elevations, to subtract from a surface model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground resolution (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ground resolution to teach at (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups that look alike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out fold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hit, wrong species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hits and misses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hold to see the imagery alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How closely the overall accuracy is to be known, with 95 percent confidence. Halving this takes four times the points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far a stem may be from its crown's centre, after the shift.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far neighbouring tiles overlap. By default they do not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How long?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How well the map has learnt, and its model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>I am the first interpreter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>I am the second interpreter</source>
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
      <source>Install from an offline bundle…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inventory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>IoU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is this a later flight over the same forest? Then its trees can keep their labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It also keeps the fields that say what the model first predicted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It could also be this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It gives {after} of the labelled crowns the right species, and {start} does so for {before}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has no species yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a tree at neither date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is needed only if it has moved since it was mapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not known what these statuses in {path} mean: {values}. Under “Meaning of the statuses”, say for each whether it is alive, dead or gone, as in "{example}". A * stands for all others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not known which sample points lie in crowns that the model was trained on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is printed in the report, and saved with the map. Type - to remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It named {accuracy} % of them right when each part of the map was left out in turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It stood there before, but the earlier map had no crown for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was alive, and now stands dead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was felled or has fallen. Its crown leaves the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was not there before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its address, to share the work among several GPUs or machines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join the crowns that you drag across, or the selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Judge a page of crowns at a time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of heights</source>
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
      <source>Label ten crowns of each species with the digit keys. Then press Learn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled (rows), and taken for (columns)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled by {name}</source>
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
      <source>Labels that the model learnt from, besides the map's own reviewed crowns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Larger</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Larger is faster, and separates dense crowns less well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Laser scan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn from the crowns that you labelled, and name all the others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn outlines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn outlines too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least sure first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend of conditions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend of species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Living stems, from the crowns and the field plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loading the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look-alikes of one crown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looking at the crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Macro-F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made with MonoCrown {version}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make an undone step again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make the stand table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make the table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes a map of a later flight from the map of an earlier one, which does not change. Each tree that is still there keeps its number and its labels. The layer of changes says which trees died, are gone or are new.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map / reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map to score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped area (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped as an area, such as bamboo or tea, and not as crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped crowns not scored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped pixels</source>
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
      <source>Mark an area in which every tree has its crown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mark the tree dead, or alive again. It keeps its species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match field stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches stems from the field to crowns, after finding each plot's shift. Clear matches become labels, and doubtful ones come first in the review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matching stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean IoU of the hits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean height (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean of the plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean stem diameter (cm)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Meaning of the statuses</source>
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
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum quality of short stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum tree height (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Misses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Modules and loss terms to switch off, for an ablation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MonoCrown models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MonoCrown needs its engine: a download of up to 3 GB, which takes up to 8 GB in {path}. After that it works with no network, and it never sends anything.</source>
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
      <source>More than {limit} megapixels of {name} would have to be fetched. Choose a smaller region.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mortality (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>My labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>My labels that the model doubts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Named or corrected by a person or a field stem</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs more examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New orthophoto</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, check the outlines and name the species, by eye or from field stems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, check the trees that seem to have died, or to be gone or new.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, map the orthophoto, so that each visible crown gets an outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, measure the map's accuracy on a random sample, or deliver without that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, pack the layers, tables and report for the client.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next, say what lies under each point of the sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No Dask scheduler with a worker answers at {address}. Start them, and check the address.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No change is left to settle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No crown could be outlined here. Draw it instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No crown lies under the cross</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No crowns are left here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No dispute is left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No field plots are chosen, so there will be no basal area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No more crowns are waiting. Press Space to go through those that you skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No plots were given, so the reference is taken to hold every tree of the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No point of {path} on the map has a class in {field}. Label the sample first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No species yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stand of {path} lies on the map. Check the files and their coordinate systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stands are chosen, so the whole map is one stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stem has the species {rows} of the equations, and these species take the row * instead: {codes}. Check the spelling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stem of {path} lies in a plot or names one. Check the plots' names, and give the “Coordinate system of the stems”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stem of {path} lies near a crown. Check that x and y are not swapped, and give the “Coordinate system of the stems”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tiles were held out, so the model has no scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None: map from scratch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not imaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not imaged (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing has been learnt yet. Label crowns of two classes or more, and press Learn.</source>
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
      <source>Nothing was saved: wait for the last step to finish.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was saved: wait for the pictures.</source>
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
      <source>Number format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the count of crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the figures for stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the polygons, {invalid} were invalid and were repaired, {multipart} have several parts, and {overlapping} overlap another. Where they do, the smaller one counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On places that were held out, {accuracy} of the crowns get the right class (macro-F1 {macro_f1}). Always saying the commonest class gets {commonest}. Each row below is a labelled class, and each column what it was taken for.
{confusion}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On {tiles} held-out tiles its mIoU is {miou}, and that of {start} is {start_miou}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One flight has it in deep shadow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One flight is blurred here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One of these has several parts, which a merge would lose. Redraw it instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only estimate the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one of {old} and {new} has a coordinate system. Georeference the other one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {count} field plots can be used, and {least} are needed to know the error. So there are no figures for stems. Measure more plots, in all kinds of stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a model file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open an orthophoto…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open matches.gpkg to see each one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the report</source>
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
      <source>Other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other training labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other ways</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over {folds} folds the mIoU is {mean} ± {deviation}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall accuracy (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap (pixels)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Page Down and Page Up go to the next group and the one before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Part of {name} could not be fetched. Check the connection and that the layer shows there, and start again: what has arrived is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Patch size (pixels)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixel size on the ground (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels without a label or off the map do not count. The ground between reference crowns counts as bare only in the plots, or in areas marked complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels: mIoU {miou}, macro-F1 {macro_f1}, accuracy {accuracy}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plot radius (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point at a wrong picture and press its digit, or click to leave it out. A right click shows it on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point cloud</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point clouds need further libraries. In QGIS, run this once from the MonoCrown panel, which fetches them. In your own Python, install monocrown with its extra named cloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point {sample_id}: what lies under the cross?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point {sample_id}: {first_by} says {first}, and {second_by} says {second}. Which class is right?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points drawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points of {path} lie off this map. It was drawn on {name}: assess that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points of {path} were moved or added, so it is no longer a random sample. Put them back: the same seed draws the same points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons in which every tree has its crown, so the rest is no tree. Those marked in a review count anyway.</source>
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
      <source>Polygons to score in. The reference must hold every tree there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons with one name are one stand. By default each polygon is its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Precision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted crowns, a species raster, a map's folder, or a labelled cloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted, least sure first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted, surest first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prepare an offline bundle…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prepare the delivery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preparing the libraries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press / and type a name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints the versions and the device, and tests the engine on that device.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Producer's accuracy (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Proposed: {change}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts the crowns, tree tops, stands, gaps, rasters, tables and report into one folder or zip file for a client, as the map is now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PyTorch's builds (the folder that holds cpu and cu130)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python itself (python-build-standalone's releases)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python packages (an index that ends in /simple)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rare species first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the cloud</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the list…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives report.html, areas.csv and the error matrix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives report.html, the tables and matches.gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives stands.csv, stands.xlsx, stands.gpkg and report.html.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives the new flight's map and changes.gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Receives trees.laz, stems.gpkg and crowns.gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recipe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redoing…</source>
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
      <source>Reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference / map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference trees not scored</source>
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
      <source>Rejected as no tree, and left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the engine from {path}? Your maps, labels and models stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the engine…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review the changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review the crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reviewed (%)</source>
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
      <source>Row {row} of {path} has the colour {value}. Write it as #rrggbb or an English name, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has the id {value}. Give each row its own whole number, 0 to 255.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has {value} under cover. Write yes or no.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has {value} where a number belongs. Write it without a unit, such as 12.5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} has {value}, in which the comma could mark decimals or thousands. Write that column with a decimal point and no other marks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} names {value}, which is no class of the tiles, while {code} is in no row. Correct the spelling, or add a row for {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} needs a class under from and one group under to. Complete it, and list each class once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {path} needs a species, a figure (volume, biomass or carbon), and the numbers a and b above 0. Complete it, and list each species once for each figure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running the starting model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Same</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample points</source>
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
      <source>Saved {count} crowns. Ctrl+Z takes the page back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved. The Map tab now offers {name} for the next flight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Say how long training would take, and stop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Say what a stem with each of these statuses is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scanned crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scanned stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score as the NEON benchmark does</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores of a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second said</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See the cautions under Accuracy.</source>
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
      <source>Selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Separating the trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set up the engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set up the engine first, on the Set-up tab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Setting up Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settle which trees died, are gone or are new</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show our agreement, and settle disputes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the crowns that look like this one in the gallery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Similar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Site</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size of the pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small-crown IoU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller openings in the canopy do not count as gaps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest gap (square metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>So many trees look changed that it may be the season.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some changes were skipped. Press Skip to go through them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some crowns have a species. Next, press Learn in the review to name the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some points were skipped. Go back to label them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species column</source>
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
      <source>Species map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Species unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stand name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stand report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stand table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stands</source>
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
      <source>Starting model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting the engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status of the species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stems per ha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stems per hectare by stem diameter (cm), in all stands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {step} of {steps}: validation mIoU {miou:.3f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stratum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as EPSG:25832. By default the map's. A KMZ is always in WGS 84.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as EPSG:32617, if the file does not name it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summing the stands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sums the visible crowns and the gaps by stand and species, as CSV, xlsx, layers and a report. With field plots it adds stems, basal area and volume, each with its error.</source>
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
      <source>Taught {species} conditions from {crowns} crowns. The model is {path}.</source>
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
      <source>Test the engine, and copy a report for a bug tracker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is {change} percentage points since the last round.</source>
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
      <source>That review is of another flight. Press “Follow the trees” to carry its trees and labels over to this orthophoto, in a new map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That step was passed over: the map has been changed in another way since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU ran short of memory, so it now takes {count} at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU {name} is not used, because CUDA {cuda} does not start with its driver, {driver}. Update the driver, and restart the computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU {name} is not used, because it is too old for CUDA {cuda}. Press Check and repair, or install the cu126 build of torch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU {name} is not used, because the engine was set up without its libraries. Press Check and repair, or install a CUDA build of torch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU {name} is not used, because the variable CUDA_VISIBLE_DEVICES hides it. Unset that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GPU's libraries could not be fetched from PyTorch's own server, so the CPU is used. Allow that server in the firewall, and press Check and repair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area is marked as completely labelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands are {value}. Give red, green and blue as three different numbers from 1 to {count}, such as 3,2,1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bundle is {path}. Copy that folder to the other computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The canopy's area by class on the whole map, corrected by the sample, with its 95 % interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The change shown is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The changes are those since the earlier flight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The client's coordinate system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cloud has no coordinate system, so the layers have its local coordinates, in {unit}. If it has one, give it under “Coordinate system”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cloud holds no ground, so heights are measured from the feet of the stems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The codes alive and dead must stay. You can change their names.</source>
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
      <source>The column {name} of {path} differs in every row, so it names trees and not species. Give the right heading under “Species column”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The composition is by the crown area of living trees with a species, rounded by largest remainders.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coordinates of {path} do not fit its coordinate system. Assign it the right one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The count of crowns was not checked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crown before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crown size is {value}. Give auto, smaller, usual, larger, or a width from {minimum} to {maximum} metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns of the earlier flight, or their folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns of this stand are unlike those of every plot, so its figures may be further off than their intervals say.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns of {path} lie outside this map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns were outlined on {day} with the model “{model}” ({hash}), at a resolution of {gsd} m, on the orthophoto “{image}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The crowns' layer names these models: {models}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The delivery is {path}. It holds no history and no reviewers' names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The delivery is {path}. It holds the history and the reviewers' names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The device {device} cannot be used ({reason}). Set “Device” to auto or cpu, or update the graphics driver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The diameters in {path} run from {least} to {most} cm, which cannot be right. Put their unit into the heading, as in dbh (mm), and check for typing errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The drive of {path} is full. Free some space and start again: a map goes on where it stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier map did not cover this ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier map was made on {name}, which is no longer there. Give that file under “Earlier orthophoto”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine is not set up, or needs an update. Open the Set-up tab of the MonoCrown panel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine is ready, in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine runs in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; if it repeats, report it with the Diagnostics of the Set-up tab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine works on {device} in {precision}: {seconds} s for a window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine's libraries need a recent Microsoft Visual C++ Redistributable (x64), which this computer lacks. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, which may need an administrator, and start the set-up again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine's libraries need macOS 14 or later on Apple silicon. Update macOS, or use another computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The equations in {path} need heights, and fewer than {limit} stems have one. Measure more heights, or use equations without c.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The estimators are those of Olofsson et al. (2014), in the general form of Stehman (2014). Intervals assume a normal distribution, and do not cover the interpreters' own errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that holds each point's true class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that holds the species code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The figures for stems are of living trees, and are calibrated on {count} field plots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The figures for stems follow the semi-individual tree crown approach of Breidenbach et al. (2010): the crowns stand for all the stems under them, hidden ones too. They hold for stems as thick as those measured in the plots, which start at {dbh} cm at breast height. The intervals come from the plots that were left out, and assume that the plots are typical of the stands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file to write (.gpkg).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The flights could not be aligned here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fold to score on. With 0 all tiles are trained on, and none scored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The ground in {path} lies about {offset} m from the terrain model {terrain}. Check that the two are not swapped, and bring them to one vertical datum and unit. A canopy height model needs no terrain model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The heading of the stem table's species column, if MonoCrown does not find it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The heights seem shifted by {size} m against the image: they lie {east} m east and {north} m north of it. Crown heights may be wrong until the two are aligned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's resolution is {image_cm} cm and the model was trained at {model_cm} cm. Expect missed crowns and wrong species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's {image_cm} cm pixels are averaged to the model's resolution of {model_cm} cm. A model trained at a finer resolution could use their detail.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The imagery has {image_cm} cm and this set {tiles_cm} cm, so fine detail is lost. Export into an empty folder to keep it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The imagery is scattered over {count} km², and one map spans at most {limit} km². Map the distant plots into folders of their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images do not tell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images have no georeferencing and no split, so the folds follow the order of their names. If neighbours fall in different folds, the scores are too high.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The installer cannot be fetched through a SOCKS proxy, nor without it. Choose an HTTP proxy under Settings &gt; Options &gt; Network, or give a mirror on the Set-up tab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labelled points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels give {count} conditions on the imagery. Label crowns of at least two. Dead trees count once there are {limit} of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels give {count} species on the imagery. Label crowns of at least two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels lie in too few places for four folds, and fill {count}. Label elsewhere too, or export smaller tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer has unsaved edits from QGIS's own tools. Save or discard them first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The line must run right across a crown, from outside to outside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list has these codes: {codes}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loss stopped being a number at step {step}. Lower the “Learning rate”, or set “Number format” to fp32.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a “Terrain model” too, or a canopy height model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The main species, by their share of the canopy as the sample corrects it:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The main species, by their share of the canopy:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map and the reference share no species code. Check the field and its spelling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map has changed since the sample was drawn, at {count} of its points. The figures are for today's map on the {hectares} ha that were sampled. They are too high if it was corrected with the sample's points in view.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems that no much thicker neighbour overtops. The difference is {error} %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems, hidden ones included. The difference is {error} %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map is hidden meanwhile, and never learns from these labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map names no species, so these answers count as a tree: {codes}. Write no tree for any that is not one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map was in a temporary folder. It is now in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map's accuracy is not assessed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mapped canopy's area by class, in all stands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The masks hold only 0 and 255, so 255 is taken for tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The masks hold the value {value}, which {path} lacks. Add its row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model and the imagery disagree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model file to write (.safetensors).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model has learnt from {count} crowns. Tested on places that it did not learn from, it names {accuracy} right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model has learnt from {count} crowns. To know how often it is right, label 20 or more, spread over the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is {share} sure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model now outlines {after} of your {count} crowns right, and before it did {before}. Its F1 score on them rose from {f1_before} to {f1_after}. Each was checked with settings that were chosen without it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model outlines {before} of your {count} crowns right, and no other setting does better on crowns that were left out of the choice. So the outlines stay as they are. Correct more of them, or train a model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model runs on this computer's {device} (number format {precision}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model that will find the crowns: starter, or a model file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model to fine-tune and to compare with: starter, or your last.</source>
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
      <source>The networks (Hugging Face)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The new flight lies {shift_m} m from the old one ({shift_east_m} m east, {shift_north_m} m north). From place to place that differs by up to {shift_spread_m} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The next crown, without deciding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The next point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of patches in one step of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The numbers of the red, green and blue bands, such as 3,2,1. By default the file or its symbology says which they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is wrong. It is left out of learning until you redraw it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The overall accuracy is the share of the whole map that has the right class, by a sample of {count} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The overall accuracy is {value} ± {ci95} %, from {points} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The overlap is {value}. Give at most half a tile, {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The path {path} is too long for Windows. Choose a folder nearer the top of the drive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels in {path} range from {finest} to {coarsest} m. Bring them to one size, or give the “Pixel size on the ground (m)” that counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {path} are {size} m wide, too coarse to show crowns. Use imagery of {limit} m or finer, or correct its coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plot in row {row} of {path} has no position. Give its coordinates, or remove the row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plot in row {row} of {path} is a point without a radius from 1 to 200 m. Add a column named radius, or give one “Plot radius (m)” for all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The point before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The polygons to classify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prior to store in depth/. By default canopy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The public network {name} could not be downloaded ({reason}). It is needed once: connect to the internet, check that huggingface.co is reachable, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reference marks no ground as bare, so the pixel measures cannot see false canopy. Under “Plots”, give the areas in which it holds every tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reference's field of species codes. By default species, if it has one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The region of {name} is fetched first, so the time is not known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report is {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report's map has no imagery. {path} is missing, or is too large to read without overviews. Put it back or build its overviews, and run this again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review works on a copy. Your layer is not changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same number gives the same random choices again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is labelled. Next, compare the map with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is taken to be random within each of the map's classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is unfinished: {count} of {total} points have no label, or are labelled unknown. They lie in these classes of the map: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample was drawn at random within each of the map's classes, with the seed {seed}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The set-up did not finish. What has arrived is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The set-up stopped ({reason}). Check the connection, and the proxy under Settings &gt; Options &gt; Network, or give download mirrors on the Set-up tab. Then start it again: what has arrived is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The shapes in {path} lie outside {image}. Give them in the image's pixels, not in map coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sheets {other} and {sheet} of {path} give other values for the same stems, as two surveys would. Save the one that counts as a file of its own, or name it, as in {path}|layername={sheet}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The species of unreviewed crowns come from the model “{model}”, which was taught on this map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stand figures are the map's own, and no sample corrects them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stands' boundaries. Without them, the whole map is one stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stands, field plots and report details are those under “Stands”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table counts {crowns} crowns in {stands} stand(s). {outside} crowns lie outside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The text in {path} cannot be read, because its encoding is not stated or is stated wrongly. In QGIS, choose the encoding under Layer Properties &gt; Source and use that layer, or save it as GeoPackage. For a shapefile you can also write the encoding, such as GBK or 1252, into a .cpg file of the same name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tiles in {path} were cut with {name} set to {theirs}, not {value}. Use the same setting, or choose an empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The training tiles in {path} hold no labelled tree. Label more places, or set “Held-out fold” to 0. In a mask, 0 is no tree and 255 is not labelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tree stands as it did</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The true crowns, a raster of classes, or a labelled cloud. Unreviewed crowns do not count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unfinished map in this folder had another image, model, region or setting, so this one starts from the beginning.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unit of the coordinates, if the cloud has no coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The width of a pixel, for an image that has no coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The workers could not finish ({reason}). See their logs, and start again: the map goes on where it stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zip file is named after the delivery folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are too few labels, or too few places, to estimate accuracy.</source>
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
      <source>There it finds {after} of the outlined crowns, and {start} finds {before}. False crowns count against these figures (F1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes are in the sample and not in the map: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes of the map have fewer than {limit} labelled points, so the intervals are rough: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes of the map have no labelled point, so their {hectares} ha are left out of every figure: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns differ in species or condition. Give them the same one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns do not touch. Redraw one of them instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These crowns have no species raster, so all of it is taken to be imaged.</source>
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
      <source>These figures are for the crowns that you chose to label. They guide the work, and are not the map's accuracy. Another flight, in other light, will score lower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These files do not say which model made them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These plots are not wholly on the map, and are left out: {plots}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These plots have crowns but no living stem, and are left out as not measured: {plots}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These plots seem shifted by {limit} m or more, which is too far to trust: {plots}. Check their coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These rows hold a total, a remark or units, and are no stems: {rows}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These rows of the class table name no class of the tiles: {rows}. These classes are in no row, and stay as they are: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores hold for the reference's ground. They are too high if the model learnt from that ground, and they are not an estimate for the whole map, which takes a random sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These sheets lack the headings of a list of stems, and were not read: {sheets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These sheets were read: {sheets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These species are not in the crowns' legend, and are kept as typed: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These species may be misspelt, so their stems are left for you to review: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These species occur only in held-out tiles, and are not learnt: {species}. Label them in more places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are predicted from these properties of the crowns:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This Python has no pip to fetch the installer with. Install the system's package python3-pip, or use an offline bundle or an existing Python.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This QGIS was built with GEOS {version}, and MonoCrown needs GEOS 3.10 or later. On a Mac, install QGIS 4, or QGIS 3.44 from conda-forge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This file does not say how its points were drawn. They are taken to be random within each of the map's classes as they are today.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground, in metres?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground? Give it above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is only a copy of the sample's points. Choose the file that “Draw the sample” wrote.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This job needs about {needed} MB in {path}, and {free} MB are free. Free some space, or choose another drive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This job would cover {count} megapixels, and the limit is {limit}. Check the raster's size, and work on it in parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This map has no coordinate system, so it cannot be delivered in another, or as KMZ. Deliver it as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This map is delivered. After a later flight, open its orthophoto on the Map tab to follow these trees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This map was made with {name}, which is no longer there. Copy that file into {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height model under “Measured heights”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This sample is in a temporary folder, where its labels would be lost. Draw it again into a folder that you keep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This training needs measured heights, and the tiles in {path} have none. Export them again with a canopy height model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This version needs newer libraries. Only those are fetched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tile folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tile size (pixels)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time a step on this computer, without training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To add the accuracy to the report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To add the stand table to the report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To get stems, basal area and volume: every stem of the field plots, with its species and dbh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To give this crown a species, press / and type its name, and then Enter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tools</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Top height (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Top height is the mean height of the 100 largest trees per hectare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trained model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training cannot go on from {start}, whose network is not that of the recipe {recipe}. Choose the recipe fine-tune, or train anew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training data: {credits}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training did not improve on {start}. Keep that model, or label more crowns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains MCrown on exported tiles, or on a folder of images and masks, and scores it on places that were held out. A run that was stopped goes on when it is started again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree heights above the ground</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tree, species not given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trees from a laser scan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trees that are gone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trees that died</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trees: F1 {f1}, precision {precision}, recall {recall}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try the example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type a short code for the new class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the species' code or name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncertain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncertain changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undoing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit of the heights</source>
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
      <source>Up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update the engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use an existing Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the earlier map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User's accuracy (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User's accuracy is the share of a mapped class that is right. Producer's accuracy is the share of a true class that was found. Where the map names no species, any living tree makes it right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation mIoU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visible crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Visible crowns, mapped with MonoCrown. Coordinate system: {crs}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Volume (m³/ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Volume, biomass and carbon rest on the values or equations that came with the field data. Their own errors are not in the intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Voxel size (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting for “{job}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wanted precision (± percent)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warning:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What do these statuses mean?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is shown is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the keys label (K)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the map has learnt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the network is told about the canopy's shape. By default it is the starting model's, or else canopy. The choice measured needs heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the stem table's status codes mean, such as: 1=alive; 2=dead; 3=gone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What your inventory calls a tree. Lower ones are not reported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When the crowns are good enough, sum them up by stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where every tree was checked, the model's count of crowns was off by {error} %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the usual servers are slow or blocked, as in China, give nearer addresses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which class do its crowns become?</source>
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
      <source>With history and reviewers' names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the recipe general: begin with its weights, and not with new ones.</source>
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
      <source>You cannot tell. The point is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You said {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your maps, labels and models stay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name, saved with each edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>among the hits whose reference names one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>among the hits, if some are dead in the reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto suits most forests, and keeps the size that the folder was mapped with. Otherwise give smaller, usual, larger, or the width of a typical crown in metres.</source>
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
      <source>canopy for heights above the ground, surface for elevations. By default the open ground in the raster decides.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>colour and texture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fine-tune is short. light trains a small network anew. general trains a starter for any forest, in hours. paper trains the paper's network for 80,000 steps, and needs a GPU.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gpkg for GeoPackage, shp for shapefiles, or kmz for Google Earth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>how well their outlines fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mIoU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mapped class</source>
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
      <source>of the boundaries between classes, within 3 pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on an edge, outside, or unreviewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the harmonic mean of precision and recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the mean F1 of the same species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the mean IoU of the species, without "no tree"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the mean over the smallest quarter of the crowns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the share of pixels that are right, with "no tree"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the share of the map's crowns that are hits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the share of the reference's trees that were found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tree or not, whatever the species</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{clear} stems match a crown clearly and {doubtful} doubtfully. {overtopped} are overtopped, {no_crown} have no crown and {no_position} no position. {path} lists each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns are selected, and the next key labels them all. Ctrl+click changes the selection, Esc clears it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns are too many for the format {form}. Choose GeoPackage (gpkg).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns are unreviewed or have a bad outline, and are marked as not labelled.</source>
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
      <source>{count} crowns lie in no stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} crowns on the imagery were drawn, changed or confirmed by a person, and {least} are needed. Correct or confirm the outlines of some more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} disputes between the interpreters are not settled. The first one's answers count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} images are in no split list and are not used, such as {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} images that the annotations list are not in the folder, such as {name}. They are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} labels are boxes. Their outlines were estimated from the imagery inside them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} labels from files that were exported earlier stay in the set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} names in the split lists have no image, such as {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of the map's crowns were set by a person, so this is not the model's own score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of the {total} living stems in {path} have no diameter. Give it in a column named dbh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of the {total} points lie in crowns that a person labelled and that the model may have been trained on. Such points count, because the map delivers those crowns too. They say nothing of the model on new ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} crowns have no height, as {path} has no usable values under them.</source>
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
      <source>{count} of {total} stems belong to no plot, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} stems have no species, and label no crown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} tiles hold ground that nobody labelled. COCO and YOLO cannot mark that: with them, use the files named complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} points lie in crowns that the model may have learnt from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} polygons share their {field} with another, and were joined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} stands are unlike every field plot, so their figures may be further off than their intervals say: {stands}. Measure plots in them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} stems are on more than one sheet, and count once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} stems have no diameter, and are given the median of their species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} stems no longer stand, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} stems were read, with these columns: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} trees look changed in a way that the season could cause, so they are uncertain. Settle them in the review of changes, or fly in the same season.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} values of height_m in {path} cannot be tree heights in metres, so {dropped} crowns count as not measured. Correct the field, or give “Measured heights” to measure them anew.</source>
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
      <source>{device} in {precision} gives other results than the CPU ({reason}), so that combination is not used. Updating the graphics driver may mend that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or set “Device” to cpu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{device} ran out of memory. Close programs that use it, or lower the “Batch size” or the “Patch size (pixels)”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {total} MB have arrived.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {total} labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {total} reviewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {total} settled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{hectares} ha will take about {time} on this computer's {device}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{job} has no parameter {name}. Its parameters are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} drew another outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has labelled this sample as the other interpreter. The two must be different people.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is in two parts of the split in {path}. Keep it in one.</source>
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
      <source>{name} is {value}. Give a whole number from {minimum} to {maximum}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} says so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{new} cannot be aligned with {old}: they look alike on only {percent} % of their common ground. Check that both show the same forest in a similar season. If they lie more than {limit} m apart, georeference the new one again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{new} shows none of the ground of {old}. Choose a flight over the same forest, or check its coordinate system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} annotates {name}, which is not among the orthophotos. Choose that image.</source>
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
      <source>{path} cannot be read as annotations ({reason}). Download it again, or move it out of the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be written ({reason}). Close programs that hold it, free some space, or choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot run the engine ({reason}). Repair it on the Set-up tab, or choose another Python.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} differs from {first} in coordinate system, bands or data type. Keep only one orthophoto's tiles in the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} differs in size from its image. Make the two alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} does not exist. Check the path, and that its drive is connected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} does not say clearly whether its heights are in feet or in metres. Say which under “Unit of the heights”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} exists and is not known to be this job's own, so it is never replaced. Choose another output, or rename that file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} gives the value 255 to {name}, but among several classes 255 means not labelled. Give that class another value, in the masks too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} gives trees of {top} m, so its values are probably not metres. Say what they are under “Unit of the heights”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has a world file and no coordinate system. Its units are taken to be metres. If they are not, give it a “Pixel size on the ground (m)”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has been changed since MonoCrown wrote it, so it is never replaced. Choose another output, or rename that file to keep your changes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has its own split. Train without cross-validation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has more than {limit} stems. Match it in parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no coordinate system, and the image has one. Assign the layer its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no coordinate system, so its boxes cannot be told from those of the other images. Export one image at a time, or train on their folder directly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, or give it a “Pixel size on the ground (m)”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no crowns beside it, so there can be no stand table. Leave the stands out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no equation for the {figure} of: {codes}. Add their rows, or one with * as the species.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no field named species, so every crown is unknown.</source>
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
      <source>{path} has no labels on the mapped ground. Check the region and the coordinate systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no layer with the fields species and status. Ask for the crowns.gpkg of their review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no mask of the same name. Add one, or remove the image.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has no species raster. Map the orthophoto into its folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has too few folds to hold out fold {fold} and train on the rest. Label more places, or choose another “Held-out fold”.</source>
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
      <source>{path} has {count} bands and does not say which are red, green and blue. Choose them in the layer's symbology, or give their numbers under “Bands”. Most multispectral cameras have 3,2,1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} has {count} points, and the limit is {limit}. Thin it to 1 cm, or cut it into plots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds a map already. Choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds a map already. Each flight needs a folder of its own, so choose an empty one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no data in the region. Choose a region with imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no images. Choose an orthophoto, or a folder of its tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no layer of the kind that is needed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no pairs of image and mask. Choose exported tiles, or a folder with images/ and masks/ whose files have the same names, or with annotations as COCO, YOLO, Pascal VOC or DeepForest's CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no plots. Give polygons, or points with a radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no points. Export the plot again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no polygons. Choose a polygon layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds no reviewed crown on the imagery. Review some crowns first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds only 0 and 255, and declares 255 as no data, so it shows no tree. If 255 means tree, remove its no-data value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} holds other files, which could be replaced. Choose an empty folder.</source>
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
      <source>{path} is a review of another orthophoto. To carry its trees and labels over to this flight, use “Follow trees to a new flight”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is an accuracy sample. A model that learnt from it could not be assessed by it, so choose other labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is an input of this job. Choose another output file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is being edited. Save the edits and stop editing in QGIS, then start again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is both the map and the reference. Choose another reference.</source>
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
      <source>{path} is damaged, perhaps because it was copied or synced while it was being saved. Let the syncing finish, copy it again, or restore an earlier version of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is damaged. Export the tiles again into an empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is dissolved: single features hold many trees, and crowns that touched have merged, so they cannot be counted. Use the layer from before it was dissolved. If each part really is one tree, run Multipart to Singleparts first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is empty, cut short, or not a LAS or LAZ file. Copy or export it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is for another version of MonoCrown, or for another system ({system}). Prepare it with this version on a computer like this one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is larger than {limit} MB. Check that it is the right file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a MonoCrown map with crowns. Choose the crowns.gpkg of the earlier flight. To make a map of your own layer, open that on the Review tab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a colour image that QGIS can open. Choose the orthophoto.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a georeferenced raster of classes. Choose species.tif.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a layer of points. Choose the sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a mask of class numbers from 0 to 255 in one band. Convert it to one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a whole offline bundle. Choose the folder monocrown-bundle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not georeferenced north up, so it cannot join the folder's other tiles. Move it out, or warp the tiles into one raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is the orthophoto that the earlier map was made on. Choose the later flight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} lacks a column that is needed, or it is empty. Its heading can be one of: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} lacks a red, a green or a blue band: it has {bands}. The models need all three, so choose the colour orthophoto of the flight. To go on with false colours, give three band numbers under “Bands”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} lists nothing under its header. Add a row for each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} names no class of the tiles. Their codes are: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} names no unit, so it was read in metres, and its tallest trees are about {top} m. If that is three times too tall, choose feet under “Unit of the heights”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} shows no stem of a tree of {height} m or more. Use a scan from the ground, and check its units. An airborne scan seldom shows stems: map an orthophoto instead, with the scan's canopy height model for the heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} shows the same ground as {other} in another coordinate system, so the folds could not be kept apart. Warp it to that system, or export it into another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} spans {side} m, and the limit is {limit} m. Cut a plot out of a scan from the ground, and check its units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was edited while the changes were being fitted in. Start again: the finished work is reused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was taken for a surface model, so heights are measured from the open ground in it. {count} of {total} crowns have no such ground near them, and no height. A “Terrain model” gives them one. If the file holds tree heights, say so under “Kind of heights”.</source>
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
      <source>{points} points in {strata} classes are in {path}. Label them on the Review tab, which hides the map meanwhile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{reviewer} says: {change}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{same} trees are the same, {died} died, {gone} are gone and {new} are new. {uncertain} are uncertain, and {not_imaged} are seen in one flight only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{size} points are too few for this map's classes. Give {least} or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{stage}: {time} left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{start} was trained on the tiles that would be held out, so the scores would be too high. Start from the starter model, or choose the “Held-out fold” that it was scored on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{stems} trees, of which {crowns} are seen from above, are in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{steps} steps on {tiles} tiles will take about {time} (hours:minutes) on {device}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{taken} crowns got their species from a stem. {disputed} doubtful matches come first in the review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts come first in the queue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tiles} tiles with {crowns} labelled crowns were written. {path} now holds {total} tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} does not say what a status means. Write each as value=alive, value=dead or value=gone, with semicolons between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} is no known coordinate system. Give one such as EPSG:32617.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} is not a coordinate system for this place. Check its code.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
