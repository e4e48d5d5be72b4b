from kit.check.any_file import check_path


def test_a_finding_is_said_once_and_names_its_variant(write):
    path = write("""
        title: T
        players: 2-3
        story: See [[Nothing]].
        charts:
          A: {when: Always, dice: D6, rows: {1-6: a}}
        variants:
          Hard:
            charts:
              A: {dice: D8}
          Crowd:
            players: 4
            rules: {Fog: {icon: no-such-icon}}
        """)
    first, second, third = (finding.message for finding in check_path(path).findings)
    assert first == 'Nothing is called "Nothing"'
    assert second.endswith('of rolls) (in the variant "Hard")')
    assert third.endswith('(in the variant "Crowd", with 4 players)')


def test_completeness_is_asked_only_by_a_system(write):
    body = "title: T\ncreatures: {Rat: Squeaks.}\n"
    assert check_path(write(body)).findings == []
    messages = {finding.message for finding in check_path(write(body + "system: mordheim")).findings}
    assert messages == {"Nothing ends the game", "There are no deployment zones", '"Rat" has no profile'}
