//! Carries out the drawing statements, in order.

use super::arrows::Arrows;
use super::colours::Palette;
use super::grooves::Grooves;
use super::hash_gaps::Filling;
use super::marks::{Imaging, Marks};
use super::orbits::{Images, Orbits};
use super::report::Report;
use super::{Scope, SourceMap, picture};
use crate::board::{Cell, Colour, unsupported_marbles};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Drawing, Image, Layer, Picture, Spanned, Topic};
use crate::text::{self, quote};

pub(super) struct Canvas<'s> {
    scope: &'s Scope<'s>,
    arrows: Arrows<'s>,
    grooves: Grooves<'s>,
    start: Marks<Colour>,
    orbits: Orbits<'s>,
    symbols: Result<Vec<(String, Colour)>, Diagnostic>,
}

struct Marbles<'p> {
    palette: &'p Palette,
    next_player: bool,
}

impl Imaging<Colour> for Marbles<'_> {
    const THING: &'static str = "marble";

    fn passes_on(&self) -> bool {
        self.next_player
    }

    fn next(&self, _: &Images, _: Cell, colour: Colour) -> Result<Colour, Diagnostic> {
        let passes_on = self.next_player && colour.index() < self.palette.players;
        Ok(if passes_on {
            Colour::new((colour.index() + 1) % self.palette.players)
        } else {
            colour
        })
    }

    fn clash(&self, _: Cell, image: Colour, held: Colour) -> Option<(String, String)> {
        Some((self.palette.marble_of(image), self.palette.marble_of(held)))
    }
}

impl<'s> Canvas<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self {
            scope,
            arrows: Arrows::new(scope),
            grooves: Grooves::new(scope),
            start: Marks::new(scope.grid().len()),
            orbits: Orbits::new(scope.grid()),
            symbols: scope.palette.symbols(),
        }
    }

    pub fn draw(
        &mut self,
        &Spanned { value: drawing, span }: &Spanned<&Drawing>,
        report: &mut Report,
    ) -> Option<()> {
        report.topic = match drawing {
            Drawing::Start { .. }
            | Drawing::StartPicture(_)
            | Drawing::Image(Image { layer: Layer::Start, .. }) => Topic::Start,
            _ => Topic::Grooves,
        };
        let regions = &self.scope.regions;
        match drawing {
            _ if report.is_full() => None,
            Drawing::Arrows { direction, region } => {
                self.arrows.paint(direction, region.as_ref(), span, report)
            }
            Drawing::ArrowPicture(written) => self.arrows.picture(written, report),
            Drawing::Groove(stops) => self.grooves.through(stops, span, report),
            Drawing::Grooves { directions, region } => {
                self.grooves.runs(directions, region.as_ref(), span, report)
            }
            Drawing::Slope { slope, lines, region } => {
                self.grooves.slope(slope, lines, region.as_ref(), span, report)
            }
            Drawing::Start { colour, region } => {
                let (content, cells) =
                    (self.scope.palette.content(colour, report), regions.cells(region, report));
                self.start.fill(cells?, content?.map(|colour| Spanned::new(colour, span)));
                Some(())
            }
            Drawing::StartPicture(written) => self.start_picture(written, report),
            Drawing::Image(written) => self.image(written, span, report),
        }
    }

    fn start_picture(&mut self, written: &Picture, report: &mut Report) -> Option<()> {
        if report.doubts.has(Topic::Colours) {
            report.give_up();
            return None;
        }
        let head = Span::new(written.span.start, written.span.start + "start".len());
        let symbols = report.ok(self.symbols.as_ref().map_err(|fault| fault.clone().at(head)))?;
        let alphabet: String = symbols
            .iter()
            .flat_map(|(symbol, _)| symbol.chars().take(8))
            .chain(['.', 'o'])
            .collect();
        let palette = &self.scope.palette;
        let fillings: Vec<Filling> = symbols
            .iter()
            .map(|(symbol, colour)| Filling { symbol, meaning: palette.marble_of(*colour) })
            .collect();
        let marbles =
            picture::read(written, self.scope.grid(), &alphabet, &fillings, report, |symbol| {
                match symbols.iter().find(|(known, _)| *known == symbol.value) {
                    Some((_, colour)) => Ok(Some(Spanned::new(*colour, symbol.span))),
                    None if symbol.value == "." => Ok(None),
                    None => {
                        let name = |colour: Colour| {
                            text::shorten(&self.scope.palette.colours[colour.index()].name, 40)
                        };
                        let known = symbols.iter().map(|(symbol, colour)| {
                            format!("{} for {}", quote(symbol), name(*colour))
                        });
                        let all = text::join(known.chain(["`.` for no marble".to_owned()]), "or");
                        Err(picture::unknown_symbol(symbol, format!("Write {all}.")))
                    }
                }
            })?;
        if let Some(&(_, colour)) = symbols.iter().find(|(symbol, _)| symbol == "o")
            && self.may_draw_holes(colour, marbles.iter().any(|(_, marble)| marble.is_none()))
        {
            let alike = marbles
                .iter()
                .filter_map(|(_, marble)| *marble)
                .filter(|marble| marble.value == colour);
            let places: Vec<Span> = alike.map(|marble| marble.span).collect();
            picture::warn_of_holes(written, &places, &self.scope.palette.marble_of(colour), report);
        }
        self.start.draw(marbles);
        Some(())
    }

    /// Whether `o`, the symbol of this colour, may have been meant as a hole. Outside a puzzle it is a
    /// player's own letter, so that is only likely if nothing else shows the empty cells.
    fn may_draw_holes(&self, colour: Colour, has_dots: bool) -> bool {
        let palette = &self.scope.palette;
        palette.players == 1
            || !(has_dots || palette.colours[colour.index()].name.eq_ignore_ascii_case("o"))
    }

    fn image(&mut self, written: &Image, span: Span, report: &mut Report) -> Option<()> {
        if let Some(option) = written.next_player.filter(|_| written.layer != Layer::Start) {
            let help = "Arrows and grooves belong to nobody. Take `next player` away.";
            report.add(
                Diagnostic::new(Code::BadOption, "`next player` works only on `start`", help)
                    .at(option),
            );
        }
        let mut images = report.ok(self.orbits.images(&written.kind, self.scope.areas(), span))?;
        // An image of a drawing that went wrong would only show the same mistake again.
        if report.doubts.about(&[report.topic]) {
            report.give_up();
            return None;
        }
        let drawn = match written.layer {
            Layer::Arrows => self.arrows.add_images(&mut images, span),
            Layer::Grooves => self.grooves.set.add_images(&mut images),
            Layer::Start => {
                let marbles = Marbles {
                    palette: &self.scope.palette,
                    next_player: written.next_player.is_some(),
                };
                self.start.add_images(&mut images, &marbles, span)
            }
        };
        if !report.ok(drawn.map_err(|fault| fault.at(span)))? {
            let (layer, other) = match written.layer {
                Layer::Arrows => ("arrows", " Grooves are kept apart: for them, write `grooves`."),
                Layer::Grooves => ("grooves", " Arrows are kept apart: for them, write `arrows`."),
                Layer::Start => ("start marbles", ""),
            };
            let help = format!(
                "It works on the {layer} that the lines above it have drawn, so move it below those.{other}"
            );
            report.add(
                Diagnostic::new(Code::NoEffect, format!("there are no {layer} here yet"), help)
                    .at(span),
            );
        }
        Some(())
    }

    /// The grooves, arrows included, and the start position.
    pub fn finish(
        mut self,
        spans: &mut SourceMap,
        report: &mut Report,
    ) -> (Vec<Vec<Cell>>, Vec<Option<Colour>>) {
        let grid = self.scope.grid();
        report.topic = Topic::Grooves;
        spans.arrows = self.arrows.finish(&mut self.grooves.set, report);

        report.topic = Topic::Start;
        let marbles = self.start.finish();
        spans.start = marbles.iter().map(|marble| marble.map(|marble| marble.span)).collect();
        let start: Vec<Option<Colour>> =
            marbles.iter().map(|marble| marble.map(|marble| marble.value)).collect();
        let hanging = unsupported_marbles(grid, &start);
        if let Some(first) = hanging.first() {
            let names: Vec<_> = hanging.iter().map(|&cell| grid.name(cell)).collect();
            let message =
                format!("these start marbles have nothing to rest on: {}", text::some_of(&names));
            let help = "A marble upstairs needs all four cells under it filled. Rows, columns and ranges \
                        span all floors; add `except floor 2` to stay below.";
            let fault =
                Diagnostic::new(Code::Unsupported, message, help).at(spans.start[first.index()]);
            report.add_unless(Topic::Start, fault.on_cells(names));
        }
        (self.grooves.set.finish(), start)
    }
}
