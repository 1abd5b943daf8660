//! `totike count`

use serde::Serialize;

use crate::cli::args::Count;
use crate::cli::console::{Console, width};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::Input;
use crate::cli::move_list;
use crate::messages::messages;
use crate::{Game, PlyCount};

messages! {
    enum CountColumn {
        Ply,
        Sequences,
        Positions,
    }
}

#[derive(Serialize)]
struct CountRecord {
    ply: usize,
    sequences: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<usize>,
}

pub(super) fn run(args: &Count, console: Console) -> Outcome {
    let board = Input::choose(&args.position.board, &args.position.variant)?.board(console)?;
    let game = move_list::played_on(Game::new(&board), &args.position.moves)?;
    let with_positions = !args.sequences_only;
    let counts = game.count(args.depth, with_positions).map_err(Failure::past_limit)?;
    if !console.is_json {
        return table(console, &counts, with_positions);
    }
    for &PlyCount { ply, sequences, positions, .. } in &counts {
        console.json(&CountRecord { ply, sequences, positions })?;
    }
    Ok(())
}

fn table(console: Console, counts: &[PlyCount], with_positions: bool) -> Outcome {
    let headings = [CountColumn::Ply, CountColumn::Sequences, CountColumn::Positions];
    let mut rows = vec![headings.map(|heading| console.word(heading))];
    for count in counts {
        let positions = count.positions.unwrap_or_default();
        rows.push([count.ply.to_string(), count.sequences.to_string(), positions.to_string()]);
    }
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let ply_width = widest(0).max(4);
    let sequences_width = widest(1);
    for [ply, sequences, positions] in &rows {
        let mut line = format!("{ply:>ply_width$}  {sequences:>sequences_width$}");
        if with_positions {
            line += &format!("  {positions:>12}");
        }
        console.line(line)?;
    }
    Ok(())
}
