//! How long a board takes from text to sheet. Run `cargo bench --bench toolchain`.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use totike::{Sheet, SheetOptions, gallery};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The median time of some work, repeated for about half a second.
fn median(mut work: impl FnMut() -> Fallible) -> Fallible<Duration> {
    let begun = Instant::now();
    let mut times = Vec::new();
    while times.len() < 3 || begun.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        work()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}

/// Each board with its name, in sizes of about 100, 1,000 and 4,000 cells.
fn boards() -> Vec<(String, String)> {
    let board = |name: String, layout: String, play: &str| {
        (name, format!("layout {layout}\n{play}\nwin when line 3"))
    };
    let rolling = |layout: &str| board(layout.into(), layout.into(), "arrows west");
    let tiled =
        |size: &str| board(size.into(), format!("tiling {size}"), "grooves inward along any");
    let torus = |side: usize| {
        let layout = format!("square {side} x {side}\nwrap east-west\nwrap north-south");
        board(format!("torus {side} x {side}"), layout, "move place")
    };
    let points = |side: usize| {
        let row = vec!["o"; side].join("-");
        let joins = vec!["|"; side].join("X");
        let picture = vec![row; side].join(&format!("\n{joins}\n"));
        board(format!("points {side} x {side}"), format!("points {{\n{picture}\n}}"), "move place")
    };
    let segments = |side: usize| {
        let end = 20 * (side - 1);
        let row = |y| format!("segment row{y} from (0mm, {y}mm) to ({end}mm, {y}mm)\n");
        let column = |x| format!("segment column{x} from ({x}mm, 0mm) to ({x}mm, {end}mm)\n");
        let curves: String = (0..=end).step_by(20).flat_map(|at| [row(at), column(at)]).collect();
        board(format!("segments {side} x {side}"), format!("arcs {{\n{curves}}}"), "move place")
    };
    let sides = [10, 32, 64];
    [
        ["square 10 x 10", "square 32 x 32", "square 64 x 64"].map(rolling),
        ["hex 6", "hex 19", "hex 37"].map(rolling),
        ["triangles 10", "triangles 32", "triangles 64"].map(rolling),
        ["octagons 5 x 5", "octagons 16 x 16", "octagons 32 x 32"].map(tiled),
        ["rhombille 6 x 6", "rhombille 18 x 18", "rhombille 36 x 36"].map(tiled),
        sides.map(torus),
        sides.map(points),
        sides.map(segments),
    ]
    .concat()
}

fn scaling() -> Fallible {
    println!("{:22}{:>7}{:>10}{:>12}", "compile, check, draw", "cells", "ms", "µs a cell");
    for (layout, source) in boards() {
        let layout = layout.as_str();
        let cells = totike::compile(&source, layout).into_board()?.cell_names().len();
        let time = median(|| {
            let board = totike::compile(black_box(&source), layout).into_board()?;
            black_box((
                Sheet::new(&board, &SheetOptions::default())?.svg_pages().collect::<Vec<_>>(),
                board.to_json(),
            ));
            Ok(())
        })?;
        println!(
            "{layout:22}{cells:>7}{:>10.2}{:>12.1}",
            time.as_secs_f64() * 1e3,
            time.as_secs_f64() * 1e6 / cells as f64
        );
    }
    Ok(())
}

fn whole_gallery() -> Fallible {
    let time = median(|| {
        for entry in gallery::entries() {
            let sheet = Sheet::new(
                &totike::compile(entry.source, entry.name).into_board()?,
                &SheetOptions::default(),
            )?;
            black_box((sheet.svg_pages().collect::<Vec<_>>(), sheet.pdf()?));
        }
        Ok(())
    })?;
    println!(
        "\nall {} gallery boards to SVG and PDF: {:.2} s",
        gallery::entries().len(),
        time.as_secs_f64()
    );
    Ok(())
}

fn main() -> Fallible {
    scaling()?;
    whole_gallery()
}
