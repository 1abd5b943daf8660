//! `totike invent`

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::json;

use super::args::Invent;
use super::files::{self, Input, show};
use super::output::{self, BOLD};
use super::shelf::Shelf;
use super::{Outcome, build, long, write};
use crate::invent::{self, Invention, Wishes};
use crate::messages::Message;
use crate::playtest::Progress;
use crate::sheet::Purpose;
use crate::{Language, Sheet, text};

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
    let language = Language::English;
    let wishes = Wishes {
        language,
        seed: args.seed,
        symmetries: args.symmetry.clone(),
        keep: args.keep.clone(),
        size: args.size,
        count: args.count.into(),
        rounds: args.rounds,
        label: input.label.clone(),
    };
    let stem = format!("{}-seed{}", input.name, args.seed);
    let sheet_path = |ending| args.out.join(format!("{stem}-contact.{ending}"));
    let sheet_paths = ["svg", "pdf"].map(sheet_path);
    sheet_paths
        .iter()
        .try_for_each(|path| write::check(path, build::sheet_kind(path, Purpose::Contact)))?;
    std::fs::create_dir_all(&args.out).map_err(|error| write::failed(&args.out, &error))?;

    let title = board.title().to_owned();
    let shelf = Arc::new(Mutex::new(Shelf::new(args.out.clone(), stem.clone())));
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
    shelf.is_closed = true;
    searched
        .transpose()
        .map_err(|fault| output::unusable(Message::from(fault).word(language)))
        .and(shelf.written)?;
    let best = &shelf.best;
    if best.is_empty() {
        output::note(if was_stopped {
            "Stopped early, before any board had passed its first trial."
        } else {
            "Nothing good was found. Try another --seed, more --rounds, or fewer restrictions."
        });
        return Ok(());
    } else if was_stopped {
        output::note(
            "Stopped early: these are the best so far, and may have had only a short trial.",
        );
    }
    for (rank, (path, _)) in (1..).zip(best) {
        let usual = shelf.usual_path(rank);
        if *path != usual {
            output::note(format_args!(
                "{} has other contents and was left as it is; this board is in {} instead.",
                show(&usual),
                show(path)
            ));
        }
    }
    let findings = |found: &Invention| -> Vec<String> {
        found.findings.iter().map(|line| line.word(language)).collect()
    };
    let captions = |path, found: &Invention| [vec![files::stem(path)], findings(found)].concat();
    let entries: Vec<_> =
        best.iter().map(|(path, found)| (&found.board, captions(path, found))).collect();
    let sheet = Sheet::contact(&title, &entries, &args.font.fonts);
    sheet_paths.iter().try_for_each(|path| build::write_sheet(Ok(sheet.clone()), path))?;
    best.iter().enumerate().try_for_each(|(rank, (path, found))| {
        if json {
            return output::json(
                &json!({ "rank": rank + 1, "file": path.to_string_lossy(), "figures": found.figures }),
            );
        }
        let findings: String = findings(found).iter().map(|line| format!("\n  {}", text::printable(line))).collect();
        output::line(format_args!("{BOLD}{}{BOLD:#}{findings}", show(path)))
    })?;
    output::note(format_args!("To see them side by side, open {}.", show(&sheet_path("pdf"))));
    Ok(())
}
