from kit.check.any_file import check_path


def found(path):
    return [(f.code, f.at.line, f.hint) for f in check_path(path).findings]


def test_references_are_checked_wherever_they_stand(write):
    path = write("""
        title: T
        story: |
          First [[skalf’s  axe|it]] and `[[code]]`,
          then [[Skalfs Ax]].
        items:
          Skalf's Axe: [[Eal]]
        creatures:
          Eel:
            behaviour:
              - do: Swim to [[Eell]]
        """)
    eel = 'Did you mean "Eel"?'
    assert found(path) == [
        ("unknown-ref", 4, 'Did you mean "Skalf\'s Axe"?'),
        ("unknown-ref", 6, eel),
        ("unknown-ref", 10, eel),
    ]


def test_roll_and_test_must_name_a_chart_and_a_test(write):
    path = write("""
        title: T
        system: {tests: {Nerve: {dice: D6}}}
        rules:
          Dig: {text: Dig., roll: Slit}
        charts:
          Silt: {dice: D6, rows: {1-6: {text: Mud, test: Nerv}}}
        """)
    assert [(code, hint) for code, _, hint in found(path) if code != "unused"] == [
        ("unknown-ref", 'Did you mean "Silt"?'),
        ("unknown-ref", 'Did you mean "Nerve"?'),
    ]


def test_a_chart_that_only_rerolls_itself_is_unused(write):
    path = write("""
        title: T
        rules:
          Dig: {text: "Roll on [[B]].", roll: A}
        charts:
          A: {dice: D6, need: 4+}
          B: {dice: D6, need: 4+}
          C: {dice: D6, need: 4+, fail: {roll: C}}
        """)
    assert [each[:2] for each in found(path)] == [("unused", 7)]


def test_a_name_is_given_once_in_a_section(write):
    assert [each[:2] for each in found(write("title: T\nrules:\n  Fog: a\n  FOG: b\ntokens:\n  Fog: 2"))] == [
        ("schema", 4)
    ]


def test_dice_in_prose_are_read_but_not_in_rulings(write):
    path = write("""
        title: T
        rules:
          Run: He runs 2 × D6", or D6x2", or 2*D6", past a 3D board.
          Fall: He takes 0D6 hits, or 10D6.
        rulings:
          Is 2xD6 two dice?: Yes, "2xD6" is 2D6.
        """)
    assert [each[:2] for each in found(path)] == [("ambiguous-dice", 3), ("bad-dice", 4)]
