"""The dependency check: what QGIS's own Python has, and the command for what it lacks."""

import sys
from importlib import invalidate_caches

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QFontDatabase
from qgis.PyQt.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ..core.text import tr
from ..dependencies import PACKAGES, Finding, Platform, look_for


class DependencyCheck(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Field Delineation: packages"))
        self.column = QVBoxLayout(self)
        invalidate_caches()
        findings, here = [look_for(module, load=True) for module in PACKAGES], Platform.here()
        self._say(
            tr("QGIS's Python is version {0}, in {1}.").format(sys.version.split()[0], here.prefix)
        )
        self.column.addWidget(_table(findings), 1)
        if faulty := [finding for finding in findings if finding.fault]:
            for finding in faulty:
                if finding.broken:
                    self._say(f"{finding.fault}. {finding.advice}")
            download, install = here.offline_commands(faulty)
            self._command(here.where, here.command(faulty))
            self._command(
                tr("Or, without the internet here, run on any computer that has it:"), download
            )
            self._command(tr("Then bring the folder 'wheels' here, and run beside it:"), install)
            self._say(tr("Restart QGIS afterwards. None of this needs an administrator."))
        else:
            self._say(tr("Everything is there."))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.column.addWidget(buttons)
        self.resize(820, self.sizeHint().height())

    def _say(self, text: str) -> None:
        label = QLabel(text)
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        self.column.addWidget(label)

    def _command(self, lead: str, command: str) -> None:
        self._say(lead)
        text, copy, row = QPlainTextEdit(command), QPushButton(tr("Copy")), QHBoxLayout()
        text.setReadOnly(True)
        text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text.setFixedHeight(text.fontMetrics().height() * 4)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(command))
        row.addWidget(text)
        row.addWidget(copy)
        self.column.addLayout(row)


def _table(findings: list[Finding]) -> QTreeWidget:
    uses = {
        "scipy": tr("stacks, segmenting, merging and crops"),
        "skimage": tr("Felzenszwalb, SLIC and watershed"),
        "sklearn": tr("training the forest and the SVM"),
        "onnx": tr("training a crop model"),
        "onnxruntime": tr("the boundary network, and crops"),
    }
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setHeaderLabels([tr("Package"), tr("Version"), tr("State"), tr("Needed for")])
    for finding in findings:
        faulty = (
            tr("broken") if finding.broken else tr("too old") if finding.version else tr("missing")
        )
        state = f"✗ {faulty}" if finding.fault else "✓ " + tr("present")
        use = uses.get(finding.module, tr("everything"))
        QTreeWidgetItem(table, [PACKAGES[finding.module][0], finding.version or "", state, use])
    for column in range(3):
        table.setColumnWidth(column, 130)
    table.setMinimumHeight(table.sizeHintForRow(0) * (len(findings) + 2))
    return table
