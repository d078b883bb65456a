import json
import subprocess

import processing
import pytest
from osgeo import gdal
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)


def algorithm(name):
    return QgsApplication.processingRegistry().createAlgorithmById(f"monocrown:{name}")


def test_the_toolbox_dialog_maps_and_loads_the_group(ortho, out, qtbot):
    dialog = processing.createAlgorithmDialog("monocrown:map", {"INPUT": ortho, "OUTPUT": str(out)})
    dialog.show()
    with qtbot.waitSignal(dialog.algorithmFinished, timeout=60_000) as finished:
        dialog.runButton().click()
    dialog.close()
    assert finished.args[0]
    group = QgsProject.instance().layerTreeRoot().findGroup(f"MonoCrown: {out.name}")
    assert [node.name() for node in group.children()] == ["Crowns", "Species", "Confidence"]
    qtbot.waitUntil(lambda: not group.children()[2].isVisible())
    assert group.children()[0].layer().renderer().type() == "categorizedSymbol"


def test_batch_mode_maps_each_row(ortho, out, iface):
    dialog = BatchAlgorithmDialog(algorithm("map"), iface.mainWindow())
    rows = [
        {"INPUT": ortho.source(), "MODEL": model, "OUTPUT": str(out / model)}
        for model in ("starter", "florida-example")
    ]
    dialog.execute(rows)
    while not (out / "florida-example" / "run.json").exists() or not dialog.runButton().isEnabled():
        QgsApplication.processEvents()
    dialog.close()
    assert [json.loads(path.read_text())["model"] for path in sorted(out.glob("*/run.json"))] == [
        "florida-example",
        "starter",
    ]


def test_a_model_chains_map_teach_and_classify(ortho, out, tmp_path):
    fixed, earlier = (
        QgsProcessingModelChildParameterSource.fromStaticValue,
        QgsProcessingModelChildParameterSource.fromChildOutput,
    )
    image = fixed(ortho.source())
    steps = {
        "map": ("monocrown:map", {"INPUT": image, "OUTPUT": fixed(str(out))}),
        "label": (
            "native:fieldcalculator",
            {
                "INPUT": earlier("map", "CROWNS"),
                "FIELD_NAME": fixed("size"),
                "FIELD_TYPE": fixed(2),
                "FORMULA": fixed("if(area_m2 > 10, 'big', 'small')"),
            },
        ),
        "teach": (
            "monocrown:teach",
            {"INPUT": image, "LABELS": earlier("label", "OUTPUT"), "FIELD": fixed("size")},
        ),
        "classify": (
            "monocrown:classify",
            {
                "INPUT": image,
                "CROWNS": earlier("label", "OUTPUT"),
                "MODEL": earlier("teach", "OUTPUT"),
            },
        ),
    }
    model = QgsProcessingModelAlgorithm("chain")
    for name, (identifier, sources) in steps.items():
        child = QgsProcessingModelChildAlgorithm(identifier)
        child.setChildId(name)
        for parameter, source in sources.items():
            child.addParameterSources(parameter, [source])
        if name == "classify":
            output = QgsProcessingModelOutput("result")
            output.setChildId(name)
            output.setChildOutputName("OUTPUT")
            child.setModelOutputs({"result": output})
        model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    (destination,) = model.destinationParameterDefinitions()
    processing.run(model, {destination.name(): str(tmp_path / "classified.gpkg")})
    rows = list(QgsVectorLayer(str(tmp_path / "classified.gpkg")).getFeatures())
    assert sum(row["species"] == row["size"] for row in rows) > 0.8 * len(rows) > 20


def test_classify_takes_only_the_selection_and_never_overwrites_its_layer(
    ortho, out, iface, tmp_path
):
    mapped = processing.run("monocrown:map", {"INPUT": ortho, "OUTPUT": str(out)})
    assert len(QgsProject.instance().mapLayers()) == 1
    crowns = iface.addVectorLayer(mapped["CROWNS"], "crowns", "ogr")
    crowns.selectByIds([3, 5])
    values = {"INPUT": [ortho], "CROWNS": QgsProcessingFeatureSourceDefinition(crowns.id(), True)}
    result = processing.run("monocrown:classify", {**values, "OUTPUT": "TEMPORARY_OUTPUT"})[
        "OUTPUT"
    ]
    result = QgsVectorLayer(result) if isinstance(result, str) else result
    assert [row["crown_id"] for row in result.getFeatures()] == [3, 5]
    with pytest.raises(QgsProcessingException):
        processing.run("monocrown:classify", {**values, "OUTPUT": str(out / "crowns.gpkg")})


def test_a_crs_assigned_in_qgis_counts(ortho, out):
    ortho.setCrs(QgsCoordinateReferenceSystem("EPSG:32616"))
    mapped = processing.run("monocrown:map", {"INPUT": ortho, "OUTPUT": str(out)})
    assert QgsRasterLayer(mapped["SPECIES"]).crs().authid() == "EPSG:32616"


def test_a_refusal_reaches_processing_as_one_message(iface, sample, out, tmp_path):
    gdal.Translate(str(tmp_path / "grey.tif"), str(sample), bandList=[1])
    with pytest.raises(QgsProcessingException, match=r"^\S+grey.tif has 1 band.*orthophoto.$"):
        processing.run("monocrown:map", {"INPUT": str(tmp_path / "grey.tif"), "OUTPUT": str(out)})
    assert not out.exists()


def test_qgis_process_maps_but_not_into_a_project_that_is_being_edited(iface, sample, out):
    def qgis_process(*arguments):
        return subprocess.run(
            ["qgis_process", *arguments],
            cwd=out.parent,
            capture_output=True,
            text=True,
            check=False,
        )

    qgis_process("plugins", "enable", "monocrown")
    command = ("run", "monocrown:map", "--json", "--", f"INPUT={sample}", f"OUTPUT={out.name}")
    result = qgis_process(*command)
    assert result.returncode == 0, result.stderr
    crowns = iface.addVectorLayer(json.loads(result.stdout)["results"]["CROWNS"], "crowns", "ogr")
    assert crowns.featureCount() > 25
    assert crowns.renderer().type() == "categorizedSymbol"
    crowns.startEditing()
    crowns.deleteFeature(1)
    result = qgis_process(*command)
    crowns.rollBack()
    assert result.returncode != 0
    assert "is being edited" in result.stdout + result.stderr
