//! One move: what was played and from which rack, its notes, and what could have been played.

use egui::{Align, Ui, Vec2, vec2};
use parlour_games::Seat;
use parlour_games::scrabble::RACK;
use parlour_play::scrabble::{Definition, NoPlays, PlayRow, Study};

use super::StudyPage;
use crate::kit::{Button, ListRow, TextField, access, icons, layout, text};
use crate::scrabble::art::tile::TileArt;
use crate::scrabble::intent::StudyIntent;
use crate::scrabble::is_small;
use crate::theme::{Theme, size, space};

const TILE: f32 = 32.0;
const SET_RACK: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, page: &mut StudyPage) -> Option<StudyIntent> {
    ui.spacing_mut().item_spacing.y = space::XS;
    // What comes and goes has a scope of its own, so that the rest keep their ids.
    let (is_small, mut asked) = (is_small(ui), None);
    if is_small {
        ui.push_id("heading", |ui| heading(ui, page));
    }
    // A small screen has room for only a few plays, so there they come first.
    let plays_are_first = is_small && page.shows_plays();
    if plays_are_first {
        asked = ui.push_id("plays", |ui| plays(ui, page)).inner;
    }
    ui.push_id("story", |ui| text::strong(ui, &page.study.story()));
    let racked = ui.push_id("rack", |ui| rack(ui, page)).inner;
    ui.push_id("notes", |ui| notes(ui, &page.study));
    if !plays_are_first {
        asked = ui.push_id("plays", |ui| plays(ui, page)).inner;
    }
    page.is_newly_picked = false;
    asked.or(racked)
}

/// Which move it is, with the totals, or over the plays with the rack that they are from.
fn heading(ui: &mut Ui, page: &StudyPage) {
    let (study, totals) = (&page.study, &page.study.step().totals);
    let total =
        |seat: Seat| format!("{} {}", study.round().name(seat), text::figure(totals[seat.index()]));
    let detail = match page.shows_plays() {
        true => format!("Plays from {}", study.rack()),
        false => Seat::all(totals.len()).map(total).collect::<Vec<_>>().join(", "),
    };
    text::caption(ui, &format!("{}. {detail}", study.heading()));
}

pub(super) fn rack_in_words(rack: &str) -> String {
    let name = |tile: char| if tile == '?' { "blank".to_owned() } else { tile.to_string() };
    format!("Rack: {}", rack.chars().map(name).collect::<Vec<_>>().join(", "))
}

fn rack(ui: &mut Ui, page: &mut StudyPage) -> Option<StudyIntent> {
    let Some(typed) = &mut page.typed_rack else { return rack_in_tiles(ui, &page.study) };
    let is_set = layout::row(ui, |ui| {
        let field = TextField::new("Rack", typed).hint("Rack: RETAIN?");
        let field = field.width(ui.available_width() - SET_RACK - space::S);
        let field = field.refused(page.problem.is_some()).show(ui);
        page.problem.take_if(|_| field.response.changed());
        Button::new("Set Rack").width(SET_RACK).clicked(ui) || field.submitted
    });
    let round = page.study.round();
    if let Some(problem) = &page.problem {
        text::problem(ui, problem);
    } else if round.outcome().is_some() && round.practice().is_none() {
        text::caption(ui, "The result stands. Racks are kept in a copy of the game, in History.");
    }
    is_set.then_some(StudyIntent::SetRack)
}

fn rack_in_tiles(ui: &mut Ui, study: &Study) -> Option<StudyIntent> {
    let rack = Some(study.rack()).filter(|rack| !rack.is_empty())?;
    layout::row(ui, |ui| {
        let step =
            ((ui.available_width() - size::CONTROL - space::S) / RACK as f32).min(TILE + space::XS);
        let (id, room) = ui.allocate_space(vec2(step * RACK as f32, step));
        access::cell(ui, room, id, &rack_in_words(&rack));
        for (slot, letter) in rack.to_uppercase().chars().take(RACK).enumerate() {
            let centre = room.left_center() + Vec2::X * step * (slot as f32 + 0.5);
            TileArt::new(&Theme::of(ui), letter).paint(ui.painter(), centre, step - size::LIP);
        }
        let change = Button::icon_only(icons::PENCIL_SIMPLE, "Change the rack");
        (study.takes_rack() && change.clicked(ui)).then_some(StudyIntent::EditRack)
    })
}

fn notes(ui: &mut Ui, study: &Study) {
    let (colours, note) = (Theme::of(ui).colours, study.note());
    if !note.is_empty() {
        text::with_icon(ui, icons::CHAT_TEXT, &note, colours.ink);
        ui.add_space(space::XS);
    }
    let reviewed = study.review_rows().into_iter().find(|row| row.step == study.index());
    if let Some(missed) = reviewed.and_then(|row| row.missed) {
        text::with_icon(ui, icons::WARNING, &format!("{missed}."), colours.warn);
    }
}

pub(super) fn ask_for_plays(ui: &mut Ui, page: &StudyPage) -> Option<StudyIntent> {
    let is_next = page.study.line().is_none();
    let label = if is_next { "What can I play?" } else { "What could I have played?" };
    let button = Button::new(label).primary().width(ui.available_width());
    button.clicked(ui).then_some(StudyIntent::AskPlays)
}

fn plays(ui: &mut Ui, page: &StudyPage) -> Option<StudyIntent> {
    let study = &page.study;
    match study.advice() {
        Err(NoPlays::Over) => None,
        Err(NoPlays::NoRack) => {
            text::caption(ui, "Give the rack to see what could be played from it.");
            None
        }
        Err(why) => {
            text::soft(ui, &why.to_string());
            None
        }
        // On a small screen the question is at the foot of the card.
        Ok(_) if page.offers_plays() => (!is_small(ui)).then(|| ask_for_plays(ui, page)).flatten(),
        Ok(_) => {
            let caption = study.plays_caption().unwrap_or_default();
            let more = if study.is_refining_plays() { " Looking deeper…" } else { "" };
            let caption = |ui: &mut Ui| text::caption(ui, format!("{caption}{more}").trim());
            let is_first = !is_small(ui);
            if is_first {
                caption(ui);
            }
            let rows = study.plays().into_iter().enumerate();
            let asked = rows.fold(None, |asked, (index, row)| {
                ui.push_id(index, |ui| play(ui, page, row)).inner.or(asked)
            });
            if !is_first {
                caption(ui);
            }
            asked
        }
    }
}

fn play(ui: &mut Ui, page: &StudyPage, row: PlayRow) -> Option<StudyIntent> {
    let (colours, action) = (Theme::of(ui).colours, row.play.action.clone());
    let is_shown = page.picked.as_ref().map_or(row.was_played, |picked| *picked == action);
    let rank = row.rank.map(|rank| rank.to_string());
    let list_row = ListRow {
        icon: rank.as_deref().filter(|_| !is_shown).unwrap_or(if is_shown {
            icons::EYE
        } else {
            icons::USER
        }),
        colour: if is_shown { colours.accent.fill } else { colours.ink_soft },
        title: &format!("{}{}", row.play, if row.was_played { " (played)" } else { "" }),
        detail: &row.detail,
        aside: &format!("{} points", row.play.score),
    };
    if list_row.clicked(ui, row.rank == Some(1)) {
        return Some(StudyIntent::Pick(action));
    }
    if page.picked.as_ref() != Some(&action) {
        return None;
    }
    // On a small screen this is on the toolbar.
    let button = Button::new("Play It").primary().width(ui.available_width());
    let is_played = !is_small(ui) && page.playable().is_some() && button.clicked(ui);
    for meaning in &page.meanings {
        let write = if is_small(ui) { text::caption } else { text::soft };
        write(ui, &meaning_in_words(meaning));
    }
    if page.is_newly_picked && !ui.clip_rect().contains_rect(ui.min_rect()) {
        ui.scroll_to_rect(ui.min_rect(), Some(Align::TOP));
    }
    is_played.then_some(StudyIntent::Play(action))
}

pub(super) fn meaning_in_words(entry: &Definition) -> String {
    let meaning = entry.summary().unwrap_or_else(|| {
        let why = match entry {
            Definition { valid: false, .. } => "not in the word list",
            Definition { is_pending: true, .. } => "its meaning is still downloading",
            _ => "a word, though the dictionary does not say what it means",
        };
        why.to_owned()
    });
    format!("{}: {meaning}", entry.word)
}
