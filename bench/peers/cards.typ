// Poker cards, nine to an A4 sheet, with cut marks: a title, the text and a table.
#let deck = json(sys.inputs.data)
#let (wide, tall) = (63.5mm, 88.9mm)
#let (x0, y0) = ((210mm - 3 * wide) / 2, (297mm - 3 * tall) / 2)
#let marks = for n in range(4) {
  set line(length: 3mm, stroke: 0.3pt)
  place(line(start: (x0 + n * wide, y0 - 4mm), angle: 90deg))
  place(line(start: (x0 + n * wide, y0 + 3 * tall + 1mm), angle: 90deg))
  place(line(start: (x0 - 4mm, y0 + n * tall)))
  place(line(start: (x0 + 3 * wide + 1mm, y0 + n * tall)))
}
#set page(paper: "a4", margin: (left: x0, top: y0, rest: 0mm), background: box(width: 100%, height: 100%, marks))
#set text(font: "Alegreya", size: 7.5pt, top-edge: 0.8em, bottom-edge: -0.2em)
#set par(leading: 1.5pt)

#let face = (plain: words => words, bold: strong, italic: emph)
#let card(entry) = block(width: wide, height: tall, inset: 4mm, stroke: 0.3pt, {
  block(below: 6pt, text(12pt, strong(entry.title)))
  entry.body.map(run => face.at(run.first())(run.last())).join(" ")
  let cells = entry.rows.enumerate(start: 1).map(row => (str(row.first()), row.last()))
  place(bottom, table(columns: (7mm, 48mm), rows: 4.5mm, inset: 2pt, stroke: 0.3pt, ..cells.flatten()))
})

#for nine in deck.chunks(9) {
  pagebreak(weak: true)
  grid(columns: (wide, wide, wide), ..nine.map(card))
}
