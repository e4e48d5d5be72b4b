"""What a PDF file says of itself: its title and dates, and the standard that it meets."""

import datetime
import re
from html import escape
from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFStream, PDFString, PDFZCompress

from kit.render.pdf.options import PdfOptions

if TYPE_CHECKING:
    from kit.render.cmyk import Cmyk

_CREATOR = "Scenario Kit"
_LANGUAGE_CODE = re.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{author}
<xmp:CreatorTool>{creator}</xmp:CreatorTool>
<xmp:CreateDate>{date}T00:00:00Z</xmp:CreateDate><xmp:ModifyDate>{date}T00:00:00Z</xmp:ModifyDate>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_XMP_AUTHOR = "\n<dc:creator><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></dc:creator>"


class Information(PDFDictionary):  # type: ignore[misc]
    """It stands in for reportlab's own, which cannot take the keys of PDF/X."""

    def __init__(self, title: str, options: PdfOptions, document: PDFDocument) -> None:
        self.title, self.author = title, options.author
        # reportlab's date is a fixed one, or SOURCE_DATE_EPOCH.
        self.date = options.date or datetime.date(*document._timeStamp.YMDhms[:3])
        date = f"D:{self.date.isoformat().replace('-', '')}000000+00'00'"
        texts = {"Title": title, "Author": self.author, "Creator": _CREATOR, "Producer": "ReportLab"}
        texts |= {"CreationDate": date, "ModDate": date}
        super().__init__({"Trapped": "/False", **{key: PDFString(text) for key, text in texts.items()}})

    def digest(self, signature: object) -> None:
        """The file's ID comes from its pages."""


def language_tag(language: str) -> str | None:
    """A PDF takes only a code, such as pt-BR. For anything else it says "undetermined"."""
    code = language.replace("_", "-")
    return code if _LANGUAGE_CODE.fullmatch(code) else "und" if language else None


def add_key(dictionary: object, key: str, value: object) -> None:
    """reportlab writes only those keys of a page or a catalogue that it lists."""
    vars(dictionary).update({key: value, "__NoDefault__": [*dictionary.__NoDefault__, key]})  # type: ignore[attr-defined]


def profile_stream(profile: bytes, channels: int) -> PDFStream:
    return PDFStream(PDFDictionary({"N": channels}), profile, [PDFZCompress])


def declare_pdf_x(document: PDFDocument, inks: "Cmyk") -> None:
    document.info["GTS_PDFXVersion"] = PDFString("PDF/X-1:2001")
    document.info["GTS_PDFXConformance"] = PDFString("PDF/X-1a:2001")
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": PDFString("Custom"),
        "OutputCondition": PDFString(inks.name),
        "Info": PDFString(inks.name),
        "DestOutputProfile": profile_stream(inks.profile, 4),
    }
    add_key(document.Catalog, "OutputIntents", PDFArray([PDFDictionary(intent)]))


def declare_pdf_ua(document: PDFDocument) -> None:
    about = document.info
    author = _XMP_AUTHOR.format(escape(about.author)) if about.author else ""
    xmp = _XMP.format(title=escape(about.title), author=author, creator=_CREATOR, date=about.date.isoformat())
    kind = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
    document.Catalog.Metadata = PDFStream(kind, xmp.encode())
    document.Catalog.MarkInfo = PDFDictionary({"Marked": "true"})
