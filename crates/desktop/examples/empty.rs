//! An eframe window of Parlour's size with one label in it, which `benchmarks/window` measures as
//! the least that Parlour could cost.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1060.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("Empty", options, |ui, _| {
        ui.heading("Nothing to see\n".repeat(5));
    })
}
