//! `totike build` and `totike booklet`

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::{Booklet, Build, Format};
use super::check::Checked;
use super::files::{self, Input, show};
use super::{Outcome, Status, for_each, output, render, watch};
use crate::{Board, Diagnostic, Language, Sheet, text};

type Files = Vec<(PathBuf, Vec<u8>)>;

pub(super) fn run(args: &Build, json: bool) -> Outcome {
    // Which input wrote each file, in lower case because some file systems ignore it.
    let mut writers: HashMap<String, PathBuf> = HashMap::new();
    let mut build =
        |paths: Vec<Result<PathBuf, Status>>| for_each(paths, |path| build_one(path?, args, json, &mut writers));
    if args.watch {
        return watch::run(&args.check.boards, |paths| build(paths.into_iter().map(Ok).collect()));
    }
    build(files::expand(&args.check.boards))
}

fn build_one(path: PathBuf, args: &Build, json: bool, writers: &mut HashMap<String, PathBuf>) -> Outcome {
    let checked = Checked::new(Input::open(&path)?, &args.check, json, false);
    let source = fs::canonicalize(&checked.input.label).unwrap_or(path);
    let written = checked.board().and_then(|board| {
        let outputs =
            outputs(board, &checked.input.name, args).map_err(|fault| refuse(&fault, &checked.input.label))?;
        claim(&outputs, &source, writers)?;
        files::write_all(&outputs)?;
        remove_stale_pages(&checked.input.name, args, &outputs);
        Ok(outputs.into_iter().map(|(path, _)| path).collect::<Vec<_>>())
    });
    let paths = written.as_deref().unwrap_or_default().iter();
    if json {
        let mut report = checked.to_json();
        report["ok"] = written.is_ok().into();
        report["written"] = paths.map(|path| path.to_string_lossy()).collect();
        output::json(&report)?;
    } else if written.is_ok() {
        output::line(format_args!(
            "{}: wrote {}",
            text::printable(&checked.input.label),
            text::some_of(paths.map(|path| show(path)))
        ))?;
    } else if !checked.is_ok {
        output::line(format_args!("{}; nothing written", checked.summary()))?;
    }
    written.map(drop)
}

fn refuse(fault: &Diagnostic, label: &str) -> Status {
    output::note(render::render(fault, "", label));
    Status::Rejected
}

fn page_path(folder: &Path, name: &str, number: usize, extension: &str) -> PathBuf {
    folder.join(if number == 1 { format!("{name}.{extension}") } else { format!("{name}-{number}.{extension}") })
}

fn outputs(board: &Board, name: &str, args: &Build) -> Result<Files, Diagnostic> {
    let wants = |format| args.format.contains(&format);
    let path = |number, extension| page_path(&args.out, name, number, extension);
    let mut files = Files::new();
    if [Format::Svg, Format::Pdf, Format::Png].into_iter().any(wants) {
        let sheet = Sheet::new(board, &args.sheet.options(&args.check.font))?;
        if wants(Format::Svg) {
            files.extend((1..).zip(sheet.svg_pages()).map(|(number, svg)| (path(number, "svg"), svg.into_bytes())));
        }
        if wants(Format::Pdf) {
            files.push((path(1, "pdf"), sheet.pdf()?));
        }
        if wants(Format::Png) {
            for (number, png) in (1..).zip(sheet.png_pages(args.dpi)) {
                files.push((path(number, "png"), png?));
            }
        }
    }
    files.extend(
        wants(Format::Cutter)
            .then(|| (path(1, "cutter.svg"), board.cutter_svg_with_fonts(&args.check.font.fonts).into_bytes())),
    );
    files.extend(wants(Format::Json).then(|| (path(1, "board.json"), board.to_json().into_bytes())));
    Ok(files)
}

/// Refuses to let one board's output replace another's.
fn claim(outputs: &Files, source: &Path, writers: &mut HashMap<String, PathBuf>) -> Outcome {
    let key = |path: &Path| text::fold(&path.to_string_lossy());
    for (path, _) in outputs {
        if let Some(other) = writers.get(&key(path)).filter(|other| *other != source) {
            let (first, second) = (show(other), show(source));
            return Err(output::unusable(format!(
                "{first} and {second} would both write {}; rename one, or build them with different --out folders",
                show(path)
            )));
        }
    }
    writers.extend(outputs.iter().map(|(path, _)| (key(path), source.to_owned())));
    Ok(())
}

/// Takes away the pages that an earlier, longer sheet of this board left behind. A page is known
/// by the number that it carries, so that a board called `NAME-3` is safe.
fn remove_stale_pages(name: &str, args: &Build, outputs: &Files) {
    let is_written = |path: &PathBuf| outputs.iter().any(|(written, _)| written == path);
    for (format, extension) in [(Format::Svg, "svg"), (Format::Png, "png")] {
        let pages = (2..).map(|number| (number, page_path(&args.out, name, number, extension)));
        for (number, path) in pages.skip_while(|(_, path)| is_written(path)) {
            let opening = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).into_owned();
            let is_page =
                files::read(&path).is_ok_and(|bytes| opening(bytes).contains(&format!("data-page=\"{number}\"")));
            if !args.format.contains(&format) || !is_page || fs::remove_file(&path).is_err() {
                break;
            }
        }
    }
}

/// Writes a sheet as SVG pages if the path ends in `.svg`, and else as a PDF.
pub(super) fn write_sheet(sheet: Result<Sheet, Diagnostic>, path: &Path) -> Outcome {
    let files = sheet.and_then(|sheet| {
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
            return Ok(vec![(path.to_owned(), sheet.pdf()?)]);
        }
        let (folder, name) =
            (path.parent().unwrap_or(Path::new("")), path.file_stem().unwrap_or_default().to_string_lossy());
        Ok((1..)
            .zip(sheet.svg_pages())
            .map(|(number, svg)| (page_path(folder, &name, number, "svg"), svg.into_bytes()))
            .collect())
    });
    files::write_all(&files.map_err(|fault| refuse(&fault, &show(path)))?)
}

pub(super) fn booklet(args: &Booklet, json: bool) -> Outcome {
    let mut boards = Vec::new();
    for_each(files::expand(&args.boards), |path| {
        let input = Input::open(&path?)?;
        let mut compilation = input.compile();
        compilation.use_fonts(&args.font.fonts);
        render::report(&compilation, &input.label);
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
    let is_folder = args.out.is_dir() || !args.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    let path = if is_folder { args.out.join("booklet.pdf") } else { args.out.clone() };
    write_sheet(Sheet::booklet(title, &boards.iter().collect::<Vec<_>>(), &options), &path)?;
    if json {
        output::json(&json!({ "written": [path.to_string_lossy()], "boards": boards.len() }))
    } else {
        output::line(format_args!("wrote {} with {}", show(&path), text::counted(boards.len(), "board")))
    }
}
