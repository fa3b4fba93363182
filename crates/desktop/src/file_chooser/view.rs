//! The chooser's dialog: the places beside a folder's list, over the name field.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use egui::{Align2, Context, Id, Key, Modifiers, Rect, Ui, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::folder::Item;
use super::places::Place;
use super::rows::{Picked, Row};
use super::{Browser, typed};
use parlour_ui::kit::{
    Answer, Button, Dialog, DropDown, FileRequest, Shape, TextField, access, empty_state, icons,
    layout, paint, text,
};
use parlour_ui::theme::{Theme, font, size, space};

const WIDTH: f32 = 920.0;
const PLACES_SHARE: f32 = 0.27;
/// The share of a sideways phone's width that the places and the name take.
const SIDE_SHARE: f32 = 0.45;
/// The height of the name and two lines about it, and the most that the lists grow to.
const UNDER_LISTS: f32 = 104.0;
const TALLEST_LISTS: f32 = 460.0;
/// The most characters in a path that Linux takes.
const LONGEST_PATH: usize = 4096;

pub(super) enum Intent {
    Go(PathBuf),
    Up,
    Mark(usize),
    Open(usize),
    Typed,
    NewFolder,
    Confirm,
    Cancel,
}

/// Where the parts of the dialog go.
struct Parts {
    places: Rect,
    bar: Rect,
    list: Rect,
    /// With none, the name follows the rest.
    name: Option<Rect>,
}

impl Parts {
    fn allocate(ui: &mut Ui) -> Self {
        let row = |rect: Rect| rect.split_top_bottom_at_y(rect.top() + size::CONTROL + space::S);
        let columns = |rect: Rect, share| {
            let (side, main) = rect.split_left_right_at_fraction(share);
            (side.with_max_x(side.right() - space::M), main)
        };
        let shape = Shape::of(ui);
        let under = if shape == Shape::Sideways { 0.0 } else { UNDER_LISTS };
        let height = (Dialog::body_height(ui) - under).min(TALLEST_LISTS);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let ((places, main), name) = match shape {
            Shape::Wide => (columns(room, PLACES_SHARE), None),
            Shape::Upright => (row(room), None),
            Shape::Sideways => {
                let (side, main) = columns(room, SIDE_SHARE);
                let (places, name) = row(side);
                ((places, main), Some(name))
            }
        };
        let (bar, list) = row(main);
        Self { places, bar, list, name }
    }
}

pub(super) fn show(ctx: &Context, request: &FileRequest, browser: &mut Browser) -> Option<Intent> {
    let mut intent = take_keys(ctx, browser);
    let dialog = Dialog::new(&request.title).width(WIDTH).cancel("Cancel");
    let answer = dialog.confirm(if request.saves { "Save" } else { "Open" }).show(ctx, |ui| {
        let parts = Parts::allocate(ui);
        let asked = [
            layout::at(ui, parts.places, |ui| match Shape::of(ui) {
                Shape::Wide => places(ui, browser),
                _ => places_drop_down(ui, browser),
            }),
            layout::at(ui, parts.bar, |ui| folder_bar(ui, &browser.folder, request.saves)),
            contents(ui, parts.list, browser),
            match parts.name {
                Some(place) => layout::at(ui, place, |ui| name_row(ui, request, browser)),
                None => name_row(ui, request, browser),
            },
        ];
        intent = intent.take().or(asked.into_iter().flatten().next());
    });
    let by_answer =
        |answer| if answer == Answer::Confirm { Intent::Confirm } else { Intent::Cancel };
    answer.map(by_answer).or(intent)
}

fn take_keys(ctx: &Context, browser: &mut Browser) -> Option<Intent> {
    let take = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
    let in_list = browser.item_rows.has_focus(ctx);
    if take(Modifiers::ALT, Key::ArrowUp) || in_list && take(Modifiers::NONE, Key::Backspace) {
        return Some(Intent::Up);
    }
    browser
        .place_rows
        .steer(ctx, browser.places.latest().map_or(&[], Vec::as_slice), |it| &it.name);
    let items = browser.items.latest()?.as_ref().ok()?;
    let has_moved = browser.item_rows.steer(ctx, items, |item| &item.name);
    browser.item_rows.marked.filter(|_| has_moved).map(Intent::Mark)
}

fn places(ui: &mut Ui, browser: &mut Browser) -> Option<Intent> {
    fn row(Place { icon, name, .. }: &Place) -> Row<'_> {
        Row { icon, name, what: "place", detail: String::new(), is_lit: true }
    }
    let (places, rows) = (browser.places.latest()?, &mut browser.place_rows);
    if !rows.has_focus(ui) {
        rows.marked = places.iter().position(|place| place.path == browser.folder);
    }
    let (Picked::Marked(index) | Picked::Opened(index)) =
        rows.show(ui, (Id::unique("places"), "Places"), places, row)?;
    if rows.has_focus(ui) {
        browser.item_rows.focus();
    }
    Some(Intent::Go(places[index].path.clone()))
}

fn places_drop_down(ui: &mut Ui, browser: &mut Browser) -> Option<Intent> {
    let places = browser.places.latest()?.iter().map(|place| (&place.path, place.name.as_str()));
    let mut places: Vec<_> = places.collect();
    let mut chosen = &browser.folder;
    if places.iter().all(|(path, _)| *path != chosen) {
        places.insert(0, (chosen, "This folder"));
    }
    DropDown::new("Places").show(ui, &mut chosen, &places).then(|| Intent::Go(chosen.clone()))
}

fn folder_bar(ui: &mut Ui, folder: &Path, offers_new: bool) -> Option<Intent> {
    layout::row(ui, |ui| {
        let up = Button::icon_only(icons::ARROW_UP, "Parent folder");
        let up = up.enabled(folder.parent().is_some()).clicked(ui).then_some(Intent::Up);
        let button = if offers_new { size::CONTROL + ui.spacing().item_spacing.x } else { 0.0 };
        let (id, room) = ui.allocate_space(vec2(ui.available_width() - button, size::CONTROL));
        folder_name(ui, room, folder);
        access::make_live(&access::cell(ui, room, id, &format!("In {}", folder.display())));
        let new = offers_new && Button::icon_only(icons::FOLDER_PLUS, "New folder").clicked(ui);
        new.then_some(Intent::NewFolder).or(up)
    })
}

/// The folder's name, over the way to it.
fn folder_name(ui: &Ui, room: Rect, folder: &Path) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let (bold, small) = (font::bold(font::BODY), font::regular(font::SMALL));
    let way = folder.parent().map(|parent| parent.display().to_string());
    let align = if way.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
    paint::fitted(painter, room, align, &typed::name(folder), bold, colours.ink);
    let way = way.map(|way| format!("in {way}")).unwrap_or_default();
    paint::fitted(painter, room, Align2::LEFT_BOTTOM, &way, small, colours.ink_soft);
}

fn contents(ui: &mut Ui, well: Rect, browser: &mut Browser) -> Option<Intent> {
    ui.painter().rect_filled(well, size::RADIUS, Theme::of(ui).colours.paper);
    layout::at(ui, well.shrink(space::XS), |ui| {
        let rows = &mut browser.item_rows;
        let (icon, headline, advice) = match browser.items.latest() {
            Some(Ok(items)) if !items.is_empty() => {
                let list = (Id::unique(&browser.folder), "Folders and files");
                return Some(match rows.show(ui, list, items, item_row)? {
                    Picked::Marked(index) => {
                        rows.focus();
                        Intent::Mark(index)
                    }
                    Picked::Opened(index) => Intent::Open(index),
                });
            }
            Some(Ok(_)) => {
                (icons::FOLDER_OPEN, "Nothing here", "Other kinds of file are not shown.")
            }
            Some(Err(cause)) => (icons::LOCK_SIMPLE, "This folder cannot be read", reason(cause)),
            None => {
                rows.show_none(ui, "Reading the folder…");
                return None;
            }
        };
        rows.show_none(ui, &format!("{headline}. {advice}"));
        layout::page(ui, headline, size::DIALOG, |ui| empty_state(ui, icon, headline, advice));
        None
    })
}

fn reason(cause: &io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::PermissionDenied => "You do not have permission to look in it.",
        ErrorKind::NotFound => "It has been moved or removed.",
        _ => "Its drive does not answer.",
    }
}

fn item_row(item: &Item) -> Row<'_> {
    let changed = item.changed.and_then(|time| Timestamp::try_from(time).ok());
    let date =
        changed.map(|time| time.to_zoned(TimeZone::system()).strftime("%-d %b %Y").to_string());
    let (icon, what) =
        if item.is_folder { (icons::FOLDER, "folder") } else { (icons::FILE_TEXT, "file") };
    Row { icon, name: &item.name, what, detail: date.unwrap_or_default(), is_lit: item.is_folder }
}

fn name_row(ui: &mut Ui, request: &FileRequest, browser: &mut Browser) -> Option<Intent> {
    let field = layout::row(ui, |ui| {
        text::strong(ui, "Name");
        let field = TextField::new("File name", &mut browser.name).limit(LONGEST_PATH);
        field.hint("A name, or a whole path").suggests().autofocus().show(ui).response
    });
    if field.changed() {
        browser.item_rows.marked = None;
    }
    match &browser.problem {
        Some(problem) => text::problem(ui, problem),
        None => text::soft(ui, request.kind.name),
    };
    field.changed().then_some(Intent::Typed)
}
