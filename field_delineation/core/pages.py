"""Self-contained HTML pages. All text goes through here, and so stays text."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from .staging import staged

_TEMPLATE = Path(__file__).parents[1] / "assets" / "report.html"


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def table(
    rows: Iterable[Sequence[object]], header: Sequence[str] = (), style: str = "figures"
) -> str:
    def line(cells: Sequence[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    lines = [line(header, "th")] * bool(header) + [line(row, "td") for row in rows]
    return "\n".join([f'<table class="{style}">', *lines, "</table>"])


def write_page(path: str | Path, title: str, parts: Iterable[str]) -> None:
    template = Template(_TEMPLATE.read_text(encoding="utf-8"))
    page = template.substitute(title=escape(title), body="\n".join(parts))
    with staged(path) as draft:
        draft.write_text(page, encoding="utf-8")
