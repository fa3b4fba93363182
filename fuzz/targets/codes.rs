//! A friend's code is refused, or reads back the same.

#![no_main]

use parlour_play::wordle::Code;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
});
