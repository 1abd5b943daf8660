//! The other forms: colours, hands, regions, the sheet's words and its printing.

use super::{FormCommon, blank, goals, inside};
use crate::board::{Colour, NamedRegion, Tint, Wrap};
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Scale, Section};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::edit::variants::bare;
use crate::messages::{Message, messages};
use crate::syntax::tree::{FreeLine, Number, PrintOption, Region, RegionBody, Spanned, Word};
use crate::text::fold;

messages! {
    enum SettingForm {
        Floors, FloorsHint, OneFloor,
        EastWest, NorthSouth,
        Line, LineHint, Closed,
        First, FirstListed,
        Player, PlayerHint,
        Neutral, NeutralHint,
        Kind, KindHint, Symbol,
        Facing, UsualFacing,
        Swap, SwapHint,
        Name,
        Paint,
        Supply, SupplyHint,
        Setup, SetupHint,
        Marbles,
        LastStarts,
        DrawAfter, Never,
        Region, RegionHint, Cells,
        Tint, AnyTint,
        Label, LabelHint, LabelText,
        Title, HungarianTitle,
        About, HungarianAbout,
        Author,
        Variant, VariantHint, VariantAbout, HungarianVariantAbout,
    }

    enum PrintForm {
        Name,
        Paper,
        Orientation,
        Best,
        Portrait,
        Landscape,
        Pitch,
        Marble,
        Usual,
        Copies,
        One,
        Overlay,
        Chequered,
        Points,
        NoNames,
    }
}

use SettingForm as Say;

pub(super) fn forms() -> Vec<Form> {
    let name = || Field::new("name", " {}", Say::Name, Input::Name);
    let colour = |key, role| {
        let paint = Field::new("paint", "", Say::Paint, Input::Paint);
        Form::new(key, Section::Players, role).with(name()).with(paint)
    };
    let words = |key, label: Say, input| {
        Form::new(key, Section::Sheet, Role::Setting).with(Field::new("text", " {}", label, input))
    };
    let moves = Input::Number(Scale { step: 10.0, ..Scale::whole(1, 100, 100_000) });
    vec![
        Form::new("floors", Section::Board, Role::Setting)
            .hinted(Say::FloorsHint)
            .with(super::count(Say::Floors, 2, 2, 16).or(Say::OneFloor)),
        Form::new("wrap", Section::Board, Role::Setting)
            .headless()
            .with(Field::new("east-west", "\nwrap east-west", Say::EastWest, Input::Switch))
            .with(Field::new("north-south", "\nwrap north-south", Say::NorthSouth, Input::Switch)),
        Form::new("extra line", Section::Board, Role::Extra)
            .headed("line")
            .unoffered()
            .named(Say::Line)
            .hinted(Say::LineHint)
            .with(Field::new("cells", " {}", Say::Cells, Input::Route))
            .with(Field::new("closed", ", closed", Say::Closed, Input::Switch)),
        Form::new("first", Section::Players, Role::Setting)
            .with(Field::new("player", " {}", Say::First, Input::Player).or(Say::FirstListed)),
        Form::new("swap", Section::Players, Role::Setting)
            .headless()
            .hinted(Say::SwapHint)
            .with(Field::new("swap", "swap", Say::Swap, Input::Switch)),
        colour("players", Role::Player)
            .with(Field::new("facing", "", Say::Facing, goals::sides()).or(Say::UsualFacing).rare())
            .named(Say::Player)
            .hinted(Say::PlayerHint)
            .drawn(Sketch::new(&["ox"])),
        colour("neutral", Role::Neutral)
            .named(Say::Neutral)
            .hinted(Say::NeutralHint)
            .drawn(Sketch::new(&["on", "nx"])),
        Form::new("kind", Section::Players, Role::Kind)
            .named(Say::Kind)
            .hinted(Say::KindHint)
            .drawn(Sketch::new(&["oK"]))
            .with(name())
            .with(Field::new("symbol", " as {}", Say::Symbol, Input::Symbol).rare()),
        Form::new("supply", Section::Start, Role::Rule)
            .named(Say::Supply)
            .hinted(Say::SupplyHint)
            .drawn(Sketch::new(&["ooo", "   ", "xxx"]))
            .with(super::count(Say::Marbles, 0, 12, 9999)),
        Form::new("setup", Section::Start, Role::Rule)
            .named(Say::Setup)
            .hinted(Say::SetupHint)
            .drawn(Sketch::new(&["o  ", "x*o", "*x*"]).hop([0, 0], [1, 1]))
            .with(super::count(Say::Marbles, 1, 3, 999))
            .with(inside())
            .with(Field::new("last starts", ", last starts", Say::LastStarts, Input::Switch)),
        Form::new("draw after", Section::Goals, Role::Setting)
            .with(Field::new("count", " {} moves", Say::DrawAfter, moves).or(Say::Never)),
        Form::new("region", Section::Regions, Role::Region)
            .named(Say::Region)
            .hinted(Say::RegionHint)
            .drawn(Sketch::new(&["**.", "**.", "..."]))
            .with(name())
            .with(Field::new("cells", " = {}", Say::Cells, Input::Cells))
            .with(Field::new("tint", "", Say::Tint, Input::Tint).or(Say::AnyTint)),
        Form::new("label", Section::Regions, Role::Extra)
            .named(Say::Label)
            .hinted(Say::LabelHint)
            .drawn(Sketch::new(&["...", ".*.", "..."]))
            .with(Field::new("cells", " {}", FormCommon::Where, Input::Region))
            .with(Field::new("text", " {}", Say::LabelText, Input::Line).needed()),
        words("board", Say::Title, Input::Line),
        words("about", Say::About, Input::Paragraph),
        words("board hu", Say::HungarianTitle, Input::Line),
        words("about hu", Say::HungarianAbout, Input::Paragraph),
        words("by", Say::Author, Input::Line),
        print_form(),
        Form::new("variant", Section::Variants, Role::Variant)
            .named(Say::Variant)
            .hinted(Say::VariantHint)
            .drawn(Sketch::new(&["o.o", "...", "x.n"]).arrow([0, 1], [2, 1]))
            .with(name())
            .with(Field::new("about", "", Say::VariantAbout, Input::Paragraph))
            .with(Field::new("about hu", "", Say::HungarianVariantAbout, Input::Paragraph).rare()),
    ]
}

fn print_form() -> Form {
    use PrintForm as Say;
    let papers = [("a5", "A5"), ("a3", "A3"), ("letter", "Letter"), ("legal", "Legal")];
    let papers = Input::choice(papers.map(|(word, label)| (word, Message::verbatim(label))));
    let ways = Input::choice([("portrait", Say::Portrait), ("landscape", Say::Landscape)]);
    let length = |key, pattern, label: Say, usual| {
        Field::new(key, pattern, label, Input::millimetres(4, usual, 200)).or(Say::Usual)
    };
    Form::new("print", Section::Sheet, Role::Setting)
        .named(Say::Name)
        .with(Field::new("paper", ", {}", Say::Paper, papers).or(Message::verbatim("A4")))
        .with(Field::new("way", ", {}", Say::Orientation, ways).or(Say::Best))
        .with(length("pitch", ", pitch {}mm", Say::Pitch, 20))
        .with(length("marble", ", marble {}mm", Say::Marble, 16))
        .with(
            Field::new("copies", ", copies {}", Say::Copies, Input::count(2, 2, 999)).or(Say::One),
        )
        .with(Field::new("overlay", ", overlay", Say::Overlay, Input::Switch))
        .with(Field::new("chequered", ", chequered", Say::Chequered, Input::Switch))
        .with(Field::new("points", ", points", Say::Points, Input::Switch))
        .with(Field::new("no names", ", no names", Say::NoNames, Input::Switch))
}

pub(in crate::edit::forms) fn text(key: &str, text: &str) -> Option<Phrase> {
    Some(blank(key)?.with("text", Value::word(text)))
}

pub(in crate::edit::forms) fn count(key: &str, count: &Number) -> Option<Phrase> {
    Some(blank(key)?.with("count", Value::count(count)))
}

/// A region that only serves `remove` has no cells to show.
pub(in crate::edit::forms) fn region(
    name: &Word,
    body: &RegionBody,
    owner: Option<Colour>,
    document: &Document,
) -> Option<Phrase> {
    let board = document.board()?;
    let common = board.design().regions.iter().filter(|_| owner.is_none());
    // A common region that differs from player to player is shown as the first has it.
    let seats = board.seats().filter(|&seat| owner.is_none_or(|owner| owner == seat));
    let is_it = |region: &&NamedRegion| fold(&region.name) == fold(&name.value);
    let region = common.chain(seats.flat_map(|seat| &board.player(seat).regions)).find(is_it)?;
    let tint = match region.tint {
        Tint::Automatic => None,
        Tint::Unmarked => Some(Value::word("none")),
        Tint::Paint(paint) => Some(Value::word(paint.to_string())),
    };
    let written = match body {
        RegionBody::Areas(areas) => bare(document.text, areas.span).trim().to_owned(),
        RegionBody::Picture(picture) => {
            let drawn = bare(document.text, picture.span);
            drawn[drawn.find('{')?..].to_owned()
        }
    };
    let phrase = blank("region")?.with("name", Value::word(&name.value));
    Some(
        phrase
            .with("cells", Value::Region { written, cells: region.cells.clone() })
            .with("tint", tint),
    )
}

pub(in crate::edit::forms) fn label(
    region: &Region,
    text: &Word,
    document: &Document,
) -> Option<Phrase> {
    Some(self::text("label", &text.value)?.with("cells", Value::region(region, document)))
}

pub(in crate::edit::forms) fn first(player: &Word) -> Option<Phrase> {
    Some(blank("first")?.with("player", Value::word(&player.value)))
}

pub(in crate::edit::forms) fn wrap(wrap: Wrap) -> Option<Phrase> {
    let phrase = blank("wrap")?.with("east-west", Value::switch(wrap.east_west));
    Some(phrase.with("north-south", Value::switch(wrap.north_south)))
}

pub(in crate::edit::forms) fn line(line: &FreeLine) -> Option<Phrase> {
    let names: Vec<String> = line.cells.iter().map(|cell| cell.value.to_string()).collect();
    let phrase = blank("extra line")?.with("cells", Value::Word(names.join(" ")));
    Some(phrase.with("closed", Value::switch(line.closed)))
}

pub(in crate::edit::forms) fn print<'o>(
    options: impl Iterator<Item = &'o Spanned<PrintOption>>,
    document: &Document,
) -> Option<Phrase> {
    let with = |phrase: Phrase, option: &Spanned<PrintOption>| match &option.value {
        PrintOption::Overlay => phrase.with("overlay", Value::On),
        PrintOption::Paper(_) => {
            let paper = document.written(option.span).trim().to_lowercase();
            phrase.with("paper", (paper != "a4").then_some(Value::Word(paper)))
        }
        PrintOption::Landscape(true) => phrase.with("way", Value::word("landscape")),
        PrintOption::Landscape(false) => phrase.with("way", Value::word("portrait")),
        PrintOption::Pitch(length) => phrase.with("pitch", Value::Number(length.value)),
        PrintOption::Marble(length) => phrase.with("marble", Value::Number(length.value)),
        PrintOption::Copies(count) => phrase.with("copies", Value::count(count)),
        PrintOption::Chequered => phrase.with("chequered", Value::On),
        PrintOption::Points => phrase.with("points", Value::On),
        PrintOption::NoNames => phrase.with("no names", Value::On),
    };
    Some(options.fold(blank("print")?, with))
}
