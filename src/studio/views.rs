//! A source as the page shows it: coloured, checked, drawn, painted on and printed.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Refusal, Reply};
use crate::board::{CellName, Colour, Direction};
use crate::compile::Symmetry;
use crate::edit::{self, Brush, Document};
use crate::engine::Position;
use crate::sheet::Picture;
use crate::syntax::{Kind, Meaning};
use crate::{Board, Diagnostic, Language, Sheet, SheetFont, SheetOptions, gallery, text};

#[derive(Deserialize)]
pub(super) struct Text {
    pub source: String,
    /// The title, if the source gives none.
    #[serde(default)]
    pub name: String,
}

impl Text {
    pub fn board(&self) -> Reply<Board> {
        Ok(crate::compile(&self.source, &self.name).into_board()?)
    }
}

pub(super) fn gallery() -> Reply<Value> {
    let describe = |entry: &gallery::Entry| {
        let board = crate::compile(entry.source, entry.name).into_board()?;
        Ok(
            json!({ "name": entry.name, "family": entry.family, "title": board.title(), "author": board.author(), "source": entry.source }),
        )
    };
    gallery::entries().iter().map(describe).collect()
}

pub(super) fn thumbnail(entry: &gallery::Entry) -> Reply<String> {
    let board = crate::compile(entry.source, entry.name).into_board()?;
    Ok(Picture::new(&board, &board.design().start).svg)
}

/// Places in the text count UTF-16 units, as JavaScript does.
pub(super) fn compiled(text: &Text, fonts: &[SheetFont]) -> Value {
    let mut compilation = crate::compile(&text.source, &text.name);
    compilation.use_fonts(fonts);
    let document = Document::new(&text.source);
    let mut units = vec![0];
    for c in text.source.chars() {
        units.resize(units.len() + c.len_utf8(), units[units.len() - 1] + c.len_utf16());
    }
    let class = |kind: Kind| match kind {
        Kind::Keyword => "keyword",
        Kind::Name(Meaning::Cell) | Kind::Definition(Meaning::Cell) | Kind::Direction => "place",
        Kind::Name(_) | Kind::Definition(_) | Kind::Symbol => "name",
        Kind::Number | Kind::Unit => "number",
        Kind::Text => "text",
        Kind::PictureRow => "picture",
        Kind::Comment => "comment",
        _ => "sign",
    };
    let diagnostic = |found: &Diagnostic| {
        let span = found.span().unwrap_or_default();
        json!({
            "severity": found.severity().to_string(),
            "code": found.code().name(),
            "message": text::capitalise(found.message()),
            "help": found.help(),
            "start": units.get(span.start),
            "end": units.get(span.end),
            "suggestion": found.suggestion(),
            "cells": found.cells(),
        })
    };
    json!({
        "ok": compilation.board().is_some(),
    "stamp": compilation.board().map(|board| super::folder::stamp(board.to_json().as_bytes())),
        "tokens": document.tokens().iter().map(|token| json!([units[token.span.start], units[token.span.end], class(token.kind)])).collect::<Value>(),
        "diagnostics": compilation.diagnostics().iter().take(100).map(diagnostic).collect::<Value>(),
        "board": compilation.draft().map(|board| drawn(board, &document)),
    })
}

fn drawn(board: &Board, document: &Document) -> Value {
    let (grid, picture) = (board.grid(), Picture::new(board, &vec![None; board.grid().len()]));
    let (tiling, start_position) = (grid.tiling(), Position::new(board));
    let cell = |cell| {
        let (at, arrow) = (grid.at(cell), document.arrow(cell).map(Direction::arrow));
        let start = board.design().start[cell.index()].map(Colour::index);
        json!({ "name": grid.name(cell).to_string(), "x": at.x, "y": -at.y, "floor": grid.name(cell).floor, "start": start, "supported": start_position.is_supported(board, cell), "arrow": arrow })
    };
    let gaps = document
        .gaps()
        .unwrap_or_default()
        .into_iter()
        .map(|(name, at)| json!({ "name": name.to_string(), "x": at.x, "y": -at.y }));
    let colours = board
        .colours()
        .map(|colour| json!({ "name": board.colour_name(colour), "svg": Picture::of_marble(board, colour) }));
    let directions = tiling
        .any()
        .iter()
        .flatten()
        .map(|direction| json!({ "name": tiling.word(direction), "arrow": direction.arrow() }));
    let candidates = [Symmetry::LeftRight, Symmetry::TopBottom]
        .into_iter()
        .chain([2, 3, 4, 5, 6, 8].map(Symmetry::Ways));
    json!({
        "title": board.title(),
        "svg": picture.svg,
    "labels": picture.labels.iter().map(|(text, at, size)| json!([text, at.x, at.y, size])).collect::<Value>(),
        "bounds": [picture.bounds.x0, picture.bounds.y0, picture.bounds.width(), picture.bounds.height()],
        "unit": picture.unit,
        "radius": picture.marble_radius,
        "cells": grid.cells().map(cell).collect::<Value>(),
        "gaps": gaps.collect::<Value>(),
        "colours": colours.collect::<Value>(),
        "players": board.seats().len(),
        "directions": directions.collect::<Value>(),
        "symmetries": document.fitting(candidates).iter().map(ToString::to_string).collect::<Value>(),
    })
}

pub(super) fn formatted(text: &Text) -> Reply<Value> {
    let source = edit::format(&text.source)
        .map_err(|faults| Refusal::unfit(text::join(faults.iter().take(1), "and")))?;
    Ok(json!({ "source": source }))
}

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "lowercase")]
enum Tool {
    Arrow { direction: Option<String> },
    Groove,
    Marble { colour: Option<usize> },
    Gap { is_gap: bool },
}

#[derive(Deserialize)]
pub(super) struct Paint {
    source: String,
    brush: Tool,
    cells: Vec<String>,
    symmetries: Vec<String>,
}

pub(super) fn painted(paint: &Paint) -> Reply<Value> {
    let document = Document::new(&paint.source);
    let unready = || {
        Refusal::unfit(
            "Undo, or mend the mistakes in the text first, so that nothing in it is painted over.",
        )
    };
    let board = document.board().ok_or_else(unready)?;
    let unknown = || Refusal::unfit("This board has no such direction or colour.");
    let brush = match &paint.brush {
        Tool::Arrow { direction } => Brush::Arrow(
            direction
                .as_ref()
                .map(|word| board.grid().tiling().direction(word).ok_or_else(unknown))
                .transpose()?,
        ),
        Tool::Groove => Brush::Groove,
        Tool::Marble { colour } => Brush::Marble(
            colour.map(|index| board.colours().nth(index).ok_or_else(unknown)).transpose()?,
        ),
        Tool::Gap { is_gap } => Brush::Gap(*is_gap),
    };
    let stroke: Vec<CellName> = paint
        .cells
        .iter()
        .take(crate::limits::CELLS)
        .filter_map(|name| CellName::parse(name))
        .collect();
    let symmetries: Vec<Symmetry> = paint
        .symmetries
        .iter()
        .take(3)
        .map(|word| word.parse())
        .collect::<Result<_, _>>()
        .map_err(Refusal::unfit)?;
    Ok(json!({ "source": document.painted(brush, &stroke, &symmetries)?.ok_or_else(unready)? }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Pdf,
    /// A JSON list of the pages.
    Svg,
    Json,
    Cutter,
}

#[derive(Deserialize)]
pub(super) struct Export {
    #[serde(flatten)]
    text: Text,
    format: Format,
    #[serde(default)]
    lang: String,
    paper: Option<String>,
    #[serde(default)]
    low_ink: bool,
}

/// The kind of file, and its contents.
pub(super) fn exported(export: &Export, fonts: &[SheetFont]) -> Reply<(&'static str, Vec<u8>)> {
    let board = export.text.board()?;
    let paper = export.paper.as_deref().map(str::parse).transpose().map_err(Refusal::unfit)?;
    let options = SheetOptions {
        paper,
        language: Language::from_code(&export.lang),
        low_ink: export.low_ink,
        fonts: fonts.to_vec(),
        ..SheetOptions::default()
    };
    Ok(match export.format {
        Format::Pdf => ("pdf", Sheet::new(&board, &options)?.pdf()?),
        Format::Svg => (
            "json",
            Sheet::new(&board, &options)?.svg_pages().collect::<Value>().to_string().into(),
        ),
        Format::Json => ("json", board.to_json().into()),
        Format::Cutter => ("svg", board.cutter_svg_with_fonts(fonts).into()),
    })
}
