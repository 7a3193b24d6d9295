#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dreamshader::share;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // No mutation gets past zlib's checksum, so JSON is wrapped here. Anything else is the link itself.
    let link = match input {
        [b'{', ..] => format!("v1/{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(input, 0))),
        _ => String::from_utf8_lossy(input).into_owned(),
    };
    let Ok(project) = share::decode(&link) else { return };
    for file in &project.files {
        let climbs = file.path.split(['/', '\\']).any(|part| part.is_empty() || part == "..");
        assert!(!climbs, "`{}` leaves the project", file.path);
    }
    assert_eq!(share::encode(&project).and_then(|link| share::decode(&link)).as_ref(), Ok(&project));
    dreamshader_fuzz::check_compile(&project);
});
