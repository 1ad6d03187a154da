// The layout of a game that has none of its own.
#import "kit.typ": *

#let notice = none

#let look(body) = {
  show heading: it => block(width: 100%, above: 1.4em, below: 0.3em, inset: (bottom: 3pt), stroke: (bottom: 0.8pt), sticky: true,
    text(size: 11pt, smallcaps(it.body)))
  body
}

#let _value(line) = block(width: 100%, spacing: 0pt, inset: (y: 0.5em), stroke: (bottom: hairline), {
  line.name
  h(0.5em) + h(1fr)
  strong(line.value + line.text)
  if line.boxes != none { boxes(line.boxes) }
})

#let sheet(who) = {
  caption(dotted(who.game, byline(who)))
  if who.blank { name-fields } else {
    block(text(size: name-size(who, 24pt), strong(who.name)))
    block(above: 1em, emph(who.concept))
  }
  line(length: 100%)
  block(side-by-side(who.figures.at("values", default: ()).map(_value)))
  sections(who)
}

#let card(who) = {
  block(text(size: 13pt, strong(who.name)))
  emph(dotted(who.concept, who.out))
  line(length: 100%)
  let said(line) = line.value + line.text != "" or (line.boxes != none and line.boxes.marked.len() > 0)
  par(who.figures.at("values", default: ()).filter(said).map(entry).join(" · "))
  card-sections(who)
}
