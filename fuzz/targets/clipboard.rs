#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| dreamshader_fuzz::clipboard::check_paste(input));
