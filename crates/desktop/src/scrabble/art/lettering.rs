//! Figures and names, as they are written on the table.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, Rect};

/// A number with a true minus sign.
pub(in crate::scrabble) fn figure(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// Paints `text` on one line or two in `rect`, and returns where. It is cut short only if two lines
/// will not hold it even when words are broken.
pub(in crate::scrabble) fn wrapped(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) -> Rect {
    let lay = |break_anywhere| {
        let mut job = LayoutJob::simple(text.to_owned(), font.clone(), ink, rect.width());
        (job.wrap.max_rows, job.wrap.break_anywhere, job.halign) = (2, break_anywhere, align.x());
        painter.layout_job(job)
    };
    let by_words = lay(false);
    let broken = by_words.elided.then(|| lay(true)).filter(|broken| !broken.elided);
    let galley = broken.unwrap_or(by_words);
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min - galley.rect.min.to_vec2(), galley, ink);
    place
}
