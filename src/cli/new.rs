//! `totike new`

use std::fs;
use std::io::{ErrorKind, Write};

use serde_json::json;

use super::args::{New, Starter};
use super::files::{self, show};
use super::{Outcome, output};

const FRAME: &str = include_str!("starters/frame.txt");

fn body(starter: Starter) -> &'static str {
    match starter {
        Starter::Square => include_str!("starters/square.txt"),
        Starter::Picture => include_str!("starters/picture.txt"),
        Starter::Hex => include_str!("starters/hex.txt"),
        Starter::Triangles => include_str!("starters/triangles.txt"),
        Starter::Rings => include_str!("starters/rings.txt"),
        Starter::Arcs => include_str!("starters/arcs.txt"),
        Starter::Free => include_str!("starters/free.txt"),
        Starter::Floors => include_str!("starters/floors.txt"),
    }
}

pub(super) fn run(args: &New, json: bool) -> Outcome {
    let name = files::stem(&args.name);
    if name.is_empty() {
        return Err(output::unusable("the new board needs a name, as in `totike new mine`"));
    }
    let path = args.name.with_file_name(format!("{name}.board"));

    let source = FRAME
        .replace("{body}", body(args.layout).trim_end())
        .replace("{title}", &crate::edit::quoted(&name));
    let failed = |error: std::io::Error| match error.kind() {
        ErrorKind::AlreadyExists => output::unusable(format!(
            "{} already exists and was left as it is; choose another name",
            show(&path)
        )),
        _ => output::unusable(format!("cannot write {}: {error}", show(&path))),
    };
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| failed(std::io::Error::other(error)))?;
    let mut file = fs::File::create_new(&path).map_err(failed)?;
    file.write_all(source.as_bytes()).map_err(|error| {
        let _ = fs::remove_file(&path);
        failed(error)
    })?;
    if json {
        return output::json(&json!({ "written": [path.to_string_lossy()] }));
    }
    output::line(format_args!(
        "wrote {}; change it in any text editor, then run `totike check` or `totike play` on it",
        show(&path)
    ))
}
