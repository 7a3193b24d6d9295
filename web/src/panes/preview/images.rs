//! The workspace's images, decoded, and the files that are dropped or chosen to become one.

use std::{collections::BTreeMap, rc::Rc};

use dreamshader_preview::image::{Image, MAX_SIDE, SQUARE_SIDE};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File};

use crate::{
    js,
    state::{Asset, Bytes, MAX_ASSET_BYTES, paths},
    words::Phrase,
};

/// A TGA is unpacked on the page's own thread, and a few bytes can claim gigabytes.
const MAX_TGA_SIDE: u16 = 8192;

/// An image, or why its file holds none.
pub type Decoded = Result<Rc<Image>, Phrase>;

/// Each file that a texture is bound to, with its image once that is decoded.
#[derive(Default)]
pub struct Cache(Vec<(Bytes, Option<Decoded>)>);

impl Cache {
    /// Forgets all files but these, and gives those that it has not met before.
    pub fn keep(&mut self, bound: &BTreeMap<String, Asset>) -> Vec<Asset> {
        self.0.retain(|(bytes, _)| bound.values().any(|asset| Rc::ptr_eq(&asset.bytes, bytes)));
        let mut new = Vec::new();
        for asset in bound.values() {
            if !self.0.iter().any(|(bytes, _)| Rc::ptr_eq(bytes, &asset.bytes)) {
                self.0.push((asset.bytes.clone(), None));
                new.push(asset.clone());
            }
        }
        new
    }

    pub fn insert(&mut self, bytes: Bytes, decoded: Decoded) {
        self.0.retain(|(known, _)| !Rc::ptr_eq(known, &bytes));
        self.0.push((bytes, Some(decoded)));
    }

    pub fn get(&self, asset: &Asset) -> Option<&Decoded> {
        self.0.iter().find(|(bytes, _)| Rc::ptr_eq(bytes, &asset.bytes))?.1.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.0.iter().all(|(_, decoded)| decoded.is_some())
    }
}

/// Takes a drop that holds only images. Any other is left to the page, which opens sources.
pub fn dropped(event: DragEvent) -> Option<Vec<File>> {
    let list = event.data_transfer()?.files()?;
    let files: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
    let is_image = |file: &File| file.type_().starts_with("image/") || paths::is_image(&file.name());
    (!files.is_empty() && files.iter().all(is_image)).then(|| {
        event.prevent_default();
        event.stop_propagation();
        files
    })
}

pub async fn read(file: &File) -> Result<(Bytes, Rc<Image>), Phrase> {
    let name = file.name();
    if file.size() > MAX_ASSET_BYTES as f64 {
        return Err(phrase!("preview-image-too-large", name = name, limit = MAX_ASSET_BYTES >> 20));
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| phrase!("preview-image-unreadable", name = &name))?;
    let bytes = Bytes::from(Uint8Array::new(&buffer).to_vec());
    let image = decode(&name, &bytes).await?;
    Ok((bytes, image))
}

pub async fn decode(name: &str, bytes: &[u8]) -> Decoded {
    let is_tga = paths::ending_among(name, &[".tga"]).is_some();
    // Its header has the width and the height.
    let mut sides = bytes.get(12..16).unwrap_or_default().chunks(2).map(|side| u16::from_le_bytes([side[0], side[1]]));
    if is_tga && sides.any(|side| side > MAX_TGA_SIDE) {
        return Err(phrase!("preview-image-too-wide", name = name, limit = u32::from(MAX_TGA_SIDE)));
    }
    let pair = JsFuture::from(js::decode_image(bytes.into(), is_tga, MAX_SIDE, SQUARE_SIDE)).await;
    match (pair, paths::ending_among(name, &paths::UNREADABLE_IMAGES)) {
        (Ok(pair), _) if pair.is_array() => Ok(Rc::new(Image::from_pair(pair.unchecked_ref()))),
        (Ok(_), Some(ending)) => Err(phrase!("preview-image-format", name = name, format = ending[1..].to_uppercase())),
        (Ok(_), None) => Err(phrase!("preview-image-unreadable", name = name)),
        (Err(_), _) => Err(phrase!("preview-image-reader-missing", name = name)),
    }
}
