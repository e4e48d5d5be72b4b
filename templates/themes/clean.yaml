# White pages and plain type, for any period.
ornament: plain
corners: 4pt

fonts:
  display: AlegreyaSans-Bold
  body:
    regular: AlegreyaSans-Regular
    bold: AlegreyaSans-Bold
    italic: AlegreyaSans-Italic
    bold italic: AlegreyaSans-BoldItalic

colours:
  ink: "#1c2228"
  black: "#26323c"
  muted: "#55616c"
  hairline: "#c3ccd4"
  paper: "#ffffff"
  panel: "#e9eef3"
  white: "#ffffff"
  red: "#c23b2e"
  blue: "#1f68ac"
  green: "#27804f"
  gold: "#a8740a"
  purple: "#6c4aa5"
  teal: "#0f7c86"
  brown: "#4d5d6b"
  accent: blue
  banner: blue
  ornament: "#e3a73a"
  reference: blue

styles:
  title: {size: 32pt}
  heading: {size: 15pt}
  card title: {size: 13.5pt, leading: 104}
