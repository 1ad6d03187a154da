"""Sums, logs and catalogues as terminal text. Users' words are printed as they are, never as markup."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablewright.engine.wording import counted, signed

if TYPE_CHECKING:
    from tablewright.files.findings import Finding

Json = Mapping[str, Any]


def written_out(total: Json) -> str:
    """One line, such as `Effort 4: 4dF [1 0 0 0] +1, Fists +3`."""
    faces = f" [{' '.join(str(die['value']) for die in total['dice'])}]" if total["dice"] else ""
    parts = [f"{p['source']}{faces if p['type'] == 'dice' else ''} {signed(p['amount'])}" for p in total["parts"]]
    return f"{total['label']} {total['value']}: {', '.join(parts)}".removesuffix(": ")


def print_log(entries: Iterable[Json]) -> None:
    for entry in entries:
        text = {"chat": "{by}: {text}", "heading": "== {text} =="}.get(entry["tone"], "{text}").format_map(entry)
        lines = [text + (" (secret)" if entry["secret"] else ""), *(written_out(total) for total in entry["sums"])]
        print("\n    ".join(printable(line) for line in lines))


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def print_entries(rows: Sequence[Json]) -> None:
    if not rows:
        print("Nothing matches.")
        return
    table = Table("id", "name", "", box=None, pad_edge=False)
    for row in rows:
        facts = [
            f"{key.replace('_', ' ')}: {value}"
            for key, value in row.items()
            if key not in ("id", "name", "summary", "key") and isinstance(value, str | int) and value != ""
        ]
        about = "\n".join(filter(None, [row.get("summary"), "; ".join(facts)]))
        table.add_row(Text(row["id"]), Text(row["name"]), Text(about))
    Console().print(table)


def print_findings(file: object, findings: Sequence["Finding"], otherwise: str) -> None:
    for finding in findings:
        print(printable(finding.in_file(file)))
    print(f"{counted(len(findings), 'problem')}." if findings else printable(otherwise))
