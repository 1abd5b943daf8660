//! Why a click makes no move. The clicks are put into notation, and the engine refuses that.

use serde::{Deserialize, Serialize};

use super::Asked;
use super::parts::Turn;
use crate::board::{Cell, CellName, MoveKind};
use crate::engine::NamedMove;
use crate::messages::{Message, messages};
use crate::studio::refusal::Answer;
use crate::studio::request::Context;

messages! {
    enum Miss {
        Because { reason: Message },
        Immobile { cell: Message },
    }
}

#[derive(Deserialize)]
pub(in crate::studio) struct Clicked {
    #[serde(flatten)]
    asked: Asked,
    /// The last is the one that was of no use.
    clicks: Vec<String>,
}

#[derive(Serialize)]
pub(in crate::studio) struct Explained {
    /// `None` if the clicks do not tell which move was meant.
    reason: Option<String>,
}

pub(in crate::studio) fn explain(clicked: &Clicked, context: &Context) -> Answer<Explained> {
    let board = clicked.asked.text.board()?;
    let turn = clicked.asked.turn(&clicked.asked.game(&board)?)?;
    let cell = |name: &String| board.grid().find(CellName::parse(name)?);
    let cells: Option<Vec<Cell>> = clicked.clicks.iter().map(cell).collect();
    let mut options = turn.options()?;
    options.retain(|option| !option.played.is_swap());
    let attempt = Attempt { turn: &turn, options: &options };
    let reason = cells.and_then(|cells| attempt.reason(&cells));
    Ok(Explained { reason: reason.map(|reason| context.word(Miss::Because { reason })) })
}

struct Attempt<'a> {
    turn: &'a Turn<'a>,
    options: &'a [NamedMove],
}

impl Attempt<'_> {
    fn reason(&self, clicks: &[Cell]) -> Option<Message> {
        match clicks {
            _ if !self.is_clicked_as_written() => None,
            [] => None,
            &[cell] => self.at_first_click(cell),
            _ => self.refusal(&self.notation(clicks)?),
        }
    }

    /// Whether some cells in a row, joined by hyphens, can be read as any of the moves.
    fn is_clicked_as_written(&self) -> bool {
        let is_path = |option: &NamedMove| option.played.name.as_path().is_some();
        let is_run = |option: &NamedMove| {
            matches!(option.played.kind, Some(MoveKind::Push | MoveKind::Shift))
        };
        self.options.iter().all(is_path) || self.options.iter().all(is_run)
    }

    /// A marble is set down there, or else the one there goes somewhere.
    fn at_first_click(&self, cell: Cell) -> Option<Message> {
        let sets_down =
            |option: &NamedMove| option.played.name.as_path().is_some_and(|path| path.len() == 1);
        let is_empty = self.turn.draft.position().at(cell).is_none();
        if self.options.iter().all(sets_down) || (is_empty && self.options.iter().any(sets_down)) {
            return self.refusal(&self.written(&[cell]));
        }
        let links = self.turn.start.board().grid().links(cell).iter();
        let mut reasons = links
            .filter_map(|link| link.next)
            .map(|next| self.refusal(&self.written(&[cell, next])));
        match reasons.next().flatten() {
            Some(first) if reasons.all(|reason| reason.as_ref() == Some(&first)) => Some(first),
            _ if is_empty => None,
            _ => Some(Miss::Immobile { cell: Message::verbatim(self.written(&[cell])) }.into()),
        }
    }

    /// Clicks that follow a whole movement choose marbles to take, or to take back.
    fn notation(&self, clicks: &[Cell]) -> Option<String> {
        let mut names = self.options.iter().map(|option| &option.played.name);
        let choosing = names.clone().find(|name| {
            let has_choice = !name.taken().is_empty() || !name.taken_back().is_empty();
            has_choice && clicks.len() > name.path().len() && clicks.starts_with(name.path())
        });
        let Some(name) = choosing else {
            return names.any(|name| name.first() == clicks[0]).then(|| self.written(clicks));
        };
        let (path, chosen) = clicks.split_at(name.path().len());
        let (taken, back) = chosen.split_at(name.taken().len().min(chosen.len()));
        let mut words = vec![self.written(path)];
        words.extend(taken.iter().map(|&cell| format!("take-{}", self.written(&[cell]))));
        words.extend((!back.is_empty()).then(|| format!("back-{}", self.written(back))));
        Some(words.join("-"))
    }

    fn written(&self, cells: &[Cell]) -> String {
        super::names(self.turn.start.board(), cells).join("-")
    }

    fn refusal(&self, text: &str) -> Option<Message> {
        self.turn.draft.read(text).err()
    }
}
