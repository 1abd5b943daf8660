//! `totike fmt`

use std::path::Path;

use serde_json::json;

use crate::cli::args::Fmt;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{self, Input};
use crate::cli::{render, write};
use crate::messages::messages;
use crate::{Diagnostic, disk, edit, syntax};

messages! {
    enum FmtSays {
        Formatted { label: String },
        Untidy { label: String },
        LeftAlone { label: String },
        ChangedMeanwhile { label: String },
    }
}

pub(super) fn run(args: &Fmt, console: Console) -> Outcome {
    let paths = files::expand(&args.boards);
    console.carry_on(paths.into_iter().map(|path| format_one(&path?, args, console)))
}

fn format_one(path: &Path, args: &Fmt, console: Console) -> Outcome {
    let input = Input::open(path)?;
    let label = input.shown();
    let source = syntax::decode(&input.bytes).0;
    let tidy = tidied(&input, &source);
    let is_changed = tidy.as_ref().is_ok_and(|tidy| **tidy != *input.bytes);
    let outcome = match tidy {
        Err(faults) => {
            render::report_all(console, &faults, &source, &input.label);
            console.note(FmtSays::LeftAlone { label: label.clone() });
            Err(Failure::reported(Status::Rejected))
        }
        Ok(_) if !is_changed => Ok(()),
        Ok(_) if args.check => Err(Failure::reported(Status::Rejected)),
        Ok(tidy) => rewrite(&input, &tidy).map_err(|failure| console.report(failure)),
    };
    if console.is_json {
        let ok = outcome.is_ok();
        console.json(&json!({ "file": input.label, "ok": ok, "changed": is_changed }))?;
    } else if is_changed && args.check {
        console.say(FmtSays::Untidy { label })?;
    } else if is_changed && outcome.is_ok() {
        console.say(FmtSays::Formatted { label })?;
    }
    outcome
}

/// What the file should hold, in its own encoding.
fn tidied(input: &Input, source: &str) -> Result<Vec<u8>, Vec<Diagnostic>> {
    let is_board_file = source.trim_start().starts_with('{');
    let is_built_in = !Path::new(&input.label).exists();
    if is_board_file || is_built_in {
        return Ok(input.bytes.to_vec());
    }
    if let Some(damage) = syntax::lost_bytes(&input.bytes) {
        return Err(vec![damage]);
    }
    Ok(syntax::encode_like(&input.bytes, &edit::format(source)?))
}

fn rewrite(input: &Input, tidy: &[u8]) -> Outcome {
    let path = Path::new(&input.label);
    let is_replaced = disk::replace_unchanged(path, Some(&input.bytes), tidy)
        .map_err(|error| write::failed(path, &error))?;
    if !is_replaced {
        return Err(Failure::unusable(FmtSays::ChangedMeanwhile { label: input.shown() }));
    }
    Ok(())
}
