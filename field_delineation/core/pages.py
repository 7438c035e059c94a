"""Self-contained HTML pages. All text goes through here, and so stays text."""

from collections.abc import Iterable, Sequence
from html import escape
from math import isnan
from pathlib import Path
from string import Template

from .staging import staged
from .text import tr

_TEMPLATE = Path(__file__).parents[1] / "assets" / "report.html"


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def advice(text: str) -> str:
    return f'<p class="advice">{escape(text)}</p>'


def key(entries: Iterable[tuple[str, str]]) -> str:
    """Return a map's or chart's names, each after its colour."""
    items = (f'<span><i style="background:{c}"></i>{escape(name)}</span>' for name, c in entries)
    return f'<p class="key">{" ".join(items)}</p>'


def gallery(pictures: Iterable[tuple[str, str]]) -> str:
    """Return SVG pictures side by side, each over its caption."""
    items = (
        f"<figure>{svg}<figcaption>{escape(text)}</figcaption></figure>" for svg, text in pictures
    )
    return f'<div class="gallery">{"".join(items)}</div>'


def decimal(value: float | None, digits: int = 3) -> str:
    return tr("none") if value is None or isnan(value) else f"{value:.{digits}f}"


def table(
    rows: Iterable[Sequence[object]], header: Sequence[str] = (), style: str = "figures"
) -> str:
    def line(cells: Sequence[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    lines = [line(header, "th")] * bool(header) + [line(row, "td") for row in rows]
    return "\n".join([f'<table class="{style}">', *lines, "</table>"])


def write_page(path: str | Path, title: str, parts: Iterable[str]) -> None:
    template = Template(_TEMPLATE.read_text(encoding="utf-8"))
    page = template.substitute(language=tr("en"), title=escape(title), body="\n".join(parts))
    with staged(path) as draft:
        draft.write_text(page, encoding="utf-8")
