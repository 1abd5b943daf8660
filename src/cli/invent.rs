//! `totike invent`

use std::path::PathBuf;

use serde_json::json;

use super::args::Invent;
use super::files::{self, Input, show};
use super::output::{self, BOLD};
use super::{Outcome, build, long};
use crate::invent::{self, Invention, Wishes};
use crate::{Sheet, text};

/// The command that gives the same boards, less the flags that change nothing in them.
fn command(args: &Invent, label: &str, is_puzzle: bool) -> String {
    let word = |text: &str| if text.contains(' ') { format!("\"{text}\"") } else { text.to_owned() };
    let symmetries = args.symmetry.iter().map(ToString::to_string).collect::<Vec<_>>().join(",");
    let flags = [
        Some(format!("--seed {}", args.seed)),
        (!symmetries.is_empty()).then(|| format!("--symmetry {symmetries}")),
        args.keep.as_deref().map(|region| format!("--keep {}", word(region))),
        is_puzzle.then(|| format!("--size {}", args.size)),
        (args.count != Invent::COUNT).then(|| format!("--count {}", args.count)),
        (args.rounds != Invent::ROUNDS).then(|| format!("--rounds {}", args.rounds)),
    ];
    format!("totike invent {} {}", word(label), flags.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

pub(super) fn run(args: &Invent, json: bool) -> Outcome {
    let input = Input::open(&args.board)?;
    let compilation = input.compile();
    let source = compilation.source().to_owned();
    let board = files::sound_board(compilation, &input.label)?;
    if source.is_empty() {
        return Err(output::unusable(
            "inventing rewrites a board's text, which a board file does not hold; give its .board source",
        ));
    }
    let wishes = Wishes {
        seed: args.seed,
        symmetries: args.symmetry.clone(),
        keep: args.keep.clone(),
        size: args.size,
        count: args.count.into(),
        rounds: args.rounds,
        command: command(args, &input.label, board.is_puzzle()),
    };
    let stem = format!("{}-seed{}", input.name, args.seed);
    let path = |rank: usize| args.out.join(format!("{stem}-{:02}.board", rank + 1));
    std::fs::create_dir_all(&args.out)
        .map_err(|error| output::unusable(format!("cannot write {}: {error}", show(&args.out))))?;

    let (mut best, mut written) = (Vec::<Invention>::new(), Ok(()));
    let words = |progress: &crate::playtest::Progress| format!("{:.0}% done", 100.0 * progress.share());
    let (searched, was_stopped) = long::on_all_cores(&args.effort, words, |progress| {
        // Written at once, so that they are there however the program ends.
        invent::invent(&source, &board, &wishes, progress, &mut |found| {
            let files: Vec<(PathBuf, Vec<u8>)> =
                found.iter().enumerate().map(|(rank, found)| (path(rank), found.source.clone().into())).collect();
            written = written.and_then(|()| files::write_all(&files)).inspect_err(|_| progress.stop());
            (found.len()..best.len()).for_each(|rank| drop(std::fs::remove_file(path(rank))));
            best = found;
        })
    })?;
    searched.map_err(output::unusable).and(written)?;
    if best.is_empty() {
        output::note("Nothing good was found. Try another --seed, more --rounds, or fewer restrictions.");
        return Ok(());
    } else if was_stopped {
        output::note("Stopped early: these are the best so far, and may have had only a short trial.");
    }
    let captioned =
        |(rank, found): (usize, &Invention)| [vec![files::stem(&path(rank))], found.findings.clone()].concat();
    let entries: Vec<_> = best.iter().map(|found| &found.board).zip(best.iter().enumerate().map(captioned)).collect();
    let (sheet, sheet_path) = (Sheet::contact(board.title(), &entries, &args.font.fonts), |ending| {
        args.out.join(format!("{stem}-contact.{ending}"))
    });
    ["svg", "pdf"].into_iter().try_for_each(|ending| build::write_sheet(Ok(sheet.clone()), &sheet_path(ending)))?;
    best.iter().enumerate().try_for_each(|(rank, found)| {
        if json {
            return output::json(
                &json!({ "rank": rank + 1, "file": path(rank).to_string_lossy(), "figures": found.figures }),
            );
        }
        let findings: String = found.findings.iter().map(|line| format!("\n  {}", text::printable(line))).collect();
        output::line(format_args!("{BOLD}{}{BOLD:#}{findings}", show(&path(rank))))
    })?;
    output::note(format_args!("To see them side by side, open {}.", show(&sheet_path("pdf"))));
    Ok(())
}
