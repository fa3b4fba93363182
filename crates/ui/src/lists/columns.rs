//! How a file is read: its sheet, its encoding, and its table with a choice over each column.

use egui::{Align, Align2, Rect, Ui, vec2};
use parlour_formats::lists::{Ambiguity, Choices, Role, printable};
use parlour_formats::text::Encoding;
use parlour_play::lists::Excerpt;

use crate::kit::{Button, DropDown, Switch, access, button_row, icons, labelled, paint, text};
use crate::theme::{Theme, font, size, space};

/// Room for "Not used" in a drop-down. Columns that would have less go on below.
const NARROWEST_COLUMN: f32 = 116.0;

const ROLES: [(Role, &str); 7] = [
    (Role::Word, "Word"),
    (Role::Clue, "Clue"),
    (Role::Meaning, "Meaning"),
    (Role::Absent, "Absent"),
    (Role::Seconds, "Seconds"),
    (Role::Minutes, "Minutes"),
    (Role::Unused, "Not used"),
];

const ENCODINGS: [(&str, &str); 12] = [
    ("windows-1252", "Western"),
    ("macintosh", "Western, old Mac"),
    ("windows-1250", "Central European"),
    ("iso-8859-2", "Central European"),
    ("windows-1257", "Baltic"),
    ("windows-1254", "Turkish"),
    ("windows-1253", "Greek"),
    ("windows-1251", "Cyrillic"),
    ("koi8-u", "Cyrillic"),
    ("utf-8", "Unicode"),
    ("utf-16le", "Unicode"),
    ("utf-16be", "Unicode"),
];

/// Shows what there is to choose, and writes the player's choice to `choices`.
pub(super) fn show(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    if let Some(doubt) = &excerpt.doubt {
        ask(ui, doubt);
    }
    if let Some(Ambiguity::Header { .. }) = excerpt.doubt {
        let answers = [(Button::new("It is a heading"), true), (Button::new("Play it"), false)];
        choices.header = button_row(ui, Align::Min, &answers).or(choices.header);
    }
    if excerpt.sheets.len() > 1 {
        sheet(ui, excerpt, choices);
    }
    if let Some(shown) = excerpt.encoding {
        encoding(ui, shown, choices);
    }
    if excerpt.lists.len() > 1 {
        list(ui, excerpt, choices);
    }
    match excerpt.doubt {
        Some(Ambiguity::Sheet(_) | Ambiguity::Header { .. }) => {}
        _ if excerpt.roles.len() > 1 => {
            buttons(ui, excerpt, choices);
            table(ui, excerpt, choices);
            header(ui, excerpt, choices);
        }
        _ if excerpt.has_header || choices.header.is_some() => header(ui, excerpt, choices),
        _ => {}
    }
}

fn ask(ui: &mut Ui, doubt: &Ambiguity) {
    let question = match doubt {
        Ambiguity::Sheet(_) => "Which sheet has your list?".to_owned(),
        Ambiguity::Header { line, text } => format!("Is line {line}, “{text:.60}”, a heading?"),
        Ambiguity::Columns(_) => "Which column has the words?".to_owned(),
    };
    access::make_live(&text::subheading(ui, &printable(&question)));
}

fn sheet(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    let is_asked = matches!(excerpt.doubt, Some(Ambiguity::Sheet(_)));
    let mut shown = excerpt.sheets.get(excerpt.sheet).filter(|_| !is_asked);
    let unchosen = is_asked.then_some((None, "Choose a sheet"));
    let names = excerpt.sheets.iter().map(|name| (Some(name), name.as_str()));
    let names: Vec<_> = unchosen.into_iter().chain(names).collect();
    if labelled(ui, "Sheet", |ui| DropDown::new("Sheet").show(ui, &mut shown, &names)) {
        let (region, wants_quiz) = (choices.region, choices.wants_quiz);
        *choices = Choices { region, wants_quiz, sheet: shown.cloned(), ..Choices::default() };
    }
}

fn encoding(ui: &mut Ui, mut shown: &'static Encoding, choices: &mut Choices) {
    let named = |(label, script): (&str, &str)| {
        Encoding::for_label(label.as_bytes()).map(|it| (it, format!("{script} ({})", it.name())))
    };
    let mut all: Vec<_> = ENCODINGS.into_iter().filter_map(named).collect();
    if all.iter().all(|(encoding, _)| *encoding != shown) {
        all.insert(0, (shown, shown.name().to_owned()));
    }
    labelled(ui, "Encoding", |ui| {
        if DropDown::new("Encoding").show(ui, &mut shown, &all) {
            choices.encoding = Some(shown);
        }
        text::caption(ui, "If the letters look wrong, choose another.");
    });
}

/// One of the lists that stand side by side, or all of them.
fn list(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    let Excerpt { roles, lists, lines, .. } = excerpt;
    let mut played: Vec<_> = (0..roles.len()).filter(|&at| roles[at] == Role::Word).collect();
    let named = lists.iter().filter_map(|&at| Some((vec![at], lines.first()?.get(at)?.as_str())));
    let mut all: Vec<_> = [(lists.clone(), "All of them")].into_iter().chain(named).collect();
    if all.iter().all(|(columns, _)| *columns != played) {
        all.push((played.clone(), "As chosen below"));
    }
    if labelled(ui, "List to play", |ui| DropDown::new("List to play").show(ui, &mut played, &all))
    {
        let role = |at| if played.contains(&at) { Role::Word } else { Role::Unused };
        choices.roles = Some((0..roles.len()).map(role).collect());
    }
}

fn table(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    let columns = excerpt.lines.first().map_or(0, Vec::len);
    let room = ui.available_width() + space::XS;
    let bands = columns.div_ceil((room / (NARROWEST_COLUMN + space::XS)).max(1.0) as usize);
    let across = columns.div_ceil(bands.max(1)).max(1);
    let width = (room / across as f32 - space::XS).floor();
    for first in (0..columns).step_by(across) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, 0.0);
            for at in first..columns.min(first + across) {
                ui.vertical(|ui| column(ui, excerpt, at, width, choices));
            }
        });
    }
}

fn column(ui: &mut Ui, excerpt: &Excerpt, at: usize, width: f32, choices: &mut Choices) {
    let (colours, mut role) = (Theme::of(ui).colours, excerpt.roles[at]);
    let option = (role == Role::Option).then_some((Role::Option, "Option"));
    let roles: Vec<_> = ROLES.into_iter().chain(option).collect();
    let name = format!("Column {}", at + 1);
    if DropDown::new(&name).width(width).show(ui, &mut role, &roles) {
        choices.roles = Some(with_role(&excerpt.roles, at, role));
    }
    ui.add_space(space::XS);
    let (id, area) = ui.allocate_space(vec2(width, size::CHIP * excerpt.lines.len() as f32));
    let cells = || excerpt.lines.iter().map(|line| line[at].as_str());
    access::cell(ui, area, id, &format!("{name} holds {}", cells().collect::<Vec<_>>().join(", ")));

    let fill = if role == Role::Word { colours.wash } else { colours.surface };
    let ink = if role == Role::Unused { colours.ink_soft } else { colours.ink };
    let painter = ui.painter();
    painter.rect_filled(area, size::RADIUS, fill);
    for (place, cell) in cells().enumerate() {
        let top = area.min + vec2(0.0, size::CHIP * place as f32);
        let row = Rect::from_min_size(top, vec2(width, size::CHIP)).shrink2(vec2(space::M, 0.0));
        let is_heading = place == 0 && excerpt.has_header;
        let font = if is_heading { font::bold(font::SMALL) } else { font::regular(font::SMALL) };
        paint::fitted(painter, row, Align2::LEFT_CENTER, cell, font, ink);
        if is_heading {
            painter.hline(row.x_range(), row.bottom(), (size::HAIRLINE, colours.outline));
        }
    }
}

/// Only words may fill several columns.
fn with_role(roles: &[Role], column: usize, role: Role) -> Vec<Role> {
    let freed = |&old: &Role| if old == role && role != Role::Word { Role::Unused } else { old };
    let mut roles: Vec<_> = roles.iter().map(freed).collect();
    roles[column] = role;
    roles
}

fn buttons(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    let column = |role| excerpt.roles.iter().position(|&other| other == role);
    let pair = column(Role::Word).zip(column(Role::Clue).or(column(Role::Meaning)));
    let is_asked = excerpt.doubt.is_some() && column(Role::Word).is_some();
    if pair.is_none() && !is_asked {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if is_asked && Button::new("As shown").icon(icons::CHECK).small().clicked(ui) {
            choices.roles = Some(excerpt.roles.clone());
        }
        if let Some((word, clue)) = pair
            && Button::new("Swap").icon(icons::ARROWS_LEFT_RIGHT).small().clicked(ui)
        {
            choices.roles =
                Some(with_role(&with_role(&excerpt.roles, clue, Role::Word), word, Role::Clue));
        }
        if is_asked && Button::new("All are words").small().clicked(ui) {
            choices.roles = Some(vec![Role::Word; excerpt.roles.len()]);
        }
    });
}

fn header(ui: &mut Ui, excerpt: &Excerpt, choices: &mut Choices) {
    let mut has_header = excerpt.has_header;
    if ui.add(Switch::new("The list has headings", &mut has_header)).changed() {
        choices.header = Some(has_header);
    }
}
