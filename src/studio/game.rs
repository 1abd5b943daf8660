//! A position for the page: each legal move with the clicks that make it and the way its marbles go.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::refusal::{Answer, Refusal};
use super::request::{Context, Text};
use crate::board::{Cell, Colour, MoveKind};
use crate::engine::{Move, NamedMove, Spot, State};
use crate::{Board, Game};

/// More could not be told apart by clicking, and would stall the page.
const MOST_MOVES: usize = 20_000;

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(flatten)]
    pub text: Text,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default)]
    lang: String,
}

impl Asked {
    pub fn game<'b>(&self, board: &'b Board) -> Answer<Game<'b>> {
        let mut game = Game::new(board);
        self.moves
            .iter()
            .try_for_each(|text| game.play(text))
            .map_err(|illegal| Refusal::unfit(illegal.to_message()))?;
        Ok(game)
    }
}

pub(super) fn position(asked: &Asked, context: &Context) -> Answer<Value> {
    let board = asked.text.board()?;
    let game = asked.game(&board)?;
    let (state, grid, position) = (game.state(), board.grid(), game.state().position());
    let moves = state.named_moves()?;
    if moves.len() > MOST_MOVES {
        return Err(Refusal::unfit(format!(
            "This position has {} moves, which is too many for the studio. Use `totike play`.",
            moves.len()
        )));
    }
    let marbles = grid
        .cells()
        .filter_map(|cell| Some((grid.name(cell).to_string(), position.at(cell)?.index().into())));
    let seat = |seat: Colour| {
        json!({
            "hand": position.hand(&board, seat).filter(|_| board.player(seat).uses_hand()),
            "setup": position.setup_left(seat),
            "taken": board.colours().map(|colour| position.taken(seat, colour)).sum::<u32>(),
            "out": position.turn.out.contains(seat),
        })
    };
    Ok(json!({
        "marbles": marbles.collect::<Map<_, _>>(),
        "to_move": state.to_move().map(Colour::index),
        "winner": state.ending().and_then(|ending| ending.winner).map(Colour::index),
        "seats": board.seats().map(seat).collect::<Value>(),
        "moves": moves.iter().map(|named| described(state, named)).collect::<Value>(),
        "rules": board.rules(context.language_or(&asked.lang)),
    }))
}

fn described(state: &State, NamedMove { text, played }: &NamedMove) -> Value {
    let names = |cells: &[Cell]| {
        cells.iter().map(|&cell| state.board().grid().name(cell).to_string()).collect::<Value>()
    };
    let rolls =
        if played.kind == MoveKind::Roll { rolls(state, played.name.first()) } else { Vec::new() };
    let travel = |(index, motion): (usize, &crate::engine::Motion)| {
        let is_jumper =
            played.kind == MoveKind::Jump && index == 0 && played.traces.offered.is_none();
        let ends: Vec<Cell> = [motion.from, motion.to].into_iter().filter_map(Spot::cell).collect();
        json!({
            "colour": motion.colour().index(),
            "path": names(if is_jumper { played.name.path() } else { &ends }),
            "enters": motion.from.cell().is_none(),
            "leaves": motion.to.cell().is_none(),
            "hops": is_jumper || played.kind == MoveKind::Lift,
        })
    };
    json!({
        "text": text,
        "kind": played.kind.name(),
        "clicks": names(&clicks(played)),
    "taken_back": names(played.name.taken_back()),
        "rolls": rolls.iter().map(|cells| names(cells)).collect::<Value>(),
        "travels": played.motions.iter().enumerate().map(travel).collect::<Value>(),
    })
}

/// The cells that a player points at, in order, before any marbles that are taken back. Moves
/// that share them are told apart by name.
fn clicks(played: &Move) -> Vec<Cell> {
    let (first, path) = (played.name.first(), played.name.path());
    let onward = match played.kind {
        MoveKind::Push | MoveKind::Shift | MoveKind::Sidestep => {
            played.follow(first).filter(|&to| to != first)
        }
        _ => None,
    };
    path.iter().copied().chain(onward).collect()
}

/// Each way that a marble can roll to rest on a cell, from the highest cell where it may be set.
fn rolls(state: &State, rest: Cell) -> Vec<Vec<Cell>> {
    let (board, position) = (state.board(), state.position());
    let rules = &board.player(position.turn.to_move).moves;
    let may_enter = |cell: &Cell| {
        rules.iter().any(|rule| rule.kind() == MoveKind::Roll && rule.may_begin_at(*cell))
    };
    let stretches = board
        .design()
        .grooves
        .iter()
        .flat_map(|groove| groove.split(|&cell| !position.is_empty(cell)));
    let ending_there = stretches.filter(|stretch| stretch.last() == Some(&rest));
    ending_there
        .filter_map(|stretch| Some(stretch[stretch.iter().position(may_enter)?..].to_vec()))
        .collect()
}
