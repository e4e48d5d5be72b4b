# A booklet for Scenario Kit. A # and a space start a comment, which is not printed.
title: My Booklet
subtitle: Scenarios for our club
version: 1
cover: crossed-swords       # an icon (`kit icons WORD` finds one), or your own picture
size: a5                    # folds from A4; half-letter folds from Letter; or a4, letter

text: |
  These words are printed on the back cover.

# In order: scenario files, bundled scenarios' names, and Markdown files (.md) for chapters.
scenarios:
