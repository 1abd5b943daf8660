//! The files that a sheet becomes: one PDF, or a file for each page.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::failure::Outcome;
use super::files::show;
use super::kind::FileKind;
use super::render;
use super::write::{self, OutputFile};
use crate::Sheet;
use crate::sheet::Purpose;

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
    let mut pages = svg_pages(sheet, path.parent().unwrap_or(Path::new("")), &name);
    // Its ending may be in capitals.
    if let Some(first) = pages.first_mut() {
        first.path = path.to_owned();
    }
    write::all(&pages)
}
