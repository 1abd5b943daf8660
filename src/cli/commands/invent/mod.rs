//! `totike invent`

mod shelf;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::json;

use crate::cli::args::Invent;
use crate::cli::console::{Console, bold};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, Input, show};
use crate::cli::{sheet_files, supervisor, write};
use crate::invent::{self, Invention, Wishes};
use crate::messages::{Message, messages};
use crate::playtest::Progress;
use crate::sheet::Purpose;
use crate::{Board, Sheet, text};
use shelf::Shelf;

messages! {
    enum InventSays {
        NoSource,
        Progress { percent: Message },
        NothingYet,
        NothingGood,
        StoppedEarly,
        Displaced { usual: String, path: String },
        SeeSheet { path: String },
    }
}

/// The boards that were found, best first, each with its file.
type Best = Vec<(PathBuf, Invention)>;

pub(super) fn run(args: &Invent, console: Console) -> Outcome {
    let input = Input::choose(&args.board, &args.variant)?;
    let compilation = input.compile();
    let source = compilation.source().to_owned();
    let board = files::sound_board(console, compilation, &input.label)?;
    if source.is_empty() {
        return Err(Failure::unusable(InventSays::NoSource));
    }
    let stem = format!("{}-seed{}", input.name, args.seed);
    let svg = args.out.join(format!("{stem}-contact.svg"));
    let pdf = args.out.join(format!("{stem}-contact.pdf"));
    sheet_files::check(&svg, Purpose::Contact)?;
    sheet_files::check(&pdf, Purpose::Contact)?;
    std::fs::create_dir_all(&args.out).map_err(|error| write::failed(&args.out, &error))?;

    let title = board.title_in(console.language).to_owned();
    let wishes = wishes(args, &input, console);
    let best = search(source, board, wishes, Shelf::new(args.out.clone(), stem), args, console)?;
    if best.is_empty() {
        return Ok(());
    }
    let sheet = contact_sheet(&title, &best, args, console);
    sheet_files::save(console, &sheet, &svg)?;
    sheet_files::save(console, &sheet, &pdf)?;
    tell(&best, console)?;
    console.note(InventSays::SeeSheet { path: show(&pdf) });
    Ok(())
}

fn wishes(args: &Invent, input: &Input, console: Console) -> Wishes {
    Wishes {
        language: console.language,
        seed: args.seed,
        symmetries: args.symmetry.clone(),
        keep: args.keep.clone(),
        size: args.size,
        count: args.count.into(),
        rounds: args.rounds,
        label: input.label.clone(),
    }
}

/// Fills the shelf, and says whatever was unusual about that.
fn search(
    source: String,
    board: Board,
    wishes: Wishes,
    shelf: Shelf,
    args: &Invent,
    console: Console,
) -> Outcome<Best> {
    let shelf = Arc::new(Mutex::new(shelf));
    let shared = shelf.clone();
    let done = |progress: &Progress| {
        InventSays::Progress { percent: Message::decimal(100.0 * progress.share(), 0) }.into()
    };
    let finish = supervisor::on_all_cores(console, &args.effort, done, move |progress| {
        invent::invent(&source, &board, &wishes, progress, &mut |found| {
            let mut shelf = lock(&shared);
            shelf.keep(found);
            if shelf.has_failed() {
                progress.stop();
            }
        })
    })?;
    let mut shelf = lock(&shelf);
    let best = shelf.close()?;
    finish.result.transpose().map_err(Failure::unusable)?;

    match (best.is_empty(), finish.was_stopped) {
        (true, true) => console.note(InventSays::NothingYet),
        (true, false) => console.note(InventSays::NothingGood),
        (false, true) => console.note(InventSays::StoppedEarly),
        (false, false) => {}
    }
    for (rank, (path, _)) in (1..).zip(&best) {
        let usual = shelf.usual_path(rank);
        if *path != usual {
            console.note(InventSays::Displaced { usual: show(&usual), path: show(path) });
        }
    }
    Ok(best)
}

fn lock(shelf: &Mutex<Shelf>) -> MutexGuard<'_, Shelf> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}

fn findings(found: &Invention, console: Console) -> impl Iterator<Item = String> {
    found.findings.iter().map(move |finding| finding.word(console.language))
}

fn contact_sheet(title: &str, best: &Best, args: &Invent, console: Console) -> Sheet {
    let mut entries = Vec::new();
    for (path, found) in best {
        let captions = [files::stem(path)].into_iter().chain(findings(found, console));
        entries.push((&found.board, captions.collect()));
    }
    Sheet::contact(title, &entries, &args.font.fonts)
}

fn tell(best: &Best, console: Console) -> Outcome {
    for (rank, (path, found)) in (1..).zip(best) {
        if console.is_json {
            let file = path.to_string_lossy();
            console.json(&json!({ "rank": rank, "file": file, "figures": found.figures }))?;
            continue;
        }
        console.line(bold(show(path)))?;
        for finding in findings(found, console) {
            console.line(format_args!("  {}", text::printable(&finding)))?;
        }
    }
    Ok(())
}
