#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| dreamshader_fuzz::check_sources(
    &["Main.dss", "Main.dsi", "Main.dsh"],
    input
));
