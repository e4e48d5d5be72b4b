// An A5 book with contents and page numbers. Greedy breaks and no hyphenation are Typst's fastest setting.
#let chapters = json(sys.inputs.data)
#set page(paper: "a5", margin: (inside: 17mm, outside: 14mm, y: 20mm), numbering: "1")
#set text(font: "Alegreya", size: 10pt, top-edge: 0.8em, bottom-edge: -0.2em, hyphenate: false)
#set par(justify: true, linebreaks: "simple", leading: 2.6pt, spacing: 7pt)
#show heading.where(level: 1): title => pagebreak(weak: true) + text(22pt, title)
#show table: set par(justify: false)

#let face = (plain: words => words, bold: strong, italic: emph)

#outline(depth: 1)
#for chapter in chapters {
  heading(chapter.title)
  for section in chapter.sections {
    heading(level: 2, section.title)
    for runs in section.paragraphs { par(runs.map(run => face.at(run.first())(run.last())).join(" ")) }
    if section.rows.len() > 0 {
      table(
        columns: (11mm, 32mm, 74mm), inset: 2pt, stroke: 0.3pt,
        table.header[*Roll*][*Result*][*Effect*], ..section.rows.flatten(),
      )
    }
  }
}
