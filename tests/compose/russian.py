"""A scenario with something of every piece, and no English but its keys, its dice and its places."""

SCENARIO = """
title: Склеп
version: 2
number: 1
players: 2-3
sides: [Стража, Воры]
story: Давно.
credits: {Автор: Я}
setup: [Раз., Два.]
rules:
  Тьма: {when: Утром, text: "См. [[Крыса]].", roll: Дверь}
  Сага: {when: Утром, text: %s}
  Лаз: {secret: Воры, text: Тут.}
charts:
  Дверь:
    when: Вечером
    dice: 3D6 keep highest 2
    clamp: yes
    modifiers:
      - {add: +1, per: удар, max: +2}
      - {add: -D3, if: дождь}
      - one of: [{add: +1, if: лом}, {add: +2, if: топор}]
    rows: {5 or less: Нет., 6 to 8: Почти., anything else: {text: Да., roll: Клад}}
  Клад: {dice: D6, each: {Auto: Монета, 4 or more: Меч, natural 6: Щит}}
  Сон: {dice: D6 exploding, need: at least 5, tries: 3, pass: Встаёт., fail: Спит.}
  Драка: {when: Днём, dice: 2D6 vs 2D6, rows: {lose: Ой., tie: Ну., win by 1-3: Ага., win by 4+: Ура.}}
creatures:
  Крыса:
    when: Ночью
    profile: {Д: 6, С: 3}
    states: [Спит, Зла]
    behaviour:
      Покой:
        - {while: Спит, roll: Сон, pass: {become: Зла}, fail: {go to: end}}
      Бой:
        - {pick: [Ближний, Любой], ties: Жребий}
      Удар:
        - {if: Рядом, dice: 2D6 reroll 1s, rows: {odd: Укус, even: Писк}}
        - {if: Далеко, draw: Рок, rows: {Беда or Горе: Воет, otherwise: Ждёт}}
        - else: Бежит
  Мышь: {like: Крыса}
items:
  Меч: Острый.
decks:
  Рок: {tries: 2, cards: {Беда: Плохо., Горе: Хуже., Удача: {text: Лучше., copies: 2}}}
tokens:
  Крыса: {count: 3, numbered: yes, back: Мертва}
  Мышь: {shape: standee}
tracks:
  Шум: {from: 0, to: 5, start: 1, odds: Сон}
  Раны: {boxes: 3, copies: 1 per player}
  Казна: {columns: Кто | Сколько}
turns: {limit: 2D3 keep highest, events: {2: {roll: Клад}}}
templates:
  Разброс: {shape: rose, hit: 5 or 6}
  Мерка: {shape: ruler, length: 6in}
board:
  size: 36in x 36in
  zones:
    Лагерь: {edge: south, depth: 6in, side: Воры}
    Пост: {corner: north-west, depth: 6in, side: Стража}
  features:
    Яма: {at: centre, size: 9in, mat: yes, close up: yes}
    Столб: {at: 2in north of Яма, size: 1in, facing: east}
    Тропа: {from: west edge, to: east edge, width: 1in}
    Бочка: {count: D3 per player, place: [at least 4in from Яма, outside any zone]}
scoring:
  Добыча: {points: 1, per: мешок, max: 3}
ending: {Конец: Всё.}
experience: {Жив: Один.}
rewards: {Золото: Много.}
rulings: {Почему: Так.}
variants:
  Ночь: {rules: {Тьма: Темно.}}
""" % ("слово " * 300)

BOOKLET = """
title: Книга
scenarios: [crypt.yaml]
index: yes
chart: {dice: D6, rows: {1-6: Склеп}}
"""
