// A playbill of the 1920s: a stepped frame, spaced capitals, and the skills stacked as a true pyramid.
#import "kit.typ": *

#let accent = rgb("#145a66")
#let notice = [The rules on this page are Open Game Content, used under the Open Game License 1.0a, which is on the
  table's Credits page. The game's title and the names of its stunts belong to its publisher.]

#let _diamond = box(rotate(45deg, square(size: 3pt, fill: accent)))
#let _wing = line(length: 100%, stroke: 0.6pt + accent)

#let look(body) = {
  show heading: it => block(above: 1.4em, below: 0.45em, sticky: true, grid(
    columns: (1fr, auto, auto, auto, 1fr),
    column-gutter: 5pt,
    align: horizon,
    _wing, _diamond, text(size: 9pt, fill: accent, tracking: 0.09em, upper(it.body)), _diamond, _wing,
  ))
  body
}

// Two rectangles that cross at the corners.
#let _framed(body, inset: 4mm, step: 1.3mm) = block(width: 100%, inset: (x: step), block(
  width: 100%,
  outset: (x: step, y: -step),
  stroke: 0.5pt + accent,
  block(width: 100%, stroke: 1.1pt + accent, inset: inset, align(center, body)),
))

#let _pyramid(rungs) = layout(room => {
  let (label, gap) = (25mm, 1.6mm)
  let width = (room.width - label - 4 * gap) / 5
  let stone(name) = block(width: width, height: 6.6mm, stroke: 0.6pt + accent, align(center + horizon, text(size: 10.5pt, name)))
  grid(
    columns: (label, 1fr),
    row-gutter: gap,
    align: (left + horizon, center),
    ..for rung in rungs {
      let rows = (rung.skills + ("",) * rung.room).chunks(5)
      (strong(rung.rung), stack(spacing: gap, ..rows.map(row => stack(dir: ltr, spacing: gap, ..row.map(stone)))))
    },
  )
})

#let _medal(label, value) = align(center, stack(
  spacing: 4pt,
  circle(radius: 7.5mm, stroke: 1pt + accent, inset: 0pt, place(center + horizon, text(size: 19pt, strong(value)))),
  caption(label),
))

// On a blank sheet, the boxes that have to be earned are pale.
#let _stress(figures, size) = grid(
  columns: 2,
  gutter: 0.3 * size,
  align: horizon,
  ..for track in figures.tracks {
    let sure = figures.at("least_boxes", default: track.boxes.count)
    let pale = box(width: size, height: size, baseline: 14%, stroke: (paint: faint, thickness: 0.55pt, dash: "dotted"))
    let ticks = range(1, track.boxes.count + 1).map(number => if number > sure { pale } else {
      tick(mark: if number in track.boxes.marked { "cross" }, size: size, label: str(number))
    })
    (caption(track.name), ticks.join(h(1.5pt)))
  },
)

#let _follower(line, size) = {
  par[#text(size: 1.25em, strong(line.value)) #h(0.3em) #line.text]
  par(leading: 0.7em)[#caption[Stress] #h(0.3em) #boxes(line.boxes, size: size)]
}

#let sheet(who) = {
  let figures = who.figures
  _framed({
    text(size: 8pt, fill: accent, tracking: 0.1em, upper(who.game))
    if who.blank { align(left, name-fields) } else {
      block(above: 9pt, below: 9pt, text(size: name-size(who, 28pt), weight: "bold", smallcaps(who.name)))
      if who.concept != "" { block(text(size: 11.5pt, emph(who.concept))) }
      block(aside(byline(who)))
    }
  })
  v(2.5mm)
  if figures.follower != none { _follower(figures.follower, 5mm) } else {
    grid(
      columns: (auto, auto, 1fr),
      column-gutter: 5mm,
      align: horizon,
      stack(dir: ltr, spacing: 3mm, _medal("Fate points", figures.fate_points),
        if figures.refresh != none { _medal("Refresh", figures.refresh) }),
      _stress(figures, if figures.tracks.any(track => track.boxes.count > 8) { 5mm } else { 6mm }),
      {
        set block(spacing: 0pt)
        caption[Consequences]
        for slot in figures.consequences { field(slot.name, slot.text) }
      },
    )
  }
  heading[Skills]
  _pyramid(figures.pyramid)
  align(center, aside(figures.otherwise))
  strip(none, figures.ladder)
  sections(who)
  if who.blank {
    heading[Story]
    for phase in figures.phases { block(spacing: 0pt, field(phase, "")) }
  }
}

#let card(who) = {
  let figures = who.figures
  _framed(inset: 2.2mm, step: 0.8mm, {
    block(text(size: name-size(who, 13pt), weight: "bold", smallcaps(who.name)))
    if who.concept + who.out != "" { block(emph(dotted(who.concept, who.out))) }
  })
  if figures.follower != none { _follower(figures.follower, 3.6mm) } else {
    grid(
      columns: (1fr, auto),
      align: (horizon, center + horizon),
      _stress(figures, 3.8mm), stack(spacing: 3pt, text(size: 14pt, strong(figures.fate_points)), caption[Fate points]),
    )
    let slots = figures.consequences.map(slot => [#tick(mark: if slot.text != "" { "cross" }) #slot.name #emph(slot.text)])
    run-in("Consequences", slots.join(h(0.5em)))
  }
  let rungs = figures.pyramid.filter(rung => rung.skills.len() > 0)
  grid(columns: 2, column-gutter: 0.8em, row-gutter: 0.5em, ..for rung in rungs { (strong(rung.rung), rung.skills.join(", ")) })
  par(aside(figures.otherwise))
  card-sections(who)
}
