//! The marbles that are on the board at the start.

use super::hash_gaps::{Substitute, SymbolFor};
use super::holes::Holes;
use super::marbles;
use super::marks::{Imaging, Marks};
use super::orbits::Images;
use super::picture;
use super::reporter::Reporter;
use super::scope::Scope;
use super::source_map::SourceMap;
use crate::board::{Cell, CellName, Colour, Piece, unsupported_marbles};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::{Marbles, Picture, Region, Spanned, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum StartMarbles {
        SameSymbol { first: Message, second: Message, symbol: Message },
        SameSymbolHelp { name: String, letter: String },
        SameKindSymbolHelp { name: String, letter: String },
        SymbolHelp { choices: Message },
        SymbolOfColour { symbol: Message, name: String },
        SymbolOfNone,
        Conflict { from: CellName, to: CellName, image: Message, held: Message },
        Unsupported { cells: Message },
        UnsupportedHelp,
    }
}

/// Each symbol of a start picture, folded, with its marble.
type Legend = Vec<(String, Piece)>;

pub(super) struct Start<'s> {
    scope: &'s Scope<'s>,
    marks: Marks<Piece>,
    /// Two marbles may share a symbol until a picture needs to tell them apart.
    legend: Result<Legend, Diagnostic>,
}

impl<'s> Start<'s> {
    pub fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, marks: Marks::new(scope.grid().len()), legend: legend(scope) }
    }

    /// `start red in row 1`
    pub fn fill(
        &mut self,
        written: &Marbles,
        region: &Region,
        span: Span,
        reporter: &mut Reporter,
    ) {
        let content = marbles::content(written, self.scope, reporter);
        let cells = self.scope.regions.cells(region, reporter);
        if let (Some(content), Some(cells)) = (content, cells) {
            self.marks.fill(cells, content.map(|piece| Spanned::new(piece, span)));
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
        let scope = self.scope;
        let letters = legend.iter().flat_map(|(symbol, _)| symbol.chars().take(MOST_OF_A_SYMBOL));
        let alphabet: String = letters.chain(['.', 'o']).collect();
        let substitutes: Vec<Substitute> = legend
            .iter()
            .map(|(symbol, piece)| Substitute {
                symbol,
                meaning: SymbolFor::Marble { colour: Message::quoted(name(*piece, scope)) },
            })
            .collect();
        let meaning = |symbol: &Word| marble(symbol, legend, scope);
        let grid = self.scope.grid();
        let Some(marbles) =
            picture::read(written, grid, &alphabet, &substitutes, reporter, meaning)
        else {
            return;
        };
        if let Some(warning) = holes_read_as_marbles(written, &marbles, legend, scope) {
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
    pub fn finish(self, spans: &mut SourceMap, reporter: &mut Reporter) -> Vec<Option<Piece>> {
        let grid = self.scope.grid();
        let marbles = self.marks.finish();
        spans.start = marbles.iter().map(|marble| marble.map(|marble| marble.span)).collect();
        let start: Vec<Option<Piece>> =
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

/// As a `start` statement calls it.
fn name(piece: Piece, scope: &Scope) -> String {
    let colour = scope.palette.name(piece.colour());
    match piece.kind() {
        Some(kind) => format!("{colour} {}", scope.kinds.infos[kind.index()].name),
        None => colour.to_owned(),
    }
}

fn legend(scope: &Scope) -> Result<Legend, Diagnostic> {
    let Scope { palette, kinds, .. } = scope;
    let symbol_of = |colour: &str, piece: Piece| {
        let kind = piece.kind().map_or("", |kind| &kinds.infos[kind.index()].symbol);
        fold(&format!("{colour}{kind}"))
    };
    let of_kinds = |seat| kinds.all().map(move |kind| Piece::new(seat, Some(kind)));
    let plain = (0..palette.colours.len()).map(Colour::new).map(Piece::plain);
    let mut legend = Legend::new();
    for piece in plain.chain(palette.seats().flat_map(of_kinds)) {
        let symbol = symbol_of(&palette.colours[piece.colour().index()].symbol, piece);
        if let Some(earlier) = piece_of(&symbol, &legend) {
            return Err(same_symbol(earlier, piece, &symbol, scope));
        }
        legend.push((symbol, piece));
    }
    if palette.players == 1 && piece_of("o", &legend).is_none() {
        let solo = Colour::new(0);
        for piece in of_kinds(solo).chain([Piece::plain(solo)]) {
            let symbol = symbol_of("o", piece);
            if piece_of(&symbol, &legend).is_none() {
                legend.push((symbol, piece));
            }
        }
    }
    Ok(legend)
}

fn piece_of(symbol: &str, legend: &Legend) -> Option<Piece> {
    legend.iter().find(|(known, _)| known == symbol).map(|&(_, piece)| piece)
}

fn same_symbol(first: Piece, second: Piece, symbol: &str, scope: &Scope) -> Diagnostic {
    let Scope { palette, kinds, .. } = scope;
    let cause = StartMarbles::SameSymbol {
        first: Message::quoted(name(first, scope)),
        second: Message::quoted(name(second, scope)),
        symbol: Message::quoted(symbol),
    };
    let is_free = |letter: &char| {
        let of_colours = palette.colours.iter().map(|colour| &colour.symbol);
        let mut symbols = of_colours.chain(kinds.infos.iter().map(|kind| &kind.symbol));
        symbols.all(|symbol| fold(symbol) != fold(&letter.to_string()))
    };
    let letter = ('A'..='X').rev().find(is_free).unwrap_or('X').to_string();
    let help = match second.kind() {
        Some(kind) => {
            let name = text::shorten(&kinds.infos[kind.index()].name, 40);
            StartMarbles::SameKindSymbolHelp { name, letter }
        }
        None => {
            let name = text::shorten(palette.name(second.colour()), 40);
            StartMarbles::SameSymbolHelp { name, letter }
        }
    };
    Diagnostic::new(Code::PictureSymbol, cause, help)
}

/// What a symbol of a picture puts on its cell.
fn marble(
    symbol: &Word,
    legend: &Legend,
    scope: &Scope,
) -> Result<Option<Spanned<Piece>>, Diagnostic> {
    if let Some(piece) = piece_of(&symbol.value, legend) {
        return Ok(Some(Spanned::new(piece, symbol.span)));
    }
    if symbol.value == "." {
        return Ok(None);
    }
    let known = legend.iter().map(|(symbol, piece)| StartMarbles::SymbolOfColour {
        symbol: Message::quoted(symbol),
        name: text::shorten(&name(*piece, scope), 40),
    });
    let choices = Message::one_of(known.chain([StartMarbles::SymbolOfNone]));
    Err(picture::unknown_symbol(symbol, StartMarbles::SymbolHelp { choices }))
}

/// Outside a puzzle `o` is a player's own letter, so it is likely to have been meant as a hole
/// only if nothing else shows the empty cells.
fn holes_read_as_marbles(
    written: &Picture,
    marbles: &[(Cell, Option<Spanned<Piece>>)],
    legend: &Legend,
    scope: &Scope,
) -> Option<Diagnostic> {
    let palette = &scope.palette;
    let piece = piece_of("o", legend)?;
    let name = palette.name(piece.colour());
    let has_dots = marbles.iter().any(|(_, marble)| marble.is_none());
    if palette.players > 1 && (has_dots || name.eq_ignore_ascii_case("o")) {
        return None;
    }
    let drawn = marbles.iter().filter_map(|(_, marble)| *marble);
    let alike: Vec<Span> =
        drawn.filter(|marble| marble.value == piece).map(|marble| marble.span).collect();
    Holes::find(written, &alike).map(|holes| holes.read_as_marbles_of(name))
}

struct MarbleImaging<'s> {
    scope: &'s Scope<'s>,
    next_player: bool,
}

impl Imaging<Piece> for MarbleImaging<'_> {
    fn passes_on(&self) -> bool {
        self.next_player
    }

    fn next(&self, _: &Images, _: Cell, piece: Piece) -> Result<Piece, Diagnostic> {
        let colour = piece.colour();
        let players = self.scope.palette.players;
        let is_neutral = colour.index() >= players;
        if is_neutral || !self.next_player {
            return Ok(piece);
        }
        Ok(Piece::new(Colour::new((colour.index() + 1) % players), piece.kind()))
    }

    fn conflict(&self, from: Cell, to: Cell, image: Piece, held: Piece) -> Option<Message> {
        let cause = StartMarbles::Conflict {
            from: self.scope.grid().name(from),
            to: self.scope.grid().name(to),
            image: Message::quoted(name(image, self.scope)),
            held: Message::quoted(name(held, self.scope)),
        };
        Some(cause.into())
    }
}
