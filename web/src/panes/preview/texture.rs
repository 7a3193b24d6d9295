//! The row of a texture: its picture, which takes a dropped or chosen image.

use dreamshader::{Control, Location, StandIn};
use dreamshader_preview::{
    image::Image,
    world::{
        stand_in::{Layout, Picture},
        to_byte,
    },
};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlInputElement, ImageData};
use yew::prelude::*;

use super::{
    control,
    images::{self, Decoded},
    toolbar::select,
};
use crate::{
    components::{Icon, Same, element, icon_button},
    message::{Dispatch, relay},
    state::{Action, Asset, FileId, paths},
};

const THUMBNAIL: usize = 48;

/// The file that a texture shows, with its image once that is decoded.
pub type Chosen = (FileId, Option<Decoded>);

#[derive(Properties, PartialEq)]
pub struct TextureProps {
    pub control: Control,
    pub stand_in: StandIn,
    pub chosen: Option<Chosen>,
    pub assets: Same<Vec<Asset>>,
    pub on_files: Callback<(Option<String>, Vec<File>)>,
    pub dispatch: Dispatch,
    pub on_reveal: Callback<Location>,
}

#[function_component]
pub fn TextureRow(props: &TextureProps) -> Html {
    let thumbnail = use_node_ref();
    let decoded = props.chosen.clone().and_then(|(_, decoded)| decoded);
    let image = decoded.clone().and_then(Result::ok);
    use_effect_with((thumbnail.clone(), props.stand_in, image), |(node, stand_in, image)| {
        paint(node, *stand_in, image.as_deref());
    });
    let parameter = &props.control.parameter;
    let identifier = parameter.identifier.clone();
    let unbind = props.dispatch.on(Action::BindImage(identifier.clone(), None));
    let on_files = props.on_files.reform(move |files| (Some(identifier.clone()), files));
    let onchange = relay(&on_files, |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Else choosing the same file again would be no change.
        input.set_value("");
        Some(vec![file])
    });
    let choice = choice(props);
    let caption = match props.control.binding {
        None => Some(say!("preview-texture-unread")),
        Some(_) => choice.is_none().then(|| say!("preview-texture-stand-in")),
    };
    html! {
        <div class="preview-row" ondrop={relay(&on_files, images::dropped)}>
            {control::name(&props.control, &props.on_reveal)}
            <div class="preview-inputs">
                <label class="preview-texture">
                    <canvas ref={thumbnail} width={THUMBNAIL.to_string()} height={THUMBNAIL.to_string()} aria-hidden="true" />
                    {caption.map(|caption| element("span", "", &caption))}
                    <input type="file" accept={format!("image/*,{}", paths::READABLE_IMAGES.join(","))} {onchange}
                        aria-label={say!("preview-texture-image", name = &parameter.name)} />
                </label>
                {choice}
            </div>
            if props.chosen.is_some() {
                {icon_button(Icon::Reset, &say!("preview-reset", name = &parameter.name), unbind)}
            }
            if let Some(Err(problem)) = decoded {
                {element("p", "preview-problem", &problem.text())}
            }
        </div>
    }
}

/// The images that the project has already, if it has any.
fn choice(props: &TextureProps) -> Option<Html> {
    let chosen = props.chosen.as_ref().map(|&(id, _)| id);
    let is_offered = |asset: &&Asset| {
        Some(asset.id) == chosen || paths::ending_among(&asset.path, &paths::READABLE_IMAGES).is_some()
    };
    let option = |asset: &Asset| (Some(asset.id), paths::split(&asset.path).1.to_owned());
    let options = props.assets.iter().filter(is_offered).map(option);
    let (ids, titles): (Vec<_>, Vec<_>) = [(None, say!("preview-stand-in"))].into_iter().chain(options).unzip();
    let index = ids.iter().position(|&id| id == chosen).unwrap_or(0);
    let parameter = &props.control.parameter;
    let identifier = parameter.identifier.clone();
    let bind = props.dispatch.0.reform(move |index: usize| Action::BindImage(identifier.clone(), ids[index]).into());
    (titles.len() > 1).then(|| select(say!("preview-texture-file", name = &parameter.name), &titles, index, bind))
}

fn paint(node: &NodeRef, stand_in: StandIn, image: Option<&Image>) -> Option<()> {
    let context: CanvasRenderingContext2d = node.cast::<HtmlCanvasElement>()?.get_context("2d").ok()??.unchecked_into();
    let side = THUMBNAIL as f64;
    if let Some(image) = image {
        context.clear_rect(0.0, 0.0, side, side);
        return context.draw_image_with_image_bitmap_and_dw_and_dh(&image.square, 0.0, 0.0, side, side).ok();
    }
    let picture = Picture { stand_in, layout: Layout::Flat, size: THUMBNAIL };
    let texels = (0..picture.texel_count()).map(|index| picture.texel(index).with_w(1.0));
    let pixels: Vec<_> = texels.flat_map(|texel| texel.to_array().map(to_byte)).collect();
    let data = ImageData::new_with_u8_clamped_array(Clamped(&pixels), THUMBNAIL as u32).ok()?;
    context.put_image_data(&data, 0.0, 0.0).ok()
}
