//! Searches for new boards. Each candidate is written as source and compiled like any other, so
//! what is measured is just what the designer gets.

mod figures;
mod grooves;
mod mutate;
mod trial;

use crate::board::{Board, CellSet, MoveKind};
use crate::compile::{Symmetries, Symmetry};
use crate::edit::{self, Document};
use crate::playtest::Progress;
use crate::syntax::tree::Statement;

pub(crate) struct Wishes {
    pub seed: u64,
    pub symmetries: Vec<Symmetry>,
    /// A region, as the language writes it, whose cells are left alone.
    pub keep: Option<String>,
    /// How many marbles a figure has.
    pub size: usize,
    pub count: usize,
    /// How many rounds of changes are tried.
    pub rounds: u32,
    /// Written into each board, so that it can be made again.
    pub command: String,
}

pub(crate) struct Invention {
    pub source: String,
    pub board: Board,
    /// What was measured, in a few short lines.
    pub findings: Vec<String>,
    pub figures: serde_json::Value,
}

/// A source as it is given to the searches, with what they share.
struct Workshop<'w> {
    original: &'w Board,
    /// Without the comments, claims and description that would not be true of another board.
    bare: &'w str,
    kept: CellSet,
    wishes: &'w Wishes,
    progress: &'w Progress,
}

/// Gives the best so far to `keep` whenever they change, best first. The error says why the
/// board or the wishes do not suit.
pub(crate) fn invent(
    source: &str,
    original: &Board,
    wishes: &Wishes,
    progress: &Progress,
    keep: &mut dyn FnMut(Vec<Invention>),
) -> Result<(), String> {
    let is_stale =
        |statement: &Statement| matches!(statement, Statement::Claim(_) | Statement::About(_));
    let bare =
        Document::new(&Document::new(source).without_comments()).replace(is_stale, "", |_| false);
    if !Symmetries::new(original.grid(), &wishes.symmetries)
        .is_ok_and(|symmetries| symmetries.fit(original.grid()))
    {
        return Err("the layout does not have that symmetry; try another, or none".to_owned());
    }
    let kept =
        wishes.keep.as_ref().map_or(Ok(CellSet::default()), |region| cells_of(region, &bare))?;
    let workshop = Workshop { original, bare: &bare, kept, wishes, progress };
    let has = |kind| original.design().players.iter().any(|player| player.has_move(kind));
    match original.is_puzzle() {
        true if has(MoveKind::Jump) => figures::search(&workshop, keep),
        false if has(MoveKind::Roll) => grooves::search(&workshop, keep),
        _ => Err("there is nothing to invent here: it takes a game with `move roll`, or a puzzle with `move jump`"
            .to_owned()),
    }
}

fn cells_of(region: &str, source: &str) -> Result<CellSet, String> {
    const NAME: &str = "cells-left-alone";
    let source = format!("{source}\nregion {NAME} = {}", crate::text::printable(region));
    let board = crate::compile(&source, "")
        .into_board()
        .map_err(|fault| format!("the cells to keep: {fault}"))?;
    let named = board.design().regions.iter().find(|region| region.name == NAME);
    Ok(named.map(|region| region.cells.clone()).unwrap_or_default())
}

impl Workshop<'_> {
    fn is_stopped(&self) -> bool {
        self.progress.is_stopped()
    }

    /// A candidate's source with its title, credit and findings.
    fn finish(
        &self,
        rank: usize,
        source: &str,
        findings: Vec<String>,
        figures: serde_json::Value,
    ) -> Option<Invention> {
        let mut heading = format!(
            "board {}",
            edit::quoted(&format!("{}, variation {}", self.original.title(), rank + 1))
        );
        if let Some(author) = self.original.author() {
            heading += &format!(
                "\nby {}",
                edit::quoted(&format!("after {}", author.trim_start_matches("after ")))
            );
        }
        let is_heading =
            |statement: &Statement| matches!(statement, Statement::Title(_) | Statement::Author(_));
        let body = Document::new(source).replace(is_heading, "", |_| false);
        let notes = [format!("Made by: {}", self.wishes.command)]
            .into_iter()
            .chain(findings.iter().cloned());
        let notes: String =
            notes.map(|note| format!("# {}\n", crate::text::printable(&note))).collect();
        let source = edit::format(&format!("{heading}\n\n{notes}\n{body}")).ok()?;
        Some(Invention {
            board: crate::compile(&source, "").into_board().ok()?,
            source,
            findings,
            figures,
        })
    }
}
