"""Nothing lost, and nobody let in."""

import codecs
import json
import os
from io import BytesIO
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest
from PIL import Image

from kit.assets import bundled
from kit.preview.folder import address_of
from tests.preview.asking import MILL

FRENCH = (
    "title: Le Moulin\nstory: Le meunier s'est enfui à l'aube, épouvanté, et a laissé son trésor caché.\n"
)


def png():
    Image.new("RGB", (8, 8), "red").save(picture := BytesIO(), "png")
    return picture.getvalue()


@pytest.mark.parametrize(
    ("mark", "encoding", "end"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\n"),
        (b"", "cp1252", "\r"),
    ],
)
def test_a_save_keeps_the_encoding_and_the_line_ends(open_kit, tmp_path, mark, encoding, end):
    path = tmp_path / "moulin.yaml"
    path.write_bytes(mark + FRENCH.replace("\n", end).encode(encoding))
    preview = open_kit(path)
    assert preview.file().json["text"] == FRENCH
    assert preview.save(FRENCH + "version: été\n").status_code == 200
    assert path.read_bytes() == mark + (FRENCH + "version: été\n").replace("\n", end).encode(encoding)


def test_mixed_line_ends_and_loose_accents_stay_as_they_are(open_kit, tmp_path):
    path = tmp_path / "mixed.yaml"
    path.write_bytes("title: Cafe\u0301\r\nplayers: 2\nicon: rat\r\n".encode())
    preview = open_kit(path)
    preview.save(preview.file().json["text"].replace("icon", "version: 2\nicon"))
    assert path.read_bytes() == "title: Cafe\u0301\r\nplayers: 2\nversion: 2\r\nicon: rat\r\n".encode()


def test_a_letter_that_the_encoding_lacks_is_not_dropped(open_kit, tmp_path):
    path = tmp_path / "moulin.yaml"
    path.write_bytes(FRENCH.encode("cp1252"))
    preview = open_kit(path)
    assert preview.save(FRENCH + "version: Ж\n").json["reason"] == "encoding"
    assert path.read_bytes() == FRENCH.encode("cp1252")
    preview.save(FRENCH + "version: Ж\n", as_utf8=True)
    assert path.read_text("utf-8") == FRENCH + "version: Ж\n"


def test_a_save_that_fails_leaves_the_file_whole(open_kit, write, tmp_path, monkeypatch):
    preview = open_kit(path := write(MILL))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in preview.save("title: Other\n").json["message"]
    assert (path.read_text(), list(tmp_path.iterdir())) == (MILL, [path])


def test_a_save_does_not_replace_another_programs(open_kit, write):
    preview = open_kit(path := write(MILL))
    version = preview.file().json["version"]
    path.write_text("title: Theirs\n")
    assert (
        preview.post("save", file=preview.kit, text="title: Mine\n", version=version).json["reason"]
        == "changed"
    )
    assert path.read_text() == "title: Theirs\n"


def test_a_save_goes_through_a_link_and_keeps_the_files_mode(open_kit, write, tmp_path):
    real = write(MILL, "elsewhere/mill.yaml")
    real.chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(real)
    open_kit(link).save("title: Linked\n")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "title: Linked\n",
        0o640,
    )


@pytest.mark.parametrize(
    "changed", [{"X-Token": ""}, {"X-Token": "guess"}, {"Origin": ""}, {"Origin": "http://localhost:1"}]
)
def test_a_write_needs_the_token_and_the_origin(open_kit, write, tmp_path, changed):
    preview = open_kit(path := write(MILL))
    preview.headers |= changed
    picture = preview.client.post(
        "/picture", query_string={"beside": preview.kit, "name": "a.png"}, data=png(), headers=preview.headers
    )
    answers = [preview.save("title: Other\n"), preview.post("new", title="Other"), picture]
    assert [each.status_code for each in answers] == [403] * 3
    assert (path.read_text(), list(tmp_path.iterdir())) == (MILL, [path])


def test_it_answers_only_to_localhost(open_kit, write, serve):
    preview = open_kit(path := write(MILL))
    for host in ("other.invalid", "localhost.other.invalid"):
        assert preview.client.get("/changes", headers={"Host": host}).status_code == 400
    assert urlsplit(serve(path)).hostname == "127.0.0.1"


def test_only_the_scenarios_that_it_serves_are_read_or_written(open_kit, write, tmp_path):
    write(MILL, "club/mill.yaml")
    outside = write(MILL, "outside.yaml")
    (link := tmp_path / "club/link.yaml").symlink_to(outside)
    others = [
        outside,
        link,
        write("jobs: {}\non: push\n", "club/ci.yaml"),
        write("Dear diary", "club/diary.md"),
    ]
    preview = open_kit(tmp_path / "club")
    assert [kit["name"] for kit in preview.client.get("/list").json["kits"]] == ["mill.yaml"]
    for path in [*others, tmp_path / "club/new.yaml"]:
        assert (preview.file(path).status_code, preview.save("title: X\n", path).status_code) == (404, 404)
    assert preview.client.get("/app/../folder.py").status_code == 404
    assert open_kit(outside).file(tmp_path / "club/mill.yaml").status_code == 404


def test_a_booklets_broken_part_can_be_saved_but_not_its_pack(open_kit, write):
    part = write("title: Mill\nsystem: pack.yaml\nplayers: many\n", "mill.yaml")
    pack = write("name: Ours\nrules:\n  Fear: See [[Nothing]].\n  Fear: Twice.\n", "pack.yaml")
    preview = open_kit(write("title: Tales\nscenarios: [mill.yaml]\n"), only=("components",))
    assert address_of(pack) in [finding["file"] for finding in preview.build()["findings"]]
    assert (preview.file(pack).json["writable"], preview.save("", pack).status_code) == (False, 403)
    assert preview.save("title: Mill\n", part).status_code == 200


def test_a_bundled_scenario_is_copied_and_never_changed(open_kit, tmp_path):
    path = bundled("scenarios") / "multiply.yaml"
    shown = open_kit(path).file().json
    assert (shown["writable"], shown["model"]) == (False, "multiply")
    assert open_kit(path).save(shown["text"]).status_code == 403
    open_kit(tmp_path).ask("new", model="multiply")
    assert (tmp_path / "multiply.yaml").read_text("utf-8") == shown["text"]


def test_new_files_stay_in_the_folder_and_replace_nothing(open_kit, write, tmp_path):
    preview = open_kit(write(MILL, "club/the-mill.yaml"))
    write("not a picture", "club/map.png")

    def drop(name, data):
        query = {"beside": preview.kit, "name": name}
        return preview.client.post("/picture", query_string=query, data=data, headers=preview.headers)

    assert preview.ask("new", title="../The Mill")["file"].endswith("club/the-mill-2.yaml")
    assert drop("../Map.PNG", png()).json == {"name": "map-2.png"}
    assert [drop("run.py", png()).status_code, drop("bad.png", b"text").status_code] == [409, 409]
    made = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*"))
    assert made == ["club/map-2.png", "club/map.png", "club/the-mill-2.yaml", "club/the-mill.yaml"]


def test_saves_are_noticed_through_a_link_and_in_a_replaced_folder(serve, write, tmp_path):
    real = write(MILL, "elsewhere/mill.yaml")
    write("<svg/>", "club/art/sack.svg")
    (link := tmp_path / "club/link.yaml").symlink_to(real)
    address, seen = serve(link), {"count": 0, "token": ""}

    def wait():
        asked = Request(f"{address}changes?seen={seen['count']}", headers={"X-Token": seen["token"]})
        with urlopen(asked) as answer:
            seen.update(json.load(answer))
        return seen["count"]

    def is_noticed(change):
        before = seen["count"]
        change()
        return wait() > before

    while not wait():
        pass
    assert is_noticed(lambda: real.write_text("title: Other\n"))
    write("<svg/>", "fresh/sack.svg")
    for old, new in (("club/art", "gone"), ("fresh", "club/art")):
        replaced = seen["count"]
        (tmp_path / old).rename(tmp_path / new)
        while wait() < replaced + 2:  # the move, and then the new watch
            pass
    assert is_noticed(lambda: write("<svg></svg>", "club/art/sack.svg"))
