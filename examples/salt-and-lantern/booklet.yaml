# A booklet with its own covers, page ground, font and card backs. All its art is in art/.
title: Salt & Lantern
subtitle: Two nights of smuggling for any skirmish game
authors: The Scenario Kit authors
version: 1.0
language: en-GB
text: Land a cargo under the noses of the Revenue. Then hold the lighthouse, or put it out.

cover: {front: art/front.svg, back: art/back.svg}
ground: art/ground.svg
logo: art/logo.svg
copyright: |
  © The Scenario Kit authors. The text and the art are under the MIT licence.

  Headings are set in League Spartan, under the SIL Open Font License.
index: yes

scenarios:
  - the-coast.md
  - the-landing.yaml
  - the-dark-light.yaml

print:
  theme: theme.yaml
  backs: long-edge
