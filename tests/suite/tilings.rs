//! The manual's pictures of the tilings, and the boards that `new` starts on them.

use std::fmt::Write;

use serde_json::Value;

use crate::support::{Desk, board, files_in, gallery_board, root};

/// The cells and lines of a board file.
fn layout(name: &str, size: &str) -> Value {
    let source = format!("layout tiling {name} {size}\nmove place\nscore most in all");
    serde_json::from_str(&board(&source).to_json()).unwrap()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn point(at: &Value) -> [f64; 2] {
    [at[0].as_f64().unwrap(), at[1].as_f64().unwrap()]
}

/// The way to each cell from `a1`, to the nearest millimetre.
fn places(layout: &Value) -> Vec<[i64; 2]> {
    let first = point(&layout["cells"][0]["at"]);
    let way = |at: [f64; 2]| [0, 1].map(|axis| (at[axis] - first[axis] + 0.1).round() as i64);
    items(&layout["cells"]).map(|cell| way(point(&cell["at"]))).collect()
}

/// A board of 3 x 3 patches, with the first patch tinted and a longest line drawn in.
fn picture(name: &str) -> String {
    let whole = layout(name, "3 x 3");
    let patch = places(&layout(name, "1 x 1"));
    let corners = || items(&whole["cells"]).flat_map(|cell| items(&cell["corners"])).map(point);
    let [across, up] = [0, 1].map(|axis| {
        let all = || corners().map(|at| at[axis]);
        (all().fold(f64::INFINITY, f64::min), all().fold(f64::NEG_INFINITY, f64::max))
    });
    let scale = 960.0 / (across.1 - across.0).max(up.1 - up.0);
    let place = |at: &Value| {
        let [x, y] = point(at);
        let x = 500.0 + (x - f64::midpoint(across.0, across.1)) * scale;
        let y = 500.0 - (y - f64::midpoint(up.0, up.1)) * scale;
        format!("{x:.0},{y:.0}")
    };
    let mut svg = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1000 1000\" fill=\"#fcf3dc\" \
         stroke=\"#4a3823\" stroke-width=\"6\" stroke-linejoin=\"round\">\n",
    );
    for (cell, way) in items(&whole["cells"]).zip(places(&whole)) {
        let points: Vec<String> = items(&cell["corners"]).map(place).collect();
        let fill = if patch.contains(&way) { " fill=\"#f0c078\"" } else { "" };
        writeln!(svg, "<polygon points=\"{}\"{fill}/>", points.join(" ")).unwrap();
    }
    let at = |name| &items(&whole["cells"]).find(|cell| cell["name"] == name).unwrap()["at"];
    let worth = |line: &&Value| {
        let cells = || items(&line["cells"]).map(|name| point(at(name.clone())));
        let off_centre: f64 = cells().map(|[x, y]| x * x + y * y).sum();
        (cells().count(), -(off_centre.round() as i64))
    };
    let line = items(&whole["lines"]).max_by_key(worth).unwrap();
    let points: Vec<String> = items(&line["cells"]).map(|name| place(at(name.clone()))).collect();
    let element = if line["closed"] == true { "polygon" } else { "polyline" };
    let ink = "fill=\"none\" stroke=\"#1f5f8b\" stroke-width=\"22\" stroke-linecap=\"round\"";
    svg + &format!("<{element} points=\"{}\" {ink}/>\n</svg>\n", points.join(" "))
}

fn pictured() -> Vec<String> {
    let stem = |path: std::path::PathBuf| path.file_stem().unwrap().to_str().unwrap().to_owned();
    files_in("docs/tilings", "svg").into_iter().map(stem).collect()
}

#[test]
fn the_manual_has_a_fresh_picture_of_each_of_the_sixteen() {
    let page = std::fs::read_to_string(root().join("docs/tilings.md")).unwrap();
    assert_eq!(pictured().len(), 16);
    for name in pictured() {
        let path = root().join(format!("docs/tilings/{name}.svg"));
        if std::env::var_os("REDRAW").is_some() {
            std::fs::write(&path, picture(&name)).unwrap();
        }
        let is_fresh = std::fs::read_to_string(&path).unwrap() == picture(&name);
        assert!(is_fresh, "{name}.svg is stale: run `REDRAW=1 cargo test --test suite tilings`");

        let row = page.lines().find(|row| row.contains(&format!("tilings/{name}.svg"))).unwrap();
        let in_patch = items(&layout(&name, "1 x 1")["cells"]).count();
        assert!(row.ends_with(&format!("| {in_patch} |")), "{row}");
    }
}

#[test]
fn the_starters_on_new_layouts_are_sound_and_tidy_in_both_languages() {
    let others = ["points", "star", "wrapped", "tiling"].map(String::from);
    for language in ["en", "hu"] {
        let desk = Desk::new();
        for kind in pictured().iter().chain(&others) {
            assert_eq!(desk.line(&format!("new {kind} --layout {kind} --lang {language}")).code, 0);
        }
        for command in ["check --deny-warnings .", "fmt --check ."] {
            let run = desk.line(command);
            assert_eq!(run.code, 0, "{}{}", run.out, run.err);
        }
    }
}

#[test]
fn round_boards_have_just_the_symmetries_that_the_manual_lists() {
    let page = std::fs::read_to_string(root().join("docs/tilings.md")).unwrap();
    for name in pictured() {
        let rows = page.lines().filter(|row| row.starts_with("| `"));
        let mut rows = rows.map(|row| row.split('|').map(str::trim).collect::<Vec<_>>());
        let row = rows.find(|row| row[1].contains(&format!("`{name}`"))).unwrap();
        let fits = |image: String| {
            (1..=4).all(|steps| {
                let source = format!(
                    "layout tiling {name} {steps}\nstart light in edge\n{image}\nmove step\n\
                     score most in all"
                );
                totike::compile(&source, "round").into_board().is_ok()
            })
        };
        let listed = |fitting: Vec<&str>| {
            if fitting.is_empty() { "none".to_owned() } else { fitting.join(", ") }
        };
        let mut mirrors = vec!["left-right", "top-bottom"];
        mirrors.retain(|way| fits(format!("mirror start {way}")));
        let mut ways = vec!["2", "3", "4", "5", "6", "8", "12"];
        ways.retain(|ways| fits(format!("rotate start {ways} ways")));
        assert_eq!([listed(mirrors), listed(ways)], row[2..4], "{name}");
    }
}

#[test]
fn starters_and_gallery_boards_show_every_cell_and_their_lines_in_eighty_columns() {
    let desk = Desk::new();
    let mut boards = Vec::new();
    for kind in pictured().into_iter().chain(["star".to_owned()]) {
        desk.line(&format!("new {kind} --layout {kind}"));
        let file = format!("{kind}.board");
        boards.push((board(&desk.read(&file)), file));
    }
    for name in ["totike-octagons", "totike-rhombille", "totike-star"] {
        boards.push((gallery_board(name), name.to_owned()));
    }
    let is_stroke = |sign: char| ('\u{2801}'..='\u{28ff}').contains(&sign);
    for (board, name) in boards {
        let screen = desk.run(&["moves", &name]).out;
        assert!(screen.lines().all(|line| line.chars().count() <= 80), "{name}\n{screen}");
        let (picture, _) = screen.split_once("\n\n").unwrap();
        assert!(picture.contains(is_stroke), "{name}\n{screen}");
        let words: Vec<&str> = picture.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        assert!(board.cell_names().all(|cell| words.contains(&&*cell)), "{name}\n{screen}");
    }
}
