# Science fiction: cut corners, cold colours and a technical face.
ornament: chevron
corners: 0pt
card ceiling: 9pt

fonts:
  display: Exo2-BoldItalic
  body: &exo
    regular: Exo2-Regular
    bold: Exo2-Bold
    italic: Exo2-Italic
    bold italic: Exo2-BoldItalic
  sans: *exo

colours:
  ink: "#101a22"
  black: "#0d1b26"
  muted: "#46596a"
  hairline: "#9fb6c3"
  paper: "#e3edf1"
  panel: "#cbdde5"
  white: "#f9fdff"
  red: "#a3203c"
  blue: "#14507f"
  green: "#17654f"
  gold: "#9a5c00"
  purple: "#46348f"
  teal: "#00697c"
  brown: "#33475a"
  accent: teal
  ornament: "#16aec4"
  reference: teal

styles:
  body: {size: 9pt, leading: 132}
  book body: {size: 9pt, leading: 138}
  story: {size: 9.5pt, leading: 134}
  book story: {size: 9.5pt, leading: 138}
  table: {size: 9pt, leading: 122}
  roll: {size: 9pt, leading: 122}
  result: {size: 9pt, leading: 122}
  stat: {size: 10pt}
  title: {size: 28pt, leading: 112}
  heading: {size: 12.5pt, leading: 124, capitals: yes}
  name: {size: 10.5pt}
  chapter: {size: 22pt, leading: 116}
  display: {size: 11.5pt, leading: 118}
  card: {leading: 122}
  card title: {size: 11.5pt, leading: 112}
  cover: {size: 38pt, leading: 112}
