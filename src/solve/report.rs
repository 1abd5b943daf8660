//! An answer as people and programs are told it.

use serde_json::{Map, Value as Json};

use super::answer::{Answer, Value, winner};
use super::depth::Within;
use crate::board::{Board, Colour};
use crate::engine::{NamedMove, State};
use crate::messages::{Language, Message, messages};

messages! {
    enum Solved {
        Unknown { reason: Message },
        Solvable,
        Unsolvable,
        Wins { player: Message },
        WinsAtOnce { player: Message },
        WinsIn { player: Message, moves: usize },
        WinsAfter { player: Message, plies: u32 },
        Outnumbered { player: Message },
        HoldsDraw { player: Message },
        Draw,
        ByFirstColour,
        Noted { verdict: Message, note: Message },
        NoWinWithin { plies: u64 },
        NoSolutionWithin { plies: u64 },
    }

    /// A verdict, with the move to make.
    enum SolverAdvice {
        Begin { verdict: Solved, best: String },
        Play { verdict: Solved, best: String },
        HoldOut { verdict: Solved, player: Message, best: String },
        AsWell { verdict: Solved, player: Message, best: String },
    }
}

pub(crate) struct Report<'b> {
    board: &'b Board,
    pub answer: Answer,
    /// A person, like every player that is named here.
    pub seat: Colour,
    /// Whether the people had exchanged colours before the line.
    pub is_swapped: bool,
    pub line: Vec<NamedMove>,
    /// The winner of the line, and how many of its moves are theirs.
    pub winners_moves: Option<(Colour, usize)>,
    pub depth: Option<Depth>,
}

/// How a search for a win within so many plies has ended.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub plies: u64,
    /// Whether it has found such a win, or shown that there is none.
    pub is_complete: bool,
    /// Whether it has shown that there is no later win either.
    pub is_never_won: bool,
}

/// Who wins at the end of a line, and how many of its moves are theirs.
fn winners_moves(start: &State, line: &[NamedMove]) -> Option<(Colour, usize)> {
    let mut state = start.clone();
    let mut movers = Vec::new();
    for named in line {
        movers.extend(state.to_move().map(|colour| state.person(colour)));
        state.make(&named.played);
    }
    let winner = winner(&state)?;
    Some((winner, movers.into_iter().filter(|&mover| mover == winner).count()))
}

impl<'b> Report<'b> {
    pub fn new(state: &State<'b>, seat: Colour, answer: Answer) -> Self {
        let line = state.name_line(&answer.line);
        let is_quickest = answer.plies.is_some() && !line.is_empty();
        let winners_moves = if is_quickest { winners_moves(state, &line) } else { None };
        let is_swapped = state.position().turn.is_swapped();
        Self { board: state.board(), answer, seat, is_swapped, line, winners_moves, depth: None }
    }

    /// For the question whether there is a win within so many plies.
    pub fn within(state: &State<'b>, seat: Colour, plies: u64, found: Within) -> Self {
        let is_complete = !matches!(found, Within::CutShort(_));
        let is_never_won = matches!(found, Within::Never);
        let answer = match found {
            Within::Won(answer) | Within::CutShort(answer) => answer,
            Within::NotSoSoon | Within::Never => {
                let none = if state.board().is_puzzle() {
                    Solved::NoSolutionWithin { plies }
                } else {
                    Solved::NoWinWithin { plies }
                };
                Answer { reason: Some(none.into()), ..Answer::new(Value::Unknown) }
            }
        };
        let depth = Some(Depth { plies, is_complete, is_never_won });
        Self { depth, ..Self::new(state, seat, answer) }
    }

    pub(super) fn board(&self) -> &'b Board {
        self.board
    }

    /// Whether the answer is a proven "not within that depth".
    pub fn is_none_within(&self) -> bool {
        self.answer.value == Value::Unknown && self.depth.is_some_and(|depth| depth.is_complete)
    }

    /// The value's code, which is the same in every language.
    pub fn value(&self) -> &'static str {
        match (self.answer.value, self.board.is_puzzle()) {
            (Value::Win, true) => "solvable",
            (Value::Loss, true) => "unsolvable",
            (Value::Win, false) => "win",
            (Value::Loss, false) => "loss",
            (Value::Draw, _) => "draw",
            (Value::Unknown, _) => "unknown",
        }
    }

    fn is_unsolvable(&self) -> bool {
        self.board.is_puzzle() && self.answer.value == Value::Loss
    }

    pub fn to_json(&self, with_line: bool, language: Language) -> Json {
        let mut fields = Map::new();
        let mut add = |name: &str, value: Json| fields.insert(name.to_owned(), value);
        add("value", self.value().into());
        if self.is_swapped {
            add("swapped", true.into());
        }
        if let Some(plies) = self.answer.plies {
            add("plies", plies.into());
        }
        if self.answer.value != Value::Unknown && !self.is_unsolvable() {
            if let Some(best) = self.line.first() {
                add("best", best.text.as_str().into());
            }
            if with_line {
                add("line", self.line.iter().map(|named| named.text.as_str()).collect());
            }
        }
        if let Some(reason) = &self.answer.reason {
            add("reason", reason.word(language).into());
        }
        if let Some(depth) = self.depth {
            add("depth", depth.plies.into());
            add("complete", depth.is_complete.into());
        }
        fields.into()
    }

    /// One line, but for the reason why a puzzle has no solution, which follows it.
    pub fn verdict(&self) -> Message {
        let reason = self.answer.reason.clone();
        if self.is_none_within() {
            return reason.unwrap_or(Message::NONE);
        }
        if self.answer.value == Value::Unknown {
            return Solved::Unknown { reason: reason.unwrap_or(Message::NONE) }.into();
        }
        if self.is_unsolvable() {
            let proof = reason.map(Message::capitalised);
            return Message::lines([Solved::Unsolvable.into()].into_iter().chain(proof));
        }
        let verdict = self.with_advice(self.result());
        let has_swap = self.is_swapped || self.line.iter().any(|named| named.played.is_swap());
        let names_a_player = self.answer.value != Value::Draw;
        let notes = reason
            .into_iter()
            .chain((has_swap && names_a_player).then(|| Solved::ByFirstColour.into()));
        notes.fold(verdict, |verdict, note| Solved::Noted { verdict, note }.into())
    }

    /// The other player, if there is just one.
    pub(super) fn opponent(&self) -> Option<Colour> {
        let others = self.board.enemies(self.seat);
        others.iter().next().filter(|_| others.len() == 1)
    }

    /// Who wins, where that is known.
    fn result(&self) -> Solved {
        let player = self.board.colour_word(self.seat);
        match (self.answer.value, self.opponent()) {
            (Value::Win, _) if self.board.is_puzzle() => Solved::Solvable,
            (Value::Win, _) => self.win_of(self.seat),
            (Value::Loss, Some(opponent)) => self.win_of(opponent),
            (Value::Loss, None) => Solved::Outnumbered { player },
            (_, Some(_)) => Solved::Draw,
            (_, None) => Solved::HoldsDraw { player },
        }
    }

    fn win_of(&self, winner: Colour) -> Solved {
        let player = self.board.colour_word(winner);
        match (self.winners_moves, self.answer.plies) {
            (Some((_, 1)), Some(1)) => Solved::WinsAtOnce { player },
            (Some((_, moves @ 1..)), _) => Solved::WinsIn { player, moves },
            (_, Some(plies @ 1..)) => Solved::WinsAfter { player, plies },
            _ => Solved::Wins { player },
        }
    }

    fn with_advice(&self, verdict: Solved) -> Message {
        let Some(first) = self.line.first() else { return verdict.into() };
        let best = first.text.clone();
        let player = self.board.colour_word(self.seat);
        let is_losing_duel = self.answer.value == Value::Loss && self.opponent().is_some();
        let advice = if self.board.is_puzzle() {
            SolverAdvice::Begin { verdict, best }
        } else if !is_losing_duel {
            SolverAdvice::Play { verdict, best }
        } else if self.answer.plies.is_some() {
            SolverAdvice::HoldOut { verdict, player, best }
        } else {
            SolverAdvice::AsWell { verdict, player, best }
        };
        advice.into()
    }
}
