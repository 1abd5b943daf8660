//! The lines under a diagram: what each colour has, and which cells each region, label and
//! added line has.

use super::marbles::Marbles;
use crate::board::{Board, CellSet, Colour, Condition, Grid, Line, Piece, Tint};
use crate::cli::console::wrap;
use crate::describe::{self, Route, marked_regions};
use crate::engine::words::piece_word;
use crate::engine::{Position, score};
use crate::messages::{Language, Message, messages};
use crate::text;

messages! {
    enum ColourFact {
        Neutral,
        OnBoard { count: u32 },
        OfThose { count: usize },
        ToSetDown { count: u64 },
        InHand { count: u64 },
        HasTaken { marbles: Message },
        Taken { count: u32, colour: Message },
        Score { score: Message },
        Forward { arrow: String },
        HasLost,
        BeganAs { colour: Message },
    }

    enum KeyLine {
        Added { route: String },
        Connects { player: Message, regions: Message },
        OwnRegion { region: String, player: Message },
    }
}

pub(super) fn lines(
    board: &Board,
    position: &Position,
    marbles: &Marbles,
    language: Language,
) -> String {
    let line = |piece: Piece, name: Message, facts: Vec<ColourFact>| {
        let facts: Vec<String> =
            facts.into_iter().map(|fact| Message::from(fact).word(language)).collect();
        format!("{} {}: {}", marbles.draw(piece, [' ', ' ']), name.word(language), facts.join(", "))
    };
    let mut lines = Vec::new();
    for colour in board.colours() {
        let facts = facts(board, position, colour);
        lines.push(line(Piece::plain(colour), board.colour_word(colour), facts));
        for piece in board.kinds().map(|kind| Piece::new(colour, Some(kind))) {
            let count = position.pieces().iter().filter(|&&it| it == Some(piece)).count();
            if count > 0 {
                let facts = vec![ColourFact::OfThose { count }];
                lines.push(line(piece, piece_word(board, piece), facts));
            }
        }
    }
    for (_, region) in marked_regions(board) {
        let name = text::shorten(&board.region_word(&region.name).word(language), 40);
        lines.push(listing(board, format!("( ) {name}:"), &region.cells));
    }
    for seat in board.seats() {
        for own in board.player(seat).regions.iter().filter(|own| own.tint != Tint::Unmarked) {
            let region = text::shorten(&board.region_word(&own.name).word(language), 40);
            let heading =
                Message::from(KeyLine::OwnRegion { region, player: board.colour_word(seat) });
            lines.push(listing(board, format!("    {}:", heading.word(language)), &own.cells));
        }
        for goal in connections(board, seat) {
            lines.push(format!("    {}", wrap(goal.word(language).split(' '), "    ")));
        }
    }
    for label in board.design().labels.iter().chain(&describe::signs(board)) {
        let text = text::printable(&text::shorten(&label.text, 40));
        lines.push(listing(board, format!("    {text}:"), &label.cells));
    }
    for line in board.grid().lines().iter().filter(|line| line.added) {
        let route = Route::of(board.grid(), line).text();
        lines.push(format!("    {}", Message::from(KeyLine::Added { route }).word(language)));
    }
    lines.join("\n")
}

/// The goals that are only to join some regions, which the diagram does not show.
fn connections(board: &Board, seat: Colour) -> impl Iterator<Item = Message> {
    board.player(seat).wins.iter().filter_map(move |goal| match &goal[..] {
        [Condition::Connect { count, regions, along: _ }] if *count as usize == regions.len() => {
            let regions =
                Message::all_of(regions.iter().map(|cells| in_short(board.grid(), cells)));
            Some(KeyLine::Connects { player: board.colour_word(seat), regions }.into())
        }
        _ => None,
    })
}

/// "a1–k1" for a whole line, and otherwise "(a1 c1)".
fn in_short(grid: &Grid, cells: &CellSet) -> String {
    let names: Vec<String> = cells.iter().map(|cell| grid.name(cell).to_string()).collect();
    let is_it = |line: &Line| line.cells.iter().copied().collect::<CellSet>() == *cells;
    let is_straight = grid.tiling().has_rows()
        && grid.lines().iter().any(|line| !line.added && !line.closed && is_it(line));
    match &names[..] {
        [only] => only.clone(),
        [first, .., last] if is_straight => format!("{first}–{last}"),
        _ => format!("({})", names.join(" ")),
    }
}

fn listing(board: &Board, heading: String, cells: &CellSet) -> String {
    let names = cells.iter().map(|cell| board.grid().name(cell).to_string());
    wrap(std::iter::once(heading).chain(names), "    ")
}

fn facts(board: &Board, position: &Position, colour: Colour) -> Vec<ColourFact> {
    let on_board = ColourFact::OnBoard { count: position.on_board(colour) };
    if board.seats().all(|seat| seat != colour) {
        return vec![ColourFact::Neutral, on_board];
    }
    let mut facts = vec![on_board];
    if let count @ 1.. = position.setup_left(colour) {
        facts.push(ColourFact::ToSetDown { count });
    }
    if let Some(count) = position.hand(board, colour) {
        facts.push(ColourFact::InHand { count });
    }
    let mut taken = Vec::new();
    for other in board.colours() {
        if let count @ 1.. = position.taken(colour, other) {
            taken.push(ColourFact::Taken { count, colour: board.colour_word(other) });
        }
    }
    if !taken.is_empty() {
        facts.push(ColourFact::HasTaken { marbles: Message::all_of(taken) });
    }
    if board.player(colour).score.is_some() {
        facts.push(ColourFact::Score { score: Message::verbatim(score(board, position, colour)) });
    }
    if let Some(side) = board.player(colour).facing {
        facts.push(ColourFact::Forward { arrow: side.arrow().into() });
    }
    if position.turn.out.contains(colour) {
        facts.push(ColourFact::HasLost);
    }
    if position.turn.is_swapped() {
        let others = board.enemies(colour).iter();
        facts.extend(others.map(|other| ColourFact::BeganAs { colour: board.colour_word(other) }));
    }
    facts
}
