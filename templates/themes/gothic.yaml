# The default theme. Every other theme starts from this one, and gives only what it changes.
ornament: diamond
corners: 2.5pt
card floor: 7.5pt
card ceiling: 10.5pt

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
  kicker: {font: sans, size: 8pt, bold: yes, capitals: yes, colour: muted}
  when: {font: sans, size: 9pt, italic: yes, colour: muted, below: 1pt}
  table: {font: sans, size: 9.5pt, leading: 116}
  table head: {font: sans, size: 9pt, leading: 116, bold: yes, colour: muted}
  caption: {font: sans, size: 9pt, italic: yes, colour: muted, align: centre, above: 3pt}
  small: {font: sans, size: 9pt, leading: 118, colour: muted, below: 2pt}
  footer: {font: sans, size: 8pt, colour: muted}
  # Figures: maps, flowcharts, tokens and marks on sheets.
  label: {font: sans, size: 9pt, leading: 114}
  display: {font: display, size: 13pt, leading: 110}
  # Cards are set at these sizes, then grown towards the ceiling if there is room.
  card: {size: 7.5pt, leading: 120, below: 3pt}
  card table: {font: sans, size: 7.5pt, leading: 112}
  card head: {font: sans, size: 7.5pt, leading: 112, bold: yes, colour: muted}
  card title: {font: display, size: 14.5pt, leading: 98}
  card kicker: {font: sans, size: 6.5pt, leading: 130, bold: yes, capitals: yes}
  card foot: {font: sans, size: 6.5pt, leading: 112, colour: muted}
