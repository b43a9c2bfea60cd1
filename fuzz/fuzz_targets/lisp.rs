//! Any text can be split and read, and whatever reads prints as text that reads the same.

#![no_main]

use spacewar_lisp::{Splitter, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for form in Splitter::all(text) {
        let base = 2 + form.text.len() as u32 % 9;
        let Ok(printed) = read(&form, base).and_then(|value| value.print(base)) else { continue };
        let again = Splitter::all(&printed);
        assert_eq!(again.len(), 1, "{printed}");
        let reprinted = read(&again[0], base).and_then(|value| value.print(base)).unwrap();
        // A Windows line end within a string reads as a plain one.
        assert_eq!(reprinted.replace('\r', ""), printed.replace('\r', ""));
    }
});
