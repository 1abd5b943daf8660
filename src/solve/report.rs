//! An answer as people and programs are told it.

use serde_json::{Value as Json, json};

use super::{Answer, Value};
use crate::board::{Board, Colour};
use crate::engine::{NamedMove, State};
use crate::text::{self, counted};

pub(crate) struct Report<'b> {
    board: &'b Board,
    pub answer: Answer,
    pub seat: Colour,
    pub line: Vec<NamedMove>,
    /// The winner of the line, and how many of its moves are theirs.
    pub winners_moves: Option<(Colour, usize)>,
}

impl<'b> Report<'b> {
    pub fn new(state: &State<'b>, seat: Colour, answer: Answer) -> Self {
        let (line, mut end) = (state.name_line(&answer.line), state.clone());
        let movers: Vec<Option<Colour>> =
            line.iter().map(|named| (end.to_move(), end.make(&named.played)).0).collect();
        let winner = end
            .ending()
            .and_then(|ending| ending.winner)
            .filter(|_| answer.plies.is_some() && !line.is_empty());
        let winners_moves = winner
            .map(|winner| (winner, movers.iter().filter(|&&mover| mover == Some(winner)).count()));
        Self { board: state.board(), answer, seat, line, winners_moves }
    }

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

    pub fn to_json(&self, with_line: bool) -> Json {
        let answer = &self.answer;
        let texts: Vec<&str> = self.line.iter().map(|named| named.text.as_str()).collect();
        let is_known = answer.value != Value::Unknown
            && !(self.board.is_puzzle() && answer.value == Value::Loss);
        let fields = [
            ("value", Some(json!(self.value()))),
            ("plies", answer.plies.map(Json::from)),
            ("best", texts.first().filter(|_| is_known).map(|&best| json!(best))),
            ("line", (with_line && is_known).then(|| json!(texts))),
            ("reason", answer.reason.as_deref().map(Json::from)),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// One line, but for the reason why a puzzle has no solution, which follows it.
    pub fn in_words(&self) -> String {
        let (board, answer) = (self.board, &self.answer);
        let (name, others) = (board.colour_name(self.seat), board.enemies(self.seat));
        let reason = answer.reason.as_deref().unwrap_or_default();
        let advice = |lead: &str| {
            self.line.first().map_or(String::new(), |best| format!("; {lead} {}", best.text))
        };
        let pace = match (self.winners_moves, answer.plies) {
            (Some((_, 1)), Some(1)) => " with the next move".to_owned(),
            (Some((_, moves @ 1..)), _) => format!(" in {moves} more of their moves"),
            (_, Some(plies @ 1..)) => format!(" after {} in all", counted(plies, "more move")),
            _ => String::new(),
        };
        let note = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
        match answer.value {
            Value::Unknown => format!("unknown: {reason}"),
            Value::Win if board.is_puzzle() => format!("solvable{}", advice("begin with")),
            Value::Loss if board.is_puzzle() => format!("unsolvable\n{}", text::capitalise(reason)),
            Value::Win => format!("{name} wins{pace}{}{note}", advice("play")),
            Value::Loss if others.len() == 1 => {
                let winner = text::join(others.iter().map(|other| board.colour_name(other)), "or");
                let lead = if answer.plies.is_some() {
                    "holds out longest with"
                } else {
                    "may as well play"
                };
                format!("{winner} wins{pace}{}{note}", advice(&format!("{name} {lead}")))
            }
            Value::Loss => format!("the others together can beat {name}{}", advice("play")),
            Value::Draw if others.len() > 1 => {
                format!(
                    "{name} can hold a draw against the others together, but not force a win{}",
                    advice("play")
                )
            }
            Value::Draw => format!("a draw with best play{}", advice("play")),
        }
    }
}
