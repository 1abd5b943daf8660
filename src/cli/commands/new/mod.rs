//! `totike new`

mod starters;

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use serde_json::json;

use crate::cli::args::New;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, show};
use crate::cli::write;
use crate::diagnostic::did_you_mean;
use crate::messages::{Message, messages};
use crate::{gallery, text};

messages! {
    enum NewSays {
        Nameless,
        NotBuiltIn { name: Message },
        Exists { path: String },
        Wrote { path: String },
        Copied { path: String },
    }
}

pub(super) fn run(args: &New, console: Console) -> Outcome {
    let name = files::stem(&args.name);
    if name.is_empty() {
        return Err(Failure::unusable(NewSays::Nameless));
    }
    let path = args.name.with_file_name(format!("{name}.board"));
    let source = match &args.from {
        Some(original) => built_in_source(original)?.to_owned(),
        None => starters::source(args.layout, &name, console.language),
    };
    create(&path, &source)?;
    if console.is_json {
        console.json(&json!({ "written": [path.to_string_lossy()] }))
    } else if args.from.is_some() {
        console.say(NewSays::Copied { path: show(&path) })
    } else {
        console.say(NewSays::Wrote { path: show(&path) })
    }
}

fn built_in_source(name: &str) -> Outcome<&'static str> {
    gallery::find(name).map(|entry| entry.source).ok_or_else(|| {
        let mut names = gallery::entries().iter().map(|entry| entry.name);
        let guess =
            text::nearest(name, names.clone()).or_else(|| names.find(|it| it.starts_with(name)));
        let cause = Message::from(NewSays::NotBuiltIn { name: Message::quoted(name) });
        Failure::unusable(Message::lines([cause, did_you_mean(guess)]))
    })
}

/// Writes a whole file where there was none, or else nothing.
fn create(path: &Path, source: &str) -> Outcome {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| write::failed(path, &error))?;
    }
    let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::unusable(NewSays::Exists { path: show(path) }),
        _ => write::failed(path, &error),
    })?;
    if let Err(error) = file.write_all(source.as_bytes()) {
        let _ = fs::remove_file(path);
        return Err(write::failed(path, &error));
    }
    Ok(())
}
