//! `totike build` and `totike booklet`

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::{Booklet, Build, Format};
use super::check::Checked;
use super::files::{self, Input, show};
use super::kind::Kind;
use super::write::{self, Output};
use super::{Outcome, Status, for_each, output, render, watch};
use crate::disk::{self, Identity};
use crate::sheet::Purpose;
use crate::{Board, Diagnostic, Language, Sheet, text};

/// Which input wrote each file.
type Writers = HashMap<Identity, PathBuf>;

pub(super) fn run(args: &Build, json: bool) -> Outcome {
    let mut writers = Writers::new();
    let mut build = |paths: Vec<Result<PathBuf, Status>>| {
        // A board file among the inputs is its own, and no other board may write over it.
        for input in paths.iter().flatten().filter(|path| !disk::is_source(path)) {
            writers.extend(fs::canonicalize(input).map(|real| (Identity::caseless(input), real)));
        }
        for_each(paths, |path| build_one(path?, args, json, &mut writers))
    };
    if args.watch {
        return watch::run(&args.check.boards, |paths| build(paths.into_iter().map(Ok).collect()));
    }
    build(files::expand(&args.check.boards))
}

fn build_one(path: PathBuf, args: &Build, json: bool, writers: &mut Writers) -> Outcome {
    let checked = Checked::new(Input::open(&path)?, &args.check, json, false);
    let source = fs::canonicalize(&checked.input.label).unwrap_or(path);
    let mut removed = Vec::new();
    let written = checked.board().and_then(|board| {
        let mut outputs = outputs(board, &checked.input.name, args)
            .map_err(|fault| refuse(&fault, &checked.input.label))?;
        // A board file that is built where it lies may have been laid out or added to by hand.
        let input = Identity::of(&source);
        outputs.retain(|output| {
            output.kind != Kind::BoardFile
                || output.bytes == checked.input.bytes
                || Identity::of(&output.path) != input
        });
        refuse_clashes(&outputs, &source, writers)?;
        write::all(&outputs)?;
        writers.extend(
            outputs.iter().map(|output| (Identity::caseless(&output.path), source.clone())),
        );
        removed = remove_stale_pages(&checked.input.name, args, &outputs);
        Ok(outputs.into_iter().map(|output| output.path).collect::<Vec<_>>())
    });
    let paths = written.as_deref().unwrap_or_default().iter();
    if json {
        let mut report = checked.to_json();
        report["ok"] = written.is_ok().into();
        report["written"] = paths.map(|path| path.to_string_lossy()).collect();
        report["removed"] = removed.iter().map(|path| path.to_string_lossy()).collect();
        output::json(&report)?;
    } else if written.as_ref().is_ok_and(Vec::is_empty) {
        output::line(format_args!(
            "{} is the board file, and was left as it is",
            show(Path::new(&checked.input.label))
        ))?;
    } else if written.is_ok() {
        output::line(format_args!(
            "{}: wrote {}",
            text::printable(&checked.input.label),
            text::some_of(paths.map(|path| show(path)))
        ))?;
        for path in &removed {
            output::line(format_args!(
                "removed {}, which was left over from a longer sheet",
                show(path)
            ))?;
        }
    } else if !checked.is_ok {
        output::line(format_args!("{}; nothing written", checked.summary()))?;
    }
    written.map(drop)
}

fn refuse(fault: &Diagnostic, label: &str) -> Status {
    output::note(render::render(fault, "", label, crate::Language::English));
    Status::Rejected
}

fn page_path(folder: &Path, name: &str, number: usize, extension: &str) -> PathBuf {
    folder.join(if number == 1 {
        format!("{name}.{extension}")
    } else {
        format!("{name}-{number}.{extension}")
    })
}

fn svg_pages(sheet: &Sheet, folder: &Path, name: &str) -> Vec<Output> {
    let page = |(number, svg)| {
        Output::new(
            page_path(folder, name, number, "svg"),
            Kind::Svg(number, Some(sheet.purpose)),
            svg,
        )
    };
    (1..).zip(sheet.svg_pages()).map(page).collect()
}

fn outputs(board: &Board, name: &str, args: &Build) -> Result<Vec<Output>, Diagnostic> {
    let wants = |format| args.format.contains(&format);
    let path = |number, extension| page_path(&args.out, name, number, extension);
    let mut files = Vec::new();
    if [Format::Svg, Format::Pdf, Format::Png].into_iter().any(wants) {
        let sheet = Sheet::new(board, &args.sheet.options(&args.check.font))?;
        if wants(Format::Svg) {
            files.extend(svg_pages(&sheet, &args.out, name));
        }
        if wants(Format::Pdf) {
            files.push(Output::new(path(1, "pdf"), Kind::Pdf(Some(sheet.purpose)), sheet.pdf()?));
        }
        if wants(Format::Png) {
            for (number, png) in (1..).zip(sheet.png_pages(args.dpi)) {
                files.push(Output::new(path(number, "png"), Kind::Png(number), png?));
            }
        }
    }
    if wants(Format::Cutter) {
        files.push(Output::new(
            path(1, "cutter.svg"),
            Kind::Cutter,
            board.cutter_svg_with_fonts(&args.check.font.fonts),
        ));
    }
    if wants(Format::Json) {
        files.push(Output::new(path(1, "board.json"), Kind::BoardFile, board.to_json()));
    }
    Ok(files)
}

/// Refuses to let one board's output replace another's.
fn refuse_clashes(outputs: &[Output], source: &Path, writers: &Writers) -> Outcome {
    for Output { path, .. } in outputs {
        if let Some(other) = writers.get(&Identity::caseless(path)).filter(|other| *other != source)
        {
            return Err(output::unusable(format!(
                "{} and {} would both write {}; rename one, or build them with different --out folders",
                show(other),
                show(source),
                show(path)
            )));
        }
    }
    Ok(())
}

/// Takes away the pages that an earlier, longer sheet of this board left behind. A page is known
/// by the number that it carries, so that a board called `NAME-3` is safe.
fn remove_stale_pages(name: &str, args: &Build, outputs: &[Output]) -> Vec<PathBuf> {
    let mut removed = Vec::new();
    let mut remove = |extension, page: fn(usize) -> Kind| {
        for number in
            (2..).skip_while(|&number| outputs.iter().any(|output| output.kind == page(number)))
        {
            let path = page_path(&args.out, name, number, extension);
            let found = disk::read_ordinary(&path).ok().and_then(|bytes| Kind::of(&bytes));
            let is_page = found.is_some_and(|found| page(number).may_replace(found));
            if !is_page || fs::remove_file(&path).is_err() {
                break;
            }
            removed.push(path);
        }
    };
    if args.format.contains(&Format::Svg) {
        remove("svg", |number| Kind::Svg(number, Some(Purpose::Board)));
    }
    if args.format.contains(&Format::Png) {
        remove("png", Kind::Png);
    }
    removed
}

/// A sheet is SVG pages if its path ends in `.svg`, and else a PDF.
pub(super) fn sheet_kind(path: &Path, purpose: Purpose) -> Kind {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        Kind::Svg(1, Some(purpose))
    } else {
        Kind::Pdf(Some(purpose))
    }
}

pub(super) fn write_sheet(sheet: Result<Sheet, Diagnostic>, path: &Path) -> Outcome {
    let files = sheet.and_then(|sheet| {
        if let kind @ Kind::Pdf(_) = sheet_kind(path, sheet.purpose) {
            return Ok(vec![Output::new(path, kind, sheet.pdf()?)]);
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut pages = svg_pages(&sheet, path.parent().unwrap_or(Path::new("")), &name);
        if let Some(first) = pages.first_mut() {
            first.path = path.to_owned();
        }
        Ok(pages)
    });
    write::all(&files.map_err(|fault| refuse(&fault, &show(path)))?)
}

pub(super) fn booklet(args: &Booklet, json: bool) -> Outcome {
    let mut boards = Vec::new();
    for_each(files::expand(&args.boards), |path| {
        let input = Input::open(&path?)?;
        let mut compilation = input.compile();
        compilation.use_fonts(&args.font.fonts);
        render::report(&compilation, &input.label, crate::Language::English);
        boards.push(compilation.into_board().map_err(|_| Status::Rejected)?);
        Ok(())
    })?;
    let options = args.sheet.options(&args.font);
    let title = args.title.as_deref().unwrap_or(if options.language == Language::Hungarian {
        "Táblajátékok"
    } else {
        "Board games"
    });
    let missing = crate::sheet::missing_glyphs(title, &options.fonts);
    if !missing.is_empty() {
        output::note(format_args!(
            "warning: the sheet's font cannot print {} in the title; add `--font FILE` with a font that can",
            text::printable(&text::some_of(missing))
        ));
    }
    let is_pdf = args.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    let is_folder = args.out.is_dir() || !(is_pdf || args.out.exists());
    let path = if is_folder { args.out.join("booklet.pdf") } else { args.out.clone() };
    let pdf = Sheet::booklet(title, &boards.iter().collect::<Vec<_>>(), &options)
        .and_then(|sheet| sheet.pdf());
    write::all(&[Output::new(
        &path,
        Kind::Pdf(Some(Purpose::Booklet)),
        pdf.map_err(|fault| refuse(&fault, &show(&path)))?,
    )])?;
    if json {
        output::json(&json!({ "written": [path.to_string_lossy()], "boards": boards.len() }))
    } else {
        output::line(format_args!(
            "wrote {} with {}",
            show(&path),
            text::counted(boards.len(), "board")
        ))
    }
}
