//! Carries out the drawing statements, in order.

use super::arrows::Arrows;
use super::grooves::Grooves;
use super::orbits::Orbits;
use super::reporter::Reporter;
use super::scope::Scope;
use super::source_map::SourceMap;
use super::start::Start;
use crate::board::{Cell, Piece};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::messages;
use crate::syntax::tree::{Drawing, Image, Layer, Spanned, Topic};

messages! {
    /// A `mirror`, `rotate` or `copy` that has nothing to work on.
    enum IdleImage {
        NextPlayer,
        NextPlayerHelp,
        Arrows,
        ArrowsHelp,
        Grooves,
        GroovesHelp,
        Marbles,
        MarblesHelp,
    }
}

pub(super) struct Canvas<'s> {
    scope: &'s Scope<'s>,
    arrows: Arrows<'s>,
    grooves: Grooves<'s>,
    start: Start<'s>,
    orbits: Orbits<'s>,
}

impl<'s> Canvas<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self {
            scope,
            arrows: Arrows::new(scope),
            grooves: Grooves::new(scope),
            start: Start::new(scope),
            orbits: Orbits::new(scope.grid()),
        }
    }

    pub fn draw(&mut self, drawing: Spanned<&Drawing>, reporter: &mut Reporter) {
        reporter.topic = match drawing.value {
            Drawing::Start { .. }
            | Drawing::StartPicture(_)
            | Drawing::Image(Image { layer: Layer::Start, .. }) => Topic::Start,
            _ => Topic::Grooves,
        };
        if reporter.is_full() {
            return;
        }
        let span = drawing.span;
        match drawing.value {
            Drawing::Arrows { direction, region } => {
                self.arrows.fill(direction, region.as_ref(), span, reporter)
            }
            Drawing::ArrowPicture(written) => self.arrows.picture(written, reporter),
            Drawing::Groove(stops) => self.grooves.through(stops, span, reporter),
            Drawing::Grooves { directions, region } => {
                self.grooves.runs(directions, region.as_ref(), span, reporter)
            }
            Drawing::Slope { slope, lines, region } => {
                self.grooves.slope(slope, lines, region.as_ref(), span, reporter)
            }
            Drawing::Start { marbles, region } => self.start.fill(marbles, region, span, reporter),
            Drawing::StartPicture(written) => self.start.picture(written, reporter),
            Drawing::Image(written) => self.image(written, span, reporter),
        }
    }

    fn image(&mut self, written: &Image, span: Span, reporter: &mut Reporter) {
        if let Some(option) = written.next_player
            && written.layer != Layer::Start
        {
            let fault =
                Diagnostic::new(Code::BadOption, IdleImage::NextPlayer, IdleImage::NextPlayerHelp);
            reporter.add(fault.at(option));
        }
        let images = self.orbits.images(written, self.scope.areas(), span);
        let Some(mut images) = reporter.ok(images) else { return };
        // An image of a drawing that went wrong would only show the same mistake again.
        if reporter.doubts.about(&[reporter.topic]) {
            reporter.give_up();
            return;
        }
        let had_originals = match written.layer {
            Layer::Arrows => self.arrows.add_images(&mut images, span),
            Layer::Grooves => self.grooves.set.add_images(&mut images),
            Layer::Start => self.start.add_images(&mut images, written.next_player.is_some(), span),
        };
        match had_originals {
            Ok(true) => {}
            Ok(false) => reporter.add(nothing_drawn_yet(written.layer).at(span)),
            Err(fault) => reporter.add(fault.at(span)),
        }
    }

    /// The grooves, arrows included, and the start position.
    pub fn finish(
        mut self,
        spans: &mut SourceMap,
        reporter: &mut Reporter,
    ) -> (Vec<Vec<Cell>>, Vec<Option<Piece>>) {
        reporter.topic = Topic::Grooves;
        spans.arrows = self.arrows.finish(&mut self.grooves.set, reporter);
        reporter.topic = Topic::Start;
        let start = self.start.finish(spans, reporter);
        (self.grooves.set.finish(), start)
    }
}

fn nothing_drawn_yet(layer: Layer) -> Diagnostic {
    let (cause, help) = match layer {
        Layer::Arrows => (IdleImage::Arrows, IdleImage::ArrowsHelp),
        Layer::Grooves => (IdleImage::Grooves, IdleImage::GroovesHelp),
        Layer::Start => (IdleImage::Marbles, IdleImage::MarblesHelp),
    };
    Diagnostic::new(Code::NoEffect, cause, help)
}
