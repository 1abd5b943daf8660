//! Nothing that a user has on disk is lost to a command.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::Desk;

const SMALL: &str = "layout square 3 x 3\nmove place\nwin when line 3\n";
const LARGE: &str = "layout square 19 x 19\n";

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    for line in [
        "build n.board --out made --format svg,json,pdf,png,cutter --dpi 10",
        "playtest n.board --games 1 --report made/n.html",
        "play n.board --save made/n.game.json",
        "solve n.board --sheet made/n.best.pdf",
        "solve n.board --sheet made/n.best.svg",
        "booklet n.board --out made/n.all.pdf",
    ] {
        assert_eq!(desk.line(line).code, 0, "{line}");
    }
    let made = |name: &'static str| (name, fs::read(desk.path(&format!("made/n.{name}"))).unwrap());
    let mut files =
        Vec::from(["svg", "board.json", "pdf", "png", "cutter.svg", "html", "game.json"].map(made));
    files.extend(["best.pdf", "best.svg", "all.pdf"].map(made));
    let foreign: [&[u8]; 6] = [
        SMALL.as_bytes(),
        b"%PDF-1.7\nmy thesis",
        b"\x89PNG\r\n\x1a\nmy photograph",
        b"<svg xmlns=\"http://www.w3.org/2000/svg\"/>",
        b"<!doctype html><title>My page</title>",
        b"\0\x01\0\0 a font",
    ];
    files.extend(foreign.map(|bytes| ("foreign", bytes.to_vec())));
    let writers = [
        ("solve n.board --sheet o/n.pdf", "o/n.pdf", "best.pdf"),
        ("solve n.board --sheet o/n.svg", "o/n.svg", "best.svg"),
        ("playtest n.board --games 2 --report o/n.html", "o/n.html", "html"),
        ("booklet n.board --out o/n.pdf", "o/n.pdf", "all.pdf"),
        ("build n.board --out o --format svg --low-ink", "o/n.svg", "svg"),
        ("build n.board --out o --format pdf --low-ink", "o/n.pdf", "pdf"),
        ("build n.board --out o --format png --dpi 11", "o/n.png", "png"),
        ("build n.board --out o --format cutter", "o/n.cutter.svg", "cutter.svg"),
        ("build n.board --out o --format json", "o/n.board.json", "board.json"),
        ("play n.board --save o/n.game.json", "o/n.game.json", "none"),
    ];
    for (line, path, own) in writers {
        for (kind, bytes) in &files {
            desk.write(path, bytes);
            let run = desk.line(line);
            assert_eq!(
                run.code,
                if *kind == own { 0 } else { 2 },
                "{line} over {kind}: {}",
                run.err
            );
            assert!(
                *kind == own || fs::read(desk.path(path)).unwrap() == *bytes,
                "{line} over {kind}"
            );
        }
    }
}

#[test]
fn a_sheet_that_does_not_state_its_purpose_is_replaced_by_any() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    for line in [
        "solve n --sheet out/n.svg",
        "solve n --sheet out/n.pdf",
        "booklet n --out out/n.pdf",
        "build n --format svg,pdf",
    ] {
        desk.write("out/n.svg", "<svg data-page=\"1\" height=\"297mm\"></svg>");
        desk.write("out/n.pdf", "%PDF-1.7\n<xmp:CreatorTool>totike</xmp:CreatorTool>");
        assert_eq!(desk.line(line).code, 0, "{line}");
    }
}

#[test]
fn an_invented_board_is_never_replaced() {
    let desk = Desk::new();
    desk.write(
        "peg.board",
        "layout square 5 x 1\nplayers peg\nstart peg in a1 + b1\nmove jump\nwin when left 1",
    );
    let invent = || desk.line("invent peg.board --size 2 --rounds 2 --count 1 --json");
    let files = || fs::read_dir(desk.path("out")).unwrap().count();
    for _ in 0..2 {
        assert_eq!(invent().json()[0]["file"], "out/peg-seed1-01.board");
        assert_eq!(files(), 3);
    }
    let invented = desk.read("out/peg-seed1-01.board");
    let edited = format!("{invented}# my idea\n");
    desk.write("out/peg-seed1-01.board", &edited);
    for _ in 0..2 {
        let run = invent();
        assert!(run.code == 0 && run.err.contains("is in out/peg-seed1-01-2.board"), "{}", run.err);
        assert_eq!(run.json()[0]["file"], "out/peg-seed1-01-2.board");
        assert_eq!(desk.read("out/peg-seed1-01.board"), edited);
        assert_eq!(desk.read("out/peg-seed1-01-2.board"), invented);
        assert_eq!(files(), 4);
    }
}

#[test]
fn build_names_the_pages_that_it_removes() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    let page =
        |number, purpose| format!("<svg data-page=\"{number}\" data-sheet=\"{purpose}\"></svg>");
    desk.write("out/n-2.svg", page(2, "board"));
    desk.write("out/n-3.svg", page(3, "solution"));
    assert!(desk.line("build n --no-counters").out.contains("removed out/n-2.svg"));
    desk.write("out/n-2.svg", page(2, "board"));
    assert_eq!(
        desk.line("build n --no-counters --json").json()[0]["removed"],
        json!(["out/n-2.svg"])
    );
    assert!(!desk.path("out/n-2.svg").exists() && desk.path("out/n-3.svg").exists());
}

#[test]
fn saving_over_another_game_keeps_a_copy_of_it() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    desk.write("m.board", SMALL.replace("3 x 3", "4 x 4"));
    let save = |board, moves| desk.feed(&["play", board], &format!("{moves}\nsave o.json\n"));
    for moves in ["a1", "a1", "a1 b1"] {
        assert_eq!(save("n", moves).err, "");
    }
    for (board, moves, copy) in
        [("n", "a1", "o-2.json"), ("n", "c1", "o-3.json"), ("m", "c1", "o-4.json")]
    {
        let old = desk.read("o.json");
        let run = save(board, moves);
        assert!(run.code == 0 && run.err.contains(&format!("kept in {copy}")), "{}", run.err);
        assert!(desk.read(copy) == old && desk.read("o.json") != old);
    }
}

#[cfg(unix)]
#[test]
fn a_path_at_the_prompt_is_read_and_repeated_as_a_shell_would() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    let home = format!("HOME={}", desk.path("home").display());
    let program = env!("CARGO_BIN_EXE_totike");
    for (typed, file) in [
        ("~/game.json", "home/game.json"),
        ("\"~/our game.json\"", "home/our game.json"),
        ("my game.json", "my game.json"),
        ("Ann's $5 game.json", "Ann's $5 game.json"),
        ("-g.json", "-g.json"),
    ] {
        let run = desk.tool("env", &[&home, program, "play", "n"], &format!("a1\nsave {typed}\n"));
        assert!(desk.path(file).exists(), "{typed}: {}", run.err);
        let arguments =
            run.out.split_once("Go on with `totike ").unwrap().1.split('`').next().unwrap();
        let resumed = desk.tool("sh", &["-c", &format!("\"$0\" {arguments}"), program], "");
        assert!(resumed.out.contains("Move 1 was a1"), "{arguments}: {}", resumed.err);
    }
}

#[test]
fn an_input_is_never_its_own_output() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    for line in [
        "solve n.board --sheet n.board",
        "playtest n --report ./n.board",
        "booklet n.board --out n.board",
    ] {
        let run = desk.line(line);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains("a board's source"),
            "{}",
            run.err
        );
    }
    assert_eq!(desk.read("n.board"), SMALL);
    desk.line("build n.board --format json");
    let by_hand = desk.read("out/n.board.json").replace('\n', "\n\n");
    desk.write("out/n.board.json", &by_hand);
    assert_eq!(
        desk.line("build out/n.board.json --json").json()[0]["written"],
        json!(["out/n.svg"])
    );
    assert_eq!(desk.line("build n.board out/n.board.json").code, 2);
    assert_eq!(desk.read("out/n.board.json"), by_hand);
}

#[test]
fn page_two_of_a_board_and_a_board_named_like_it_keep_apart() {
    for (format, flags) in [("svg", "--format svg"), ("png", "--format png --dpi 10")] {
        for [first, second] in [["n", "n-2"], ["n-2", "n"]] {
            let desk = Desk::new();
            desk.write("n.board", LARGE);
            desk.write("n-2.board", SMALL);
            let page = |folder| fs::read(desk.path(&format!("{folder}/n-2.{format}"))).unwrap();
            assert_eq!(desk.line(&format!("build {first} {flags}")).code, 0);
            let before = page("out");
            assert_eq!(desk.line(&format!("build {second} {flags}")).code, 2);
            assert_eq!(desk.line(&format!("build {first} {second} {flags} --out both")).code, 2);
            assert!(page("out") == before && page("both") == before, "{first} then {second}");
        }
    }
}

#[test]
fn only_a_page_is_taken_for_a_stale_one() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    desk.write("out/n-2.svg", "my notes on data-page=\"2\"");
    assert_eq!(desk.line("build n.board --no-counters").code, 0);
    assert!(desk.path("out/n-2.svg").exists());
}

#[test]
fn two_players_of_one_saved_game_both_keep_their_moves() {
    let desk = Desk::new();
    desk.write("n.board", SMALL);
    desk.feed(&["play", "n.board", "--save", "g.json"], "a1\n");
    let args = ["play", "--resume", "g.json", "--save", "./g.json", "--json"];
    let mut slow = desk.converse(env!("CARGO_BIN_EXE_totike"), &args);
    let mut screen = BufReader::new(slow.0.stdout.take().unwrap());
    screen.read_line(&mut String::new()).unwrap();
    assert_eq!(desk.feed(&args, "b1\n").code, 0);
    slow.0.stdin.take().unwrap().write_all(b"c3\nb2\n").unwrap();
    let told = std::io::read_to_string(slow.0.stderr.take().unwrap()).unwrap();
    assert!(
        slow.0.wait().unwrap().code() == Some(2) && told.contains("saved in g-2.json"),
        "{told}"
    );
    let moves = |name| serde_json::from_str::<Value>(&desk.read(name)).unwrap()["moves"].clone();
    assert_eq!(
        [moves("g.json"), moves("g-2.json")],
        [json!(["a1", "b1"]), json!(["a1", "c3", "b2"])]
    );
}

#[test]
fn a_saved_game_that_was_not_read_whole_is_not_written_back() {
    let desk = Desk::new();
    desk.write("n.board", format!("board \"Amőba @\"\n{SMALL}"));
    desk.run(&["play", "n.board", "--save", "g.json"]);
    let spoil = |byte| if byte == b'@' { 0xFF } else { byte };
    let damaged: Vec<u8> = format!("\u{FEFF}{}", desk.read("g.json")).bytes().map(spoil).collect();
    desk.write("g.json", &damaged);
    assert_eq!(desk.feed(&["play", "g.json"], "a1\nsave\n").code, 2);
    assert!(
        fs::read(desk.path("g.json")).unwrap() == damaged
            && desk.read("g-2.json").contains(r#"["a1"]"#)
    );
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::{MetadataExt, symlink};

    use super::*;

    #[test]
    fn a_dangling_link_stays_and_leads_to_an_ordinary_file() {
        let desk = Desk::new();
        desk.write("n.board", SMALL);
        desk.write("kept/plain", "");
        symlink("next", desk.path("r.html")).unwrap();
        symlink("kept/r.html", desk.path("next")).unwrap();
        assert_eq!(desk.line("playtest n --games 1 --report r.html").code, 0);
        let mode = |name| fs::symlink_metadata(desk.path(name)).unwrap().mode();
        assert!(desk.path("r.html").is_symlink() && mode("kept/r.html") == mode("kept/plain"));

        for (name, target) in
            [("loop.html", "loop.html"), ("away.html", "unmounted/r.html"), ("s.html", "n.board")]
        {
            symlink(target, desk.path(name)).unwrap();
            assert_eq!(
                desk.line(&format!("playtest n --games 1 --report {name}")).code,
                2,
                "{name}"
            );
            assert!(desk.path(name).is_symlink());
        }
        assert!(desk.read("n.board") == SMALL && !desk.path("unmounted").exists());
    }

    #[test]
    fn two_outputs_cannot_share_a_file() {
        let desk = Desk::new();
        desk.write("n.board", SMALL);
        symlink("n.svg", desk.path("n.board.json")).unwrap();
        assert_eq!(desk.line("build n.board --out .").code, 2);
        assert!(!desk.path("n.svg").exists());
    }

    #[test]
    fn hard_links_stay_one_file() {
        let desk = Desk::new();
        desk.write("a/n.board", SMALL.replace(' ', "   "));
        desk.feed(&["play", "a/n.board", "--save", "a/g.json"], "a1\n");
        desk.line("build a/n.board --out a --format json");
        let names = ["n.board", "g.json", "n.board.json"];
        for name in names {
            fs::hard_link(desk.path(&format!("a/{name}")), desk.path(name)).unwrap();
        }
        assert_eq!(desk.line("fmt n.board").code, 0);
        assert_eq!(desk.read("a/n.board"), SMALL);
        desk.feed(&["play", "g.json"], "b1\nsave\n");
        desk.write("n.board", LARGE);
        desk.line("build n.board --out . --format json");
        assert!(
            desk.read("a/g.json").contains(r#"["a1","b1"]"#)
                && desk.read("a/n.board.json").contains("s19")
        );
        assert_eq!(fs::read_dir(desk.path(".")).unwrap().count(), names.len() + 1);
    }
}
