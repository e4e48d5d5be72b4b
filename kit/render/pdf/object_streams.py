"""Adding many small objects to a finished PDF file, compressed. reportlab writes each one in full."""

import struct
import zlib
from collections.abc import Iterable
from itertools import accumulate, islice

from reportlab.pdfbase.pdfdoc import PDFDocument

_IN_ONE_STREAM = 1000  # a viewer unpacks a whole stream to read one object
_ENTRY = struct.Struct(">BIH")
_FREE, _PLAIN, _PACKED = 0, 1, 2


def object_number(document: PDFDocument, thing: object) -> int:
    return int(document.idToObjectNumberAndVersion[document.Reference(thing).name][0])


def with_objects(file: bytes, document: PDFDocument, objects: Iterable[tuple[int, str]]) -> bytes:
    """`file` is what the document wrote. An object replaces any that has its number."""
    waiting = iter(objects)
    batches = list(iter(lambda: list(islice(waiting, _IN_ONE_STREAM)), []))
    entries = {0: _ENTRY.pack(_FREE, 0, 0xFFFF)}
    for number, name in document.numberToId.items():
        entries[number] = _ENTRY.pack(_PLAIN, document.idToOffset[name], 0)
    out = bytearray(file[: file.rindex(b"\nxref\n") + 1])
    stream = max(max(entries), *(max(batch)[0] for batch in batches)) + 1
    for batch in batches:
        entries[stream] = _ENTRY.pack(_PLAIN, len(out), 0)
        for place, (number, _) in enumerate(batch):
            entries[number] = _ENTRY.pack(_PACKED, stream, place)
        out += _object_stream(stream, batch)
        stream += 1
    start = len(out)
    entries[stream] = _ENTRY.pack(_PLAIN, start, 0)
    root, about = object_number(document, document.Catalog), object_number(document, document.info)
    fingerprint = f"<{document.signature.hexdigest()}>"
    keys = f"/Type/XRef/W[1 4 2]/Size {stream + 1}/Root {root} 0 R/Info {about} 0 R/ID[{fingerprint * 2}]"
    out += _stream(stream, keys, b"".join([entries[number] for number in range(stream + 1)]))
    return bytes(out + f"startxref\n{start}\n%%EOF\n".encode())


def _object_stream(number: int, objects: list[tuple[int, str]]) -> bytes:
    texts = [text for _, text in objects]
    starts = accumulate(map(len, texts), initial=0)
    index = "".join([f"{own} {start} " for (own, _), start in zip(objects, starts, strict=False)])
    keys = f"/Type/ObjStm/N {len(objects)}/First {len(index)}"
    return _stream(number, keys, "".join([index, *texts]).encode("ascii"))


def _stream(number: int, keys: str, content: bytes) -> bytes:
    packed = zlib.compress(content, 4)
    head = f"{number} 0 obj\n<<{keys}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
    return head.encode() + packed + b"\nendstream\nendobj\n"
