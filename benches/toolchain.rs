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

fn scaling() -> Fallible {
    println!("{:22}{:>7}{:>10}{:>12}", "compile, check, draw", "cells", "ms", "µs a cell");
    let layouts = [
        "square 10 x 10",
        "square 20 x 20",
        "square 32 x 32",
        "square 64 x 64",
        "hex 6",
        "hex 37",
        "triangles 10",
        "triangles 64",
    ];
    for layout in layouts {
        let source = format!("layout {layout}\narrows west\nwin when line 4");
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
