"""Random behaviours in random frames: no line crosses, no word is lost, and all text is inside its box."""

from itertools import combinations, count, pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kit.drawing import Box, Group, Path, Run
from kit.figures.flowchart.chart import flowchart
from kit.resolve.scenario_file import load
from kit.typeset.blocks import drawn, flow
from kit.typeset.markup import MarkupCompiler
from kit.typeset.theme import ResolvedTheme

SETTER = MarkupCompiler(ResolvedTheme.bundled())
# Width, height and text size: mini and poker cards, a column, A5 and A4.
FRAMES = [(105, 125, 7.5), (160, 190, 7.5), (160, 190, 10.5), (250, 700, 9), (340, 500, 9), (520, 760, 9)]
SLACK = 0.05


class Frame:
    """What was drawn: each box with its text, the straight pieces of line, and the words beside lines."""

    def __init__(self, block):
        self.boxes, self.segments, self.loose = [], [], []
        for item in drawn(block):
            if isinstance(item, Group):
                runs = [each for each in item.items if isinstance(each, Run)]
                self.boxes.append((bounds(item.items[0]), runs))
            elif isinstance(item, Run):
                self.loose.append(item)
            elif isinstance(item, Path) and not item.fill:
                verbs, numbers = item.outline
                points = list(zip(numbers[::2], numbers[1::2], strict=True))
                self.segments += [
                    ends for verb, ends in zip(verbs[1:], pairwise(points), strict=True) if verb == "L"
                ]

    @property
    def texts(self):
        return [" ".join(" ".join(run.text for run in runs).split()) for _, runs in self.boxes]


def around(xs, ys):
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def bounds(path):
    return around(path.outline[1][::2], path.outline[1][1::2])


def inked(run):
    pen, text = run.pen, run.text.rstrip()
    width = sum(pen.font.widths[word] for word in text.split(" ")) + pen.font.widths[" "] * text.count(" ")
    return Box(run.x, run.y - 0.65 * pen.size, width * pen.size + pen.tracking * len(text), 0.65 * pen.size)


def overlap(a, b, by=SLACK):
    across = a.x + by < b.x + b.width and b.x + by < a.x + a.width
    return across and a.y + by < b.y + b.height and b.y + by < a.y + a.height


def inside(a, b):
    a = a.inset(SLACK)
    return b.x <= a.x and b.y <= a.y and a.x + a.width <= b.x + b.width and a.y + a.height <= b.y + b.height


def frames_of(path, width, height, size):
    scenario = load(path)
    chart = flowchart(scenario.creatures[0], scenario, SETTER, size)
    return [Frame(block) for block in flow(chart.lay(width, height), height)]


def assert_clean(frame, width, height, size):
    lines = [around(*zip(*ends, strict=True)) for ends in frame.segments]
    boxes, words = [box for box, _ in frame.boxes], [inked(run) for run in frame.loose]
    # Two lines overlap only if one passes right through the other: a branch that starts on a line does not.
    assert not [pair for pair in combinations([*lines, *boxes, *words], 2) if overlap(*pair)]
    assert all(inside(each, Box(0, 0, width, height)) for each in (*lines, *boxes, *words))
    for box, runs in frame.boxes:
        assert all(inside(inked(run), box) for run in runs)
        assert not [pair for pair in combinations(runs, 2) if overlap(*map(inked, pair), 0.5)]
    for line, ends in zip(lines, frame.segments, strict=True):
        others = [
            *(box.inset(-0.45 * size) for box in boxes),
            *(o.inset(-SLACK) for o in lines if o is not line),
        ]
        assert all(any(inside(Box(*end, 0, 0), other) for other in others) for end in ends), "a loose end"


@st.composite
def behaviours(draw):
    """A creature, and the marks that its texts hold."""
    marks, numbers = [], count()
    names = [
        f"Phase {number}" + draw(st.sampled_from(["", "", " of many words" * 6]))
        for number in range(draw(st.integers(1, 4)))
    ]

    def text():
        marks.append(f"q{next(numbers)}z")
        more = draw(
            st.sampled_from(
                ["", " go", " to the nearest warrior", " word" * 12, " " + "W" * 30, " long" * 120]
            )
        )
        return marks[-1] + more

    def line(depth):
        kind = draw(st.sampled_from(["do", "list", "pick", "empty"] + ["rows", "need", "ask"] * (depth < 3)))
        step = {"do": text()} if kind == "do" else {"do": [text(), text()]} if kind == "list" else {}
        if kind == "pick" or (kind == "rows" and draw(st.booleans())):
            step |= {"pick": [text(), text()], "ties": text()}
        if kind == "rows":
            step |= {"dice": "D6", "rows": {"1-2": line(depth + 1), "3, 4, 5": text(), "6": line(depth + 1)}}
        elif kind == "need":
            step |= {"dice": "2D6", "need": "8+", "pass": line(depth + 1)}
        elif kind == "ask" and depth:
            step |= {"if": text(), "do": text(), "else": line(depth + 1)}
        return step | draw(st.sampled_from([{}, {"go to": "end"}, {"go to": names[0]}, {"become": "Awake"}]))

    def phase():
        lines = [line(0) | {"if": text()} for _ in range(draw(st.integers(0, 3)))]
        lines += [line(0) | {"do": text()} for _ in range(draw(st.integers(not lines, 1)))]
        lines = [each | draw(st.sampled_from([{}, {}, {"while": "Asleep"}])) for each in lines]
        if draw(st.booleans()):
            before = len(marks)
            lines.append(draw(st.sampled_from([{"then": line(1) | {"do": text()}}, {"do": text()}])))
            del marks[before:]  # every line above may jump past it
        return {"steps": lines} | ({"text": text()} if draw(st.booleans()) else {})

    creature = {"states": ["Asleep", "Awake"], "behaviour": {name: phase() for name in names}}
    typed = yaml.safe_dump({"title": "T", "creatures": {"Beast": creature}}, sort_keys=False, width=10_000)
    return typed, [mark for mark in marks if mark in typed]


@given(behaviours(), st.sampled_from(FRAMES))
def test_any_behaviour_lays_out_cleanly_and_whole(tmp_path_factory, behaviour, frame):
    typed, marks = behaviour
    path = tmp_path_factory.getbasetemp() / "random.yaml"
    path.write_text(typed, encoding="utf-8")
    frames = frames_of(path, *frame)
    for each in frames:
        assert_clean(each, *frame)
    printed = "".join(text for each in frames for text in each.texts).replace(" ", "")
    assert [mark for mark in marks if mark not in printed] == []


def beast(write, behaviour, more=""):
    return write(f"title: T\n{more}\ncreatures:\n  Beast:\n    behaviour: {behaviour}\n")


@pytest.mark.parametrize("frame", FRAMES)
def test_a_text_taller_than_the_frame_goes_on_and_keeps_every_word(write, frame):
    words = [f"w{number}" for number in range(1500)]
    note, question, action = (" ".join(words[start::3]) for start in range(3))
    steps = f"[{{if: {question}, do: {action}}}, else: Wait]"
    path = beast(write, f"{{Act: {{text: {note}, steps: {steps}}}, Rest: Sleep}}")
    frames = frames_of(path, *frame)
    for each in frames:
        assert_clean(each, *frame)
    printed = [word for each in frames for text in each.texts for word in text.split()]
    assert sorted(word for word in printed if word in set(words)) == sorted(words)


@pytest.mark.parametrize("frame", FRAMES)
def test_a_branch_too_deep_for_the_width_is_drawn_below_under_a_label(write, frame):
    step = "Bottom"
    for depth in range(30):
        step = f"{{dice: D6, need: 4+, pass: {step}, fail: Miss{depth}}}"
    frames = frames_of(beast(write, f"{{Act: {step}}}"), *frame)
    for each in frames:
        assert_clean(each, *frame)
    texts = [text for each in frames for text in each.texts]
    assert texts.count("Roll D6") + sum(text.endswith("% Roll D6") for text in texts) == 30
    assert "4+ 50% Go to 1.1" in texts
    assert "1.1" in texts


def test_a_long_phase_goes_on_from_the_same_letter(write):
    lines = ", ".join(f"{{if: Question {number}, do: Answer {number}}}" for number in range(12))
    frames = frames_of(beast(write, f"{{Hunt: [{lines}, else: Wait]}}"), 160, 190, 7.5)
    assert len(frames) > 2
    for letter, (before, after) in zip("ABCDEF", pairwise(frames), strict=False):
        assert before.texts[-1] == letter
        assert after.texts[:2] == ["Hunt, continued", letter]
        assert before.texts[-2].startswith("Answer")


def test_a_phase_that_fits_a_frame_is_not_split(write):
    phases = ", ".join(f"P{n}: [{{if: Ask, do: Act}}, {{if: Again, do: Act}}, else: Wait]" for n in range(5))
    frames = frames_of(beast(write, f"{{{phases}}}"), 160, 190, 7.5)
    assert len(frames) > 2
    assert all(
        frame.texts[0].split()[1].startswith("P") and "continued" not in frame.texts[0] for frame in frames
    )


BRANCHING = """
      Hunt:
        dice: 2D6
        rows:
          2-6: Lurk
          7: {do: Dive, go to: end}
          8+: {do: Leap, go to: Rest}
        do: Hiss
      Bite: Attack
      Rest: Sleep"""


def test_each_answer_shows_its_odds_what_follows_and_where_to_go(write):
    [frame] = frames_of(beast(write, BRANCHING), 520, 760, 9)
    answers = ["2–6 42% • Lurk • Hiss", "2 Bite", "7 17% Dive", "End", "8+ 42% Leap", "3 Rest"]
    assert frame.texts[:8] == ["1 Hunt", "Roll 2D6", *answers]


def test_odds_can_be_left_off(write):
    [frame] = frames_of(beast(write, BRANCHING, "print: {odds: no}"), 520, 760, 9)
    assert "7 Dive" in frame.texts
    assert "%" not in "".join(frame.texts)


def test_a_chart_is_written_out_where_there_is_room(write):
    chart = "charts: {Waking: {dice: 2D6, need: 10+, modifiers: [+1 per shot], pass: It wakes, fail: Quiet}}"
    path = beast(write, "[{roll: Waking, fail: It snores}]", chart)
    [page], [card] = frames_of(path, 520, 760, 9), frames_of(path, 160, 190, 7.5)
    assert page.texts[1:] == card.texts[1:] == ["10+ 17% It wakes", "≤9 83% It snores"]
    assert "+1 per shot" in page.texts[0]
    assert "Add its modifiers" in card.texts[0]
