# The look of the kit. Lengths are in mm and type sizes in pt.
# An edition's copy may hold only the keys that it changes.

# Your own PNG, JPEG or SVG files, from the folder pictures/ beside this file.
# pictures:
#   logo: logo.png
#   sponsor: sponsor.png
#   board: map.jpg

# A symbol from symbols/ to stand wherever the art has the Bitcoin sign, or "none".
emblem: anchor

# Artwork is drawn in the shipped values of these colors, and follows a change.
colors:
  ink: "#14283C"
  muted: "#465868"
  white: "#FFFFFF"
  parchment: "#F6EBD0"
  sand: "#E6CF9E"
  timber: "#A9713A"
  bark: "#6B4426"
  orange: "#F7931A"
  rust: "#A8480A"
  sea: "#CFE5E8"
  shallows: "#E6F2F0"
  wave: "#7FB0BC"
  teal: "#2F6F80"
  leaf: "#8DAE72"
  forest: "#4C7550"
  stone: "#CDBFA6"
  red: "#B5382E"
  # Dark panels, their text and their trim.
  night: "#14283C"
  on_night: "#F6EBD0"
  night_accent: "#F7931A"

# With --low-ink, pictures become line drawings and topics are told by their symbols.
low_ink_colors:
  ink: "#3C4854"
  muted: "#5C6670"
  white: "#FFFFFF"
  parchment: "#FFFFFF"
  sand: "#FFFFFF"
  timber: "#FFFFFF"
  bark: "#FFFFFF"
  orange: "#FFFFFF"
  rust: "#3C4854"
  sea: "#FFFFFF"
  shallows: "#FFFFFF"
  wave: "#C8CED3"
  teal: "#6A747E"
  leaf: "#FFFFFF"
  forest: "#FFFFFF"
  stone: "#FFFFFF"
  red: "#FFFFFF"
  night: "#FFFFFF"
  on_night: "#3C4854"
  night_accent: "#6A747E"

# How the two differ beyond their colors. Hairlines, shadows and fold lines name a color above.
# symbol_share is how much of a marker's width its symbol takes, from 0.3 to 0.65.
finish:
  colored_fields: yes
  page_border: yes
  hairline: sand
  shadow: wave
  fold_line: wave
  symbol_share: 0.5
low_ink_finish:
  colored_fields: no
  page_border: no
  hairline: wave
  shadow: sand
  fold_line: teal
  symbol_share: 0.42

# TrueType or OpenType files in fonts/. A character that a font lacks is taken from "text",
# and then from each "fallback" font in turn.
fonts:
  text: Inter-Regular.ttf
  strong: Inter-SemiBold.ttf
  heading: SourceSerif4-SemiBold.ttf
  italic: SourceSerif4-Italic.ttf
  fallback: []

# The standard card: 54 to 100 wide and 80 to 131 high. Its text starts at these sizes, from 7 to 16,
# and shrinks to fit, down to min_size.
card:
  width: 63
  height: 88
  question_size: 11.5
  text_size: 9.5
  min_size: 7
  # With the quiet zone. A code grows beyond this rather than have modules under 0.4 mm.
  qr_size: 23.5

# For --card-size. scale, from 1 to 1.6, enlarges type and ornament; left out, it follows the size.
# min_size is in true points. With large_print, the Pass, markers and books are enlarged too.
card_sizes:
  poker: {width: 63.5, height: 88.9}
  tarot: {width: 70, height: 120, scale: 1.2}
  large: {width: 95, height: 130, scale: 1.53, min_size: 13, large_print: yes}

# font is text, strong, heading or italic. size and min_size run from 5 to 48, and leading from
# 0.9 to 2. Text that does not fit its place shrinks to min_size, which is 7 unless it is given.
styles:
  # Cards. The first four take their sizes from "card" above.
  question: {font: heading, leading: 1.17}
  choice: {font: text, leading: 1.14}
  answer: {font: heading, leading: 1.05}
  explanation: {font: text, leading: 1.27}
  also: {font: italic, size: 9.5, leading: 1.1}
  answer_letter: {font: heading, size: 12}
  topic: {font: heading, size: 13, leading: 1.05}
  level: {font: strong, size: 8.5}
  card_id: {font: text, size: 8.5}
  scan: {font: italic, size: 9, leading: 1.12}
  disc: {font: strong, size: 8.5}
  set_mark: {font: strong, size: 9}
  # Covers, shield and boxes
  emblem_title: {font: italic, size: 10.5}
  emblem_name: {font: heading, size: 18}
  cover_heading: {font: heading, size: 12.5}
  cover_rule: {font: text, size: 8.5, leading: 1.15}
  cover_move: {font: strong, size: 9}
  cover_advice: {font: text, size: 9, leading: 1.27}
  shield_step: {font: text, size: 8.5, leading: 1.14}
  box_tagline: {font: italic, size: 11, leading: 1.15}
  box_count: {font: heading, size: 13}
  box_spine: {font: heading, size: 18}
  box_imprint: {font: text, size: 7, leading: 1.2}
  # The box that a shop makes for the whole game
  box_back_title: {font: heading, size: 32}
  box_blurb: {font: italic, size: 14, leading: 1.2}
  # The Pass
  pass_title: {font: heading, size: 22}
  pass_game: {font: italic, size: 11}
  pass_strip: {font: strong, size: 8.5}
  pass_text: {font: text, size: 8.5, leading: 1.1}
  pass_condition: {font: text, size: 8.5}
  pass_place: {font: heading, size: 17}
  pass_limits: {font: italic, size: 9}
  pass_level: {font: heading, size: 10}
  pass_move: {font: strong, size: 9.5}
  pass_heading: {font: heading, size: 10.5}
  # Small pieces
  marker: {font: strong, size: 7, leading: 0.95, min_size: 5}
  seal: {font: heading, size: 10.5}
  glue: {font: italic, size: 9}
  # The board
  board_title: {font: heading, size: 41}
  board_tagline: {font: italic, size: 15}
  board_space: {font: heading, size: 19}
  board_port: {font: heading, size: 18}
  board_note: {font: italic, size: 11}
  # The rulebook
  book_title: {font: heading, size: 28}
  book_subtitle: {font: italic, size: 15}
  book_facts: {font: italic, size: 11, leading: 1.15}
  book_notice: {font: heading, size: 12}
  chapter: {font: heading, size: 17}
  heading: {font: heading, size: 12, leading: 1.2}
  body: {font: text, size: 9.5, leading: 1.3}
  table: {font: text, size: 9, leading: 1.2}
  caption: {font: italic, size: 9, leading: 1.15}
  legend: {font: heading, size: 9, leading: 1.05}
  foot: {font: strong, size: 8.5}
  # The logbook and the answer key
  entry_head: {font: strong, size: 8, leading: 1.15}
  entry_question: {font: heading, size: 11, leading: 1.14}
  entry_answer: {font: strong, size: 9, leading: 1.2}
  entry_text: {font: text, size: 8.5, leading: 1.3}
  entry_source: {font: italic, size: 8, leading: 1.12}
  key_text: {font: text, size: 8.5, leading: 1.2}
  # The pocket game
  pocket_title: {font: heading, size: 21, min_size: 9}
  pocket_head: {font: heading, size: 13, min_size: 9}
  pocket_space: {font: heading, size: 10.5, min_size: 9}
  pocket_name: {font: heading, size: 9.5, min_size: 9, leading: 1.05}
  pocket_note: {font: italic, size: 9.5, min_size: 9, leading: 1.05}
  pocket_text: {font: text, size: 9, min_size: 9, leading: 1.15}
  pocket_number: {font: strong, size: 9, min_size: 9, leading: 1.15}
  pocket_margin: {font: text, size: 9, min_size: 5}
  # Outside the pieces
  margin: {font: text, size: 7, min_size: 5}
  margin_title: {font: strong, size: 7, min_size: 5}
  calibration_title: {font: heading, size: 20, leading: 1.1}
  calibration_text: {font: text, size: 10, leading: 1.3}
  calibration_option: {font: strong, size: 9}
  calibration_axis: {font: strong, size: 14}

marker_size: 20

# Minutes for each step of making the kit, from which its making time is estimated. They are
# assumed, not measured; docs/printing.md says how the steps are counted.
making_minutes:
  page: 0.3
  cut: 0.2
  snip: 0.1
  fold: 0.4
  glued_tab: 1
  glued_sheet: 1.5

# Symbols are files in symbols/. A renamed topic or level takes an unused entry; a further one
# needs its own.
# The topic colors stay apart under simulated color blindness; docs/look.md has the figures.
topics:
  money: {symbol: seashell, color: "#0FB392"}
  pioneers: {symbol: bulb, color: "#F5E26C"}
  history: {symbol: book, color: "#602F1A"}
  supply: {symbol: hourglass, color: "#BB330F"}
  keys: {symbol: key, color: "#9A9A50"}
  wallets: {symbol: purse, color: "#F5A8C1"}
  payments: {symbol: arrows, color: "#AEE7F5"}
  blockchain: {symbol: cube, color: "#815B99"}
  mining: {symbol: pickaxe, color: "#4B4E54"}
  network: {symbol: globe, color: "#3A6FE4"}
  lightning: {symbol: bolt, color: "#283596"}
  safety: {symbol: shield, color: "#28764D"}

levels:
  explorer: {symbol: spyglass, color: "#4C7550", art: explorer}
  navigator: {symbol: sextant, color: "#2F6F80", art: navigator}
  captain: {symbol: wheel, color: "#B5382E", art: captain}

bonus: {symbol: star, color: "#F7931A"}

# One for each player, in this order.
ships:
  - {symbol: anchor, color: "#B5382E"}
  - {symbol: sun, color: "#F2B632"}
  - {symbol: moon, color: "#27509B"}
  - {symbol: fish, color: "#4C7550"}
  - {symbol: sailboat, color: "#6B4426"}
  - {symbol: lighthouse, color: "#FFFFFF"}

# The board is 370 x 250, measured from its upper left corner.
board:
  # Points that the route passes between Harbor and Citadel. The first course with room
  # for all spaces is used.
  courses:
    - [[100, 217], [156, 207], [214, 218], [274, 216], [331, 198], [330, 132], [272, 142],
       [214, 132], [156, 143], [104, 127], [110, 86], [158, 84], [212, 76]]
    - [[100, 220], [185, 220], [270, 220], [322, 220], [341, 202], [342, 160], [341, 120],
       [320, 103], [293, 114], [288, 150], [268, 170], [185, 170], [135, 170], [110, 156],
       [88, 124], [45, 123], [28, 100], [45, 76], [95, 76], [128, 90], [155, 121], [215, 122],
       [238, 108], [215, 80], [170, 72], [160, 45], [176, 29], [215, 30]]
  # One for each space, in turn. Files in art/.
  landmarks: [palms, hut, windmill, wreck, volcano, mine, ruins, pines, treasure, peaks,
              observatory, watchtower]
  # A piece that would touch the route is left out.
  scenery:
    - {art: compass, x: 10, y: 70, width: 64}
    - {art: ship, x: 188, y: 8, width: 45}
    - {art: serpent, x: 195, y: 162, width: 62}
    - {art: whale, x: 94, y: 160, width: 42}
    - {art: kraken, x: 248, y: 88, width: 33}
    - {art: wind, x: 141, y: 17, width: 43}
    - {art: sloop, x: 276, y: 169, width: 21}
    - {art: gulls, x: 292, y: 98, width: 17}
    - {art: gulls, x: 62, y: 59, width: 15}
    - {art: waves, x: 342, y: 230, width: 16}
    - {art: waves, x: 314, y: 235, width: 14}
    - {art: waves, x: 148, y: 237, width: 15}
    - {art: waves, x: 168, y: 111, width: 15}
    - {art: waves, x: 152, y: 174, width: 15}
    - {art: waves, x: 346, y: 98, width: 14}

# For "export shop": the size of a card's image with the vendor's bleed, the sizes to which it cuts
# that image, and its products for the other parts. docs/shop.md explains their keys.
vendors:
  thegamecrafter:
    width_px: 825
    height_px: 1125
    dpi: 300
    decks:
      - {name: Euro Poker Deck, size: [63, 88]}
      - {name: Poker Deck, size: [63.5, 88.9]}
    products:
      - {name: Half Mat, takes: [passes], size: [127, 254], margin: 2}
      - {name: Big Mat, takes: [board, passes], size: [254, 406.4], margin: 2}
      - {name: Medium Square Chit, takes: [marker], size: [19.05, 19.05]}
      - {name: Postcard Mat, takes: [markers], size: [152.4, 101.6], margin: 4, cut_out: yes}
      - {name: Jumbo Booklet, takes: [rules, logbook], size: [203.2, 254], margin: 3.2, pages_by: 4}
  makeplayingcards:
    width_px: 816
    height_px: 1110
    dpi: 300
    decks:
      - {name: 63 x 88 mm cards, size: [63, 88]}

# For "export shop --vendor generic".
shop_bleed: 3
