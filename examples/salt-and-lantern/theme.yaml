extends: clean
corners: 0

fonts:
  display: fonts/LeagueSpartan-Bold.otf
  poster: fonts/LeagueSpartan-Black.otf

colours:
  ink: "#12222f"
  black: "#12304a"
  muted: "#4b626d"
  hairline: "#b5cbc8"
  paper: "#fbf8f1"
  panel: "#e6efe9"
  red: "#c8432c"
  teal: "#1f6f78"
  blue: "#1b4a63"
  accent: red
  banner: black
  ornament: "#3c9a96"
  reference: teal
  rule: teal

styles:
  chapter: {font: poster, size: 24pt, capitals: yes, colour: black}
  title: {font: poster, size: 26pt, capitals: yes}
  cover: {font: poster, size: 38pt, leading: 104, capitals: yes}
  heading: {size: 12.5pt, capitals: yes}
  name: {font: display, size: 12pt}
  folio: {font: display, colour: teal}
  book body: {align: left}
  book story: {align: centre}
