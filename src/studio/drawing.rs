//! A board as the page draws it, in millimetres about its centre, with y growing downward.

use serde::Serialize;

use super::request::Context;
use crate::Board;
use crate::board::{Colour, Direction, Piece, Tiling};
use crate::compile::Symmetry;
use crate::edit::Document;
use crate::engine::Position;
use crate::engine::words::piece_word;
use crate::sheet::Picture;

#[derive(Serialize)]
pub(super) struct Drawing {
    title: String,
    svg: String,
    /// Each label's text, place and size.
    labels: Vec<(String, f64, f64, f64)>,
    /// Left, top, width and height.
    bounds: [f64; 4],
    unit: f64,
    radius: f64,
    cells: Vec<DrawnCell>,
    gaps: Vec<DrawnGap>,
    /// On a layout of points, where more could be added.
    #[serde(skip_serializing_if = "Option::is_none")]
    spots: Option<Vec<DrawnGap>>,
    /// How far it is round the back, across and down; 0 where the sides do not meet.
    laps: [f64; 2],
    colours: Vec<DrawnColour>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<DrawnKind>,
    players: usize,
    directions: Vec<DrawnDirection>,
    symmetries: Vec<String>,
}

#[derive(Serialize)]
struct DrawnCell {
    name: String,
    x: f64,
    y: f64,
    floor: u32,
    start: Option<usize>,
    /// That of its start marble.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    supported: bool,
    arrow: Option<String>,
    /// Only on a tiling, where cells differ in size.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corners: Vec<[f64; 2]>,
}

/// A cell of the layout that has been cut out.
#[derive(Serialize)]
struct DrawnGap {
    name: String,
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct DrawnColour {
    /// As the source has it.
    name: String,
    /// As the client's language says it.
    label: String,
    svg: String,
}

#[derive(Serialize)]
struct DrawnKind {
    name: String,
    /// One for each player.
    marbles: Vec<DrawnMarble>,
}

#[derive(Serialize)]
struct DrawnMarble {
    label: String,
    svg: String,
}

#[derive(Serialize)]
struct DrawnDirection {
    name: String,
    arrow: String,
}

impl Drawing {
    pub fn new(board: &Board, document: &Document, context: &Context) -> Self {
        let picture = Picture::new(board, &vec![None; board.grid().len()]);
        let bounds = picture.bounds;
        let labels = picture.labels.into_iter().map(|(text, at, size)| (text, at.x, at.y, size));
        let mirrors = [Symmetry::LeftRight, Symmetry::TopBottom];
        let turns = [2, 3, 4, 5, 6, 8].map(Symmetry::Ways);
        let symmetries = document.fitting(mirrors.into_iter().chain(turns));
        Self {
            title: board.title_in(context.language).to_owned(),
            svg: picture.svg,
            labels: labels.collect(),
            bounds: [bounds.x0, bounds.y0, bounds.width(), bounds.height()],
            unit: picture.unit,
            radius: picture.marble_radius,
            cells: cells(board, document),
            gaps: gaps(document),
            spots: (board.grid().tiling() == Tiling::Points).then(|| spots(document)),
            laps: laps(board),
            colours: colours(board, context),
            kinds: kinds(board, context),
            players: board.seats().len(),
            directions: directions(board),
            symmetries: symmetries.iter().map(ToString::to_string).collect(),
        }
    }
}

fn cells(board: &Board, document: &Document) -> Vec<DrawnCell> {
    let grid = board.grid();
    let start = Position::new(board);
    let draw = |cell| DrawnCell {
        name: grid.name(cell).to_string(),
        x: grid.at(cell).x,
        y: -grid.at(cell).y,
        floor: grid.name(cell).floor.into(),
        start: start.at(cell).map(Colour::index),
        kind: start.piece(cell).and_then(Piece::kind).map(|kind| board.kind(kind).name.clone()),
        supported: start.is_supported(board, cell),
        arrow: document.arrow(cell).map(|direction| direction.arrow().to_string()),
        corners: grid
            .site(cell)
            .corners
            .iter()
            .map(|corner| [corner.x, -corner.y].map(to_hundredths))
            .collect(),
    };
    grid.cells().map(draw).collect()
}

fn to_hundredths(length: f64) -> f64 {
    (100.0 * length).round() / 100.0
}

fn gaps(document: &Document) -> Vec<DrawnGap> {
    let gaps = document.gaps().unwrap_or_default().into_iter();
    gaps.map(|(name, at)| DrawnGap { name: name.to_string(), x: at.x, y: -at.y }).collect()
}

fn spots(document: &Document) -> Vec<DrawnGap> {
    let spots = document.free_spots().into_iter();
    spots.map(|((x, y), at)| DrawnGap { name: format!("{x}:{y}"), x: at.x, y: -at.y }).collect()
}

fn laps(board: &Board) -> [f64; 2] {
    let Some(frame) = board.grid().frame() else { return [0.0; 2] };
    let sides = [(frame.wrap.east_west, frame.columns), (frame.wrap.north_south, frame.rows)];
    sides.map(
        |(meets, cells)| if meets { f64::from(cells) * board.design().print.pitch } else { 0.0 },
    )
}

fn colours(board: &Board, context: &Context) -> Vec<DrawnColour> {
    let draw = |colour| DrawnColour {
        name: board.colour_name(colour).to_owned(),
        label: context.word(board.colour_word(colour)),
        svg: Picture::of_marble(board, Piece::plain(colour)),
    };
    board.colours().map(draw).collect()
}

fn kinds(board: &Board, context: &Context) -> Vec<DrawnKind> {
    let marble = |piece| DrawnMarble {
        label: context.word(piece_word(board, piece)),
        svg: Picture::of_marble(board, piece),
    };
    let draw = |kind| DrawnKind {
        name: board.kind(kind).name.clone(),
        marbles: board.seats().map(|seat| marble(Piece::new(seat, Some(kind)))).collect(),
    };
    board.kinds().map(draw).collect()
}

fn directions(board: &Board) -> Vec<DrawnDirection> {
    let tiling = board.grid().tiling();
    let draw = |direction: Direction| DrawnDirection {
        name: tiling.word(direction).to_string(),
        arrow: direction.arrow().to_string(),
    };
    tiling.any().iter().flatten().map(draw).collect()
}
