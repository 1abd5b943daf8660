//! Files of each format, which every later version must open. Never change one in `tests/fixtures/`.

use serde_json::Value;

use crate::support::{Desk, files_in};

/// `NAME.expected.json` has what `count` and `moves` gave for the source, and for the saved game.
#[test]
fn sources_board_files_and_saved_games_mean_what_they_did() {
    let desk = Desk::new();
    let folders = ["tests/fixtures/format-1", "tests/fixtures/format-2"];
    for source in folders.into_iter().flat_map(|folder| files_in(folder, "board")) {
        let path = |ending| source.with_extension(ending).to_str().unwrap().to_owned();
        let expected: Value =
            serde_json::from_str(&std::fs::read_to_string(path("expected.json")).unwrap()).unwrap();
        for file in ["board", "board.json"].map(path) {
            assert_eq!(
                Value::from(desk.run(&["count", &file, "--depth", "2", "--json"]).json()),
                expected["counts"],
                "{file}"
            );
        }
        let [compiled, loaded] = ["board", "board.json"].map(|ending| {
            totike::read(&std::fs::read(path(ending)).unwrap(), "").into_board().unwrap().to_json()
        });
        assert_eq!(compiled, loaded, "{}", source.display());
        let resumed = &desk.run(&["play", &path("game.json"), "--json"]).json()[0];
        let mut moves: Vec<Value> = resumed["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|legal| legal["move"].clone())
            .collect();
        moves.sort_by_key(Value::to_string);
        for field in ["kinds", "swapped"] {
            assert_eq!(resumed.get(field), expected.get(field), "{}", source.display());
        }
        assert_eq!(
            [&resumed["marbles"], &resumed["to_move"], &moves.into()],
            [&expected["marbles"], &expected["to_move"], &expected["moves"]]
        );
    }
}
