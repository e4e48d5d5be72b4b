"""Run as a program: SVG in, PNG out, with font files as arguments.

resvg ends its whole process when a picture asks for more memory than there is, so it gets one of its own.
"""

import sys

import resvg_py

if __name__ == "__main__":
    source = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(source, dpi=96, skip_system_fonts=True, font_files=sys.argv[1:])
    sys.stdout.buffer.write(png)
