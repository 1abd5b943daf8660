//! All that the page shows of a game after some moves.

use std::ops::Not;

use serde::Serialize;
use serde_json::{Map, Value};

use super::manners::{Presenter, ShownManner, ShownTravel};
use super::notation::Notated;
use super::parts::{Part, Turn};
use super::{Asked, names, standing};
use crate::board::{Colour, Piece};
use crate::describe;
use crate::engine::{Evidence, State};
use crate::messages::messages;
use crate::studio::refusal::{Answer, Refusal};
use crate::studio::request::Context;
use crate::{Board, Game, Language};

/// More could not be told apart by clicking, and would stall the page.
const MOST_MOVES: usize = 20_000;
/// A lone marble can be turned to its next cell round several centres, so ways outnumber moves.
const MOST_WAYS: usize = 4 * MOST_MOVES;

messages! {
    enum Unplayable {
        TooManyMoves { count: usize },
    }
}

#[derive(Serialize)]
pub(in crate::studio) struct Position {
    /// Each filled cell's colour, in the order of the cells.
    marbles: Map<String, Value>,
    /// On a board with kinds, that of each marble that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    kinds: Option<Map<String, Value>>,
    to_move: Option<usize>,
    winner: Option<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    swapped: bool,
    /// By colour.
    seats: Vec<Seat>,
    /// Whether `moves` are only the next parts of a turn.
    #[serde(skip_serializing_if = "Not::not")]
    has_parts: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    begun: Option<Begun>,
    moves: Vec<LegalMove>,
    prompts: Vec<String>,
    /// The person who made each move so far, by the colour that they began with.
    movers: Vec<usize>,
    last: Option<LastMove>,
    ending: Option<Ending>,
    /// The sentences of the rules that say how to win or lose.
    goals: Vec<String>,
    rules: String,
}

#[derive(Serialize)]
struct Seat {
    /// Who holds this colour, if they began with another.
    #[serde(skip_serializing_if = "Option::is_none")]
    person: Option<usize>,
    hand: Option<u64>,
    setup: u64,
    /// Of all colours together.
    taken: u32,
    out: bool,
    /// How the player stands toward each goal that can be counted.
    standing: Vec<String>,
}

#[derive(Serialize)]
struct Begun {
    parts: Vec<Part>,
    /// The whole turn, if it may end here.
    #[serde(rename = "move")]
    whole: Option<String>,
}

#[derive(Serialize)]
struct LegalMove {
    #[serde(flatten)]
    notated: Notated,
    manners: Vec<ShownManner>,
}

#[derive(Serialize)]
struct LastMove {
    caption: String,
    travels: Vec<ShownTravel>,
}

#[derive(Serialize)]
struct Ending {
    reasons: Vec<String>,
    cells: Vec<String>,
    lines: Vec<Vec<String>>,
    occurrences: Vec<usize>,
}

pub(in crate::studio) fn position(asked: &Asked, context: &Context) -> Answer<Position> {
    let language = context.language_or(&asked.lang);
    let board = asked.text.board()?;
    let game = asked.game(&board)?;
    let state = game.state();
    let turn = asked.turn(&game)?;
    // With the parts so far made.
    let shown = turn.draft.branches().first().unwrap_or(state);
    let pieces = board.grid().cells().filter_map(|cell| {
        Some((board.grid().name(cell).to_string(), shown.position().piece(cell)?))
    });
    let pieces: Vec<(String, Piece)> = pieces.collect();
    let colour = |(cell, piece): &(String, Piece)| (cell.clone(), piece.colour().index().into());
    let kind = |(cell, piece): &(String, Piece)| {
        Some((cell.clone(), board.kind(piece.kind()?).name.clone().into()))
    };
    let mut presenter = Presenter::new(&board, language);
    let moves = legal_moves(&turn, &mut presenter)?;
    let (movers, last) = look_back(&game, language);
    Ok(Position {
        marbles: pieces.iter().map(colour).collect(),
        kinds: board.kinds().next().map(|_| pieces.iter().filter_map(kind).collect()),
        to_move: state.to_move().map(Colour::index),
        winner: state.ending().and_then(|ending| ending.winner).map(Colour::index),
        swapped: game.is_swapped(),
        seats: board.seats().map(|seat| Seat::new(shown, seat, language)).collect(),
        has_parts: board.has_parts(),
        begun: turn.is_begun().then(|| Begun {
            parts: turn.made.clone(),
            whole: turn.draft.finish().map(|named| named.text),
        }),
        moves,
        prompts: presenter.into_prompts(),
        movers,
        last,
        ending: game.evidence().map(|evidence| Ending::new(&board, evidence, language)),
        goals: goals(&board, language),
        rules: board.rules(language),
    })
}

fn goals(board: &Board, language: Language) -> Vec<String> {
    let sections = describe::sections(board, language);
    sections.into_iter().flat_map(|section| section.goals).map(|goal| goal.text).collect()
}

fn legal_moves(turn: &Turn, presenter: &mut Presenter) -> Answer<Vec<LegalMove>> {
    let legal = turn.options()?;
    let too_many = || Refusal::unfit(Unplayable::TooManyMoves { count: legal.len() });
    if legal.len() > MOST_MOVES {
        return Err(too_many());
    }
    let manners = if turn.goes_by_parts() {
        turn.draft.manners(&legal, MOST_WAYS)
    } else {
        turn.start.manners(&legal, MOST_WAYS)
    };
    let manners = manners.map_err(|_| too_many())?;
    let moves = legal.iter().zip(&manners).map(|(named, manners)| LegalMove {
        notated: Notated::new(turn.start.board(), named, manners),
        manners: manners.iter().map(|manner| presenter.manner(manner)).collect(),
    });
    Ok(moves.collect())
}

/// Who made each move, and how the last one went.
fn look_back(game: &Game, language: Language) -> (Vec<usize>, Option<LastMove>) {
    let board = game.board();
    let mut state = State::new(board);
    let mut movers = Vec::new();
    let mut last = None;
    for (number, named) in (1..).zip(game.moves()) {
        movers.extend(state.to_move().map(|colour| state.person(colour).index()));
        if number == game.moves().len() {
            last = state.manner(&named.played);
        }
        state.make(&named.played);
    }
    let last = last.map(|manner| LastMove {
        caption: manner.caption.word(language),
        travels: manner.travels.iter().map(|travel| ShownTravel::new(board, travel)).collect(),
    });
    (movers, last)
}

impl Seat {
    fn new(state: &State, seat: Colour, language: Language) -> Self {
        let board = state.board();
        let position = state.position();
        let person = state.person(seat);
        Self {
            person: (person != seat).then_some(person.index()),
            hand: position.hand(board, seat).filter(|_| board.player(seat).uses_hand()),
            setup: position.setup_left(seat),
            taken: board.colours().map(|colour| position.taken(seat, colour)).sum(),
            out: position.turn.out.contains(seat),
            standing: standing::of(state, seat).iter().map(|line| line.word(language)).collect(),
        }
    }
}

impl Ending {
    fn new(board: &Board, evidence: Evidence, language: Language) -> Self {
        let Evidence { reasons, cells, lines, occurrences } = evidence;
        let sentences = reasons.into_iter().map(|reason| reason.into_sentence().word(language));
        Self {
            reasons: sentences.collect(),
            cells: names(board, &cells),
            lines: lines.iter().map(|line| names(board, line)).collect(),
            occurrences,
        }
    }
}
