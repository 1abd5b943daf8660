//! The board file's JSON Schema and its reader take the same files, wherever a schema can say it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use totike::{Code, Diagnostic};

use crate::support::files_in;

/// What only the reader can see, by a part of its message. docs/board-file.md has the same list.
const BEYOND_A_SCHEMA: [&str; 26] = [
    // A name must be one that the file declares.
    "which it lacks",
    "is not a player",
    "but that is a player",
    "must be marbles of other players",
    "the players' colours must come first",
    // Order, and names that are the same but for their spelling or the fields beside them.
    "is listed twice or out of order",
    "two colours have the same name",
    "has the name of a colour, or of another kind",
    "the start has two marbles on",
    "holds a cell twice",
    "shares a cell with an earlier one",
    "two translations have the same language",
    // One number against another.
    "a least number is greater than its most",
    "a distance begins at 0, or runs backwards",
    "and for no more than it has",
    "has a rank out of range",
    "a line has more cells than the board",
    "lies outside the `frame`",
    // Geometry.
    "lies on two lines that run the same way",
    "do not go anticlockwise round its centre",
    "does not lie on exactly one line in each direction",
    "does not run the way its heading says",
    "is not a path along the lines",
    "does not rest on the four cells under it",
    "has nothing to rest on",
    "would print on more than 1000 pages",
];

/// The checks that a source gets too, which reason about play and paper.
const CHECKS: [Code; 6] = [
    Code::Unwinnable,
    Code::AlreadyWon,
    Code::NoFirstMove,
    Code::SetupTooBig,
    Code::OverlayTooBig,
    Code::OverlayOffHoles,
];

/// Small boards with every layout and, between them, every field.
const SOURCES: [&str; 15] = [
    "board \"T\"\nabout \"A\"\nby \"B\"\nlayout square 3 x 3\nregion top = row 3\narrows south\nsupply 4\n\
     move roll, from top\nmove turn\nmove sidestep, up to 2\nwin when line 3\ndraw after 20 moves\nclaim draw\n\
     claim light can win\nclaim dark cannot win\nclaim dark wins\nprint a4, landscape",
    "layout square 2 x 2\nfloors 2\nsupply 5\nmove place in all except a1\nstart light in a1\nmove lift\n\
     take back 1 to 2 after square\nwin when reach a1.2\nlose when stuck",
    "layout square 3 x 2\nsetup 1 in row 1\nmove step\nmove jump, offer\nwin when taken 1\nlose when fewer than 1\n\
     score furthest north",
    "layout hex 2\nneutral red\nstart red in b2\nmove insert, from edge, edge drops\n\
     move push, up to 2, length 1 to 3, distance any, gather\nmove shift\nwin when surround red\nwin when fill b1 + a2",
    "layout triangles 2\nplayers red, green, blue\nmove place\nwin when line 2",
    "layout rings 2 x 3\nstart light in a1\nstart dark in a2\nmove step\n\
     move fly, distance 2, onto enemy\nwin when north of enemy and reach b2",
    "layout arcs {\n  rosette petals 3 at 45mm radius 45mm\n}\nmove place\nwin when line 3",
    "layout square 4 x 1\nplayers peg\nstart peg in a1 + b1 + d1\nmove jump, over own, chain\nwin when left 1 in b1\n\
     claim solvable",
    "layout free {\n  cell a1 at (0mm, 0mm)\n  cell b1 at (25mm, 0mm)\n  cell a2 at (0mm, 25mm)\n  line a1 b1 a2, closed\n}\n\
     move place\nwin when line 2",
    "board hu \"C\"\nabout hu \"L\"\nlayout square 3 x 3\nwrap east-west\nwrap north-south\nline a1 c2, closed\n\
     region goal = a1\nregion aside = b1\ncolour goal \"gold\"\ncolour aside \"none\"\nlabel goal \"G\"\n\
     label b2 \"H\"\nfirst dark\nmove place\nmove step\nmove sidestep\nwin when line 3\n\
     print chequered, points, no names\nvariant quick {\n  supply 3\n}",
    "layout points {\no-o\n|/\no\n}\nmove place\nwin when line 2",
    "layout tiling cairo 1\nmove place\nwin when line 2",
    "layout square 3 x 3\nneutral wall\nstart light in a1\nstart dark king in c3\nkind king { move step, distance furthest }\n\
     move jump, chain, no take\nmove step, to edge, then spread with wall, same marble\nmove turn, around b2, by 6\n\
     take flanked\nswap\nwin when shape { oo } and not ring\nscore largest group",
    "layout hex 2\nfirst dark\nsetup 1\nmove jump, offer\nmove turn, by 2\nmove push, compulsory\nwin when taken 1",
    "layout square 2 x 2\nfloors 2\nmove place, then place\nflip neighbours\ntake back 1 after line 2\nscore territory",
];

const SQUARE: usize = 0;
const FLOORS: usize = 1;
const RUNS: usize = 3;
const FREE: usize = 8;

fn sample(index: usize) -> Value {
    let source = SOURCES[index];
    let variant: &[&str] = if source.contains("variant quick") { &["quick"] } else { &[] };
    let board = totike::compile_variant(source, "test", variant).into_board().unwrap();
    serde_json::from_str(&board.to_json()).unwrap()
}

/// The samples, and then the fixtures of each format.
fn files() -> Vec<Value> {
    let released = ["tests/fixtures/format-1", "tests/fixtures/format-2"]
        .into_iter()
        .flat_map(|folder| files_in(folder, "json"));
    let released = released.filter(|path| path.to_str().unwrap().ends_with(".board.json"));
    let released =
        released.map(|path| serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap());
    (0..SOURCES.len()).map(sample).chain(released).collect()
}

struct Judges {
    schema: jsonschema::Validator,
    disagreements: BTreeSet<String>,
    /// How many files both took, both refused, and only the reader could refuse.
    tally: [usize; 3],
}

impl Judges {
    fn new() -> Self {
        let schema = serde_json::from_str(&totike::schema()).unwrap();
        assert!(jsonschema::meta::is_valid(&schema));
        Self {
            schema: jsonschema::validator_for(&schema).unwrap(),
            disagreements: BTreeSet::new(),
            tally: [0; 3],
        }
    }

    /// Whether the schema takes a file, and what the reader has against it.
    fn verdicts(&self, file: &Value) -> (bool, Vec<Diagnostic>) {
        let loaded = totike::load(&file.to_string());
        (
            self.schema.is_valid(file),
            loaded.diagnostics().iter().filter(|found| found.is_error()).cloned().collect(),
        )
    }

    fn compare(&mut self, file: &Value, change: &str) {
        let is_beyond = |fault: &&Diagnostic| {
            CHECKS.contains(&fault.code())
                || BEYOND_A_SCHEMA.iter().any(|cause| fault.message().contains(cause))
        };
        let (is_valid, faults) = self.verdicts(file);
        match (is_valid, faults.is_empty()) {
            (true, true) => self.tally[0] += 1,
            (false, false) => self.tally[1] += 1,
            (true, false) => {
                self.tally[2] += 1;
                let sayable = faults.iter().filter(|fault| !is_beyond(fault));
                self.disagreements
                    .extend(sayable.map(|fault| format!("{change}: only the reader says {fault}")));
            }
            (false, true) => {
                let fault = self.schema.validate(file).unwrap_err();
                self.disagreements
                    .insert(format!("{change}: only the schema refuses, by {}", fault.schema_path));
            }
        }
    }

    fn try_value(&mut self, file: &Value, pointer: &str, value: &Value) {
        let shown: String = value.to_string().chars().take(100).collect();
        self.compare(
            &with(file, pointer, value.clone()),
            &format!("{} {pointer} = {shown}", file["layout"]),
        );
    }

    fn assert_agreement(self) {
        let lines: Vec<&str> = self.disagreements.iter().map(String::as_str).take(40).collect();
        assert!(
            lines.is_empty(),
            "{} disagreements:\n{}",
            self.disagreements.len(),
            lines.join("\n")
        );
        assert!(self.tally.iter().all(|&count| count > 50), "{:?}", self.tally);
        println!("both take, both refuse, beyond a schema: {:?}", self.tally);
    }
}

/// A file with one value replaced, or one field added.
fn with(file: &Value, pointer: &str, value: Value) -> Value {
    let mut file = file.clone();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match file.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    file
}

/// A value in a file. Its role is its pointer without the indices, but with each `kind` on the way.
struct Place<'v> {
    pointer: String,
    role: String,
    value: &'v Value,
}

fn places(file: &Value) -> Vec<Place<'_>> {
    let mut places = vec![Place { pointer: String::new(), role: String::new(), value: file }];
    let mut next = 0;
    while let Some(Place { pointer, role, value }) = places.get(next) {
        let kind = value["kind"].as_str().unwrap_or_default();
        let items = value.as_array().into_iter().flatten().enumerate();
        let items = items.map(|(index, value)| Place {
            pointer: format!("{pointer}/{index}"),
            role: format!("{role}/*"),
            value,
        });
        let fields = value.as_object().into_iter().flatten();
        let fields = fields.map(|(key, value)| Place {
            pointer: format!("{pointer}/{key}"),
            role: format!("{role}/{kind}:{key}"),
            value,
        });
        let inner: Vec<Place> = items.chain(fields).collect();
        places.extend(inner);
        next += 1;
    }
    places.split_off(1)
}

/// Values of every other type, and for its own type those on both sides of each bound.
fn odd_values(value: &Value) -> Vec<Value> {
    let of_its_type = match value {
        Value::Number(number) => json!([
            number.as_f64(),
            -1,
            -0.0,
            0,
            0.004,
            0.005,
            0.5,
            1.0,
            2,
            69.9,
            70,
            4096,
            4097,
            10_000,
            10_000.1,
            30_000,
            30_000.1,
            65_536,
            u32::MAX,
            4_294_967_295.0,
            1_u64 << 32,
            1e11,
            -1e11,
            1.1e11,
            -1.1e11,
            u64::MAX,
            1e300,
        ]),
        Value::String(text) => {
            json!([
                text.to_uppercase(),
                format!("{text} "),
                format!("{text}\n"),
                "",
                "a1",
                "ő\u{202E}"
            ])
        }
        Value::Array(items) => {
            let mut reversed = items.clone();
            reversed.reverse();
            let longer =
                |extra| items.iter().chain(items.iter().cycle().take(extra)).collect::<Vec<_>>();
            json!([reversed, items.get(1..), items.get(..1), longer(1), longer(7), longer(17)])
        }
        Value::Object(fields) => {
            let without = |key: &String| {
                fields.clone().into_iter().filter(|(other, _)| other != key).collect()
            };
            fields.keys().map(without).chain([with(value, "/unknown", json!(1))]).collect()
        }
        _ => json!([false]),
    };
    let of_any_type = json!([null, true, 1, "x", [], [null], {}]);
    [of_its_type, of_any_type]
        .iter()
        .flat_map(|values| values.as_array().unwrap().clone())
        .collect()
}

#[test]
fn they_agree_on_odd_values_in_every_field() {
    let mut judges = Judges::new();
    let mut roles = BTreeSet::new();
    for file in &files() {
        assert!(
            matches!(judges.verdicts(file), (true, faults) if faults.is_empty()),
            "{}",
            file["title"]
        );
        for place in places(file) {
            // Moves and conditions have a role for each kind, since their fields differ.
            if roles.insert((place.role, place.value["kind"].to_string())) {
                odd_values(place.value)
                    .iter()
                    .for_each(|value| judges.try_value(file, &place.pointer, value));
            }
        }
    }
    let schema: Value = serde_json::from_str(&totike::schema()).unwrap();
    let declared = places(&schema)
        .into_iter()
        .filter_map(|place| Some(place.pointer.rsplit_once("/properties/")?.1.to_owned()));
    for field in declared.filter(|field| !field.contains('/')) {
        assert!(
            roles.iter().any(|(role, _)| role.ends_with(&format!(":{field}"))),
            "no sample has `{field}`"
        );
    }
    judges.assert_agreement();
}

/// Rules that are sound on one board may not be on another: this tries what ties fields together.
#[test]
fn they_agree_on_parts_of_one_board_in_another() {
    let files = files();
    let mut parts: BTreeMap<String, BTreeMap<String, &Value>> = BTreeMap::new();
    for place in files.iter().flat_map(places) {
        // One of each kind or set of fields, and a few of each other value.
        let likeness = match place.value {
            Value::Object(fields) => {
                format!(
                    "{} {:?} {}",
                    place.value["kind"],
                    fields.keys().collect::<Vec<_>>(),
                    place.value["offer"]
                )
            }
            Value::Array(items) => items.len().min(3).to_string(),
            Value::Number(_) => continue,
            other => other.to_string(),
        };
        let known = parts.entry(place.role).or_default();
        if known.len() < 9 || place.value["kind"].is_string() {
            known.entry(likeness).or_insert(place.value);
        }
    }
    let mut judges = Judges::new();
    for file in &files[..SOURCES.len()] {
        let mut roles = BTreeSet::new();
        for place in places(file).iter().filter(|place| roles.insert(place.role.clone())) {
            let donors = parts.get(&place.role).into_iter().flat_map(BTreeMap::values);
            donors.for_each(|value| judges.try_value(file, &place.pointer, value));
            // An object also gets each field that it lacks and another of its role has.
            let donors = parts.get(&place.role).into_iter().flat_map(BTreeMap::values);
            let fields: BTreeMap<_, _> =
                donors.filter_map(|donor| donor.as_object()).flatten().collect();
            for (key, value) in fields.into_iter().filter(|(key, _)| place.value.get(key).is_none())
            {
                judges.try_value(file, &format!("{}/{key}", place.pointer), value);
                judges.try_value(file, &format!("{}/{key}", place.pointer), &Value::Null);
            }
        }
    }
    judges.assert_agreement();
}

/// The reader's words for these are on the list of what no schema can say, or no mutation makes
/// them.
#[test]
fn both_refuse_what_a_schema_can_say() {
    let judges = Judges::new();
    let free = sample(FREE);
    let players = |count: usize| {
        let named = |list: &str, key: &str| {
            (0..count).map(|index| with(&free[list][0], key, json!(format!("p{index}")))).collect()
        };
        with(
            &with(&free, "/players", named("players", "/colour")),
            "/colours",
            named("colours", "/name"),
        )
    };
    assert!(matches!(judges.verdicts(&players(6)), (true, faults) if faults.is_empty()));
    let colours = |count| {
        (0..count)
            .map(|index| with(&free["colours"][0], "/name", json!(format!("p{index}"))))
            .collect()
    };
    assert!(
        matches!(judges.verdicts(&with(&players(2), "/colours", colours(16))), (true, faults) if faults.is_empty())
    );
    let cells =
        (1..=4097).map(|row| with(&free["cells"][0], "/name", json!(format!("a{row}")))).collect();
    let mut files = vec![
        players(7),
        with(&players(2), "/colours", colours(17)),
        with(&players(3), "/colours", colours(2)),
    ];
    files.push(with(&with(&free, "/players/0/win", json!([])), "/players/1/win", json!([])));
    let cases = [
        (FREE, "/cells", cells),
        (FREE, "/cells/1", free["cells"][0].clone()),
        (FREE, "/colours/1", free["colours"][0].clone()),
        (FREE, "/players/1", free["players"][0].clone()),
        (FREE, "/cells/0/rank/0", json!(0)),
        (FREE, "/cells/0/rank/0", json!(4097)),
        (FREE, "/lines/0/cells/1", json!("a1")),
        (FREE, "/lines/0/cells/1", json!("1a")),
        (FREE, "/players/0/colour", json!("two words")),
        (SQUARE, "/lines", json!([])),
        (SQUARE, "/lines/0/closed", json!(true)),
        (SQUARE, "/grooves/0", json!([])),
        (SQUARE, "/grooves/0", json!(["a2", "a1", "a2"])),
        (SQUARE, "/cells/0/rests_on", json!(["a1", "b1", "a2", "b2"])),
        (FLOORS, "/cells/4/rests_on", Value::Null),
        (FLOORS, "/cells/4/rests_on/1", json!("a1")),
        (RUNS, "/start/0/cells", json!(["b2", "b2"])),
    ];
    files.extend(
        cases.into_iter().map(|(index, pointer, value)| with(&sample(index), pointer, value)),
    );
    for (number, file) in files.iter().enumerate() {
        assert!(
            matches!(judges.verdicts(file), (false, faults) if !faults.is_empty()),
            "case {number}"
        );
    }
}

#[test]
fn they_agree_on_each_spelling_of_a_name_or_paint() {
    let judges = Judges::new();
    let free = sample(FREE);
    let assert_both = |file: Value, text: &str, is_sound: bool| {
        let (is_valid, faults) = judges.verdicts(&file);
        assert_eq!([is_valid, faults.is_empty()], [is_sound; 2], "{text:?}");
    };
    let paints = [
        (
            &[
                "#AbC",
                "abc",
                "#abc1",
                "#aabbcc01",
                "aabbccf0",
                " red\n",
                "RebeccaPurple",
                "RGB (1 2 3)",
                "hsl(0, 5%, 5%)",
            ][..],
            true,
        ),
        (
            &[
                "",
                "#",
                "#ab",
                "#abcde",
                "#abc0",
                "#aabbcc00",
                "#red",
                "banana",
                "transparent",
                "rgb()",
                "cmyk(1 2 3)",
            ],
            false,
        ),
    ];
    for (texts, is_sound) in paints {
        texts.iter().for_each(|text| {
            assert_both(with(&free, "/colours/0/paint", json!(text)), text, is_sound)
        });
    }
    let names = [
        (
            &[
                "B2", "b02", "zzz65535", "b2.1", "b2.01", "b9999", "b59999", "b64999", "b65499",
                "b65529",
            ][..],
            true,
        ),
        (
            &[
                "b", "2", "b0", "b65536", "b100000", "aaaa2", "ő2", "b2.", "b2.0", "b+2", "b2\n",
                " b2", "b٢",
            ],
            false,
        ),
    ];
    for (texts, is_sound) in names {
        for text in texts {
            let renamed =
                with(&with(&free, "/cells/2/name", json!(text)), "/lines/0/cells/2", json!(text));
            assert_both(renamed, text, is_sound);
        }
    }
    let edges = [0x20, 0x7F, 0x9F, 0x2028, 0x202E, 0x2066, 0x2069, 0xFFFE, 0xFFFF, 0x1F415];
    for symbol in edges.into_iter().flat_map(|edge| edge - 1..=edge + 1).filter_map(char::from_u32)
    {
        let (is_valid, faults) = judges.verdicts(&with(&free, "/colours/0/symbol", json!(symbol)));
        assert_eq!(is_valid, faults.is_empty(), "{symbol:?}");
    }
}

#[test]
fn an_integer_means_the_same_however_it_is_written() {
    for file in files() {
        let mut floats = file.clone();
        for place in places(&file).iter().filter(|place| place.value.is_u64()) {
            *floats.pointer_mut(&place.pointer).unwrap() = json!(place.value.as_f64());
        }
        let version = &file["version"];
        let exponent = format!("\"version\":{version}0e-1");
        let json = floats.to_string().replace(&format!("\"version\":{version}.0"), &exponent);
        let read = |json: &str| totike::load(json).into_board().unwrap().to_json();
        assert!(json.contains(&exponent) && read(&json) == read(&file.to_string()));
    }
}

/// Nothing writes these forms, but the first release read them.
#[test]
fn the_reader_alone_takes_positional_forms() {
    let judges = Judges::new();
    for (pointer, value) in [("/claims/0", json!(["draw"])), ("/layout", json!({ "square": null }))]
    {
        assert!(
            matches!(judges.verdicts(&with(&sample(SQUARE), pointer, value)), (false, faults) if faults.is_empty())
        );
    }
}
