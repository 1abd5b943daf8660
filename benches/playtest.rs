//! Random games and tree search beside their peers, on one thread. Run `cargo bench --bench
//! playtest`.
//! OpenSpiel needs `python3`.

#![allow(clippy::disallowed_methods)]

mod support;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;
use support::{Fallible, python_peer, timed};

const GAMES: u64 = 5_000_000;

/// A board, its name in OpenSpiel, and as many games as that plays in a second or two.
const CLASSICS: [(&str, &str, u32); 5] = [
    ("breakthrough", "breakthrough", 15_000),
    ("reversi", "othello", 3_000),
    ("draughts-english", "checkers", 5_000),
    ("hex", "hex(board_size=11)", 15_000),
    ("nine-mens-morris", "nine_mens_morris", 20_000),
];

/// Random games written for 7 x 6 alone, seven bits a column. Gives their plies.
#[inline(always)]
fn connect_four_by_hand(nth_bit: impl Fn(u64, u32) -> u64) -> u64 {
    const BOTTOM: u64 = 0x0408_1020_4081;
    let has_four = |own: u64| {
        [1, 6, 7, 8]
            .map(|step| (own & own >> step, step))
            .iter()
            .fold(0, |any, (pairs, step)| any | pairs & pairs >> (2 * step))
            != 0
    };
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut plies = 0;
    for _ in 0..black_box(GAMES) {
        let mut own = 0;
        let mut other = 0;
        for _ in 0..42 {
            let open = ((own | other) + BOTTOM) & (BOTTOM * 0b11_1111);
            (own, other) = (
                other,
                own | nth_bit(
                    open,
                    (((random.next_u64() >> 32) * u64::from(open.count_ones())) >> 32) as u32,
                ),
            );
            plies += 1;
            if has_four(other) {
                break;
            }
        }
    }
    plies
}

/// The peer gets the processor's bit instructions too.
#[allow(unsafe_code)]
fn fastest_by_hand() -> u64 {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn with_bit_instructions() -> u64 {
            connect_four_by_hand(|word, n| std::arch::x86_64::_pdep_u64(1 << n, word))
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has just said that it has them.
            return unsafe { with_bit_instructions() };
        }
    }
    connect_four_by_hand(|word, n| {
        1 << (0..n).fold(word, |rest, _| rest & (rest - 1)).trailing_zeros()
    })
}

fn totike(line: &str) -> Fallible<(String, f64)> {
    timed(
        Command::new(env!("CARGO_BIN_EXE_totike")).args(line.split(' ')).stderr(Stdio::null()),
        "",
    )
}

/// Games a second, plies a game and moves a turn, in about a second of random play.
fn at_random(board: &str) -> Fallible<[f64; 3]> {
    let (output, seconds) = totike(&format!(
        "playtest {board} --agent random --threads 1 --games {GAMES} --time 1.5 --json"
    ))?;
    let report: Value = serde_json::from_str(&output)?;
    let [games, plies, choices] = ["games", "mean_plies", "mean_branching"]
        .map(|field| report[field].as_f64().unwrap_or(0.0));
    Ok([games / seconds, plies, choices])
}

/// How many random games, or simulations of its search, OpenSpiel makes a second.
fn open_spiel(work: &str, game: &str, count: u32) -> Fallible<f64> {
    let mut peer = python_peer("run_open_spiel.py", "open_spiel==2.0.2")?;
    Ok(timed(peer.args([work, game, &count.to_string()]), "")?.0.trim().parse()?)
}

fn classics() -> Fallible {
    println!(
        "\n{:24}{:>16}{:>8}{:>12}{:>8}",
        "random games of", "a second", "plies", "OpenSpiel", "ratio"
    );
    for (board, game, count) in CLASSICS {
        let theirs = open_spiel("random", game, count)?;
        let [ours, plies, _] = at_random(board)?;
        println!("{board:24}{ours:>16.0}{plies:>8.0}{theirs:>12.0}{:>8.1}", ours / theirs);
    }
    Ok(())
}

fn main() -> Fallible {
    let begun = Instant::now();
    let plies = fastest_by_hand() as f64 / GAMES as f64;
    let by_hand = GAMES as f64 / begun.elapsed().as_secs_f64();
    let games = open_spiel("random", "connect_four", 100_000)?;
    let simulations = open_spiel("search", "connect_four", 200_000)?;
    let [ours, our_plies, _] = at_random("connect-four")?;
    println!(
        "random 7 x 6 games a second: totike {ours:.0} ({our_plies:.1} plies), by hand {by_hand:.0} ({plies:.1} plies), OpenSpiel {games:.0}"
    );
    println!("  {:.2} times the loop by hand, {:.0} times OpenSpiel", ours / by_hand, ours / games);

    // Level 5 makes one move of 200,000 simulations, and the game ends with its input.
    let ours = 200_000.0 / totike("play connect-four --computer red --level 5 --seed 1")?.1;
    println!(
        "simulations a second: totike {ours:.0}, OpenSpiel {simulations:.0}, {:.1} times as many",
        ours / simulations
    );

    classics()?;

    println!(
        "\n{:10}{:24}{:>16}{:>16}",
        "family", "random play on", "made a second", "listed a second"
    );
    let boards = "connect-four totike-hex totike-triangles totike-arcs solitaire-english castle hopp-kopp pylos abalone akiba pikk-pakk-3 rotary";
    for entry in boards.split(' ').filter_map(totike::gallery::find) {
        let [games, plies, choices] = at_random(entry.name)?;
        println!(
            "{:10}{:24}{:>16.0}{:>16.0}",
            entry.family,
            entry.name,
            games * plies,
            games * plies * choices
        );
    }
    Ok(())
}
