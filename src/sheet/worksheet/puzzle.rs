//! A puzzle, and the words that set it.

use crate::bitboard::Plan;
use crate::describe;
use crate::engine::{Move, NamedMove, State};
use crate::messages::{Message, messages};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle<'b> {
    pub position: State<'b>,
    /// From the start. A composed position has none.
    pub moves: Option<Vec<NamedMove>>,
    /// The whole line to the win.
    pub solution: Vec<NamedMove>,
    /// How many of its moves are the solver's own.
    pub length: u32,
    pub grade: u32,
}

messages! {
    enum PuzzleTask {
        Win { player: Message, moves: u32 },
        Solve { moves: u32 },
        Grade { grade: u32 },
    }
}

impl<'b> Puzzle<'b> {
    /// `None` if some move cannot be named, as there are too many.
    pub fn new(
        position: &State<'b>,
        moves: Option<&[Move]>,
        solution: &[Move],
        length: u32,
        grade: u32,
    ) -> Option<Self> {
        let name = |from: &State, line: &[Move]| {
            Some(from.name_line(line)).filter(|named| named.len() == line.len())
        };
        let moves = match moves {
            Some(moves) => Some(name(&State::new(position.board()), moves)?),
            None => None,
        };
        let solution = name(position, solution)?;
        Some(Self { position: position.clone(), moves, solution, length, grade })
    }

    pub fn task(&self) -> Message {
        let board = self.position.board();
        let moves = self.length;
        if board.is_puzzle() {
            return PuzzleTask::Solve { moves }.into();
        }
        let player = board.colour_word(self.position.next_seat());
        Message::from(PuzzleTask::Win { player, moves }).capitalised()
    }

    pub fn grade_word(&self) -> Message {
        PuzzleTask::Grade { grade: self.grade }.into()
    }

    /// What its diagram cannot show, if there is any such thing.
    pub fn notes(&self) -> Option<Message> {
        describe::situation(&self.position, !has_ample_hands(&self.position, self.length))
            .into_iter()
            .reduce(Message::then)
    }

    /// The solver's own moves, each with the replies to it.
    pub fn rounds(&self) -> Vec<Vec<&str>> {
        let mut state = self.position.clone();
        let mut rounds: Vec<Vec<&str>> = Vec::new();
        for named in &self.solution {
            match rounds.last_mut() {
                Some(round) if state.next_seat() != self.position.next_seat() => {
                    round.push(&named.text);
                }
                _ => rounds.push(vec![&named.text]),
            }
            state.make(&named.played);
        }
        rounds
    }
}

/// In a filling game each player sets one marble in turn, and no goal looks at a hand.
fn has_ample_hands(state: &State, moves: u32) -> bool {
    let board = state.board();
    let fewest = board.seats().filter_map(|seat| state.position().hand(board, seat)).min();
    fewest.is_some_and(|fewest| fewest > moves.into()) && Plan::of(board).is_some()
}
