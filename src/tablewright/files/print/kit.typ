// The pieces that every game's layout is built from. The data's shapes are those of engine/printouts.py.
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let muted = luma(75)
#let faint = luma(150)
#let hairline = 0.4pt + luma(175)
#let pen-line = 6.4mm

#let aside(body) = text(size: 0.88em, fill: muted, body)
#let caption(body) = text(size: 0.72em, fill: muted, tracking: 0.04em, upper(body))
#let dotted(..parts) = parts.pos().filter(part => part not in ("", none)).join(" · ")

// One box of a track. `mark` is "cross", "slash" or none.
#let tick(mark: none, size: 0.95em, label: none) = box(
  width: size,
  height: size,
  baseline: 14%,
  stroke: 0.55pt,
  {
    if label != none { place(center + horizon, text(size: 0.75em, fill: luma(110), label)) }
    if mark != none { place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.9pt)) }
    if mark == "cross" { place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.9pt)) }
  },
)

// Boxes in groups, which wrap like words.
#let grouped(ticks, group) = ticks.chunks(group).map(run => box(run.join(h(1.2pt)))).join(h(4.5pt, weak: true))

#let boxes(track, size: 0.85em, numbered: false) = grouped(
  range(1, track.count + 1).map(number => tick(
    mark: if number in track.marked { "cross" },
    size: size,
    label: if numbered { str(number) },
  )),
  if numbered { 1 } else { track.group },
)

// A rating as a row of dots, with more of them if it outgrows the usual row.
#let dots(rank, most, size: 0.62em) = range(calc.max(rank, most)).map(dot => box(circle(
  radius: size / 2,
  stroke: 0.5pt,
  fill: if dot < rank { black },
))).join(h(size / 4))

#let ruled(count) = for _ in range(count) {
  block(width: 100%, height: pen-line, spacing: 0pt, stroke: (bottom: hairline))
}

// Lines to write on, in whatever height is left. They never start a page.
#let rule-the-rest(title: none) = block(height: 1fr, width: 100%, spacing: 0pt, layout(room => {
  let top = if title == none { 0mm } else { 11mm }
  let count = calc.floor((room.height - top) / pen-line)
  if count > 0 {
    if title != none { v(4mm) + title }
    ruled(count)
  }
}))

// A label, and its value or a line to write that on.
#let field(label, value) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.6em,
  inset: (bottom: 2.5pt, top: if value == "" { 9pt } else { 3pt }),
  caption(label), grid.cell(stroke: (bottom: hairline), value),
)

#let name-fields = grid(columns: (3fr, 2fr), column-gutter: 6mm, field("Name", ""), field("Player", "")) + field("Concept", "")

#let byline(who) = dotted(who.campaign, if who.player != "" { "played by " + who.player }, who.out)

// A long name is set smaller.
#let name-size(who, size) = if who.name.clusters().len() > 28 { 0.7 * size } else { size }

#let entry(line) = {
  strong(line.name)
  if line.value != "" [ #line.value]
  if line.name == "" { line.text } else if line.text != "" [#h(0.25em) #aside(line.text)]
  if line.boxes != none [#h(0.25em) #boxes(line.boxes, size: if line.boxes.count > 12 { 0.68em } else { 0.85em })]
}

#let _list(lines) = for line in lines {
  let words = line.name + line.value + line.text
  let long = words.len() > 400 or "\n" in words
  block(width: 100%, spacing: 0pt, inset: (y: 0.38em), stroke: (bottom: hairline), breakable: long, entry(line))
}

// A column that is empty all the way down is left out, unless the whole table is to be filled in.
#let _table(part) = {
  let empty = part.lines.len() == 0
  let kept = range(part.heads.len() - 1).filter(at => empty or part.lines.any(line => line.cells.at(at) != ""))
  table(
    columns: (1fr,) + (if empty { 0.4fr } else { auto },) * kept.len(),
    stroke: none,
    inset: (column, _) => (left: if column > 0 { 1.4em } else { 0pt }, right: 0pt, y: 0.38em),
    table.header(caption(part.heads.first()), ..kept.map(at => caption(part.heads.at(at + 1)))),
    table.hline(stroke: hairline),
    ..for line in part.lines { (entry(line), ..kept.map(at => line.cells.at(at)), table.hline(stroke: hairline)) },
  )
}

// Keeps something short on one page.
#let together(body) = block(above: 1.3em, width: 100%, layout(room => block(
  width: 100%,
  breakable: measure(body, width: room.width).height > 85mm,
  body,
)))

#let has-content(part) = part.lines.len() + part.room > 0

#let section(part) = together({
  heading(part.title)
  if part.heads.len() > 0 { block(below: 0pt, _table(part)) } else { _list(part.lines) }
  ruled(part.room)
})

// Two columns, each part going into whichever is shorter so far. Either may run on to further pages.
#let side-by-side(parts, gutter: 7mm) = layout(room => {
  let (columns, heights) = ((none, none), (0pt, 0pt))
  for part in parts {
    let at = int(heights.last() < heights.first())
    columns.at(at) += part
    heights.at(at) += measure(part, width: (room.width - gutter) / 2).height + 4mm
  }
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..columns)
})

// Tables across the page, and then the lists.
#let sections(who, before: (), after: ()) = {
  let parts = who.sections.filter(has-content)
  parts.filter(part => part.heads.len() > 0).map(section).join()
  let lists = before + parts.filter(part => part.heads.len() == 0).map(section) + after
  if lists.len() > 0 { block(above: 1.3em, side-by-side(lists)) }
}

// On a card, a heading is run in with what it heads.
#let run-in(title, body) = par(hanging-indent: 0.8em)[#caption(title)#h(0.3em) #body]

#let card-sections(who) = {
  for part in who.sections.filter(part => part.on_card and part.lines.len() > 0) {
    if part.lines.all(line => line.text.len() < 16 and line.cells.len() == 0) {
      run-in(part.title, part.lines.map(entry).join(" · "))
      continue
    }
    block(sticky: true, above: 0.8em, below: 0.45em, caption(part.title))
    for line in part.lines {
      let figures = part.heads.slice(calc.min(1, part.heads.len())).zip(line.cells).filter(((_, cell)) => cell != "")
      let said = figures.map(((head, cell)) => if cell.contains(regex("\p{L}")) { cell } else [#aside(lower(head))~#cell]).join(", ")
      par(hanging-indent: 0.8em, spacing: 0.5em, entry(line + (value: if said == none { line.value } else { said })))
    }
  }
  // A few lines of notes are worth their room.
  if who.journal.len() > 400 { run-in("Notes", aside[See the full sheet.]) } else if who.journal != "" {
    run-in("Notes", who.journal)
  }
}

// A row of small facts to look up in play, such as a ladder of difficulties.
#let strip(title, pairs) = together(if title != none { heading(title) } + grid(
  columns: (1fr,) * pairs.len(),
  align: center,
  inset: (y: 0.3em),
  stroke: (column, _) => if column > 0 { (left: hairline) },
  ..pairs.map(((_, value)) => strong(value)),
  ..pairs.map(((name, _)) => text(size: 0.8em, name)),
))
