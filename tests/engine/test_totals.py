from tablewright.engine.totals import Face, Total


def test_adding_to_a_copied_total_leaves_the_first_alone():
    first = Total(label="Effort", owner="ada", by_hand=True).add(2, "ability", "Fitness")

    second = first.copied()
    assert second == first
    second.add(1, "luck", "Luck").dice.append(Face(die="d6", value=4, mark=""))

    assert (first.value, first.dice) == (2, [])
    assert second.value == 3
