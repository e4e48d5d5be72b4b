# The default theme. Every other theme starts from this one, and gives only what it changes.
ornament: diamond
corners: 2.5pt
card floor: 7.5pt
card ceiling: 9.5pt

fonts:
  body:
    regular: Alegreya-Regular
    bold: Alegreya-Bold
    italic: Alegreya-Italic
    bold italic: Alegreya-BoldItalic
  sans:
    regular: AlegreyaSans-Regular
    bold: AlegreyaSans-Bold
    italic: AlegreyaSans-Italic
    bold italic: AlegreyaSans-BoldItalic
  display: GrenzeGotisch-Regular
  # For a character that neither a style's own font nor the body font has.
  fallback:
    regular: Alegreya-Regular
    bold: Alegreya-Bold
    italic: Alegreya-Italic
    bold italic: Alegreya-BoldItalic

colours:
  ink: "#211b17"
  muted: "#62564a"
  hairline: "#c4b596"
  paper: "#f4ecd9"
  panel: "#e8dbbd"
  white: "#fffcf4"
  black: "#211b17"
  red: "#861a1a"
  blue: "#234e75"
  green: "#38612f"
  gold: "#94690f"
  purple: "#5a3570"
  teal: "#1d6566"
  orange: "#b4501a"
  brown: "#64432a"
  grey: "#55585c"
  yellow: "#e3bd3f"
  pink: "#b04a72"
  # What each kind of thing wears.
  accent: red
  banner: black
  ornament: "#b48c36"
  reference: red
  rule: blue
  chart: red
  creature: green
  item: gold
  setup: brown
  victory: purple
  track: teal

styles:
  body: {size: 9.5pt, leading: 124, below: 4pt}
  story: {size: 10.5pt, leading: 126, italic: yes, below: 4pt}
  title: {font: display, size: 36pt, leading: 100}
  heading: {font: display, size: 16pt, leading: 112, colour: accent, above: 10pt, below: 3pt}
  subheading: {font: sans, size: 10.5pt, leading: 118, bold: yes, above: 6pt, below: 2pt}
  name: {font: sans, size: 11.5pt, leading: 112, bold: yes}
  aside: {size: 9.5pt, leading: 124, italic: yes, colour: muted, below: 3pt}
  kicker: {font: sans, size: 8pt, bold: yes, capitals: yes, colour: muted}
  when: {font: sans, size: 9pt, italic: yes, colour: muted, below: 1pt}
  table: {font: sans, size: 9.5pt, leading: 116}
  table head: {font: sans, size: 9pt, leading: 116, bold: yes, colour: muted}
  roll: {font: sans, size: 9.5pt, leading: 116, bold: yes, align: centre}
  result: {font: sans, size: 9.5pt, leading: 116, bold: yes}
  chance: {font: sans, size: 9pt, leading: 116, colour: muted, align: right}
  stat: {font: sans, size: 11.5pt, leading: 116, bold: yes}
  box: {font: sans, size: 9.5pt, leading: 122, below: 3pt}
  caption: {font: sans, size: 9pt, italic: yes, colour: muted, align: centre, above: 3pt}
  small: {font: sans, size: 9pt, leading: 118, colour: muted, below: 2pt}
  footer: {font: sans, size: 8pt, colour: muted}
  # Figures: maps, flowcharts, tokens and marks on sheets.
  label: {font: sans, size: 9pt, leading: 114}
  display: {font: display, size: 13pt, leading: 110}
  monster: {font: display, size: 24pt, leading: 104}
  # Cards are set at these sizes, then grown towards the ceiling if there is room.
  card: {size: 7.5pt, leading: 120, below: 3pt}
  card table: {font: sans, size: 7.5pt, leading: 112}
  card table head: {font: sans, size: 7.5pt, leading: 112, bold: yes, colour: muted}
  card roll: {font: sans, size: 7.5pt, leading: 112, bold: yes, align: centre}
  card result: {font: sans, size: 7.5pt, leading: 112, bold: yes}
  card chance: {font: sans, size: 7.5pt, leading: 112, colour: muted, align: right}
  card stat: {font: sans, size: 9pt, leading: 116, bold: yes}
  card small: {font: sans, size: 7.5pt, leading: 112, colour: muted, below: 1pt}
  card when: {font: sans, size: 7.5pt, leading: 112, italic: yes, colour: muted, below: 3pt}
  card subheading: {font: sans, size: 8.5pt, leading: 112, bold: yes, colour: accent, above: 5pt, below: 2pt}
  card heading: {font: display, size: 11pt, leading: 110, colour: accent, above: 5pt, below: 2pt}
  card box: {font: sans, size: 7.5pt, leading: 112, below: 2pt}
  card caption: {font: sans, size: 7.5pt, italic: yes, colour: muted, align: centre, above: 2pt}
  card title: {font: display, size: 14.5pt, leading: 98}
  card kicker: {font: sans, size: 6.5pt, leading: 130, bold: yes, capitals: yes}
  card foot: {font: sans, size: 6.5pt, leading: 112, colour: muted}
  # A booklet takes these in place of the styles of the same name.
  book body: {size: 10pt, leading: 126, align: justify, below: 4.5pt}
  book story: {size: 10.5pt, leading: 128, italic: yes, align: justify, below: 4.5pt}
  chapter: {font: display, size: 28pt, leading: 106, colour: accent, align: centre, below: 2pt}
  contents: {size: 12pt, leading: 116}
  running head: {font: sans, size: 8pt, capitals: yes, colour: muted}
  folio: {font: sans, size: 9.5pt, bold: yes, colour: accent}
  cover: {font: display, size: 52pt, leading: 94, align: centre}
  cover small: {font: display, size: 26pt, leading: 100, align: centre}
  cover line: {size: 15pt, italic: yes, align: centre}
  cover text: {size: 12pt, leading: 134, align: centre, below: 7pt}
  cover name: {font: sans, size: 10.5pt, leading: 150, bold: yes, capitals: yes, align: centre}
