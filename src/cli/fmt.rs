//! `totike fmt`

use std::path::Path;

use serde_json::json;

use super::args::Fmt;
use super::files::{self, Input};
use super::{Outcome, Status, for_each, output, render, write};
use crate::{disk, edit, syntax, text};

pub(super) fn run(args: &Fmt, json: bool) -> Outcome {
    for_each(files::expand(&args.boards), |path| {
        let input = Input::open(&path?)?;
        let (label, source) = (text::printable(&input.label), syntax::decode(&input.bytes).0);
        // A board file is not a source, and a gallery board has no file.
        let tidy = match source.trim_start().starts_with('{') || !Path::new(&input.label).exists() {
            true => Ok(input.bytes.clone()),
            false => match syntax::lost_bytes(&input.bytes) {
                Some(damage) => Err(vec![damage]),
                None => edit::format(&source).map(|tidy| syntax::encode_like(&input.bytes, &tidy)),
            },
        };
        let is_changed = tidy.as_ref().is_ok_and(|tidy| *tidy != input.bytes);
        let outcome = match tidy {
            Err(faults) => {
                render::report_all(&faults, &source, &input.label, crate::Language::English);
                output::note(format_args!("{label} was left as it is."));
                Err(Status::Rejected)
            }
            Ok(_) if !is_changed => Ok(()),
            Ok(_) if args.check => Err(Status::Rejected),
            Ok(tidy) => rewrite(&input, &tidy),
        };
        if json {
            output::json(
                &json!({ "file": input.label, "ok": outcome.is_ok(), "changed": is_changed }),
            )?;
        } else if is_changed && (args.check || outcome.is_ok()) {
            output::line(format_args!(
                "{label}: {}",
                if args.check { "needs formatting" } else { "formatted" }
            ))?;
        }
        outcome
    })
}

fn rewrite(input: &Input, tidy: &[u8]) -> Outcome {
    let path = Path::new(&input.label);
    if disk::replace_unchanged(path, Some(&input.bytes), tidy)
        .map_err(|error| write::failed(path, &error))?
    {
        return Ok(());
    }
    Err(output::unusable(format!(
        "{} was changed meanwhile, and is left as it is; try again",
        files::show(path)
    )))
}
