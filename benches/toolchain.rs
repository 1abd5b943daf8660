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
    let rolling = |layout: &str| {
        (
            layout.to_owned(),
            format!(
                "layout {layout}
arrows west"
            ),
        )
    };
    let inward = |layout: &str| {
        (
            layout.to_owned(),
            format!(
                "layout {layout}
grooves inward along any"
            ),
        )
    };
    let torus = |side: usize| {
        let source = format!(
            "layout square {side} x {side}
wrap east-west
wrap north-south"
        );
        (
            format!("torus {side} x {side}"),
            source
                + "
move place",
        )
    };
    let points = |side: usize| {
        let row = vec!["o"; side].join("-");
        let joins = vec!["|"; side].join("X");
        let picture = vec![row; side].join(&format!(
            "
{joins}
"
        ));
        (
            format!("points {side} x {side}"),
            format!(
                "layout points {{
{picture}
}}
move place"
            ),
        )
    };
    let segments = |side: usize| {
        let end = 20 * (side - 1);
        let both = |at: usize| {
            format!(
                "segment row{at} from (0mm, {at}mm) to ({end}mm, {at}mm)
\
                 segment column{at} from ({at}mm, 0mm) to ({at}mm, {end}mm)
"
            )
        };
        let curves: String = (0..=end).step_by(20).map(both).collect();
        (
            format!("segments {side} x {side}"),
            format!(
                "layout arcs {{
{curves}}}
move place"
            ),
        )
    };
    let sides = [10, 32, 64];
    [
        ["square 10 x 10", "square 32 x 32", "square 64 x 64"].map(rolling),
        ["hex 6", "hex 19", "hex 37"].map(rolling),
        ["triangles 10", "triangles 32", "triangles 64"].map(rolling),
        ["tiling cairo 5 x 5", "tiling cairo 16 x 16", "tiling cairo 32 x 32"].map(inward),
        ["tiling kagome 6 x 6", "tiling kagome 18 x 18", "tiling kagome 36 x 36"].map(inward),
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
        let source = source
            + "
win when line 3";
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
