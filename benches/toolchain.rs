//! How long a board takes from text to sheet, and how fast the engine plays. Run `cargo bench --bench toolchain`.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use totike::{Game, Sheet, SheetOptions, gallery};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The median time of some work, repeated for about half a second.
fn median(mut work: impl FnMut() -> Fallible) -> Fallible<Duration> {
    let (begun, mut times) = (Instant::now(), Vec::new());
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
            black_box((Sheet::new(&board, &SheetOptions::default())?.svg_pages().collect::<Vec<_>>(), board.to_json()));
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
            let sheet = Sheet::new(&totike::compile(entry.source, entry.name).into_board()?, &SheetOptions::default())?;
            black_box((sheet.svg_pages().collect::<Vec<_>>(), sheet.pdf()?));
        }
        Ok(())
    })?;
    println!("\nall {} gallery boards to SVG and PDF: {:.2} s", gallery::entries().len(), time.as_secs_f64());
    Ok(())
}

fn engine() -> Fallible {
    const PLIES: u64 = 20_000;
    println!("\n{:10}{:24}{:>16}{:>16}", "family", "random play on", "made a second", "listed a second");
    let boards = [
        "connect-four",
        "totike-rosette",
        "solitaire-english",
        "castle",
        "hopp-kopp",
        "pylos",
        "emeletes-amoba-thrifty",
        "abalone",
        "akiba",
        "pikk-pakk-3",
        "rotary",
    ];
    for entry in boards.into_iter().filter_map(gallery::find) {
        let board = totike::compile(entry.source, entry.name).into_board()?;
        let game = Game::new(&board);
        let listed = game.play_at_random(PLIES)?;
        let seconds = median(|| Ok(black_box(game.play_at_random(PLIES)).map(drop)?))?.as_secs_f64();
        println!(
            "{:10}{:24}{:>16.0}{:>16.0}",
            entry.family,
            entry.name,
            PLIES as f64 / seconds,
            listed as f64 / seconds
        );
    }
    Ok(())
}

fn main() -> Fallible {
    scaling()?;
    whole_gallery()?;
    engine()
}
