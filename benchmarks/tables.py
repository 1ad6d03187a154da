"""Results as Markdown tables, ready for the docs."""


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row("---", *["--:"] * (len(columns) - 1))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}" if number < 1 else f"{number:.1f}"


def times(ratio: float) -> str:
    return f"{figure(ratio)}×"
