//! Single keys as shortcuts, on the keyboards of every language.

use egui::{Event, Key, Ui};

/// The small Latin letters and the digits pressed in this frame, in order, without the repeats of
/// a held key. A key that types neither counts by its place, as the key that an English keyboard
/// has there: the French `&` and the Czech `+` are 1, and the Russian `з` is P.
pub fn typed_keys(ui: &Ui) -> Vec<char> {
    ui.input(|input| typed_in(&input.events))
}

fn typed_in(events: &[Event]) -> Vec<char> {
    let mut typed = Vec::new();
    let (mut place, mut repeats) = (None, false);
    for event in events {
        match event {
            Event::Key { physical_key, repeat, .. } => (place, repeats) = (*physical_key, *repeat),
            Event::Text(text) if !repeats => {
                let place = place.take().and_then(symbol);
                let meant = |c: char| Some(c).filter(char::is_ascii_alphanumeric).or(place);
                typed.extend(text.chars().filter_map(meant).map(|c| c.to_ascii_lowercase()));
            }
            _ => {}
        }
    }
    typed
}

fn symbol(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(place: Key, text: &str, repeat: bool) -> [Event; 2] {
        let (physical_key, modifiers) = (Some(place), egui::Modifiers::NONE);
        let key = Event::Key { key: place, physical_key, pressed: true, repeat, modifiers };
        [key, Event::Text(text.to_owned())]
    }

    #[test]
    fn a_key_counts_by_what_it_types_and_failing_that_by_its_place() {
        for (keyboard, place, text, expected) in [
            ("English", Key::P, "P", "p"),
            ("Dvorak", Key::R, "p", "p"),
            ("French", Key::Num1, "&", "1"),
            ("French, with Shift", Key::Num7, "7", "7"),
            ("Czech", Key::Num4, "č", "4"),
            ("Russian", Key::P, "з", "p"),
            ("Greek", Key::H, "η", "h"),
            ("English", Key::Comma, ",", ""),
        ] {
            let typed = String::from_iter(typed_in(&press(place, text, false)));
            assert_eq!(typed, expected, "{keyboard}");
        }
    }

    #[test]
    fn a_held_key_counts_once() {
        let held = [press(Key::Num1, "&", false), press(Key::Num1, "&", true)];
        assert_eq!(typed_in(held.as_flattened()), ['1']);
    }
}
