"""The Set-up tab, the example and the languages. benchmarks/first_run.py does a whole real set-up."""

import os
import shutil
import socket

import pytest
from qgis import utils
from qgis.core import QgsApplication, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtNetwork import QNetworkProxy
from qgis.PyQt.QtWidgets import QAbstractButton, QApplication, QLineEdit
from reviewer import Reviewer

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def setup(plugin, qtbot):
    page = plugin.dock.setup_page
    plugin.dock.show()
    plugin.dock.show_page(page)

    def press(button):
        qtbot.mouseClick(button, LEFT)
        qtbot.waitUntil(lambda: page.run is None, timeout=120_000)
        return page.outcome.text()

    return page, press


@pytest.fixture
def dead_proxy(monkeypatch):
    manager, proxy = QgsNetworkAccessManager.instance(), QNetworkProxy.ProxyType
    reserved = socket.socket()  # a port of ours on which nothing listens
    reserved.bind(("127.0.0.1", 0))
    settings = {
        "Enabled": True,
        "Type": "HttpProxy",
        "Host": "127.0.0.1",
        "Port": reserved.getsockname()[1],
        "User": "me",
        "Password": "sword fish",
    }
    for name, value in settings.items():
        QgsSettings().setValue(f"proxy/proxy{name}", value)
    manager.setupDefaultProxyAndCache()
    assert manager.fallbackProxy().type() == proxy.HttpProxy
    monkeypatch.setenv("PIP_RETRIES", "0")
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    yield settings["Port"]
    reserved.close()
    QgsSettings().remove("proxy")
    manager.setupDefaultProxyAndCache()


def test_without_an_engine_the_set_up_is_offered_and_goes_through_qgis_proxy(
    setup, monkeypatch, tmp_path, dead_proxy, screenshot, plugin
):
    from monocrown.plugin.engine.environment import clean_environment

    page, press = setup
    assert clean_environment()["https_proxy"].endswith(f"me:sword%20fish@127.0.0.1:{dead_proxy}")
    page.findChild(QLineEdit, "HF_ENDPOINT").setText(" my mirror ")
    assert clean_environment()["HF_ENDPOINT"] == "my mirror"
    page.findChild(QLineEdit, "HF_ENDPOINT").clear()
    with monkeypatch.context() as patched:
        patched.delenv("MCROWN_PYTHON")
        patched.setenv("MCROWN_HOME", str(tmp_path / "engine"))
        page.refresh()
        assert (page.install_button.text(), page.example_button.isEnabled()) == (
            "Set up the engine",
            False,
        )
        screenshot("setup")
        said = press(page.install_button)
        assert "Check the connection" in said
        assert "fish" not in said
        assert page.install_button.text() == "Continue the set-up"
    page.refresh()


def test_diagnostics_go_to_the_clipboard(setup):
    page, press = setup
    assert "on the clipboard" in press(page.doctor_button)
    report = QApplication.clipboard().text()
    assert all(word in report for word in ("plugin: 0.", "QGIS: 3.", "torch: ", "The engine works"))


def test_the_benchmark_button_asks_the_doctor_for_it(setup, monkeypatch):
    (page, press), asked = setup, []
    monkeypatch.setattr(
        "monocrown.plugin.engine.client.Engine.run", lambda _, *job: asked.append(job[:2])
    )
    assert "on the clipboard" in press(page.benchmark_button)
    assert asked == [("doctor", {"benchmark": True})]


def test_a_qgis_with_an_old_geos_is_refused_before_the_download(setup, monkeypatch, tmp_path):
    page, press = setup
    with monkeypatch.context() as patched:
        patched.setattr("monocrown.plugin.engine.environment.OLDEST_GEOS", 10**6)
        patched.delenv("MCROWN_PYTHON")
        patched.setenv("MCROWN_HOME", str(tmp_path / "engine"))
        page.refresh()
        assert "GEOS" in press(page.install_button)
    page.refresh()
    assert not (tmp_path / "engine").exists()


def test_the_guide_leads_from_the_example_to_a_delivery(
    plugin, sample, qtbot, press, screenshot, named
):
    dock, forms = plugin.dock, plugin.dock.inventory_page.forms
    shutil.copytree(sample.parent, os.environ["MCROWN_HOME"] + "/samples", dirs_exist_ok=True)
    dock.show()
    dock.show_page(dock.map_page)

    def offered():
        return {button.text(): button for button in dock.guide.buttons if button.isVisible()}

    def follow(title):
        qtbot.waitUntil(lambda: title in offered())
        qtbot.mouseClick(offered()[title], LEFT)

    follow("Try the example")
    assert "crowns mapped" in press(dock.map_page)
    you = Reviewer(named("Crowns")).start()
    you.press(*"1212121212")
    assert "Then press Learn" in you.panel.advice.text()
    you.page.stop(repaint=False)
    qtbot.waitUntil(lambda: "press Learn" in dock.guide.text.text())
    follow("Review the crowns")
    you.press("L")
    qtbot.waitUntil(lambda: "has learnt" in you.said, timeout=60_000)
    assert not dock.guide.isVisible()
    qtbot.mouseClick(you.panel.buttons["finish"], LEFT)
    follow("Make the stand table")
    press(forms["stands"])
    assert named("Stand table").featureCount() == 1
    screenshot("example")
    follow("Draw a sample")
    forms["sample"].widget("size").setValue(14)
    press(forms["sample"])
    follow("Label the sample")
    you.press(*"1" * 14)
    you.page.stop()
    follow("Assess the accuracy")
    assert "from 14 points" in press(forms["assess"])
    follow("Prepare the delivery")
    assert "overall accuracy" in press(forms["deliver"])
    assert forms["deliver"].report_button.isVisible()
    qtbot.waitUntil(lambda: "is delivered" in dock.guide.text.text())


def test_every_algorithm_has_help_and_its_own_icon(iface):
    algorithms = QgsApplication.processingRegistry().providerById("monocrown").algorithms()
    pictures = [each.icon().pixmap(24).toImage() for each in algorithms]
    assert len(algorithms) == 13
    assert all(pictures.count(picture) == 1 for picture in pictures)
    assert all(each.shortHelpString() for each in algorithms)
    assert all(p.help() for each in algorithms for p in each.parameterDefinitions())


@pytest.mark.parametrize(("locale", "review"), [("zh-Hans", "chinese"), ("de", "german")])
def test_the_panel_and_the_engine_speak_qgis_language(
    iface, squares, load, screenshot, locale, review, qtbot, tmp_path
):
    def restart(**locale_settings):
        utils.unloadPlugin("monocrown")
        QgsSettings().remove("locale")
        for name, value in locale_settings.items():
            QgsSettings().setValue(f"locale/{name}", value)
        utils.loadPlugin("monocrown")
        utils.startPlugin("monocrown")

    restart(overrideFlag=True, userLocale=locale)
    try:
        from monocrown.mcrown_core.contract.language import FOLDER, catalogue_name, read_catalogue
        from monocrown.plugin.translation import tr

        texts = read_catalogue(FOLDER / f"{catalogue_name(locale)}.ts")
        assert {source: tr(source) for source in texts} == texts
        you = Reviewer(load(squares.parent))
        you.page.start.ready.connect(lambda: you.panel.assistant.close(False))
        you.start()
        screenshot(review)
        shown = {
            button.text()
            for button in utils.plugins["monocrown"].dock.findChildren(QAbstractButton)
        }
        assert not {text for text in shown if texts.get(text, text) != text}
    finally:
        restart()
