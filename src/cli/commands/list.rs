//! `totike list`

use serde::Serialize;

use crate::Board;
use crate::cli::console::{Console, bold};
use crate::cli::failure::{Failure, Outcome};
use crate::gallery::{self, Entry};
use crate::messages::messages;

messages! {
    enum ListSays {
        Family { family: &'static str },
    }
}

#[derive(Serialize)]
struct EntryRecord<'b> {
    name: &'static str,
    family: &'static str,
    title: &'b str,
    about: Vec<&'b str>,
    author: Option<&'b str>,
    players: Vec<&'b str>,
    cells: usize,
}

impl<'b> EntryRecord<'b> {
    fn new(entry: &Entry, board: &'b Board) -> Self {
        Self {
            name: entry.name,
            family: entry.family,
            title: board.title(),
            about: board.about().collect(),
            author: board.author(),
            players: board.player_names().collect(),
            cells: board.cell_names().len(),
        }
    }
}

pub(super) fn run(console: Console) -> Outcome {
    let width = gallery::entries().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for family in gallery::entries().chunk_by(|one, next| one.family == next.family) {
        if !console.is_json {
            console.line(bold(console.word(ListSays::Family { family: family[0].family })))?;
        }
        for entry in family {
            let board = crate::compile(entry.source, entry.name).into_board();
            let board = board.map_err(|fault| Failure::rejected(fault.to_message()))?;
            if console.is_json {
                console.json(&EntryRecord::new(entry, &board))?;
            } else {
                console.line(format_args!("  {:width$}  {}", entry.name, board.title()))?;
            }
        }
    }
    Ok(())
}
