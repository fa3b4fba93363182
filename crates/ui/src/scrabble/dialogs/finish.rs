//! Finishing, with the offer to settle the racks.

use egui::{Align2, Context, Ui, vec2};
use parlour_games::scrabble::{EntryKind, Leftover, Line, Scrabble, Settlement, SettlementRule};
use parlour_games::{Game, Seat};
use parlour_play::scrabble::Session;

use crate::kit::text::figure;
use crate::kit::{Answer, Dialog, TextField, access, icons, layout, paint, segmented, text};
use crate::theme::{Theme, font, size, space};

const OFFER: &str = "Tiles that are left over change the totals. Type the tiles that each player \
                     has left, with ? for a blank. Or leave them all empty.";
const WIDTH: f32 = 540.0;
const FIELD: f32 = 140.0;
const FIGURES: f32 = 130.0;
/// A row narrower than this has a field and figures of these widths, and shows only the end total.
const ROOMY: f32 = 420.0;
const NARROW: (f32, f32) = (100.0, 44.0);

/// The racks, as far as they have been typed.
#[derive(Debug)]
pub(in crate::scrabble) struct FinishDialog {
    pub(in crate::scrabble) rule: SettlementRule,
    racks: Vec<String>,
    /// Whether finishing has been tried. Until then, racks that are half typed are no fault.
    tried: bool,
    /// Whether a rack has been typed in. Until then, the dialog is read out with its last line.
    is_edited: bool,
}

impl FinishDialog {
    pub(in crate::scrabble) fn new(session: &Session) -> Self {
        let mut racks = vec![String::new(); session.position().seats()];
        if let Some((seat, rack)) = session.evident_rack() {
            racks[seat.index()] = rack.to_string();
        }
        Self { rule: session.position().rules().settling, racks, tried: false, is_edited: false }
    }

    /// What has been typed, with the position that it leads to, or why it cannot be.
    pub(in crate::scrabble) fn settled(
        &self,
        session: &Session,
    ) -> Result<(Option<Settlement>, Scrabble), String> {
        let racks: Result<Vec<Leftover>, _> = self.racks.iter().map(|rack| rack.parse()).collect();
        let racks = racks.map_err(|error| error.to_string())?;
        let settlement = Settlement::of(self.rule, racks).map_err(|error| error.to_string())?;
        let after = session.preview(settlement.clone()).map_err(|error| error.to_string())?;
        Ok((settlement, after))
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, session: &Session) -> Option<Answer> {
        // Both are from before what is typed in this frame.
        let (settled, is_edited) = (self.settled(session), self.is_edited);
        let after = settled.as_ref().ok().map(|(_, after)| after);
        let dialog = Dialog::new("Finish the game?").width(WIDTH).confirm("Show the results");
        let answer = dialog.cancel("Play on").show(ctx, |ui| {
            text::body(ui, OFFER);
            for seat in session.seats() {
                layout::row(ui, |ui| self.rack(ui, session, seat, after));
            }
            segmented(
                ui,
                "Settle by",
                &mut self.rule,
                &SettlementRule::ALL.map(|rule| (rule, rule.title())),
            );
            text::caption(ui, self.rule.wording());
            overtime(ui, session, after.map(Scrabble::latest_lines).unwrap_or_default());
            // There is always a line here, so that the fields stay where they are during typing.
            match &settled {
                Err(problem) if self.tried => text::problem(ui, problem),
                Err(problem) => text::soft(ui, problem),
                Ok((settlement, _)) => {
                    let said = text::soft(ui, &ending(session, settlement.as_ref()));
                    if is_edited {
                        access::make_live(&said);
                    }
                    said
                }
            };
        });
        self.tried |= answer == Some(Answer::Confirm);
        answer
    }

    fn rack(&mut self, ui: &mut Ui, session: &Session, seat: Seat, after: Option<&Scrabble>) {
        let (name, ink) = (session.round().name(seat), Theme::of(ui).colours.ink);
        let is_narrow = ui.available_width() < ROOMY;
        let (field_width, figures_width) = if is_narrow { NARROW } else { (FIELD, FIGURES) };
        let width = ui.available_width() - field_width - figures_width - 2.0 * space::S;
        let (_, room) = ui.allocate_space(vec2(width, size::CONTROL));
        let (left, painter) = (Align2::LEFT_CENTER, ui.painter());
        if paint::line(painter, name.as_str(), font::bold(font::SMALL), width).elided {
            paint::wrapped(painter, room, left, name.as_str(), font::bold(font::SMALL), ink);
        } else {
            paint::fitted(painter, room, left, name.as_str(), font::bold(font::BODY), ink);
        }

        let went_out = |line: &Line| matches!(line.kind, EntryKind::WentOut(_));
        let is_out = after.is_some_and(|after| after.column(seat).any(went_out));
        let label = format!("Tiles left to {name}");
        let field = TextField::new(&label, &mut self.racks[seat.index()]).width(field_width);
        let field = field.hint(if is_out { "Went out" } else { "Tiles left" });
        let field = if seat == session.position().to_move() { field.autofocus() } else { field };
        self.is_edited |= field.show(ui).response.changed();

        let (id, room) = ui.allocate_space(vec2(figures_width, size::CONTROL));
        let now = session.position().total(seat);
        let end = after.map_or(now, |after| after.total(seat));
        let figures = if end == now || is_narrow {
            figure(end)
        } else {
            format!("{}  {}  {}", figure(now), icons::ARROW_RIGHT, figure(end))
        };
        paint::fitted(
            ui.painter(),
            room,
            Align2::RIGHT_CENTER,
            &figures,
            font::bold(font::LEAD),
            ink,
        );
        access::cell(ui, room, id, &format!("{name} would end on {end}"));
    }
}

fn overtime(ui: &mut Ui, session: &Session, lines: &[Line]) {
    for line in lines.iter().filter(|line| matches!(line.kind, EntryKind::Overtime(_))) {
        let name = session.round().name(line.seat);
        let said = format!("{name} is {} time, and loses {}.", line.kind, -line.points);
        text::with_icon(ui, icons::TIMER, &said, Theme::of(ui).colours.warn);
    }
}

fn ending(session: &Session, settlement: Option<&Settlement>) -> String {
    match settlement.map(|settlement| settlement.out) {
        None => "No leftover tiles are counted.".to_owned(),
        Some(None) => "Everyone has tiles left, so nobody went out.".to_owned(),
        Some(Some(seat)) => {
            format!("{} used every tile, and went out.", session.round().name(seat))
        }
    }
}
