//! The files that a board is built into.

use std::fs;
use std::path::PathBuf;

use crate::cli::args::{Build, Format};
use crate::cli::kind::FileKind;
use crate::cli::sheet_files::{page_path, svg_pages};
use crate::cli::write::OutputFile;
use crate::sheet::Purpose;
use crate::{Board, Diagnostic, Language, Sheet, disk};

pub(super) fn of(
    board: &Board,
    name: &str,
    args: &Build,
    language: Language,
) -> Result<Vec<OutputFile>, Diagnostic> {
    let wants = |format| args.format.contains(&format);
    let path = |number, extension| page_path(&args.out, name, number, extension);
    let mut files = Vec::new();
    if wants(Format::Svg) || wants(Format::Pdf) || wants(Format::Png) {
        let sheet = Sheet::new(board, &args.sheet.options(&args.check.font, language))?;
        if wants(Format::Svg) {
            files.extend(svg_pages(&sheet, &args.out, name));
        }
        if wants(Format::Pdf) {
            let kind = FileKind::Pdf(Some(sheet.purpose));
            files.push(OutputFile::new(path(1, "pdf"), kind, sheet.pdf()?));
        }
        if wants(Format::Png) {
            for (number, png) in (1..).zip(sheet.png_pages(args.dpi)) {
                files.push(OutputFile::new(path(number, "png"), FileKind::Png(number), png?));
            }
        }
    }
    if wants(Format::Cutter) {
        let svg = board.cutter_svg_with_fonts(&args.check.font.fonts);
        files.push(OutputFile::new(path(1, "cutter.svg"), FileKind::Cutter, svg));
    }
    if wants(Format::Json) {
        files.push(OutputFile::new(path(1, "board.json"), FileKind::BoardFile, board.to_json()));
    }
    Ok(files)
}

/// Takes away the pages that an earlier, longer sheet of this board left behind. A page is known
/// by the number that it carries, so that a board called `NAME-3` is safe.
pub(super) fn remove_stale_pages(name: &str, args: &Build, outputs: &[OutputFile]) -> Vec<PathBuf> {
    let mut removed = Vec::new();
    let mut remove = |extension, page: fn(usize) -> FileKind| {
        let is_current = |&number: &usize| outputs.iter().any(|output| output.kind == page(number));
        for number in (2..).skip_while(is_current) {
            let path = page_path(&args.out, name, number, extension);
            let found = disk::read_ordinary(&path).ok().and_then(|bytes| FileKind::of(&bytes));
            let is_page = found.is_some_and(|found| page(number).may_replace(found));
            if !is_page || fs::remove_file(&path).is_err() {
                break;
            }
            removed.push(path);
        }
    };
    if args.format.contains(&Format::Svg) {
        remove("svg", |number| FileKind::Svg(number, Some(Purpose::Board)));
    }
    if args.format.contains(&Format::Png) {
        remove("png", FileKind::Png);
    }
    removed
}
