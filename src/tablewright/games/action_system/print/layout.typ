// A film poster: heavy capitals that lean forward, hazard stripes, and scores on slanted plates.
#import "kit.typ": *

#let accent = rgb("#b03a06")
#let notice = [“Action! System” is its publisher's trademark, used only to say which rules these are. This page is not
  licensed or endorsed by the publisher.]

#let _loud(body, size, fill: black) = text(font: mono, weight: "bold", style: "italic", size: size, fill: fill, tracking: -0.03em, body)

#let _plate(width, height, ..paint) = {
  let lean = 0.18 * height
  polygon(..paint, (lean, 0pt), (width, 0pt), (width - lean, height), (0pt, height))
}

#let _stripes(count, height) = stack(dir: ltr, spacing: 0.1 * height, ..(_plate(0.5 * height, height, fill: accent),) * count)

#let look(body) = {
  show heading: it => block(above: 1.4em, below: 0.35em, sticky: true, grid(
    columns: (auto, auto, 1fr),
    column-gutter: 5pt,
    align: bottom,
    _stripes(3, 7pt), _loud(upper(it.body), 9.5pt), line(length: 100%, stroke: 0.9pt),
  ))
  body
}

#let _scores(lines, height, stroke, named: true) = grid(
  columns: (1fr,) * calc.min(lines.len(), 8),
  row-gutter: 2mm,
  ..lines.map(line => layout(room => block(width: 100%, {
    place(_plate(room.width, height, stroke: stroke))
    block(width: 100%, height: height, spacing: 0pt, {
      place(top + center, dx: 0.05 * height, dy: 0.11 * height, _loud(line.name, 0.19 * height + 0.5pt, fill: accent))
      place(bottom + center, dy: -0.14 * height, _loud(line.value, 0.46 * height))
    })
    if named { block(width: 100%, above: 3pt, inset: (right: 0.18 * height), align(center, aside(line.text))) }
  }))),
)

#let _life(life, size) = par(leading: 0.25 * size, grouped(
  range(life.boxes).map(at => tick(
    size: size,
    mark: if at < life.lethal { "cross" } else if at < life.lethal + life.stunning { "slash" },
  )),
  5,
))

#let _in-columns(count, rows) = grid(
  columns: (1fr,) * count,
  column-gutter: 5mm,
  ..rows.chunks(calc.max(1, calc.ceil(rows.len() / count))).map(column => column.join()),
)

#let _row(name, ..figures, inset: 0.36em) = block(spacing: 0pt, stroke: (bottom: hairline), breakable: false, grid(
  columns: (1fr,) + (6mm, 4mm, 7mm).slice(0, figures.pos().len()),
  align: (column, _) => if column == 0 { left + bottom } else { right + bottom },
  inset: (y: inset),
  name, ..figures,
))

#let _skills(skills) = {
  set text(size: 9.5pt)
  let rows = skills.map(skill => _row(
    if skill.basic { text(fill: muted, skill.name) } else { skill.name },
    caption(skill.attribute), skill.score, strong(skill.roll),
  ))
  _in-columns(3, rows)
}

#let _skill-list(groups) = {
  set text(size: 8.5pt)
  let rows = for group in groups.filter(group => group.skills.len() > 0) {
    let rows = group.skills.map(skill => _row([#skill.name #caption(skill.value) #aside(emph(skill.text))], [], inset: 0.55em))
    (_row(_loud(group.name, 7.5pt, fill: accent), [], inset: 0.52em) + rows.first(), ..rows.slice(1))
  }
  _in-columns(4, rows)
}

#let sheet(who) = {
  let figures = who.figures
  grid(columns: (1fr, auto), column-gutter: 4mm, _loud(upper(who.game), 9pt, fill: accent), aside(byline(who)))
  if who.blank { name-fields } else {
    block(above: 9pt, below: 9pt, _loud(who.name, name-size(who, 27pt)))
    if who.concept != "" { block(text(size: 11.5pt, emph(who.concept))) }
  }
  block(above: 9pt, below: 10pt, grid(columns: (auto, 1fr), align: bottom, column-gutter: 3pt, _stripes(14, 7pt), line(length: 100%, stroke: 2pt)))
  _scores(figures.attributes, 14mm, 1.2pt)
  v(1mm)
  let points = ((name: "AP", value: figures.action_points, text: "Action Points"), (name: "EP", value: figures.experience, text: "Experience"))
  _scores(figures.derived + points, 12mm, 0.5pt)
  heading[Life]
  _life(figures.life, if figures.life.boxes in range(31, 41) { 3.8mm } else { 5mm })
  aside[
    #tick(mark: "slash") stunning #h(1em) #tick(mark: "cross") lethal
    #if figures.life.stunned_by != none [#h(1em) Stunned by a blow of *#figures.life.stunned_by* or more.]
  ]
  if not who.blank {
    heading[Skills]
    block(sticky: true, aside[Each has its usual attribute, its score, and in bold what you add to #figures.dice.])
    _skills(figures.skills)
  }
  sections(who)
  strip([Target numbers on #figures.dice], figures.targets)
  if who.blank {
    pagebreak(weak: true)
    heading[Skills]
    _skill-list(figures.groups)
  }
}

#let card(who) = {
  let figures = who.figures
  block(_loud(who.name, name-size(who, 12pt)))
  if who.concept + who.out != "" { block(emph(dotted(who.concept, who.out))) }
  _scores(figures.attributes, 7.5mm, 0.9pt, named: false)
  _scores(figures.derived + ((name: "AP", value: figures.action_points),), 7.5mm, 0.4pt, named: false)
  _life(figures.life, 2.3mm)
  par(aside[Stunned by a blow of *#figures.life.stunned_by* or more.])
  let skills(basic) = figures.skills.filter(skill => skill.basic == basic).map(skill => [#skill.name~*#skill.roll*])
  run-in(figures.dice + " plus", (..skills(false), ..skills(true).map(aside)).join(", "))
  card-sections(who)
}
