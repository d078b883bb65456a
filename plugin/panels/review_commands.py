"""The review's commands, and their buttons: grouped by what they do, and sized by their use."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout

from ...mcrown_core.contract.legend import UNKNOWN
from ..review.labels import Verdict
from ..translation import tr
from .commands import Command, finish_command, queue_commands

if TYPE_CHECKING:
    from .review_panel import ReviewPanel

MAIN = ("accept", "gallery", "learn")
GROUPS = (  # of rows: for labels, for outlines, and for the model
    [("reject", "unknown", "dead")],
    [("missed", "merge", "split"), ("draw", "redraw", "bad")],
    [("complete", "outlines", "report")],
)
SMALL = ("back", "skip", "undo", "redo", "similar", "hide", "colleague", "export")  # icons alone


def review_commands(panel: ReviewPanel) -> dict[str, Command]:
    session = panel.session
    tools = {
        "missed": (tr("Add tree"), tr("Click a tree to have it outlined"), "T", "click"),
        "merge": (
            tr("Merge"),
            tr("Join the crowns that you drag across, or the selection"),
            "M",
            "mActionMergeFeatures.svg",
        ),
        "split": (tr("Split"), tr("Cut a crown with a line"), "S", "mActionSplitFeatures.svg"),
        "draw": (
            tr("Draw"),
            tr("Draw round a tree or an area"),
            "D",
            "mActionCapturePolygon.svg",
        ),
        "redraw": (
            tr("Redraw"),
            tr("Draw this crown's outline anew"),
            "R",
            "mActionReshape.svg",
        ),
        "complete": (
            tr("Complete"),
            tr("Mark an area in which every tree has its crown"),
            "C",
            "mActionSelectRectangle.svg",
        ),
    }
    return {
        name: Command(title, text, partial(panel.use_tool, name), (key,), icon)
        for name, (title, text, key, icon) in tools.items()
    } | {
        "accept": Command(
            tr("Accept"), tr("What is shown is right"), panel.accept, ("A", "Enter"), "accept"
        ),
        "reject": Command(
            tr("No tree"),
            tr("Reject: this is not a tree"),
            partial(panel.label, Verdict.NO_TREE),
            ("X", "Del"),
            "reject",
        ),
        "unknown": Command(
            tr("Unknown"),
            tr("A tree whose species you cannot tell"),
            partial(panel.label, UNKNOWN),
            ("U",),
            "unknown",
        ),
        "dead": Command(
            tr("Dead"),
            tr("Mark the tree dead, or alive again. It keeps its species"),
            panel.toggle_dead,
            ("H",),
            "dead",
        ),
        "bad": Command(
            tr("Bad outline"),
            tr("The outline is wrong. It is left out of learning until you redraw it"),
            partial(panel.label, Verdict.BAD_OUTLINE),
            ("B",),
            "mIconWarning.svg",
        ),
        **queue_commands(session.back, session.skip, session.undo, session.redo),
        "hide": Command(
            tr("Hide"),
            tr("Hold to see the imagery alone"),
            panel.cover,
            ("V",),
            "mActionHideAllLayers.svg",
        ),
        "gallery": Command(
            tr("Gallery"),
            tr("Judge a page of crowns at a time"),
            panel.gallery.toggle,
            ("G",),
            "gallery",
        ),
        "similar": Command(
            tr("Similar"),
            tr("Show the crowns that look like this one in the gallery"),
            panel.gallery.show_similar,
            ("F",),
            "mActionZoomToSelected.svg",
        ),
        "learn": Command(
            tr("Learn"),
            tr("Learn from the crowns that you labelled, and name all the others"),
            panel.assistant.learn,
            ("L",),
            "teach",
        ),
        "outlines": Command(
            tr("Learn outlines"),
            tr("Fit the outlines to your reviewed crowns, and outline the untouched ones anew"),
            panel.learn_outlines,
            icon="train",
        ),
        "legend": Command(
            tr("Legend…"),
            tr("Add, import, rename, order and merge classes"),
            panel.legend_editor.show,
            icon="mActionAddLegend.svg",
        ),
        "report": Command(
            tr("Accuracy…"),
            tr("How well the map has learnt, and its model"),
            panel.report.show,
            icon="score",
        ),
        "colleague": Command(
            tr("Import…"),
            tr("Take in a colleague's reviewed crowns"),
            panel.import_review,
            icon="mActionSharingImport.svg",
        ),
        "export": Command(
            tr("Export…"),
            tr("Cut the reviewed crowns into tiles, to train a model on"),
            panel.export_wanted.emit,
            icon="export",
        ),
        "finish": finish_command(panel.finished.emit),
    }


def _row(buttons: list[QToolButton], flat: bool = True) -> QHBoxLayout:
    row = QHBoxLayout()
    for button in buttons:
        button.setAutoRaise(flat)
        row.addWidget(button)
    return row


def button_groups(buttons: dict[str, QToolButton]) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setSpacing(1)
    for button in map(buttons.__getitem__, MAIN):
        font = button.font()
        font.setBold(True)
        button.setFont(font)
        button.setIconSize(QSize(24, 24))
    for name in SMALL:
        buttons[name].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
    layout.addLayout(_row([buttons[name] for name in MAIN], flat=False))
    for rows in GROUPS:
        for names in rows:
            layout.addLayout(_row([buttons[name] for name in names]))
        line = QFrame()
        line.setFrameShape(QFrame.Shape.HLine)
        line.setFrameShadow(QFrame.Shadow.Sunken)
        layout.addWidget(line)
    layout.addLayout(_row([buttons[name] for name in (*SMALL, "finish")], flat=False))
    return layout
