//! `totike invent`

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::json;

use super::args::Invent;
use super::files::{self, Input, show};
use super::kind::Kind;
use super::output::{self, BOLD};
use super::write::{self, Output};
use super::{Outcome, build, long};
use crate::disk::Identity;
use crate::invent::{self, Invention, Wishes};
use crate::playtest::Progress;
use crate::{Sheet, text};

/// The best boards so far. They are written at once, so that they are there however the program ends.
struct Shelf {
    /// One for each rank.
    paths: Vec<PathBuf>,
    best: Vec<Invention>,
    written: Outcome,
}

impl Shelf {
    fn keep(&mut self, found: Vec<Invention>) -> Outcome {
        self.written?;
        let file = |(path, found): (&PathBuf, &Invention)| Output::new(path, Kind::Invention, found.source.as_str());
        self.written = write::all(&self.paths.iter().zip(&found).map(file).collect::<Vec<_>>());
        self.written?;
        for (path, dropped) in self.paths.iter().zip(&self.best).skip(found.len()) {
            if files::read(path).is_ok_and(|bytes| bytes == dropped.source.as_bytes()) {
                let _ = std::fs::remove_file(path);
            }
        }
        self.best = found;
        Ok(())
    }
}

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
    let sheet_path = |ending| args.out.join(format!("{stem}-contact.{ending}"));
    let sheet_paths = ["svg", "pdf"].map(sheet_path);
    let paths: Vec<PathBuf> = (0..wishes.count).map(path).collect();
    paths.iter().try_for_each(|path| write::check(path, Kind::Invention))?;
    sheet_paths.iter().try_for_each(|path| write::check(path, build::sheet_kind(path)))?;
    let original = Identity::of(input.label.as_ref());
    if let Some(path) = paths.iter().find(|path| Identity::of(path) == original) {
        return Err(output::unusable(format!("{} leads to the board itself; choose another --out", show(path))));
    }
    std::fs::create_dir_all(&args.out).map_err(|error| write::failed(&args.out, &error))?;

    let title = board.title().to_owned();
    let shelf = Arc::new(Mutex::new(Shelf { paths, best: Vec::new(), written: Ok(()) }));
    let words = |progress: &Progress| format!("{:.0}% done", 100.0 * progress.share());
    let shared = shelf.clone();
    let (searched, was_stopped) = long::on_all_cores(&args.effort, words, move |progress| {
        invent::invent(&source, &board, &wishes, progress, &mut |found| {
            if shared.lock().unwrap_or_else(PoisonError::into_inner).keep(found).is_err() {
                progress.stop();
            }
        })
    })?;
    let mut shelf = shelf.lock().unwrap_or_else(PoisonError::into_inner);
    // A search that was left behind must write no more.
    shelf.paths.clear();
    searched.transpose().map_err(output::unusable).and(shelf.written)?;
    let best = &shelf.best;
    if best.is_empty() {
        output::note(if was_stopped {
            "Stopped early, before any board had passed its first trial."
        } else {
            "Nothing good was found. Try another --seed, more --rounds, or fewer restrictions."
        });
        return Ok(());
    } else if was_stopped {
        output::note("Stopped early: these are the best so far, and may have had only a short trial.");
    }
    let captioned =
        |(rank, found): (usize, &Invention)| [vec![files::stem(&path(rank))], found.findings.clone()].concat();
    let entries: Vec<_> = best.iter().map(|found| &found.board).zip(best.iter().enumerate().map(captioned)).collect();
    let sheet = Sheet::contact(&title, &entries, &args.font.fonts);
    sheet_paths.iter().try_for_each(|path| build::write_sheet(Ok(sheet.clone()), path))?;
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
