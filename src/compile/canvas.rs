//! Carries out the drawing statements, in order.

use super::arrows::Arrows;
use super::grooves::Grooves;
use super::image::{self, Transform};
use super::report::Report;
use super::{Scope, SourceMap, picture};
use crate::board::{Cell, CellSet, Colour, unsupported_marbles};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{Drawing, Image, Layer, Picture, Spanned, Topic};
use crate::text::{self, quote};

pub(super) struct Canvas<'s> {
    scope: &'s Scope<'s>,
    arrows: Arrows<'s>,
    grooves: Grooves<'s>,
    /// Each start marble, with the statement that put it there.
    start: Vec<Option<Spanned<Colour>>>,
}

impl<'s> Canvas<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        let start = vec![None; scope.grid().len()];
        Self { scope, arrows: Arrows::new(scope), grooves: Grooves::new(scope), start }
    }

    pub fn draw(&mut self, &Spanned { value: drawing, span }: &Spanned<&Drawing>, report: &mut Report) -> Option<()> {
        report.topic = match drawing {
            Drawing::Start { .. } | Drawing::StartPicture(_) | Drawing::Image(Image { layer: Layer::Start, .. }) => {
                Topic::Start
            }
            _ => Topic::Grooves,
        };
        let regions = &self.scope.regions;
        match drawing {
            Drawing::Arrows { direction, region } => self.arrows.paint(direction, region.as_ref(), span, report),
            Drawing::ArrowPicture(written) => self.arrows.picture(written, report),
            Drawing::Groove(stops) => self.grooves.through(stops, span, report),
            Drawing::Grooves { directions, region } => self.grooves.runs(directions, region.as_ref(), span, report),
            Drawing::Slope { slope, lines, region } => self.grooves.slope(slope, lines, region.as_ref(), span, report),
            Drawing::Start { colour, region } => {
                let (content, cells) = (self.scope.palette.content(colour, report), regions.cells(region, report));
                self.fill(&cells?, content?, span);
                Some(())
            }
            Drawing::StartPicture(written) => self.start_picture(written, report),
            Drawing::Image(written) => self.image(written, span, report),
        }
    }

    fn fill(&mut self, cells: &CellSet, content: Option<Colour>, span: Span) {
        for cell in cells.iter() {
            self.start[cell.index()] = content.map(|colour| Spanned::new(colour, span));
        }
    }

    fn start_picture(&mut self, written: &Picture, report: &mut Report) -> Option<()> {
        if report.doubts.has(Topic::Colours) {
            report.give_up();
            return None;
        }
        let head = Span::new(written.span.start, written.span.start + "start".len());
        let symbols = report.ok(self.scope.palette.symbols().map_err(|fault| fault.at(head)))?;
        let alphabet: String = symbols.iter().flat_map(|(symbol, _)| symbol.chars()).chain(['.', 'o']).collect();
        let marbles = picture::read(written, self.scope.grid(), &alphabet, report, |symbol| {
            match symbols.iter().find(|(known, _)| *known == symbol.value) {
                Some((_, colour)) => Ok(Some(Spanned::new(*colour, symbol.span))),
                None if symbol.value == "." => Ok(None),
                None => {
                    let name = |colour: Colour| text::shorten(&self.scope.palette.colours[colour.index()].name, 40);
                    let known =
                        symbols.iter().map(|(symbol, colour)| format!("{} for {}", quote(symbol), name(*colour)));
                    let all = text::join(known.chain(["`.` for no marble".to_owned()]), "or");
                    Err(picture::unknown_symbol(symbol, format!("Write {all}.")))
                }
            }
        })?;
        if let Some(&(_, colour)) = symbols.iter().find(|(symbol, _)| symbol == "o") {
            let alike = marbles.iter().filter_map(|(_, marble)| *marble).filter(|marble| marble.value == colour);
            let places: Vec<Span> = alike.map(|marble| marble.span).collect();
            let meaning = format!("a marble of {}", quote(&self.scope.palette.colours[colour.index()].name));
            picture::warn_of_holes(written, &places, &meaning, report);
        }
        for (cell, marble) in marbles {
            self.start[cell.index()] = marble.or(self.start[cell.index()]);
        }
        Some(())
    }

    fn image(&mut self, written: &Image, span: Span, report: &mut Report) -> Option<()> {
        if let Some(option) = written.next_player.filter(|_| written.layer != Layer::Start) {
            let help = "Arrows and grooves belong to nobody. Take `next player` away.";
            report.add(Diagnostic::new(Code::BadOption, "`next player` works only on `start`", help).at(option));
        }
        let transforms =
            report.ok(image::transforms(&written.kind, self.scope.grid(), Some(&self.scope.regions), span))?;
        // An image of a drawing that went wrong would only show the same mistake again.
        if report.doubts.about(&[report.topic]) {
            report.give_up();
            return None;
        }
        let drawn = match written.layer {
            Layer::Arrows => self.arrows.add_images(&transforms, span),
            Layer::Grooves => self.grooves.add_images(&transforms),
            Layer::Start => self.add_start_images(&transforms, written.next_player.is_some(), span),
        };
        if !report.ok(drawn.map_err(|fault| fault.at(span)))? {
            let layer = ["arrows", "grooves", "start marbles"][written.layer as usize];
            let help = "It works on what the lines above it have drawn, and arrows and grooves are kept apart. \
                        Move it down, or name the other of the two.";
            report.add(Diagnostic::new(Code::NoEffect, format!("there are no {layer} here yet"), help).at(span));
        }
        Some(())
    }

    /// Says whether there was anything to make images of.
    fn add_start_images(
        &mut self,
        transforms: &[Transform],
        next_player: bool,
        span: Span,
    ) -> Result<bool, Diagnostic> {
        let (grid, palette) = (self.scope.grid(), &self.scope.palette);
        let marble_on = |cell: Cell| Some((cell, self.start[cell.index()]?.value));
        let originals: Vec<(Cell, Colour)> = grid.cells().filter_map(marble_on).collect();
        let mut drawn = false;
        for (turns, transform) in (1..).zip(transforms) {
            for &(from, colour) in originals.iter().filter(|(cell, _)| transform.covers(*cell)) {
                let to = transform.cell(from, "marble")?;
                let passes_on = next_player && colour.index() < palette.players;
                let colour = if passes_on { Colour::new((colour.index() + turns) % palette.players) } else { colour };
                let held = self.start[to.index()].get_or_insert(Spanned::new(colour, span)).value;
                if held != colour {
                    let name = |colour: Colour| format!("a marble of {}", quote(&palette.colours[colour.index()].name));
                    return Err(transform.conflict(from, to, &name(colour), &name(held)));
                }
                drawn = true;
            }
        }
        Ok(drawn)
    }

    /// The grooves, arrows included, and the start position.
    pub fn finish(mut self, spans: &mut SourceMap, report: &mut Report) -> (Vec<Vec<Cell>>, Vec<Option<Colour>>) {
        let grid = self.scope.grid();
        report.topic = Topic::Grooves;
        self.arrows.add_to(&mut self.grooves, report);
        spans.arrows = self.arrows.directions();

        report.topic = Topic::Start;
        spans.start = self.start.iter().map(|marble| marble.map(|marble| marble.span)).collect();
        let start: Vec<Option<Colour>> = self.start.iter().map(|marble| marble.map(|marble| marble.value)).collect();
        let hanging = unsupported_marbles(grid, &start);
        if let Some(first) = hanging.first() {
            let names: Vec<_> = hanging.iter().map(|&cell| grid.name(cell)).collect();
            let message = format!("these start marbles have nothing to rest on: {}", text::some_of(&names));
            let help = "A marble upstairs needs all four cells under it filled. Rows, columns and ranges \
                        span all floors; add `except floor 2` to stay below.";
            let fault = Diagnostic::new(Code::Unsupported, message, help).at(spans.start[first.index()]);
            report.add_unless(Topic::Start, fault.on_cells(names));
        }
        (self.grooves.finish(), start)
    }
}
