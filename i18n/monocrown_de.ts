<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" sourcelanguage="en" language="de">
  <!-- Model-translated: no native speaker has checked it. -->
  <context>
    <name>MonoCrown</name>
    <message>
      <source>A CSV, xlsx or point file with x, y and species, and if known plot, height and dbh.</source>
      <translation>Eine CSV-, xlsx- oder Punktdatei mit x, y und species, falls bekannt auch plot, height und dbh.</translation>
    </message>
    <message>
      <source>A GPU is present but cannot be used, so the CPU is. “Diagnostics” says why.</source>
      <translation>Eine GPU ist vorhanden, aber nicht nutzbar, daher rechnet die CPU. „Diagnose“ nennt den Grund.</translation>
    </message>
    <message>
      <source>A LAS or LAZ file that shows the stems.</source>
      <translation>Eine LAS- oder LAZ-Datei, die die Stämme zeigt.</translation>
    </message>
    <message>
      <source>A Python in which the engine's libraries are installed already</source>
      <translation>Ein Python, in dem die Bibliotheken der Engine schon installiert sind</translation>
    </message>
    <message>
      <source>A canopy height model, or a surface model. Without a terrain model, a surface model gives heights only near open ground.</source>
      <translation>Ein Kronenhöhenmodell oder ein Oberflächenmodell. Ohne Geländemodell liefert ein Oberflächenmodell nur nahe offenem Boden Höhen.</translation>
    </message>
    <message>
      <source>A cloud can only be scored against a cloud. To compare it with a map, give its crowns.gpkg.</source>
      <translation>Eine Punktwolke lässt sich nur an einer Punktwolke bewerten. Für den Vergleich mit einer Karte geben Sie ihre crowns.gpkg an.</translation>
    </message>
    <message>
      <source>A code such as EPSG:32617. By default it is that of the crowns, or WGS 84 if the table holds degrees.</source>
      <translation>Ein Code wie EPSG:32617. Vorgabe ist das System der Kronen, oder WGS 84, wenn die Tabelle Gradangaben enthält.</translation>
    </message>
    <message>
      <source>A colleague's reviewed crowns</source>
      <translation>Von anderen geprüfte Kronen</translation>
    </message>
    <message>
      <source>A copy of the crowns. A table of the stems is written beside it.</source>
      <translation>Eine Kopie der Kronen. Daneben wird eine Tabelle der Stämme gespeichert.</translation>
    </message>
    <message>
      <source>A crown counts, whole, in the stand that holds its centroid. Cover types are cut at the boundary. Rejected crowns are left out.</source>
      <translation>Eine Krone zählt ganz zu dem Bestand, in dem ihr Schwerpunkt liegt. Bedeckungstypen werden an der Grenze geteilt. Verworfene Kronen zählen nicht.</translation>
    </message>
    <message>
      <source>A crown is not always one tree: on the field plots, the map has {count} crowns for every 100 stems that they were compared with.</source>
      <translation>Eine Krone ist nicht immer ein Baum: Auf den Probeflächen hat die Karte {count} Kronen je 100 verglichene Stämme.</translation>
    </message>
    <message>
      <source>A crown's diameter is that of a circle of the same area.</source>
      <translation>Der Kronendurchmesser ist der eines flächengleichen Kreises.</translation>
    </message>
    <message>
      <source>A feature of {path} has {count} vertices, and the limit is {limit}. Simplify it.</source>
      <translation>Ein Objekt in {path} hat {count} Stützpunkte, erlaubt sind {limit}. Vereinfachen Sie es.</translation>
    </message>
    <message>
      <source>A field with each tree's state of health, to be learnt too, or alone.</source>
      <translation>Ein Feld mit dem Gesundheitszustand jedes Baums, der zusätzlich oder allein gelernt wird.</translation>
    </message>
    <message>
      <source>A folder of tiles or plots…</source>
      <translation>Ein Ordner mit Kacheln oder Probeflächen…</translation>
    </message>
    <message>
      <source>A folder that a connected computer has prepared</source>
      <translation>Ein Ordner, der auf einem Computer mit Internet vorbereitet wurde</translation>
    </message>
    <message>
      <source>A folder, or a name that ends in .zip.</source>
      <translation>Ein Ordner oder ein Name, der auf .zip endet.</translation>
    </message>
    <message>
      <source>A gap is ground on which the map shows no canopy, at least 3 m wide and {area} m² large.</source>
      <translation>Eine Lücke ist eine Fläche, auf der die Karte kein Kronendach zeigt, mindestens 3 m breit und {area} m² groß.</translation>
    </message>
    <message>
      <source>A georeferenced colour image of any size, or a folder of its tiles.</source>
      <translation>Ein georeferenziertes Farbbild beliebiger Größe oder ein Ordner mit seinen Kacheln.</translation>
    </message>
    <message>
      <source>A legend holds at most {limit} classes. Check that the field names species, or merge rare ones.</source>
      <translation>Eine Legende fasst höchstens {limit} Klassen. Prüfen Sie, ob das Feld Baumarten enthält, oder vereinen Sie seltene.</translation>
    </message>
    <message>
      <source>A living tree, for a map that names no species</source>
      <translation>Ein lebender Baum, bei einer Karte ohne Baumarten</translation>
    </message>
    <message>
      <source>A map's crowns, or any polygons.</source>
      <translation>Die Kronen einer Karte oder beliebige Polygone.</translation>
    </message>
    <message>
      <source>A map's species raster or its crowns. Every edit so far counts.</source>
      <translation>Das Baumartenraster oder die Kronen einer Karte. Alle bisherigen Änderungen zählen.</translation>
    </message>
    <message>
      <source>A model file, or a bundled model: starter or florida-example.</source>
      <translation>Eine Modelldatei oder ein mitgeliefertes Modell: starter oder florida-example.</translation>
    </message>
    <message>
      <source>A page with the map in view, its legend, a grid, scales and the stand table</source>
      <translation>Eine Seite mit dem Kartenausschnitt, seiner Legende, einem Gitter, Maßstäben und der Bestandestabelle</translation>
    </message>
    <message>
      <source>A reviewed crown layer, or any polygons with a species.</source>
      <translation>Ein geprüfter Kronenlayer oder beliebige Polygone mit Baumart.</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it into the engine: pip install "dask[distributed]".</source>
      <translation>Ein Scheduler braucht Dask. Installieren Sie es im Rechenmodul: pip install "dask[distributed]".</translation>
    </message>
    <message>
      <source>A species that the map lacks</source>
      <translation>Eine Baumart, die in der Karte fehlt</translation>
    </message>
    <message>
      <source>A table with species, figure, a, b and c, for a * dbh^b * height^c in cm and m. It gives cubic metres or kg for each stem.</source>
      <translation>Eine Tabelle mit species, figure, a, b und c, für a * dbh^b * height^c in cm und m. Sie liefert Kubikmeter oder kg je Stamm.</translation>
    </message>
    <message>
      <source>A table with the columns from and to, that merges classes into groups.</source>
      <translation>Eine Tabelle mit den Spalten from und to, die Klassen zu Gruppen zusammenfasst.</translation>
    </message>
    <message>
      <source>A terrain model needs a surface model. Give that under “Measured heights”.</source>
      <translation>Ein Geländemodell braucht ein Oberflächenmodell. Geben Sie dieses unter „Gemessene Höhen“ an.</translation>
    </message>
    <message>
      <source>A tree is the set of its points, rounded to 1 cm.</source>
      <translation>Ein Baum ist die Menge seiner Punkte, auf 1 cm gerundet.</translation>
    </message>
    <message>
      <source>A tree whose species you cannot tell</source>
      <translation>Ein Baum, dessen Art Sie nicht erkennen</translation>
    </message>
    <message>
      <source>A varied sample</source>
      <translation>Vielfältige Auswahl</translation>
    </message>
    <message>
      <source>A worker has another image, model or version of MonoCrown. Give every worker the same version, and the same files at the same paths.</source>
      <translation>Ein Worker hat ein anderes Bild, ein anderes Modell oder eine andere MonoCrown-Version. Alle Worker brauchen dieselbe Version und dieselben Dateien unter denselben Pfaden.</translation>
    </message>
    <message>
      <source>About {percent} % of the imagery is overexposed, and clipped to white. It is mapped, but expect missed crowns and wrong species. Export the orthophoto darker if you can.</source>
      <translation>Etwa {percent} % des Bildes sind überbelichtet und rein weiß. Diese Bereiche werden kartiert, doch rechnen Sie mit übersehenen Kronen und falschen Baumarten. Exportieren Sie das Orthofoto nach Möglichkeit dunkler.</translation>
    </message>
    <message>
      <source>About {width} m wide</source>
      <translation>Etwa {width} m breit</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy (F1)</source>
      <translation>Genauigkeit (F1)</translation>
    </message>
    <message>
      <source>Accuracy report</source>
      <translation>Genauigkeitsbericht</translation>
    </message>
    <message>
      <source>Accuracy sample</source>
      <translation>Kontrollstichprobe</translation>
    </message>
    <message>
      <source>Accuracy…</source>
      <translation>Genauigkeit…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add a class</source>
      <translation>Klasse hinzufügen</translation>
    </message>
    <message>
      <source>Add a colour orthophoto to the project.</source>
      <translation>Fügen Sie dem Projekt ein Farborthofoto hinzu.</translation>
    </message>
    <message>
      <source>Add the earlier orthophoto, {name}, to the project to see it here.</source>
      <translation>Fügen Sie das frühere Orthofoto {name} dem Projekt hinzu, um es hier zu sehen.</translation>
    </message>
    <message>
      <source>Add this computer's speed and memory to the diagnostics. It takes a minute or two</source>
      <translation>Geschwindigkeit und Speicher dieses Computers in die Diagnose aufnehmen. Das dauert ein bis zwei Minuten</translation>
    </message>
    <message>
      <source>Add tree</source>
      <translation>Baum ergänzen</translation>
    </message>
    <message>
      <source>Add “{name}” to the legend</source>
      <translation>„{name}“ zur Legende hinzufügen</translation>
    </message>
    <message>
      <source>Add, import, rename, order and merge classes</source>
      <translation>Klassen hinzufügen, importieren, umbenennen, ordnen und vereinen</translation>
    </message>
    <message>
      <source>After: {name}</source>
      <translation>Nachher: {name}</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>Agreement (%)</source>
      <translation>Übereinstimmung (%)</translation>
    </message>
    <message>
      <source>Agreement between two interpreters</source>
      <translation>Übereinstimmung zweier Interpreten</translation>
    </message>
    <message>
      <source>Aligning the flights</source>
      <translation>Befliegungen werden ausgerichtet</translation>
    </message>
    <message>
      <source>Alive</source>
      <translation>Lebend</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>All changes</source>
      <translation>Alle Veränderungen</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All species</source>
      <translation>Alle Baumarten</translation>
    </message>
    <message>
      <source>Also hold out each other fold in turn, for a mean and a deviation.</source>
      <translation>Reihum auch jede andere Teilmenge zurückhalten, für Mittelwert und Abweichung.</translation>
    </message>
    <message>
      <source>Also map generated imagery and train briefly, and print the speeds.</source>
      <translation>Zusätzlich künstliche Bilder kartieren, kurz trainieren und die Geschwindigkeiten ausgeben.</translation>
    </message>
    <message>
      <source>Also write depth.tif. It is relative, and is not tree height.</source>
      <translation>Auch depth.tif schreiben. Die Werte sind relativ und keine Baumhöhen.</translation>
    </message>
    <message>
      <source>Always saying the commonest class would get {share}.</source>
      <translation>Stets die häufigste Klasse zu nennen, ergäbe {share}.</translation>
    </message>
    <message>
      <source>An empty folder, or a tile set to add to.</source>
      <translation>Ein leerer Ordner oder ein Kachelsatz, der ergänzt werden soll.</translation>
    </message>
    <message>
      <source>An orthophoto…</source>
      <translation>Ein Orthofoto…</translation>
    </message>
    <message>
      <source>Another run is writing to {path}. Wait for it, or choose another folder.</source>
      <translation>Ein anderer Lauf schreibt nach {path}. Warten Sie ihn ab oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Any condition</source>
      <translation>Jeder Zustand</translation>
    </message>
    <message>
      <source>Any status</source>
      <translation>Jeder Status</translation>
    </message>
    <message>
      <source>Area (ha)</source>
      <translation>Fläche (ha)</translation>
    </message>
    <message>
      <source>As one zip file</source>
      <translation>Als eine ZIP-Datei</translation>
    </message>
    <message>
      <source>As the model predicted</source>
      <translation>Wie vom Modell vorhergesagt</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Auswerten</translation>
    </message>
    <message>
      <source>Assess the accuracy</source>
      <translation>Genauigkeit auswerten</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Erstellt von</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Bad outline</source>
      <translation>Umriss falsch</translation>
    </message>
    <message>
      <source>Bad outlines</source>
      <translation>Fehlerhafte Umrisse</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>Kanäle</translation>
    </message>
    <message>
      <source>Basal area (m²/ha)</source>
      <translation>Grundfläche (m²/ha)</translation>
    </message>
    <message>
      <source>Base model</source>
      <translation>Basismodell</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>Stapelgröße</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Vorher und nachher</translation>
    </message>
    <message>
      <source>Before: {name}</source>
      <translation>Vorher: {name}</translation>
    </message>
    <message>
      <source>Begin with an orthophoto of your forest, or learn the steps on an example.</source>
      <translation>Beginnen Sie mit einem Orthofoto Ihres Waldes, oder lernen Sie die Schritte an einem Beispiel.</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>Leistungstest</translation>
    </message>
    <message>
      <source>Bias</source>
      <translation>Verzerrung</translation>
    </message>
    <message>
      <source>Biomass (t/ha)</source>
      <translation>Biomasse (t/ha)</translation>
    </message>
    <message>
      <source>Both said</source>
      <translation>Von beiden</translation>
    </message>
    <message>
      <source>Boundary F1</source>
      <translation>Grenzlinien-F1</translation>
    </message>
    <message>
      <source>Bounding boxes are matched one to one, and a hit has an IoU above 0.4. Every tree is scored.</source>
      <translation>Umgebende Rechtecke werden eins zu eins zugeordnet; ein Treffer hat eine IoU über 0,4. Jeder Baum wird bewertet.</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Nach Klasse</translation>
    </message>
    <message>
      <source>By default 512, or that of the tiles already in the folder.</source>
      <translation>Vorgabe: 512 oder die Größe der Kacheln, die schon im Ordner liegen.</translation>
    </message>
    <message>
      <source>By default the earlier map's model, with all that it has learnt.</source>
      <translation>Vorgabe: das Modell der früheren Karte, mit allem, was es gelernt hat.</translation>
    </message>
    <message>
      <source>By default the imagery's, but no finer than 0.05.</source>
      <translation>Vorgabe: die des Bildes, aber nicht feiner als 0,05.</translation>
    </message>
    <message>
      <source>By default the one that the rasters declare, or else metres.</source>
      <translation>Vorgabe: die in den Rastern angegebene, sonst Meter.</translation>
    </message>
    <message>
      <source>By default the recipe's.</source>
      <translation>Vorgabe: wie im Trainingsprofil.</translation>
    </message>
    <message>
      <source>By default the recipe's. It is rounded to a multiple of 32.</source>
      <translation>Vorgabe: wie im Trainingsprofil. Wird auf ein Vielfaches von 32 gerundet.</translation>
    </message>
    <message>
      <source>Calibrated on {plots} field plots. When each plot is estimated from the others, its basal area is off by about {error} %. Simply taking the other plots' mean is off by {plain} %.</source>
      <translation>An {plots} Probeflächen kalibriert. Schätzt man jede Probefläche aus den übrigen, weicht ihre Grundfläche um etwa {error} % ab. Der bloße Mittelwert der übrigen weicht um {plain} % ab.</translation>
    </message>
    <message>
      <source>Calibrating needs both the “Field stems” and the “Field plots” in which they were measured. Give both, or neither.</source>
      <translation>Zum Kalibrieren braucht es „Aufgenommene Stämme“ und die „Probeflächen im Gelände“, auf denen sie gemessen wurden. Geben Sie beides an oder keines.</translation>
    </message>
    <message>
      <source>Calibrating on the field plots</source>
      <translation>Kalibrierung an den Probeflächen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelled. A map, a training or a set-up goes on from here when you start it again.</source>
      <translation>Abgebrochen. Kartierung, Training oder Einrichtung gehen beim nächsten Start an dieser Stelle weiter.</translation>
    </message>
    <message>
      <source>Canopy IoU</source>
      <translation>Kronendach-IoU</translation>
    </message>
    <message>
      <source>Canopy cover (%)</source>
      <translation>Überschirmung (%)</translation>
    </message>
    <message>
      <source>Canopy gaps</source>
      <translation>Bestandeslücken</translation>
    </message>
    <message>
      <source>Canopy outside crowns</source>
      <translation>Kronendach außerhalb der Kronen</translation>
    </message>
    <message>
      <source>Canopy outside crowns counts as cover, and has no species.</source>
      <translation>Kronendach außerhalb der Kronen zählt zur Überschirmung und hat keine Baumart.</translation>
    </message>
    <message>
      <source>Carbon (t/ha)</source>
      <translation>Kohlenstoff (t/ha)</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Changed by the last Learn</source>
      <translation>Beim letzten Lernen geändert</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Veränderungen</translation>
    </message>
    <message>
      <source>Changes since the earlier flight</source>
      <translation>Veränderungen seit der früheren Befliegung</translation>
    </message>
    <message>
      <source>Check and repair</source>
      <translation>Prüfen und reparieren</translation>
    </message>
    <message>
      <source>Check the model's answers in the Gallery, and Learn again. Then Finish.</source>
      <translation>Prüfen Sie die Antworten des Modells in der Galerie, und klicken Sie erneut auf Lernen. Dann auf Beenden.</translation>
    </message>
    <message>
      <source>Checking that this is the map's orthophoto…</source>
      <translation>Es wird geprüft, ob dies das Orthofoto der Karte ist…</translation>
    </message>
    <message>
      <source>Checking the device, once</source>
      <translation>Gerät wird einmalig geprüft</translation>
    </message>
    <message>
      <source>Choose an output folder.</source>
      <translation>Wählen Sie einen Ausgabeordner.</translation>
    </message>
    <message>
      <source>Choose another crown to merge this one with.</source>
      <translation>Wählen Sie eine andere Krone, mit der diese vereint werden soll.</translation>
    </message>
    <message>
      <source>Choose the crowns and their orthophoto, and give your name.</source>
      <translation>Wählen Sie die Kronen und ihr Orthofoto und geben Sie Ihren Namen an.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Class mapping</source>
      <translation>Klassenzuordnung</translation>
    </message>
    <message>
      <source>Classified crowns</source>
      <translation>Klassifizierte Kronen</translation>
    </message>
    <message>
      <source>Classify crowns</source>
      <translation>Kronen klassifizieren</translation>
    </message>
    <message>
      <source>Click a tree to have it outlined</source>
      <translation>Einen Baum anklicken, um ihn abgrenzen zu lassen</translation>
    </message>
    <message>
      <source>Click the middle of the tree. Shift+click adds a part, Ctrl+click takes one away, and + and - change the size.</source>
      <translation>Klicken Sie in die Mitte des Baums. Umschalt+Klick fügt einen Teil hinzu, Strg+Klick entfernt einen, + und - ändern die Größe.</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>Auftraggeber</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Kürzel</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <source>Compare the crowns' bounding boxes, count an IoU of 0.4 as a hit, and score every tree.</source>
      <translation>Vergleicht die umschließenden Rechtecke der Kronen, zählt eine IoU von 0,4 als Treffer und bewertet jeden Baum.</translation>
    </message>
    <message>
      <source>Compares a map with reference crowns, pixel by pixel and tree by tree. Writes tables, a report, and a layer of hits, misses and false crowns. Use ground that the model did not learn from.</source>
      <translation>Vergleicht eine Karte mit Referenzkronen, Pixel für Pixel und Baum für Baum. Schreibt Tabellen, einen Bericht und einen Layer mit Treffern, übersehenen Bäumen und falschen Kronen. Verwenden Sie Flächen, von denen das Modell nicht gelernt hat.</translation>
    </message>
    <message>
      <source>Compares the map with a labelled sample. The report gives the error matrix, the accuracies and the corrected areas, each with its 95 percent interval.</source>
      <translation>Vergleicht die Karte mit einer bestimmten Stichprobe. Der Bericht enthält die Fehlermatrix, die Genauigkeiten und die korrigierten Flächen, jeweils mit 95-Prozent-Intervall.</translation>
    </message>
    <message>
      <source>Comparing outlines with yours</source>
      <translation>Umrisse werden mit Ihren verglichen</translation>
    </message>
    <message>
      <source>Comparing the crowns…</source>
      <translation>Kronen werden verglichen…</translation>
    </message>
    <message>
      <source>Complete</source>
      <translation>Vollständig</translation>
    </message>
    <message>
      <source>Completely labelled</source>
      <translation>Vollständig bestimmt</translation>
    </message>
    <message>
      <source>Completely labelled areas</source>
      <translation>Vollständig bestimmte Flächen</translation>
    </message>
    <message>
      <source>Composition</source>
      <translation>Baumartenanteile</translation>
    </message>
    <message>
      <source>Composition (tenths)</source>
      <translation>Baumartenanteile (Zehntel)</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Condition field</source>
      <translation>Zustandsfeld</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>Confirm {count} (Enter)</source>
      <translation>{count} bestätigen (Eingabe)</translation>
    </message>
    <message>
      <source>Confirmed by a person or a field stem</source>
      <translation>Durch eine Person oder einen aufgenommenen Stamm bestätigt</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>Konflikte</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Continue the set-up</source>
      <translation>Einrichtung fortsetzen</translation>
    </message>
    <message>
      <source>Coordinate system</source>
      <translation>Koordinatensystem</translation>
    </message>
    <message>
      <source>Coordinate system of the stems</source>
      <translation>Koordinatensystem der Stämme</translation>
    </message>
    <message>
      <source>Copy and review</source>
      <translation>Kopieren und prüfen</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copying the layer…</source>
      <translation>Layer wird kopiert…</translation>
    </message>
    <message>
      <source>Corrected (ha)</source>
      <translation>Korrigiert (ha)</translation>
    </message>
    <message>
      <source>Corrected areas</source>
      <translation>Korrigierte Flächen</translation>
    </message>
    <message>
      <source>Cover (%)</source>
      <translation>Überschirmung (%)</translation>
    </message>
    <message>
      <source>Cover type</source>
      <translation>Bedeckungstyp</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>Kreuzvalidieren</translation>
    </message>
    <message>
      <source>Crown diameter (m)</source>
      <translation>Kronendurchmesser (m)</translation>
    </message>
    <message>
      <source>Crown size</source>
      <translation>Kronengröße</translation>
    </message>
    <message>
      <source>Crown {id}</source>
      <translation>Krone {id}</translation>
    </message>
    <message>
      <source>Crown {id}: {species}</source>
      <translation>Krone {id}: {species}</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>Kronen</translation>
    </message>
    <message>
      <source>Crowns are matched one to one, and a hit has an IoU above 0.5. A reference tree is scored if 90 % of it lies in the plots and on the map. A crown outside the plots, or whose best overlap is a tree that is not scored, counts neither way.</source>
      <translation>Kronen werden eins zu eins zugeordnet; ein Treffer hat eine IoU über 0,5. Ein Referenzbaum wird bewertet, wenn er zu 90 % in den Probeflächen und auf der Karte liegt. Eine Krone zählt weder als richtig noch als falsch, wenn sie außerhalb der Probeflächen liegt oder sich am stärksten mit einem nicht bewerteten Baum deckt.</translation>
    </message>
    <message>
      <source>Crowns are those visible from above, and are not a count of stems. Every area is true ground area.</source>
      <translation>Erfasst sind die von oben sichtbaren Kronen, nicht die Stammzahl. Alle Flächen sind wahre Flächen am Boden.</translation>
    </message>
    <message>
      <source>Crowns before</source>
      <translation>Kronen vorher</translation>
    </message>
    <message>
      <source>Crowns per ha</source>
      <translation>Kronen je ha</translation>
    </message>
    <message>
      <source>Crowns per hectare and cover are of the stand's imaged area.</source>
      <translation>Kronen je Hektar und Überschirmung beziehen sich auf die vom Bild erfasste Bestandesfläche.</translation>
    </message>
    <message>
      <source>Crowns seen from above</source>
      <translation>Von oben sichtbare Kronen</translation>
    </message>
    <message>
      <source>Crowns, or an accuracy sample</source>
      <translation>Kronen oder eine Kontrollstichprobe</translation>
    </message>
    <message>
      <source>Cut a crown with a line</source>
      <translation>Eine Krone mit einer Linie teilen</translation>
    </message>
    <message>
      <source>Cut the reviewed crowns into tiles, to train a model on</source>
      <translation>Geprüfte Kronen in Kacheln schneiden, um damit ein Modell zu trainieren</translation>
    </message>
    <message>
      <source>Cuts labelled crowns and their imagery into tiles, in four folds by place, also as COCO and YOLO. Only reviewed crowns count as labels. Export again into the same folder to add another orthophoto or a later round of review.</source>
      <translation>Schneidet bestimmte Kronen samt Bild in Kacheln, nach Lage in vier Teilmengen, auch als COCO und YOLO. Nur geprüfte Kronen zählen als Labels. Exportieren Sie erneut in denselben Ordner, um ein weiteres Orthofoto oder eine spätere Prüfrunde zu ergänzen.</translation>
    </message>
    <message>
      <source>Cutting tiles</source>
      <translation>Kacheln werden geschnitten</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Dask-Scheduler</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>Abgestorben</translation>
    </message>
    <message>
      <source>Dead (%)</source>
      <translation>Abgestorben (%)</translation>
    </message>
    <message>
      <source>Dead is a condition, not a species. Mark those crowns instead.</source>
      <translation>Abgestorben ist ein Zustand, keine Baumart. Markieren Sie diese Kronen stattdessen als abgestorben.</translation>
    </message>
    <message>
      <source>Dead or alive right</source>
      <translation>Tot oder lebend richtig</translation>
    </message>
    <message>
      <source>Dead tree</source>
      <translation>Toter Baum</translation>
    </message>
    <message>
      <source>Dead, and standing</source>
      <translation>Abgestorben, stehend</translation>
    </message>
    <message>
      <source>Deliver</source>
      <translation>Liefern</translation>
    </message>
    <message>
      <source>Delivery</source>
      <translation>Abgabe</translation>
    </message>
    <message>
      <source>Delivery folder</source>
      <translation>Lieferordner</translation>
    </message>
    <message>
      <source>Depth network</source>
      <translation>Tiefennetz</translation>
    </message>
    <message>
      <source>Depth prior</source>
      <translation>Tiefeninformation</translation>
    </message>
    <message>
      <source>Depth prior (relative)</source>
      <translation>Tiefeninformation (relativ)</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>Gerät</translation>
    </message>
    <message>
      <source>Diagnostics</source>
      <translation>Diagnose</translation>
    </message>
    <message>
      <source>Died</source>
      <translation>Abgestorben</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Nach unten</translation>
    </message>
    <message>
      <source>Download mirrors</source>
      <translation>Download-Spiegelserver</translation>
    </message>
    <message>
      <source>Drag a line across the crown, or click along one and end with a right click.</source>
      <translation>Ziehen Sie eine Linie über die Krone, oder klicken Sie ihren Verlauf und schließen Sie mit Rechtsklick ab.</translation>
    </message>
    <message>
      <source>Drag a rectangle on the map, or click the corners and end with a right click.</source>
      <translation>Ziehen Sie ein Rechteck auf der Karte, oder klicken Sie die Ecken und schließen Sie mit Rechtsklick ab.</translation>
    </message>
    <message>
      <source>Drag across the pieces of one tree, or click one to join the current crown.</source>
      <translation>Ziehen Sie über die Teile eines Baums, oder klicken Sie eines an, um es mit der aktuellen Krone zu vereinen.</translation>
    </message>
    <message>
      <source>Drag round it, or click its corners and end with a right click.</source>
      <translation>Umfahren Sie den Umriss, oder klicken Sie seine Ecken und schließen Sie mit Rechtsklick ab.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Anlegen</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>Eine Stichprobe ziehen</translation>
    </message>
    <message>
      <source>Draw an accuracy sample</source>
      <translation>Kontrollstichprobe ziehen</translation>
    </message>
    <message>
      <source>Draw round a tree or an area</source>
      <translation>Einen Baum oder eine Fläche umfahren</translation>
    </message>
    <message>
      <source>Draw the region</source>
      <translation>Gebiet zeichnen</translation>
    </message>
    <message>
      <source>Draw the sample</source>
      <translation>Stichprobe ziehen</translation>
    </message>
    <message>
      <source>Draw this crown's outline anew</source>
      <translation>Den Umriss dieser Krone neu zeichnen</translation>
    </message>
    <message>
      <source>Draw this many points, whatever the precision.</source>
      <translation>Genau so viele Punkte ziehen, unabhängig von der Präzision.</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>Stichprobe wird gezogen</translation>
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation>Gezeichnetes Rechteck oder Polygon</translation>
    </message>
    <message>
      <source>Draws random points in each class of the map, "no tree" included, to be labelled blind in the review panel.</source>
      <translation>Zieht Zufallspunkte in jeder Klasse der Karte, auch in „kein Baum“, die im Reiter „Prüfen“ blind bestimmt werden.</translation>
    </message>
    <message>
      <source>Each class gets at least this many, so that a rare one gets an accuracy too.</source>
      <translation>Jede Klasse erhält mindestens so viele, damit auch eine seltene eine Genauigkeit bekommt.</translation>
    </message>
    <message>
      <source>Each class needs a code of its own. To join two classes, use Merge into…</source>
      <translation>Jede Klasse braucht ein eigenes Kürzel. Zwei Klassen verbinden Sie mit „Vereinen mit…“.</translation>
    </message>
    <message>
      <source>Each plot was left out in turn, and predicted from the others. The error is the root mean square over the plots. Beside it stands the error of simply using the other plots' mean.</source>
      <translation>Jede Probefläche wurde reihum weggelassen und aus den übrigen vorhergesagt. Der Fehler ist das quadratische Mittel über die Probeflächen. Daneben steht der Fehler, wenn man einfach das Mittel der übrigen Probeflächen verwendet.</translation>
    </message>
    <message>
      <source>Each row is a reference class, and shows what the map made of its pixels, in percent.</source>
      <translation>Jede Zeile ist eine Referenzklasse und zeigt in Prozent, wie die Karte deren Pixel eingeordnet hat.</translation>
    </message>
    <message>
      <source>Each tree was followed from the earlier orthophoto, {image}, and counts only if both flights show it. Mortality is the share of the living trees that now stand dead, over the whole time between the flights. Trees that are gone were felled or have fallen. Reviewed is the share of the changes that a person has settled.</source>
      <translation>Jeder Baum wurde vom früheren Orthofoto {image} aus verfolgt und zählt nur, wenn beide Befliegungen ihn zeigen. Die Mortalität ist der Anteil der lebenden Bäume, die jetzt tot stehen, über die gesamte Zeit zwischen den Befliegungen. Verschwundene Bäume wurden gefällt oder sind umgestürzt. „Geprüft“ ist der Anteil der Veränderungen, die eine Person geklärt hat.</translation>
    </message>
    <message>
      <source>Each ± and each range is a 95 % interval.</source>
      <translation>Jedes ± und jede Spanne ist ein 95-%-Intervall.</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>Frühere Karte</translation>
    </message>
    <message>
      <source>Earlier orthophoto</source>
      <translation>Früheres Orthofoto</translation>
    </message>
    <message>
      <source>Early concatenation</source>
      <translation>Frühe Verkettung</translation>
    </message>
    <message>
      <source>Elevations of the surface</source>
      <translation>Höhen der Oberfläche</translation>
    </message>
    <message>
      <source>End the review. Everything is saved already</source>
      <translation>Die Prüfung beenden. Alles ist bereits gespeichert</translation>
    </message>
    <message>
      <source>Equations for volume, biomass and carbon</source>
      <translation>Gleichungen für Volumen, Biomasse und Kohlenstoff</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Error (%)</source>
      <translation>Fehler (%)</translation>
    </message>
    <message>
      <source>Error matrix, in percent of the area</source>
      <translation>Fehlermatrix, in Prozent der Fläche</translation>
    </message>
    <message>
      <source>Error matrix, in points</source>
      <translation>Fehlermatrix, in Punkten</translation>
    </message>
    <message>
      <source>Error without the map (%)</source>
      <translation>Fehler ohne die Karte (%)</translation>
    </message>
    <message>
      <source>Esc ends the tool.</source>
      <translation>Esc beendet das Werkzeug.</translation>
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation>Dauer wird geschätzt…</translation>
    </message>
    <message>
      <source>Every point has its label.</source>
      <translation>Alle Punkte sind bestimmt.</translation>
    </message>
    <message>
      <source>Every tree was checked on {hectares} ha, in {places} places. The model had found {mapped} crowns there, and there are {counted} trees. So its count is off by {error} %, and is likely to be so where nobody has checked.</source>
      <translation>Auf {hectares} ha an {places} Orten wurde jeder Baum geprüft. Das Modell hatte dort {mapped} Kronen gefunden, und es stehen dort {counted} Bäume. Seine Zählung weicht also um {error} % ab, und wahrscheinlich ebenso dort, wo niemand geprüft hat.</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>Beispiel</translation>
    </message>
    <message>
      <source>Example: Florida pine and oak (NEON)</source>
      <translation>Beispiel: Kiefer und Eiche in Florida (NEON)</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Export training tiles</source>
      <translation>Trainingskacheln exportieren</translation>
    </message>
    <message>
      <source>Exported tiles, or a folder with images/ and masks/.</source>
      <translation>Exportierte Kacheln oder ein Ordner mit images/ und masks/.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False crown</source>
      <translation>Falsche Krone</translation>
    </message>
    <message>
      <source>False crowns</source>
      <translation>Falsche Kronen</translation>
    </message>
    <message>
      <source>Felled or fallen</source>
      <translation>Gefällt oder umgestürzt</translation>
    </message>
    <message>
      <source>Fetch what is missing, and test it on this computer</source>
      <translation>Fehlendes herunterladen und auf diesem Computer testen</translation>
    </message>
    <message>
      <source>Fetching the imagery</source>
      <translation>Bilddaten werden geladen</translation>
    </message>
    <message>
      <source>Fetching the installer</source>
      <translation>Installationsprogramm wird geladen</translation>
    </message>
    <message>
      <source>Fetching the libraries</source>
      <translation>Bibliotheken werden geladen</translation>
    </message>
    <message>
      <source>Fetching the networks (200 MB, once) and testing</source>
      <translation>Netze werden geladen (einmalig 200 MB) und getestet</translation>
    </message>
    <message>
      <source>Fewer than {limit} stems have a value for {name}, so that figure is left out.</source>
      <translation>Weniger als {limit} Stämme haben einen Wert für {name}, daher entfällt diese Kennzahl.</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>Mindestzahl der Punkte je Klasse</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>Probeflächen im Gelände</translation>
    </message>
    <message>
      <source>Field stem {id} (doubtful)</source>
      <translation>Aufgenommener Stamm {id} (unsicher)</translation>
    </message>
    <message>
      <source>Field stems</source>
      <translation>Aufgenommene Stämme</translation>
    </message>
    <message>
      <source>Field stems can name the species. Or sum up the crowns as they are.</source>
      <translation>Aufgenommene Stämme können die Baumarten benennen. Oder werten Sie die Kronen aus, wie sie sind.</translation>
    </message>
    <message>
      <source>Fill in “{name}” first.</source>
      <translation>Füllen Sie zuerst „{name}“ aus.</translation>
    </message>
    <message>
      <source>Find the trees</source>
      <translation>Bäume finden</translation>
    </message>
    <message>
      <source>Finding the gaps</source>
      <translation>Lücken werden gesucht</translation>
    </message>
    <message>
      <source>Finding the stems</source>
      <translation>Stämme werden gesucht</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Finds the stems in a terrestrial or mobile scan of a plot, measures their diameter and height, and gives each point to its tree. The crowns are drawn as seen from above.</source>
      <translation>Findet die Stämme im terrestrischen oder mobilen Scan einer Probefläche, misst Durchmesser und Höhe und ordnet jeden Punkt seinem Baum zu. Die Kronen werden von oben gesehen gezeichnet.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Erster</translation>
    </message>
    <message>
      <source>First click on the class to merge away.</source>
      <translation>Klicken Sie zuerst auf die Klasse, die in einer anderen aufgehen soll.</translation>
    </message>
    <message>
      <source>First click on the class to move.</source>
      <translation>Klicken Sie zuerst auf die Klasse, die verschoben werden soll.</translation>
    </message>
    <message>
      <source>First said</source>
      <translation>Vom Ersten</translation>
    </message>
    <message>
      <source>Fit the outlines to your reviewed crowns, and outline the untouched ones anew</source>
      <translation>Die Umrisse an Ihre geprüften Kronen anpassen und die unberührten neu abgrenzen</translation>
    </message>
    <message>
      <source>Fit the size and shape of the crowns to your polygons. The species field may then be left empty.</source>
      <translation>Größe und Form der Kronen an Ihre Polygone anpassen. Das Baumartenfeld darf dann leer bleiben.</translation>
    </message>
    <message>
      <source>Five or more polygons, or points with a radius, where every stem was measured.</source>
      <translation>Fünf oder mehr Polygone oder Punkte mit Radius, in denen jeder Stamm gemessen wurde.</translation>
    </message>
    <message>
      <source>Flight date</source>
      <translation>Befliegungsdatum</translation>
    </message>
    <message>
      <source>Florida example: for the demo image only</source>
      <translation>Florida-Beispiel: nur für das Demobild</translation>
    </message>
    <message>
      <source>Fold {number}</source>
      <translation>Teilmenge {number}</translation>
    </message>
    <message>
      <source>Follow the trees</source>
      <translation>Bäume verfolgen</translation>
    </message>
    <message>
      <source>Follow the trees of an earlier map</source>
      <translation>Die Bäume einer früheren Karte verfolgen</translation>
    </message>
    <message>
      <source>Follow trees to a new flight</source>
      <translation>Bäume in neuer Befliegung verfolgen</translation>
    </message>
    <message>
      <source>Following the trees</source>
      <translation>Bäume werden verfolgt</translation>
    </message>
    <message>
      <source>For a computer of the same kind without a connection</source>
      <translation>Für einen gleichartigen Computer ohne Internet</translation>
    </message>
    <message>
      <source>For an ablation: the prior is a fourth band, and has no branch.</source>
      <translation>Für eine Ablationsstudie: Die Tiefeninformation ist ein vierter Kanal ohne eigenen Netzzweig.</translation>
    </message>
    <message>
      <source>For plots that are points and have no field named radius.</source>
      <translation>Für Probeflächen, die Punkte sind und kein Feld namens radius haben.</translation>
    </message>
    <message>
      <source>For the prior depth-anything-v2: a Hugging Face name, or a folder.</source>
      <translation>Für die Tiefeninformation depth-anything-v2: ein Name bei Hugging Face oder ein Ordner.</translation>
    </message>
    <message>
      <source>Format of the layers</source>
      <translation>Format der Layer</translation>
    </message>
    <message>
      <source>From 0 to 1, for trees under 10 m. Raise it if shrubs come out as trees.</source>
      <translation>Von 0 bis 1, für Bäume unter 10 m. Erhöhen Sie den Wert, wenn Sträucher als Bäume erscheinen.</translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation>Galerie</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Lücke</translation>
    </message>
    <message>
      <source>Gaps (%)</source>
      <translation>Lücken (%)</translation>
    </message>
    <message>
      <source>Go on from the starting model</source>
      <translation>Vom Ausgangsmodell aus weitertrainieren</translation>
    </message>
    <message>
      <source>Go through a whole survey on a small forest</source>
      <translation>Eine ganze Aufnahme an einem kleinen Wald durchgehen</translation>
    </message>
    <message>
      <source>Go to the Map tab</source>
      <translation>Zum Reiter Karte</translation>
    </message>
    <message>
      <source>Going on from an earlier run, which had done {percent} %.</source>
      <translation>Ein früherer Lauf wird bei {percent} % fortgesetzt.</translation>
    </message>
    <message>
      <source>Going on from step {step}.</source>
      <translation>Fortsetzung ab Schritt {step}.</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>Verschwunden</translation>
    </message>
    <message>
      <source>Grid north</source>
      <translation>Gitternord</translation>
    </message>
    <message>
      <source>Ground elevations, to subtract from a surface model.</source>
      <translation>Geländehöhen, die von einem Oberflächenmodell abgezogen werden.</translation>
    </message>
    <message>
      <source>Ground resolution (m)</source>
      <translation>Bodenauflösung (m)</translation>
    </message>
    <message>
      <source>Ground resolution to teach at (m)</source>
      <translation>Bodenauflösung zum Anlernen (m)</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Gruppe {number}</translation>
    </message>
    <message>
      <source>Groups that look alike</source>
      <translation>Gruppen ähnlicher Kronen</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>Zurückgehaltene Teilmenge</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Hit</source>
      <translation>Treffer</translation>
    </message>
    <message>
      <source>Hit, wrong species</source>
      <translation>Treffer, falsche Baumart</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>Treffer</translation>
    </message>
    <message>
      <source>Hits and misses</source>
      <translation>Treffer und Fehler</translation>
    </message>
    <message>
      <source>Hold to see the imagery alone</source>
      <translation>Gedrückt halten, um nur das Bild zu sehen</translation>
    </message>
    <message>
      <source>How closely the overall accuracy is to be known, with 95 percent confidence. Halving this takes four times the points.</source>
      <translation>Wie genau die Gesamtgenauigkeit bekannt sein soll, bei 95 Prozent Sicherheit. Der halbe Wert braucht viermal so viele Punkte.</translation>
    </message>
    <message>
      <source>How far a stem may be from its crown's centre, after the shift.</source>
      <translation>Wie weit ein Stamm nach der Verschiebung von seiner Kronenmitte entfernt sein darf.</translation>
    </message>
    <message>
      <source>How far neighbouring tiles overlap. By default they do not.</source>
      <translation>Wie weit sich benachbarte Kacheln überlappen. Vorgabe ist keine Überlappung.</translation>
    </message>
    <message>
      <source>How long?</source>
      <translation>Wie lange?</translation>
    </message>
    <message>
      <source>How well the map has learnt, and its model</source>
      <translation>Wie gut die Karte gelernt hat, und ihr Modell</translation>
    </message>
    <message>
      <source>I am the first interpreter</source>
      <translation>Ich bin Erstinterpret/in</translation>
    </message>
    <message>
      <source>I am the second interpreter</source>
      <translation>Ich bin Zweitinterpret/in</translation>
    </message>
    <message>
      <source>Import list…</source>
      <translation>Liste importieren…</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Import läuft…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>Install from an offline bundle…</source>
      <translation>Aus Offline-Paket installieren…</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Inventur</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Is this a later flight over the same forest? Then its trees can keep their labels.</source>
      <translation>Ist dies eine spätere Befliegung desselben Waldes? Dann können die Bäume ihre Labels behalten.</translation>
    </message>
    <message>
      <source>It also keeps the fields that say what the model first predicted.</source>
      <translation>Auch die Felder mit der ursprünglichen Vorhersage des Modells bleiben erhalten.</translation>
    </message>
    <message>
      <source>It could also be this.</source>
      <translation>Es könnte auch dies sein.</translation>
    </message>
    <message>
      <source>It gives {after} of the labelled crowns the right species, and {start} does so for {before}.</source>
      <translation>Es gibt {after} der bestimmten Kronen die richtige Baumart, {start} schafft das bei {before}.</translation>
    </message>
    <message>
      <source>It has no species yet.</source>
      <translation>Sie hat noch keine Baumart.</translation>
    </message>
    <message>
      <source>It is a tree at neither date</source>
      <translation>Das ist zu keinem der beiden Zeitpunkte ein Baum</translation>
    </message>
    <message>
      <source>It is needed only if it has moved since it was mapped.</source>
      <translation>Nur nötig, wenn es seit der Kartierung verschoben wurde.</translation>
    </message>
    <message>
      <source>It is not known what these statuses in {path} mean: {values}. Under “Meaning of the statuses”, say for each whether it is alive, dead or gone, as in "{example}". A * stands for all others.</source>
      <translation>Die Bedeutung dieser Statuswerte in {path} ist unbekannt: {values}. Geben Sie unter „Bedeutung der Statuswerte“ für jeden alive, dead oder gone an, etwa "{example}". Ein * steht für alle übrigen.</translation>
    </message>
    <message>
      <source>It is not known which sample points lie in crowns that the model was trained on.</source>
      <translation>Es ist unbekannt, welche Stichprobenpunkte in Kronen liegen, mit denen das Modell trainiert wurde.</translation>
    </message>
    <message>
      <source>It is printed in the report, and saved with the map. Type - to remove it.</source>
      <translation>Die Angabe steht im Bericht und wird mit der Karte gespeichert. Mit - entfernen Sie sie.</translation>
    </message>
    <message>
      <source>It named {accuracy} % of them right when each part of the map was left out in turn.</source>
      <translation>Es bestimmte {accuracy} % davon richtig, wenn jeder Teil der Karte einmal ausgelassen wurde.</translation>
    </message>
    <message>
      <source>It stood there before, but the earlier map had no crown for it.</source>
      <translation>Der Baum stand schon vorher dort, aber die frühere Karte hatte keine Krone für ihn.</translation>
    </message>
    <message>
      <source>It was alive, and now stands dead</source>
      <translation>Der Baum lebte und steht jetzt tot</translation>
    </message>
    <message>
      <source>It was felled or has fallen. Its crown leaves the map</source>
      <translation>Der Baum wurde gefällt oder ist umgestürzt. Seine Krone wird aus der Karte entfernt</translation>
    </message>
    <message>
      <source>It was not there before</source>
      <translation>Der Baum war vorher nicht da</translation>
    </message>
    <message>
      <source>Its address, to share the work among several GPUs or machines.</source>
      <translation>Seine Adresse, um die Arbeit auf mehrere GPUs oder Rechner zu verteilen.</translation>
    </message>
    <message>
      <source>Join the crowns that you drag across, or the selection</source>
      <translation>Die Kronen, über die Sie ziehen, oder die Auswahl vereinen</translation>
    </message>
    <message>
      <source>Judge a page of crowns at a time</source>
      <translation>Kronen seitenweise beurteilen</translation>
    </message>
    <message>
      <source>Kind of heights</source>
      <translation>Art der Höhen</translation>
    </message>
    <message>
      <source>Label it in other places</source>
      <translation>Auch an anderen Orten bestimmen</translation>
    </message>
    <message>
      <source>Label more examples of: {species}. Each has fewer than {limit}.</source>
      <translation>Bestimmen Sie mehr Beispiele für: {species}. Es sind jeweils weniger als {limit}.</translation>
    </message>
    <message>
      <source>Label ten crowns of each species with the digit keys. Then press Learn.</source>
      <translation>Bestimmen Sie zehn Kronen je Baumart mit den Zifferntasten. Klicken Sie dann auf Lernen.</translation>
    </message>
    <message>
      <source>Label the sample</source>
      <translation>Stichprobe bestimmen</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>Bestimmt</translation>
    </message>
    <message>
      <source>Labelled (rows), and taken for (columns)</source>
      <translation>Bestimmt als (Zeilen), gehalten für (Spalten)</translation>
    </message>
    <message>
      <source>Labelled by {name}</source>
      <translation>Bestimmt von {name}</translation>
    </message>
    <message>
      <source>Labelled crowns</source>
      <translation>Kronen mit Bestimmung</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Bestimmungen</translation>
    </message>
    <message>
      <source>Labels that the model learnt from, besides the map's own reviewed crowns.</source>
      <translation>Labels, aus denen das Modell gelernt hat, außer den geprüften Kronen der Karte selbst.</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>Größer</translation>
    </message>
    <message>
      <source>Larger is faster, and separates dense crowns less well.</source>
      <translation>Größer ist schneller und trennt dichte Kronen schlechter.</translation>
    </message>
    <message>
      <source>Laser scan</source>
      <translation>Laserscan</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <source>Learn from the crowns that you labelled, and name all the others</source>
      <translation>Aus den von Ihnen bestimmten Kronen lernen und alle übrigen benennen</translation>
    </message>
    <message>
      <source>Learn outlines</source>
      <translation>Umrisse lernen</translation>
    </message>
    <message>
      <source>Learn outlines too</source>
      <translation>Auch Umrisse lernen</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Lernrate</translation>
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation>Lernt Ihre Baumarten aus Kronen oder Punkten mit Bestimmung und schreibt ein kleines Modell zum Kartieren und Klassifizieren. In einem MonoCrown-Kronenlayer zählen nur geprüfte Kronen.</translation>
    </message>
    <message>
      <source>Least sure first</source>
      <translation>Unsicherste zuerst</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Weglassen</translation>
    </message>
    <message>
      <source>Legend of conditions</source>
      <translation>Legende der Zustände</translation>
    </message>
    <message>
      <source>Legend of species</source>
      <translation>Legende der Baumarten</translation>
    </message>
    <message>
      <source>Legend…</source>
      <translation>Legende…</translation>
    </message>
    <message>
      <source>Living stems, from the crowns and the field plots</source>
      <translation>Lebende Stämme, aus den Kronen und den Probeflächen</translation>
    </message>
    <message>
      <source>Loading the model</source>
      <translation>Modell wird geladen</translation>
    </message>
    <message>
      <source>Look-alikes of one crown</source>
      <translation>Ähnlich wie eine Krone</translation>
    </message>
    <message>
      <source>Looking at the crowns</source>
      <translation>Kronen werden analysiert</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Verlust</translation>
    </message>
    <message>
      <source>Macro-F1</source>
      <translation>Makro-F1</translation>
    </message>
    <message>
      <source>Made with MonoCrown {version}.</source>
      <translation>Erstellt mit MonoCrown {version}.</translation>
    </message>
    <message>
      <source>Make an undone step again</source>
      <translation>Einen rückgängig gemachten Schritt wiederholen</translation>
    </message>
    <message>
      <source>Make the stand table</source>
      <translation>Bestandestabelle erstellen</translation>
    </message>
    <message>
      <source>Make the table</source>
      <translation>Tabelle erstellen</translation>
    </message>
    <message>
      <source>Makes a map of a later flight from the map of an earlier one, which does not change. Each tree that is still there keeps its number and its labels. The layer of changes says which trees died, are gone or are new.</source>
      <translation>Erstellt die Karte einer späteren Befliegung aus der Karte einer früheren, die unverändert bleibt. Jeder Baum, der noch steht, behält seine Nummer und seine Bestimmungen. Der Layer der Veränderungen zeigt, welche Bäume abgestorben, verschwunden oder neu sind.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>Map / reference</source>
      <translation>Karte / Referenz</translation>
    </message>
    <message>
      <source>Map crowns</source>
      <translation>Kronen kartieren</translation>
    </message>
    <message>
      <source>Map date</source>
      <translation>Kartendatum</translation>
    </message>
    <message>
      <source>Map to score</source>
      <translation>Zu bewertende Karte</translation>
    </message>
    <message>
      <source>Map view</source>
      <translation>Kartenausschnitt</translation>
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation>Kartiert (ha)</translation>
    </message>
    <message>
      <source>Mapped area (ha)</source>
      <translation>Kartierte Fläche (ha)</translation>
    </message>
    <message>
      <source>Mapped as an area, such as bamboo or tea, and not as crowns</source>
      <translation>Als Fläche statt als Kronen kartiert, etwa Bambus oder Tee</translation>
    </message>
    <message>
      <source>Mapped crowns not scored</source>
      <translation>Nicht bewertete kartierte Kronen</translation>
    </message>
    <message>
      <source>Mapped pixels</source>
      <translation>Kartierte Pixel</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Kartierung</translation>
    </message>
    <message>
      <source>Maps an orthophoto: a species raster, its confidence, and one polygon for each visible crown. Mapping again into the same folder replaces the predictions inside the region, and keeps every crown that a person has worked on.</source>
      <translation>Kartiert ein Orthofoto: ein Baumartenraster, dessen Konfidenz und ein Polygon je sichtbarer Krone. Erneutes Kartieren in denselben Ordner ersetzt die Vorhersagen im Gebiet und behält jede Krone, die eine Person bearbeitet hat.</translation>
    </message>
    <message>
      <source>Mark an area in which every tree has its crown</source>
      <translation>Eine Fläche markieren, auf der jeder Baum seine Krone hat</translation>
    </message>
    <message>
      <source>Mark the tree dead, or alive again. It keeps its species</source>
      <translation>Den Baum als abgestorben oder wieder als lebend markieren. Er behält seine Baumart</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Zuordnen</translation>
    </message>
    <message>
      <source>Match field stems</source>
      <translation>Aufgenommene Stämme zuordnen</translation>
    </message>
    <message>
      <source>Matches stems from the field to crowns, after finding each plot's shift. Clear matches become labels, and doubtful ones come first in the review.</source>
      <translation>Ermittelt den Versatz jeder Probefläche und ordnet dann die im Gelände aufgenommenen Stämme den Kronen zu. Eindeutige Zuordnungen gelten als Bestimmung, unsichere kommen bei der Prüfung zuerst.</translation>
    </message>
    <message>
      <source>Matching stems</source>
      <translation>Stämme werden zugeordnet</translation>
    </message>
    <message>
      <source>Mean IoU of the hits</source>
      <translation>Mittlere IoU der Treffer</translation>
    </message>
    <message>
      <source>Mean height (m)</source>
      <translation>Mittelhöhe (m)</translation>
    </message>
    <message>
      <source>Mean of the plots</source>
      <translation>Mittel der Probeflächen</translation>
    </message>
    <message>
      <source>Mean stem diameter (cm)</source>
      <translation>Mittlerer Stammdurchmesser (cm)</translation>
    </message>
    <message>
      <source>Meaning of the statuses</source>
      <translation>Bedeutung der Statuswerte</translation>
    </message>
    <message>
      <source>Measured heights</source>
      <translation>Gemessene Höhen</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Vereinen</translation>
    </message>
    <message>
      <source>Merge classes</source>
      <translation>Klassen vereinen</translation>
    </message>
    <message>
      <source>Merge into…</source>
      <translation>Vereinen mit…</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Minimum quality of short stems</source>
      <translation>Mindestqualität kurzer Stämme</translation>
    </message>
    <message>
      <source>Minimum tree height (m)</source>
      <translation>Mindestbaumhöhe (m)</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Übersehen</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Übersehene Bäume</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Modules and loss terms to switch off, for an ablation.</source>
      <translation>Module und Verlustterme, die für eine Ablationsstudie abgeschaltet werden.</translation>
    </message>
    <message>
      <source>MonoCrown models</source>
      <translation>MonoCrown-Modelle</translation>
    </message>
    <message>
      <source>MonoCrown needs its engine: a download of up to 3 GB, which takes up to 8 GB in {path}. After that it works with no network, and it never sends anything.</source>
      <translation>MonoCrown braucht sein Rechenmodul: ein Download von bis zu 3 GB, der in {path} bis zu 8 GB belegt. Danach arbeitet es ohne Internet, und es sendet nie Daten.</translation>
    </message>
    <message>
      <source>MonoCrown: map tree crowns and species</source>
      <translation>MonoCrown: Baumkronen und Baumarten kartieren</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Weitere Einstellungen</translation>
    </message>
    <message>
      <source>More than {limit} megapixels of {name} would have to be fetched. Choose a smaller region.</source>
      <translation>Von {name} müssten mehr als {limit} Megapixel geladen werden. Wählen Sie ein kleineres Gebiet.</translation>
    </message>
    <message>
      <source>Mortality (%)</source>
      <translation>Mortalität (%)</translation>
    </message>
    <message>
      <source>My labels</source>
      <translation>Meine Bestimmungen</translation>
    </message>
    <message>
      <source>My labels that the model doubts</source>
      <translation>Meine Bestimmungen, die das Modell bezweifelt</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Named or corrected by a person or a field stem</source>
      <translation>Von einer Person oder durch einen aufgenommenen Stamm benannt oder korrigiert</translation>
    </message>
    <message>
      <source>Needs more examples</source>
      <translation>Mehr Beispiele nötig</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>New orthophoto</source>
      <translation>Neues Orthofoto</translation>
    </message>
    <message>
      <source>New trees</source>
      <translation>Neue Bäume</translation>
    </message>
    <message>
      <source>Next, check the outlines and name the species, by eye or from field stems.</source>
      <translation>Prüfen Sie nun die Umrisse und benennen Sie die Baumarten, nach Augenschein oder mit aufgenommenen Stämmen.</translation>
    </message>
    <message>
      <source>Next, check the trees that seem to have died, or to be gone or new.</source>
      <translation>Prüfen Sie nun die Bäume, die abgestorben, verschwunden oder neu zu sein scheinen.</translation>
    </message>
    <message>
      <source>Next, map the orthophoto, so that each visible crown gets an outline.</source>
      <translation>Kartieren Sie nun das Orthofoto, damit jede sichtbare Krone einen Umriss erhält.</translation>
    </message>
    <message>
      <source>Next, measure the map's accuracy on a random sample, or deliver without that.</source>
      <translation>Messen Sie nun die Genauigkeit der Karte an einer Zufallsstichprobe, oder geben Sie sie ohne das ab.</translation>
    </message>
    <message>
      <source>Next, pack the layers, tables and report for the client.</source>
      <translation>Packen Sie nun Layer, Tabellen und Bericht für den Auftraggeber.</translation>
    </message>
    <message>
      <source>Next, say what lies under each point of the sample.</source>
      <translation>Geben Sie nun an, was unter jedem Punkt der Stichprobe liegt.</translation>
    </message>
    <message>
      <source>No Dask scheduler with a worker answers at {address}. Start them, and check the address.</source>
      <translation>Unter {address} antwortet kein Dask-Scheduler mit einem Worker. Starten Sie beide und prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>No change is left to settle.</source>
      <translation>Alle Veränderungen sind geklärt.</translation>
    </message>
    <message>
      <source>No crown could be outlined here. Draw it instead.</source>
      <translation>Hier ließ sich keine Krone abgrenzen. Zeichnen Sie sie selbst.</translation>
    </message>
    <message>
      <source>No crown lies under the cross</source>
      <translation>Unter dem Kreuz liegt keine Krone</translation>
    </message>
    <message>
      <source>No crowns are left here.</source>
      <translation>Hier sind keine Kronen mehr übrig.</translation>
    </message>
    <message>
      <source>No dispute is left.</source>
      <translation>Alle Konflikte sind geklärt.</translation>
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation>Kein Objekt aus {path} liegt auf dem Bild. Prüfen Sie die Dateien und ihre Koordinatensysteme.</translation>
    </message>
    <message>
      <source>No field plots are chosen, so there will be no basal area.</source>
      <translation>Es sind keine Probeflächen gewählt, daher gibt es keine Grundfläche.</translation>
    </message>
    <message>
      <source>No more crowns are waiting. Press Space to go through those that you skipped.</source>
      <translation>Es warten keine Kronen mehr. Mit der Leertaste gehen Sie die übersprungenen durch.</translation>
    </message>
    <message>
      <source>No plots were given, so the reference is taken to hold every tree of the map.</source>
      <translation>Da keine Probeflächen angegeben sind, wird angenommen, dass die Referenz jeden Baum der Karte enthält.</translation>
    </message>
    <message>
      <source>No point of {path} on the map has a class in {field}. Label the sample first.</source>
      <translation>Kein Punkt aus {path} auf der Karte hat eine Klasse in {field}. Bestimmen Sie zuerst die Stichprobenpunkte.</translation>
    </message>
    <message>
      <source>No species</source>
      <translation>Keine Baumart</translation>
    </message>
    <message>
      <source>No species yet</source>
      <translation>Noch keine Baumart</translation>
    </message>
    <message>
      <source>No stand of {path} lies on the map. Check the files and their coordinate systems.</source>
      <translation>Kein Bestand aus {path} liegt auf der Karte. Prüfen Sie die Dateien und ihre Koordinatensysteme.</translation>
    </message>
    <message>
      <source>No stands are chosen, so the whole map is one stand.</source>
      <translation>Es sind keine Bestände gewählt, daher gilt die ganze Karte als ein Bestand.</translation>
    </message>
    <message>
      <source>No stem has the species {rows} of the equations, and these species take the row * instead: {codes}. Check the spelling.</source>
      <translation>Kein Stamm hat die Baumarten {rows} der Gleichungen, und diese Baumarten erhalten stattdessen die Zeile *: {codes}. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>No stem of {path} lies in a plot or names one. Check the plots' names, and give the “Coordinate system of the stems”.</source>
      <translation>Kein Stamm aus {path} liegt in einer Probefläche oder nennt eine. Prüfen Sie deren Namen, und geben Sie das „Koordinatensystem der Stämme“ an.</translation>
    </message>
    <message>
      <source>No stem of {path} lies near a crown. Check that x and y are not swapped, and give the “Coordinate system of the stems”.</source>
      <translation>Kein Stamm aus {path} liegt nahe einer Krone. Prüfen Sie, ob x und y vertauscht sind, und geben Sie das „Koordinatensystem der Stämme“ an.</translation>
    </message>
    <message>
      <source>No tiles were held out, so the model has no scores.</source>
      <translation>Es wurden keine Kacheln zurückgehalten, daher ist das Modell nicht bewertet.</translation>
    </message>
    <message>
      <source>No tree</source>
      <translation>Kein Baum</translation>
    </message>
    <message>
      <source>None: map from scratch</source>
      <translation>Keine: neu kartieren</translation>
    </message>
    <message>
      <source>Not a tree</source>
      <translation>Kein Baum</translation>
    </message>
    <message>
      <source>Not imaged</source>
      <translation>Ohne Bild</translation>
    </message>
    <message>
      <source>Not imaged (ha)</source>
      <translation>Ohne Bild (ha)</translation>
    </message>
    <message>
      <source>Nothing has been learnt yet. Label crowns of two classes or more, and press Learn.</source>
      <translation>Es wurde noch nichts gelernt. Bestimmen Sie Kronen aus mindestens zwei Klassen und klicken Sie auf „Lernen“.</translation>
    </message>
    <message>
      <source>Nothing was saved: another program has locked {path}. Close it there, and repeat this.</source>
      <translation>Nicht gespeichert: Ein anderes Programm sperrt {path}. Schließen Sie die Datei dort und wiederholen Sie den Schritt.</translation>
    </message>
    <message>
      <source>Nothing was saved: that crown is gone, as the area was mapped again.</source>
      <translation>Nicht gespeichert: Diese Krone gibt es nicht mehr, da die Fläche neu kartiert wurde.</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the last step to finish.</source>
      <translation>Nicht gespeichert: Warten Sie, bis der letzte Schritt fertig ist.</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the pictures.</source>
      <translation>Nicht gespeichert: Warten Sie auf die Bilder.</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} cannot be used ({reason}). Check its drive, and repeat this.</source>
      <translation>Nicht gespeichert: {path} ist nicht nutzbar ({reason}). Prüfen Sie das Laufwerk und wiederholen Sie den Schritt.</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} is read-only. Make it writable, or review a copy.</source>
      <translation>Nicht gespeichert: {path} ist schreibgeschützt. Heben Sie den Schreibschutz auf oder prüfen Sie eine Kopie.</translation>
    </message>
    <message>
      <source>Number format</source>
      <translation>Zahlenformat</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Anzahl der Punkte</translation>
    </message>
    <message>
      <source>Of the classes</source>
      <translation>Genauigkeit der Klassen</translation>
    </message>
    <message>
      <source>Of the count of crowns</source>
      <translation>Genauigkeit der Kronenzahl</translation>
    </message>
    <message>
      <source>Of the figures for stems</source>
      <translation>Genauigkeit der Stammkennzahlen</translation>
    </message>
    <message>
      <source>Of the polygons, {invalid} were invalid and were repaired, {multipart} have several parts, and {overlapping} overlap another. Where they do, the smaller one counts.</source>
      <translation>Von den Polygonen waren {invalid} ungültig und wurden repariert, {multipart} sind mehrteilig und {overlapping} überlappen ein anderes. Bei Überlappung zählt das kleinere.</translation>
    </message>
    <message>
      <source>On places that were held out, {accuracy} of the crowns get the right class (macro-F1 {macro_f1}). Always saying the commonest class gets {commonest}. Each row below is a labelled class, and each column what it was taken for.
{confusion}</source>
      <translation>An zurückgehaltenen Orten erhalten {accuracy} der Kronen die richtige Klasse (Makro-F1 {macro_f1}). Stets die häufigste Klasse zu nennen, ergibt {commonest}. Jede Zeile unten ist eine bestimmte Klasse, jede Spalte das, wofür sie gehalten wurde.
{confusion}</translation>
    </message>
    <message>
      <source>On {tiles} held-out tiles its mIoU is {miou}, and that of {start} is {start_miou}.</source>
      <translation>Auf {tiles} zurückgehaltenen Kacheln beträgt seine mIoU {miou}, die von {start} beträgt {start_miou}.</translation>
    </message>
    <message>
      <source>One flight has it in deep shadow.</source>
      <translation>In einer Befliegung liegt der Baum in tiefem Schatten.</translation>
    </message>
    <message>
      <source>One flight is blurred here.</source>
      <translation>Eine Befliegung ist hier unscharf.</translation>
    </message>
    <message>
      <source>One of these has several parts, which a merge would lose. Redraw it instead.</source>
      <translation>Eine dieser Kronen hat mehrere Teile, die beim Vereinen verloren gingen. Zeichnen Sie sie stattdessen neu.</translation>
    </message>
    <message>
      <source>Only estimate the time</source>
      <translation>Nur die Dauer schätzen</translation>
    </message>
    <message>
      <source>Only one of {old} and {new} has a coordinate system. Georeference the other one.</source>
      <translation>Nur eines von {old} und {new} hat ein Koordinatensystem. Georeferenzieren Sie das andere.</translation>
    </message>
    <message>
      <source>Only {count} field plots can be used, and {least} are needed to know the error. So there are no figures for stems. Measure more plots, in all kinds of stand.</source>
      <translation>Nur {count} Probeflächen sind nutzbar, und {least} sind nötig, um den Fehler zu kennen. Daher gibt es keine Stammkennzahlen. Messen Sie mehr Probeflächen, in allen Bestandestypen.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open a file</source>
      <translation>Datei öffnen</translation>
    </message>
    <message>
      <source>Open a model file</source>
      <translation>Modelldatei öffnen</translation>
    </message>
    <message>
      <source>Open an orthophoto…</source>
      <translation>Orthofoto öffnen…</translation>
    </message>
    <message>
      <source>Open matches.gpkg to see each one.</source>
      <translation>Öffnen Sie matches.gpkg, um sie einzeln zu sehen.</translation>
    </message>
    <message>
      <source>Open the report</source>
      <translation>Bericht öffnen</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Orthofoto</translation>
    </message>
    <message>
      <source>Orthophotos</source>
      <translation>Orthofotos</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Sonstige</translation>
    </message>
    <message>
      <source>Other training labels</source>
      <translation>Weitere Trainingsbestimmungen</translation>
    </message>
    <message>
      <source>Other ways</source>
      <translation>Andere Wege</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>Andere…</translation>
    </message>
    <message>
      <source>Output folder</source>
      <translation>Ausgabeordner</translation>
    </message>
    <message>
      <source>Over {folds} folds the mIoU is {mean} ± {deviation}.</source>
      <translation>Über {folds} Teilmengen beträgt die mIoU {mean} ± {deviation}.</translation>
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation>Gesamtgenauigkeit</translation>
    </message>
    <message>
      <source>Overall accuracy (%)</source>
      <translation>Gesamtgenauigkeit (%)</translation>
    </message>
    <message>
      <source>Overlap (pixels)</source>
      <translation>Überlappung (Pixel)</translation>
    </message>
    <message>
      <source>Page Down and Page Up go to the next group and the one before</source>
      <translation>Bild ab und Bild auf wechseln zur nächsten und zur vorherigen Gruppe</translation>
    </message>
    <message>
      <source>Part of {name} could not be fetched. Check the connection and that the layer shows there, and start again: what has arrived is kept.</source>
      <translation>Ein Teil von {name} ließ sich nicht laden. Prüfen Sie die Verbindung und ob der Layer dort angezeigt wird, und starten Sie erneut: Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
      <source>Patch size (pixels)</source>
      <translation>Ausschnittgröße (Pixel)</translation>
    </message>
    <message>
      <source>Pixel size on the ground (m)</source>
      <translation>Pixelgröße am Boden (m)</translation>
    </message>
    <message>
      <source>Pixels</source>
      <translation>Pixel</translation>
    </message>
    <message>
      <source>Pixels without a label or off the map do not count. The ground between reference crowns counts as bare only in the plots, or in areas marked complete.</source>
      <translation>Pixel ohne Bestimmung oder außerhalb der Karte zählen nicht. Der Boden zwischen Referenzkronen gilt nur in Probeflächen oder als vollständig markierten Flächen als baumfrei.</translation>
    </message>
    <message>
      <source>Pixels: mIoU {miou}, macro-F1 {macro_f1}, accuracy {accuracy}.</source>
      <translation>Pixel: mIoU {miou}, Makro-F1 {macro_f1}, Genauigkeit {accuracy}.</translation>
    </message>
    <message>
      <source>Plot radius (m)</source>
      <translation>Probeflächenradius (m)</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>Probeflächen</translation>
    </message>
    <message>
      <source>Point at a wrong picture and press its digit, or click to leave it out. A right click shows it on the map.</source>
      <translation>Zeigen Sie auf ein falsches Bild und drücken Sie die passende Ziffer, oder klicken Sie, um es wegzulassen. Ein Rechtsklick zeigt es auf der Karte.</translation>
    </message>
    <message>
      <source>Point cloud</source>
      <translation>Punktwolke</translation>
    </message>
    <message>
      <source>Point clouds need further libraries. In QGIS, run this once from the MonoCrown panel, which fetches them. In your own Python, install monocrown with its extra named cloud.</source>
      <translation>Punktwolken brauchen weitere Bibliotheken. Starten Sie dies in QGIS einmal im MonoCrown-Bedienfeld, das sie lädt. In Ihrem eigenen Python installieren Sie monocrown mit dem Extra cloud.</translation>
    </message>
    <message>
      <source>Point {sample_id}: what lies under the cross?</source>
      <translation>Punkt {sample_id}: Was liegt unter dem Kreuz?</translation>
    </message>
    <message>
      <source>Point {sample_id}: {first_by} says {first}, and {second_by} says {second}. Which class is right?</source>
      <translation>Punkt {sample_id}: {first_by} sagt {first}, {second_by} sagt {second}. Welche Klasse stimmt?</translation>
    </message>
    <message>
      <source>Points drawn</source>
      <translation>Punkte gezogen</translation>
    </message>
    <message>
      <source>Points labelled</source>
      <translation>Punkte bestimmt</translation>
    </message>
    <message>
      <source>Points of {path} lie off this map. It was drawn on {name}: assess that one.</source>
      <translation>Punkte aus {path} liegen außerhalb dieser Karte. Die Stichprobe wurde auf {name} gezogen: Werten Sie jene Karte aus.</translation>
    </message>
    <message>
      <source>Points of {path} were moved or added, so it is no longer a random sample. Put them back: the same seed draws the same points.</source>
      <translation>Punkte in {path} wurden verschoben oder hinzugefügt, daher ist es keine Zufallsstichprobe mehr. Stellen Sie sie wieder her: Derselbe Startwert ergibt dieselben Punkte.</translation>
    </message>
    <message>
      <source>Polygons in which every tree has its crown, so the rest is no tree. Those marked in a review count anyway.</source>
      <translation>Polygone, in denen jeder Baum seine Krone hat, sodass der Rest „kein Baum“ ist. Bei der Prüfung markierte zählen ohnehin.</translation>
    </message>
    <message>
      <source>Polygons or points with a species.</source>
      <translation>Polygone oder Punkte mit Baumart.</translation>
    </message>
    <message>
      <source>Polygons to map, in any coordinate system. Without them the whole image is mapped.</source>
      <translation>Zu kartierende Polygone in beliebigem Koordinatensystem. Ohne sie wird das ganze Bild kartiert.</translation>
    </message>
    <message>
      <source>Polygons to score in. The reference must hold every tree there.</source>
      <translation>Polygone, in denen bewertet wird. Die Referenz muss dort jeden Baum enthalten.</translation>
    </message>
    <message>
      <source>Polygons with one name are one stand. By default each polygon is its own.</source>
      <translation>Polygone mit gleichem Namen sind ein Bestand. Sonst ist jedes Polygon ein eigener.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Predicted crowns, a species raster, a map's folder, or a labelled cloud.</source>
      <translation>Vorhergesagte Kronen, ein Baumartenraster, der Ordner einer Karte oder eine Punktwolke mit Baumnummern.</translation>
    </message>
    <message>
      <source>Predicted, least sure first</source>
      <translation>Vorhergesagt, unsicherste zuerst</translation>
    </message>
    <message>
      <source>Predicted, surest first</source>
      <translation>Vorhergesagt, sicherste zuerst</translation>
    </message>
    <message>
      <source>Prepare an offline bundle…</source>
      <translation>Offline-Paket vorbereiten…</translation>
    </message>
    <message>
      <source>Prepare the delivery</source>
      <translation>Abgabe vorbereiten</translation>
    </message>
    <message>
      <source>Preparing the libraries</source>
      <translation>Bibliotheken werden vorbereitet</translation>
    </message>
    <message>
      <source>Press / and type a name</source>
      <translation>/ drücken und Namen eingeben</translation>
    </message>
    <message>
      <source>Print layout</source>
      <translation>Drucklayout</translation>
    </message>
    <message>
      <source>Prints the versions and the device, and tests the engine on that device.</source>
      <translation>Zeigt die Versionen und das Gerät an und testet das Rechenmodul auf diesem Gerät.</translation>
    </message>
    <message>
      <source>Producer's accuracy (%)</source>
      <translation>Produzentengenauigkeit (%)</translation>
    </message>
    <message>
      <source>Proposed: {change}</source>
      <translation>Vorschlag: {change}</translation>
    </message>
    <message>
      <source>Puts the crowns, tree tops, stands, gaps, rasters, tables and report into one folder or zip file for a client, as the map is now.</source>
      <translation>Legt Kronen, Baumspitzen, Bestände, Lücken, Raster, Tabellen und Bericht für einen Auftraggeber in einen Ordner oder eine ZIP-Datei, im jetzigen Stand der Karte.</translation>
    </message>
    <message>
      <source>PyTorch's builds (the folder that holds cpu and cu130)</source>
      <translation>PyTorch-Builds (der Ordner, der cpu und cu130 enthält)</translation>
    </message>
    <message>
      <source>Python itself (python-build-standalone's releases)</source>
      <translation>Python selbst (die Releases von python-build-standalone)</translation>
    </message>
    <message>
      <source>Python packages (an index that ends in /simple)</source>
      <translation>Python-Pakete (ein Index, der auf /simple endet)</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Startwert des Zufalls</translation>
    </message>
    <message>
      <source>Rare species first</source>
      <translation>Seltene Arten zuerst</translation>
    </message>
    <message>
      <source>Reading the cloud</source>
      <translation>Punktwolke wird gelesen</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>Liste wird gelesen…</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Trefferquote</translation>
    </message>
    <message>
      <source>Receives report.html, areas.csv and the error matrix.</source>
      <translation>Nimmt report.html, areas.csv und die Fehlermatrix auf.</translation>
    </message>
    <message>
      <source>Receives report.html, the tables and matches.gpkg.</source>
      <translation>Nimmt report.html, die Tabellen und matches.gpkg auf.</translation>
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation>Nimmt species.tif, confidence.tif, crowns.gpkg und run.json auf.</translation>
    </message>
    <message>
      <source>Receives stands.csv, stands.xlsx, stands.gpkg and report.html.</source>
      <translation>Nimmt stands.csv, stands.xlsx, stands.gpkg und report.html auf.</translation>
    </message>
    <message>
      <source>Receives the new flight's map and changes.gpkg.</source>
      <translation>Nimmt die Karte der neuen Befliegung und changes.gpkg auf.</translation>
    </message>
    <message>
      <source>Receives trees.laz, stems.gpkg and crowns.gpkg.</source>
      <translation>Nimmt trees.laz, stems.gpkg und crowns.gpkg auf.</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Trainingsprofil</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Redoing…</source>
      <translation>Wird wiederholt…</translation>
    </message>
    <message>
      <source>Redone.</source>
      <translation>Wiederholt.</translation>
    </message>
    <message>
      <source>Redraw</source>
      <translation>Neu zeichnen</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Reference / map</source>
      <translation>Referenz / Karte</translation>
    </message>
    <message>
      <source>Reference field</source>
      <translation>Referenzfeld</translation>
    </message>
    <message>
      <source>Reference pixels</source>
      <translation>Referenzpixel</translation>
    </message>
    <message>
      <source>Reference trees not scored</source>
      <translation>Nicht bewertete Referenzbäume</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>Gebiet</translation>
    </message>
    <message>
      <source>Reject: this is not a tree</source>
      <translation>Verwerfen: Das ist kein Baum</translation>
    </message>
    <message>
      <source>Rejected as no tree, and left out</source>
      <translation>Als kein Baum verworfen und weggelassen</translation>
    </message>
    <message>
      <source>Remove the engine from {path}? Your maps, labels and models stay.</source>
      <translation>Das Rechenmodul aus {path} entfernen? Ihre Karten, Bestimmungen und Modelle bleiben erhalten.</translation>
    </message>
    <message>
      <source>Remove the engine…</source>
      <translation>Rechenmodul entfernen…</translation>
    </message>
    <message>
      <source>Removed (%)</source>
      <translation>Abgang (%)</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Report date</source>
      <translation>Berichtsdatum</translation>
    </message>
    <message>
      <source>Report details</source>
      <translation>Angaben zum Bericht</translation>
    </message>
    <message>
      <source>Report folder</source>
      <translation>Berichtsordner</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Review the changes</source>
      <translation>Veränderungen prüfen</translation>
    </message>
    <message>
      <source>Review the crowns</source>
      <translation>Kronen prüfen</translation>
    </message>
    <message>
      <source>Reviewed (%)</source>
      <translation>Geprüft (%)</translation>
    </message>
    <message>
      <source>Reviewed crowns</source>
      <translation>Geprüfte Kronen</translation>
    </message>
    <message>
      <source>Row {row} of {path} gives the code {code} to a second class. Make the codes differ.</source>
      <translation>Zeile {row} in {path} vergibt das Kürzel {code} an eine zweite Klasse. Verwenden Sie verschiedene Kürzel.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has more cells than the header. Put text with separators in quotes.</source>
      <translation>Zeile {row} in {path} hat mehr Zellen als die Kopfzeile. Setzen Sie Text mit Trennzeichen in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the colour {value}. Write it as #rrggbb or an English name, or leave it empty.</source>
      <translation>Zeile {row} von {path} hat die Farbe {value}. Schreiben Sie sie als #rrggbb oder mit englischem Namen, oder lassen Sie sie leer.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the id {value}. Give each row its own whole number, 0 to 255.</source>
      <translation>Zeile {row} in {path} hat die id {value}. Geben Sie jeder Zeile eine eigene ganze Zahl von 0 bis 255.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} under cover. Write yes or no.</source>
      <translation>Zeile {row} in {path} hat {value} unter cover. Schreiben Sie ja oder nein.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} where a number belongs. Write it without a unit, such as 12.5.</source>
      <translation>Zeile {row} in {path} hat {value}, wo eine Zahl stehen muss. Schreiben Sie sie ohne Einheit, etwa 12.5.</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value}, in which the comma could mark decimals or thousands. Write that column with a decimal point and no other marks.</source>
      <translation>Zeile {row} in {path} hat {value}, worin das Komma Dezimalstellen oder Tausender trennen könnte. Schreiben Sie diese Spalte mit Dezimalpunkt und ohne weitere Trennzeichen.</translation>
    </message>
    <message>
      <source>Row {row} of {path} names {value}, which is no class of the tiles, while {code} is in no row. Correct the spelling, or add a row for {code}.</source>
      <translation>Zeile {row} in {path} nennt {value}, das keine Klasse der Kacheln ist, während {code} in keiner Zeile steht. Korrigieren Sie die Schreibweise oder ergänzen Sie eine Zeile für {code}.</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a class under from and one group under to. Complete it, and list each class once.</source>
      <translation>Zeile {row} in {path} braucht eine Klasse unter from und eine Gruppe unter to. Ergänzen Sie sie und nennen Sie jede Klasse nur einmal.</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a species, a figure (volume, biomass or carbon), and the numbers a and b above 0. Complete it, and list each species once for each figure.</source>
      <translation>Zeile {row} in {path} braucht eine Baumart, eine Kennzahl (volume, biomass oder carbon) und die Zahlen a und b über 0. Vervollständigen Sie sie und führen Sie jede Baumart je Kennzahl einmal auf.</translation>
    </message>
    <message>
      <source>Running the starting model</source>
      <translation>Ausgangsmodell läuft</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>Unverändert</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>Sample points</source>
      <translation>Stichprobenpunkte</translation>
    </message>
    <message>
      <source>Save the depth prior</source>
      <translation>Tiefeninformation speichern</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>Modell speichern</translation>
    </message>
    <message>
      <source>Save the model…</source>
      <translation>Modell speichern…</translation>
    </message>
    <message>
      <source>Saved for the {count} selected crowns.</source>
      <translation>Für die {count} gewählten Kronen gespeichert.</translation>
    </message>
    <message>
      <source>Saved {count} crowns. Ctrl+Z takes the page back.</source>
      <translation>{count} Kronen gespeichert. Strg+Z nimmt die Seite zurück.</translation>
    </message>
    <message>
      <source>Saved. The Map tab now offers {name} for the next flight.</source>
      <translation>Gespeichert. Der Reiter „Karte“ bietet {name} nun für die nächste Befliegung an.</translation>
    </message>
    <message>
      <source>Say how long training would take, and stop.</source>
      <translation>Nur angeben, wie lange das Training dauern würde.</translation>
    </message>
    <message>
      <source>Say what a stem with each of these statuses is.</source>
      <translation>Geben Sie an, was jeder dieser Statuswerte für einen Stamm bedeutet.</translation>
    </message>
    <message>
      <source>Scanned crowns</source>
      <translation>Gescannte Kronen</translation>
    </message>
    <message>
      <source>Scanned stems</source>
      <translation>Gescannte Stämme</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Score a map</source>
      <translation>Karte bewerten</translation>
    </message>
    <message>
      <source>Score as the NEON benchmark does</source>
      <translation>Wie im NEON-Benchmark bewerten</translation>
    </message>
    <message>
      <source>Scores of a map</source>
      <translation>Bewertung einer Karte</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Bewertung</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Zweiter</translation>
    </message>
    <message>
      <source>Second said</source>
      <translation>Vom Zweiten</translation>
    </message>
    <message>
      <source>See the cautions under Accuracy.</source>
      <translation>Beachten Sie die Hinweise unter „Genauigkeit“.</translation>
    </message>
    <message>
      <source>Select the polygons to map.</source>
      <translation>Wählen Sie die zu kartierenden Polygone.</translation>
    </message>
    <message>
      <source>Selected features</source>
      <translation>Gewählte Objekte</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Auswahl</translation>
    </message>
    <message>
      <source>Separating the trees</source>
      <translation>Bäume werden getrennt</translation>
    </message>
    <message>
      <source>Set up the engine</source>
      <translation>Rechenmodul einrichten</translation>
    </message>
    <message>
      <source>Set up the engine first, on the Set-up tab.</source>
      <translation>Richten Sie zuerst im Reiter „Einrichten“ das Rechenmodul ein.</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Setting up Python</source>
      <translation>Python wird eingerichtet</translation>
    </message>
    <message>
      <source>Settle which trees died, are gone or are new</source>
      <translation>Klären, welche Bäume abgestorben, verschwunden oder neu sind</translation>
    </message>
    <message>
      <source>Show our agreement, and settle disputes</source>
      <translation>Übereinstimmung zeigen und Konflikte klären</translation>
    </message>
    <message>
      <source>Show the crowns that look like this one in the gallery</source>
      <translation>Kronen, die dieser ähneln, in der Galerie zeigen</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>Ähnliche</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Waldort</translation>
    </message>
    <message>
      <source>Size of the pictures</source>
      <translation>Größe der Bilder</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Small-crown IoU</source>
      <translation>IoU kleiner Kronen</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>Kleiner</translation>
    </message>
    <message>
      <source>Smaller openings in the canopy do not count as gaps.</source>
      <translation>Kleinere Öffnungen im Kronendach zählen nicht als Lücken.</translation>
    </message>
    <message>
      <source>Smallest gap (square metres)</source>
      <translation>Kleinste Lücke (Quadratmeter)</translation>
    </message>
    <message>
      <source>So many trees look changed that it may be the season.</source>
      <translation>So viele Bäume wirken verändert, dass es an der Jahreszeit liegen kann.</translation>
    </message>
    <message>
      <source>Some changes were skipped. Press Skip to go through them.</source>
      <translation>Einige Veränderungen wurden übersprungen. Klicken Sie auf „Weiter“, um sie durchzugehen.</translation>
    </message>
    <message>
      <source>Some crowns have a species. Next, press Learn in the review to name the rest.</source>
      <translation>Einige Kronen haben eine Baumart. Klicken Sie nun in der Prüfung auf Lernen, um die übrigen zu benennen.</translation>
    </message>
    <message>
      <source>Some points were skipped. Go back to label them.</source>
      <translation>Einige Punkte wurden übersprungen. Gehen Sie zurück, um sie zu bestimmen.</translation>
    </message>
    <message>
      <source>Species</source>
      <translation>Baumart</translation>
    </message>
    <message>
      <source>Species column</source>
      <translation>Baumartenspalte</translation>
    </message>
    <message>
      <source>Species field</source>
      <translation>Baumartenfeld</translation>
    </message>
    <message>
      <source>Species list</source>
      <translation>Baumartenliste</translation>
    </message>
    <message>
      <source>Species map</source>
      <translation>Baumartenkarte</translation>
    </message>
    <message>
      <source>Species right</source>
      <translation>Baumart richtig</translation>
    </message>
    <message>
      <source>Species unknown</source>
      <translation>Baumart unbekannt</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>Bestand</translation>
    </message>
    <message>
      <source>Stand name field</source>
      <translation>Feld mit Bestandesname</translation>
    </message>
    <message>
      <source>Stand report</source>
      <translation>Bestandesbericht</translation>
    </message>
    <message>
      <source>Stand table</source>
      <translation>Bestandestabelle</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Bestände</translation>
    </message>
    <message>
      <source>Start reviewing</source>
      <translation>Prüfung starten</translation>
    </message>
    <message>
      <source>Starter: trees and dead trees, no species</source>
      <translation>Starter: lebende und tote Bäume, ohne Baumarten</translation>
    </message>
    <message>
      <source>Starting model</source>
      <translation>Ausgangsmodell</translation>
    </message>
    <message>
      <source>Starting the engine</source>
      <translation>Rechenmodul wird gestartet</translation>
    </message>
    <message>
      <source>Status of the species</source>
      <translation>Status der Baumart</translation>
    </message>
    <message>
      <source>Stems</source>
      <translation>Stämme</translation>
    </message>
    <message>
      <source>Stems per ha</source>
      <translation>Stämme je ha</translation>
    </message>
    <message>
      <source>Stems per hectare by stem diameter (cm), in all stands</source>
      <translation>Stämme je Hektar nach Stammdurchmesser (cm), in allen Beständen</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
      <source>Step {step} of {steps}: validation mIoU {miou:.3f}.</source>
      <translation>Schritt {step} von {steps}: Validierungs-mIoU {miou:.3f}.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Straten</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Stratum</translation>
    </message>
    <message>
      <source>Such as EPSG:25832. By default the map's. A KMZ is always in WGS 84.</source>
      <translation>Etwa EPSG:25832. Vorgabe: das der Karte. Eine KMZ-Datei ist immer in WGS 84.</translation>
    </message>
    <message>
      <source>Such as EPSG:32617, if the file does not name it.</source>
      <translation>Etwa EPSG:32617, falls die Datei es nicht nennt.</translation>
    </message>
    <message>
      <source>Summing the stands</source>
      <translation>Bestände werden summiert</translation>
    </message>
    <message>
      <source>Sums the visible crowns and the gaps by stand and species, as CSV, xlsx, layers and a report. With field plots it adds stems, basal area and volume, each with its error.</source>
      <translation>Summiert die sichtbaren Kronen und die Lücken nach Bestand und Baumart, als CSV, xlsx, Layer und Bericht. Mit Probeflächen kommen Stammzahl, Grundfläche und Vorrat hinzu, jeweils mit ihrem Fehler.</translation>
    </message>
    <message>
      <source>Sweep the map</source>
      <translation>Streifenweise</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Take back the last step, even one from another day</source>
      <translation>Den letzten Schritt zurücknehmen, auch von einem anderen Tag</translation>
    </message>
    <message>
      <source>Take in a colleague's reviewed crowns</source>
      <translation>Von anderen geprüfte Kronen übernehmen</translation>
    </message>
    <message>
      <source>Taught model</source>
      <translation>Angelerntes Modell</translation>
    </message>
    <message>
      <source>Taught {species} conditions from {crowns} crowns. The model is {path}.</source>
      <translation>{species} Zustände aus {crowns} Kronen angelernt. Das Modell ist {path}.</translation>
    </message>
    <message>
      <source>Taught {species} species from {crowns} crowns. The model is {path}.</source>
      <translation>{species} Baumarten aus {crowns} Kronen angelernt. Das Modell ist {path}.</translation>
    </message>
    <message>
      <source>Teach species</source>
      <translation>Baumarten anlernen</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>Geländemodell</translation>
    </message>
    <message>
      <source>Test the engine, and copy a report for a bug tracker</source>
      <translation>Das Rechenmodul testen und einen Bericht zum Melden von Fehlern kopieren</translation>
    </message>
    <message>
      <source>That is {change} percentage points since the last round.</source>
      <translation>Das sind {change} Prozentpunkte seit der letzten Runde.</translation>
    </message>
    <message>
      <source>That outline is not on the current crown. Use Draw for a new one.</source>
      <translation>Dieser Umriss liegt nicht auf der aktuellen Krone. Verwenden Sie „Anlegen“ für eine neue.</translation>
    </message>
    <message>
      <source>That outline is too small, or lies on crowns that were reviewed. Change those first.</source>
      <translation>Dieser Umriss ist zu klein oder liegt auf geprüften Kronen. Ändern Sie diese zuerst.</translation>
    </message>
    <message>
      <source>That review is of another flight. Press “Follow the trees” to carry its trees and labels over to this orthophoto, in a new map.</source>
      <translation>Diese Prüfung gehört zu einer anderen Befliegung. Klicken Sie auf „Bäume verfolgen“, um ihre Bäume und Bestimmungen in einer neuen Karte auf dieses Orthofoto zu übertragen.</translation>
    </message>
    <message>
      <source>That step was passed over: the map has been changed in another way since.</source>
      <translation>Dieser Schritt wurde übergangen: Die Karte wurde seither auf andere Weise geändert.</translation>
    </message>
    <message>
      <source>The GPU ran short of memory, so it now takes {count} at a time.</source>
      <translation>Der GPU-Speicher wurde knapp, daher werden nun je {count} auf einmal verarbeitet.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because CUDA {cuda} does not start with its driver, {driver}. Update the driver, and restart the computer.</source>
      <translation>Die GPU {name} wird nicht genutzt, weil CUDA {cuda} mit ihrem Treiber {driver} nicht startet. Aktualisieren Sie den Treiber und starten Sie den Computer neu.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because it is too old for CUDA {cuda}. Press Check and repair, or install the cu126 build of torch.</source>
      <translation>Die GPU {name} wird nicht genutzt, weil sie für CUDA {cuda} zu alt ist. Klicken Sie auf „Prüfen und reparieren“ oder installieren Sie die cu126-Version von torch.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the engine was set up without its libraries. Press Check and repair, or install a CUDA build of torch.</source>
      <translation>Die GPU {name} wird nicht genutzt, weil das Rechenmodul ohne ihre Bibliotheken eingerichtet wurde. Klicken Sie auf „Prüfen und reparieren“ oder installieren Sie eine CUDA-Version von torch.</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the variable CUDA_VISIBLE_DEVICES hides it. Unset that.</source>
      <translation>Die GPU {name} wird nicht genutzt, weil die Variable CUDA_VISIBLE_DEVICES sie verbirgt. Entfernen Sie diese Variable.</translation>
    </message>
    <message>
      <source>The GPU's libraries could not be fetched from PyTorch's own server, so the CPU is used. Allow that server in the firewall, and press Check and repair.</source>
      <translation>Die GPU-Bibliotheken ließen sich nicht vom PyTorch-Server laden, daher rechnet die CPU. Geben Sie den Server in der Firewall frei und klicken Sie auf „Prüfen und reparieren“.</translation>
    </message>
    <message>
      <source>The area is marked as completely labelled.</source>
      <translation>Die Fläche ist als vollständig bestimmt markiert.</translation>
    </message>
    <message>
      <source>The bands are {value}. Give red, green and blue as three different numbers from 1 to {count}, such as 3,2,1.</source>
      <translation>Die Kanäle sind {value}. Geben Sie Rot, Grün und Blau als drei verschiedene Zahlen von 1 bis {count} an, etwa 3,2,1.</translation>
    </message>
    <message>
      <source>The bundle is {path}. Copy that folder to the other computer.</source>
      <translation>Das Paket ist {path}. Kopieren Sie diesen Ordner auf den anderen Computer.</translation>
    </message>
    <message>
      <source>The canopy's area by class on the whole map, corrected by the sample, with its 95 % interval.</source>
      <translation>Die Fläche des Kronendachs je Klasse auf der ganzen Karte, durch die Stichprobe korrigiert, mit 95-%-Intervall.</translation>
    </message>
    <message>
      <source>The change shown is right</source>
      <translation>Die gezeigte Veränderung stimmt</translation>
    </message>
    <message>
      <source>The changes are those since the earlier flight.</source>
      <translation>Die Veränderungen gelten seit der früheren Befliegung.</translation>
    </message>
    <message>
      <source>The client's coordinate system</source>
      <translation>Koordinatensystem des Auftraggebers</translation>
    </message>
    <message>
      <source>The cloud has no coordinate system, so the layers have its local coordinates, in {unit}. If it has one, give it under “Coordinate system”.</source>
      <translation>Die Punktwolke hat kein Koordinatensystem, daher haben die Layer ihre lokalen Koordinaten, in {unit}. Falls sie eines hat, geben Sie es unter „Koordinatensystem“ an.</translation>
    </message>
    <message>
      <source>The cloud holds no ground, so heights are measured from the feet of the stems.</source>
      <translation>Die Punktwolke enthält keinen Boden, daher werden die Höhen vom Stammfuß aus gemessen.</translation>
    </message>
    <message>
      <source>The codes alive and dead must stay. You can change their names.</source>
      <translation>Die Kürzel alive und dead müssen bleiben. Ihre Namen können Sie ändern.</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Add a new class instead.</source>
      <translation>Die Kürzel tree und unknown bedeuten, dass keine Baumart angegeben ist. Fügen Sie stattdessen eine neue Klasse hinzu.</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Label those crowns instead.</source>
      <translation>Die Kürzel tree und unknown bedeuten, dass keine Baumart angegeben ist. Bestimmen Sie stattdessen diese Kronen.</translation>
    </message>
    <message>
      <source>The colour images that show the crowns.</source>
      <translation>Die Farbbilder, die die Kronen zeigen.</translation>
    </message>
    <message>
      <source>The column {name} of {path} differs in every row, so it names trees and not species. Give the right heading under “Species column”.</source>
      <translation>Die Spalte {name} in {path} ist in jeder Zeile anders, benennt also Bäume und keine Baumarten. Geben Sie unter „Baumartenspalte“ die richtige Überschrift an.</translation>
    </message>
    <message>
      <source>The composition is by the crown area of living trees with a species, rounded by largest remainders.</source>
      <translation>Die Baumartenanteile beruhen auf der Schirmfläche lebender Bäume mit Baumart, gerundet nach größten Resten.</translation>
    </message>
    <message>
      <source>The coordinates of {path} do not fit its coordinate system. Assign it the right one.</source>
      <translation>Die Koordinaten von {path} passen nicht zum Koordinatensystem der Datei. Weisen Sie ihr das richtige zu.</translation>
    </message>
    <message>
      <source>The count of crowns was not checked.</source>
      <translation>Die Kronenzahl wurde nicht geprüft.</translation>
    </message>
    <message>
      <source>The crown before</source>
      <translation>Die vorherige Krone</translation>
    </message>
    <message>
      <source>The crown size is {value}. Give auto, smaller, usual, larger, or a width from {minimum} to {maximum} metres.</source>
      <translation>Die Kronengröße ist {value}. Geben Sie auto, smaller, usual, larger oder eine Breite von {minimum} bis {maximum} Metern an.</translation>
    </message>
    <message>
      <source>The crowns of the earlier flight, or their folder.</source>
      <translation>Die Kronen der früheren Befliegung oder ihr Ordner.</translation>
    </message>
    <message>
      <source>The crowns of this stand are unlike those of every plot, so its figures may be further off than their intervals say.</source>
      <translation>Die Kronen dieses Bestandes ähneln denen keiner Probefläche, daher können seine Zahlen stärker abweichen, als ihre Intervalle angeben.</translation>
    </message>
    <message>
      <source>The crowns of {path} lie outside this map.</source>
      <translation>Die Kronen aus {path} liegen außerhalb dieser Karte.</translation>
    </message>
    <message>
      <source>The crowns were outlined on {day} with the model “{model}” ({hash}), at a resolution of {gsd} m, on the orthophoto “{image}”.</source>
      <translation>Die Kronen wurden am {day} mit dem Modell „{model}“ ({hash}) bei einer Auflösung von {gsd} m auf dem Orthofoto „{image}“ abgegrenzt.</translation>
    </message>
    <message>
      <source>The crowns' layer names these models: {models}.</source>
      <translation>Der Kronenlayer nennt diese Modelle: {models}.</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds no history and no reviewers' names.</source>
      <translation>Die Lieferung ist {path}. Sie enthält weder den Verlauf noch die Namen der Prüfenden.</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds the history and the reviewers' names.</source>
      <translation>Die Lieferung ist {path}. Sie enthält den Verlauf und die Namen der Prüfenden.</translation>
    </message>
    <message>
      <source>The device {device} cannot be used ({reason}). Set “Device” to auto or cpu, or update the graphics driver.</source>
      <translation>Das Gerät {device} ist nicht nutzbar ({reason}). Stellen Sie „Gerät“ auf auto oder cpu, oder aktualisieren Sie den Grafiktreiber.</translation>
    </message>
    <message>
      <source>The diameters in {path} run from {least} to {most} cm, which cannot be right. Put their unit into the heading, as in dbh (mm), and check for typing errors.</source>
      <translation>Die Durchmesser in {path} reichen von {least} bis {most} cm, was nicht stimmen kann. Schreiben Sie ihre Einheit in die Überschrift, etwa dbh (mm), und prüfen Sie auf Tippfehler.</translation>
    </message>
    <message>
      <source>The drive of {path} is full. Free some space and start again: a map goes on where it stopped.</source>
      <translation>Das Laufwerk von {path} ist voll. Schaffen Sie Platz und starten Sie erneut: Eine Kartierung geht dort weiter, wo sie aufgehört hat.</translation>
    </message>
    <message>
      <source>The earlier map did not cover this ground.</source>
      <translation>Die frühere Karte deckte diese Fläche nicht ab.</translation>
    </message>
    <message>
      <source>The earlier map was made on {name}, which is no longer there. Give that file under “Earlier orthophoto”.</source>
      <translation>Die frühere Karte entstand auf {name}, das nicht mehr vorhanden ist. Geben Sie diese Datei unter „Früheres Orthofoto“ an.</translation>
    </message>
    <message>
      <source>The engine is not set up, or needs an update. Open the Set-up tab of the MonoCrown panel.</source>
      <translation>Das Rechenmodul ist nicht eingerichtet oder muss aktualisiert werden. Öffnen Sie im MonoCrown-Bedienfeld den Reiter „Einrichten“.</translation>
    </message>
    <message>
      <source>The engine is ready, in {path}.</source>
      <translation>Das Rechenmodul ist bereit, in {path}.</translation>
    </message>
    <message>
      <source>The engine runs in {path}.</source>
      <translation>Das Rechenmodul läuft in {path}.</translation>
    </message>
    <message>
      <source>The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; if it repeats, report it with the Diagnostics of the Set-up tab.</source>
      <translation>Das Rechenmodul wurde unerwartet beendet ({reason}). Ihre Layer sind unverändert. Versuchen Sie es erneut; tritt der Fehler wieder auf, melden Sie ihn mit der „Diagnose“ aus dem Reiter „Einrichten“.</translation>
    </message>
    <message>
      <source>The engine works on {device} in {precision}: {seconds} s for a window.</source>
      <translation>Das Rechenmodul arbeitet auf {device} in {precision}: {seconds} s je Bildfenster.</translation>
    </message>
    <message>
      <source>The engine's libraries need a recent Microsoft Visual C++ Redistributable (x64), which this computer lacks. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, which may need an administrator, and start the set-up again.</source>
      <translation>Die Bibliotheken der Engine brauchen ein aktuelles Microsoft Visual C++ Redistributable (x64), das auf diesem Computer fehlt. Installieren Sie es von https://aka.ms/vs/17/release/vc_redist.x64.exe, wofür Administratorrechte nötig sein können, und starten Sie die Einrichtung erneut.</translation>
    </message>
    <message>
      <source>The engine's libraries need macOS 14 or later on Apple silicon. Update macOS, or use another computer.</source>
      <translation>Die Bibliotheken der Engine brauchen macOS 14 oder neuer auf Apple Silicon. Aktualisieren Sie macOS, oder verwenden Sie einen anderen Computer.</translation>
    </message>
    <message>
      <source>The equations in {path} need heights, and fewer than {limit} stems have one. Measure more heights, or use equations without c.</source>
      <translation>Die Gleichungen in {path} brauchen Höhen, und weniger als {limit} Stämme haben eine. Messen Sie mehr Höhen oder verwenden Sie Gleichungen ohne c.</translation>
    </message>
    <message>
      <source>The estimators are those of Olofsson et al. (2014), in the general form of Stehman (2014). Intervals assume a normal distribution, and do not cover the interpreters' own errors.</source>
      <translation>Die Schätzer folgen Olofsson et al. (2014) in der allgemeinen Form von Stehman (2014). Die Intervalle setzen eine Normalverteilung voraus und decken Fehler der Interpreten nicht ab.</translation>
    </message>
    <message>
      <source>The field that holds each point's true class.</source>
      <translation>Das Feld mit der wahren Klasse jedes Punkts.</translation>
    </message>
    <message>
      <source>The field that holds the species code.</source>
      <translation>Das Feld mit dem Baumartenkürzel.</translation>
    </message>
    <message>
      <source>The figures for stems are of living trees, and are calibrated on {count} field plots.</source>
      <translation>Die Stammwerte gelten für lebende Bäume und sind an {count} Probeflächen kalibriert.</translation>
    </message>
    <message>
      <source>The figures for stems follow the semi-individual tree crown approach of Breidenbach et al. (2010): the crowns stand for all the stems under them, hidden ones too. They hold for stems as thick as those measured in the plots, which start at {dbh} cm at breast height. The intervals come from the plots that were left out, and assume that the plots are typical of the stands.</source>
      <translation>Die Stammkennzahlen folgen dem Semi-Einzelbaumkronen-Ansatz (semi-individual tree crown) von Breidenbach et al. (2010): Die Kronen stehen für alle Stämme unter ihnen, auch die verdeckten. Die Zahlen gelten für Stämme, die so stark sind wie die in den Probeflächen gemessenen, also ab {dbh} cm in Brusthöhe. Die Intervalle stammen von den weggelassenen Probeflächen und setzen voraus, dass die Probeflächen für die Bestände typisch sind.</translation>
    </message>
    <message>
      <source>The file to write (.gpkg).</source>
      <translation>Die Ausgabedatei (.gpkg).</translation>
    </message>
    <message>
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation>Die Ausgabedatei (.gpkg, .geojson oder .fgb).</translation>
    </message>
    <message>
      <source>The flights could not be aligned here.</source>
      <translation>Die Befliegungen ließen sich hier nicht aufeinander ausrichten.</translation>
    </message>
    <message>
      <source>The fold to score on. With 0 all tiles are trained on, and none scored.</source>
      <translation>Die Teilmenge, auf der bewertet wird. Bei 0 wird mit allen Kacheln trainiert und keine bewertet.</translation>
    </message>
    <message>
      <source>The ground in {path} lies about {offset} m from the terrain model {terrain}. Check that the two are not swapped, and bring them to one vertical datum and unit. A canopy height model needs no terrain model.</source>
      <translation>Der Boden in {path} liegt etwa {offset} m vom Geländemodell {terrain} entfernt. Prüfen Sie, ob beide vertauscht sind, und bringen Sie sie auf denselben Höhenbezug und dieselbe Einheit. Ein Kronenhöhenmodell braucht kein Geländemodell.</translation>
    </message>
    <message>
      <source>The heading of the stem table's species column, if MonoCrown does not find it.</source>
      <translation>Die Überschrift der Baumartenspalte in der Stammtabelle, falls MonoCrown sie nicht findet.</translation>
    </message>
    <message>
      <source>The heights seem shifted by {size} m against the image: they lie {east} m east and {north} m north of it. Crown heights may be wrong until the two are aligned.</source>
      <translation>Die Höhen scheinen um {size} m gegen das Bild versetzt: Sie liegen {east} m östlich und {north} m nördlich davon. Die Kronenhöhen können falsch sein, bis beide deckungsgleich sind.</translation>
    </message>
    <message>
      <source>The image's resolution is {image_cm} cm and the model was trained at {model_cm} cm. Expect missed crowns and wrong species.</source>
      <translation>Das Bild hat eine Auflösung von {image_cm} cm, das Modell wurde mit {model_cm} cm trainiert. Rechnen Sie mit übersehenen Kronen und falschen Baumarten.</translation>
    </message>
    <message>
      <source>The image's {image_cm} cm pixels are averaged to the model's resolution of {model_cm} cm. A model trained at a finer resolution could use their detail.</source>
      <translation>Die Bildpixel von {image_cm} cm werden auf die Modellauflösung von {model_cm} cm gemittelt. Ein mit feinerer Auflösung trainiertes Modell könnte ihre Details nutzen.</translation>
    </message>
    <message>
      <source>The imagery has {image_cm} cm and this set {tiles_cm} cm, so fine detail is lost. Export into an empty folder to keep it.</source>
      <translation>Die Bilder haben {image_cm} cm und dieser Satz {tiles_cm} cm, daher gehen Feinheiten verloren. Exportieren Sie in einen leeren Ordner, um sie zu behalten.</translation>
    </message>
    <message>
      <source>The imagery is scattered over {count} km², and one map spans at most {limit} km². Map the distant plots into folders of their own.</source>
      <translation>Die Bilddaten sind über {count} km² verstreut, und eine Karte umfasst höchstens {limit} km². Kartieren Sie die entfernten Flächen in eigene Ordner.</translation>
    </message>
    <message>
      <source>The images do not tell</source>
      <translation>Die Bilder lassen es nicht erkennen</translation>
    </message>
    <message>
      <source>The images have no georeferencing and no split, so the folds follow the order of their names. If neighbours fall in different folds, the scores are too high.</source>
      <translation>Die Bilder haben weder Georeferenzierung noch Aufteilung, daher folgen die Teilmengen der Reihenfolge ihrer Namen. Fallen Nachbarbilder in verschiedene Teilmengen, ist die Bewertung zu hoch.</translation>
    </message>
    <message>
      <source>The installer cannot be fetched through a SOCKS proxy, nor without it. Choose an HTTP proxy under Settings &gt; Options &gt; Network, or give a mirror on the Set-up tab.</source>
      <translation>Das Installationsprogramm lässt sich weder über einen SOCKS-Proxy noch ohne ihn laden. Wählen Sie unter Einstellungen &gt; Optionen &gt; Netzwerk einen HTTP-Proxy oder geben Sie im Reiter „Einrichten“ einen Spiegelserver an.</translation>
    </message>
    <message>
      <source>The labelled points.</source>
      <translation>Die Punkte mit Bestimmung.</translation>
    </message>
    <message>
      <source>The labels give {count} conditions on the imagery. Label crowns of at least two. Dead trees count once there are {limit} of them.</source>
      <translation>Die Bestimmungen ergeben {count} Zustände auf dem Bild. Bestimmen Sie Kronen von mindestens zwei Zuständen. Tote Bäume zählen, sobald es {limit} davon gibt.</translation>
    </message>
    <message>
      <source>The labels give {count} species on the imagery. Label crowns of at least two.</source>
      <translation>Die Bestimmungen ergeben {count} Baumart(en) auf dem Bild. Bestimmen Sie Kronen von mindestens zwei Arten.</translation>
    </message>
    <message>
      <source>The labels lie in too few places for four folds, and fill {count}. Label elsewhere too, or export smaller tiles.</source>
      <translation>Die Bestimmungen liegen an zu wenigen Orten für vier Teilmengen und füllen nur {count}. Bestimmen Sie auch anderswo Kronen oder exportieren Sie kleinere Kacheln.</translation>
    </message>
    <message>
      <source>The layer has unsaved edits from QGIS's own tools. Save or discard them first.</source>
      <translation>Der Layer hat ungespeicherte Änderungen aus den QGIS-Werkzeugen. Speichern oder verwerfen Sie diese zuerst.</translation>
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF.</source>
      <translation>Der Layer {name} ist keine Rasterdatei. Exportieren Sie ihn als GeoTIFF.</translation>
    </message>
    <message>
      <source>The line must run right across a crown, from outside to outside.</source>
      <translation>Die Linie muss ganz durch eine Krone verlaufen, von außen nach außen.</translation>
    </message>
    <message>
      <source>The list has these codes: {codes}</source>
      <translation>Die Liste hat diese Kürzel: {codes}</translation>
    </message>
    <message>
      <source>The loss stopped being a number at step {step}. Lower the “Learning rate”, or set “Number format” to fp32.</source>
      <translation>Der Verlust war bei Schritt {step} keine Zahl mehr. Senken Sie die „Lernrate“, oder stellen Sie „Zahlenformat“ auf fp32.</translation>
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a “Terrain model” too, or a canopy height model.</source>
      <translation>Die niedrigsten Werte in {path} liegen bei etwa {lowest} m und sehen daher nach Meereshöhen aus. Geben Sie auch ein „Geländemodell“ an, oder ein Kronenhöhenmodell.</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy as the sample corrects it:</source>
      <translation>Die wichtigsten Baumarten nach ihrem durch die Stichprobe korrigierten Anteil am Kronendach:</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy:</source>
      <translation>Die Hauptbaumarten, nach ihrem Anteil am Kronendach:</translation>
    </message>
    <message>
      <source>The map and the reference share no species code. Check the field and its spelling.</source>
      <translation>Karte und Referenz haben kein gemeinsames Baumartenkürzel. Prüfen Sie das Feld und die Schreibweise.</translation>
    </message>
    <message>
      <source>The map has changed since the sample was drawn, at {count} of its points. The figures are for today's map on the {hectares} ha that were sampled. They are too high if it was corrected with the sample's points in view.</source>
      <translation>Die Karte hat sich seit dem Ziehen der Stichprobe an {count} ihrer Punkte geändert. Die Zahlen gelten für die heutige Karte auf den beprobten {hectares} ha. Sie sind zu hoch, falls die Karte bei sichtbaren Stichprobenpunkten korrigiert wurde.</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems that no much thicker neighbour overtops. The difference is {error} %.</source>
      <translation>Die Karte hat {mapped} lebende Kronen auf den Probeflächen. Dort stehen {counted} lebende Stämme, die kein viel stärkerer Nachbar überschirmt. Der Unterschied beträgt {error} %.</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems, hidden ones included. The difference is {error} %.</source>
      <translation>Die Karte hat {mapped} lebende Kronen auf den Probeflächen. Dort stehen {counted} lebende Stämme, verdeckte eingeschlossen. Der Unterschied beträgt {error} %.</translation>
    </message>
    <message>
      <source>The map is hidden meanwhile, and never learns from these labels.</source>
      <translation>Die Karte ist solange ausgeblendet und lernt nie aus diesen Bestimmungen.</translation>
    </message>
    <message>
      <source>The map names no species, so these answers count as a tree: {codes}. Write no tree for any that is not one.</source>
      <translation>Die Karte nennt keine Baumarten, daher zählen diese Antworten als Baum: {codes}. Schreiben Sie no tree für jede, die keiner ist.</translation>
    </message>
    <message>
      <source>The map was in a temporary folder. It is now in {path}.</source>
      <translation>Die Karte lag in einem temporären Ordner. Sie liegt jetzt in {path}.</translation>
    </message>
    <message>
      <source>The map's accuracy is not assessed here.</source>
      <translation>Die Genauigkeit der Karte wird hier nicht ausgewertet.</translation>
    </message>
    <message>
      <source>The mapped canopy's area by class, in all stands.</source>
      <translation>Die Fläche des kartierten Kronendachs nach Klasse, in allen Beständen.</translation>
    </message>
    <message>
      <source>The masks hold only 0 and 255, so 255 is taken for tree.</source>
      <translation>Die Masken enthalten nur 0 und 255, daher gilt 255 als Baum.</translation>
    </message>
    <message>
      <source>The masks hold the value {value}, which {path} lacks. Add its row.</source>
      <translation>Die Masken enthalten den Wert {value}, der in {path} fehlt. Ergänzen Sie eine Zeile dafür.</translation>
    </message>
    <message>
      <source>The model and the imagery disagree.</source>
      <translation>Modell und Bild widersprechen sich.</translation>
    </message>
    <message>
      <source>The model file to write (.safetensors).</source>
      <translation>Die zu schreibende Modelldatei (.safetensors).</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. Tested on places that it did not learn from, it names {accuracy} right.</source>
      <translation>Das Modell hat aus {count} Kronen gelernt. An Orten, aus denen es nicht gelernt hat, bestimmt es {accuracy} richtig.</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. To know how often it is right, label 20 or more, spread over the map.</source>
      <translation>Das Modell hat aus {count} Kronen gelernt. Um zu wissen, wie oft es richtig liegt, bestimmen Sie 20 oder mehr, über die Karte verteilt.</translation>
    </message>
    <message>
      <source>The model is {path}.</source>
      <translation>Das Modell ist {path}.</translation>
    </message>
    <message>
      <source>The model is {share} sure.</source>
      <translation>Das Modell ist zu {share} sicher.</translation>
    </message>
    <message>
      <source>The model now outlines {after} of your {count} crowns right, and before it did {before}. Its F1 score on them rose from {f1_before} to {f1_after}. Each was checked with settings that were chosen without it.</source>
      <translation>Das Modell grenzt jetzt {after} Ihrer {count} Kronen richtig ab, vorher waren es {before}. Sein F1-Wert darauf stieg von {f1_before} auf {f1_after}. Jede Krone wurde mit Einstellungen geprüft, die ohne sie gewählt wurden.</translation>
    </message>
    <message>
      <source>The model outlines {before} of your {count} crowns right, and no other setting does better on crowns that were left out of the choice. So the outlines stay as they are. Correct more of them, or train a model.</source>
      <translation>Das Modell grenzt {before} Ihrer {count} Kronen richtig ab, und keine andere Einstellung ist besser bei Kronen, die nicht in die Wahl eingingen. Die Umrisse bleiben daher, wie sie sind. Korrigieren Sie mehr davon oder trainieren Sie ein Modell.</translation>
    </message>
    <message>
      <source>The model runs on this computer's {device} (number format {precision}).</source>
      <translation>Das Modell läuft auf {device} dieses Computers (Zahlenformat {precision}).</translation>
    </message>
    <message>
      <source>The model that will find the crowns: starter, or a model file.</source>
      <translation>Das Modell, das die Kronen finden soll: starter oder eine Modelldatei.</translation>
    </message>
    <message>
      <source>The model to fine-tune and to compare with: starter, or your last.</source>
      <translation>Das Modell zum Nachtrainieren und Vergleichen: starter oder Ihr letztes.</translation>
    </message>
    <message>
      <source>The model was not saved ({reason}). Press Learn, and choose another place.</source>
      <translation>Das Modell wurde nicht gespeichert ({reason}). Klicken Sie auf „Lernen“ und wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
      <source>The model {name} was not found. Give a model file, or one of: {bundled}.</source>
      <translation>Das Modell {name} wurde nicht gefunden. Geben Sie eine Modelldatei an oder eines von: {bundled}.</translation>
    </message>
    <message>
      <source>The network in {path} is damaged. Delete that folder, so that it is downloaded again.</source>
      <translation>Das Netz in {path} ist beschädigt. Löschen Sie diesen Ordner, damit es neu heruntergeladen wird.</translation>
    </message>
    <message>
      <source>The networks (Hugging Face)</source>
      <translation>Die neuronalen Netze (Hugging Face)</translation>
    </message>
    <message>
      <source>The new flight lies {shift_m} m from the old one ({shift_east_m} m east, {shift_north_m} m north). From place to place that differs by up to {shift_spread_m} m.</source>
      <translation>Die neue Befliegung ist um {shift_m} m gegen die alte verschoben ({shift_east_m} m nach Osten, {shift_north_m} m nach Norden). Von Ort zu Ort schwankt das um bis zu {shift_spread_m} m.</translation>
    </message>
    <message>
      <source>The next crown, without deciding</source>
      <translation>Zur nächsten Krone, ohne zu entscheiden</translation>
    </message>
    <message>
      <source>The next point</source>
      <translation>Der nächste Punkt</translation>
    </message>
    <message>
      <source>The number of patches in one step of training.</source>
      <translation>Die Zahl der Ausschnitte in einem Trainingsschritt.</translation>
    </message>
    <message>
      <source>The numbers of the red, green and blue bands, such as 3,2,1. By default the file or its symbology says which they are.</source>
      <translation>Die Nummern des roten, grünen und blauen Kanals, etwa 3,2,1. Normalerweise ergeben sie sich aus der Datei oder ihrer Symbolisierung.</translation>
    </message>
    <message>
      <source>The outline is wrong. It is left out of learning until you redraw it</source>
      <translation>Der Umriss ist falsch. Er wird beim Lernen ausgelassen, bis Sie ihn neu zeichnen</translation>
    </message>
    <message>
      <source>The overall accuracy is the share of the whole map that has the right class, by a sample of {count} points.</source>
      <translation>Die Gesamtgenauigkeit ist der Anteil der ganzen Karte mit der richtigen Klasse, nach einer Stichprobe von {count} Punkten.</translation>
    </message>
    <message>
      <source>The overall accuracy is {value} ± {ci95} %, from {points} points.</source>
      <translation>Die Gesamtgenauigkeit beträgt {value} ± {ci95} %, aus {points} Punkten.</translation>
    </message>
    <message>
      <source>The overlap is {value}. Give at most half a tile, {limit}.</source>
      <translation>Die Überlappung beträgt {value}. Geben Sie höchstens eine halbe Kachel an, also {limit}.</translation>
    </message>
    <message>
      <source>The path {path} is too long for Windows. Choose a folder nearer the top of the drive.</source>
      <translation>Der Pfad {path} ist für Windows zu lang. Wählen Sie einen Ordner näher am Stammverzeichnis des Laufwerks.</translation>
    </message>
    <message>
      <source>The pixels in {path} range from {finest} to {coarsest} m. Bring them to one size, or give the “Pixel size on the ground (m)” that counts.</source>
      <translation>Die Pixel in {path} messen {finest} bis {coarsest} m. Bringen Sie sie auf eine Größe, oder geben Sie die maßgebliche „Pixelgröße am Boden (m)“ an.</translation>
    </message>
    <message>
      <source>The pixels of {path} are {size} m wide, too coarse to show crowns. Use imagery of {limit} m or finer, or correct its coordinate system.</source>
      <translation>Die Pixel von {path} sind {size} m breit, zu grob für Kronen. Verwenden Sie Bilder mit {limit} m oder feiner, oder korrigieren Sie das Koordinatensystem.</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} has no position. Give its coordinates, or remove the row.</source>
      <translation>Die Probefläche in Zeile {row} von {path} hat keine Position. Geben Sie ihre Koordinaten an, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} is a point without a radius from 1 to 200 m. Add a column named radius, or give one “Plot radius (m)” for all.</source>
      <translation>Die Probefläche in Zeile {row} von {path} ist ein Punkt ohne Radius von 1 bis 200 m. Ergänzen Sie eine Spalte namens radius, oder geben Sie einen „Probeflächenradius (m)“ für alle an.</translation>
    </message>
    <message>
      <source>The point before</source>
      <translation>Der vorherige Punkt</translation>
    </message>
    <message>
      <source>The polygons to classify.</source>
      <translation>Die zu klassifizierenden Polygone.</translation>
    </message>
    <message>
      <source>The prior to store in depth/. By default canopy.</source>
      <translation>Die Tiefeninformation, die in depth/ gespeichert wird. Vorgabe: canopy.</translation>
    </message>
    <message>
      <source>The public network {name} could not be downloaded ({reason}). It is needed once: connect to the internet, check that huggingface.co is reachable, and try again.</source>
      <translation>Das öffentliche Netz {name} ließ sich nicht herunterladen ({reason}). Das ist einmalig nötig: Verbinden Sie sich mit dem Internet, prüfen Sie, ob huggingface.co erreichbar ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The reference marks no ground as bare, so the pixel measures cannot see false canopy. Under “Plots”, give the areas in which it holds every tree.</source>
      <translation>Die Referenz markiert keinen Boden als baumfrei, daher erkennen die Pixelmaße kein falsches Kronendach. Geben Sie unter „Probeflächen“ die Flächen an, auf denen sie jeden Baum enthält.</translation>
    </message>
    <message>
      <source>The reference's field of species codes. By default species, if it has one.</source>
      <translation>Das Feld der Referenz mit den Baumartenkürzeln. Vorgabe: species, falls vorhanden.</translation>
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation>Das Gebiet liegt außerhalb von {path}. Wählen Sie ein Gebiet auf dem Bild und prüfen Sie beide Koordinatensysteme.</translation>
    </message>
    <message>
      <source>The region of {name} is fetched first, so the time is not known.</source>
      <translation>Das Gebiet wird erst aus {name} geladen, daher ist die Dauer unbekannt.</translation>
    </message>
    <message>
      <source>The report is on the clipboard.</source>
      <translation>Der Bericht ist in der Zwischenablage.</translation>
    </message>
    <message>
      <source>The report is {path}.</source>
      <translation>Der Bericht ist {path}.</translation>
    </message>
    <message>
      <source>The report's map has no imagery. {path} is missing, or is too large to read without overviews. Put it back or build its overviews, and run this again.</source>
      <translation>Die Karte im Bericht hat kein Bild. {path} fehlt oder ist zu groß, um es ohne Übersichten (Pyramiden) zu lesen. Legen Sie es zurück oder erzeugen Sie seine Übersichten, und starten Sie erneut.</translation>
    </message>
    <message>
      <source>The review works on a copy. Your layer is not changed.</source>
      <translation>Die Prüfung arbeitet mit einer Kopie. Ihr Layer bleibt unverändert.</translation>
    </message>
    <message>
      <source>The same number gives the same random choices again.</source>
      <translation>Dieselbe Zahl ergibt wieder dieselben Zufallsentscheidungen.</translation>
    </message>
    <message>
      <source>The sample is labelled. Next, compare the map with it.</source>
      <translation>Die Stichprobe ist bestimmt. Vergleichen Sie nun die Karte mit ihr.</translation>
    </message>
    <message>
      <source>The sample is taken to be random within each of the map's classes.</source>
      <translation>Die Stichprobe wird innerhalb jeder Kartenklasse als zufällig angenommen.</translation>
    </message>
    <message>
      <source>The sample is unfinished: {count} of {total} points have no label, or are labelled unknown. They lie in these classes of the map: {strata}.</source>
      <translation>Die Stichprobe ist unvollständig: {count} von {total} Punkten haben kein Label oder sind als unbekannt bestimmt. Sie liegen in diesen Klassen der Karte: {strata}.</translation>
    </message>
    <message>
      <source>The sample was drawn at random within each of the map's classes, with the seed {seed}.</source>
      <translation>Die Stichprobe wurde innerhalb jeder Kartenklasse zufällig gezogen, mit dem Startwert {seed}.</translation>
    </message>
    <message>
      <source>The set-up did not finish. What has arrived is kept.</source>
      <translation>Die Einrichtung wurde nicht abgeschlossen. Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
      <source>The set-up stopped ({reason}). Check the connection, and the proxy under Settings &gt; Options &gt; Network, or give download mirrors on the Set-up tab. Then start it again: what has arrived is kept.</source>
      <translation>Die Einrichtung wurde abgebrochen ({reason}). Prüfen Sie die Verbindung und den Proxy unter Einstellungen &gt; Optionen &gt; Netzwerk, oder geben Sie im Reiter „Einrichten“ Download-Spiegelserver an. Starten Sie dann erneut: Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
      <source>The shapes in {path} lie outside {image}. Give them in the image's pixels, not in map coordinates.</source>
      <translation>Die Formen in {path} liegen außerhalb von {image}. Geben Sie sie in Pixeln des Bildes an, nicht in Kartenkoordinaten.</translation>
    </message>
    <message>
      <source>The sheets {other} and {sheet} of {path} give other values for the same stems, as two surveys would. Save the one that counts as a file of its own, or name it, as in {path}|layername={sheet}.</source>
      <translation>Die Blätter {other} und {sheet} in {path} nennen für dieselben Stämme verschiedene Werte, wie bei zwei Aufnahmen. Speichern Sie das maßgebliche als eigene Datei oder nennen Sie es, etwa {path}|layername={sheet}.</translation>
    </message>
    <message>
      <source>The species of unreviewed crowns come from the model “{model}”, which was taught on this map.</source>
      <translation>Die Baumarten ungeprüfter Kronen stammen vom Modell „{model}“, das an dieser Karte angelernt wurde.</translation>
    </message>
    <message>
      <source>The stand figures are the map's own, and no sample corrects them.</source>
      <translation>Die Bestandeswerte stammen aus der Karte selbst; keine Stichprobe korrigiert sie.</translation>
    </message>
    <message>
      <source>The stands' boundaries. Without them, the whole map is one stand.</source>
      <translation>Die Bestandesgrenzen. Ohne sie gilt die ganze Karte als ein Bestand.</translation>
    </message>
    <message>
      <source>The stands, field plots and report details are those under “Stands”.</source>
      <translation>Bestände, Probeflächen und Berichtsangaben sind die unter „Bestände“.</translation>
    </message>
    <message>
      <source>The table counts {crowns} crowns in {stands} stand(s). {outside} crowns lie outside.</source>
      <translation>Die Tabelle zählt {crowns} Kronen in {stands} Bestand/Beständen. {outside} Kronen liegen außerhalb.</translation>
    </message>
    <message>
      <source>The text in {path} cannot be read, because its encoding is not stated or is stated wrongly. In QGIS, choose the encoding under Layer Properties &gt; Source and use that layer, or save it as GeoPackage. For a shapefile you can also write the encoding, such as GBK or 1252, into a .cpg file of the same name.</source>
      <translation>Der Text in {path} ist nicht lesbar, weil seine Kodierung fehlt oder falsch angegeben ist. Wählen Sie in QGIS die Kodierung unter Layereigenschaften &gt; Quelle und verwenden Sie diesen Layer, oder speichern Sie ihn als GeoPackage. Bei einem Shapefile können Sie die Kodierung, etwa GBK oder 1252, auch in eine gleichnamige .cpg-Datei schreiben.</translation>
    </message>
    <message>
      <source>The tiles in {path} were cut with {name} set to {theirs}, not {value}. Use the same setting, or choose an empty folder.</source>
      <translation>Die Kacheln in {path} wurden mit {name} = {theirs} geschnitten, nicht {value}. Verwenden Sie dieselbe Einstellung, oder wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
      <source>The training tiles in {path} hold no labelled tree. Label more places, or set “Held-out fold” to 0. In a mask, 0 is no tree and 255 is not labelled.</source>
      <translation>Die Trainingskacheln in {path} enthalten keinen bestimmten Baum. Bestimmen Sie weitere Orte, oder setzen Sie „Zurückgehaltene Teilmenge“ auf 0. In einer Maske heißt 0 kein Baum und 255 nicht bestimmt.</translation>
    </message>
    <message>
      <source>The tree stands as it did</source>
      <translation>Der Baum steht wie zuvor</translation>
    </message>
    <message>
      <source>The true crowns, a raster of classes, or a labelled cloud. Unreviewed crowns do not count.</source>
      <translation>Die wahren Kronen, ein Klassenraster oder eine Punktwolke mit Baumnummern. Ungeprüfte Kronen zählen nicht.</translation>
    </message>
    <message>
      <source>The unfinished map in this folder had another image, model, region or setting, so this one starts from the beginning.</source>
      <translation>Die unfertige Karte in diesem Ordner wich in Bild, Modell, Gebiet oder Einstellungen ab, daher beginnt diese von vorn.</translation>
    </message>
    <message>
      <source>The unit of the coordinates, if the cloud has no coordinate system.</source>
      <translation>Die Einheit der Koordinaten, falls die Punktwolke kein Koordinatensystem hat.</translation>
    </message>
    <message>
      <source>The width of a pixel, for an image that has no coordinate system.</source>
      <translation>Die Breite eines Pixels, für ein Bild ohne Koordinatensystem.</translation>
    </message>
    <message>
      <source>The workers could not finish ({reason}). See their logs, and start again: the map goes on where it stopped.</source>
      <translation>Die Worker konnten nicht abschließen ({reason}). Sehen Sie in deren Protokolle und starten Sie erneut: Die Kartierung geht dort weiter, wo sie aufgehört hat.</translation>
    </message>
    <message>
      <source>The zip file is named after the delivery folder.</source>
      <translation>Die ZIP-Datei wird nach dem Abgabeordner benannt.</translation>
    </message>
    <message>
      <source>There are too few labels, or too few places, to estimate accuracy.</source>
      <translation>Es gibt zu wenige Bestimmungen oder Orte, um die Genauigkeit zu schätzen.</translation>
    </message>
    <message>
      <source>There is no current crown. Click on one first.</source>
      <translation>Es gibt keine aktuelle Krone. Klicken Sie zuerst eine an.</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
      <source>There it finds {after} of the outlined crowns, and {start} finds {before}. False crowns count against these figures (F1).</source>
      <translation>Dort findet es {after} der umrissenen Kronen, {start} findet {before}. Falsche Kronen mindern diese Werte (F1).</translation>
    </message>
    <message>
      <source>These classes are in the sample and not in the map: {codes}.</source>
      <translation>Diese Klassen sind in der Stichprobe, aber nicht in der Karte: {codes}.</translation>
    </message>
    <message>
      <source>These classes of the map have fewer than {limit} labelled points, so the intervals are rough: {strata}.</source>
      <translation>Diese Klassen der Karte haben weniger als {limit} bestimmte Punkte, daher sind die Intervalle grob: {strata}.</translation>
    </message>
    <message>
      <source>These classes of the map have no labelled point, so their {hectares} ha are left out of every figure: {strata}.</source>
      <translation>Diese Klassen der Karte haben keinen bestimmten Punkt, daher fehlen ihre {hectares} ha in allen Werten: {strata}.</translation>
    </message>
    <message>
      <source>These crowns differ in species or condition. Give them the same one first.</source>
      <translation>Diese Kronen unterscheiden sich in Baumart oder Zustand. Gleichen Sie das zuerst an.</translation>
    </message>
    <message>
      <source>These crowns do not touch. Redraw one of them instead.</source>
      <translation>Diese Kronen berühren sich nicht. Zeichnen Sie stattdessen eine davon neu.</translation>
    </message>
    <message>
      <source>These crowns have no species raster, so all of it is taken to be imaged.</source>
      <translation>Zu diesen Kronen gibt es kein Baumartenraster, daher gilt die ganze Fläche als vom Bild erfasst.</translation>
    </message>
    <message>
      <source>These crowns were mapped on {name}, not on {path}. Choose that orthophoto.</source>
      <translation>Diese Kronen wurden auf {name} kartiert, nicht auf {path}. Wählen Sie jenes Orthofoto.</translation>
    </message>
    <message>
      <source>These fields were kept under a new name: {fields}.</source>
      <translation>Diese Felder wurden unter neuem Namen übernommen: {fields}.</translation>
    </message>
    <message>
      <source>These figures are for the crowns that you chose to label. They guide the work, and are not the map's accuracy. Another flight, in other light, will score lower.</source>
      <translation>Diese Zahlen gelten für die Kronen, die Sie zum Bestimmen ausgewählt haben. Sie leiten die Arbeit und sind nicht die Genauigkeit der Karte. Eine andere Befliegung bei anderem Licht wird schlechter abschneiden.</translation>
    </message>
    <message>
      <source>These files do not say which model made them.</source>
      <translation>Diese Dateien geben nicht an, welches Modell sie erzeugt hat.</translation>
    </message>
    <message>
      <source>These plots are not wholly on the map, and are left out: {plots}.</source>
      <translation>Diese Probeflächen liegen nicht ganz auf der Karte und werden weggelassen: {plots}.</translation>
    </message>
    <message>
      <source>These plots have crowns but no living stem, and are left out as not measured: {plots}.</source>
      <translation>Diese Probeflächen haben Kronen, aber keinen lebenden Stamm, und werden als nicht gemessen weggelassen: {plots}.</translation>
    </message>
    <message>
      <source>These plots seem shifted by {limit} m or more, which is too far to trust: {plots}. Check their coordinates.</source>
      <translation>Diese Probeflächen scheinen um {limit} m oder mehr verschoben, zu weit für eine sichere Zuordnung: {plots}. Prüfen Sie ihre Koordinaten.</translation>
    </message>
    <message>
      <source>These rows hold a total, a remark or units, and are no stems: {rows}.</source>
      <translation>Diese Zeilen enthalten eine Summe, eine Bemerkung oder Einheiten und sind keine Stämme: {rows}.</translation>
    </message>
    <message>
      <source>These rows of the class table name no class of the tiles: {rows}. These classes are in no row, and stay as they are: {codes}.</source>
      <translation>Diese Zeilen der Klassentabelle nennen keine Klasse der Kacheln: {rows}. Diese Klassen stehen in keiner Zeile und bleiben, wie sie sind: {codes}.</translation>
    </message>
    <message>
      <source>These scores hold for the reference's ground. They are too high if the model learnt from that ground, and they are not an estimate for the whole map, which takes a random sample.</source>
      <translation>Diese Werte gelten für die Fläche der Referenz. Sie sind zu hoch, wenn das Modell von dieser Fläche gelernt hat, und sie sind keine Schätzung für die ganze Karte; dafür ist eine Zufallsstichprobe nötig.</translation>
    </message>
    <message>
      <source>These sheets lack the headings of a list of stems, and were not read: {sheets}.</source>
      <translation>Diesen Blättern fehlen die Überschriften einer Stammliste, sie wurden nicht gelesen: {sheets}.</translation>
    </message>
    <message>
      <source>These sheets were read: {sheets}.</source>
      <translation>Diese Blätter wurden gelesen: {sheets}.</translation>
    </message>
    <message>
      <source>These species are not in the crowns' legend, and are kept as typed: {codes}.</source>
      <translation>Diese Baumarten fehlen in der Legende der Kronen und werden wie eingegeben übernommen: {codes}.</translation>
    </message>
    <message>
      <source>These species may be misspelt, so their stems are left for you to review: {codes}.</source>
      <translation>Diese Baumarten sind vielleicht falsch geschrieben, daher bleiben ihre Stämme Ihrer Prüfung überlassen: {codes}.</translation>
    </message>
    <message>
      <source>These species occur only in held-out tiles, and are not learnt: {species}. Label them in more places.</source>
      <translation>Diese Baumarten kommen nur in zurückgehaltenen Kacheln vor und werden nicht gelernt: {species}. Bestimmen Sie sie an mehr Orten.</translation>
    </message>
    <message>
      <source>They are predicted from these properties of the crowns:</source>
      <translation>Sie werden aus diesen Eigenschaften der Kronen vorhergesagt:</translation>
    </message>
    <message>
      <source>This Python has no pip to fetch the installer with. Install the system's package python3-pip, or use an offline bundle or an existing Python.</source>
      <translation>Diesem Python fehlt pip, um das Installationsprogramm zu laden. Installieren Sie das Systempaket python3-pip oder verwenden Sie ein Offline-Paket oder ein vorhandenes Python.</translation>
    </message>
    <message>
      <source>This QGIS was built with GEOS {version}, and MonoCrown needs GEOS 3.10 or later. On a Mac, install QGIS 4, or QGIS 3.44 from conda-forge.</source>
      <translation>Dieses QGIS wurde mit GEOS {version} gebaut, und MonoCrown braucht GEOS 3.10 oder neuer. Installieren Sie auf einem Mac QGIS 4 oder QGIS 3.44 von conda-forge.</translation>
    </message>
    <message>
      <source>This file does not say how its points were drawn. They are taken to be random within each of the map's classes as they are today.</source>
      <translation>Diese Datei sagt nicht, wie ihre Punkte gezogen wurden. Sie gelten als zufällig innerhalb jeder heutigen Klasse der Karte.</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground, in metres?</source>
      <translation>Dieses Bild ist nicht georeferenziert. Wie breit ist ein Pixel am Boden, in Metern?</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground? Give it above.</source>
      <translation>Dieses Bild ist nicht georeferenziert. Wie breit ist ein Pixel am Boden? Geben Sie es oben an.</translation>
    </message>
    <message>
      <source>This is only a copy of the sample's points. Choose the file that “Draw the sample” wrote.</source>
      <translation>Dies ist nur eine Kopie der Stichprobenpunkte. Wählen Sie die Datei, die „Stichprobe ziehen“ geschrieben hat.</translation>
    </message>
    <message>
      <source>This job needs about {needed} MB in {path}, and {free} MB are free. Free some space, or choose another drive.</source>
      <translation>Dieser Vorgang braucht etwa {needed} MB in {path}, frei sind {free} MB. Schaffen Sie Platz oder wählen Sie ein anderes Laufwerk.</translation>
    </message>
    <message>
      <source>This job would cover {count} megapixels, and the limit is {limit}. Check the raster's size, and work on it in parts.</source>
      <translation>Dieser Auftrag würde {count} Megapixel umfassen, die Grenze liegt bei {limit}. Prüfen Sie die Größe des Rasters und bearbeiten Sie es in Teilen.</translation>
    </message>
    <message>
      <source>This map has no coordinate system, so it cannot be delivered in another, or as KMZ. Deliver it as it is.</source>
      <translation>Diese Karte hat kein Koordinatensystem und lässt sich daher weder in einem anderen noch als KMZ liefern. Liefern Sie sie, wie sie ist.</translation>
    </message>
    <message>
      <source>This map is delivered. After a later flight, open its orthophoto on the Map tab to follow these trees.</source>
      <translation>Diese Karte ist abgegeben. Öffnen Sie nach einer späteren Befliegung deren Orthofoto im Reiter Karte, um diese Bäume zu verfolgen.</translation>
    </message>
    <message>
      <source>This map was made with {name}, which is no longer there. Copy that file into {path}.</source>
      <translation>Diese Karte wurde mit {name} erstellt, das nicht mehr vorhanden ist. Kopieren Sie diese Datei nach {path}.</translation>
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height model under “Measured heights”.</source>
      <translation>Dieses Modell wurde mit gemessenen Höhen trainiert. Geben Sie unter „Gemessene Höhen“ ein Kronenhöhenmodell an.</translation>
    </message>
    <message>
      <source>This sample is in a temporary folder, where its labels would be lost. Draw it again into a folder that you keep.</source>
      <translation>Diese Stichprobe liegt in einem temporären Ordner, wo ihre Labels verloren gingen. Ziehen Sie sie erneut in einen Ordner, den Sie behalten.</translation>
    </message>
    <message>
      <source>This training needs measured heights, and the tiles in {path} have none. Export them again with a canopy height model.</source>
      <translation>Dieses Training braucht gemessene Höhen, und die Kacheln in {path} haben keine. Exportieren Sie sie erneut mit einem Kronenhöhenmodell.</translation>
    </message>
    <message>
      <source>This version needs newer libraries. Only those are fetched.</source>
      <translation>Diese Version braucht neuere Bibliotheken. Nur diese werden geladen.</translation>
    </message>
    <message>
      <source>This view</source>
      <translation>Dieser Ausschnitt</translation>
    </message>
    <message>
      <source>Tile folder</source>
      <translation>Kachelordner</translation>
    </message>
    <message>
      <source>Tile size (pixels)</source>
      <translation>Kachelgröße (Pixel)</translation>
    </message>
    <message>
      <source>Time a step on this computer, without training</source>
      <translation>Die Dauer eines Schritts auf diesem Computer messen, ohne zu trainieren</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>To add the accuracy to the report.</source>
      <translation>Um die Genauigkeit in den Bericht aufzunehmen.</translation>
    </message>
    <message>
      <source>To add the stand table to the report.</source>
      <translation>Um die Bestandestabelle in den Bericht aufzunehmen.</translation>
    </message>
    <message>
      <source>To get stems, basal area and volume: every stem of the field plots, with its species and dbh.</source>
      <translation>Für Stammzahl, Grundfläche und Vorrat: jeder Stamm der Probeflächen, mit Baumart und BHD (dbh).</translation>
    </message>
    <message>
      <source>To give this crown a species, press / and type its name, and then Enter.</source>
      <translation>Um dieser Krone eine Baumart zu geben, drücken Sie /, tippen den Namen und drücken die Eingabetaste.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>Tolerance (m)</source>
      <translation>Toleranz (m)</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Werkzeuge</translation>
    </message>
    <message>
      <source>Top height (m)</source>
      <translation>Oberhöhe (m)</translation>
    </message>
    <message>
      <source>Top height is the mean height of the 100 largest trees per hectare.</source>
      <translation>Die Oberhöhe ist die mittlere Höhe der 100 größten Bäume je Hektar.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Trainieren</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Modell trainieren</translation>
    </message>
    <message>
      <source>Trained model</source>
      <translation>Trainiertes Modell</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Training cannot go on from {start}, whose network is not that of the recipe {recipe}. Choose the recipe fine-tune, or train anew.</source>
      <translation>Das Training kann nicht von {start} ausgehen, dessen Netz nicht das des Rezepts {recipe} ist. Wählen Sie das Rezept fine-tune, oder trainieren Sie neu.</translation>
    </message>
    <message>
      <source>Training data: {credits}.</source>
      <translation>Trainingsdaten: {credits}.</translation>
    </message>
    <message>
      <source>Training did not improve on {start}. Keep that model, or label more crowns.</source>
      <translation>Das Training brachte keine Verbesserung gegenüber {start}. Behalten Sie jenes Modell oder bestimmen Sie mehr Kronen.</translation>
    </message>
    <message>
      <source>Training tiles</source>
      <translation>Trainingskacheln</translation>
    </message>
    <message>
      <source>Trains MCrown on exported tiles, or on a folder of images and masks, and scores it on places that were held out. A run that was stopped goes on when it is started again.</source>
      <translation>Trainiert MCrown mit exportierten Kacheln oder einem Ordner mit Bildern und Masken und bewertet es an zurückgehaltenen Orten. Ein abgebrochener Lauf wird beim nächsten Start fortgesetzt.</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Baum</translation>
    </message>
    <message>
      <source>Tree heights above the ground</source>
      <translation>Baumhöhen über dem Boden</translation>
    </message>
    <message>
      <source>Tree species</source>
      <translation>Baumarten</translation>
    </message>
    <message>
      <source>Tree, species not given</source>
      <translation>Baum, ohne Angabe der Baumart</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Bäume</translation>
    </message>
    <message>
      <source>Trees from a laser scan</source>
      <translation>Bäume aus einem Laserscan</translation>
    </message>
    <message>
      <source>Trees that are gone</source>
      <translation>Verschwundene Bäume</translation>
    </message>
    <message>
      <source>Trees that died</source>
      <translation>Abgestorbene Bäume</translation>
    </message>
    <message>
      <source>Trees: F1 {f1}, precision {precision}, recall {recall}.</source>
      <translation>Bäume: F1 {f1}, Präzision {precision}, Trefferquote {recall}.</translation>
    </message>
    <message>
      <source>Try the example</source>
      <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
      <source>Type a short code for the new class.</source>
      <translation>Geben Sie ein Kürzel für die neue Klasse ein.</translation>
    </message>
    <message>
      <source>Type the species' code or name.</source>
      <translation>Geben Sie das Kürzel oder den Namen der Baumart ein.</translation>
    </message>
    <message>
      <source>Uncertain</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Uncertain changes</source>
      <translation>Unsichere Veränderungen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undoing…</source>
      <translation>Wird rückgängig gemacht…</translation>
    </message>
    <message>
      <source>Undone.</source>
      <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Einheit</translation>
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation>Einheit der Höhen</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Unknown species</source>
      <translation>Unbekannte Baumart</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Update the engine</source>
      <translation>Rechenmodul aktualisieren</translation>
    </message>
    <message>
      <source>Use an existing Python</source>
      <translation>Vorhandenes Python verwenden</translation>
    </message>
    <message>
      <source>Use the earlier map</source>
      <translation>Frühere Karte verwenden</translation>
    </message>
    <message>
      <source>User's accuracy (%)</source>
      <translation>Nutzergenauigkeit (%)</translation>
    </message>
    <message>
      <source>User's accuracy is the share of a mapped class that is right. Producer's accuracy is the share of a true class that was found. Where the map names no species, any living tree makes it right.</source>
      <translation>Die Nutzergenauigkeit ist der Anteil einer kartierten Klasse, der stimmt. Die Produzentengenauigkeit ist der Anteil einer wahren Klasse, der gefunden wurde. Wo die Karte keine Baumart nennt, gilt jeder lebende Baum als richtig.</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Üblich</translation>
    </message>
    <message>
      <source>Validation mIoU</source>
      <translation>Validierungs-mIoU</translation>
    </message>
    <message>
      <source>Visible crowns</source>
      <translation>Sichtbare Kronen</translation>
    </message>
    <message>
      <source>Visible crowns, mapped with MonoCrown. Coordinate system: {crs}</source>
      <translation>Sichtbare Kronen, kartiert mit MonoCrown. Koordinatensystem: {crs}</translation>
    </message>
    <message>
      <source>Volume (m³/ha)</source>
      <translation>Vorrat (m³/ha)</translation>
    </message>
    <message>
      <source>Volume, biomass and carbon rest on the values or equations that came with the field data. Their own errors are not in the intervals.</source>
      <translation>Vorrat, Biomasse und Kohlenstoff beruhen auf den Werten oder Gleichungen, die mit den Felddaten kamen. Deren eigene Fehler sind in den Intervallen nicht enthalten.</translation>
    </message>
    <message>
      <source>Voxel size (m)</source>
      <translation>Voxelgröße (m)</translation>
    </message>
    <message>
      <source>Waiting for “{job}”</source>
      <translation>Warten auf „{job}“</translation>
    </message>
    <message>
      <source>Wanted precision (± percent)</source>
      <translation>Gewünschte Präzision (± Prozent)</translation>
    </message>
    <message>
      <source>Warning:</source>
      <translation>Warnung:</translation>
    </message>
    <message>
      <source>What do these statuses mean?</source>
      <translation>Was bedeuten diese Statuswerte?</translation>
    </message>
    <message>
      <source>What is shown is right</source>
      <translation>Das Gezeigte stimmt</translation>
    </message>
    <message>
      <source>What the keys label (K)</source>
      <translation>Was die Tasten bestimmen (K)</translation>
    </message>
    <message>
      <source>What the map has learnt</source>
      <translation>Was die Karte gelernt hat</translation>
    </message>
    <message>
      <source>What the network is told about the canopy's shape. By default it is the starting model's, or else canopy. The choice measured needs heights.</source>
      <translation>Was das Netz über die Form des Kronendachs erfährt. Vorgabe ist die Wahl des Ausgangsmodells, sonst canopy. Die Wahl measured braucht Höhen.</translation>
    </message>
    <message>
      <source>What the stem table's status codes mean, such as: 1=alive; 2=dead; 3=gone.</source>
      <translation>Was die Statuscodes der Stammtabelle bedeuten, etwa: 1=alive; 2=dead; 3=gone.</translation>
    </message>
    <message>
      <source>What your inventory calls a tree. Lower ones are not reported.</source>
      <translation>Was Ihre Inventur als Baum zählt. Niedrigere werden nicht ausgegeben.</translation>
    </message>
    <message>
      <source>When the crowns are good enough, sum them up by stand.</source>
      <translation>Wenn die Kronen gut genug sind, werten Sie sie nach Beständen aus.</translation>
    </message>
    <message>
      <source>Where every tree was checked, the model's count of crowns was off by {error} %.</source>
      <translation>Wo jeder Baum geprüft wurde, wich die Kronenzahl des Modells um {error} % ab.</translation>
    </message>
    <message>
      <source>Where the usual servers are slow or blocked, as in China, give nearer addresses.</source>
      <translation>Wo die üblichen Server langsam oder gesperrt sind, etwa in China, geben Sie nähere Adressen an.</translation>
    </message>
    <message>
      <source>Which class do its crowns become?</source>
      <translation>Welche Klasse erhalten ihre Kronen?</translation>
    </message>
    <message>
      <source>Whole layer</source>
      <translation>Ganzer Layer</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>Ganze Karte</translation>
    </message>
    <message>
      <source>With history and reviewers' names</source>
      <translation>Mit Verlauf und Namen der Prüfenden</translation>
    </message>
    <message>
      <source>With the recipe general: begin with its weights, and not with new ones.</source>
      <translation>Beim Rezept general: mit dessen Gewichten beginnen statt mit neuen.</translation>
    </message>
    <message>
      <source>Writes a copy of your polygons, with their attributes, and adds a species and a confidence to each. A species that a person has confirmed or corrected stays.</source>
      <translation>Schreibt eine Kopie Ihrer Polygone samt Attributen und ergänzt jeweils Baumart und Konfidenz. Eine Baumart, die eine Person bestätigt oder korrigiert hat, bleibt erhalten.</translation>
    </message>
    <message>
      <source>Writing the layers</source>
      <translation>Layer werden geschrieben</translation>
    </message>
    <message>
      <source>You cannot tell. The point is left out</source>
      <translation>Nicht erkennbar. Der Punkt wird ausgelassen</translation>
    </message>
    <message>
      <source>You said {code}.</source>
      <translation>Ihre Angabe: {code}.</translation>
    </message>
    <message>
      <source>Your maps, labels and models stay</source>
      <translation>Ihre Karten, Bestimmungen und Modelle bleiben erhalten</translation>
    </message>
    <message>
      <source>Your name, saved with each edit</source>
      <translation>Ihr Name, wird mit jeder Änderung gespeichert</translation>
    </message>
    <message>
      <source>among the hits whose reference names one</source>
      <translation>unter den Treffern, deren Referenz eine nennt</translation>
    </message>
    <message>
      <source>among the hits, if some are dead in the reference</source>
      <translation>unter den Treffern, sofern in der Referenz einige abgestorben sind</translation>
    </message>
    <message>
      <source>auto suits most forests, and keeps the size that the folder was mapped with. Otherwise give smaller, usual, larger, or the width of a typical crown in metres.</source>
      <translation>auto passt für die meisten Wälder und behält die Größe bei, mit der der Ordner kartiert wurde. Geben Sie sonst smaller, usual, larger oder die Breite einer typischen Krone in Metern an.</translation>
    </message>
    <message>
      <source>auto takes the fastest that the device supports.</source>
      <translation>auto nimmt die schnellste, die das Gerät unterstützt.</translation>
    </message>
    <message>
      <source>auto, cpu, cuda, cuda:1 or mps. auto takes a GPU if one works.</source>
      <translation>auto, cpu, cuda, cuda:1 oder mps. auto nimmt eine GPU, wenn eine funktioniert.</translation>
    </message>
    <message>
      <source>bad outline</source>
      <translation>fehlerhafter Umriss</translation>
    </message>
    <message>
      <source>canopy for heights above the ground, surface for elevations. By default the open ground in the raster decides.</source>
      <translation>canopy für Höhen über dem Boden, surface für absolute Höhen. Vorgabe: Der offene Boden im Raster entscheidet.</translation>
    </message>
    <message>
      <source>colour and texture</source>
      <translation>Farbe und Textur</translation>
    </message>
    <message>
      <source>cover</source>
      <translation>Überschirmung</translation>
    </message>
    <message>
      <source>fine-tune is short. light trains a small network anew. general trains a starter for any forest, in hours. paper trains the paper's network for 80,000 steps, and needs a GPU.</source>
      <translation>fine-tune ist kurz. light trainiert ein kleines Netz neu. general trainiert in einigen Stunden ein Startermodell für jeden Wald. paper trainiert das Netz der Veröffentlichung über 80.000 Schritte und braucht eine GPU.</translation>
    </message>
    <message>
      <source>gpkg for GeoPackage, shp for shapefiles, or kmz for Google Earth.</source>
      <translation>gpkg für GeoPackage, shp für Shapefiles oder kmz für Google Earth.</translation>
    </message>
    <message>
      <source>height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <source>how well their outlines fit</source>
      <translation>wie gut ihre Umrisse passen</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>bestimmt</translation>
    </message>
    <message>
      <source>mIoU</source>
      <translation>mIoU</translation>
    </message>
    <message>
      <source>mapped class</source>
      <translation>kartierte Klasse</translation>
    </message>
    <message>
      <source>not a tree</source>
      <translation>kein Baum</translation>
    </message>
    <message>
      <source>not reviewed</source>
      <translation>ungeprüft</translation>
    </message>
    <message>
      <source>of the boundaries between classes, within 3 pixels</source>
      <translation>der Grenzen zwischen Klassen, auf 3 Pixel genau</translation>
    </message>
    <message>
      <source>on an edge, outside, or unreviewed</source>
      <translation>am Rand, außerhalb oder ungeprüft</translation>
    </message>
    <message>
      <source>size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>the harmonic mean of precision and recall</source>
      <translation>das harmonische Mittel aus Präzision und Trefferquote</translation>
    </message>
    <message>
      <source>the mean F1 of the same species</source>
      <translation>der mittlere F1-Wert derselben Baumarten</translation>
    </message>
    <message>
      <source>the mean IoU of the species, without "no tree"</source>
      <translation>die mittlere IoU der Baumarten, ohne „kein Baum“</translation>
    </message>
    <message>
      <source>the mean over the smallest quarter of the crowns</source>
      <translation>das Mittel über das kleinste Viertel der Kronen</translation>
    </message>
    <message>
      <source>the share of pixels that are right, with "no tree"</source>
      <translation>der Anteil richtiger Pixel, mit „kein Baum“</translation>
    </message>
    <message>
      <source>the share of the map's crowns that are hits</source>
      <translation>der Anteil der kartierten Kronen, die Treffer sind</translation>
    </message>
    <message>
      <source>the share of the reference's trees that were found</source>
      <translation>der Anteil der Referenzbäume, die gefunden wurden</translation>
    </message>
    <message>
      <source>tree or not, whatever the species</source>
      <translation>Baum oder nicht, gleich welcher Art</translation>
    </message>
    <message>
      <source>{clear} stems match a crown clearly and {doubtful} doubtfully. {overtopped} are overtopped, {no_crown} have no crown and {no_position} no position. {path} lists each.</source>
      <translation>{clear} Stämme passen eindeutig zu einer Krone, {doubtful} unsicher. {overtopped} sind überschirmt, {no_crown} haben keine Krone und {no_position} keine Position. {path} führt alle auf.</translation>
    </message>
    <message>
      <source>{count} crowns are selected, and the next key labels them all. Ctrl+click changes the selection, Esc clears it.</source>
      <translation>{count} Kronen sind gewählt; die nächste Taste bestimmt alle. Strg+Klick ändert die Auswahl, Esc hebt sie auf.</translation>
    </message>
    <message>
      <source>{count} crowns are too many for the format {form}. Choose GeoPackage (gpkg).</source>
      <translation>{count} Kronen sind zu viele für das Format {form}. Wählen Sie GeoPackage (gpkg).</translation>
    </message>
    <message>
      <source>{count} crowns are unreviewed or have a bad outline, and are marked as not labelled.</source>
      <translation>{count} Kronen sind ungeprüft oder haben einen fehlerhaften Umriss und sind als nicht bestimmt markiert.</translation>
    </message>
    <message>
      <source>{count} crowns in the region were kept, as a person had worked on them.</source>
      <translation>{count} Kronen im Gebiet wurden beibehalten, da eine Person sie bearbeitet hatte.</translation>
    </message>
    <message>
      <source>{count} crowns in this area are not reviewed yet. Review them, then mark it again.</source>
      <translation>{count} Kronen in dieser Fläche sind noch ungeprüft. Prüfen Sie sie und markieren Sie die Fläche dann erneut.</translation>
    </message>
    <message>
      <source>{count} crowns lie in no stand.</source>
      <translation>{count} Kronen liegen in keinem Bestand.</translation>
    </message>
    <message>
      <source>{count} crowns on the imagery were drawn, changed or confirmed by a person, and {least} are needed. Correct or confirm the outlines of some more.</source>
      <translation>{count} Kronen auf dem Bild wurden von einer Person gezeichnet, geändert oder bestätigt, nötig sind {least}. Korrigieren oder bestätigen Sie die Umrisse einiger weiterer.</translation>
    </message>
    <message>
      <source>{count} disputes between the interpreters are not settled. The first one's answers count.</source>
      <translation>{count} Konflikte zwischen den Interpreten sind ungeklärt. Es zählen die Angaben des ersten.</translation>
    </message>
    <message>
      <source>{count} h</source>
      <translation>{count} h</translation>
    </message>
    <message>
      <source>{count} images are in no split list and are not used, such as {names}.</source>
      <translation>{count} Bilder stehen in keiner Aufteilungsliste und werden nicht verwendet, etwa {names}.</translation>
    </message>
    <message>
      <source>{count} images that the annotations list are not in the folder, such as {name}. They are left out.</source>
      <translation>{count} in den Annotationen genannte Bilder liegen nicht im Ordner, etwa {name}. Sie werden weggelassen.</translation>
    </message>
    <message>
      <source>{count} labels are boxes. Their outlines were estimated from the imagery inside them.</source>
      <translation>{count} Bestimmungen sind Rechtecke. Ihre Umrisse wurden aus dem Bild darin geschätzt.</translation>
    </message>
    <message>
      <source>{count} labels from files that were exported earlier stay in the set.</source>
      <translation>{count} Bestimmungen aus früher exportierten Dateien bleiben im Satz.</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} min</translation>
    </message>
    <message>
      <source>{count} names in the split lists have no image, such as {names}.</source>
      <translation>Zu {count} Namen in den Aufteilungslisten gibt es kein Bild, etwa {names}.</translation>
    </message>
    <message>
      <source>{count} of the map's crowns were set by a person, so this is not the model's own score.</source>
      <translation>{count} Kronen der Karte wurden von einer Person festgelegt, daher bewertet dies nicht das Modell allein.</translation>
    </message>
    <message>
      <source>{count} of the {total} living stems in {path} have no diameter. Give it in a column named dbh.</source>
      <translation>{count} der {total} lebenden Stämme in {path} haben keinen Durchmesser. Geben Sie ihn in einer Spalte namens dbh an.</translation>
    </message>
    <message>
      <source>{count} of the {total} points lie in crowns that a person labelled and that the model may have been trained on. Such points count, because the map delivers those crowns too. They say nothing of the model on new ground.</source>
      <translation>{count} der {total} Punkte liegen in Kronen, die eine Person bestimmt hat und mit denen das Modell trainiert worden sein kann. Solche Punkte zählen, weil die Karte auch diese Kronen enthält. Über das Modell auf neuen Flächen sagen sie nichts aus.</translation>
    </message>
    <message>
      <source>{count} of {total} crowns have no height, as {path} has no usable values under them.</source>
      <translation>{count} von {total} Kronen haben keine Höhe, da {path} unter ihnen keine nutzbaren Werte hat.</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and got no species.</source>
      <translation>{count} von {total} Objekten liegen außerhalb des Bildes und erhielten keine Baumart.</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and were left out.</source>
      <translation>{count} von {total} Objekten liegen außerhalb des Bildes und wurden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} of {total} stems belong to no plot, and are left out.</source>
      <translation>{count} von {total} Stämmen gehören zu keiner Probefläche und werden weggelassen.</translation>
    </message>
    <message>
      <source>{count} of {total} stems have no species, and label no crown.</source>
      <translation>{count} von {total} Stämmen haben keine Baumart und bestimmen keine Krone.</translation>
    </message>
    <message>
      <source>{count} of {total} tiles hold ground that nobody labelled. COCO and YOLO cannot mark that: with them, use the files named complete.</source>
      <translation>{count} von {total} Kacheln enthalten Flächen, die niemand bestimmt hat. COCO und YOLO können das nicht kennzeichnen: Verwenden Sie dafür die Dateien mit complete im Namen.</translation>
    </message>
    <message>
      <source>{count} points lie in crowns that the model may have learnt from.</source>
      <translation>{count} Punkte liegen in Kronen, aus denen das Modell gelernt haben kann.</translation>
    </message>
    <message>
      <source>{count} polygons share their {field} with another, and were joined.</source>
      <translation>{count} Polygone teilen ihr Feld {field} mit einem anderen und wurden verbunden.</translation>
    </message>
    <message>
      <source>{count} s</source>
      <translation>{count} s</translation>
    </message>
    <message>
      <source>{count} stands are unlike every field plot, so their figures may be further off than their intervals say: {stands}. Measure plots in them.</source>
      <translation>{count} Bestände ähneln keiner Probefläche, daher können ihre Zahlen stärker abweichen, als ihre Intervalle angeben: {stands}. Messen Sie dort Probeflächen.</translation>
    </message>
    <message>
      <source>{count} stems are on more than one sheet, and count once.</source>
      <translation>{count} Stämme stehen auf mehr als einem Blatt und zählen einmal.</translation>
    </message>
    <message>
      <source>{count} stems have no diameter, and are given the median of their species.</source>
      <translation>{count} Stämme haben keinen Durchmesser und erhalten den Median ihrer Baumart.</translation>
    </message>
    <message>
      <source>{count} stems no longer stand, and are left out.</source>
      <translation>{count} Stämme stehen nicht mehr und werden weggelassen.</translation>
    </message>
    <message>
      <source>{count} stems were read, with these columns: {columns}.</source>
      <translation>{count} Stämme wurden gelesen, mit diesen Spalten: {columns}.</translation>
    </message>
    <message>
      <source>{count} trees look changed in a way that the season could cause, so they are uncertain. Settle them in the review of changes, or fly in the same season.</source>
      <translation>{count} Bäume wirken auf eine Weise verändert, die an der Jahreszeit liegen könnte, und gelten daher als unsicher. Klären Sie sie in der Prüfung der Veränderungen oder fliegen Sie zur selben Jahreszeit.</translation>
    </message>
    <message>
      <source>{count} values of height_m in {path} cannot be tree heights in metres, so {dropped} crowns count as not measured. Correct the field, or give “Measured heights” to measure them anew.</source>
      <translation>{count} Werte von height_m in {path} können keine Baumhöhen in Metern sein, daher gelten {dropped} Kronen als nicht gemessen. Korrigieren Sie das Feld, oder geben Sie „Gemessene Höhen“ an, um sie neu zu messen.</translation>
    </message>
    <message>
      <source>{crowns} crowns classified, in {path}.</source>
      <translation>{crowns} Kronen klassifiziert, in {path}.</translation>
    </message>
    <message>
      <source>{crowns} crowns mapped on {hectares} ha in {seconds} s.</source>
      <translation>{crowns} Kronen auf {hectares} ha in {seconds} s kartiert.</translation>
    </message>
    <message>
      <source>{crowns} polygons copied to {path}. {overlaps} pairs of them overlap.</source>
      <translation>{crowns} Polygone nach {path} kopiert. {overlaps} Paare davon überlappen sich.</translation>
    </message>
    <message>
      <source>{device} in {precision} gives other results than the CPU ({reason}), so that combination is not used. Updating the graphics driver may mend that.</source>
      <translation>{device} liefert in {precision} andere Ergebnisse als die CPU ({reason}), daher wird diese Kombination nicht verwendet. Ein neuer Grafiktreiber kann das beheben.</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or set “Device” to cpu.</source>
      <translation>Der Speicher von {device} ist voll. Schließen Sie andere Programme, die ihn nutzen, oder stellen Sie „Gerät“ auf cpu.</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close programs that use it, or lower the “Batch size” or the “Patch size (pixels)”.</source>
      <translation>Der Speicher von {device} ist voll. Schließen Sie Programme, die ihn nutzen, oder senken Sie die „Stapelgröße“ oder die „Ausschnittgröße (Pixel)“.</translation>
    </message>
    <message>
      <source>{done} of {total} MB have arrived.</source>
      <translation>{done} von {total} MB geladen.</translation>
    </message>
    <message>
      <source>{done} of {total} labelled</source>
      <translation>{done} von {total} bestimmt</translation>
    </message>
    <message>
      <source>{done} of {total} reviewed</source>
      <translation>{done} von {total} geprüft</translation>
    </message>
    <message>
      <source>{done} of {total} settled</source>
      <translation>{done} von {total} geklärt</translation>
    </message>
    <message>
      <source>{hectares} ha will take about {time} on this computer's {device}.</source>
      <translation>{hectares} ha dauern auf {device} dieses Computers etwa {time}.</translation>
    </message>
    <message>
      <source>{job} has no parameter {name}. Its parameters are: {known}.</source>
      <translation>{job} hat keinen Parameter {name}. Die Parameter sind: {known}.</translation>
    </message>
    <message>
      <source>{name} drew another outline.</source>
      <translation>{name} hat einen anderen Umriss gezeichnet.</translation>
    </message>
    <message>
      <source>{name} has labelled this sample as the other interpreter. The two must be different people.</source>
      <translation>{name} hat diese Stichprobe schon in der anderen Interpretenrolle bestimmt. Es müssen zwei verschiedene Personen sein.</translation>
    </message>
    <message>
      <source>{name} is in two parts of the split in {path}. Keep it in one.</source>
      <translation>{name} steht in zwei Teilen der Aufteilung in {path}. Lassen Sie es nur in einem.</translation>
    </message>
    <message>
      <source>{name} is needed. Give it a value.</source>
      <translation>{name} wird benötigt. Geben Sie einen Wert an.</translation>
    </message>
    <message>
      <source>{name} is {value}. Choose one of: {choices}.</source>
      <translation>{name} ist {value}. Wählen Sie aus: {choices}.</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a number from {minimum} to {maximum}.</source>
      <translation>{name} ist {value}. Geben Sie eine Zahl von {minimum} bis {maximum} an.</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a whole number from {minimum} to {maximum}.</source>
      <translation>{name} ist {value}. Geben Sie eine ganze Zahl von {minimum} bis {maximum} an.</translation>
    </message>
    <message>
      <source>{name} says so.</source>
      <translation>Das sagt {name}.</translation>
    </message>
    <message>
      <source>{new} cannot be aligned with {old}: they look alike on only {percent} % of their common ground. Check that both show the same forest in a similar season. If they lie more than {limit} m apart, georeference the new one again.</source>
      <translation>{new} lässt sich nicht an {old} ausrichten: Sie ähneln sich nur auf {percent} % ihrer gemeinsamen Fläche. Prüfen Sie, ob beide denselben Wald zu ähnlicher Jahreszeit zeigen. Sind sie um mehr als {limit} m verschoben, georeferenzieren Sie das neue erneut.</translation>
    </message>
    <message>
      <source>{new} shows none of the ground of {old}. Choose a flight over the same forest, or check its coordinate system.</source>
      <translation>{new} zeigt nichts von der Fläche von {old}. Wählen Sie eine Befliegung desselben Waldes oder prüfen Sie das Koordinatensystem.</translation>
    </message>
    <message>
      <source>{path} annotates {name}, which is not among the orthophotos. Choose that image.</source>
      <translation>{path} annotiert {name}, das nicht unter den Orthofotos ist. Wählen Sie dieses Bild.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a raster. It may be damaged, or in a format such as ECW: copy it again, or save it as GeoTIFF.</source>
      <translation>{path} ist nicht als Raster lesbar. Die Datei ist vielleicht beschädigt oder hat ein Format wie ECW: Kopieren Sie sie erneut oder speichern Sie sie als GeoTIFF.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a table. Save it as xlsx, or as CSV in UTF-8.</source>
      <translation>{path} ist nicht als Tabelle lesbar. Speichern Sie die Datei als xlsx oder als CSV in UTF-8.</translation>
    </message>
    <message>
      <source>{path} cannot be read as a vector layer. Save it as GeoPackage and try again.</source>
      <translation>{path} ist nicht als Vektorlayer lesbar. Speichern Sie die Datei als GeoPackage und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>{path} cannot be read as annotations ({reason}). Download it again, or move it out of the folder.</source>
      <translation>{path} lässt sich nicht als Annotationen lesen ({reason}). Laden Sie die Datei erneut herunter oder verschieben Sie sie aus dem Ordner.</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}). Close programs that hold it, free some space, or choose another place.</source>
      <translation>{path} lässt sich nicht schreiben ({reason}). Schließen Sie Programme, die darauf zugreifen, schaffen Sie Platz oder wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
      <source>{path} cannot run the engine ({reason}). Repair it on the Set-up tab, or choose another Python.</source>
      <translation>{path} kann das Rechenmodul nicht ausführen ({reason}). Reparieren Sie es im Reiter „Einrichten“ oder wählen Sie ein anderes Python.</translation>
    </message>
    <message>
      <source>{path} differs from {first} in coordinate system, bands or data type. Keep only one orthophoto's tiles in the folder.</source>
      <translation>{path} weicht in Koordinatensystem, Kanälen oder Datentyp von {first} ab. Lassen Sie nur die Kacheln eines Orthofotos im Ordner.</translation>
    </message>
    <message>
      <source>{path} differs in size from its image. Make the two alike.</source>
      <translation>{path} hat eine andere Größe als das zugehörige Bild. Gleichen Sie beide an.</translation>
    </message>
    <message>
      <source>{path} does not exist. Check the path, and that its drive is connected.</source>
      <translation>{path} existiert nicht. Prüfen Sie den Pfad und ob das Laufwerk verbunden ist.</translation>
    </message>
    <message>
      <source>{path} does not say clearly whether its heights are in feet or in metres. Say which under “Unit of the heights”.</source>
      <translation>{path} sagt nicht eindeutig, ob die Höhen in Fuß oder in Metern angegeben sind. Geben Sie das unter „Einheit der Höhen“ an.</translation>
    </message>
    <message>
      <source>{path} exists and is not known to be this job's own, so it is never replaced. Choose another output, or rename that file.</source>
      <translation>{path} existiert und stammt nicht nachweislich von diesem Auftrag, wird also nie ersetzt. Wählen Sie eine andere Ausgabe oder benennen Sie diese Datei um.</translation>
    </message>
    <message>
      <source>{path} gives the value 255 to {name}, but among several classes 255 means not labelled. Give that class another value, in the masks too.</source>
      <translation>{path} vergibt den Wert 255 an {name}, doch bei mehreren Klassen bedeutet 255 „nicht bestimmt“. Geben Sie dieser Klasse einen anderen Wert, auch in den Masken.</translation>
    </message>
    <message>
      <source>{path} gives trees of {top} m, so its values are probably not metres. Say what they are under “Unit of the heights”.</source>
      <translation>{path} ergibt Bäume von {top} m, daher sind die Werte wohl keine Meter. Geben Sie die Einheit unter „Einheit der Höhen“ an.</translation>
    </message>
    <message>
      <source>{path} has a world file and no coordinate system. Its units are taken to be metres. If they are not, give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} hat eine World-Datei, aber kein Koordinatensystem. Die Einheiten gelten als Meter. Falls nicht, geben Sie eine „Pixelgröße am Boden (m)“ an.</translation>
    </message>
    <message>
      <source>{path} has been changed since MonoCrown wrote it, so it is never replaced. Choose another output, or rename that file to keep your changes.</source>
      <translation>{path} wurde geändert, seit MonoCrown die Datei geschrieben hat, und wird daher nie ersetzt. Wählen Sie eine andere Ausgabe oder benennen Sie die Datei um, um Ihre Änderungen zu behalten.</translation>
    </message>
    <message>
      <source>{path} has its own split. Train without cross-validation.</source>
      <translation>{path} hat eine eigene Aufteilung. Trainieren Sie ohne Kreuzvalidierung.</translation>
    </message>
    <message>
      <source>{path} has more than {limit} stems. Match it in parts.</source>
      <translation>{path} hat mehr als {limit} Stämme. Ordnen Sie sie in Teilen zu.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, and the image has one. Assign the layer its own.</source>
      <translation>{path} hat kein Koordinatensystem, das Bild aber schon. Weisen Sie dem Layer sein Koordinatensystem zu.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so its boxes cannot be told from those of the other images. Export one image at a time, or train on their folder directly.</source>
      <translation>{path} hat kein Koordinatensystem, daher lassen sich seine Rechtecke nicht von denen der anderen Bilder unterscheiden. Exportieren Sie jedes Bild einzeln oder trainieren Sie direkt mit ihrem Ordner.</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, or give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} hat kein Koordinatensystem, daher ist die Größe der Pixel unbekannt. Georeferenzieren Sie die Datei, oder geben Sie eine „Pixelgröße am Boden (m)“ an.</translation>
    </message>
    <message>
      <source>{path} has no crowns beside it, so there can be no stand table. Leave the stands out.</source>
      <translation>Neben {path} liegen keine Kronen, daher ist keine Bestandestabelle möglich. Lassen Sie die Bestände weg.</translation>
    </message>
    <message>
      <source>{path} has no equation for the {figure} of: {codes}. Add their rows, or one with * as the species.</source>
      <translation>{path} hat keine Gleichung für {figure} bei: {codes}. Ergänzen Sie deren Zeilen oder eine mit * als Baumart.</translation>
    </message>
    <message>
      <source>{path} has no field named species, so every crown is unknown.</source>
      <translation>{path} hat kein Feld namens species, daher ist jede Krone unbekannt.</translation>
    </message>
    <message>
      <source>{path} has no field {field}. Choose one of: {fields}.</source>
      <translation>{path} hat kein Feld {field}. Wählen Sie aus: {fields}.</translation>
    </message>
    <message>
      <source>{path} has no header row. Head its columns with names such as: {names}.</source>
      <translation>{path} hat keine Kopfzeile. Geben Sie den Spalten Überschriften wie: {names}.</translation>
    </message>
    <message>
      <source>{path} has no heights under the image. Check its place and coordinate system.</source>
      <translation>{path} hat im Bereich des Bildes keine Höhen. Prüfen Sie Lage und Koordinatensystem.</translation>
    </message>
    <message>
      <source>{path} has no known ending. Use one of: {endings}.</source>
      <translation>{path} hat keine bekannte Dateiendung. Verwenden Sie eine von: {endings}.</translation>
    </message>
    <message>
      <source>{path} has no labels on the mapped ground. Check the region and the coordinate systems.</source>
      <translation>{path} hat keine Bestimmungen auf der kartierten Fläche. Prüfen Sie das Gebiet und die Koordinatensysteme.</translation>
    </message>
    <message>
      <source>{path} has no layer with the fields species and status. Ask for the crowns.gpkg of their review.</source>
      <translation>{path} hat keinen Layer mit den Feldern species und status. Bitten Sie um die crowns.gpkg aus der anderen Prüfung.</translation>
    </message>
    <message>
      <source>{path} has no mask of the same name. Add one, or remove the image.</source>
      <translation>{path} hat keine gleichnamige Maske. Fügen Sie eine hinzu oder entfernen Sie das Bild.</translation>
    </message>
    <message>
      <source>{path} has no species raster. Map the orthophoto into its folder.</source>
      <translation>{path} hat kein Baumartenraster. Kartieren Sie das Orthofoto in den zugehörigen Ordner.</translation>
    </message>
    <message>
      <source>{path} has too few folds to hold out fold {fold} and train on the rest. Label more places, or choose another “Held-out fold”.</source>
      <translation>{path} hat zu wenige Teilmengen, um Teilmenge {fold} zurückzuhalten und mit dem Rest zu trainieren. Bestimmen Sie weitere Orte, oder wählen Sie eine andere „Zurückgehaltene Teilmenge“.</translation>
    </message>
    <message>
      <source>{path} has two columns named {name}. Remove or rename one.</source>
      <translation>{path} hat zwei Spalten namens {name}. Entfernen Sie eine oder benennen Sie sie um.</translation>
    </message>
    <message>
      <source>{path} has {count} band(s), and red, green and blue are needed. Choose the colour orthophoto.</source>
      <translation>{path} hat {count} Kanal/Kanäle, nötig sind Rot, Grün und Blau. Wählen Sie das Farborthofoto.</translation>
    </message>
    <message>
      <source>{path} has {count} bands and does not say which are red, green and blue. Choose them in the layer's symbology, or give their numbers under “Bands”. Most multispectral cameras have 3,2,1.</source>
      <translation>{path} hat {count} Kanäle und sagt nicht, welche Rot, Grün und Blau sind. Wählen Sie sie in der Symbolisierung des Layers, oder geben Sie ihre Nummern unter „Kanäle“ an. Die meisten Multispektralkameras haben 3,2,1.</translation>
    </message>
    <message>
      <source>{path} has {count} points, and the limit is {limit}. Thin it to 1 cm, or cut it into plots.</source>
      <translation>{path} hat {count} Punkte, und die Grenze ist {limit}. Dünnen Sie auf 1 cm aus, oder teilen Sie in Probeflächen.</translation>
    </message>
    <message>
      <source>{path} holds a map already. Choose another folder.</source>
      <translation>{path} enthält schon eine Karte. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>{path} holds a map already. Each flight needs a folder of its own, so choose an empty one.</source>
      <translation>{path} enthält schon eine Karte. Jede Befliegung braucht einen eigenen Ordner, wählen Sie also einen leeren.</translation>
    </message>
    <message>
      <source>{path} holds no data in the region. Choose a region with imagery.</source>
      <translation>{path} enthält im Gebiet keine Daten. Wählen Sie ein Gebiet mit Bilddaten.</translation>
    </message>
    <message>
      <source>{path} holds no images. Choose an orthophoto, or a folder of its tiles.</source>
      <translation>{path} enthält keine Bilder. Wählen Sie ein Orthofoto oder einen Ordner mit seinen Kacheln.</translation>
    </message>
    <message>
      <source>{path} holds no layer of the kind that is needed here.</source>
      <translation>{path} enthält keinen Layer der hier nötigen Art.</translation>
    </message>
    <message>
      <source>{path} holds no pairs of image and mask. Choose exported tiles, or a folder with images/ and masks/ whose files have the same names, or with annotations as COCO, YOLO, Pascal VOC or DeepForest's CSV.</source>
      <translation>{path} enthält keine Paare aus Bild und Maske. Wählen Sie exportierte Kacheln oder einen Ordner mit images/ und masks/, deren Dateien gleich heißen, oder mit Annotationen als COCO, YOLO, Pascal VOC oder DeepForest-CSV.</translation>
    </message>
    <message>
      <source>{path} holds no plots. Give polygons, or points with a radius.</source>
      <translation>{path} enthält keine Probeflächen. Geben Sie Polygone oder Punkte mit Radius an.</translation>
    </message>
    <message>
      <source>{path} holds no points. Export the plot again.</source>
      <translation>{path} enthält keine Punkte. Exportieren Sie die Probefläche erneut.</translation>
    </message>
    <message>
      <source>{path} holds no polygons. Choose a polygon layer.</source>
      <translation>{path} enthält keine Polygone. Wählen Sie einen Polygonlayer.</translation>
    </message>
    <message>
      <source>{path} holds no reviewed crown on the imagery. Review some crowns first.</source>
      <translation>{path} enthält keine geprüfte Krone auf dem Bild. Prüfen Sie zuerst einige Kronen.</translation>
    </message>
    <message>
      <source>{path} holds only 0 and 255, and declares 255 as no data, so it shows no tree. If 255 means tree, remove its no-data value.</source>
      <translation>{path} enthält nur 0 und 255 und weist 255 als Leerwert aus, zeigt also keinen Baum. Wenn 255 Baum bedeutet, entfernen Sie den Leerwert.</translation>
    </message>
    <message>
      <source>{path} holds other files, which could be replaced. Choose an empty folder.</source>
      <translation>{path} enthält andere Dateien, die ersetzt werden könnten. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
      <source>{path} holds several layers: {layers}. Name one, as in {path}|layername=NAME.</source>
      <translation>{path} enthält mehrere Layer: {layers}. Nennen Sie einen, etwa {path}|layername=NAME.</translation>
    </message>
    <message>
      <source>{path} holds the map of another orthophoto, {name}. Choose another output folder.</source>
      <translation>{path} enthält die Karte eines anderen Orthofotos, {name}. Wählen Sie einen anderen Ausgabeordner.</translation>
    </message>
    <message>
      <source>{path} is a review of another orthophoto. To carry its trees and labels over to this flight, use “Follow trees to a new flight”.</source>
      <translation>{path} ist die Prüfung eines anderen Orthofotos. Um ihre Bäume und Bestimmungen auf diese Befliegung zu übertragen, verwenden Sie „Bäume in neuer Befliegung verfolgen“.</translation>
    </message>
    <message>
      <source>{path} is an accuracy sample. A model that learnt from it could not be assessed by it, so choose other labels.</source>
      <translation>{path} ist eine Kontrollstichprobe. Ein Modell, das daraus lernt, ließe sich nicht mehr damit beurteilen. Wählen Sie andere Bestimmungen.</translation>
    </message>
    <message>
      <source>{path} is an input of this job. Choose another output file.</source>
      <translation>{path} ist eine Eingabe dieses Vorgangs. Wählen Sie eine andere Ausgabedatei.</translation>
    </message>
    <message>
      <source>{path} is being edited. Save the edits and stop editing in QGIS, then start again.</source>
      <translation>{path} wird bearbeitet. Speichern Sie die Änderungen, beenden Sie die Bearbeitung in QGIS und starten Sie erneut.</translation>
    </message>
    <message>
      <source>{path} is both the map and the reference. Choose another reference.</source>
      <translation>{path} ist zugleich Karte und Referenz. Wählen Sie eine andere Referenz.</translation>
    </message>
    <message>
      <source>{path} is cut short or damaged: some of its pixels cannot be read. Copy or export it again.</source>
      <translation>{path} ist unvollständig oder beschädigt: Einige Pixel sind nicht lesbar. Kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>{path} is damaged or is not a MonoCrown model. Copy it again, or choose another model.</source>
      <translation>{path} ist beschädigt oder kein MonoCrown-Modell. Kopieren Sie die Datei erneut oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>{path} is damaged or was not made by MonoCrown, and will not be replaced. Choose another output folder.</source>
      <translation>{path} ist beschädigt oder stammt nicht von MonoCrown und wird nicht ersetzt. Wählen Sie einen anderen Ausgabeordner.</translation>
    </message>
    <message>
      <source>{path} is damaged, perhaps because it was copied or synced while it was being saved. Let the syncing finish, copy it again, or restore an earlier version of it.</source>
      <translation>{path} ist beschädigt, vielleicht weil die Datei während des Speicherns kopiert oder synchronisiert wurde. Warten Sie die Synchronisierung ab, kopieren Sie sie erneut, oder stellen Sie eine frühere Version wieder her.</translation>
    </message>
    <message>
      <source>{path} is damaged. Export the tiles again into an empty folder.</source>
      <translation>{path} ist beschädigt. Exportieren Sie die Kacheln erneut in einen leeren Ordner.</translation>
    </message>
    <message>
      <source>{path} is dissolved: single features hold many trees, and crowns that touched have merged, so they cannot be counted. Use the layer from before it was dissolved. If each part really is one tree, run Multipart to Singleparts first.</source>
      <translation>{path} ist aufgelöst: Einzelne Objekte enthalten viele Bäume, und Kronen, die sich berührten, sind verschmolzen und lassen sich nicht zählen. Verwenden Sie den Layer von vor dem Auflösen. Ist wirklich jeder Teil ein Baum, führen Sie zuerst „Mehr- zu einteilig“ aus.</translation>
    </message>
    <message>
      <source>{path} is empty, cut short, or not a LAS or LAZ file. Copy or export it again.</source>
      <translation>{path} ist leer, unvollständig oder keine LAS- oder LAZ-Datei. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>{path} is for another version of MonoCrown, or for another system ({system}). Prepare it with this version on a computer like this one.</source>
      <translation>{path} ist für eine andere MonoCrown-Version oder ein anderes System ({system}). Bereiten Sie das Paket mit dieser Version auf einem gleichartigen Computer vor.</translation>
    </message>
    <message>
      <source>{path} is larger than {limit} MB. Check that it is the right file.</source>
      <translation>{path} ist größer als {limit} MB. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation>{path} fehlt. Stellen Sie den Ordner dieses Netzes wieder her.</translation>
    </message>
    <message>
      <source>{path} is not a MonoCrown map with crowns. Choose the crowns.gpkg of the earlier flight. To make a map of your own layer, open that on the Review tab.</source>
      <translation>{path} ist keine MonoCrown-Karte mit Kronen. Wählen Sie die crowns.gpkg der früheren Befliegung. Um aus Ihrem eigenen Layer eine Karte zu machen, öffnen Sie ihn im Reiter „Prüfen“.</translation>
    </message>
    <message>
      <source>{path} is not a colour image that QGIS can open. Choose the orthophoto.</source>
      <translation>{path} ist kein Farbbild, das QGIS öffnen kann. Wählen Sie das Orthofoto.</translation>
    </message>
    <message>
      <source>{path} is not a georeferenced raster of classes. Choose species.tif.</source>
      <translation>{path} ist kein georeferenziertes Klassenraster. Wählen Sie species.tif.</translation>
    </message>
    <message>
      <source>{path} is not a layer of points. Choose the sample.</source>
      <translation>{path} ist kein Punktlayer. Wählen Sie die Stichprobe.</translation>
    </message>
    <message>
      <source>{path} is not a mask of class numbers from 0 to 255 in one band. Convert it to one.</source>
      <translation>{path} ist keine einkanalige Maske mit Klassennummern von 0 bis 255. Wandeln Sie die Datei in eine solche um.</translation>
    </message>
    <message>
      <source>{path} is not a whole offline bundle. Choose the folder monocrown-bundle.</source>
      <translation>{path} ist kein vollständiges Offline-Paket. Wählen Sie den Ordner monocrown-bundle.</translation>
    </message>
    <message>
      <source>{path} is not georeferenced north up, so it cannot join the folder's other tiles. Move it out, or warp the tiles into one raster.</source>
      <translation>{path} ist nicht genordet georeferenziert und passt daher nicht zu den übrigen Kacheln des Ordners. Nehmen Sie die Datei heraus oder transformieren Sie die Kacheln in ein einziges Raster.</translation>
    </message>
    <message>
      <source>{path} is the orthophoto that the earlier map was made on. Choose the later flight.</source>
      <translation>{path} ist das Orthofoto, auf dem die frühere Karte erstellt wurde. Wählen Sie die spätere Befliegung.</translation>
    </message>
    <message>
      <source>{path} lacks a column that is needed, or it is empty. Its heading can be one of: {names}.</source>
      <translation>In {path} fehlt eine nötige Spalte, oder sie ist leer. Ihre Überschrift kann lauten: {names}.</translation>
    </message>
    <message>
      <source>{path} lacks a red, a green or a blue band: it has {bands}. The models need all three, so choose the colour orthophoto of the flight. To go on with false colours, give three band numbers under “Bands”.</source>
      <translation>In {path} fehlt ein roter, grüner oder blauer Kanal; vorhanden sind {bands}. Die Modelle brauchen alle drei, wählen Sie also das Farborthofoto der Befliegung. Um mit Falschfarben fortzufahren, geben Sie unter „Kanäle“ drei Kanalnummern an.</translation>
    </message>
    <message>
      <source>{path} lists nothing under its header. Add a row for each class.</source>
      <translation>{path} enthält nichts unter der Kopfzeile. Fügen Sie für jede Klasse eine Zeile hinzu.</translation>
    </message>
    <message>
      <source>{path} names no class of the tiles. Their codes are: {codes}.</source>
      <translation>{path} nennt keine Klasse der Kacheln. Deren Kürzel sind: {codes}.</translation>
    </message>
    <message>
      <source>{path} names no unit, so it was read in metres, and its tallest trees are about {top} m. If that is three times too tall, choose feet under “Unit of the heights”.</source>
      <translation>{path} nennt keine Einheit und wurde daher in Metern gelesen; die höchsten Bäume messen etwa {top} m. Ist das dreimal zu hoch, wählen Sie Fuß unter „Einheit der Höhen“.</translation>
    </message>
    <message>
      <source>{path} shows no stem of a tree of {height} m or more. Use a scan from the ground, and check its units. An airborne scan seldom shows stems: map an orthophoto instead, with the scan's canopy height model for the heights.</source>
      <translation>{path} zeigt keinen Stamm eines Baumes ab {height} m. Verwenden Sie einen Scan vom Boden aus, und prüfen Sie seine Einheiten. Ein Scan aus der Luft zeigt selten Stämme: Kartieren Sie stattdessen ein Orthofoto, mit dem Kronenhöhenmodell des Scans für die Höhen.</translation>
    </message>
    <message>
      <source>{path} shows the same ground as {other} in another coordinate system, so the folds could not be kept apart. Warp it to that system, or export it into another folder.</source>
      <translation>{path} zeigt dieselbe Fläche wie {other} in einem anderen Koordinatensystem, daher ließen sich die Teile nicht getrennt halten. Projizieren Sie es in jenes System, oder exportieren Sie in einen anderen Ordner.</translation>
    </message>
    <message>
      <source>{path} spans {side} m, and the limit is {limit} m. Cut a plot out of a scan from the ground, and check its units.</source>
      <translation>{path} erstreckt sich über {side} m, und die Grenze ist {limit} m. Schneiden Sie eine Probefläche aus einem Scan vom Boden aus, und prüfen Sie seine Einheiten.</translation>
    </message>
    <message>
      <source>{path} was edited while the changes were being fitted in. Start again: the finished work is reused.</source>
      <translation>{path} wurde bearbeitet, während die Änderungen eingepasst wurden. Starten Sie erneut: Die fertige Arbeit wird wiederverwendet.</translation>
    </message>
    <message>
      <source>{path} was taken for a surface model, so heights are measured from the open ground in it. {count} of {total} crowns have no such ground near them, and no height. A “Terrain model” gives them one. If the file holds tree heights, say so under “Kind of heights”.</source>
      <translation>{path} wurde als Oberflächenmodell gelesen, daher sind die Höhen vom offenen Boden darin aus gemessen. {count} von {total} Kronen haben keinen solchen Boden in der Nähe und keine Höhe. Ein „Geländemodell“ gibt ihnen eine. Enthält die Datei Baumhöhen, geben Sie das unter „Art der Höhen“ an.</translation>
    </message>
    <message>
      <source>{path} was taught on a bundled model that this version lacks. Update MonoCrown.</source>
      <translation>{path} wurde auf einem mitgelieferten Modell angelernt, das dieser Version fehlt. Aktualisieren Sie MonoCrown.</translation>
    </message>
    <message>
      <source>{path} was written by a newer MonoCrown. Update MonoCrown.</source>
      <translation>{path} stammt von einer neueren MonoCrown-Version. Aktualisieren Sie MonoCrown.</translation>
    </message>
    <message>
      <source>{points} points in {strata} classes are in {path}. Label them on the Review tab, which hides the map meanwhile.</source>
      <translation>{points} Punkte in {strata} Klassen stehen in {path}. Bestimmen Sie sie im Reiter Prüfen, der die Karte solange ausblendet.</translation>
    </message>
    <message>
      <source>{reviewer} says: {change}</source>
      <translation>Laut {reviewer}: {change}</translation>
    </message>
    <message>
      <source>{same} trees are the same, {died} died, {gone} are gone and {new} are new. {uncertain} are uncertain, and {not_imaged} are seen in one flight only.</source>
      <translation>{same} Bäume sind unverändert, {died} abgestorben, {gone} verschwunden und {new} neu. {uncertain} sind unsicher, und {not_imaged} sind nur in einer Befliegung zu sehen.</translation>
    </message>
    <message>
      <source>{size} points are too few for this map's classes. Give {least} or more.</source>
      <translation>{size} Punkte sind für die Klassen dieser Karte zu wenig. Geben Sie mindestens {least} an.</translation>
    </message>
    <message>
      <source>{stage}: {time} left</source>
      <translation>{stage}: noch {time}</translation>
    </message>
    <message>
      <source>{start} was trained on the tiles that would be held out, so the scores would be too high. Start from the starter model, or choose the “Held-out fold” that it was scored on.</source>
      <translation>{start} wurde mit den Kacheln trainiert, die zurückgehalten würden, daher wären die Bewertungen zu hoch. Gehen Sie vom Modell starter aus, oder wählen Sie die „Zurückgehaltene Teilmenge“, an der es bewertet wurde.</translation>
    </message>
    <message>
      <source>{stems} trees, of which {crowns} are seen from above, are in {path}.</source>
      <translation>{stems} Bäume, von denen {crowns} von oben zu sehen sind, liegen in {path}.</translation>
    </message>
    <message>
      <source>{steps} steps on {tiles} tiles will take about {time} (hours:minutes) on {device}.</source>
      <translation>{steps} Schritte mit {tiles} Kacheln dauern auf {device} etwa {time} (Stunden:Minuten).</translation>
    </message>
    <message>
      <source>{taken} crowns got their species from a stem. {disputed} doubtful matches come first in the review.</source>
      <translation>{taken} Kronen haben ihre Baumart von einem Stamm erhalten. {disputed} zweifelhafte Zuordnungen kommen in der Prüfung zuerst.</translation>
    </message>
    <message>
      <source>{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts come first in the queue.</source>
      <translation>{taken} Kronen übernommen, {same} stimmten schon überein, {disputed} Konflikte. Konflikte stehen in der Warteschlange vorn.</translation>
    </message>
    <message>
      <source>{tiles} tiles with {crowns} labelled crowns were written. {path} now holds {total} tiles.</source>
      <translation>{tiles} Kacheln mit {crowns} Kronen samt Bestimmung wurden geschrieben. {path} enthält nun {total} Kacheln.</translation>
    </message>
    <message>
      <source>{value} does not say what a status means. Write each as value=alive, value=dead or value=gone, with semicolons between them.</source>
      <translation>{value} sagt nicht, was ein Status bedeutet. Schreiben Sie jeden als Wert=alive, Wert=dead oder Wert=gone, durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>{value} is no known coordinate system. Give one such as EPSG:32617.</source>
      <translation>{value} ist kein bekanntes Koordinatensystem. Geben Sie eines wie EPSG:32617 an.</translation>
    </message>
    <message>
      <source>{value} is not a coordinate system for this place. Check its code.</source>
      <translation>{value} ist kein Koordinatensystem für diesen Ort. Prüfen Sie seinen Code.</translation>
    </message>
  </context>
</TS>
