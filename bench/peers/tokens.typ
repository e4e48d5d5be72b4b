// Round 25 mm tokens, seventy to an A4 sheet: a disc, an icon, a label and a number.
#let kinds = json(sys.inputs.data)
#set page(paper: "a4", margin: (left: 7mm, top: 8mm, rest: 0mm))
#set text(font: "Alegreya Sans", size: 7pt, weight: "bold", fill: white)

#let icon((verbs, numbers)) = {
  let (path, at) = ("", 0)
  for verb in verbs {
    let takes = (M: 2, L: 2, C: 6, Z: 0).at(verb)
    path += verb + numbers.slice(at, count: takes).map(each => str(each).replace("−", "-")).join(" ")
    at += takes
  }
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2048 2048'><path fill='white' d='" + path + "'/></svg>"
  image(bytes(svg), format: "svg", width: 12mm)
}

#let cut = for kind in kinds {
  let face = {
    place(circle(radius: 14mm, fill: rgb(kind.colour)))
    place(center + horizon, icon(kind.outline))
    place(center + bottom, dy: -4.5mm, kind.label)
  }
  range(1, kind.count + 1).map(number => block(width: 28mm, height: 28mm, face + place(center, dy: 4mm, str(number))))
}
#grid(columns: 7, ..cut)
