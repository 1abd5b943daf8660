//! The lines under a diagram: what each colour has, and which cells each region, label and
//! added line has.

use super::marbles::Marbles;
use crate::board::{Board, CellSet, Colour};
use crate::cli::console::wrap;
use crate::describe::{self, Route, marked_regions};
use crate::engine::{Position, score};
use crate::messages::{Language, Message, messages};
use crate::{Game, text};

messages! {
    enum ColourFact {
        Neutral,
        OnBoard { count: u32 },
        ToSetDown { count: u64 },
        InHand { count: u64 },
        HasTaken { marbles: Message },
        Taken { count: u32, colour: Message },
        Score { score: Message },
        HasLost,
    }

    enum KeyLine {
        Added { route: String },
    }
}

pub(super) fn lines(game: &Game, marbles: &Marbles, language: Language) -> String {
    let board = game.board();
    let mut lines = Vec::new();
    for colour in board.colours() {
        let marble = marbles.draw(colour, [' ', ' ']);
        let name = board.colour_word(colour).word(language);
        let facts = facts(board, game.state().position(), colour).into_iter();
        let facts: Vec<String> = facts.map(|fact| Message::from(fact).word(language)).collect();
        lines.push(format!("{marble} {name}: {}", facts.join(", ")));
    }
    for (_, region) in marked_regions(board) {
        let name = text::shorten(&board.region_word(&region.name).word(language), 40);
        lines.push(listing(board, format!("( ) {name}:"), &region.cells));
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
    if position.turn.out.contains(colour) {
        facts.push(ColourFact::HasLost);
    }
    facts
}
