"""Not a timing: whether the `avrae` dialect gives d20's total, for generated rolls and the very same faces."""

import random
import sys
from unittest.mock import patch

import d20

from tablewright import TablewrightError, roll

ROLLS = 30_000
pick = random.Random(1).choice


def selector() -> str:
    return pick(["", "", "h", "l", "<", ">"]) + str(pick(range(7)))


def dice() -> str:
    words = [pick(["k", "p", "k", "p", "rr", "ro", "ra", "e"]) + selector() for _ in range(3)]
    modifiers = [pick([word, word, "mi2", "ma4"]) for word in words[: pick([0, 1, 1, 2, 3])]]
    return f"{pick(['', *range(6)])}d{pick([4, 6, 6, 8, '%'])}{''.join(modifiers)}"


def operand(depth: int) -> str:
    kind = pick(["dice", "dice", "number", "negative", "set"][: 5 if depth < 3 else 3])
    if kind == "set":
        members = pick([",", ", "]).join(expression(depth + 1) for _ in range(pick([0, 1, 1, 1, 2, 3])))
        return f"({members})" + "".join(pick("kp") + selector() for _ in range(pick([0, 0, 1, 2])))
    if kind == "negative":
        return f"-{operand(depth + 1)}"
    return dice() if kind == "dice" else pick(["1", "2", "3", "7", "100", "0.5", "0.1", ".3", "2."])


def expression(depth: int = 0) -> str:
    signs = ["+", "+", "-", "-", "*", "/", "//", "%", ">", "<", ">=", "<=", "==", "!="]
    rest = (f"{pick(['', ' '])}{pick(signs)}{pick(['', ' '])}{operand(depth)}" for _ in range(pick([0, 0, 1, 1, 2])))
    return operand(depth) + "".join(rest)


def theirs(text: str) -> tuple[int, list[int]]:
    """d20's total, and the faces that it threw. It draws a percentile die as it is, and any other from zero."""
    faces = []

    def randrange(*bounds: int) -> int:
        drawn = pick(range(*bounds))
        faces.append(drawn if len(bounds) > 1 else drawn + 1)
        return drawn

    with patch("random.randrange", randrange):
        return d20.roll(text).total, faces


def main() -> None:
    agreed, endless, differed = 0, 0, []
    for text in (expression() for _ in range(ROLLS)):
        try:
            total, faces = theirs(text)
        except d20.RollError:
            continue
        try:
            ours = roll(text, dialect="avrae", faces=faces).total
        except TablewrightError as error:
            ours = error.code
        # d20 lets an endless modifier pass if no die happens to reach it.
        agreed, endless = agreed + (ours == total), endless + (ours == "endless")
        if ours not in (total, "endless"):
            differed.append(f"{text} with {faces}: {ours}, but d20 gives {total}")
    print(f"\n{agreed:,} rolls agree with d20, {len(differed)} differ, and {endless:,} are refused as endless.")
    sys.exit("\n".join(sorted(differed, key=len)[:20]) or 0)


if __name__ == "__main__":
    main()
