//! A picture that the user put on a texture. It stays in this tab: links and drafts hold text only.

use std::{collections::BTreeMap, rc::Rc};

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ColorSpaceConversion, ImageBitmap, ImageBitmapOptions, PremultiplyAlpha, ResizeQuality};

/// The longest side that every WebGL2 takes.
const MAX_SIDE: u32 = 2048;
/// The same for a volume.
pub const SQUARE_SIDE: u32 = 256;

/// By the identifier of the texture's parameter.
pub type Images = BTreeMap<String, Rc<Image>>;

#[derive(Debug, PartialEq)]
pub struct Image {
    pub bitmap: ImageBitmap,
    /// For the faces of a cube map and the layers of an array or a volume.
    pub square: ImageBitmap,
}

impl Image {
    pub async fn decode(file: &Blob) -> Result<Self, JsValue> {
        let mut bitmap = decode(file, None).await?;
        let (width, height) = (bitmap.width(), bitmap.height());
        let longest = width.max(height);
        if longest > MAX_SIDE {
            bitmap.close();
            let shrink = |side: u32| (side * MAX_SIDE / longest).max(1);
            bitmap = decode(file, Some((shrink(width), shrink(height)))).await?;
        }
        Ok(Self { bitmap, square: decode(file, Some((SQUARE_SIDE, SQUARE_SIDE))).await? })
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        self.bitmap.close();
        self.square.close();
    }
}

/// Keeps the stored values, since a texture may hold normals or masks.
async fn decode(file: &Blob, size: Option<(u32, u32)>) -> Result<ImageBitmap, JsValue> {
    let options = ImageBitmapOptions::new();
    options.set_premultiply_alpha(PremultiplyAlpha::None);
    options.set_color_space_conversion(ColorSpaceConversion::None);
    if let Some((width, height)) = size {
        options.set_resize_width(width);
        options.set_resize_height(height);
        options.set_resize_quality(ResizeQuality::High);
    }
    let promise = gloo::utils::window().create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)?;
    Ok(JsFuture::from(promise).await?.into())
}
