#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| dreamshader_fuzz::check_sources(&["Main.fx"], input));
