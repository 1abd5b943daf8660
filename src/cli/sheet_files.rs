//! The files that a sheet becomes: one PDF, or a file for each page.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::failure::Outcome;
use super::files::show;
use super::kind::FileKind;
use super::render;
use super::write::{self, OutputFile};
use crate::sheet::Purpose;
use crate::{Sheet, disk};

/// `NAME.svg`, `NAME-2.svg`, …
pub(super) fn page_path(folder: &Path, name: &str, number: usize, extension: &str) -> PathBuf {
    let suffix = if number == 1 { String::new() } else { format!("-{number}") };
    folder.join(format!("{name}{suffix}.{extension}"))
}

pub(super) fn svg_pages(sheet: &Sheet, folder: &Path, name: &str) -> Vec<OutputFile> {
    let page = |(number, svg)| {
        let kind = FileKind::Svg(number, Some(sheet.purpose));
        OutputFile::new(page_path(folder, name, number, "svg"), kind, svg)
    };
    (1..).zip(sheet.svg_pages()).map(page).collect()
}

/// Takes away the pages that an earlier, longer sheet left behind. A page is known by the number
/// that it carries, so that a board called `NAME-3` is safe.
pub(super) fn remove_stale_pages(
    folder: &Path,
    name: &str,
    extension: &str,
    page: impl Fn(usize) -> FileKind,
    outputs: &[OutputFile],
) -> Vec<PathBuf> {
    let mut removed = Vec::new();
    let is_current = |&number: &usize| outputs.iter().any(|output| output.kind == page(number));
    for number in (2..).skip_while(is_current) {
        let path = page_path(folder, name, number, extension);
        let found = disk::read_ordinary(&path).ok().and_then(|bytes| FileKind::of(&bytes));
        let is_page = found.is_some_and(|found| page(number).may_replace(found));
        if !is_page || std::fs::remove_file(&path).is_err() {
            break;
        }
        removed.push(path);
    }
    removed
}

/// A sheet is SVG pages if its path ends in `.svg`, and else a PDF.
fn kind_at(path: &Path, purpose: Purpose) -> FileKind {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        FileKind::Svg(1, Some(purpose))
    } else {
        FileKind::Pdf(Some(purpose))
    }
}

/// Whether [`save`] will be let write there.
pub(super) fn check(path: &Path, purpose: Purpose) -> Outcome {
    write::check(path, kind_at(path, purpose))
}

pub(super) fn save(console: Console, sheet: &Sheet, path: &Path) -> Outcome {
    let kind = kind_at(path, sheet.purpose);
    if matches!(kind, FileKind::Pdf(_)) {
        let pdf = sheet.pdf().map_err(|fault| render::refuse(console, &fault, &show(path)))?;
        return write::all(&[OutputFile::new(path, kind, pdf)]);
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut pages = svg_pages(sheet, folder, &name);
    // Its ending may be in capitals.
    if let Some(first) = pages.first_mut() {
        first.path = path.to_owned();
    }
    write::all(&pages)?;
    // The solutions of an earlier worksheet would pass for this one's.
    if sheet.purpose == Purpose::Worksheet {
        let page = |number| FileKind::Svg(number, Some(sheet.purpose));
        remove_stale_pages(folder, &name, "svg", page, &pages);
    }
    Ok(())
}
