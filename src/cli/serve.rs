//! `totike studio` and `totike lsp`

use std::io;
use std::path::Path;

use serde_json::json;

use super::args::Studio as Args;
use super::files::{self, show};
use super::{Outcome, output};
use crate::studio::Studio;
use crate::{disk, gallery};

pub(super) fn studio(args: &Args, json: bool) -> Outcome {
    let named = files::completed(&args.path);
    let is_gallery = gallery::find(&named.to_string_lossy()).is_some() && !named.exists();
    let (folder, first) = match named.parent().filter(|parent| !parent.as_os_str().is_empty()) {
        _ if named.is_dir() => (named.as_path(), None),
        parent if disk::is_source(&named) || is_gallery => {
            (parent.unwrap_or(Path::new(".")), named.file_name())
        }
        _ => {
            return Err(output::unusable(format!(
                "{} is neither a folder nor a .board file",
                show(&named)
            )));
        }
    };
    let first = first.map(|name| name.to_string_lossy().into_owned());
    let failed =
        |error| output::unusable(format!("cannot start the studio in {}: {error}", show(folder)));
    let studio = Studio::bind(folder, first, args.port, args.font.fonts.clone()).map_err(failed)?;
    let address = studio.address();
    if json {
        output::json(&json!({ "url": address }))?;
    } else {
        output::line(format_args!(
            "The studio is at {address}\nKeep this window open while you work; Ctrl-C ends it."
        ))?;
    }
    if !args.no_open && open::that_detached(&address).is_err() {
        output::note("No browser could be started. Open that address in one.");
    }
    studio.serve().map_err(failed)
}

pub(super) fn language_server() -> Outcome {
    let served = crate::lsp::serve(
        io::stdin().lock(),
        io::stdout().lock(),
        crate::Language::English,
        output::note,
    );
    served.map_err(|error| output::rejected(format!("the language server stopped: {error}")))
}
