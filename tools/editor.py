"""Bundles CodeMirror, the preview's editor, into one file. Users never need to run it. Needs npm."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
BUNDLE = PROJECT / "kit" / "preview" / "page" / "codemirror.js"
LICENCES = PROJECT / "kit" / "assets" / "licences" / "CodeMirror.txt"

BUNDLER = "esbuild@0.28.2"
# Every package in the bundle, with its version and the names that the page takes from it.
PACKAGES = {
    "@codemirror/autocomplete@6.20.4": "acceptCompletion autocompletion completionKeymap startCompletion",
    "@codemirror/commands@6.11.2": (
        "defaultKeymap history historyKeymap indentWithTab isolateHistory redo redoDepth undo undoDepth"
    ),
    "@codemirror/lang-yaml@6.1.4": "yaml",
    "@codemirror/language@6.13.2": "HighlightStyle syntaxHighlighting",
    "@codemirror/lint@6.9.8": "lintGutter setDiagnostics",
    "@codemirror/search@6.7.3": "search searchKeymap",
    "@codemirror/state@6.7.6": "EditorState",
    "@codemirror/streamparser@6.0.0": "",
    "@codemirror/view@6.45.0": (
        "Decoration EditorView MatchDecorator ViewPlugin drawSelection dropCursor highlightActiveLine "
        "highlightActiveLineGutter highlightSpecialChars hoverTooltip keymap lineNumbers"
    ),
    "@lezer/highlight@1.2.5": "tags",
    "@lezer/common@1.5.7": "",
    "@lezer/lr@1.4.15": "",
    "@lezer/yaml@1.1.0": "",
    "@marijn/find-cluster-break@1.0.4": "",
    "crelt@1.0.7": "",
    "style-mod@4.1.5": "",
    "w3c-keyname@2.2.8": "",
}


def package_name(pinned: str) -> str:
    return pinned.rpartition("@")[0]


def run(program: str, *arguments: str, folder: Path) -> None:
    subprocess.run([shutil.which(program) or program, *arguments], cwd=folder, check=True)


def make_editor(scratch: Path) -> None:
    folder = scratch / "editor"
    folder.mkdir()
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--silent", "--ignore-scripts", BUNDLER, *PACKAGES, folder=folder)
    exports = [
        f'export {{ {", ".join(names.split())} }} from "{package_name(pinned)}";\n'
        for pinned, names in PACKAGES.items()
        if names
    ]
    (folder / "entry.js").write_text("".join(exports))
    banner = "// CodeMirror 6, made by tools/editor.py. MIT licence: see kit/assets/licences/CodeMirror.txt"
    options = ["--bundle", "--minify", "--format=esm", "--metafile=used.json", f"--banner:js={banner}"]
    run("npx", "esbuild", "entry.js", *options, f"--outfile={BUNDLE}", folder=folder)
    need_all_pinned(json.loads((folder / "used.json").read_text())["inputs"])
    LICENCES.write_text("\n\n".join(licence(pinned, folder) for pinned in PACKAGES) + "\n", encoding="utf-8")


def need_all_pinned(bundled_files: list[str]) -> None:
    folders = tuple(f"node_modules/{package_name(pinned)}/" for pinned in PACKAGES)
    if strays := [file for file in bundled_files if file != "entry.js" and not file.startswith(folders)]:
        raise SystemExit(f"Add the packages of these files to PACKAGES: {', '.join(strays)}")


def licence(pinned: str, folder: Path) -> str:
    [file] = (folder / "node_modules" / package_name(pinned)).glob("LICENSE*")
    return f"== {pinned} ==\n\n{file.read_text(encoding='utf-8').strip()}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make_editor(Path(scratch))
