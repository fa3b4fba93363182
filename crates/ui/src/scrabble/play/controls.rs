//! The card on which a turn is entered, a word looked up and a play challenged.

use egui::Ui;
use parlour_games::scrabble::{Board, Points, ScoredPlay};
use parlour_games::{Game, Seat};
use parlour_play::scrabble::Session;

use super::draft::Draft;
use super::{EntryForm, board};
use crate::kit::{Button, DropDown, TextField, card_frame, focus, icons, layout, text};
use crate::scrabble::intent::ScoreIntent;
use crate::theme::{Theme, space};

/// The buttons stand in one column, as wide as the longest label needs.
const BUTTON: f32 = 164.0;

/// How the card is set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    Roomy,
    /// Closed up, to leave the sheet room.
    Tight,
    /// Closed up, with every button as tall as a finger, and with the board on another page.
    Phone,
}

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    form: &mut EntryForm,
    spacing: Spacing,
) -> Option<ScoreIntent> {
    let (theme, is_phone) = (Theme::of(ui), spacing == Spacing::Phone);
    let (margin, gap) =
        if spacing == Spacing::Roomy { (space::M, space::S) } else { (space::S, space::XS) };
    let shown = card_frame(&theme).inner_margin(margin).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        text::set_ink(ui, theme.colours.ink);
        ui.set_width(ui.available_width());
        let field = ui.available_width() - BUTTON - space::S;
        let board = session.position().board();
        let turned =
            board.filter(|_| !is_phone).and_then(|board| direction_row(ui, field, board, form));
        let racked = (session.position().rules().racks && board.is_some()).then(|| rack(ui, form));
        let played = layout::row(ui, |ui| turn(ui, field, session, form, is_phone));
        // The notes come and go, so they have a scope of their own and the rest keep their ids.
        let is_idle = form.problem.is_none() && form.draft.text.is_empty();
        ui.push_id("notes", |ui| {
            (!(is_phone && board.is_some() && is_idle)).then(|| notes(ui, session, form))
        });
        let looked = layout::row(ui, |ui| dictionary(ui, field, session, form));
        let challenged = layout::row(ui, |ui| challenge(ui, field, session, form));
        let other = ui.horizontal(|ui| others(ui, session, is_phone)).inner;
        let unseen =
            is_phone && board.is_some() && unseen().width(ui.available_width()).clicked(ui);
        turned
            .or(racked.flatten())
            .or(played)
            .or(looked)
            .or(challenged)
            .or(other)
            .or(unseen.then_some(ScoreIntent::ShowUnseen))
    });
    shown.inner
}

fn unseen() -> Button<'static> {
    Button::new("Unseen tiles").icon(icons::SQUARES_FOUR)
}

fn direction_row(
    ui: &mut Ui,
    width: f32,
    board: &Board,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    ui.horizontal(|ui| {
        let turned = direction_button(ui, width, board, &mut form.draft, true);
        unseen().small().width(BUTTON).clicked(ui).then_some(ScoreIntent::ShowUnseen).or(turned)
    })
    .inner
}

/// Says where the word starts and which way it runs, and turns it.
pub(super) fn direction_button(
    ui: &mut Ui,
    width: f32,
    board: &Board,
    draft: &mut Draft,
    is_small: bool,
) -> Option<ScoreIntent> {
    let (way, arrow) = board::direction_label(draft.direction);
    let label = format!("{} {}", draft.start, way.to_lowercase());
    let name = format!("Direction: {label}");
    let turn = if is_small { Button::new(&label).small() } else { Button::new(way) };
    turn.icon(arrow).named(&name).width(width).clicked(ui).then(|| {
        draft.turn();
        board::cursor_moved(board, draft)
    })
}

/// The turn's rack, which may be left empty. Enter goes on to the board.
fn rack(ui: &mut Ui, form: &mut EntryForm) -> Option<ScoreIntent> {
    let field = TextField::new("Rack", &mut form.rack).hint("Rack, if you like: RETAIN?").show(ui);
    if field.submitted {
        focus::clear(ui);
    }
    field.response.changed().then_some(ScoreIntent::RackEdited)
}

fn turn(
    ui: &mut Ui,
    width: f32,
    session: &Session,
    form: &mut EntryForm,
    is_phone: bool,
) -> Option<ScoreIntent> {
    let hint = if is_phone { "Word or score" } else { "Word" };
    let field = match session.position().board() {
        Some(_) => TextField::new("Word to place", &mut form.draft.text).hint(hint),
        None => TextField::new("Word score", &mut form.score).hint("Score").autofocus(),
    };
    let field = field.refused(form.problem.is_some()).width(width).show(ui);
    let pressed = Button::new("Submit word score").primary().width(BUTTON).clicked(ui);
    let edited = field.response.changed().then_some(ScoreIntent::Edited);
    (field.submitted || pressed).then_some(ScoreIntent::Submit).or(edited)
}

fn notes(ui: &mut Ui, session: &Session, form: &EntryForm) {
    match (&form.problem, session.position().board()) {
        (Some(problem), _) => text::problem(ui, problem),
        (None, Some(board)) => match score_preview(board, form) {
            Ok(sum) => text::strong(ui, &sum),
            Err(advice) => text::caption(ui, &advice),
        },
        (None, None) => match added_up(&form.score) {
            Some(sum) => text::strong(ui, &sum),
            None => text::caption(ui, "Type the score and press Enter. Zero is a pass."),
        },
    };
}

/// A sum that was typed, with what it comes to.
fn added_up(typed: &str) -> Option<String> {
    let points: Points = typed.parse().ok().filter(|_| typed.contains('+'))?;
    Some(format!("{} = {points}", typed.split('+').map(str::trim).collect::<Vec<_>>().join(" + ")))
}

/// The score of the word so far, word by word, or what stands in its way.
pub(in crate::scrabble) fn score_preview(
    board: &Board,
    form: &EntryForm,
) -> Result<String, String> {
    if form.draft.text.trim().is_empty() {
        return Err("Pick a square and type. ? marks a blank.".to_owned());
    }
    if let Some(sum) = added_up(&form.draft.text) {
        return Ok(sum);
    }
    let placement = form.draft.placement(board).map_err(|error| error.to_string())?;
    let placed = board.evaluate(&placement).map_err(|error| error.to_string())?;
    Ok(sum_of(&placed))
}

/// A play's words with their points, and the total if there are several.
pub(in crate::scrabble) fn sum_of(placed: &ScoredPlay) -> String {
    match placed.words.len() > 1 || placed.bonus() > 0 {
        true => format!("{} = {}", placed.breakdown(), placed.score()),
        false => placed.breakdown(),
    }
}

fn dictionary(
    ui: &mut Ui,
    width: f32,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let open = session.lexicon().is_ok();
    let field = TextField::new("Word to look up", &mut form.look_up).width(width);
    let field = field.hint(if open { "Look up a word" } else { "No look-ups" });
    let submitted = ui.add_enabled_ui(open, |ui| field.show(ui).submitted).inner;
    let button = Button::new("Dictionary").icon(icons::BOOK_OPEN).enabled(open).width(BUTTON);
    (button.clicked(ui) || submitted).then_some(ScoreIntent::LookUp)
}

fn challenge(
    ui: &mut Ui,
    width: f32,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let game = session.position();
    let others = session.seats().filter(|&seat| seat != game.to_move());
    let others: Vec<(Seat, &str)> =
        others.map(|seat| (seat, session.round().name(seat).as_str())).collect();
    let likely = [form.challenged, game.latest_play().map(|line| line.seat)].into_iter().flatten();
    let mut seat = likely.chain(session.seats()).find(|&seat| seat != game.to_move())?;
    if DropDown::new("Player to challenge").width(width).show(ui, &mut seat, &others) {
        form.challenged = Some(seat);
    }
    let button = Button::new("Challenge").icon(icons::GAVEL).width(BUTTON);
    button.clicked(ui).then_some(ScoreIntent::Challenge(seat))
}

fn others(ui: &mut Ui, session: &Session, is_phone: bool) -> Option<ScoreIntent> {
    let last = session.entries().last().map(|line| line.source);
    // Each has a share of the width that suits its label.
    let buttons = [
        ("Pass", 0.8, Some(ScoreIntent::Pass)),
        ("Exchange", 1.3, Some(ScoreIntent::Exchange)),
        ("Undo", 0.9, (!session.round().turns().is_empty()).then_some(ScoreIntent::Undo)),
        ("Correct", 1.1, last.map(ScoreIntent::Correct)),
    ];
    let shares: f32 = buttons.iter().map(|(_, share, _)| share).sum();
    let unit = (ui.available_width() - space::S * (buttons.len() - 1) as f32) / shares;
    let pressed = buttons.map(|(label, share, intent)| {
        let button = Button::new(label).width((unit * share).floor());
        let button = if is_phone { button } else { button.small() };
        let clicked = button.enabled(intent.is_some()).clicked(ui);
        intent.filter(|_| clicked)
    });
    pressed.into_iter().flatten().next()
}
