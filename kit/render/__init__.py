"""The back ends. Nothing else draws with reportlab or svgwrite."""
