<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" sourcelanguage="en" language="es">
  <!-- Model-translated: no native speaker has checked it. -->
  <context>
    <name>MonoCrown</name>
    <message>
      <source>A CSV, xlsx or point file with x, y and species, and if known plot, height and dbh.</source>
      <translation>Un CSV, xlsx o archivo de puntos con x, y, species y, si se conocen, plot, height y dbh.</translation>
    </message>
    <message>
      <source>A GPU is present but cannot be used, so the CPU is. “Diagnostics” says why.</source>
      <translation>Hay una GPU, pero no se puede usar, así que se usa la CPU. «Diagnóstico» explica por qué.</translation>
    </message>
    <message>
      <source>A LAS or LAZ file that shows the stems.</source>
      <translation>Un archivo LAS o LAZ que muestre los fustes.</translation>
    </message>
    <message>
      <source>A Python in which the engine's libraries are installed already</source>
      <translation>Un Python que ya tenga instaladas las bibliotecas del motor</translation>
    </message>
    <message>
      <source>A canopy height model, or a surface model. Without a terrain model, a surface model gives heights only near open ground.</source>
      <translation>Un modelo de altura del dosel o un modelo de superficie. Sin modelo del terreno, un modelo de superficie solo da alturas cerca de suelo despejado.</translation>
    </message>
    <message>
      <source>A cloud can only be scored against a cloud. To compare it with a map, give its crowns.gpkg.</source>
      <translation>Una nube solo se puede puntuar frente a otra nube. Para compararla con un mapa, indique su crowns.gpkg.</translation>
    </message>
    <message>
      <source>A code such as EPSG:32617. By default it is that of the crowns, or WGS 84 if the table holds degrees.</source>
      <translation>Un código como EPSG:32617. Por defecto es el de las copas, o WGS 84 si la tabla contiene grados.</translation>
    </message>
    <message>
      <source>A colleague's reviewed crowns</source>
      <translation>Copas revisadas por un colega</translation>
    </message>
    <message>
      <source>A copy of the crowns. A table of the stems is written beside it.</source>
      <translation>Una copia de las copas. Junto a ella se guarda una tabla de los fustes.</translation>
    </message>
    <message>
      <source>A crown counts, whole, in the stand that holds its centroid. Cover types are cut at the boundary. Rejected crowns are left out.</source>
      <translation>Cada copa cuenta entera en el rodal que contiene su centroide. Los tipos de cobertura se cortan en el límite. Se excluyen las copas rechazadas.</translation>
    </message>
    <message>
      <source>A crown is not always one tree: on the field plots, the map has {count} crowns for every 100 stems that they were compared with.</source>
      <translation>Una copa no siempre es un árbol: en las parcelas de campo, el mapa tiene {count} copas por cada 100 fustes con los que se compararon.</translation>
    </message>
    <message>
      <source>A crown's diameter is that of a circle of the same area.</source>
      <translation>El diámetro de una copa es el de un círculo de igual área.</translation>
    </message>
    <message>
      <source>A feature of {path} has {count} vertices, and the limit is {limit}. Simplify it.</source>
      <translation>Un objeto de {path} tiene {count} vértices y el límite es {limit}. Simplifíquelo.</translation>
    </message>
    <message>
      <source>A field with each tree's state of health, to be learnt too, or alone.</source>
      <translation>Un campo con el estado de salud de cada árbol, para aprenderlo junto con la especie o por separado.</translation>
    </message>
    <message>
      <source>A folder of tiles or plots…</source>
      <translation>Una carpeta de teselas o parcelas…</translation>
    </message>
    <message>
      <source>A folder that a connected computer has prepared</source>
      <translation>Una carpeta preparada en un equipo con conexión</translation>
    </message>
    <message>
      <source>A folder, or a name that ends in .zip.</source>
      <translation>Una carpeta, o un nombre que termine en .zip.</translation>
    </message>
    <message>
      <source>A gap is ground on which the map shows no canopy, at least 3 m wide and {area} m² large.</source>
      <translation>Un claro es un terreno en el que el mapa no muestra dosel, de al menos 3 m de ancho y {area} m² de área.</translation>
    </message>
    <message>
      <source>A georeferenced colour image of any size, or a folder of its tiles.</source>
      <translation>Una imagen en color georreferenciada de cualquier tamaño, o una carpeta con sus teselas.</translation>
    </message>
    <message>
      <source>A legend holds at most {limit} classes. Check that the field names species, or merge rare ones.</source>
      <translation>Una leyenda admite hasta {limit} clases. Compruebe que el campo indica especies, o combine las raras.</translation>
    </message>
    <message>
      <source>A living tree, for a map that names no species</source>
      <translation>Un árbol vivo, para un mapa sin especies</translation>
    </message>
    <message>
      <source>A map's crowns, or any polygons.</source>
      <translation>Las copas de un mapa, o cualquier capa de polígonos.</translation>
    </message>
    <message>
      <source>A map's species raster or its crowns. Every edit so far counts.</source>
      <translation>El ráster de especies de un mapa, o sus copas. Cuentan todas las ediciones hechas.</translation>
    </message>
    <message>
      <source>A model file, or a bundled model: starter or florida-example.</source>
      <translation>Un archivo de modelo, o un modelo incluido: starter o florida-example.</translation>
    </message>
    <message>
      <source>A page with the map in view, its legend, a grid, scales and the stand table</source>
      <translation>Una página con el mapa a la vista, su leyenda, una cuadrícula, escalas y la tabla de rodales</translation>
    </message>
    <message>
      <source>A reviewed crown layer, or any polygons with a species.</source>
      <translation>Una capa de copas revisadas, o polígonos con especie.</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it into the engine: pip install "dask[distributed]".</source>
      <translation>Un planificador necesita Dask. Instálelo en el motor: pip install "dask[distributed]".</translation>
    </message>
    <message>
      <source>A species that the map lacks</source>
      <translation>Una especie que falta en el mapa</translation>
    </message>
    <message>
      <source>A table with species, figure, a, b and c, for a * dbh^b * height^c in cm and m. It gives cubic metres or kg for each stem.</source>
      <translation>Una tabla con species, figure, a, b y c, para a * dbh^b * height^c en cm y m. Da metros cúbicos o kg por fuste.</translation>
    </message>
    <message>
      <source>A table with the columns from and to, that merges classes into groups.</source>
      <translation>Una tabla con las columnas from y to, que combina clases en grupos.</translation>
    </message>
    <message>
      <source>A terrain model needs a surface model. Give that under “Measured heights”.</source>
      <translation>Un modelo del terreno necesita un modelo de superficie. Indíquelo en «Alturas medidas».</translation>
    </message>
    <message>
      <source>A tree is the set of its points, rounded to 1 cm.</source>
      <translation>Un árbol es el conjunto de sus puntos, redondeados a 1 cm.</translation>
    </message>
    <message>
      <source>A tree whose species you cannot tell</source>
      <translation>Un árbol cuya especie no puede distinguir</translation>
    </message>
    <message>
      <source>A varied sample</source>
      <translation>Una muestra variada</translation>
    </message>
    <message>
      <source>A worker has another image, model or version of MonoCrown. Give every worker the same version, and the same files at the same paths.</source>
      <translation>Un nodo tiene otra imagen, modelo o versión de MonoCrown. Ponga en todos los nodos la misma versión y los mismos archivos en las mismas rutas.</translation>
    </message>
    <message>
      <source>About {percent} % of the imagery is overexposed, and clipped to white. It is mapped, but expect missed crowns and wrong species. Export the orthophoto darker if you can.</source>
      <translation>Cerca del {percent} % de la imagen está sobreexpuesto y saturado en blanco. Se mapea, pero habrá copas omitidas y especies erróneas. Si puede, exporte la ortofoto más oscura.</translation>
    </message>
    <message>
      <source>About {width} m wide</source>
      <translation>Unos {width} m de ancho</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <source>Accuracy (F1)</source>
      <translation>Exactitud (F1)</translation>
    </message>
    <message>
      <source>Accuracy report</source>
      <translation>Informe de exactitud</translation>
    </message>
    <message>
      <source>Accuracy sample</source>
      <translation>Muestra de exactitud</translation>
    </message>
    <message>
      <source>Accuracy…</source>
      <translation>Exactitud…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a class</source>
      <translation>Añadir una clase</translation>
    </message>
    <message>
      <source>Add a colour orthophoto to the project.</source>
      <translation>Añada una ortofoto en color al proyecto.</translation>
    </message>
    <message>
      <source>Add the earlier orthophoto, {name}, to the project to see it here.</source>
      <translation>Añada al proyecto la ortofoto anterior, {name}, para verla aquí.</translation>
    </message>
    <message>
      <source>Add this computer's speed and memory to the diagnostics. It takes a minute or two</source>
      <translation>Añadir al diagnóstico la velocidad y la memoria de este equipo. Tarda uno o dos minutos</translation>
    </message>
    <message>
      <source>Add tree</source>
      <translation>Añadir árbol</translation>
    </message>
    <message>
      <source>Add “{name}” to the legend</source>
      <translation>Añadir «{name}» a la leyenda</translation>
    </message>
    <message>
      <source>Add, import, rename, order and merge classes</source>
      <translation>Añadir, importar, renombrar, ordenar y combinar clases</translation>
    </message>
    <message>
      <source>After: {name}</source>
      <translation>Después: {name}</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Concordancia</translation>
    </message>
    <message>
      <source>Agreement (%)</source>
      <translation>Concordancia (%)</translation>
    </message>
    <message>
      <source>Agreement between two interpreters</source>
      <translation>Concordancia entre dos intérpretes</translation>
    </message>
    <message>
      <source>Aligning the flights</source>
      <translation>Alineando los vuelos</translation>
    </message>
    <message>
      <source>Alive</source>
      <translation>Vivo</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>All changes</source>
      <translation>Todos los cambios</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>All species</source>
      <translation>Todas las especies</translation>
    </message>
    <message>
      <source>Also hold out each other fold in turn, for a mean and a deviation.</source>
      <translation>Reservar también, por turno, cada una de las demás particiones, para obtener media y desviación.</translation>
    </message>
    <message>
      <source>Also map generated imagery and train briefly, and print the speeds.</source>
      <translation>Además, mapear imágenes generadas, entrenar brevemente y mostrar las velocidades.</translation>
    </message>
    <message>
      <source>Also write depth.tif. It is relative, and is not tree height.</source>
      <translation>Guardar también depth.tif. Es relativa; no es la altura de los árboles.</translation>
    </message>
    <message>
      <source>Always saying the commonest class would get {share}.</source>
      <translation>Decir siempre la clase más común daría {share}.</translation>
    </message>
    <message>
      <source>An empty folder, or a tile set to add to.</source>
      <translation>Una carpeta vacía, o un conjunto de teselas que ampliar.</translation>
    </message>
    <message>
      <source>An orthophoto…</source>
      <translation>Una ortofoto…</translation>
    </message>
    <message>
      <source>Another run is writing to {path}. Wait for it, or choose another folder.</source>
      <translation>Otra ejecución está escribiendo en {path}. Espere a que termine, o elija otra carpeta.</translation>
    </message>
    <message>
      <source>Any condition</source>
      <translation>Cualquier condición</translation>
    </message>
    <message>
      <source>Any status</source>
      <translation>Cualquier estado</translation>
    </message>
    <message>
      <source>Area (ha)</source>
      <translation>Área (ha)</translation>
    </message>
    <message>
      <source>As one zip file</source>
      <translation>En un solo archivo zip</translation>
    </message>
    <message>
      <source>As the model predicted</source>
      <translation>Según la predicción del modelo</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>Assess the accuracy</source>
      <translation>Evaluar la exactitud</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Bad outline</source>
      <translation>Contorno erróneo</translation>
    </message>
    <message>
      <source>Bad outlines</source>
      <translation>Contornos erróneos</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>Bandas</translation>
    </message>
    <message>
      <source>Basal area (m²/ha)</source>
      <translation>Área basal (m²/ha)</translation>
    </message>
    <message>
      <source>Base model</source>
      <translation>Modelo base</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>Tamaño de lote</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Antes y después</translation>
    </message>
    <message>
      <source>Before: {name}</source>
      <translation>Antes: {name}</translation>
    </message>
    <message>
      <source>Begin with an orthophoto of your forest, or learn the steps on an example.</source>
      <translation>Empiece con una ortofoto de su bosque, o aprenda los pasos con un ejemplo.</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>Prueba de rendimiento</translation>
    </message>
    <message>
      <source>Bias</source>
      <translation>Sesgo</translation>
    </message>
    <message>
      <source>Biomass (t/ha)</source>
      <translation>Biomasa (t/ha)</translation>
    </message>
    <message>
      <source>Both said</source>
      <translation>Ambos dijeron</translation>
    </message>
    <message>
      <source>Boundary F1</source>
      <translation>F1 de bordes</translation>
    </message>
    <message>
      <source>Bounding boxes are matched one to one, and a hit has an IoU above 0.4. Every tree is scored.</source>
      <translation>Los rectángulos delimitadores se emparejan uno a uno; un acierto tiene un IoU mayor que 0.4. Se puntúan todos los árboles.</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Por clase</translation>
    </message>
    <message>
      <source>By default 512, or that of the tiles already in the folder.</source>
      <translation>Por defecto, 512 o el de las teselas que ya hay en la carpeta.</translation>
    </message>
    <message>
      <source>By default the earlier map's model, with all that it has learnt.</source>
      <translation>Por defecto, el modelo del mapa anterior, con todo lo que ha aprendido.</translation>
    </message>
    <message>
      <source>By default the imagery's, but no finer than 0.05.</source>
      <translation>Por defecto, la de la imagen, pero no más fina que 0.05.</translation>
    </message>
    <message>
      <source>By default the one that the rasters declare, or else metres.</source>
      <translation>Por defecto, la que declaran los rásteres o, si no, metros.</translation>
    </message>
    <message>
      <source>By default the recipe's.</source>
      <translation>Por defecto, según la receta.</translation>
    </message>
    <message>
      <source>By default the recipe's. It is rounded to a multiple of 32.</source>
      <translation>Por defecto, según la receta. Se redondea a un múltiplo de 32.</translation>
    </message>
    <message>
      <source>Calibrated on {plots} field plots. When each plot is estimated from the others, its basal area is off by about {error} %. Simply taking the other plots' mean is off by {plain} %.</source>
      <translation>Calibrado con {plots} parcelas de campo. Al estimar cada parcela con las demás, su área basal se desvía cerca de un {error} %. La simple media de las demás se desvía un {plain} %.</translation>
    </message>
    <message>
      <source>Calibrating needs both the “Field stems” and the “Field plots” in which they were measured. Give both, or neither.</source>
      <translation>Para calibrar hacen falta los «Fustes de campo» y las «Parcelas de campo» en que se midieron. Indique ambos o ninguno.</translation>
    </message>
    <message>
      <source>Calibrating on the field plots</source>
      <translation>Calibrando con las parcelas de campo</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled. A map, a training or a set-up goes on from here when you start it again.</source>
      <translation>Cancelado. Un mapa, un entrenamiento o una instalación continúa desde aquí al iniciarlo de nuevo.</translation>
    </message>
    <message>
      <source>Canopy IoU</source>
      <translation>IoU del dosel</translation>
    </message>
    <message>
      <source>Canopy cover (%)</source>
      <translation>Cobertura del dosel (%)</translation>
    </message>
    <message>
      <source>Canopy gaps</source>
      <translation>Claros del dosel</translation>
    </message>
    <message>
      <source>Canopy outside crowns</source>
      <translation>Dosel fuera de las copas</translation>
    </message>
    <message>
      <source>Canopy outside crowns counts as cover, and has no species.</source>
      <translation>El dosel fuera de las copas cuenta como cobertura y no tiene especie.</translation>
    </message>
    <message>
      <source>Carbon (t/ha)</source>
      <translation>Carbono (t/ha)</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <source>Changed by the last Learn</source>
      <translation>Cambiadas por el último Aprender</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Cambios</translation>
    </message>
    <message>
      <source>Changes since the earlier flight</source>
      <translation>Cambios desde el vuelo anterior</translation>
    </message>
    <message>
      <source>Check and repair</source>
      <translation>Comprobar y reparar</translation>
    </message>
    <message>
      <source>Check the model's answers in the Gallery, and Learn again. Then Finish.</source>
      <translation>Compruebe las respuestas del modelo en la Galería y pulse Aprender otra vez. Después, Terminar.</translation>
    </message>
    <message>
      <source>Checking that this is the map's orthophoto…</source>
      <translation>Comprobando que esta es la ortofoto del mapa…</translation>
    </message>
    <message>
      <source>Checking the device, once</source>
      <translation>Comprobando el dispositivo, una sola vez</translation>
    </message>
    <message>
      <source>Choose an output folder.</source>
      <translation>Elija una carpeta de salida.</translation>
    </message>
    <message>
      <source>Choose another crown to merge this one with.</source>
      <translation>Elija otra copa para combinarla con esta.</translation>
    </message>
    <message>
      <source>Choose the crowns and their orthophoto, and give your name.</source>
      <translation>Elija las copas y su ortofoto, y escriba su nombre.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Class mapping</source>
      <translation>Correspondencia de clases</translation>
    </message>
    <message>
      <source>Classified crowns</source>
      <translation>Copas clasificadas</translation>
    </message>
    <message>
      <source>Classify crowns</source>
      <translation>Clasificar copas</translation>
    </message>
    <message>
      <source>Click a tree to have it outlined</source>
      <translation>Haga clic en un árbol para delinearlo</translation>
    </message>
    <message>
      <source>Click the middle of the tree. Shift+click adds a part, Ctrl+click takes one away, and + and - change the size.</source>
      <translation>Haga clic en el centro del árbol. Mayús+clic añade una parte, Ctrl+clic quita una, y + y - cambian el tamaño.</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>Cliente</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Color</translation>
    </message>
    <message>
      <source>Compare the crowns' bounding boxes, count an IoU of 0.4 as a hit, and score every tree.</source>
      <translation>Compara los rectángulos envolventes de las copas, cuenta un IoU de 0,4 como acierto y puntúa todos los árboles.</translation>
    </message>
    <message>
      <source>Compares a map with reference crowns, pixel by pixel and tree by tree. Writes tables, a report, and a layer of hits, misses and false crowns. Use ground that the model did not learn from.</source>
      <translation>Compara un mapa con copas de referencia, píxel a píxel y árbol por árbol. Genera tablas, un informe y una capa de aciertos, omisiones y copas falsas. Use terreno del que el modelo no haya aprendido.</translation>
    </message>
    <message>
      <source>Compares the map with a labelled sample. The report gives the error matrix, the accuracies and the corrected areas, each with its 95 percent interval.</source>
      <translation>Compara el mapa con una muestra etiquetada. El informe da la matriz de error, las exactitudes y las superficies corregidas, cada una con su intervalo del 95 por ciento.</translation>
    </message>
    <message>
      <source>Comparing outlines with yours</source>
      <translation>Comparando los contornos con los suyos</translation>
    </message>
    <message>
      <source>Comparing the crowns…</source>
      <translation>Comparando las copas…</translation>
    </message>
    <message>
      <source>Complete</source>
      <translation>Completa</translation>
    </message>
    <message>
      <source>Completely labelled</source>
      <translation>Totalmente etiquetada</translation>
    </message>
    <message>
      <source>Completely labelled areas</source>
      <translation>Áreas totalmente etiquetadas</translation>
    </message>
    <message>
      <source>Composition</source>
      <translation>Composición</translation>
    </message>
    <message>
      <source>Composition (tenths)</source>
      <translation>Composición (décimas)</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Condición</translation>
    </message>
    <message>
      <source>Condition field</source>
      <translation>Campo de condición</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Confirm {count} (Enter)</source>
      <translation>Confirmar {count} (Intro)</translation>
    </message>
    <message>
      <source>Confirmed by a person or a field stem</source>
      <translation>Confirmadas por una persona o un fuste de campo</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>Conflictos</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matriz de confusión</translation>
    </message>
    <message>
      <source>Continue the set-up</source>
      <translation>Continuar la instalación</translation>
    </message>
    <message>
      <source>Coordinate system</source>
      <translation>Sistema de coordenadas</translation>
    </message>
    <message>
      <source>Coordinate system of the stems</source>
      <translation>Sistema de coordenadas de los fustes</translation>
    </message>
    <message>
      <source>Copy and review</source>
      <translation>Copiar y revisar</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>Copiando</translation>
    </message>
    <message>
      <source>Copying the layer…</source>
      <translation>Copiando la capa…</translation>
    </message>
    <message>
      <source>Corrected (ha)</source>
      <translation>Corregida (ha)</translation>
    </message>
    <message>
      <source>Corrected areas</source>
      <translation>Áreas corregidas</translation>
    </message>
    <message>
      <source>Cover (%)</source>
      <translation>Cobertura (%)</translation>
    </message>
    <message>
      <source>Cover type</source>
      <translation>Tipo de cobertura</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>Validación cruzada</translation>
    </message>
    <message>
      <source>Crown diameter (m)</source>
      <translation>Diámetro de copa (m)</translation>
    </message>
    <message>
      <source>Crown size</source>
      <translation>Tamaño de copa</translation>
    </message>
    <message>
      <source>Crown {id}</source>
      <translation>Copa {id}</translation>
    </message>
    <message>
      <source>Crown {id}: {species}</source>
      <translation>Copa {id}: {species}</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>Copas</translation>
    </message>
    <message>
      <source>Crowns are matched one to one, and a hit has an IoU above 0.5. A reference tree is scored if 90 % of it lies in the plots and on the map. A crown outside the plots, or whose best overlap is a tree that is not scored, counts neither way.</source>
      <translation>Las copas se emparejan una a una; un acierto tiene un IoU mayor que 0.5. Un árbol de referencia se puntúa si el 90 % de él está en las parcelas y en el mapa. Una copa fuera de las parcelas, o que se superpone sobre todo a un árbol no puntuado, no cuenta a favor ni en contra.</translation>
    </message>
    <message>
      <source>Crowns are those visible from above, and are not a count of stems. Every area is true ground area.</source>
      <translation>Las copas son las visibles desde arriba; no son un conteo de fustes. Todas las áreas son áreas reales sobre el terreno.</translation>
    </message>
    <message>
      <source>Crowns before</source>
      <translation>Copas antes</translation>
    </message>
    <message>
      <source>Crowns per ha</source>
      <translation>Copas por ha</translation>
    </message>
    <message>
      <source>Crowns per hectare and cover are of the stand's imaged area.</source>
      <translation>Las copas por hectárea y la cobertura se refieren al área del rodal con imagen.</translation>
    </message>
    <message>
      <source>Crowns seen from above</source>
      <translation>Copas vistas desde arriba</translation>
    </message>
    <message>
      <source>Crowns, or an accuracy sample</source>
      <translation>Copas, o una muestra de exactitud</translation>
    </message>
    <message>
      <source>Cut a crown with a line</source>
      <translation>Cortar una copa con una línea</translation>
    </message>
    <message>
      <source>Cut the reviewed crowns into tiles, to train a model on</source>
      <translation>Cortar las copas revisadas en teselas, para entrenar un modelo</translation>
    </message>
    <message>
      <source>Cuts labelled crowns and their imagery into tiles, in four folds by place, also as COCO and YOLO. Only reviewed crowns count as labels. Export again into the same folder to add another orthophoto or a later round of review.</source>
      <translation>Corta las copas etiquetadas y su imagen en teselas, en cuatro particiones por lugar, también como COCO y YOLO. Solo cuentan como etiquetas las copas revisadas. Exporte de nuevo a la misma carpeta para añadir otra ortofoto o una revisión posterior.</translation>
    </message>
    <message>
      <source>Cutting tiles</source>
      <translation>Cortando teselas</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Planificador de Dask</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>Muerto</translation>
    </message>
    <message>
      <source>Dead (%)</source>
      <translation>Muertos (%)</translation>
    </message>
    <message>
      <source>Dead is a condition, not a species. Mark those crowns instead.</source>
      <translation>Muerto es una condición, no una especie. Marque esas copas como muertas.</translation>
    </message>
    <message>
      <source>Dead or alive right</source>
      <translation>Vivo o muerto correcto</translation>
    </message>
    <message>
      <source>Dead tree</source>
      <translation>Árbol muerto</translation>
    </message>
    <message>
      <source>Dead, and standing</source>
      <translation>Muerto en pie</translation>
    </message>
    <message>
      <source>Deliver</source>
      <translation>Entregar</translation>
    </message>
    <message>
      <source>Delivery</source>
      <translation>Entrega</translation>
    </message>
    <message>
      <source>Delivery folder</source>
      <translation>Carpeta de entrega</translation>
    </message>
    <message>
      <source>Depth network</source>
      <translation>Red de profundidad</translation>
    </message>
    <message>
      <source>Depth prior</source>
      <translation>Profundidad a priori</translation>
    </message>
    <message>
      <source>Depth prior (relative)</source>
      <translation>Profundidad a priori (relativa)</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>Dispositivo</translation>
    </message>
    <message>
      <source>Diagnostics</source>
      <translation>Diagnóstico</translation>
    </message>
    <message>
      <source>Died</source>
      <translation>Muertos</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <source>Download mirrors</source>
      <translation>Réplicas de descarga</translation>
    </message>
    <message>
      <source>Drag a line across the crown, or click along one and end with a right click.</source>
      <translation>Arrastre una línea a través de la copa, o trácela con clics y termine con clic derecho.</translation>
    </message>
    <message>
      <source>Drag a rectangle on the map, or click the corners and end with a right click.</source>
      <translation>Arrastre un rectángulo en el mapa, o haga clic en los vértices y termine con clic derecho.</translation>
    </message>
    <message>
      <source>Drag across the pieces of one tree, or click one to join the current crown.</source>
      <translation>Arrastre sobre los trozos de un árbol, o haga clic en uno para unirlo a la copa actual.</translation>
    </message>
    <message>
      <source>Drag round it, or click its corners and end with a right click.</source>
      <translation>Arrastre a su alrededor, o haga clic en sus vértices y termine con clic derecho.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Crear</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>Extraer una muestra</translation>
    </message>
    <message>
      <source>Draw an accuracy sample</source>
      <translation>Crear una muestra de exactitud</translation>
    </message>
    <message>
      <source>Draw round a tree or an area</source>
      <translation>Dibujar alrededor de un árbol o un área</translation>
    </message>
    <message>
      <source>Draw the region</source>
      <translation>Dibujar la región</translation>
    </message>
    <message>
      <source>Draw the sample</source>
      <translation>Extraer la muestra</translation>
    </message>
    <message>
      <source>Draw this crown's outline anew</source>
      <translation>Dibujar de nuevo el contorno de esta copa</translation>
    </message>
    <message>
      <source>Draw this many points, whatever the precision.</source>
      <translation>Extrae este número de puntos, sea cual sea la precisión.</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>Creando la muestra</translation>
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation>Rectángulo o polígono dibujado</translation>
    </message>
    <message>
      <source>Draws random points in each class of the map, "no tree" included, to be labelled blind in the review panel.</source>
      <translation>Genera puntos aleatorios en cada clase del mapa, incluida "sin árbol", para etiquetarlos a ciegas en el panel de revisión.</translation>
    </message>
    <message>
      <source>Each class gets at least this many, so that a rare one gets an accuracy too.</source>
      <translation>Cada clase recibe al menos estos, para que una clase rara también tenga su exactitud.</translation>
    </message>
    <message>
      <source>Each class needs a code of its own. To join two classes, use Merge into…</source>
      <translation>Cada clase necesita su propio código. Para unir dos clases, use Combinar con…</translation>
    </message>
    <message>
      <source>Each plot was left out in turn, and predicted from the others. The error is the root mean square over the plots. Beside it stands the error of simply using the other plots' mean.</source>
      <translation>Cada parcela se excluyó por turno y se predijo con las demás. El error es la media cuadrática sobre las parcelas. A su lado figura el error de usar simplemente la media de las demás parcelas.</translation>
    </message>
    <message>
      <source>Each row is a reference class, and shows what the map made of its pixels, in percent.</source>
      <translation>Cada fila es una clase de referencia y muestra cómo clasificó el mapa sus píxeles, en porcentaje.</translation>
    </message>
    <message>
      <source>Each tree was followed from the earlier orthophoto, {image}, and counts only if both flights show it. Mortality is the share of the living trees that now stand dead, over the whole time between the flights. Trees that are gone were felled or have fallen. Reviewed is the share of the changes that a person has settled.</source>
      <translation>Cada árbol se siguió desde la ortofoto anterior, {image}, y solo cuenta si aparece en ambos vuelos. La mortalidad es la proporción de los árboles vivos que ahora están muertos en pie, en todo el tiempo entre los vuelos. Los desaparecidos se talaron o se cayeron. Revisadas es la proporción de los cambios que ha resuelto una persona.</translation>
    </message>
    <message>
      <source>Each ± and each range is a 95 % interval.</source>
      <translation>Cada ± y cada rango es un intervalo del 95 %.</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>Mapa anterior</translation>
    </message>
    <message>
      <source>Earlier orthophoto</source>
      <translation>Ortofoto anterior</translation>
    </message>
    <message>
      <source>Early concatenation</source>
      <translation>Concatenación temprana</translation>
    </message>
    <message>
      <source>Elevations of the surface</source>
      <translation>Elevaciones de la superficie</translation>
    </message>
    <message>
      <source>End the review. Everything is saved already</source>
      <translation>Terminar la revisión. Todo está ya guardado</translation>
    </message>
    <message>
      <source>Equations for volume, biomass and carbon</source>
      <translation>Ecuaciones de volumen, biomasa y carbono</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Error (%)</source>
      <translation>Error (%)</translation>
    </message>
    <message>
      <source>Error matrix, in percent of the area</source>
      <translation>Matriz de error, en porcentaje del área</translation>
    </message>
    <message>
      <source>Error matrix, in points</source>
      <translation>Matriz de error, en puntos</translation>
    </message>
    <message>
      <source>Error without the map (%)</source>
      <translation>Error sin el mapa (%)</translation>
    </message>
    <message>
      <source>Esc ends the tool.</source>
      <translation>Esc cierra la herramienta.</translation>
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation>Estimando el tiempo…</translation>
    </message>
    <message>
      <source>Every point has its label.</source>
      <translation>Todos los puntos tienen etiqueta.</translation>
    </message>
    <message>
      <source>Every tree was checked on {hectares} ha, in {places} places. The model had found {mapped} crowns there, and there are {counted} trees. So its count is off by {error} %, and is likely to be so where nobody has checked.</source>
      <translation>Se comprobaron todos los árboles en {hectares} ha, en {places} lugares. El modelo había encontrado allí {mapped} copas, y hay {counted} árboles. Su recuento se desvía, pues, un {error} %, y es probable que ocurra lo mismo donde nadie ha comprobado.</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>Ejemplo</translation>
    </message>
    <message>
      <source>Example: Florida pine and oak (NEON)</source>
      <translation>Ejemplo: pino y roble de Florida (NEON)</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export training tiles</source>
      <translation>Exportar teselas de entrenamiento</translation>
    </message>
    <message>
      <source>Exported tiles, or a folder with images/ and masks/.</source>
      <translation>Teselas exportadas, o una carpeta con images/ y masks/.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False crown</source>
      <translation>Copa falsa</translation>
    </message>
    <message>
      <source>False crowns</source>
      <translation>Copas falsas</translation>
    </message>
    <message>
      <source>Felled or fallen</source>
      <translation>Talado o caído</translation>
    </message>
    <message>
      <source>Fetch what is missing, and test it on this computer</source>
      <translation>Descargar lo que falta y probarlo en este equipo</translation>
    </message>
    <message>
      <source>Fetching the imagery</source>
      <translation>Descargando la imagen</translation>
    </message>
    <message>
      <source>Fetching the installer</source>
      <translation>Descargando el instalador</translation>
    </message>
    <message>
      <source>Fetching the libraries</source>
      <translation>Descargando las bibliotecas</translation>
    </message>
    <message>
      <source>Fetching the networks (200 MB, once) and testing</source>
      <translation>Descargando las redes (200 MB, una vez) y probando</translation>
    </message>
    <message>
      <source>Fewer than {limit} stems have a value for {name}, so that figure is left out.</source>
      <translation>Menos de {limit} fustes tienen un valor de {name}, así que se omite esa cifra.</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>Mínimo de puntos por clase</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>Parcelas de campo</translation>
    </message>
    <message>
      <source>Field stem {id} (doubtful)</source>
      <translation>Fuste de campo {id} (dudoso)</translation>
    </message>
    <message>
      <source>Field stems</source>
      <translation>Fustes de campo</translation>
    </message>
    <message>
      <source>Field stems can name the species. Or sum up the crowns as they are.</source>
      <translation>Los fustes de campo pueden dar las especies. O resuma las copas tal como están.</translation>
    </message>
    <message>
      <source>Fill in “{name}” first.</source>
      <translation>Rellene primero «{name}».</translation>
    </message>
    <message>
      <source>Find the trees</source>
      <translation>Buscar los árboles</translation>
    </message>
    <message>
      <source>Finding the gaps</source>
      <translation>Buscando los claros</translation>
    </message>
    <message>
      <source>Finding the stems</source>
      <translation>Buscando los fustes</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Finds the stems in a terrestrial or mobile scan of a plot, measures their diameter and height, and gives each point to its tree. The crowns are drawn as seen from above.</source>
      <translation>Encuentra los fustes en un escaneo terrestre o móvil de una parcela, mide su diámetro y altura y asigna cada punto a su árbol. Las copas se dibujan vistas desde arriba.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Primero</translation>
    </message>
    <message>
      <source>First click on the class to merge away.</source>
      <translation>Haga clic primero en la clase que se integrará en otra.</translation>
    </message>
    <message>
      <source>First click on the class to move.</source>
      <translation>Primero haga clic en la clase que desea mover.</translation>
    </message>
    <message>
      <source>First said</source>
      <translation>El primero dijo</translation>
    </message>
    <message>
      <source>Fit the outlines to your reviewed crowns, and outline the untouched ones anew</source>
      <translation>Ajustar los contornos a sus copas revisadas, y delinear de nuevo las no modificadas</translation>
    </message>
    <message>
      <source>Fit the size and shape of the crowns to your polygons. The species field may then be left empty.</source>
      <translation>Ajustar el tamaño y la forma de las copas a sus polígonos. El campo de especie puede quedar entonces vacío.</translation>
    </message>
    <message>
      <source>Five or more polygons, or points with a radius, where every stem was measured.</source>
      <translation>Cinco o más polígonos, o puntos con radio, donde se midieron todos los fustes.</translation>
    </message>
    <message>
      <source>Flight date</source>
      <translation>Fecha del vuelo</translation>
    </message>
    <message>
      <source>Florida example: for the demo image only</source>
      <translation>Ejemplo de Florida: solo para la imagen de demostración</translation>
    </message>
    <message>
      <source>Fold {number}</source>
      <translation>Partición {number}</translation>
    </message>
    <message>
      <source>Follow the trees</source>
      <translation>Seguir los árboles</translation>
    </message>
    <message>
      <source>Follow the trees of an earlier map</source>
      <translation>Seguir los árboles de un mapa anterior</translation>
    </message>
    <message>
      <source>Follow trees to a new flight</source>
      <translation>Seguir árboles en un vuelo nuevo</translation>
    </message>
    <message>
      <source>Following the trees</source>
      <translation>Siguiendo los árboles</translation>
    </message>
    <message>
      <source>For a computer of the same kind without a connection</source>
      <translation>Para un equipo del mismo tipo sin conexión</translation>
    </message>
    <message>
      <source>For an ablation: the prior is a fourth band, and has no branch.</source>
      <translation>Para una ablación: la profundidad a priori es una cuarta banda y no tiene rama propia.</translation>
    </message>
    <message>
      <source>For plots that are points and have no field named radius.</source>
      <translation>Para parcelas que son puntos y no tienen un campo llamado radius.</translation>
    </message>
    <message>
      <source>For the prior depth-anything-v2: a Hugging Face name, or a folder.</source>
      <translation>Para la profundidad a priori depth-anything-v2: un nombre de Hugging Face o una carpeta.</translation>
    </message>
    <message>
      <source>Format of the layers</source>
      <translation>Formato de las capas</translation>
    </message>
    <message>
      <source>From 0 to 1, for trees under 10 m. Raise it if shrubs come out as trees.</source>
      <translation>De 0 a 1, para árboles de menos de 10 m. Auméntela si salen arbustos como árboles.</translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation>Galería</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Gaps (%)</source>
      <translation>Claros (%)</translation>
    </message>
    <message>
      <source>Go on from the starting model</source>
      <translation>Continuar desde el modelo inicial</translation>
    </message>
    <message>
      <source>Go through a whole survey on a small forest</source>
      <translation>Recorrer un inventario completo en un bosque pequeño</translation>
    </message>
    <message>
      <source>Go to the Map tab</source>
      <translation>Ir a la pestaña Mapa</translation>
    </message>
    <message>
      <source>Going on from an earlier run, which had done {percent} %.</source>
      <translation>Se continúa una ejecución anterior, que llegó al {percent} %.</translation>
    </message>
    <message>
      <source>Going on from step {step}.</source>
      <translation>Se continúa desde el paso {step}.</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>Desaparecidos</translation>
    </message>
    <message>
      <source>Grid north</source>
      <translation>Norte de cuadrícula</translation>
    </message>
    <message>
      <source>Ground elevations, to subtract from a surface model.</source>
      <translation>Elevaciones del terreno, para restarlas de un modelo de superficie.</translation>
    </message>
    <message>
      <source>Ground resolution (m)</source>
      <translation>Resolución espacial (m)</translation>
    </message>
    <message>
      <source>Ground resolution to teach at (m)</source>
      <translation>Resolución espacial para enseñar (m)</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Grupo {number}</translation>
    </message>
    <message>
      <source>Groups that look alike</source>
      <translation>Grupos de aspecto parecido</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>Partición reservada</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <source>Hit</source>
      <translation>Acierto</translation>
    </message>
    <message>
      <source>Hit, wrong species</source>
      <translation>Acierto, especie errónea</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>Aciertos</translation>
    </message>
    <message>
      <source>Hits and misses</source>
      <translation>Aciertos y omisiones</translation>
    </message>
    <message>
      <source>Hold to see the imagery alone</source>
      <translation>Mantenga pulsado para ver solo la imagen</translation>
    </message>
    <message>
      <source>How closely the overall accuracy is to be known, with 95 percent confidence. Halving this takes four times the points.</source>
      <translation>Con qué margen se quiere conocer la exactitud global, con un 95 por ciento de confianza. Reducirlo a la mitad exige cuatro veces más puntos.</translation>
    </message>
    <message>
      <source>How far a stem may be from its crown's centre, after the shift.</source>
      <translation>Distancia máxima de un fuste al centro de su copa, tras el desplazamiento.</translation>
    </message>
    <message>
      <source>How far neighbouring tiles overlap. By default they do not.</source>
      <translation>Cuánto se solapan las teselas vecinas. Por defecto no se solapan.</translation>
    </message>
    <message>
      <source>How long?</source>
      <translation>¿Cuánto tarda?</translation>
    </message>
    <message>
      <source>How well the map has learnt, and its model</source>
      <translation>Qué tan bien ha aprendido el mapa, y su modelo</translation>
    </message>
    <message>
      <source>I am the first interpreter</source>
      <translation>Soy el primer intérprete</translation>
    </message>
    <message>
      <source>I am the second interpreter</source>
      <translation>Soy el segundo intérprete</translation>
    </message>
    <message>
      <source>Import list…</source>
      <translation>Importar lista…</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Importando…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>Install from an offline bundle…</source>
      <translation>Instalar desde un paquete sin conexión…</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Inventario</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Is this a later flight over the same forest? Then its trees can keep their labels.</source>
      <translation>¿Es un vuelo posterior sobre el mismo bosque? Entonces sus árboles pueden conservar sus etiquetas.</translation>
    </message>
    <message>
      <source>It also keeps the fields that say what the model first predicted.</source>
      <translation>También conserva los campos que indican qué predijo el modelo al principio.</translation>
    </message>
    <message>
      <source>It could also be this.</source>
      <translation>También podría ser esto.</translation>
    </message>
    <message>
      <source>It gives {after} of the labelled crowns the right species, and {start} does so for {before}.</source>
      <translation>Da la especie correcta al {after} de las copas etiquetadas, y {start}, al {before}.</translation>
    </message>
    <message>
      <source>It has no species yet.</source>
      <translation>Aún no tiene especie.</translation>
    </message>
    <message>
      <source>It is a tree at neither date</source>
      <translation>No es un árbol en ninguna de las dos fechas</translation>
    </message>
    <message>
      <source>It is needed only if it has moved since it was mapped.</source>
      <translation>Solo hace falta si cambió de ubicación desde que se mapeó.</translation>
    </message>
    <message>
      <source>It is not known what these statuses in {path} mean: {values}. Under “Meaning of the statuses”, say for each whether it is alive, dead or gone, as in "{example}". A * stands for all others.</source>
      <translation>No se sabe qué significan estos estados de {path}: {values}. En «Significado de los estados», diga de cada uno si es alive, dead o gone, como en "{example}". Un * vale por todos los demás.</translation>
    </message>
    <message>
      <source>It is not known which sample points lie in crowns that the model was trained on.</source>
      <translation>No se sabe qué puntos de la muestra caen en copas con las que se entrenó el modelo.</translation>
    </message>
    <message>
      <source>It is printed in the report, and saved with the map. Type - to remove it.</source>
      <translation>Se imprime en el informe y se guarda con el mapa. Escriba - para quitarlo.</translation>
    </message>
    <message>
      <source>It named {accuracy} % of them right when each part of the map was left out in turn.</source>
      <translation>Acertó el {accuracy} % de ellas al dejar fuera por turno cada parte del mapa.</translation>
    </message>
    <message>
      <source>It stood there before, but the earlier map had no crown for it.</source>
      <translation>Ya estaba allí, pero el mapa anterior no tenía su copa.</translation>
    </message>
    <message>
      <source>It was alive, and now stands dead</source>
      <translation>Estaba vivo y ahora está muerto en pie</translation>
    </message>
    <message>
      <source>It was felled or has fallen. Its crown leaves the map</source>
      <translation>Se taló o se cayó. Su copa sale del mapa</translation>
    </message>
    <message>
      <source>It was not there before</source>
      <translation>Antes no estaba</translation>
    </message>
    <message>
      <source>Its address, to share the work among several GPUs or machines.</source>
      <translation>Su dirección, para repartir el trabajo entre varias GPU o equipos.</translation>
    </message>
    <message>
      <source>Join the crowns that you drag across, or the selection</source>
      <translation>Unir las copas sobre las que arrastre, o la selección</translation>
    </message>
    <message>
      <source>Judge a page of crowns at a time</source>
      <translation>Juzgar una página de copas a la vez</translation>
    </message>
    <message>
      <source>Kind of heights</source>
      <translation>Tipo de alturas</translation>
    </message>
    <message>
      <source>Label it in other places</source>
      <translation>Etiquétela en otros lugares</translation>
    </message>
    <message>
      <source>Label more examples of: {species}. Each has fewer than {limit}.</source>
      <translation>Etiquete más ejemplos de: {species}. Cada una tiene menos de {limit}.</translation>
    </message>
    <message>
      <source>Label ten crowns of each species with the digit keys. Then press Learn.</source>
      <translation>Etiquete diez copas de cada especie con las teclas numéricas. Después pulse Aprender.</translation>
    </message>
    <message>
      <source>Label the sample</source>
      <translation>Etiquetar la muestra</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>Etiquetadas</translation>
    </message>
    <message>
      <source>Labelled (rows), and taken for (columns)</source>
      <translation>Etiquetadas (filas) y tomadas por (columnas)</translation>
    </message>
    <message>
      <source>Labelled by {name}</source>
      <translation>Etiquetada por {name}</translation>
    </message>
    <message>
      <source>Labelled crowns</source>
      <translation>Copas etiquetadas</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Labels that the model learnt from, besides the map's own reviewed crowns.</source>
      <translation>Etiquetas de las que aprendió el modelo, además de las copas revisadas del propio mapa.</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>Mayor</translation>
    </message>
    <message>
      <source>Larger is faster, and separates dense crowns less well.</source>
      <translation>Un valor mayor es más rápido y separa peor las copas densas.</translation>
    </message>
    <message>
      <source>Laser scan</source>
      <translation>Escaneo láser</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Learn from the crowns that you labelled, and name all the others</source>
      <translation>Aprender de las copas que usted etiquetó y nombrar todas las demás</translation>
    </message>
    <message>
      <source>Learn outlines</source>
      <translation>Aprender contornos</translation>
    </message>
    <message>
      <source>Learn outlines too</source>
      <translation>Aprender también los contornos</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation>Aprende sus especies a partir de copas o puntos etiquetados, y guarda un modelo pequeño para mapear y clasificar. En una capa de copas de MonoCrown solo cuentan las revisadas.</translation>
    </message>
    <message>
      <source>Least sure first</source>
      <translation>Más dudosas primero</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Excluir</translation>
    </message>
    <message>
      <source>Legend of conditions</source>
      <translation>Leyenda de condiciones</translation>
    </message>
    <message>
      <source>Legend of species</source>
      <translation>Leyenda de especies</translation>
    </message>
    <message>
      <source>Legend…</source>
      <translation>Leyenda…</translation>
    </message>
    <message>
      <source>Living stems, from the crowns and the field plots</source>
      <translation>Fustes vivos, a partir de las copas y las parcelas de campo</translation>
    </message>
    <message>
      <source>Loading the model</source>
      <translation>Cargando el modelo</translation>
    </message>
    <message>
      <source>Look-alikes of one crown</source>
      <translation>Parecidas a una copa</translation>
    </message>
    <message>
      <source>Looking at the crowns</source>
      <translation>Examinando las copas</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <source>Macro-F1</source>
      <translation>Macro-F1</translation>
    </message>
    <message>
      <source>Made with MonoCrown {version}.</source>
      <translation>Hecho con MonoCrown {version}.</translation>
    </message>
    <message>
      <source>Make an undone step again</source>
      <translation>Repetir un paso deshecho</translation>
    </message>
    <message>
      <source>Make the stand table</source>
      <translation>Crear la tabla de rodales</translation>
    </message>
    <message>
      <source>Make the table</source>
      <translation>Crear la tabla</translation>
    </message>
    <message>
      <source>Makes a map of a later flight from the map of an earlier one, which does not change. Each tree that is still there keeps its number and its labels. The layer of changes says which trees died, are gone or are new.</source>
      <translation>Crea el mapa de un vuelo posterior a partir del mapa de uno anterior, que no se modifica. Cada árbol que sigue allí conserva su número y sus etiquetas. La capa de cambios indica qué árboles murieron, desaparecieron o son nuevos.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Map / reference</source>
      <translation>Mapa / referencia</translation>
    </message>
    <message>
      <source>Map crowns</source>
      <translation>Mapear copas</translation>
    </message>
    <message>
      <source>Map date</source>
      <translation>Fecha del mapa</translation>
    </message>
    <message>
      <source>Map to score</source>
      <translation>Mapa que se puntúa</translation>
    </message>
    <message>
      <source>Map view</source>
      <translation>Vista del mapa</translation>
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation>Mapeada (ha)</translation>
    </message>
    <message>
      <source>Mapped area (ha)</source>
      <translation>Área mapeada (ha)</translation>
    </message>
    <message>
      <source>Mapped as an area, such as bamboo or tea, and not as crowns</source>
      <translation>Se mapea como área, como el bambú o el té, y no como copas</translation>
    </message>
    <message>
      <source>Mapped crowns not scored</source>
      <translation>Copas mapeadas sin puntuar</translation>
    </message>
    <message>
      <source>Mapped pixels</source>
      <translation>Píxeles mapeados</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Mapeando</translation>
    </message>
    <message>
      <source>Maps an orthophoto: a species raster, its confidence, and one polygon for each visible crown. Mapping again into the same folder replaces the predictions inside the region, and keeps every crown that a person has worked on.</source>
      <translation>Mapea una ortofoto: un ráster de especies, su confianza y un polígono por cada copa visible. Mapear de nuevo en la misma carpeta reemplaza las predicciones dentro de la región y conserva toda copa en la que haya trabajado una persona.</translation>
    </message>
    <message>
      <source>Mark an area in which every tree has its crown</source>
      <translation>Marcar una zona en la que cada árbol tiene su copa</translation>
    </message>
    <message>
      <source>Mark the tree dead, or alive again. It keeps its species</source>
      <translation>Marcar el árbol como muerto, o de nuevo como vivo. Conserva su especie</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Emparejar</translation>
    </message>
    <message>
      <source>Match field stems</source>
      <translation>Emparejar fustes de campo</translation>
    </message>
    <message>
      <source>Matches stems from the field to crowns, after finding each plot's shift. Clear matches become labels, and doubtful ones come first in the review.</source>
      <translation>Empareja fustes de campo con copas, tras hallar el desplazamiento de cada parcela. Las coincidencias claras pasan a ser etiquetas, y las dudosas van primero en la revisión.</translation>
    </message>
    <message>
      <source>Matching stems</source>
      <translation>Emparejando fustes</translation>
    </message>
    <message>
      <source>Mean IoU of the hits</source>
      <translation>IoU medio de los aciertos</translation>
    </message>
    <message>
      <source>Mean height (m)</source>
      <translation>Altura media (m)</translation>
    </message>
    <message>
      <source>Mean of the plots</source>
      <translation>Media de las parcelas</translation>
    </message>
    <message>
      <source>Mean stem diameter (cm)</source>
      <translation>Diámetro medio del fuste (cm)</translation>
    </message>
    <message>
      <source>Meaning of the statuses</source>
      <translation>Significado de los estados</translation>
    </message>
    <message>
      <source>Measured heights</source>
      <translation>Alturas medidas</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Combinar</translation>
    </message>
    <message>
      <source>Merge classes</source>
      <translation>Combinar clases</translation>
    </message>
    <message>
      <source>Merge into…</source>
      <translation>Combinar con…</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Minimum quality of short stems</source>
      <translation>Calidad mínima de los fustes cortos</translation>
    </message>
    <message>
      <source>Minimum tree height (m)</source>
      <translation>Altura mínima de árbol (m)</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Omisiones</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Modules and loss terms to switch off, for an ablation.</source>
      <translation>Módulos y términos de pérdida que se desactivan, para una ablación.</translation>
    </message>
    <message>
      <source>MonoCrown models</source>
      <translation>Modelos de MonoCrown</translation>
    </message>
    <message>
      <source>MonoCrown needs its engine: a download of up to 3 GB, which takes up to 8 GB in {path}. After that it works with no network, and it never sends anything.</source>
      <translation>MonoCrown necesita su motor: una descarga de hasta 3 GB, que ocupa hasta 8 GB en {path}. Después funciona sin conexión, y nunca envía nada.</translation>
    </message>
    <message>
      <source>MonoCrown: map tree crowns and species</source>
      <translation>MonoCrown: mapear copas y especies de árboles</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <source>More than {limit} megapixels of {name} would have to be fetched. Choose a smaller region.</source>
      <translation>Habría que descargar más de {limit} megapíxeles de {name}. Elija una región más pequeña.</translation>
    </message>
    <message>
      <source>Mortality (%)</source>
      <translation>Mortalidad (%)</translation>
    </message>
    <message>
      <source>My labels</source>
      <translation>Mis etiquetas</translation>
    </message>
    <message>
      <source>My labels that the model doubts</source>
      <translation>Mis etiquetas de las que duda el modelo</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Named or corrected by a person or a field stem</source>
      <translation>Nombradas o corregidas por una persona o un fuste de campo</translation>
    </message>
    <message>
      <source>Needs more examples</source>
      <translation>Necesita más ejemplos</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nuevos</translation>
    </message>
    <message>
      <source>New orthophoto</source>
      <translation>Ortofoto nueva</translation>
    </message>
    <message>
      <source>New trees</source>
      <translation>Árboles nuevos</translation>
    </message>
    <message>
      <source>Next, check the outlines and name the species, by eye or from field stems.</source>
      <translation>Ahora compruebe los contornos y nombre las especies, a ojo o con fustes de campo.</translation>
    </message>
    <message>
      <source>Next, check the trees that seem to have died, or to be gone or new.</source>
      <translation>Ahora compruebe los árboles que parecen haber muerto, haber desaparecido o ser nuevos.</translation>
    </message>
    <message>
      <source>Next, map the orthophoto, so that each visible crown gets an outline.</source>
      <translation>Ahora cartografíe la ortofoto, para que cada copa visible tenga su contorno.</translation>
    </message>
    <message>
      <source>Next, measure the map's accuracy on a random sample, or deliver without that.</source>
      <translation>Ahora mida la exactitud del mapa con una muestra aleatoria, o entregue sin ella.</translation>
    </message>
    <message>
      <source>Next, pack the layers, tables and report for the client.</source>
      <translation>Ahora empaquete las capas, las tablas y el informe para el cliente.</translation>
    </message>
    <message>
      <source>Next, say what lies under each point of the sample.</source>
      <translation>Ahora diga qué hay bajo cada punto de la muestra.</translation>
    </message>
    <message>
      <source>No Dask scheduler with a worker answers at {address}. Start them, and check the address.</source>
      <translation>En {address} no responde ningún planificador de Dask con nodos. Inícielos y compruebe la dirección.</translation>
    </message>
    <message>
      <source>No change is left to settle.</source>
      <translation>No queda ningún cambio por resolver.</translation>
    </message>
    <message>
      <source>No crown could be outlined here. Draw it instead.</source>
      <translation>No se pudo delinear ninguna copa aquí. Dibújela.</translation>
    </message>
    <message>
      <source>No crown lies under the cross</source>
      <translation>No hay ninguna copa bajo la cruz</translation>
    </message>
    <message>
      <source>No crowns are left here.</source>
      <translation>Aquí no quedan copas.</translation>
    </message>
    <message>
      <source>No dispute is left.</source>
      <translation>No queda ningún desacuerdo.</translation>
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation>Ningún objeto de {path} cae sobre la imagen. Compruebe los archivos y sus sistemas de coordenadas.</translation>
    </message>
    <message>
      <source>No field plots are chosen, so there will be no basal area.</source>
      <translation>No se han elegido parcelas de campo, así que no habrá área basal.</translation>
    </message>
    <message>
      <source>No more crowns are waiting. Press Space to go through those that you skipped.</source>
      <translation>No quedan copas pendientes. Pulse Espacio para recorrer las que omitió.</translation>
    </message>
    <message>
      <source>No plots were given, so the reference is taken to hold every tree of the map.</source>
      <translation>No se indicaron parcelas, así que se supone que la referencia contiene todos los árboles del mapa.</translation>
    </message>
    <message>
      <source>No point of {path} on the map has a class in {field}. Label the sample first.</source>
      <translation>Ningún punto de {path} en el mapa tiene clase en {field}. Etiquete primero la muestra.</translation>
    </message>
    <message>
      <source>No species</source>
      <translation>Sin especie</translation>
    </message>
    <message>
      <source>No species yet</source>
      <translation>Aún sin especie</translation>
    </message>
    <message>
      <source>No stand of {path} lies on the map. Check the files and their coordinate systems.</source>
      <translation>Ningún rodal de {path} cae sobre el mapa. Compruebe los archivos y sus sistemas de coordenadas.</translation>
    </message>
    <message>
      <source>No stands are chosen, so the whole map is one stand.</source>
      <translation>No se han elegido rodales, así que todo el mapa es un rodal.</translation>
    </message>
    <message>
      <source>No stem has the species {rows} of the equations, and these species take the row * instead: {codes}. Check the spelling.</source>
      <translation>Ningún fuste tiene las especies {rows} de las ecuaciones, y estas especies toman en su lugar la fila *: {codes}. Revise la ortografía.</translation>
    </message>
    <message>
      <source>No stem of {path} lies in a plot or names one. Check the plots' names, and give the “Coordinate system of the stems”.</source>
      <translation>Ningún fuste de {path} está en una parcela ni nombra una. Revise los nombres de las parcelas e indique el «Sistema de coordenadas de los fustes».</translation>
    </message>
    <message>
      <source>No stem of {path} lies near a crown. Check that x and y are not swapped, and give the “Coordinate system of the stems”.</source>
      <translation>Ningún fuste de {path} está cerca de una copa. Compruebe que x e y no estén intercambiadas e indique el «Sistema de coordenadas de los fustes».</translation>
    </message>
    <message>
      <source>No tiles were held out, so the model has no scores.</source>
      <translation>No se reservaron teselas, así que el modelo no tiene puntuaciones.</translation>
    </message>
    <message>
      <source>No tree</source>
      <translation>Sin árbol</translation>
    </message>
    <message>
      <source>None: map from scratch</source>
      <translation>Ninguno: mapear desde cero</translation>
    </message>
    <message>
      <source>Not a tree</source>
      <translation>No es un árbol</translation>
    </message>
    <message>
      <source>Not imaged</source>
      <translation>Sin imagen</translation>
    </message>
    <message>
      <source>Not imaged (ha)</source>
      <translation>Sin imagen (ha)</translation>
    </message>
    <message>
      <source>Nothing has been learnt yet. Label crowns of two classes or more, and press Learn.</source>
      <translation>Aún no se ha aprendido nada. Etiquete copas de dos clases o más, y pulse Aprender.</translation>
    </message>
    <message>
      <source>Nothing was saved: another program has locked {path}. Close it there, and repeat this.</source>
      <translation>No se guardó nada: otro programa ha bloqueado {path}. Ciérrelo allí y repita la acción.</translation>
    </message>
    <message>
      <source>Nothing was saved: that crown is gone, as the area was mapped again.</source>
      <translation>No se guardó nada: esa copa ya no existe, porque el área se mapeó de nuevo.</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the last step to finish.</source>
      <translation>No se guardó nada: espere a que termine el último paso.</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the pictures.</source>
      <translation>No se guardó nada: espere a las imágenes.</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} cannot be used ({reason}). Check its drive, and repeat this.</source>
      <translation>No se guardó nada: no se puede usar {path} ({reason}). Compruebe su unidad y repita la acción.</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} is read-only. Make it writable, or review a copy.</source>
      <translation>No se guardó nada: {path} es de solo lectura. Permita la escritura, o revise una copia.</translation>
    </message>
    <message>
      <source>Number format</source>
      <translation>Formato numérico</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Número de puntos</translation>
    </message>
    <message>
      <source>Of the classes</source>
      <translation>Exactitud de las clases</translation>
    </message>
    <message>
      <source>Of the count of crowns</source>
      <translation>Exactitud del recuento de copas</translation>
    </message>
    <message>
      <source>Of the figures for stems</source>
      <translation>Exactitud de las cifras de fustes</translation>
    </message>
    <message>
      <source>Of the polygons, {invalid} were invalid and were repaired, {multipart} have several parts, and {overlapping} overlap another. Where they do, the smaller one counts.</source>
      <translation>De los polígonos, {invalid} no eran válidos y se repararon, {multipart} tienen varias partes y {overlapping} se superponen a otro. Donde se superponen, cuenta el menor.</translation>
    </message>
    <message>
      <source>On places that were held out, {accuracy} of the crowns get the right class (macro-F1 {macro_f1}). Always saying the commonest class gets {commonest}. Each row below is a labelled class, and each column what it was taken for.
{confusion}</source>
      <translation>En los lugares reservados, el {accuracy} de las copas recibe la clase correcta (macro-F1 {macro_f1}). Decir siempre la clase más común da {commonest}. Abajo, cada fila es una clase etiquetada, y cada columna, aquella por la que se tomó.
{confusion}</translation>
    </message>
    <message>
      <source>On {tiles} held-out tiles its mIoU is {miou}, and that of {start} is {start_miou}.</source>
      <translation>En {tiles} teselas reservadas su mIoU es {miou}, y el de {start} es {start_miou}.</translation>
    </message>
    <message>
      <source>One flight has it in deep shadow.</source>
      <translation>En uno de los vuelos está en sombra profunda.</translation>
    </message>
    <message>
      <source>One flight is blurred here.</source>
      <translation>Uno de los vuelos está borroso aquí.</translation>
    </message>
    <message>
      <source>One of these has several parts, which a merge would lose. Redraw it instead.</source>
      <translation>Una de estas tiene varias partes, que se perderían al combinar. Redibújela.</translation>
    </message>
    <message>
      <source>Only estimate the time</source>
      <translation>Solo estimar el tiempo</translation>
    </message>
    <message>
      <source>Only one of {old} and {new} has a coordinate system. Georeference the other one.</source>
      <translation>De {old} y {new}, solo una tiene sistema de coordenadas. Georreferencie la otra.</translation>
    </message>
    <message>
      <source>Only {count} field plots can be used, and {least} are needed to know the error. So there are no figures for stems. Measure more plots, in all kinds of stand.</source>
      <translation>Solo se pueden usar {count} parcelas de campo, y se necesitan {least} para conocer el error. Por eso no hay cifras de fustes. Mida más parcelas, en todos los tipos de rodal.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open a file</source>
      <translation>Abrir un archivo</translation>
    </message>
    <message>
      <source>Open a model file</source>
      <translation>Abrir un archivo de modelo</translation>
    </message>
    <message>
      <source>Open an orthophoto…</source>
      <translation>Abrir una ortofoto…</translation>
    </message>
    <message>
      <source>Open matches.gpkg to see each one.</source>
      <translation>Abra matches.gpkg para ver cada caso.</translation>
    </message>
    <message>
      <source>Open the report</source>
      <translation>Abrir el informe</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Ortofoto</translation>
    </message>
    <message>
      <source>Orthophotos</source>
      <translation>Ortofotos</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Otras</translation>
    </message>
    <message>
      <source>Other training labels</source>
      <translation>Otras etiquetas de entrenamiento</translation>
    </message>
    <message>
      <source>Other ways</source>
      <translation>Otras formas</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>Otra…</translation>
    </message>
    <message>
      <source>Output folder</source>
      <translation>Carpeta de salida</translation>
    </message>
    <message>
      <source>Over {folds} folds the mIoU is {mean} ± {deviation}.</source>
      <translation>En {folds} particiones, el mIoU es {mean} ± {deviation}.</translation>
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation>Exactitud global</translation>
    </message>
    <message>
      <source>Overall accuracy (%)</source>
      <translation>Exactitud global (%)</translation>
    </message>
    <message>
      <source>Overlap (pixels)</source>
      <translation>Superposición (píxeles)</translation>
    </message>
    <message>
      <source>Page Down and Page Up go to the next group and the one before</source>
      <translation>Av Pág y Re Pág van al grupo siguiente y al anterior</translation>
    </message>
    <message>
      <source>Part of {name} could not be fetched. Check the connection and that the layer shows there, and start again: what has arrived is kept.</source>
      <translation>No se pudo descargar parte de {name}. Compruebe la conexión y que la capa se ve en esa zona, y vuelva a iniciar: lo descargado se conserva.</translation>
    </message>
    <message>
      <source>Patch size (pixels)</source>
      <translation>Tamaño de parche (píxeles)</translation>
    </message>
    <message>
      <source>Pixel size on the ground (m)</source>
      <translation>Tamaño de píxel en el terreno (m)</translation>
    </message>
    <message>
      <source>Pixels</source>
      <translation>Píxeles</translation>
    </message>
    <message>
      <source>Pixels without a label or off the map do not count. The ground between reference crowns counts as bare only in the plots, or in areas marked complete.</source>
      <translation>No cuentan los píxeles sin etiqueta o fuera del mapa. El terreno entre copas de referencia cuenta como sin árboles solo en las parcelas o en áreas marcadas como completas.</translation>
    </message>
    <message>
      <source>Pixels: mIoU {miou}, macro-F1 {macro_f1}, accuracy {accuracy}.</source>
      <translation>Píxeles: mIoU {miou}, macro-F1 {macro_f1}, exactitud {accuracy}.</translation>
    </message>
    <message>
      <source>Plot radius (m)</source>
      <translation>Radio de parcela (m)</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>Parcelas</translation>
    </message>
    <message>
      <source>Point at a wrong picture and press its digit, or click to leave it out. A right click shows it on the map.</source>
      <translation>Apunte a una imagen errónea y pulse su dígito, o haga clic para excluirla. Un clic derecho la muestra en el mapa.</translation>
    </message>
    <message>
      <source>Point cloud</source>
      <translation>Nube de puntos</translation>
    </message>
    <message>
      <source>Point clouds need further libraries. In QGIS, run this once from the MonoCrown panel, which fetches them. In your own Python, install monocrown with its extra named cloud.</source>
      <translation>Las nubes de puntos necesitan más bibliotecas. En QGIS, ejecute esto una vez desde el panel de MonoCrown, que las descarga. En su propio Python, instale monocrown con el extra llamado cloud.</translation>
    </message>
    <message>
      <source>Point {sample_id}: what lies under the cross?</source>
      <translation>Punto {sample_id}: ¿qué hay bajo la cruz?</translation>
    </message>
    <message>
      <source>Point {sample_id}: {first_by} says {first}, and {second_by} says {second}. Which class is right?</source>
      <translation>Punto {sample_id}: {first_by} dice {first} y {second_by} dice {second}. ¿Qué clase es la correcta?</translation>
    </message>
    <message>
      <source>Points drawn</source>
      <translation>Puntos sorteados</translation>
    </message>
    <message>
      <source>Points labelled</source>
      <translation>Puntos etiquetados</translation>
    </message>
    <message>
      <source>Points of {path} lie off this map. It was drawn on {name}: assess that one.</source>
      <translation>Hay puntos de {path} fuera de este mapa. La muestra se creó sobre {name}: evalúe ese mapa.</translation>
    </message>
    <message>
      <source>Points of {path} were moved or added, so it is no longer a random sample. Put them back: the same seed draws the same points.</source>
      <translation>Se movieron o añadieron puntos en {path}, así que ya no es una muestra aleatoria. Restáurelos: la misma semilla genera los mismos puntos.</translation>
    </message>
    <message>
      <source>Polygons in which every tree has its crown, so the rest is no tree. Those marked in a review count anyway.</source>
      <translation>Polígonos en los que cada árbol tiene su copa, de modo que el resto es "sin árbol". Los marcados en una revisión cuentan siempre.</translation>
    </message>
    <message>
      <source>Polygons or points with a species.</source>
      <translation>Polígonos o puntos con especie.</translation>
    </message>
    <message>
      <source>Polygons to map, in any coordinate system. Without them the whole image is mapped.</source>
      <translation>Polígonos que mapear, en cualquier sistema de coordenadas. Sin ellos se mapea toda la imagen.</translation>
    </message>
    <message>
      <source>Polygons to score in. The reference must hold every tree there.</source>
      <translation>Polígonos en los que puntuar. La referencia debe contener todos sus árboles.</translation>
    </message>
    <message>
      <source>Polygons with one name are one stand. By default each polygon is its own.</source>
      <translation>Los polígonos con el mismo nombre son un rodal. Por defecto, cada polígono es uno.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Predicted crowns, a species raster, a map's folder, or a labelled cloud.</source>
      <translation>Copas predichas, un ráster de especies, la carpeta de un mapa o una nube etiquetada.</translation>
    </message>
    <message>
      <source>Predicted, least sure first</source>
      <translation>Predichas, más dudosas primero</translation>
    </message>
    <message>
      <source>Predicted, surest first</source>
      <translation>Predichas, más seguras primero</translation>
    </message>
    <message>
      <source>Prepare an offline bundle…</source>
      <translation>Preparar un paquete sin conexión…</translation>
    </message>
    <message>
      <source>Prepare the delivery</source>
      <translation>Preparar la entrega</translation>
    </message>
    <message>
      <source>Preparing the libraries</source>
      <translation>Preparando las bibliotecas</translation>
    </message>
    <message>
      <source>Press / and type a name</source>
      <translation>Pulse / y escriba un nombre</translation>
    </message>
    <message>
      <source>Print layout</source>
      <translation>Composición de impresión</translation>
    </message>
    <message>
      <source>Prints the versions and the device, and tests the engine on that device.</source>
      <translation>Muestra las versiones y el dispositivo, y prueba el motor en él.</translation>
    </message>
    <message>
      <source>Producer's accuracy (%)</source>
      <translation>Exactitud del productor (%)</translation>
    </message>
    <message>
      <source>Proposed: {change}</source>
      <translation>Propuesta: {change}</translation>
    </message>
    <message>
      <source>Puts the crowns, tree tops, stands, gaps, rasters, tables and report into one folder or zip file for a client, as the map is now.</source>
      <translation>Reúne las copas, ápices, rodales, claros, rásteres, tablas e informe en una carpeta o un archivo zip para un cliente, tal como está ahora el mapa.</translation>
    </message>
    <message>
      <source>PyTorch's builds (the folder that holds cpu and cu130)</source>
      <translation>Versiones de PyTorch (la carpeta que contiene cpu y cu130)</translation>
    </message>
    <message>
      <source>Python itself (python-build-standalone's releases)</source>
      <translation>El propio Python (las versiones de python-build-standalone)</translation>
    </message>
    <message>
      <source>Python packages (an index that ends in /simple)</source>
      <translation>Paquetes de Python (un índice que termina en /simple)</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <source>Rare species first</source>
      <translation>Especies raras primero</translation>
    </message>
    <message>
      <source>Reading the cloud</source>
      <translation>Leyendo la nube</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>Leyendo la lista…</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Sensibilidad</translation>
    </message>
    <message>
      <source>Receives report.html, areas.csv and the error matrix.</source>
      <translation>Recibe report.html, areas.csv y la matriz de error.</translation>
    </message>
    <message>
      <source>Receives report.html, the tables and matches.gpkg.</source>
      <translation>Recibe report.html, las tablas y matches.gpkg.</translation>
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation>Recibe species.tif, confidence.tif, crowns.gpkg y run.json.</translation>
    </message>
    <message>
      <source>Receives stands.csv, stands.xlsx, stands.gpkg and report.html.</source>
      <translation>Recibe stands.csv, stands.xlsx, stands.gpkg y report.html.</translation>
    </message>
    <message>
      <source>Receives the new flight's map and changes.gpkg.</source>
      <translation>Recibe el mapa del vuelo nuevo y changes.gpkg.</translation>
    </message>
    <message>
      <source>Receives trees.laz, stems.gpkg and crowns.gpkg.</source>
      <translation>Recibe trees.laz, stems.gpkg y crowns.gpkg.</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Receta</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Redoing…</source>
      <translation>Rehaciendo…</translation>
    </message>
    <message>
      <source>Redone.</source>
      <translation>Rehecho.</translation>
    </message>
    <message>
      <source>Redraw</source>
      <translation>Redibujar</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Reference / map</source>
      <translation>Referencia / mapa</translation>
    </message>
    <message>
      <source>Reference field</source>
      <translation>Campo de referencia</translation>
    </message>
    <message>
      <source>Reference pixels</source>
      <translation>Píxeles de referencia</translation>
    </message>
    <message>
      <source>Reference trees not scored</source>
      <translation>Árboles de referencia sin puntuar</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>Región</translation>
    </message>
    <message>
      <source>Reject: this is not a tree</source>
      <translation>Rechazar: no es un árbol</translation>
    </message>
    <message>
      <source>Rejected as no tree, and left out</source>
      <translation>Rechazadas por no ser árboles, y excluidas</translation>
    </message>
    <message>
      <source>Remove the engine from {path}? Your maps, labels and models stay.</source>
      <translation>¿Eliminar el motor de {path}? Sus mapas, etiquetas y modelos se conservan.</translation>
    </message>
    <message>
      <source>Remove the engine…</source>
      <translation>Eliminar el motor…</translation>
    </message>
    <message>
      <source>Removed (%)</source>
      <translation>Bajas (%)</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Report date</source>
      <translation>Fecha del informe</translation>
    </message>
    <message>
      <source>Report details</source>
      <translation>Datos del informe</translation>
    </message>
    <message>
      <source>Report folder</source>
      <translation>Carpeta del informe</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Review the changes</source>
      <translation>Revisar los cambios</translation>
    </message>
    <message>
      <source>Review the crowns</source>
      <translation>Revisar las copas</translation>
    </message>
    <message>
      <source>Reviewed (%)</source>
      <translation>Revisadas (%)</translation>
    </message>
    <message>
      <source>Reviewed crowns</source>
      <translation>Copas revisadas</translation>
    </message>
    <message>
      <source>Row {row} of {path} gives the code {code} to a second class. Make the codes differ.</source>
      <translation>La fila {row} de {path} da el código {code} a una segunda clase. Use códigos distintos.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has more cells than the header. Put text with separators in quotes.</source>
      <translation>La fila {row} de {path} tiene más celdas que el encabezado. Ponga entre comillas el texto con separadores.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the colour {value}. Write it as #rrggbb or an English name, or leave it empty.</source>
      <translation>La fila {row} de {path} tiene el color {value}. Escríbalo como #rrggbb o con su nombre en inglés, o déjelo vacío.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the id {value}. Give each row its own whole number, 0 to 255.</source>
      <translation>La fila {row} de {path} tiene el id {value}. Dé a cada fila su propio número entero, de 0 a 255.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} under cover. Write yes or no.</source>
      <translation>La fila {row} de {path} tiene {value} en cover. Escriba sí o no.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} where a number belongs. Write it without a unit, such as 12.5.</source>
      <translation>La fila {row} de {path} tiene {value} donde va un número. Escríbalo sin unidad, por ejemplo 12.5.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value}, in which the comma could mark decimals or thousands. Write that column with a decimal point and no other marks.</source>
      <translation>La fila {row} de {path} tiene {value}, donde la coma podría separar decimales o miles. Escriba esa columna con punto decimal y sin otros separadores.</translation>
    </message>
    <message>
      <source>Row {row} of {path} names {value}, which is no class of the tiles, while {code} is in no row. Correct the spelling, or add a row for {code}.</source>
      <translation>La fila {row} de {path} nombra {value}, que no es una clase de las teselas, mientras que {code} no está en ninguna fila. Corrija la escritura, o añada una fila para {code}.</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a class under from and one group under to. Complete it, and list each class once.</source>
      <translation>La fila {row} de {path} necesita una clase en from y un grupo en to. Complétela, e incluya cada clase una sola vez.</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a species, a figure (volume, biomass or carbon), and the numbers a and b above 0. Complete it, and list each species once for each figure.</source>
      <translation>La fila {row} de {path} necesita una especie, una variable (volume, biomass o carbon) y los números a y b mayores que 0. Complétela, e incluya cada especie una vez por variable.</translation>
    </message>
    <message>
      <source>Running the starting model</source>
      <translation>Ejecutando el modelo de partida</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>Sin cambio</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <source>Sample points</source>
      <translation>Puntos de la muestra</translation>
    </message>
    <message>
      <source>Save the depth prior</source>
      <translation>Guardar la profundidad a priori</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>Guardar el modelo</translation>
    </message>
    <message>
      <source>Save the model…</source>
      <translation>Guardar el modelo…</translation>
    </message>
    <message>
      <source>Saved for the {count} selected crowns.</source>
      <translation>Guardado para las {count} copas seleccionadas.</translation>
    </message>
    <message>
      <source>Saved {count} crowns. Ctrl+Z takes the page back.</source>
      <translation>Se guardaron {count} copas. Ctrl+Z deshace la página.</translation>
    </message>
    <message>
      <source>Saved. The Map tab now offers {name} for the next flight.</source>
      <translation>Guardado. La pestaña Mapa ya ofrece {name} para el próximo vuelo.</translation>
    </message>
    <message>
      <source>Say how long training would take, and stop.</source>
      <translation>Indicar cuánto tardaría el entrenamiento, y detenerse.</translation>
    </message>
    <message>
      <source>Say what a stem with each of these statuses is.</source>
      <translation>Indique qué significa para un fuste cada uno de estos estados.</translation>
    </message>
    <message>
      <source>Scanned crowns</source>
      <translation>Copas escaneadas</translation>
    </message>
    <message>
      <source>Scanned stems</source>
      <translation>Fustes escaneados</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuar</translation>
    </message>
    <message>
      <source>Score a map</source>
      <translation>Puntuar un mapa</translation>
    </message>
    <message>
      <source>Score as the NEON benchmark does</source>
      <translation>Puntuar como en la prueba comparativa NEON</translation>
    </message>
    <message>
      <source>Scores of a map</source>
      <translation>Puntuaciones de un mapa</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuando</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Segundo</translation>
    </message>
    <message>
      <source>Second said</source>
      <translation>El segundo dijo</translation>
    </message>
    <message>
      <source>See the cautions under Accuracy.</source>
      <translation>Vea las advertencias en Exactitud.</translation>
    </message>
    <message>
      <source>Select the polygons to map.</source>
      <translation>Seleccione los polígonos que desea mapear.</translation>
    </message>
    <message>
      <source>Selected features</source>
      <translation>Objetos seleccionados</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Selección</translation>
    </message>
    <message>
      <source>Separating the trees</source>
      <translation>Separando los árboles</translation>
    </message>
    <message>
      <source>Set up the engine</source>
      <translation>Instalar el motor</translation>
    </message>
    <message>
      <source>Set up the engine first, on the Set-up tab.</source>
      <translation>Instale primero el motor, en la pestaña Instalación.</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Instalación</translation>
    </message>
    <message>
      <source>Setting up Python</source>
      <translation>Instalando Python</translation>
    </message>
    <message>
      <source>Settle which trees died, are gone or are new</source>
      <translation>Resolver qué árboles murieron, desaparecieron o son nuevos</translation>
    </message>
    <message>
      <source>Show our agreement, and settle disputes</source>
      <translation>Mostrar la concordancia y resolver desacuerdos</translation>
    </message>
    <message>
      <source>Show the crowns that look like this one in the gallery</source>
      <translation>Mostrar en la galería las copas que se parecen a esta</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>Similares</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Sitio</translation>
    </message>
    <message>
      <source>Size of the pictures</source>
      <translation>Tamaño de las imágenes</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>Small-crown IoU</source>
      <translation>IoU de copas pequeñas</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>Menor</translation>
    </message>
    <message>
      <source>Smaller openings in the canopy do not count as gaps.</source>
      <translation>Las aberturas menores del dosel no cuentan como claros.</translation>
    </message>
    <message>
      <source>Smallest gap (square metres)</source>
      <translation>Claro mínimo (metros cuadrados)</translation>
    </message>
    <message>
      <source>So many trees look changed that it may be the season.</source>
      <translation>Tantos árboles parecen cambiados que puede deberse a la estación.</translation>
    </message>
    <message>
      <source>Some changes were skipped. Press Skip to go through them.</source>
      <translation>Se saltaron algunos cambios. Pulse Saltar para recorrerlos.</translation>
    </message>
    <message>
      <source>Some crowns have a species. Next, press Learn in the review to name the rest.</source>
      <translation>Algunas copas tienen especie. Ahora pulse Aprender en la revisión para nombrar el resto.</translation>
    </message>
    <message>
      <source>Some points were skipped. Go back to label them.</source>
      <translation>Se saltaron algunos puntos. Vuelva atrás para etiquetarlos.</translation>
    </message>
    <message>
      <source>Species</source>
      <translation>Especie</translation>
    </message>
    <message>
      <source>Species column</source>
      <translation>Columna de especie</translation>
    </message>
    <message>
      <source>Species field</source>
      <translation>Campo de especie</translation>
    </message>
    <message>
      <source>Species list</source>
      <translation>Lista de especies</translation>
    </message>
    <message>
      <source>Species map</source>
      <translation>Mapa de especies</translation>
    </message>
    <message>
      <source>Species right</source>
      <translation>Especie correcta</translation>
    </message>
    <message>
      <source>Species unknown</source>
      <translation>Especie desconocida</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>Rodal</translation>
    </message>
    <message>
      <source>Stand name field</source>
      <translation>Campo del nombre del rodal</translation>
    </message>
    <message>
      <source>Stand report</source>
      <translation>Informe de rodales</translation>
    </message>
    <message>
      <source>Stand table</source>
      <translation>Tabla de rodales</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Rodales</translation>
    </message>
    <message>
      <source>Start reviewing</source>
      <translation>Empezar a revisar</translation>
    </message>
    <message>
      <source>Starter: trees and dead trees, no species</source>
      <translation>Starter: árboles vivos y muertos, sin especies</translation>
    </message>
    <message>
      <source>Starting model</source>
      <translation>Modelo de partida</translation>
    </message>
    <message>
      <source>Starting the engine</source>
      <translation>Iniciando el motor</translation>
    </message>
    <message>
      <source>Status of the species</source>
      <translation>Estado de la especie</translation>
    </message>
    <message>
      <source>Stems</source>
      <translation>Fustes</translation>
    </message>
    <message>
      <source>Stems per ha</source>
      <translation>Fustes por ha</translation>
    </message>
    <message>
      <source>Stems per hectare by stem diameter (cm), in all stands</source>
      <translation>Fustes por hectárea según su diámetro (cm), en todos los rodales</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>Paso {step} de {steps}</translation>
    </message>
    <message>
      <source>Step {step} of {steps}: validation mIoU {miou:.3f}.</source>
      <translation>Paso {step} de {steps}: mIoU de validación {miou:.3f}.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Estratos</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Estrato</translation>
    </message>
    <message>
      <source>Such as EPSG:25832. By default the map's. A KMZ is always in WGS 84.</source>
      <translation>Por ejemplo, EPSG:25832. Por defecto, el del mapa. Un KMZ siempre está en WGS 84.</translation>
    </message>
    <message>
      <source>Such as EPSG:32617, if the file does not name it.</source>
      <translation>Por ejemplo EPSG:32617, si el archivo no lo indica.</translation>
    </message>
    <message>
      <source>Summing the stands</source>
      <translation>Resumiendo los rodales</translation>
    </message>
    <message>
      <source>Sums the visible crowns and the gaps by stand and species, as CSV, xlsx, layers and a report. With field plots it adds stems, basal area and volume, each with its error.</source>
      <translation>Resume las copas visibles y los claros por rodal y especie, en CSV, xlsx, capas y un informe. Con parcelas de campo añade fustes, área basal y volumen, cada uno con su error.</translation>
    </message>
    <message>
      <source>Sweep the map</source>
      <translation>Barrer el mapa</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>Take back the last step, even one from another day</source>
      <translation>Deshacer el último paso, aunque sea de otro día</translation>
    </message>
    <message>
      <source>Take in a colleague's reviewed crowns</source>
      <translation>Incorporar las copas revisadas por un colega</translation>
    </message>
    <message>
      <source>Taught model</source>
      <translation>Modelo enseñado</translation>
    </message>
    <message>
      <source>Taught {species} conditions from {crowns} crowns. The model is {path}.</source>
      <translation>Se enseñaron {species} condiciones con {crowns} copas. El modelo es {path}.</translation>
    </message>
    <message>
      <source>Taught {species} species from {crowns} crowns. The model is {path}.</source>
      <translation>Se enseñaron {species} especies con {crowns} copas. El modelo es {path}.</translation>
    </message>
    <message>
      <source>Teach species</source>
      <translation>Enseñar especies</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>Modelo del terreno</translation>
    </message>
    <message>
      <source>Test the engine, and copy a report for a bug tracker</source>
      <translation>Probar el motor y copiar un informe para notificar errores</translation>
    </message>
    <message>
      <source>That is {change} percentage points since the last round.</source>
      <translation>Son {change} puntos porcentuales desde la última ronda.</translation>
    </message>
    <message>
      <source>That outline is not on the current crown. Use Draw for a new one.</source>
      <translation>Ese contorno no está sobre la copa actual. Use Crear para una nueva.</translation>
    </message>
    <message>
      <source>That outline is too small, or lies on crowns that were reviewed. Change those first.</source>
      <translation>Ese contorno es muy pequeño o cae sobre copas revisadas. Cambie primero esas copas.</translation>
    </message>
    <message>
      <source>That review is of another flight. Press “Follow the trees” to carry its trees and labels over to this orthophoto, in a new map.</source>
      <translation>Esa revisión es de otro vuelo. Pulse «Seguir los árboles» para trasladar sus árboles y etiquetas a esta ortofoto, en un mapa nuevo.</translation>
    </message>
    <message>
      <source>That step was passed over: the map has been changed in another way since.</source>
      <translation>Se saltó ese paso: el mapa ha cambiado de otra forma desde entonces.</translation>
    </message>
    <message>
      <source>The GPU ran short of memory, so it now takes {count} at a time.</source>
      <translation>Faltó memoria en la GPU, así que ahora procesa {count} a la vez.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because CUDA {cuda} does not start with its driver, {driver}. Update the driver, and restart the computer.</source>
      <translation>No se usa la GPU {name} porque CUDA {cuda} no se inicia con su controlador, {driver}. Actualice el controlador y reinicie el equipo.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because it is too old for CUDA {cuda}. Press Check and repair, or install the cu126 build of torch.</source>
      <translation>No se usa la GPU {name} porque es demasiado antigua para CUDA {cuda}. Pulse Comprobar y reparar, o instale la versión cu126 de torch.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the engine was set up without its libraries. Press Check and repair, or install a CUDA build of torch.</source>
      <translation>No se usa la GPU {name} porque el motor se instaló sin sus bibliotecas. Pulse Comprobar y reparar, o instale una versión de torch con CUDA.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the variable CUDA_VISIBLE_DEVICES hides it. Unset that.</source>
      <translation>No se usa la GPU {name} porque la variable CUDA_VISIBLE_DEVICES la oculta. Quite esa variable.</translation>
    </message>
    <message>
      <source>The GPU's libraries could not be fetched from PyTorch's own server, so the CPU is used. Allow that server in the firewall, and press Check and repair.</source>
      <translation>No se pudieron descargar las bibliotecas de la GPU del servidor de PyTorch, así que se usa la CPU. Permita ese servidor en el cortafuegos y pulse Comprobar y reparar.</translation>
    </message>
    <message>
      <source>The area is marked as completely labelled.</source>
      <translation>El área queda marcada como totalmente etiquetada.</translation>
    </message>
    <message>
      <source>The bands are {value}. Give red, green and blue as three different numbers from 1 to {count}, such as 3,2,1.</source>
      <translation>Las bandas son {value}. Indique rojo, verde y azul con tres números distintos de 1 a {count}, por ejemplo 3,2,1.</translation>
    </message>
    <message>
      <source>The bundle is {path}. Copy that folder to the other computer.</source>
      <translation>El paquete es {path}. Copie esa carpeta al otro equipo.</translation>
    </message>
    <message>
      <source>The canopy's area by class on the whole map, corrected by the sample, with its 95 % interval.</source>
      <translation>La superficie del dosel por clase en todo el mapa, corregida por la muestra, con su intervalo del 95 %.</translation>
    </message>
    <message>
      <source>The change shown is right</source>
      <translation>El cambio mostrado es correcto</translation>
    </message>
    <message>
      <source>The changes are those since the earlier flight.</source>
      <translation>Los cambios son los ocurridos desde el vuelo anterior.</translation>
    </message>
    <message>
      <source>The client's coordinate system</source>
      <translation>Sistema de coordenadas del cliente</translation>
    </message>
    <message>
      <source>The cloud has no coordinate system, so the layers have its local coordinates, in {unit}. If it has one, give it under “Coordinate system”.</source>
      <translation>La nube no tiene sistema de coordenadas, así que las capas usan sus coordenadas locales, en {unit}. Si tiene uno, indíquelo en «Sistema de coordenadas».</translation>
    </message>
    <message>
      <source>The cloud holds no ground, so heights are measured from the feet of the stems.</source>
      <translation>La nube no contiene suelo, así que las alturas se miden desde el pie de los fustes.</translation>
    </message>
    <message>
      <source>The codes alive and dead must stay. You can change their names.</source>
      <translation>Los códigos alive y dead deben mantenerse. Puede cambiar sus nombres.</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Add a new class instead.</source>
      <translation>Los códigos tree y unknown significan que no se indica especie. Añada una clase nueva.</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Label those crowns instead.</source>
      <translation>Los códigos tree y unknown significan que no se indica especie. Etiquete esas copas.</translation>
    </message>
    <message>
      <source>The colour images that show the crowns.</source>
      <translation>Las imágenes en color que muestran las copas.</translation>
    </message>
    <message>
      <source>The column {name} of {path} differs in every row, so it names trees and not species. Give the right heading under “Species column”.</source>
      <translation>La columna {name} de {path} es distinta en cada fila, así que nombra árboles y no especies. Indique el encabezado correcto en «Columna de especie».</translation>
    </message>
    <message>
      <source>The composition is by the crown area of living trees with a species, rounded by largest remainders.</source>
      <translation>La composición se calcula por el área de copa de los árboles vivos con especie, redondeada por restos mayores.</translation>
    </message>
    <message>
      <source>The coordinates of {path} do not fit its coordinate system. Assign it the right one.</source>
      <translation>Las coordenadas de {path} no corresponden a su sistema de coordenadas. Asígnele el correcto.</translation>
    </message>
    <message>
      <source>The count of crowns was not checked.</source>
      <translation>No se comprobó el recuento de copas.</translation>
    </message>
    <message>
      <source>The crown before</source>
      <translation>La copa anterior</translation>
    </message>
    <message>
      <source>The crown size is {value}. Give auto, smaller, usual, larger, or a width from {minimum} to {maximum} metres.</source>
      <translation>El tamaño de copa es {value}. Indique auto, smaller, usual, larger o un ancho de {minimum} a {maximum} metros.</translation>
    </message>
    <message>
      <source>The crowns of the earlier flight, or their folder.</source>
      <translation>Las copas del vuelo anterior, o su carpeta.</translation>
    </message>
    <message>
      <source>The crowns of this stand are unlike those of every plot, so its figures may be further off than their intervals say.</source>
      <translation>Las copas de este rodal no se parecen a las de ninguna parcela, así que sus cifras pueden desviarse más de lo que indican sus intervalos.</translation>
    </message>
    <message>
      <source>The crowns of {path} lie outside this map.</source>
      <translation>Las copas de {path} están fuera de este mapa.</translation>
    </message>
    <message>
      <source>The crowns were outlined on {day} with the model “{model}” ({hash}), at a resolution of {gsd} m, on the orthophoto “{image}”.</source>
      <translation>Las copas se delinearon el {day} con el modelo «{model}» ({hash}), a una resolución de {gsd} m, sobre la ortofoto «{image}».</translation>
    </message>
    <message>
      <source>The crowns' layer names these models: {models}.</source>
      <translation>La capa de copas nombra estos modelos: {models}.</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds no history and no reviewers' names.</source>
      <translation>La entrega es {path}. No contiene el historial ni los nombres de los revisores.</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds the history and the reviewers' names.</source>
      <translation>La entrega es {path}. Contiene el historial y los nombres de los revisores.</translation>
    </message>
    <message>
      <source>The device {device} cannot be used ({reason}). Set “Device” to auto or cpu, or update the graphics driver.</source>
      <translation>No se puede usar el dispositivo {device} ({reason}). Ponga «Dispositivo» en auto o cpu, o actualice el controlador gráfico.</translation>
    </message>
    <message>
      <source>The diameters in {path} run from {least} to {most} cm, which cannot be right. Put their unit into the heading, as in dbh (mm), and check for typing errors.</source>
      <translation>Los diámetros de {path} van de {least} a {most} cm, lo que no puede ser correcto. Ponga su unidad en el encabezado, como en dbh (mm), y busque errores de escritura.</translation>
    </message>
    <message>
      <source>The drive of {path} is full. Free some space and start again: a map goes on where it stopped.</source>
      <translation>La unidad de {path} está llena. Libere espacio y vuelva a iniciar: un mapa continúa donde se detuvo.</translation>
    </message>
    <message>
      <source>The earlier map did not cover this ground.</source>
      <translation>El mapa anterior no cubría este terreno.</translation>
    </message>
    <message>
      <source>The earlier map was made on {name}, which is no longer there. Give that file under “Earlier orthophoto”.</source>
      <translation>El mapa anterior se hizo sobre {name}, que ya no está. Indique ese archivo en «Ortofoto anterior».</translation>
    </message>
    <message>
      <source>The engine is not set up, or needs an update. Open the Set-up tab of the MonoCrown panel.</source>
      <translation>El motor no está instalado o necesita actualizarse. Abra la pestaña Instalación del panel de MonoCrown.</translation>
    </message>
    <message>
      <source>The engine is ready, in {path}.</source>
      <translation>El motor está listo, en {path}.</translation>
    </message>
    <message>
      <source>The engine runs in {path}.</source>
      <translation>El motor se ejecuta en {path}.</translation>
    </message>
    <message>
      <source>The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; if it repeats, report it with the Diagnostics of the Set-up tab.</source>
      <translation>El motor se detuvo inesperadamente ({reason}). Sus capas no han cambiado. Inténtelo de nuevo; si se repite, notifíquelo con el Diagnóstico de la pestaña Instalación.</translation>
    </message>
    <message>
      <source>The engine works on {device} in {precision}: {seconds} s for a window.</source>
      <translation>El motor funciona en {device} con {precision}: {seconds} s por ventana.</translation>
    </message>
    <message>
      <source>The engine's libraries need a recent Microsoft Visual C++ Redistributable (x64), which this computer lacks. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, which may need an administrator, and start the set-up again.</source>
      <translation>Las bibliotecas del motor necesitan un Microsoft Visual C++ Redistributable (x64) reciente, que falta en este equipo. Instálelo desde https://aka.ms/vs/17/release/vc_redist.x64.exe, para lo que puede hacer falta un administrador, y vuelva a iniciar la instalación.</translation>
    </message>
    <message>
      <source>The engine's libraries need macOS 14 or later on Apple silicon. Update macOS, or use another computer.</source>
      <translation>Las bibliotecas del motor necesitan macOS 14 o posterior con Apple silicon. Actualice macOS o use otro equipo.</translation>
    </message>
    <message>
      <source>The equations in {path} need heights, and fewer than {limit} stems have one. Measure more heights, or use equations without c.</source>
      <translation>Las ecuaciones de {path} necesitan alturas, y menos de {limit} fustes la tienen. Mida más alturas, o use ecuaciones sin c.</translation>
    </message>
    <message>
      <source>The estimators are those of Olofsson et al. (2014), in the general form of Stehman (2014). Intervals assume a normal distribution, and do not cover the interpreters' own errors.</source>
      <translation>Los estimadores son los de Olofsson et al. (2014), en la forma general de Stehman (2014). Los intervalos suponen una distribución normal y no incluyen los errores de los propios intérpretes.</translation>
    </message>
    <message>
      <source>The field that holds each point's true class.</source>
      <translation>El campo con la clase verdadera de cada punto.</translation>
    </message>
    <message>
      <source>The field that holds the species code.</source>
      <translation>El campo con el código de especie.</translation>
    </message>
    <message>
      <source>The figures for stems are of living trees, and are calibrated on {count} field plots.</source>
      <translation>Las cifras de fustes se refieren a árboles vivos y están calibradas con {count} parcelas de campo.</translation>
    </message>
    <message>
      <source>The figures for stems follow the semi-individual tree crown approach of Breidenbach et al. (2010): the crowns stand for all the stems under them, hidden ones too. They hold for stems as thick as those measured in the plots, which start at {dbh} cm at breast height. The intervals come from the plots that were left out, and assume that the plots are typical of the stands.</source>
      <translation>Las cifras de fustes siguen el método de copas semiindividuales de Breidenbach et al. (2010): las copas representan todos los fustes que hay bajo ellas, también los ocultos. Valen para fustes tan gruesos como los medidos en las parcelas, a partir de {dbh} cm a la altura del pecho. Los intervalos proceden de las parcelas excluidas, y suponen que las parcelas son representativas de los rodales.</translation>
    </message>
    <message>
      <source>The file to write (.gpkg).</source>
      <translation>El archivo de salida (.gpkg).</translation>
    </message>
    <message>
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation>El archivo de salida (.gpkg, .geojson o .fgb).</translation>
    </message>
    <message>
      <source>The flights could not be aligned here.</source>
      <translation>No se pudieron alinear los vuelos aquí.</translation>
    </message>
    <message>
      <source>The fold to score on. With 0 all tiles are trained on, and none scored.</source>
      <translation>La partición con la que puntuar. Con 0 se entrena con todas las teselas y no se puntúa ninguna.</translation>
    </message>
    <message>
      <source>The ground in {path} lies about {offset} m from the terrain model {terrain}. Check that the two are not swapped, and bring them to one vertical datum and unit. A canopy height model needs no terrain model.</source>
      <translation>El suelo de {path} está a unos {offset} m del modelo del terreno {terrain}. Compruebe que no estén intercambiados, y llévelos a un mismo datum vertical y una misma unidad. Un modelo de altura del dosel no necesita modelo del terreno.</translation>
    </message>
    <message>
      <source>The heading of the stem table's species column, if MonoCrown does not find it.</source>
      <translation>El encabezado de la columna de especie de la tabla de fustes, si MonoCrown no la encuentra.</translation>
    </message>
    <message>
      <source>The heights seem shifted by {size} m against the image: they lie {east} m east and {north} m north of it. Crown heights may be wrong until the two are aligned.</source>
      <translation>Las alturas parecen desplazadas {size} m respecto a la imagen: están {east} m al este y {north} m al norte de ella. Las alturas de las copas pueden ser erróneas hasta que ambas se alineen.</translation>
    </message>
    <message>
      <source>The image's resolution is {image_cm} cm and the model was trained at {model_cm} cm. Expect missed crowns and wrong species.</source>
      <translation>La resolución de la imagen es de {image_cm} cm y el modelo se entrenó a {model_cm} cm. Es probable que haya copas omitidas y especies erróneas.</translation>
    </message>
    <message>
      <source>The image's {image_cm} cm pixels are averaged to the model's resolution of {model_cm} cm. A model trained at a finer resolution could use their detail.</source>
      <translation>Los píxeles de {image_cm} cm de la imagen se promedian a la resolución del modelo, {model_cm} cm. Un modelo entrenado a una resolución más fina podría aprovechar su detalle.</translation>
    </message>
    <message>
      <source>The imagery has {image_cm} cm and this set {tiles_cm} cm, so fine detail is lost. Export into an empty folder to keep it.</source>
      <translation>Las imágenes tienen {image_cm} cm y este conjunto {tiles_cm} cm, así que se pierde detalle. Exporte a una carpeta vacía para conservarlo.</translation>
    </message>
    <message>
      <source>The imagery is scattered over {count} km², and one map spans at most {limit} km². Map the distant plots into folders of their own.</source>
      <translation>Las imágenes están dispersas en {count} km², y un mapa abarca como máximo {limit} km². Mapee las parcelas lejanas en carpetas aparte.</translation>
    </message>
    <message>
      <source>The images do not tell</source>
      <translation>Las imágenes no permiten saberlo</translation>
    </message>
    <message>
      <source>The images have no georeferencing and no split, so the folds follow the order of their names. If neighbours fall in different folds, the scores are too high.</source>
      <translation>Las imágenes no tienen georreferenciación ni división, así que las particiones siguen el orden de sus nombres. Si imágenes vecinas caen en particiones distintas, las puntuaciones salen demasiado altas.</translation>
    </message>
    <message>
      <source>The installer cannot be fetched through a SOCKS proxy, nor without it. Choose an HTTP proxy under Settings &gt; Options &gt; Network, or give a mirror on the Set-up tab.</source>
      <translation>El instalador no se puede descargar a través de un proxy SOCKS, ni sin él. Elija un proxy HTTP en Configuración &gt; Opciones &gt; Red, o indique una réplica en la pestaña Instalación.</translation>
    </message>
    <message>
      <source>The labelled points.</source>
      <translation>Los puntos etiquetados.</translation>
    </message>
    <message>
      <source>The labels give {count} conditions on the imagery. Label crowns of at least two. Dead trees count once there are {limit} of them.</source>
      <translation>Las etiquetas dan {count} condiciones sobre la imagen. Etiquete copas de al menos dos. Los árboles muertos cuentan cuando hay {limit}.</translation>
    </message>
    <message>
      <source>The labels give {count} species on the imagery. Label crowns of at least two.</source>
      <translation>Las etiquetas dan {count} especies en la imagen. Etiquete copas de al menos dos.</translation>
    </message>
    <message>
      <source>The labels lie in too few places for four folds, and fill {count}. Label elsewhere too, or export smaller tiles.</source>
      <translation>Las etiquetas están en muy pocos lugares para cuatro particiones, y llenan {count}. Etiquete también en otros lugares, o exporte teselas más pequeñas.</translation>
    </message>
    <message>
      <source>The layer has unsaved edits from QGIS's own tools. Save or discard them first.</source>
      <translation>La capa tiene ediciones sin guardar hechas con las herramientas de QGIS. Guárdelas o descártelas primero.</translation>
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF.</source>
      <translation>La capa {name} no es un archivo ráster. Expórtela como GeoTIFF.</translation>
    </message>
    <message>
      <source>The line must run right across a crown, from outside to outside.</source>
      <translation>La línea debe cruzar toda la copa, empezando y terminando fuera de ella.</translation>
    </message>
    <message>
      <source>The list has these codes: {codes}</source>
      <translation>La lista tiene estos códigos: {codes}</translation>
    </message>
    <message>
      <source>The loss stopped being a number at step {step}. Lower the “Learning rate”, or set “Number format” to fp32.</source>
      <translation>La pérdida dejó de ser un número en el paso {step}. Reduzca la «Tasa de aprendizaje», o ponga «Formato numérico» en fp32.</translation>
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a “Terrain model” too, or a canopy height model.</source>
      <translation>Los valores más bajos de {path} rondan los {lowest} m, así que parecen elevaciones. Indique también un «Modelo del terreno», o un modelo de altura del dosel.</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy as the sample corrects it:</source>
      <translation>Las especies principales, según su parte del dosel corregida por la muestra:</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy:</source>
      <translation>Las especies principales, según su proporción del dosel:</translation>
    </message>
    <message>
      <source>The map and the reference share no species code. Check the field and its spelling.</source>
      <translation>El mapa y la referencia no comparten ningún código de especie. Compruebe el campo y cómo están escritos.</translation>
    </message>
    <message>
      <source>The map has changed since the sample was drawn, at {count} of its points. The figures are for today's map on the {hectares} ha that were sampled. They are too high if it was corrected with the sample's points in view.</source>
      <translation>El mapa ha cambiado desde que se creó la muestra, en {count} de sus puntos. Las cifras son del mapa actual en las {hectares} ha muestreadas. Son demasiado altas si se corrigió con los puntos de la muestra a la vista.</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems that no much thicker neighbour overtops. The difference is {error} %.</source>
      <translation>El mapa tiene {mapped} copas vivas en las parcelas de campo, donde hay {counted} fustes vivos no dominados por un vecino mucho más grueso. La diferencia es del {error} %.</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems, hidden ones included. The difference is {error} %.</source>
      <translation>El mapa tiene {mapped} copas vivas en las parcelas de campo, donde hay {counted} fustes vivos, incluidos los ocultos. La diferencia es del {error} %.</translation>
    </message>
    <message>
      <source>The map is hidden meanwhile, and never learns from these labels.</source>
      <translation>Mientras tanto el mapa se oculta, y nunca aprende de estas etiquetas.</translation>
    </message>
    <message>
      <source>The map names no species, so these answers count as a tree: {codes}. Write no tree for any that is not one.</source>
      <translation>El mapa no nombra especies, así que estas respuestas cuentan como árbol: {codes}. Escriba no tree en las que no lo sean.</translation>
    </message>
    <message>
      <source>The map was in a temporary folder. It is now in {path}.</source>
      <translation>El mapa estaba en una carpeta temporal. Ahora está en {path}.</translation>
    </message>
    <message>
      <source>The map's accuracy is not assessed here.</source>
      <translation>Aquí no se evalúa la exactitud del mapa.</translation>
    </message>
    <message>
      <source>The mapped canopy's area by class, in all stands.</source>
      <translation>El área del dosel mapeado por clase, en todos los rodales.</translation>
    </message>
    <message>
      <source>The masks hold only 0 and 255, so 255 is taken for tree.</source>
      <translation>Las máscaras solo contienen 0 y 255, así que 255 se toma por árbol.</translation>
    </message>
    <message>
      <source>The masks hold the value {value}, which {path} lacks. Add its row.</source>
      <translation>Las máscaras contienen el valor {value}, que falta en {path}. Añada su fila.</translation>
    </message>
    <message>
      <source>The model and the imagery disagree.</source>
      <translation>El modelo y la imagen no concuerdan.</translation>
    </message>
    <message>
      <source>The model file to write (.safetensors).</source>
      <translation>El archivo de modelo de salida (.safetensors).</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. Tested on places that it did not learn from, it names {accuracy} right.</source>
      <translation>El modelo ha aprendido de {count} copas. Probado en lugares de los que no aprendió, acierta el {accuracy}.</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. To know how often it is right, label 20 or more, spread over the map.</source>
      <translation>El modelo ha aprendido de {count} copas. Para saber cuánto acierta, etiquete 20 o más, repartidas por el mapa.</translation>
    </message>
    <message>
      <source>The model is {path}.</source>
      <translation>El modelo es {path}.</translation>
    </message>
    <message>
      <source>The model is {share} sure.</source>
      <translation>El modelo tiene una seguridad del {share}.</translation>
    </message>
    <message>
      <source>The model now outlines {after} of your {count} crowns right, and before it did {before}. Its F1 score on them rose from {f1_before} to {f1_after}. Each was checked with settings that were chosen without it.</source>
      <translation>El modelo delinea ahora bien {after} de sus {count} copas; antes eran {before}. Su F1 en ellas subió de {f1_before} a {f1_after}. Cada copa se comprobó con ajustes elegidos sin ella.</translation>
    </message>
    <message>
      <source>The model outlines {before} of your {count} crowns right, and no other setting does better on crowns that were left out of the choice. So the outlines stay as they are. Correct more of them, or train a model.</source>
      <translation>El modelo delinea bien {before} de sus {count} copas, y ningún otro ajuste lo hace mejor en las copas excluidas de la elección. Por eso los contornos quedan como están. Corrija más, o entrene un modelo.</translation>
    </message>
    <message>
      <source>The model runs on this computer's {device} (number format {precision}).</source>
      <translation>El modelo se ejecuta en {device} de este equipo (formato numérico {precision}).</translation>
    </message>
    <message>
      <source>The model that will find the crowns: starter, or a model file.</source>
      <translation>El modelo que buscará las copas: starter o un archivo de modelo.</translation>
    </message>
    <message>
      <source>The model to fine-tune and to compare with: starter, or your last.</source>
      <translation>El modelo que se ajusta y con el que se compara: starter o el último suyo.</translation>
    </message>
    <message>
      <source>The model was not saved ({reason}). Press Learn, and choose another place.</source>
      <translation>No se guardó el modelo ({reason}). Pulse Aprender y elija otra ubicación.</translation>
    </message>
    <message>
      <source>The model {name} was not found. Give a model file, or one of: {bundled}.</source>
      <translation>No se encontró el modelo {name}. Indique un archivo de modelo, o uno de estos: {bundled}.</translation>
    </message>
    <message>
      <source>The network in {path} is damaged. Delete that folder, so that it is downloaded again.</source>
      <translation>La red de {path} está dañada. Borre esa carpeta para que se descargue de nuevo.</translation>
    </message>
    <message>
      <source>The networks (Hugging Face)</source>
      <translation>Las redes neuronales (Hugging Face)</translation>
    </message>
    <message>
      <source>The new flight lies {shift_m} m from the old one ({shift_east_m} m east, {shift_north_m} m north). From place to place that differs by up to {shift_spread_m} m.</source>
      <translation>El vuelo nuevo está desplazado {shift_m} m respecto al anterior ({shift_east_m} m al este, {shift_north_m} m al norte). De un lugar a otro, eso varía hasta {shift_spread_m} m.</translation>
    </message>
    <message>
      <source>The next crown, without deciding</source>
      <translation>La copa siguiente, sin decidir</translation>
    </message>
    <message>
      <source>The next point</source>
      <translation>El punto siguiente</translation>
    </message>
    <message>
      <source>The number of patches in one step of training.</source>
      <translation>El número de parches en un paso del entrenamiento.</translation>
    </message>
    <message>
      <source>The numbers of the red, green and blue bands, such as 3,2,1. By default the file or its symbology says which they are.</source>
      <translation>Los números de las bandas roja, verde y azul, como 3,2,1. Por defecto los indica el archivo o su simbología.</translation>
    </message>
    <message>
      <source>The outline is wrong. It is left out of learning until you redraw it</source>
      <translation>El contorno es erróneo. Se excluye del aprendizaje hasta que lo redibuje</translation>
    </message>
    <message>
      <source>The overall accuracy is the share of the whole map that has the right class, by a sample of {count} points.</source>
      <translation>La exactitud global es la parte de todo el mapa que tiene la clase correcta, según una muestra de {count} puntos.</translation>
    </message>
    <message>
      <source>The overall accuracy is {value} ± {ci95} %, from {points} points.</source>
      <translation>La exactitud global es del {value} ± {ci95} %, según {points} puntos.</translation>
    </message>
    <message>
      <source>The overlap is {value}. Give at most half a tile, {limit}.</source>
      <translation>La superposición es {value}. Indique como máximo media tesela, {limit}.</translation>
    </message>
    <message>
      <source>The path {path} is too long for Windows. Choose a folder nearer the top of the drive.</source>
      <translation>La ruta {path} es demasiado larga para Windows. Elija una carpeta más cercana a la raíz de la unidad.</translation>
    </message>
    <message>
      <source>The pixels in {path} range from {finest} to {coarsest} m. Bring them to one size, or give the “Pixel size on the ground (m)” that counts.</source>
      <translation>Los píxeles de {path} van de {finest} a {coarsest} m. Llévelos a un solo tamaño, o indique el «Tamaño de píxel en el terreno (m)» que vale.</translation>
    </message>
    <message>
      <source>The pixels of {path} are {size} m wide, too coarse to show crowns. Use imagery of {limit} m or finer, or correct its coordinate system.</source>
      <translation>Los píxeles de {path} miden {size} m, demasiado para mostrar copas. Use imágenes de {limit} m o más finas, o corrija su sistema de coordenadas.</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} has no position. Give its coordinates, or remove the row.</source>
      <translation>La parcela de la fila {row} de {path} no tiene posición. Indique sus coordenadas o elimine la fila.</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} is a point without a radius from 1 to 200 m. Add a column named radius, or give one “Plot radius (m)” for all.</source>
      <translation>La parcela de la fila {row} de {path} es un punto sin un radio de 1 a 200 m. Añada una columna llamada radius, o indique un «Radio de parcela (m)» para todas.</translation>
    </message>
    <message>
      <source>The point before</source>
      <translation>El punto anterior</translation>
    </message>
    <message>
      <source>The polygons to classify.</source>
      <translation>Los polígonos que se clasificarán.</translation>
    </message>
    <message>
      <source>The prior to store in depth/. By default canopy.</source>
      <translation>La profundidad a priori que se guarda en depth/. Por defecto, canopy.</translation>
    </message>
    <message>
      <source>The public network {name} could not be downloaded ({reason}). It is needed once: connect to the internet, check that huggingface.co is reachable, and try again.</source>
      <translation>No se pudo descargar la red pública {name} ({reason}). Hace falta una sola vez: conéctese a internet, compruebe que puede acceder a huggingface.co e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The reference marks no ground as bare, so the pixel measures cannot see false canopy. Under “Plots”, give the areas in which it holds every tree.</source>
      <translation>La referencia no marca ningún suelo como desarbolado, así que las medidas por píxel no ven el dosel falso. En «Parcelas», indique las zonas en las que contiene todos los árboles.</translation>
    </message>
    <message>
      <source>The reference's field of species codes. By default species, if it has one.</source>
      <translation>El campo de códigos de especie de la referencia. Por defecto, species, si existe.</translation>
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation>La región está fuera de {path}. Elija una región sobre la imagen y compruebe los sistemas de coordenadas de ambas.</translation>
    </message>
    <message>
      <source>The region of {name} is fetched first, so the time is not known.</source>
      <translation>Primero se descarga la región de {name}, así que no se conoce el tiempo.</translation>
    </message>
    <message>
      <source>The report is on the clipboard.</source>
      <translation>El informe está en el portapapeles.</translation>
    </message>
    <message>
      <source>The report is {path}.</source>
      <translation>El informe es {path}.</translation>
    </message>
    <message>
      <source>The report's map has no imagery. {path} is missing, or is too large to read without overviews. Put it back or build its overviews, and run this again.</source>
      <translation>El mapa del informe no tiene imagen. Falta {path}, o es demasiado grande para leerlo sin pirámides. Devuélvalo a su lugar o genere sus pirámides, y ejecute esto de nuevo.</translation>
    </message>
    <message>
      <source>The review works on a copy. Your layer is not changed.</source>
      <translation>La revisión se hace sobre una copia. Su capa no se modifica.</translation>
    </message>
    <message>
      <source>The same number gives the same random choices again.</source>
      <translation>El mismo número repite las mismas elecciones aleatorias.</translation>
    </message>
    <message>
      <source>The sample is labelled. Next, compare the map with it.</source>
      <translation>La muestra está etiquetada. Ahora compare el mapa con ella.</translation>
    </message>
    <message>
      <source>The sample is taken to be random within each of the map's classes.</source>
      <translation>Se supone que la muestra es aleatoria dentro de cada clase del mapa.</translation>
    </message>
    <message>
      <source>The sample is unfinished: {count} of {total} points have no label, or are labelled unknown. They lie in these classes of the map: {strata}.</source>
      <translation>La muestra está incompleta: {count} de {total} puntos no tienen etiqueta o están marcados como desconocidos. Están en estas clases del mapa: {strata}.</translation>
    </message>
    <message>
      <source>The sample was drawn at random within each of the map's classes, with the seed {seed}.</source>
      <translation>La muestra se tomó al azar dentro de cada clase del mapa, con la semilla {seed}.</translation>
    </message>
    <message>
      <source>The set-up did not finish. What has arrived is kept.</source>
      <translation>La instalación no terminó. Lo descargado se conserva.</translation>
    </message>
    <message>
      <source>The set-up stopped ({reason}). Check the connection, and the proxy under Settings &gt; Options &gt; Network, or give download mirrors on the Set-up tab. Then start it again: what has arrived is kept.</source>
      <translation>La instalación se detuvo ({reason}). Compruebe la conexión y el proxy en Configuración &gt; Opciones &gt; Red, o indique réplicas de descarga en la pestaña Instalación. Luego iníciela de nuevo: lo ya descargado se conserva.</translation>
    </message>
    <message>
      <source>The shapes in {path} lie outside {image}. Give them in the image's pixels, not in map coordinates.</source>
      <translation>Las formas de {path} están fuera de {image}. Indíquelas en píxeles de la imagen, no en coordenadas de mapa.</translation>
    </message>
    <message>
      <source>The sheets {other} and {sheet} of {path} give other values for the same stems, as two surveys would. Save the one that counts as a file of its own, or name it, as in {path}|layername={sheet}.</source>
      <translation>Las hojas {other} y {sheet} de {path} dan valores distintos para los mismos fustes, como si fueran dos inventarios. Guarde la que vale como archivo aparte, o nómbrela, como en {path}|layername={sheet}.</translation>
    </message>
    <message>
      <source>The species of unreviewed crowns come from the model “{model}”, which was taught on this map.</source>
      <translation>Las especies de las copas sin revisar proceden del modelo «{model}», que aprendió en este mapa.</translation>
    </message>
    <message>
      <source>The stand figures are the map's own, and no sample corrects them.</source>
      <translation>Las cifras por rodal son las del propio mapa, y ninguna muestra las corrige.</translation>
    </message>
    <message>
      <source>The stands' boundaries. Without them, the whole map is one stand.</source>
      <translation>Los límites de los rodales. Sin ellos, todo el mapa es un rodal.</translation>
    </message>
    <message>
      <source>The stands, field plots and report details are those under “Stands”.</source>
      <translation>Los rodales, las parcelas de campo y los datos del informe son los de «Rodales».</translation>
    </message>
    <message>
      <source>The table counts {crowns} crowns in {stands} stand(s). {outside} crowns lie outside.</source>
      <translation>La tabla cuenta {crowns} copas en {stands} rodal(es). {outside} copas quedan fuera.</translation>
    </message>
    <message>
      <source>The text in {path} cannot be read, because its encoding is not stated or is stated wrongly. In QGIS, choose the encoding under Layer Properties &gt; Source and use that layer, or save it as GeoPackage. For a shapefile you can also write the encoding, such as GBK or 1252, into a .cpg file of the same name.</source>
      <translation>No se puede leer el texto de {path}, porque su codificación no se indica o se indica mal. En QGIS, elija la codificación en Propiedades de la capa &gt; Fuente y use esa capa, o guárdela como GeoPackage. Para un shapefile también puede escribir la codificación, como GBK o 1252, en un archivo .cpg del mismo nombre.</translation>
    </message>
    <message>
      <source>The tiles in {path} were cut with {name} set to {theirs}, not {value}. Use the same setting, or choose an empty folder.</source>
      <translation>Las teselas de {path} se cortaron con {name} en {theirs}, no en {value}. Use el mismo ajuste o elija una carpeta vacía.</translation>
    </message>
    <message>
      <source>The training tiles in {path} hold no labelled tree. Label more places, or set “Held-out fold” to 0. In a mask, 0 is no tree and 255 is not labelled.</source>
      <translation>Las teselas de entrenamiento de {path} no contienen ningún árbol etiquetado. Etiquete más lugares, o ponga «Partición reservada» en 0. En una máscara, 0 es sin árbol y 255 es sin etiquetar.</translation>
    </message>
    <message>
      <source>The tree stands as it did</source>
      <translation>El árbol sigue como estaba</translation>
    </message>
    <message>
      <source>The true crowns, a raster of classes, or a labelled cloud. Unreviewed crowns do not count.</source>
      <translation>Las copas verdaderas, un ráster de clases o una nube etiquetada. Las copas sin revisar no cuentan.</translation>
    </message>
    <message>
      <source>The unfinished map in this folder had another image, model, region or setting, so this one starts from the beginning.</source>
      <translation>El mapa inacabado de esta carpeta tenía otra imagen, modelo, región u opción, así que este empieza desde el principio.</translation>
    </message>
    <message>
      <source>The unit of the coordinates, if the cloud has no coordinate system.</source>
      <translation>La unidad de las coordenadas, si la nube no tiene sistema de coordenadas.</translation>
    </message>
    <message>
      <source>The width of a pixel, for an image that has no coordinate system.</source>
      <translation>El ancho de un píxel, para una imagen sin sistema de coordenadas.</translation>
    </message>
    <message>
      <source>The workers could not finish ({reason}). See their logs, and start again: the map goes on where it stopped.</source>
      <translation>Los nodos no pudieron terminar ({reason}). Consulte sus registros y vuelva a iniciar: el mapa continúa donde se detuvo.</translation>
    </message>
    <message>
      <source>The zip file is named after the delivery folder.</source>
      <translation>El archivo zip toma el nombre de la carpeta de entrega.</translation>
    </message>
    <message>
      <source>There are too few labels, or too few places, to estimate accuracy.</source>
      <translation>Hay muy pocas etiquetas, o muy pocos lugares, para estimar la exactitud.</translation>
    </message>
    <message>
      <source>There is no current crown. Click on one first.</source>
      <translation>No hay copa actual. Haga clic primero en una.</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <source>There it finds {after} of the outlined crowns, and {start} finds {before}. False crowns count against these figures (F1).</source>
      <translation>Allí encuentra el {after} de las copas delineadas, y {start}, el {before}. Las copas falsas restan en estas cifras (F1).</translation>
    </message>
    <message>
      <source>These classes are in the sample and not in the map: {codes}.</source>
      <translation>Estas clases están en la muestra y no en el mapa: {codes}.</translation>
    </message>
    <message>
      <source>These classes of the map have fewer than {limit} labelled points, so the intervals are rough: {strata}.</source>
      <translation>Estas clases del mapa tienen menos de {limit} puntos etiquetados, así que los intervalos son aproximados: {strata}.</translation>
    </message>
    <message>
      <source>These classes of the map have no labelled point, so their {hectares} ha are left out of every figure: {strata}.</source>
      <translation>Estas clases del mapa no tienen ningún punto etiquetado, así que sus {hectares} ha quedan fuera de todas las cifras: {strata}.</translation>
    </message>
    <message>
      <source>These crowns differ in species or condition. Give them the same one first.</source>
      <translation>Estas copas difieren en especie o condición. Asígneles primero la misma.</translation>
    </message>
    <message>
      <source>These crowns do not touch. Redraw one of them instead.</source>
      <translation>Estas copas no se tocan. Redibuje una de ellas.</translation>
    </message>
    <message>
      <source>These crowns have no species raster, so all of it is taken to be imaged.</source>
      <translation>Estas copas no tienen ráster de especies, así que se supone que toda el área tiene imagen.</translation>
    </message>
    <message>
      <source>These crowns were mapped on {name}, not on {path}. Choose that orthophoto.</source>
      <translation>Estas copas se mapearon sobre {name}, no sobre {path}. Elija esa ortofoto.</translation>
    </message>
    <message>
      <source>These fields were kept under a new name: {fields}.</source>
      <translation>Estos campos se conservaron con otro nombre: {fields}.</translation>
    </message>
    <message>
      <source>These figures are for the crowns that you chose to label. They guide the work, and are not the map's accuracy. Another flight, in other light, will score lower.</source>
      <translation>Estas cifras corresponden a las copas que usted eligió etiquetar. Orientan el trabajo, y no son la exactitud del mapa. Otro vuelo, con otra luz, puntuará más bajo.</translation>
    </message>
    <message>
      <source>These files do not say which model made them.</source>
      <translation>Estos archivos no indican qué modelo los generó.</translation>
    </message>
    <message>
      <source>These plots are not wholly on the map, and are left out: {plots}.</source>
      <translation>Estas parcelas no están por completo en el mapa, y se excluyen: {plots}.</translation>
    </message>
    <message>
      <source>These plots have crowns but no living stem, and are left out as not measured: {plots}.</source>
      <translation>Estas parcelas tienen copas pero ningún fuste vivo, y se excluyen como no medidas: {plots}.</translation>
    </message>
    <message>
      <source>These plots seem shifted by {limit} m or more, which is too far to trust: {plots}. Check their coordinates.</source>
      <translation>Estas parcelas parecen desplazadas {limit} m o más, demasiado para fiarse: {plots}. Compruebe sus coordenadas.</translation>
    </message>
    <message>
      <source>These rows hold a total, a remark or units, and are no stems: {rows}.</source>
      <translation>Estas filas contienen un total, una observación o unidades, y no son fustes: {rows}.</translation>
    </message>
    <message>
      <source>These rows of the class table name no class of the tiles: {rows}. These classes are in no row, and stay as they are: {codes}.</source>
      <translation>Estas filas de la tabla de clases no nombran ninguna clase de las teselas: {rows}. Estas clases no están en ninguna fila, y quedan como están: {codes}.</translation>
    </message>
    <message>
      <source>These scores hold for the reference's ground. They are too high if the model learnt from that ground, and they are not an estimate for the whole map, which takes a random sample.</source>
      <translation>Estas puntuaciones valen para el terreno de la referencia. Son demasiado altas si el modelo aprendió de ese terreno, y no son una estimación para todo el mapa, que requiere una muestra aleatoria.</translation>
    </message>
    <message>
      <source>These sheets lack the headings of a list of stems, and were not read: {sheets}.</source>
      <translation>Estas hojas no tienen los encabezados de una lista de fustes, y no se leyeron: {sheets}.</translation>
    </message>
    <message>
      <source>These sheets were read: {sheets}.</source>
      <translation>Se leyeron estas hojas: {sheets}.</translation>
    </message>
    <message>
      <source>These species are not in the crowns' legend, and are kept as typed: {codes}.</source>
      <translation>Estas especies no están en la leyenda de las copas y se conservan tal como se escribieron: {codes}.</translation>
    </message>
    <message>
      <source>These species may be misspelt, so their stems are left for you to review: {codes}.</source>
      <translation>Puede que estas especies estén mal escritas, así que sus fustes quedan para que usted los revise: {codes}.</translation>
    </message>
    <message>
      <source>These species occur only in held-out tiles, and are not learnt: {species}. Label them in more places.</source>
      <translation>Estas especies solo aparecen en teselas reservadas y no se aprenden: {species}. Etiquételas en más lugares.</translation>
    </message>
    <message>
      <source>They are predicted from these properties of the crowns:</source>
      <translation>Se predicen a partir de estas propiedades de las copas:</translation>
    </message>
    <message>
      <source>This Python has no pip to fetch the installer with. Install the system's package python3-pip, or use an offline bundle or an existing Python.</source>
      <translation>Este Python no tiene pip para descargar el instalador. Instale el paquete del sistema python3-pip, o use un paquete sin conexión o un Python existente.</translation>
    </message>
    <message>
      <source>This QGIS was built with GEOS {version}, and MonoCrown needs GEOS 3.10 or later. On a Mac, install QGIS 4, or QGIS 3.44 from conda-forge.</source>
      <translation>Este QGIS se compiló con GEOS {version}, y MonoCrown necesita GEOS 3.10 o posterior. En un Mac, instale QGIS 4, o QGIS 3.44 de conda-forge.</translation>
    </message>
    <message>
      <source>This file does not say how its points were drawn. They are taken to be random within each of the map's classes as they are today.</source>
      <translation>Este archivo no dice cómo se extrajeron sus puntos. Se suponen aleatorios dentro de cada clase actual del mapa.</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground, in metres?</source>
      <translation>Esta imagen no está georreferenciada. ¿Cuánto mide un píxel sobre el terreno, en metros?</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground? Give it above.</source>
      <translation>Esta imagen no está georreferenciada. ¿Cuánto mide un píxel sobre el terreno? Indíquelo arriba.</translation>
    </message>
    <message>
      <source>This is only a copy of the sample's points. Choose the file that “Draw the sample” wrote.</source>
      <translation>Esto es solo una copia de los puntos de la muestra. Elija el archivo que escribió «Extraer la muestra».</translation>
    </message>
    <message>
      <source>This job needs about {needed} MB in {path}, and {free} MB are free. Free some space, or choose another drive.</source>
      <translation>Esta tarea necesita unos {needed} MB en {path}, y hay {free} MB libres. Libere espacio, o elija otra unidad.</translation>
    </message>
    <message>
      <source>This job would cover {count} megapixels, and the limit is {limit}. Check the raster's size, and work on it in parts.</source>
      <translation>Esta tarea abarcaría {count} megapíxeles, y el límite es {limit}. Compruebe el tamaño del ráster, y trabaje por partes.</translation>
    </message>
    <message>
      <source>This map has no coordinate system, so it cannot be delivered in another, or as KMZ. Deliver it as it is.</source>
      <translation>Este mapa no tiene sistema de coordenadas, así que no se puede entregar en otro ni como KMZ. Entréguelo tal como está.</translation>
    </message>
    <message>
      <source>This map is delivered. After a later flight, open its orthophoto on the Map tab to follow these trees.</source>
      <translation>Este mapa está entregado. Tras un vuelo posterior, abra su ortofoto en la pestaña Mapa para seguir estos árboles.</translation>
    </message>
    <message>
      <source>This map was made with {name}, which is no longer there. Copy that file into {path}.</source>
      <translation>Este mapa se hizo con {name}, que ya no está allí. Copie ese archivo en {path}.</translation>
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height model under “Measured heights”.</source>
      <translation>Este modelo se entrenó con alturas medidas. Indique un modelo de altura del dosel en «Alturas medidas».</translation>
    </message>
    <message>
      <source>This sample is in a temporary folder, where its labels would be lost. Draw it again into a folder that you keep.</source>
      <translation>Esta muestra está en una carpeta temporal, donde sus etiquetas se perderían. Extráigala de nuevo en una carpeta que conserve.</translation>
    </message>
    <message>
      <source>This training needs measured heights, and the tiles in {path} have none. Export them again with a canopy height model.</source>
      <translation>Este entrenamiento necesita alturas medidas, y las teselas de {path} no las tienen. Expórtelas de nuevo con un modelo de altura del dosel.</translation>
    </message>
    <message>
      <source>This version needs newer libraries. Only those are fetched.</source>
      <translation>Esta versión necesita bibliotecas más recientes. Solo se descargan esas.</translation>
    </message>
    <message>
      <source>This view</source>
      <translation>Esta vista</translation>
    </message>
    <message>
      <source>Tile folder</source>
      <translation>Carpeta de teselas</translation>
    </message>
    <message>
      <source>Tile size (pixels)</source>
      <translation>Tamaño de tesela (píxeles)</translation>
    </message>
    <message>
      <source>Time a step on this computer, without training</source>
      <translation>Cronometrar un paso en este equipo, sin entrenar</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>To add the accuracy to the report.</source>
      <translation>Para añadir la exactitud al informe.</translation>
    </message>
    <message>
      <source>To add the stand table to the report.</source>
      <translation>Para añadir la tabla de rodales al informe.</translation>
    </message>
    <message>
      <source>To get stems, basal area and volume: every stem of the field plots, with its species and dbh.</source>
      <translation>Para obtener fustes, área basal y volumen: todos los fustes de las parcelas de campo, con su especie y su DAP (dbh).</translation>
    </message>
    <message>
      <source>To give this crown a species, press / and type its name, and then Enter.</source>
      <translation>Para dar una especie a esta copa, pulse /, escriba su nombre y pulse Intro.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Por revisar</translation>
    </message>
    <message>
      <source>Tolerance (m)</source>
      <translation>Tolerancia (m)</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Utilidades</translation>
    </message>
    <message>
      <source>Top height (m)</source>
      <translation>Altura dominante (m)</translation>
    </message>
    <message>
      <source>Top height is the mean height of the 100 largest trees per hectare.</source>
      <translation>La altura dominante es la altura media de los 100 árboles más grandes por hectárea.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <source>Trained model</source>
      <translation>Modelo entrenado</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenando</translation>
    </message>
    <message>
      <source>Training cannot go on from {start}, whose network is not that of the recipe {recipe}. Choose the recipe fine-tune, or train anew.</source>
      <translation>El entrenamiento no puede continuar desde {start}, cuya red no es la de la receta {recipe}. Elija la receta fine-tune o entrene desde cero.</translation>
    </message>
    <message>
      <source>Training data: {credits}.</source>
      <translation>Datos de entrenamiento: {credits}.</translation>
    </message>
    <message>
      <source>Training did not improve on {start}. Keep that model, or label more crowns.</source>
      <translation>El entrenamiento no superó a {start}. Conserve ese modelo, o etiquete más copas.</translation>
    </message>
    <message>
      <source>Training tiles</source>
      <translation>Teselas de entrenamiento</translation>
    </message>
    <message>
      <source>Trains MCrown on exported tiles, or on a folder of images and masks, and scores it on places that were held out. A run that was stopped goes on when it is started again.</source>
      <translation>Entrena MCrown con teselas exportadas, o con una carpeta de imágenes y máscaras, y lo puntúa en lugares reservados. Una ejecución detenida continúa al iniciarla de nuevo.</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Árbol</translation>
    </message>
    <message>
      <source>Tree heights above the ground</source>
      <translation>Alturas de los árboles sobre el suelo</translation>
    </message>
    <message>
      <source>Tree species</source>
      <translation>Especies arbóreas</translation>
    </message>
    <message>
      <source>Tree, species not given</source>
      <translation>Árbol, sin especie indicada</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Árboles</translation>
    </message>
    <message>
      <source>Trees from a laser scan</source>
      <translation>Árboles de un escaneo láser</translation>
    </message>
    <message>
      <source>Trees that are gone</source>
      <translation>Árboles desaparecidos</translation>
    </message>
    <message>
      <source>Trees that died</source>
      <translation>Árboles que murieron</translation>
    </message>
    <message>
      <source>Trees: F1 {f1}, precision {precision}, recall {recall}.</source>
      <translation>Árboles: F1 {f1}, precisión {precision}, sensibilidad {recall}.</translation>
    </message>
    <message>
      <source>Try the example</source>
      <translation>Probar el ejemplo</translation>
    </message>
    <message>
      <source>Type a short code for the new class.</source>
      <translation>Escriba un código corto para la nueva clase.</translation>
    </message>
    <message>
      <source>Type the species' code or name.</source>
      <translation>Escriba el código o el nombre de la especie.</translation>
    </message>
    <message>
      <source>Uncertain</source>
      <translation>Inciertos</translation>
    </message>
    <message>
      <source>Uncertain changes</source>
      <translation>Cambios inciertos</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undoing…</source>
      <translation>Deshaciendo…</translation>
    </message>
    <message>
      <source>Undone.</source>
      <translation>Deshecho.</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Unidad</translation>
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation>Unidad de las alturas</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Desconocida</translation>
    </message>
    <message>
      <source>Unknown species</source>
      <translation>Especie desconocida</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Update the engine</source>
      <translation>Actualizar el motor</translation>
    </message>
    <message>
      <source>Use an existing Python</source>
      <translation>Usar un Python existente</translation>
    </message>
    <message>
      <source>Use the earlier map</source>
      <translation>Usar el mapa anterior</translation>
    </message>
    <message>
      <source>User's accuracy (%)</source>
      <translation>Exactitud del usuario (%)</translation>
    </message>
    <message>
      <source>User's accuracy is the share of a mapped class that is right. Producer's accuracy is the share of a true class that was found. Where the map names no species, any living tree makes it right.</source>
      <translation>La exactitud del usuario es la parte de una clase cartografiada que es correcta. La del productor es la parte de una clase verdadera que se encontró. Donde el mapa no nombra especie, cualquier árbol vivo cuenta como acierto.</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Habitual</translation>
    </message>
    <message>
      <source>Validation mIoU</source>
      <translation>mIoU de validación</translation>
    </message>
    <message>
      <source>Visible crowns</source>
      <translation>Copas visibles</translation>
    </message>
    <message>
      <source>Visible crowns, mapped with MonoCrown. Coordinate system: {crs}</source>
      <translation>Copas visibles, mapeadas con MonoCrown. Sistema de coordenadas: {crs}</translation>
    </message>
    <message>
      <source>Volume (m³/ha)</source>
      <translation>Volumen (m³/ha)</translation>
    </message>
    <message>
      <source>Volume, biomass and carbon rest on the values or equations that came with the field data. Their own errors are not in the intervals.</source>
      <translation>El volumen, la biomasa y el carbono se basan en los valores o ecuaciones que acompañan a los datos de campo. Los errores de estos no se incluyen en los intervalos.</translation>
    </message>
    <message>
      <source>Voxel size (m)</source>
      <translation>Tamaño de vóxel (m)</translation>
    </message>
    <message>
      <source>Waiting for “{job}”</source>
      <translation>Esperando a «{job}»</translation>
    </message>
    <message>
      <source>Wanted precision (± percent)</source>
      <translation>Precisión deseada (± por ciento)</translation>
    </message>
    <message>
      <source>Warning:</source>
      <translation>Advertencia:</translation>
    </message>
    <message>
      <source>What do these statuses mean?</source>
      <translation>¿Qué significan estos estados?</translation>
    </message>
    <message>
      <source>What is shown is right</source>
      <translation>Lo que se muestra es correcto</translation>
    </message>
    <message>
      <source>What the keys label (K)</source>
      <translation>Qué etiquetan las teclas (K)</translation>
    </message>
    <message>
      <source>What the map has learnt</source>
      <translation>Lo que ha aprendido el mapa</translation>
    </message>
    <message>
      <source>What the network is told about the canopy's shape. By default it is the starting model's, or else canopy. The choice measured needs heights.</source>
      <translation>Lo que se le dice a la red sobre la forma del dosel. Por defecto es lo del modelo inicial o, si no, canopy. La opción measured necesita alturas.</translation>
    </message>
    <message>
      <source>What the stem table's status codes mean, such as: 1=alive; 2=dead; 3=gone.</source>
      <translation>Qué significan los códigos de estado de la tabla de fustes, como: 1=alive; 2=dead; 3=gone.</translation>
    </message>
    <message>
      <source>What your inventory calls a tree. Lower ones are not reported.</source>
      <translation>Lo que su inventario considera un árbol. Los más bajos no se incluyen.</translation>
    </message>
    <message>
      <source>When the crowns are good enough, sum them up by stand.</source>
      <translation>Cuando las copas sean lo bastante buenas, resúmalas por rodal.</translation>
    </message>
    <message>
      <source>Where every tree was checked, the model's count of crowns was off by {error} %.</source>
      <translation>Donde se comprobaron todos los árboles, el recuento de copas del modelo se desvió un {error} %.</translation>
    </message>
    <message>
      <source>Where the usual servers are slow or blocked, as in China, give nearer addresses.</source>
      <translation>Donde los servidores habituales sean lentos o estén bloqueados, como en China, indique direcciones más cercanas.</translation>
    </message>
    <message>
      <source>Which class do its crowns become?</source>
      <translation>¿A qué clase pasan sus copas?</translation>
    </message>
    <message>
      <source>Whole layer</source>
      <translation>Toda la capa</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Todo el mapa</translation>
    </message>
    <message>
      <source>With history and reviewers' names</source>
      <translation>Con historial y nombres de los revisores</translation>
    </message>
    <message>
      <source>With the recipe general: begin with its weights, and not with new ones.</source>
      <translation>Con la receta general: empezar con sus pesos y no con unos nuevos.</translation>
    </message>
    <message>
      <source>Writes a copy of your polygons, with their attributes, and adds a species and a confidence to each. A species that a person has confirmed or corrected stays.</source>
      <translation>Guarda una copia de sus polígonos, con sus atributos, y añade a cada uno una especie y una confianza. Se conserva la especie que una persona haya confirmado o corregido.</translation>
    </message>
    <message>
      <source>Writing the layers</source>
      <translation>Guardando las capas</translation>
    </message>
    <message>
      <source>You cannot tell. The point is left out</source>
      <translation>No se puede distinguir. El punto se excluye</translation>
    </message>
    <message>
      <source>You said {code}.</source>
      <translation>Usted dijo {code}.</translation>
    </message>
    <message>
      <source>Your maps, labels and models stay</source>
      <translation>Sus mapas, etiquetas y modelos se conservan</translation>
    </message>
    <message>
      <source>Your name, saved with each edit</source>
      <translation>Su nombre, que se guarda con cada edición</translation>
    </message>
    <message>
      <source>among the hits whose reference names one</source>
      <translation>entre los aciertos cuya referencia indica una</translation>
    </message>
    <message>
      <source>among the hits, if some are dead in the reference</source>
      <translation>entre los aciertos, si alguno está muerto en la referencia</translation>
    </message>
    <message>
      <source>auto suits most forests, and keeps the size that the folder was mapped with. Otherwise give smaller, usual, larger, or the width of a typical crown in metres.</source>
      <translation>auto sirve para la mayoría de los bosques, y mantiene el tamaño con que se mapeó la carpeta. Si no, indique smaller, usual, larger o el ancho de una copa típica en metros.</translation>
    </message>
    <message>
      <source>auto takes the fastest that the device supports.</source>
      <translation>auto elige la más rápida que admite el dispositivo.</translation>
    </message>
    <message>
      <source>auto, cpu, cuda, cuda:1 or mps. auto takes a GPU if one works.</source>
      <translation>auto, cpu, cuda, cuda:1 o mps. auto elige una GPU si alguna funciona.</translation>
    </message>
    <message>
      <source>bad outline</source>
      <translation>contorno erróneo</translation>
    </message>
    <message>
      <source>canopy for heights above the ground, surface for elevations. By default the open ground in the raster decides.</source>
      <translation>canopy para alturas sobre el suelo, surface para elevaciones. Por defecto, lo decide el suelo despejado del ráster.</translation>
    </message>
    <message>
      <source>colour and texture</source>
      <translation>color y textura</translation>
    </message>
    <message>
      <source>cover</source>
      <translation>cobertura</translation>
    </message>
    <message>
      <source>fine-tune is short. light trains a small network anew. general trains a starter for any forest, in hours. paper trains the paper's network for 80,000 steps, and needs a GPU.</source>
      <translation>fine-tune es breve. light entrena una red pequeña desde cero. general entrena, en horas, un modelo inicial para cualquier bosque. paper entrena la red del artículo durante 80 000 pasos, y necesita una GPU.</translation>
    </message>
    <message>
      <source>gpkg for GeoPackage, shp for shapefiles, or kmz for Google Earth.</source>
      <translation>gpkg para GeoPackage, shp para shapefiles o kmz para Google Earth.</translation>
    </message>
    <message>
      <source>height</source>
      <translation>altura</translation>
    </message>
    <message>
      <source>how well their outlines fit</source>
      <translation>qué tan bien coinciden sus contornos</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>etiquetada</translation>
    </message>
    <message>
      <source>mIoU</source>
      <translation>mIoU</translation>
    </message>
    <message>
      <source>mapped class</source>
      <translation>clase cartografiada</translation>
    </message>
    <message>
      <source>not a tree</source>
      <translation>no es un árbol</translation>
    </message>
    <message>
      <source>not reviewed</source>
      <translation>sin revisar</translation>
    </message>
    <message>
      <source>of the boundaries between classes, within 3 pixels</source>
      <translation>de los bordes entre clases, con un margen de 3 píxeles</translation>
    </message>
    <message>
      <source>on an edge, outside, or unreviewed</source>
      <translation>en un borde, fuera o sin revisar</translation>
    </message>
    <message>
      <source>size</source>
      <translation>tamaño</translation>
    </message>
    <message>
      <source>the harmonic mean of precision and recall</source>
      <translation>la media armónica de precisión y sensibilidad</translation>
    </message>
    <message>
      <source>the mean F1 of the same species</source>
      <translation>el F1 medio de las mismas especies</translation>
    </message>
    <message>
      <source>the mean IoU of the species, without "no tree"</source>
      <translation>el IoU medio de las especies, excluida la clase "sin árbol"</translation>
    </message>
    <message>
      <source>the mean over the smallest quarter of the crowns</source>
      <translation>la media del 25 % de copas más pequeñas</translation>
    </message>
    <message>
      <source>the share of pixels that are right, with "no tree"</source>
      <translation>la proporción de píxeles correctos, incluida la clase "sin árbol"</translation>
    </message>
    <message>
      <source>the share of the map's crowns that are hits</source>
      <translation>la proporción de copas del mapa que son aciertos</translation>
    </message>
    <message>
      <source>the share of the reference's trees that were found</source>
      <translation>la proporción de árboles de referencia detectados</translation>
    </message>
    <message>
      <source>tree or not, whatever the species</source>
      <translation>árbol o no, sea cual sea la especie</translation>
    </message>
    <message>
      <source>{clear} stems match a crown clearly and {doubtful} doubtfully. {overtopped} are overtopped, {no_crown} have no crown and {no_position} no position. {path} lists each.</source>
      <translation>{clear} fustes coinciden claramente con una copa y {doubtful} de forma dudosa. {overtopped} están dominados, {no_crown} no tienen copa y {no_position} no tienen posición. {path} los detalla.</translation>
    </message>
    <message>
      <source>{count} crowns are selected, and the next key labels them all. Ctrl+click changes the selection, Esc clears it.</source>
      <translation>Hay {count} copas seleccionadas, y la próxima tecla las etiqueta todas. Ctrl+clic cambia la selección; Esc la anula.</translation>
    </message>
    <message>
      <source>{count} crowns are too many for the format {form}. Choose GeoPackage (gpkg).</source>
      <translation>{count} copas son demasiadas para el formato {form}. Elija GeoPackage (gpkg).</translation>
    </message>
    <message>
      <source>{count} crowns are unreviewed or have a bad outline, and are marked as not labelled.</source>
      <translation>{count} copas están sin revisar o tienen un contorno erróneo, y se marcan como no etiquetadas.</translation>
    </message>
    <message>
      <source>{count} crowns in the region were kept, as a person had worked on them.</source>
      <translation>Se conservaron {count} copas de la región, porque una persona había trabajado en ellas.</translation>
    </message>
    <message>
      <source>{count} crowns in this area are not reviewed yet. Review them, then mark it again.</source>
      <translation>Faltan {count} copas por revisar en esta área. Revíselas y márquela de nuevo.</translation>
    </message>
    <message>
      <source>{count} crowns lie in no stand.</source>
      <translation>{count} copas no están en ningún rodal.</translation>
    </message>
    <message>
      <source>{count} crowns on the imagery were drawn, changed or confirmed by a person, and {least} are needed. Correct or confirm the outlines of some more.</source>
      <translation>Una persona dibujó, cambió o confirmó {count} copas sobre la imagen, y se necesitan {least}. Corrija o confirme los contornos de algunas más.</translation>
    </message>
    <message>
      <source>{count} disputes between the interpreters are not settled. The first one's answers count.</source>
      <translation>Quedan {count} desacuerdos sin resolver entre los intérpretes. Cuentan las respuestas del primero.</translation>
    </message>
    <message>
      <source>{count} h</source>
      <translation>{count} h</translation>
    </message>
    <message>
      <source>{count} images are in no split list and are not used, such as {names}.</source>
      <translation>{count} imágenes no están en ninguna lista de división y no se usan, por ejemplo {names}.</translation>
    </message>
    <message>
      <source>{count} images that the annotations list are not in the folder, such as {name}. They are left out.</source>
      <translation>{count} imágenes citadas en las anotaciones no están en la carpeta, por ejemplo {name}. Se excluyen.</translation>
    </message>
    <message>
      <source>{count} labels are boxes. Their outlines were estimated from the imagery inside them.</source>
      <translation>{count} etiquetas son recuadros. Sus contornos se estimaron a partir de la imagen que contienen.</translation>
    </message>
    <message>
      <source>{count} labels from files that were exported earlier stay in the set.</source>
      <translation>{count} etiquetas de archivos exportados antes permanecen en el conjunto.</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} min</translation>
    </message>
    <message>
      <source>{count} names in the split lists have no image, such as {names}.</source>
      <translation>{count} nombres de las listas de división no tienen imagen, por ejemplo {names}.</translation>
    </message>
    <message>
      <source>{count} of the map's crowns were set by a person, so this is not the model's own score.</source>
      <translation>Una persona definió {count} de las copas del mapa, así que esta puntuación no es solo del modelo.</translation>
    </message>
    <message>
      <source>{count} of the {total} living stems in {path} have no diameter. Give it in a column named dbh.</source>
      <translation>{count} de los {total} fustes vivos de {path} no tienen diámetro. Indíquelo en una columna llamada dbh.</translation>
    </message>
    <message>
      <source>{count} of the {total} points lie in crowns that a person labelled and that the model may have been trained on. Such points count, because the map delivers those crowns too. They say nothing of the model on new ground.</source>
      <translation>{count} de los {total} puntos caen en copas que etiquetó una persona y con las que el modelo pudo entrenarse. Esos puntos cuentan, porque el mapa también incluye esas copas. No dicen nada del modelo en terreno nuevo.</translation>
    </message>
    <message>
      <source>{count} of {total} crowns have no height, as {path} has no usable values under them.</source>
      <translation>{count} de {total} copas no tienen altura, porque {path} no tiene valores utilizables bajo ellas.</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and got no species.</source>
      <translation>{count} de {total} objetos están fuera de la imagen y no recibieron especie.</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and were left out.</source>
      <translation>{count} de {total} objetos están fuera de la imagen y se excluyeron.</translation>
    </message>
    <message>
      <source>{count} of {total} stems belong to no plot, and are left out.</source>
      <translation>{count} de {total} fustes no pertenecen a ninguna parcela, y se excluyen.</translation>
    </message>
    <message>
      <source>{count} of {total} stems have no species, and label no crown.</source>
      <translation>{count} de {total} fustes no tienen especie, y no etiquetan ninguna copa.</translation>
    </message>
    <message>
      <source>{count} of {total} tiles hold ground that nobody labelled. COCO and YOLO cannot mark that: with them, use the files named complete.</source>
      <translation>{count} de {total} teselas contienen terreno que nadie etiquetó. COCO y YOLO no pueden indicarlo: con ellos, use los archivos llamados complete.</translation>
    </message>
    <message>
      <source>{count} points lie in crowns that the model may have learnt from.</source>
      <translation>{count} puntos caen en copas de las que el modelo pudo aprender.</translation>
    </message>
    <message>
      <source>{count} polygons share their {field} with another, and were joined.</source>
      <translation>{count} polígonos comparten su {field} con otro y se han unido.</translation>
    </message>
    <message>
      <source>{count} s</source>
      <translation>{count} s</translation>
    </message>
    <message>
      <source>{count} stands are unlike every field plot, so their figures may be further off than their intervals say: {stands}. Measure plots in them.</source>
      <translation>{count} rodales no se parecen a ninguna parcela de campo, así que sus cifras pueden desviarse más de lo que indican sus intervalos: {stands}. Mida parcelas en ellos.</translation>
    </message>
    <message>
      <source>{count} stems are on more than one sheet, and count once.</source>
      <translation>{count} fustes están en más de una hoja, y cuentan una vez.</translation>
    </message>
    <message>
      <source>{count} stems have no diameter, and are given the median of their species.</source>
      <translation>{count} fustes no tienen diámetro, y reciben la mediana de su especie.</translation>
    </message>
    <message>
      <source>{count} stems no longer stand, and are left out.</source>
      <translation>{count} fustes ya no están en pie, y se excluyen.</translation>
    </message>
    <message>
      <source>{count} stems were read, with these columns: {columns}.</source>
      <translation>Se leyeron {count} fustes, con estas columnas: {columns}.</translation>
    </message>
    <message>
      <source>{count} trees look changed in a way that the season could cause, so they are uncertain. Settle them in the review of changes, or fly in the same season.</source>
      <translation>{count} árboles muestran cambios que podrían deberse a la estación, así que son inciertos. Resuélvalos en la revisión de cambios, o vuele en la misma estación.</translation>
    </message>
    <message>
      <source>{count} values of height_m in {path} cannot be tree heights in metres, so {dropped} crowns count as not measured. Correct the field, or give “Measured heights” to measure them anew.</source>
      <translation>{count} valores de height_m en {path} no pueden ser alturas de árbol en metros, así que {dropped} copas cuentan como no medidas. Corrija el campo, o indique «Alturas medidas» para medirlas de nuevo.</translation>
    </message>
    <message>
      <source>{crowns} crowns classified, in {path}.</source>
      <translation>{crowns} copas clasificadas, en {path}.</translation>
    </message>
    <message>
      <source>{crowns} crowns mapped on {hectares} ha in {seconds} s.</source>
      <translation>{crowns} copas mapeadas en {hectares} ha en {seconds} s.</translation>
    </message>
    <message>
      <source>{crowns} polygons copied to {path}. {overlaps} pairs of them overlap.</source>
      <translation>{crowns} polígonos copiados a {path}. {overlaps} pares de ellos se superponen.</translation>
    </message>
    <message>
      <source>{device} in {precision} gives other results than the CPU ({reason}), so that combination is not used. Updating the graphics driver may mend that.</source>
      <translation>{device} en {precision} da resultados distintos de la CPU ({reason}), así que no se usa esa combinación. Actualizar el controlador gráfico puede arreglarlo.</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or set “Device” to cpu.</source>
      <translation>{device} se quedó sin memoria. Cierre otros programas que lo usen, o ponga «Dispositivo» en cpu.</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close programs that use it, or lower the “Batch size” or the “Patch size (pixels)”.</source>
      <translation>{device} se quedó sin memoria. Cierre los programas que lo usen, o reduzca el «Tamaño de lote» o el «Tamaño de parche (píxeles)».</translation>
    </message>
    <message>
      <source>{done} of {total} MB have arrived.</source>
      <translation>Descargados {done} de {total} MB.</translation>
    </message>
    <message>
      <source>{done} of {total} labelled</source>
      <translation>{done} de {total} etiquetados</translation>
    </message>
    <message>
      <source>{done} of {total} reviewed</source>
      <translation>{done} de {total} revisadas</translation>
    </message>
    <message>
      <source>{done} of {total} settled</source>
      <translation>{done} de {total} resueltos</translation>
    </message>
    <message>
      <source>{hectares} ha will take about {time} on this computer's {device}.</source>
      <translation>{hectares} ha tardarán unos {time} en {device} de este equipo.</translation>
    </message>
    <message>
      <source>{job} has no parameter {name}. Its parameters are: {known}.</source>
      <translation>{job} no tiene el parámetro {name}. Sus parámetros son: {known}.</translation>
    </message>
    <message>
      <source>{name} drew another outline.</source>
      <translation>{name} dibujó otro contorno.</translation>
    </message>
    <message>
      <source>{name} has labelled this sample as the other interpreter. The two must be different people.</source>
      <translation>{name} ya etiquetó esta muestra como el otro intérprete. Deben ser dos personas distintas.</translation>
    </message>
    <message>
      <source>{name} is in two parts of the split in {path}. Keep it in one.</source>
      <translation>{name} está en dos partes de la división de {path}. Déjelo solo en una.</translation>
    </message>
    <message>
      <source>{name} is needed. Give it a value.</source>
      <translation>Falta {name}. Indique un valor.</translation>
    </message>
    <message>
      <source>{name} is {value}. Choose one of: {choices}.</source>
      <translation>{name} es {value}. Elija entre: {choices}.</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a number from {minimum} to {maximum}.</source>
      <translation>{name} es {value}. Indique un número de {minimum} a {maximum}.</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a whole number from {minimum} to {maximum}.</source>
      <translation>{name} es {value}. Indique un número entero de {minimum} a {maximum}.</translation>
    </message>
    <message>
      <source>{name} says so.</source>
      <translation>Así lo dice {name}.</translation>
    </message>
    <message>
      <source>{new} cannot be aligned with {old}: they look alike on only {percent} % of their common ground. Check that both show the same forest in a similar season. If they lie more than {limit} m apart, georeference the new one again.</source>
      <translation>No se puede alinear {new} con {old}: solo se parecen en el {percent} % de su terreno común. Compruebe que ambas muestren el mismo bosque en una estación similar. Si distan más de {limit} m, vuelva a georreferenciar la nueva.</translation>
    </message>
    <message>
      <source>{new} shows none of the ground of {old}. Choose a flight over the same forest, or check its coordinate system.</source>
      <translation>{new} no muestra nada del terreno de {old}. Elija un vuelo sobre el mismo bosque, o compruebe su sistema de coordenadas.</translation>
    </message>
    <message>
      <source>{path} annotates {name}, which is not among the orthophotos. Choose that image.</source>
      <translation>{path} anota {name}, que no está entre las ortofotos. Elija esa imagen.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a raster. It may be damaged, or in a format such as ECW: copy it again, or save it as GeoTIFF.</source>
      <translation>No se puede leer {path} como ráster. Puede estar dañado o en un formato como ECW: cópielo de nuevo, o guárdelo como GeoTIFF.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a table. Save it as xlsx, or as CSV in UTF-8.</source>
      <translation>No se puede leer {path} como tabla. Guárdelo como xlsx, o como CSV en UTF-8.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a vector layer. Save it as GeoPackage and try again.</source>
      <translation>No se puede leer {path} como capa vectorial. Guárdelo como GeoPackage e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>{path} cannot be read as annotations ({reason}). Download it again, or move it out of the folder.</source>
      <translation>No se puede leer {path} como anotaciones ({reason}). Descárguelo de nuevo, o sáquelo de la carpeta.</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}). Close programs that hold it, free some space, or choose another place.</source>
      <translation>No se puede escribir {path} ({reason}). Cierre los programas que lo usen, libere espacio o elija otra ubicación.</translation>
    </message>
    <message>
      <source>{path} cannot run the engine ({reason}). Repair it on the Set-up tab, or choose another Python.</source>
      <translation>{path} no puede ejecutar el motor ({reason}). Repárelo en la pestaña Instalación, o elija otro Python.</translation>
    </message>
    <message>
      <source>{path} differs from {first} in coordinate system, bands or data type. Keep only one orthophoto's tiles in the folder.</source>
      <translation>{path} difiere de {first} en sistema de coordenadas, bandas o tipo de datos. Deje en la carpeta solo las teselas de una ortofoto.</translation>
    </message>
    <message>
      <source>{path} differs in size from its image. Make the two alike.</source>
      <translation>{path} no tiene el mismo tamaño que su imagen. Iguale ambos tamaños.</translation>
    </message>
    <message>
      <source>{path} does not exist. Check the path, and that its drive is connected.</source>
      <translation>{path} no existe. Compruebe la ruta y que su unidad esté conectada.</translation>
    </message>
    <message>
      <source>{path} does not say clearly whether its heights are in feet or in metres. Say which under “Unit of the heights”.</source>
      <translation>{path} no dice con claridad si sus alturas están en pies o en metros. Indíquelo en «Unidad de las alturas».</translation>
    </message>
    <message>
      <source>{path} exists and is not known to be this job's own, so it is never replaced. Choose another output, or rename that file.</source>
      <translation>{path} existe y no consta que sea de esta tarea, así que nunca se reemplaza. Elija otra salida, o cambie el nombre de ese archivo.</translation>
    </message>
    <message>
      <source>{path} gives the value 255 to {name}, but among several classes 255 means not labelled. Give that class another value, in the masks too.</source>
      <translation>{path} da el valor 255 a {name}, pero con varias clases 255 significa sin etiquetar. Dé otro valor a esa clase, también en las máscaras.</translation>
    </message>
    <message>
      <source>{path} gives trees of {top} m, so its values are probably not metres. Say what they are under “Unit of the heights”.</source>
      <translation>{path} da árboles de {top} m, así que sus valores probablemente no son metros. Diga qué son en «Unidad de las alturas».</translation>
    </message>
    <message>
      <source>{path} has a world file and no coordinate system. Its units are taken to be metres. If they are not, give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} tiene un archivo world y ningún sistema de coordenadas. Sus unidades se toman como metros. Si no lo son, indique un «Tamaño de píxel en el terreno (m)».</translation>
    </message>
    <message>
      <source>{path} has been changed since MonoCrown wrote it, so it is never replaced. Choose another output, or rename that file to keep your changes.</source>
      <translation>{path} se modificó después de que MonoCrown lo escribiera, así que nunca se reemplaza. Elija otra salida, o cambie el nombre de ese archivo para conservar sus cambios.</translation>
    </message>
    <message>
      <source>{path} has its own split. Train without cross-validation.</source>
      <translation>{path} tiene su propia división. Entrene sin validación cruzada.</translation>
    </message>
    <message>
      <source>{path} has more than {limit} stems. Match it in parts.</source>
      <translation>{path} tiene más de {limit} fustes. Emparéjelos por partes.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, and the image has one. Assign the layer its own.</source>
      <translation>{path} no tiene sistema de coordenadas y la imagen sí. Asigne a la capa el suyo.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so its boxes cannot be told from those of the other images. Export one image at a time, or train on their folder directly.</source>
      <translation>{path} no tiene sistema de coordenadas, así que sus recuadros no se distinguen de los de las otras imágenes. Exporte las imágenes de una en una, o entrene directamente con su carpeta.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, or give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} no tiene sistema de coordenadas, así que se desconoce el tamaño de sus píxeles. Georreferéncielo, o indique un «Tamaño de píxel en el terreno (m)».</translation>
    </message>
    <message>
      <source>{path} has no crowns beside it, so there can be no stand table. Leave the stands out.</source>
      <translation>No hay copas junto a {path}, así que no puede haber tabla de rodales. No indique rodales.</translation>
    </message>
    <message>
      <source>{path} has no equation for the {figure} of: {codes}. Add their rows, or one with * as the species.</source>
      <translation>{path} no tiene ecuación de {figure} para: {codes}. Añada sus filas, o una con * como especie.</translation>
    </message>
    <message>
      <source>{path} has no field named species, so every crown is unknown.</source>
      <translation>{path} no tiene un campo llamado species, así que todas las copas son desconocidas.</translation>
    </message>
    <message>
      <source>{path} has no field {field}. Choose one of: {fields}.</source>
      <translation>{path} no tiene el campo {field}. Elija entre: {fields}.</translation>
    </message>
    <message>
      <source>{path} has no header row. Head its columns with names such as: {names}.</source>
      <translation>{path} no tiene fila de encabezado. Ponga a sus columnas nombres como: {names}.</translation>
    </message>
    <message>
      <source>{path} has no heights under the image. Check its place and coordinate system.</source>
      <translation>{path} no tiene alturas bajo la imagen. Compruebe su ubicación y su sistema de coordenadas.</translation>
    </message>
    <message>
      <source>{path} has no known ending. Use one of: {endings}.</source>
      <translation>{path} no tiene una extensión conocida. Use una de estas: {endings}.</translation>
    </message>
    <message>
      <source>{path} has no labels on the mapped ground. Check the region and the coordinate systems.</source>
      <translation>{path} no tiene etiquetas en el terreno mapeado. Compruebe la región y los sistemas de coordenadas.</translation>
    </message>
    <message>
      <source>{path} has no layer with the fields species and status. Ask for the crowns.gpkg of their review.</source>
      <translation>{path} no tiene ninguna capa con los campos species y status. Pida el crowns.gpkg de esa revisión.</translation>
    </message>
    <message>
      <source>{path} has no mask of the same name. Add one, or remove the image.</source>
      <translation>{path} no tiene una máscara con el mismo nombre. Añada una, o quite la imagen.</translation>
    </message>
    <message>
      <source>{path} has no species raster. Map the orthophoto into its folder.</source>
      <translation>{path} no tiene ráster de especies. Mapee la ortofoto en su carpeta.</translation>
    </message>
    <message>
      <source>{path} has too few folds to hold out fold {fold} and train on the rest. Label more places, or choose another “Held-out fold”.</source>
      <translation>{path} tiene muy pocas particiones para reservar la partición {fold} y entrenar con el resto. Etiquete más lugares, o elija otra «Partición reservada».</translation>
    </message>
    <message>
      <source>{path} has two columns named {name}. Remove or rename one.</source>
      <translation>{path} tiene dos columnas llamadas {name}. Elimine o renombre una.</translation>
    </message>
    <message>
      <source>{path} has {count} band(s), and red, green and blue are needed. Choose the colour orthophoto.</source>
      <translation>{path} tiene {count} banda(s), y se necesitan roja, verde y azul. Elija la ortofoto en color.</translation>
    </message>
    <message>
      <source>{path} has {count} bands and does not say which are red, green and blue. Choose them in the layer's symbology, or give their numbers under “Bands”. Most multispectral cameras have 3,2,1.</source>
      <translation>{path} tiene {count} bandas y no dice cuáles son la roja, la verde y la azul. Elíjalas en la simbología de la capa, o indique sus números en «Bandas». La mayoría de las cámaras multiespectrales tienen 3,2,1.</translation>
    </message>
    <message>
      <source>{path} has {count} points, and the limit is {limit}. Thin it to 1 cm, or cut it into plots.</source>
      <translation>{path} tiene {count} puntos y el límite es {limit}. Redúzcala a 1 cm o córtela en parcelas.</translation>
    </message>
    <message>
      <source>{path} holds a map already. Choose another folder.</source>
      <translation>{path} ya contiene un mapa. Elija otra carpeta.</translation>
    </message>
    <message>
      <source>{path} holds a map already. Each flight needs a folder of its own, so choose an empty one.</source>
      <translation>{path} ya contiene un mapa. Cada vuelo necesita su propia carpeta, así que elija una vacía.</translation>
    </message>
    <message>
      <source>{path} holds no data in the region. Choose a region with imagery.</source>
      <translation>{path} no tiene datos en la región. Elija una región con imagen.</translation>
    </message>
    <message>
      <source>{path} holds no images. Choose an orthophoto, or a folder of its tiles.</source>
      <translation>{path} no contiene imágenes. Elija una ortofoto, o una carpeta con sus teselas.</translation>
    </message>
    <message>
      <source>{path} holds no layer of the kind that is needed here.</source>
      <translation>{path} no contiene ninguna capa del tipo que se necesita aquí.</translation>
    </message>
    <message>
      <source>{path} holds no pairs of image and mask. Choose exported tiles, or a folder with images/ and masks/ whose files have the same names, or with annotations as COCO, YOLO, Pascal VOC or DeepForest's CSV.</source>
      <translation>{path} no contiene pares de imagen y máscara. Elija teselas exportadas, o una carpeta con images/ y masks/ cuyos archivos se llamen igual, o con anotaciones en COCO, YOLO, Pascal VOC o CSV de DeepForest.</translation>
    </message>
    <message>
      <source>{path} holds no plots. Give polygons, or points with a radius.</source>
      <translation>{path} no contiene parcelas. Indique polígonos, o puntos con radio.</translation>
    </message>
    <message>
      <source>{path} holds no points. Export the plot again.</source>
      <translation>{path} no contiene puntos. Exporte la parcela de nuevo.</translation>
    </message>
    <message>
      <source>{path} holds no polygons. Choose a polygon layer.</source>
      <translation>{path} no contiene polígonos. Elija una capa de polígonos.</translation>
    </message>
    <message>
      <source>{path} holds no reviewed crown on the imagery. Review some crowns first.</source>
      <translation>{path} no contiene ninguna copa revisada sobre la imagen. Revise primero algunas copas.</translation>
    </message>
    <message>
      <source>{path} holds only 0 and 255, and declares 255 as no data, so it shows no tree. If 255 means tree, remove its no-data value.</source>
      <translation>{path} solo contiene 0 y 255, y declara 255 como sin datos, así que no muestra ningún árbol. Si 255 significa árbol, quite su valor sin datos.</translation>
    </message>
    <message>
      <source>{path} holds other files, which could be replaced. Choose an empty folder.</source>
      <translation>{path} contiene otros archivos, que podrían reemplazarse. Elija una carpeta vacía.</translation>
    </message>
    <message>
      <source>{path} holds several layers: {layers}. Name one, as in {path}|layername=NAME.</source>
      <translation>{path} contiene varias capas: {layers}. Indique una, como en {path}|layername=NOMBRE.</translation>
    </message>
    <message>
      <source>{path} holds the map of another orthophoto, {name}. Choose another output folder.</source>
      <translation>{path} contiene el mapa de otra ortofoto, {name}. Elija otra carpeta de salida.</translation>
    </message>
    <message>
      <source>{path} is a review of another orthophoto. To carry its trees and labels over to this flight, use “Follow trees to a new flight”.</source>
      <translation>{path} es una revisión de otra ortofoto. Para trasladar sus árboles y etiquetas a este vuelo, use «Seguir árboles en un vuelo nuevo».</translation>
    </message>
    <message>
      <source>{path} is an accuracy sample. A model that learnt from it could not be assessed by it, so choose other labels.</source>
      <translation>{path} es una muestra de exactitud. No serviría para evaluar un modelo que aprendiera de ella, así que elija otras etiquetas.</translation>
    </message>
    <message>
      <source>{path} is an input of this job. Choose another output file.</source>
      <translation>{path} es una entrada de esta tarea. Elija otro archivo de salida.</translation>
    </message>
    <message>
      <source>{path} is being edited. Save the edits and stop editing in QGIS, then start again.</source>
      <translation>{path} se está editando. Guarde los cambios, detenga la edición en QGIS y empiece de nuevo.</translation>
    </message>
    <message>
      <source>{path} is both the map and the reference. Choose another reference.</source>
      <translation>{path} es a la vez el mapa y la referencia. Elija otra referencia.</translation>
    </message>
    <message>
      <source>{path} is cut short or damaged: some of its pixels cannot be read. Copy or export it again.</source>
      <translation>{path} está incompleto o dañado: no se pueden leer algunos píxeles. Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
      <source>{path} is damaged or is not a MonoCrown model. Copy it again, or choose another model.</source>
      <translation>{path} está dañado o no es un modelo de MonoCrown. Cópielo de nuevo, o elija otro modelo.</translation>
    </message>
    <message>
      <source>{path} is damaged or was not made by MonoCrown, and will not be replaced. Choose another output folder.</source>
      <translation>{path} está dañado o no lo creó MonoCrown, y no se reemplazará. Elija otra carpeta de salida.</translation>
    </message>
    <message>
      <source>{path} is damaged, perhaps because it was copied or synced while it was being saved. Let the syncing finish, copy it again, or restore an earlier version of it.</source>
      <translation>{path} está dañado, quizá porque se copió o sincronizó mientras se guardaba. Deje que termine la sincronización, cópielo de nuevo o restaure una versión anterior.</translation>
    </message>
    <message>
      <source>{path} is damaged. Export the tiles again into an empty folder.</source>
      <translation>{path} está dañado. Exporte de nuevo las teselas a una carpeta vacía.</translation>
    </message>
    <message>
      <source>{path} is dissolved: single features hold many trees, and crowns that touched have merged, so they cannot be counted. Use the layer from before it was dissolved. If each part really is one tree, run Multipart to Singleparts first.</source>
      <translation>{path} está disuelta: un solo objeto contiene muchos árboles y las copas que se tocaban se han fusionado, así que no se pueden contar. Use la capa de antes de disolverla. Si cada parte es de verdad un árbol, ejecute primero Multiparte a monopartes.</translation>
    </message>
    <message>
      <source>{path} is empty, cut short, or not a LAS or LAZ file. Copy or export it again.</source>
      <translation>{path} está vacío, truncado o no es un archivo LAS o LAZ. Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
      <source>{path} is for another version of MonoCrown, or for another system ({system}). Prepare it with this version on a computer like this one.</source>
      <translation>{path} es para otra versión de MonoCrown, o para otro sistema ({system}). Prepárelo con esta versión en un equipo como este.</translation>
    </message>
    <message>
      <source>{path} is larger than {limit} MB. Check that it is the right file.</source>
      <translation>{path} ocupa más de {limit} MB. Compruebe que es el archivo correcto.</translation>
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation>Falta {path}. Restaure la carpeta de esta red.</translation>
    </message>
    <message>
      <source>{path} is not a MonoCrown map with crowns. Choose the crowns.gpkg of the earlier flight. To make a map of your own layer, open that on the Review tab.</source>
      <translation>{path} no es un mapa de MonoCrown con copas. Elija el crowns.gpkg del vuelo anterior. Para convertir su propia capa en un mapa, ábrala en la pestaña Revisar.</translation>
    </message>
    <message>
      <source>{path} is not a colour image that QGIS can open. Choose the orthophoto.</source>
      <translation>{path} no es una imagen en color que QGIS pueda abrir. Elija la ortofoto.</translation>
    </message>
    <message>
      <source>{path} is not a georeferenced raster of classes. Choose species.tif.</source>
      <translation>{path} no es un ráster de clases georreferenciado. Elija species.tif.</translation>
    </message>
    <message>
      <source>{path} is not a layer of points. Choose the sample.</source>
      <translation>{path} no es una capa de puntos. Elija la muestra.</translation>
    </message>
    <message>
      <source>{path} is not a mask of class numbers from 0 to 255 in one band. Convert it to one.</source>
      <translation>{path} no es una máscara de una banda con números de clase de 0 a 255. Conviértalo a ese formato.</translation>
    </message>
    <message>
      <source>{path} is not a whole offline bundle. Choose the folder monocrown-bundle.</source>
      <translation>{path} no es un paquete sin conexión completo. Elija la carpeta monocrown-bundle.</translation>
    </message>
    <message>
      <source>{path} is not georeferenced north up, so it cannot join the folder's other tiles. Move it out, or warp the tiles into one raster.</source>
      <translation>{path} no está georreferenciado con el norte arriba, así que no puede unirse a las demás teselas de la carpeta. Sáquelo de ella, o reproyecte las teselas en un solo ráster.</translation>
    </message>
    <message>
      <source>{path} is the orthophoto that the earlier map was made on. Choose the later flight.</source>
      <translation>{path} es la ortofoto sobre la que se hizo el mapa anterior. Elija el vuelo posterior.</translation>
    </message>
    <message>
      <source>{path} lacks a column that is needed, or it is empty. Its heading can be one of: {names}.</source>
      <translation>A {path} le falta una columna necesaria, o está vacía. Su encabezado puede ser uno de estos: {names}.</translation>
    </message>
    <message>
      <source>{path} lacks a red, a green or a blue band: it has {bands}. The models need all three, so choose the colour orthophoto of the flight. To go on with false colours, give three band numbers under “Bands”.</source>
      <translation>A {path} le falta una banda roja, verde o azul: tiene {bands}. Los modelos necesitan las tres, así que elija la ortofoto en color del vuelo. Para seguir con falso color, indique tres números de banda en «Bandas».</translation>
    </message>
    <message>
      <source>{path} lists nothing under its header. Add a row for each class.</source>
      <translation>{path} no tiene nada bajo su encabezado. Añada una fila por clase.</translation>
    </message>
    <message>
      <source>{path} names no class of the tiles. Their codes are: {codes}.</source>
      <translation>{path} no nombra ninguna clase de las teselas. Sus códigos son: {codes}.</translation>
    </message>
    <message>
      <source>{path} names no unit, so it was read in metres, and its tallest trees are about {top} m. If that is three times too tall, choose feet under “Unit of the heights”.</source>
      <translation>{path} no indica unidad, así que se leyó en metros, y sus árboles más altos miden unos {top} m. Si eso es el triple de lo real, elija pies en «Unidad de las alturas».</translation>
    </message>
    <message>
      <source>{path} shows no stem of a tree of {height} m or more. Use a scan from the ground, and check its units. An airborne scan seldom shows stems: map an orthophoto instead, with the scan's canopy height model for the heights.</source>
      <translation>{path} no muestra ningún fuste de un árbol de {height} m o más. Use un escaneo desde el suelo y revise sus unidades. Un escaneo aéreo rara vez muestra fustes: cartografíe mejor una ortofoto, con el modelo de altura del dosel del escaneo para las alturas.</translation>
    </message>
    <message>
      <source>{path} shows the same ground as {other} in another coordinate system, so the folds could not be kept apart. Warp it to that system, or export it into another folder.</source>
      <translation>{path} muestra el mismo terreno que {other} en otro sistema de coordenadas, así que no se podrían separar las particiones. Reproyéctelo a ese sistema o expórtelo a otra carpeta.</translation>
    </message>
    <message>
      <source>{path} spans {side} m, and the limit is {limit} m. Cut a plot out of a scan from the ground, and check its units.</source>
      <translation>{path} abarca {side} m y el límite es {limit} m. Recorte una parcela de un escaneo desde el suelo y compruebe sus unidades.</translation>
    </message>
    <message>
      <source>{path} was edited while the changes were being fitted in. Start again: the finished work is reused.</source>
      <translation>{path} se editó mientras se incorporaban los cambios. Empiece de nuevo: el trabajo terminado se reutiliza.</translation>
    </message>
    <message>
      <source>{path} was taken for a surface model, so heights are measured from the open ground in it. {count} of {total} crowns have no such ground near them, and no height. A “Terrain model” gives them one. If the file holds tree heights, say so under “Kind of heights”.</source>
      <translation>{path} se tomó por un modelo de superficie, así que las alturas se miden desde el suelo descubierto que contiene. {count} de {total} copas no tienen suelo así cerca, ni altura. Un «Modelo del terreno» se la da. Si el archivo contiene alturas de árboles, indíquelo en «Tipo de alturas».</translation>
    </message>
    <message>
      <source>{path} was taught on a bundled model that this version lacks. Update MonoCrown.</source>
      <translation>{path} se enseñó sobre un modelo incluido que falta en esta versión. Actualice MonoCrown.</translation>
    </message>
    <message>
      <source>{path} was written by a newer MonoCrown. Update MonoCrown.</source>
      <translation>{path} se creó con un MonoCrown más reciente. Actualice MonoCrown.</translation>
    </message>
    <message>
      <source>{points} points in {strata} classes are in {path}. Label them on the Review tab, which hides the map meanwhile.</source>
      <translation>Hay {points} puntos de {strata} clases en {path}. Etiquételos en la pestaña Revisar, que oculta el mapa mientras tanto.</translation>
    </message>
    <message>
      <source>{reviewer} says: {change}</source>
      <translation>Según {reviewer}: {change}</translation>
    </message>
    <message>
      <source>{same} trees are the same, {died} died, {gone} are gone and {new} are new. {uncertain} are uncertain, and {not_imaged} are seen in one flight only.</source>
      <translation>{same} árboles siguen igual, {died} murieron, {gone} desaparecieron y {new} son nuevos. {uncertain} son inciertos, y {not_imaged} solo se ven en un vuelo.</translation>
    </message>
    <message>
      <source>{size} points are too few for this map's classes. Give {least} or more.</source>
      <translation>{size} puntos son muy pocos para las clases de este mapa. Indique {least} o más.</translation>
    </message>
    <message>
      <source>{stage}: {time} left</source>
      <translation>{stage}: faltan {time}</translation>
    </message>
    <message>
      <source>{start} was trained on the tiles that would be held out, so the scores would be too high. Start from the starter model, or choose the “Held-out fold” that it was scored on.</source>
      <translation>{start} se entrenó con las teselas que se reservarían, así que las puntuaciones serían demasiado altas. Parta del modelo starter, o elija la «Partición reservada» con la que se puntuó.</translation>
    </message>
    <message>
      <source>{stems} trees, of which {crowns} are seen from above, are in {path}.</source>
      <translation>{stems} árboles, de los que {crowns} se ven desde arriba, están en {path}.</translation>
    </message>
    <message>
      <source>{steps} steps on {tiles} tiles will take about {time} (hours:minutes) on {device}.</source>
      <translation>{steps} pasos con {tiles} teselas tardarán aprox. {time} (horas:minutos) en {device}.</translation>
    </message>
    <message>
      <source>{taken} crowns got their species from a stem. {disputed} doubtful matches come first in the review.</source>
      <translation>{taken} copas recibieron su especie de un fuste. {disputed} emparejamientos dudosos van primero en la revisión.</translation>
    </message>
    <message>
      <source>{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts come first in the queue.</source>
      <translation>{taken} copas incorporadas, {same} ya coincidían, {disputed} conflictos. Los conflictos van primero en la cola.</translation>
    </message>
    <message>
      <source>{tiles} tiles with {crowns} labelled crowns were written. {path} now holds {total} tiles.</source>
      <translation>Se guardaron {tiles} teselas con {crowns} copas etiquetadas. {path} contiene ahora {total} teselas.</translation>
    </message>
    <message>
      <source>{value} does not say what a status means. Write each as value=alive, value=dead or value=gone, with semicolons between them.</source>
      <translation>{value} no dice qué significa un estado. Escriba cada uno como valor=alive, valor=dead o valor=gone, separados por punto y coma.</translation>
    </message>
    <message>
      <source>{value} is no known coordinate system. Give one such as EPSG:32617.</source>
      <translation>{value} no es un sistema de coordenadas conocido. Indique uno como EPSG:32617.</translation>
    </message>
    <message>
      <source>{value} is not a coordinate system for this place. Check its code.</source>
      <translation>{value} no es un sistema de coordenadas para este lugar. Compruebe su código.</translation>
    </message>
  </context>
</TS>
