//! Time limits and signals. The searches here would take hours, so a test that ends has shown that
//! they stop.

use serde_json::json;

use crate::support::Desk;

#[test]
fn a_time_limit_stops_every_kind_of_thinking() {
    let desk = Desk::new();
    desk.write("wide.board", "layout square 60 x 60\nmove place\nmove step\nwin when line 2");
    for board in ["pylos", "abalone", "connect-four", "solitaire-french", "wide.board"] {
        let run = desk.run(&[
            "playtest", board, "--level", "5", "--games", "100000", "--time", "0.1", "--json",
        ]);
        let report = &run.json()[0];
        assert_eq!((run.code, &report["unfinished"]), (0, &json!(0)), "{board}");
        assert!(report["verdict"].to_string().contains("was stopped after"), "{report}");
    }
}

#[cfg(target_os = "linux")]
mod signals {
    use std::io::{BufRead, BufReader, Write, read_to_string};
    use std::os::unix::process::ExitStatusExt;

    use super::*;
    use crate::support::Running;

    const SIGNALS: [(&str, i32); 3] = [("HUP", 1), ("INT", 2), ("TERM", 15)];

    /// `env` sets what the signals do at first, whatever they do for the tests.
    fn start(desk: &Desk, signals: &str, line: &str) -> Running {
        let args = ["--default-signal", signals, env!("CARGO_BIN_EXE_totike")]
            .into_iter()
            .chain(line.split(' '));
        desk.converse("env", &args.filter(|arg| !arg.is_empty()).collect::<Vec<_>>())
    }

    fn send(desk: &Desk, signal: &str, running: &Running) {
        assert_eq!(
            desk.tool("sh", &["-c", &format!("kill -{signal} {}", running.0.id())], "").code,
            0
        );
    }

    fn wait_for_threads(running: &Running, count: usize) {
        while std::fs::read_dir(format!("/proc/{}/task", running.0.id())).unwrap().count() < count {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    #[test]
    fn a_killed_batch_says_so_and_has_only_true_answers() {
        let desk = Desk::new();
        for (signal, number) in SIGNALS {
            // In the first it is searching, and in the second it waits for input.
            for input in ["112233\n\n", "112233\n"] {
                let mut running = start(&desk, "", "solve connect-four --batch --json --memory 8");
                running.0.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
                let mut answers = BufReader::new(running.0.stdout.take().unwrap()).lines();
                assert!(answers.next().unwrap().unwrap().contains(r#""value":"win""#));
                send(&desk, signal, &running);
                assert!(answers.next().is_none());
                assert_eq!(running.0.wait().unwrap().code(), Some(128 + number));
            }
        }
    }

    #[test]
    fn a_killed_playtest_writes_its_report() {
        for (signal, number) in SIGNALS {
            let desk = Desk::new();
            let mut running =
                start(&desk, "", "playtest abalone --level 5 --threads 1 --report r.html --json");
            // The fourth thread is the one that waits for the games.
            wait_for_threads(&running, 4);
            send(&desk, signal, &running);
            assert!(
                read_to_string(running.0.stdout.take().unwrap())
                    .unwrap()
                    .starts_with(r#"{"games":0"#)
            );
            assert_eq!(running.0.wait().unwrap().code(), Some(128 + number));
            assert!(desk.read("r.html").contains("stopped after 0 of 100 games"));
        }
    }

    #[test]
    fn any_other_command_dies_of_the_signal() {
        let desk = Desk::new();
        for line in [
            "count abalone --depth 9 --sequences-only",
            "play kuba",
            "build abalone --watch --format json",
        ] {
            let mut running = start(&desk, "", line);
            let _input = running.0.stdin.take();
            wait_for_threads(&running, 2);
            send(&desk, "INT", &running);
            assert_eq!(running.0.wait().unwrap().signal(), Some(2), "{line}");
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let desk = Desk::new();
        for (signal, _) in SIGNALS {
            let mut running =
                start(&desk, &format!("--ignore-signal={signal}"), "solve connect-four --batch");
            let mut input = running.0.stdin.take().unwrap();
            let mut answers = BufReader::new(running.0.stdout.take().unwrap()).lines();
            for _ in 0..2 {
                input.write_all(b"112233\n").unwrap();
                assert!(answers.next().unwrap().unwrap().starts_with("red wins"));
                send(&desk, signal, &running);
            }
            drop(input);
            assert_eq!(running.0.wait().unwrap().code(), Some(0));
        }
    }
}
