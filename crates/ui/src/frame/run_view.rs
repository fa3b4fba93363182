//! What a run has found and missed: its end screen, or how it stands so far.

use egui::{Align, Context, Frame, Label, RichText, Ui, Vec2, vec2};
use parlour_play::learning::{Attempt, Misses, NothingDue, Run, RunKind, Verdict};

use crate::kit::{self, Answer, Button, Dialog, access, icons, paint, text};
use crate::theme::{Theme, font, size, space};

#[derive(Clone, Copy)]
pub(super) enum Intent {
    HandIn,
    Deal(RunKind),
    Skip,
    Close,
}

/// What can be done from it.
pub(super) struct Summary {
    pub(super) misses: Misses,
    pub(super) can_hand_in: bool,
    pub(super) can_skip: bool,
}

impl Summary {
    pub(super) fn show(&self, ctx: &Context, run: &Run) -> Option<Intent> {
        let (found, played) = (run.found(), run.attempts.len());
        let title = match run.is_finished {
            true if found == played && played > 1 => format!("You found all {played} words!"),
            true => format!("You found {found} of {played}"),
            false => "Your words so far".to_owned(),
        };
        // At the end, the first two choices are the dialog's own buttons.
        let choices = self.choices(run);
        let (own, rest) = choices.split_at(if run.is_finished { choices.len().min(2) } else { 0 });
        let dialog = Dialog::new(&title).cancel(if run.is_finished { "Close" } else { "Go on" });
        let dialog = own.first().map_or(dialog, |choice| dialog.confirm(choice.0));
        let dialog = own.get(1).map_or(dialog, |choice| dialog.other(choice.0));
        let rest =
            rest.iter().map(|&(label, icon, intent)| (Button::new(label).icon(icon), intent));
        let (rest, mut chosen): (Vec<_>, _) = (rest.collect(), None);
        let answer = dialog.show(ctx, |ui| {
            if !run.is_finished {
                chosen = kit::button_row(ui, Align::Min, &rest);
            }
            ui.scope(|ui| self.words(ui, run));
            if run.is_finished && !rest.is_empty() {
                chosen = kit::button_row(ui, Align::Min, &rest);
            }
        });
        chosen.or(answer.map(|answer| match answer {
            Answer::Confirm => own[0].2,
            Answer::Other => own[1].2,
            Answer::Cancel => Intent::Close,
        }))
    }

    /// The misses come first.
    fn words(&self, ui: &mut Ui, run: &Run) {
        text::soft(ui, &run.list.name);
        if let Misses { due, next_in: days @ Some(_) } = &self.misses
            && due.is_empty()
        {
            let ink = Theme::of(ui).colours.ink;
            text::with_icon(ui, icons::CALENDAR_CHECK, &NothingDue(*days).to_string(), ink);
        }
        let mut attempts: Vec<&Attempt> = run.attempts.iter().collect();
        attempts.sort_by_key(|attempt| attempt.verdict != Verdict::Missed);
        ui.spacing_mut().item_spacing.y = space::XS;
        attempts.into_iter().for_each(|attempt| line(ui, attempt));
        if run.attempts.is_empty() {
            text::body(ui, "Each word shows here once you have played it.");
        }
    }

    /// The likeliest first.
    fn choices(&self, run: &Run) -> Vec<(&'static str, &'static str, Intent)> {
        let has_misses = !self.misses.due.is_empty();
        let is_practising = run.step.kind == RunKind::Misses && !run.is_finished;
        let whole =
            if run.step.kind == RunKind::List { "Play Again" } else { "Play All the Words" };
        let all = [
            (self.can_hand_in, "Hand In", icons::PAPER_PLANE_TILT, Intent::HandIn),
            (
                has_misses && !is_practising,
                "Practise My Misses",
                icons::TARGET,
                Intent::Deal(RunKind::Misses),
            ),
            (
                run.is_finished || is_practising,
                whole,
                icons::ARROW_CLOCKWISE,
                Intent::Deal(RunKind::List),
            ),
            (self.can_skip, "Skip This Word", icons::SKIP_FORWARD, Intent::Skip),
        ];
        all.into_iter()
            .filter(|choice| choice.0)
            .map(|(_, label, icon, it)| (label, icon, it))
            .collect()
    }
}

fn line(ui: &mut Ui, Attempt { word, verdict, guess, .. }: &Attempt) {
    let colours = Theme::of(ui).colours;
    let (swatch, icon, told) = match verdict {
        Verdict::Found => (colours.hit, icons::CHECK, "Found"),
        Verdict::Helped => (colours.near, icons::LIGHTBULB, "Found with help"),
        Verdict::Missed => (colours.danger, icons::X, "Missed"),
    };
    let note = match guess {
        Some(guess) => Some(format!("You wrote “{guess}”")),
        None => (*verdict == Verdict::Helped).then(|| "With help".to_owned()),
    };
    let mut job = egui::text::LayoutJob::default();
    let mut add =
        |text: RichText| text.append_to(&mut job, ui.style(), Default::default(), Align::Center);
    add(RichText::new(word).font(font::bold(font::LEAD)).color(colours.ink));
    note.iter().for_each(|note| add(RichText::new(format!("   {note}")).color(colours.ink_soft)));
    let stripe = Frame::new().fill(colours.paper).corner_radius(size::RADIUS);
    stripe.inner_margin(vec2(space::S, space::XS)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = size::CHIP;
        ui.horizontal(|ui| {
            let (_, badge) = ui.allocate_space(Vec2::splat(size::CHIP - space::XS));
            ui.painter().circle_filled(badge.center(), badge.width() / 2.0, swatch.fill);
            paint::letter(ui.painter(), badge.center(), icon, font::SMALL, swatch.ink);
            let wrote = guess.as_ref().map(|it| format!(". You wrote {it}")).unwrap_or_default();
            let (name, label) = (format!("{told}: {word}{wrote}"), ui.add(Label::new(job).wrap()));
            access::name_label(&label, &name);
        });
    });
}
