//! The parts of a board that are tinted and outlined: its regions, and the places to connect.

use super::theme::{Theme, blend, has_hue};
use super::words::SheetMeaning;
use crate::board::{Board, CellSet, Colour, Colours, Condition, Paint, Tint};
use crate::describe::{marked_regions, own_regions};
use crate::messages::Message;

/// What has one look, and one entry in the key.
pub(super) struct Zone<'z> {
    /// Each has an outline of its own.
    pub parts: Vec<&'z CellSet>,
    pub look: Look,
    pub purpose: Purpose<'z>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    /// Its place among the theme's styles.
    pub style: usize,
    pub tint: Tint,
}

pub(super) enum Purpose<'z> {
    Common(&'z str),
    /// The names by which players know it.
    Own(Vec<(Colour, &'z str)>),
    /// The players who have a condition on connecting its parts.
    ToJoin(Colours),
}

pub(super) fn all(board: &Board) -> Vec<Zone<'_>> {
    let mut zones = Vec::new();
    for (style, region) in marked_regions(board) {
        let look = Look { style, tint: region.tint };
        zones.push(Zone {
            parts: vec![&region.cells],
            look,
            purpose: Purpose::Common(&region.name),
        });
    }
    add_own(board, &mut zones);
    add_sides(board, &mut zones);
    zones
}

fn add<'z>(zones: &mut Vec<Zone<'z>>, parts: Vec<&'z CellSet>, tint: Tint, purpose: Purpose<'z>) {
    let style = zones.last().map_or(0, |last| last.look.style + 1);
    zones.push(Zone { parts, look: Look { style, tint }, purpose });
}

fn add_own<'z>(board: &'z Board, zones: &mut Vec<Zone<'z>>) {
    for seat in board.seats() {
        for region in own_regions(board, seat) {
            let (parts, name) = (vec![&region.cells], (seat, region.name.as_str()));
            match zones.iter_mut().find(|zone| zone.parts == parts) {
                Some(Zone { purpose: Purpose::Own(names), .. }) => names.push(name),
                _ => add(zones, parts, region.tint, Purpose::Own(vec![name])),
            }
        }
    }
}

/// A place that has a name is marked by that, or not at all if its designer says so.
fn add_sides<'z>(board: &'z Board, zones: &mut Vec<Zone<'z>>) {
    let design = board.design();
    let named = design.regions.iter().chain(design.players.iter().flat_map(|it| &it.regions));
    let is_unnamed = |cells: &&CellSet| named.clone().all(|region| region.cells != **cells);
    for seat in board.seats() {
        for condition in board.player(seat).bare_conditions() {
            let Condition::Connect { regions, .. } = condition else { continue };
            let parts: Vec<&CellSet> = regions.iter().filter(is_unnamed).collect();
            match zones.iter_mut().find(|zone| zone.parts == parts) {
                _ if parts.is_empty() => {}
                Some(Zone { purpose: Purpose::ToJoin(seats), look, .. }) => {
                    *seats = seats.union(Colours::only(seat));
                    look.tint = tint_for(board, *seats);
                }
                _ => {
                    let seats = Colours::only(seat);
                    add(zones, parts, tint_for(board, seats), Purpose::ToJoin(seats));
                }
            }
        }
    }
}

/// What is one player's alone has a tint of that colour.
fn tint_for(board: &Board, seats: Colours) -> Tint {
    let Some(seat) = seats.iter().next().filter(|_| seats.len() == 1 && !board.is_puzzle()) else {
        return Tint::Automatic;
    };
    let paint = board.colour(seat).paint;
    let is_white = paint.is_light() && !has_hue(paint);
    Tint::Paint(if is_white { Paint::WHITE } else { blend(Theme::COLOUR.cell, paint, 0.22) })
}

impl Zone<'_> {
    pub fn meaning(&self, board: &Board) -> Message {
        match &self.purpose {
            Purpose::Common(name) => board.region_word(name),
            Purpose::Own(names) => {
                Message::all_of(names.iter().map(|&(seat, name)| SheetMeaning::OwnRegion {
                    region: board.region_word(name),
                    colour: board.colour_word(seat),
                }))
            }
            Purpose::ToJoin(seats) if seats.len() == board.seats().len() => {
                SheetMeaning::ToJoin { what: self.sort_of_place(board) }.into()
            }
            Purpose::ToJoin(seats) => {
                let colour = Message::all_of(seats.iter().map(|seat| board.colour_word(seat)));
                SheetMeaning::ToJoinFor { what: self.sort_of_place(board), colour }.into()
            }
        }
    }

    fn sort_of_place(&self, board: &Board) -> &'static str {
        if self.parts.iter().all(|cells| cells.len() == 1) {
            "cell"
        } else if self.parts.iter().all(|cells| cells.difference(&board.tables().edge).is_empty()) {
            "side"
        } else {
            "area"
        }
    }

    /// In the words of the source, for a plate, which has no language.
    pub fn name(&self, board: &Board) -> String {
        let of_seat = |seat, name| format!("{name} ({})", board.colour_name(seat));
        let names: Vec<String> = match &self.purpose {
            Purpose::Common(name) => vec![(*name).to_owned()],
            Purpose::Own(names) => names.iter().map(|&(seat, name)| of_seat(seat, name)).collect(),
            Purpose::ToJoin(seats) if seats.len() == board.seats().len() => vec!["connect".into()],
            Purpose::ToJoin(seats) => seats.iter().map(|seat| of_seat(seat, "connect")).collect(),
        };
        names.join(", ")
    }
}
