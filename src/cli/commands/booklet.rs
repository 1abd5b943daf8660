//! `totike booklet`

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::args::Booklet;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{self, Input, show};
use crate::cli::kind::FileKind;
use crate::cli::render;
use crate::cli::write::{self, OutputFile};
use crate::messages::{Message, messages};
use crate::sheet::{Purpose, missing_glyphs};
use crate::{Board, Sheet, text};

messages! {
    enum BookletSays {
        Title,
        Unprintable { letters: Message },
        Wrote { path: String, count: usize },
    }
}

pub(super) fn run(args: &Booklet, console: Console) -> Outcome {
    let mut boards = Vec::new();
    console.carry_on(files::expand(&args.boards).into_iter().map(|path| {
        boards.push(read(&path?, args, console)?);
        Ok(())
    }))?;
    let options = args.sheet.options(&args.font, console.language);
    let title = args.title.clone().unwrap_or_else(|| console.word(BookletSays::Title));
    let missing = missing_glyphs(&title, &options.fonts);
    if !missing.is_empty() {
        let letters = missing.iter().map(|letter| text::printable(&letter.to_string()));
        console.note(BookletSays::Unprintable { letters: Message::some_of(letters) });
    }
    let path = destination(&args.out);
    let pdf = Sheet::booklet(&title, &boards.iter().collect::<Vec<_>>(), &options)
        .and_then(|sheet| sheet.pdf())
        .map_err(|fault| render::refuse(console, &fault, &show(&path)))?;
    write::all(&[OutputFile::new(&path, FileKind::Pdf(Some(Purpose::Booklet)), pdf)])?;
    if console.is_json {
        console.json(&json!({ "written": [path.to_string_lossy()], "boards": boards.len() }))
    } else {
        console.say(BookletSays::Wrote { path: show(&path), count: boards.len() })
    }
}

/// Warnings are shown too, since they may spoil the print.
fn read(path: &Path, args: &Booklet, console: Console) -> Outcome<Board> {
    let input = Input::choose(path, &args.variant)?;
    let mut compilation = input.compile();
    compilation.use_fonts(&args.font.fonts);
    render::report(console, &compilation, &input.label);
    compilation.into_board().map_err(|_| Failure::reported(Status::Rejected))
}

/// A path that is not there yet is a folder, unless it ends in `.pdf`.
fn destination(out: &Path) -> PathBuf {
    let is_pdf = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    let is_folder = if out.exists() { out.is_dir() } else { !is_pdf };
    if is_folder { out.join("booklet.pdf") } else { out.to_owned() }
}
