//! The marbles that are on the board at the start.

use super::colours::Palette;
use super::hash_gaps::{Substitute, SymbolFor};
use super::holes::Holes;
use super::marks::{Imaging, Marks};
use super::orbits::Images;
use super::picture;
use super::reporter::Reporter;
use super::scope::Scope;
use super::source_map::SourceMap;
use crate::board::{Cell, CellName, Colour, unsupported_marbles};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Picture, Region, Spanned, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum StartMarbles {
        SameSymbol { first: Message, second: Message, symbol: Message },
        SameSymbolHelp { name: String, letter: String },
        SymbolHelp { choices: Message },
        SymbolOfColour { symbol: Message, name: String },
        SymbolOfNone,
        Conflict { from: CellName, to: CellName, image: Message, held: Message },
        Unsupported { cells: Message },
        UnsupportedHelp,
    }
}

/// Each symbol of a start picture, folded, with its colour.
type Legend = Vec<(String, Colour)>;

pub(super) struct Start<'s> {
    scope: &'s Scope<'s>,
    marks: Marks<Colour>,
    /// Two colours may share a symbol until a picture needs to tell them apart.
    legend: Result<Legend, Diagnostic>,
}

impl<'s> Start<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, marks: Marks::new(scope.grid().len()), legend: legend(&scope.palette) }
    }

    /// `start red in row 1`
    pub fn fill(&mut self, colour: &Word, region: &Region, span: Span, reporter: &mut Reporter) {
        let content = self.scope.palette.content(colour, reporter);
        let cells = self.scope.regions.cells(region, reporter);
        if let (Some(content), Some(cells)) = (content, cells) {
            self.marks.fill(cells, content.map(|colour| Spanned::new(colour, span)));
        }
    }

    /// `start { … }`
    pub fn picture(&mut self, written: &Picture, reporter: &mut Reporter) {
        const MOST_OF_A_SYMBOL: usize = 8;
        if reporter.doubts.has(Topic::Colours) {
            reporter.give_up();
            return;
        }
        let legend = match &self.legend {
            Ok(legend) => legend,
            Err(fault) => {
                let keyword = Span::new(written.span.start, written.span.start + "start".len());
                reporter.add(fault.clone().at(keyword));
                return;
            }
        };
        let palette = &self.scope.palette;
        let letters = legend.iter().flat_map(|(symbol, _)| symbol.chars().take(MOST_OF_A_SYMBOL));
        let alphabet: String = letters.chain(['.', 'o']).collect();
        let substitutes: Vec<Substitute> = legend
            .iter()
            .map(|(symbol, colour)| Substitute {
                symbol,
                meaning: SymbolFor::Marble { colour: Message::quoted(palette.name(*colour)) },
            })
            .collect();
        let meaning = |symbol: &Word| marble(symbol, legend, palette);
        let grid = self.scope.grid();
        let Some(marbles) =
            picture::read(written, grid, &alphabet, &substitutes, reporter, meaning)
        else {
            return;
        };
        if let Some(warning) = holes_read_as_marbles(written, &marbles, legend, palette) {
            reporter.add(warning);
        }
        self.marks.draw(marbles);
    }

    /// Says whether there was anything to make images of.
    pub fn add_images(
        &mut self,
        images: &mut Images,
        next_player: bool,
        span: Span,
    ) -> Result<bool, Diagnostic> {
        self.marks.add_images(images, &MarbleImaging { scope: self.scope, next_player }, span)
    }

    /// What is on each cell.
    pub fn finish(self, spans: &mut SourceMap, reporter: &mut Reporter) -> Vec<Option<Colour>> {
        let grid = self.scope.grid();
        let marbles = self.marks.finish();
        spans.start = marbles.iter().map(|marble| marble.map(|marble| marble.span)).collect();
        let start: Vec<Option<Colour>> =
            marbles.iter().map(|marble| marble.map(|marble| marble.value)).collect();
        let hanging = unsupported_marbles(grid, &start);
        if let Some(first) = hanging.first() {
            let names = hanging.iter().map(|&cell| grid.name(cell));
            let cause = StartMarbles::Unsupported { cells: Message::some_of(names.clone()) };
            let fault = Diagnostic::new(Code::Unsupported, cause, StartMarbles::UnsupportedHelp);
            reporter.add_unless(Topic::Start, fault.at(spans.start[first.index()]).on_cells(names));
        }
        start
    }
}

fn legend(palette: &Palette) -> Result<Legend, Diagnostic> {
    let mut legend = Legend::new();
    for (index, info) in palette.colours.iter().enumerate() {
        let colour = Colour::new(index);
        let symbol = fold(&info.symbol);
        if let Some(earlier) = colour_of(&symbol, &legend) {
            return Err(same_symbol(earlier, colour, &symbol, palette));
        }
        legend.push((symbol, colour));
    }
    if palette.players == 1 && colour_of("o", &legend).is_none() {
        legend.push(("o".to_owned(), Colour::new(0)));
    }
    Ok(legend)
}

fn colour_of(symbol: &str, legend: &Legend) -> Option<Colour> {
    legend.iter().find(|(known, _)| known == symbol).map(|&(_, colour)| colour)
}

fn same_symbol(first: Colour, second: Colour, symbol: &str, palette: &Palette) -> Diagnostic {
    let cause = StartMarbles::SameSymbol {
        first: Message::quoted(palette.name(first)),
        second: Message::quoted(palette.name(second)),
        symbol: Message::quoted(symbol),
    };
    let is_free = |letter: &char| {
        let letter = fold(&letter.to_string());
        palette.colours.iter().all(|other| fold(&other.symbol) != letter)
    };
    let help = StartMarbles::SameSymbolHelp {
        name: text::shorten(palette.name(second), 40),
        letter: ('A'..='X').rev().find(is_free).unwrap_or('X').to_string(),
    };
    Diagnostic::new(Code::PictureSymbol, cause, help)
}

/// What a symbol of a picture puts on its cell.
fn marble(
    symbol: &Word,
    legend: &Legend,
    palette: &Palette,
) -> Result<Option<Spanned<Colour>>, Diagnostic> {
    if let Some(colour) = colour_of(&symbol.value, legend) {
        return Ok(Some(Spanned::new(colour, symbol.span)));
    }
    if symbol.value == "." {
        return Ok(None);
    }
    let known = legend.iter().map(|(symbol, colour)| StartMarbles::SymbolOfColour {
        symbol: Message::quoted(symbol),
        name: text::shorten(palette.name(*colour), 40),
    });
    let choices = Message::one_of(known.chain([StartMarbles::SymbolOfNone]));
    Err(picture::unknown_symbol(symbol, StartMarbles::SymbolHelp { choices }))
}

/// Outside a puzzle `o` is a player's own letter, so it is likely to have been meant as a hole
/// only if nothing else shows the empty cells.
fn holes_read_as_marbles(
    written: &Picture,
    marbles: &[(Cell, Option<Spanned<Colour>>)],
    legend: &Legend,
    palette: &Palette,
) -> Option<Diagnostic> {
    let colour = colour_of("o", legend)?;
    let name = palette.name(colour);
    let has_dots = marbles.iter().any(|(_, marble)| marble.is_none());
    if palette.players > 1 && (has_dots || name.eq_ignore_ascii_case("o")) {
        return None;
    }
    let drawn = marbles.iter().filter_map(|(_, marble)| *marble);
    let alike: Vec<Span> =
        drawn.filter(|marble| marble.value == colour).map(|marble| marble.span).collect();
    Holes::find(written, &alike).map(|holes| holes.read_as_marbles_of(name))
}

struct MarbleImaging<'s> {
    scope: &'s Scope<'s>,
    next_player: bool,
}

impl Imaging<Colour> for MarbleImaging<'_> {
    fn passes_on(&self) -> bool {
        self.next_player
    }

    fn next(&self, _: &Images, _: Cell, colour: Colour) -> Result<Colour, Diagnostic> {
        let players = self.scope.palette.players;
        let is_neutral = colour.index() >= players;
        if is_neutral || !self.next_player {
            return Ok(colour);
        }
        Ok(Colour::new((colour.index() + 1) % players))
    }

    fn conflict(&self, from: Cell, to: Cell, image: Colour, held: Colour) -> Option<Message> {
        let cause = StartMarbles::Conflict {
            from: self.scope.grid().name(from),
            to: self.scope.grid().name(to),
            image: Message::quoted(self.scope.palette.name(image)),
            held: Message::quoted(self.scope.palette.name(held)),
        };
        Some(cause.into())
    }
}
