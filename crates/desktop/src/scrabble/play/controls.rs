//! The card on which a turn is entered, a word looked up and a play challenged.

use egui::Ui;
use parlour_games::scrabble::Board;
use parlour_games::{Game, Seat};
use parlour_host::scrabble::Table;

use super::{Entries, board};
use crate::kit::{Button, DropDown, TextField, card_frame, icons, layout, text};
use crate::scrabble::Keep;
use crate::theme::{Theme, space};

/// The buttons stand in one column, as wide as the longest label needs.
const BUTTON: f32 = 164.0;

pub(super) fn show(
    ui: &mut Ui,
    table: &Table,
    entries: &mut Entries,
    is_tight: bool,
) -> Option<Keep> {
    let theme = Theme::of(ui);
    let (margin, gap) = if is_tight { (space::S, space::XS) } else { (space::M, space::S) };
    let shown = card_frame(&theme).inner_margin(margin).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        text::set_ink(ui, theme.colours.ink);
        ui.set_width(ui.available_width());
        let field = ui.available_width() - BUTTON - space::S;
        let aimed = table.game().board().and_then(|board| aim(ui, field, board, entries));
        let played = layout::row(ui, |ui| turn(ui, field, table, entries));
        // The notes come and go, so they have a scope of their own and the rest keep their ids.
        ui.push_id("notes", |ui| notes(ui, table, entries));
        let looked = layout::row(ui, |ui| dictionary(ui, field, table, entries));
        let doubted = layout::row(ui, |ui| challenge(ui, field, table, entries));
        let other = ui.horizontal(|ui| others(ui, table)).inner;
        aimed.or(played).or(looked).or(doubted).or(other)
    });
    shown.inner
}

/// Where the word starts and which way it runs.
fn aim(ui: &mut Ui, width: f32, board: &Board, entries: &mut Entries) -> Option<Keep> {
    ui.horizontal(|ui| {
        let (way, arrow) = board::way(entries.draft.direction);
        let label = format!("{} {}", entries.draft.start, way.to_lowercase());
        let name = format!("Direction: {label}");
        let turn = Button::new(&label).icon(arrow).named(&name).small().width(width);
        let turned = turn.clicked(ui).then(|| {
            entries.draft.turn();
            board::aim(board, &entries.draft)
        });
        let unseen = Button::new("Unseen tiles").icon(icons::SQUARES_FOUR).small().width(BUTTON);
        unseen.clicked(ui).then_some(Keep::ShowUnseen).or(turned)
    })
    .inner
}

fn turn(ui: &mut Ui, width: f32, table: &Table, entries: &mut Entries) -> Option<Keep> {
    let field = match table.game().board() {
        Some(_) => TextField::new("Word to place", &mut entries.draft.text).hint("Word"),
        None => TextField::new("Word score", &mut entries.score).hint("Score").autofocus(),
    };
    let field = field.width(width).show(ui);
    let pressed = Button::new("Submit word score").primary().width(BUTTON).clicked(ui);
    let edited = field.response.changed().then_some(Keep::Drafted);
    (field.submitted || pressed).then_some(Keep::Submit).or(edited)
}

fn notes(ui: &mut Ui, table: &Table, entries: &Entries) {
    match (&entries.problem, table.game().board()) {
        (Some(problem), _) => text::problem(ui, problem),
        (None, Some(board)) => match working(board, entries) {
            Ok(sum) => text::strong(ui, &sum),
            Err(advice) => text::caption(ui, &advice),
        },
        (None, None) => text::caption(ui, "Type the score and press Enter. Zero is a pass."),
    };
}

/// The score of the word so far, word by word, or what stands in its way.
pub(in crate::scrabble) fn working(board: &Board, entries: &Entries) -> Result<String, String> {
    if entries.draft.text.trim().is_empty() {
        return Err("Pick a square and type. ? marks a blank.".to_owned());
    }
    let placement = entries.draft.placement(board).map_err(|error| error.to_string())?;
    let laid = board.lay(&placement).map_err(|error| error.to_string())?;
    let is_sum = laid.words.len() > 1 || laid.bonus() > 0;
    Ok(if is_sum { format!("{} = {}", laid.working(), laid.score()) } else { laid.working() })
}

fn dictionary(ui: &mut Ui, width: f32, table: &Table, entries: &mut Entries) -> Option<Keep> {
    let open = table.lexicon().is_ok();
    let field = TextField::new("Word to look up", &mut entries.look_up).width(width);
    let field = field.hint(if open { "Look up a word" } else { "No look-ups" });
    let submitted = ui.add_enabled_ui(open, |ui| field.show(ui).submitted).inner;
    let button = Button::new("Dictionary").icon(icons::BOOK_OPEN).enabled(open).width(BUTTON);
    (button.clicked(ui) || submitted).then_some(Keep::LookUp)
}

fn challenge(ui: &mut Ui, width: f32, table: &Table, entries: &mut Entries) -> Option<Keep> {
    let game = table.game();
    let others = table.seats().filter(|&seat| seat != game.to_move());
    let others: Vec<(Seat, &str)> =
        others.map(|seat| (seat, table.round().name(seat).as_str())).collect();
    let likely = [entries.doubted, game.latest_play().map(|line| line.seat)].into_iter().flatten();
    let mut seat = likely.chain(table.seats()).find(|&seat| seat != game.to_move())?;
    if DropDown::new("Player to challenge").width(width).show(ui, &mut seat, &others) {
        entries.doubted = Some(seat);
    }
    let button = Button::new("Challenge").icon(icons::GAVEL).width(BUTTON);
    button.clicked(ui).then_some(Keep::Doubt(seat))
}

fn others(ui: &mut Ui, table: &Table) -> Option<Keep> {
    /// "Exchange" needs more than a quarter of the narrowest card.
    const WIDE: f32 = 1.3;
    let last = table.entries().last().map(|line| line.source);
    let buttons = [
        ("Pass", 1.0, Some(Keep::Pass)),
        ("Exchange", WIDE, Some(Keep::Exchange)),
        ("Undo", 1.0, (!table.round().turns().is_empty()).then_some(Keep::Undo)),
        ("Correct", 1.0, last.map(Keep::Correct)),
    ];
    let shares: f32 = buttons.iter().map(|(_, share, _)| share).sum();
    let unit = (ui.available_width() - space::S * (buttons.len() - 1) as f32) / shares;
    let pressed = buttons.map(|(label, share, intent)| {
        let button = Button::new(label).small().width((unit * share).floor());
        let clicked = button.enabled(intent.is_some()).clicked(ui);
        intent.filter(|_| clicked)
    });
    pressed.into_iter().flatten().next()
}
