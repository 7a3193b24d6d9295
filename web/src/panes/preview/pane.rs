//! The pane itself: it shows the last preview that could be drawn, with the workspace's values, images and camera.

use std::{collections::BTreeMap, rc::Rc};

use dreamshader::{Compilation, Control, Location, ParameterKind, Preview, View};
use dreamshader_preview::{
    image::{Image, Images},
    protocol::{Drawing, Pace, Status},
    world::Shape,
};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{
    canvas::Canvas,
    controls::Controls,
    images::{self, Cache, Decoded},
    look::{self, Look},
    notes, suggestions,
    toolbar::Toolbar,
    values,
};
use crate::{
    components::{Same, button, element},
    js, lessons,
    message::{Dispatch, relay},
    state::{Action, Asset, Bytes, Notice, State},
    words::Phrase,
};

/// A driver takes seconds or minutes over more, during which the whole browser may stand still.
const MAX_UNASKED_KIB: u32 = 128;

pub fn preview(state: &State, dispatch: &Dispatch, on_reveal: &Callback<Location>) -> Html {
    let workspace = &state.workspace;
    let latest = state.output.latest.as_ref();
    let has_program = |it: &&Rc<Compilation>| it.preview.as_ref().is_some_and(|preview| preview.program.is_some());
    let is_broken = latest.is_some_and(|latest| latest.has_errors() && !has_program(&latest));
    let older = state.output.good.as_ref().filter(has_program).filter(|_| is_broken);
    let name = workspace.entry_stem().to_owned();
    // Most keys leave this false, and so redraw nothing here.
    let can_write = state.is_compiled()
        && older.is_none()
        && latest
            .and_then(|it| it.preview.as_ref())
            .is_some_and(|it| !values::changed(&it.controls, &workspace.view).is_empty());
    html! {
        <>
            <PreviewPane key={workspace.entry} compilation={older.or(latest).cloned().map(Same)}
                is_outdated={older.is_some()} {can_write} is_writing={state.writing == Some(workspace.entry)}
                is_read_only={state.is_read_only()}
                view={Same(workspace.view.clone())} bound={workspace.images()} assets={Same(workspace.assets.clone())}
                {name} target={state.lesson.as_deref().map(lessons::target_address)} dispatch={dispatch.clone()} {on_reveal} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    /// Of the entry, without its folder and its extension.
    name: String,
    /// The address of the picture that a lesson aims at.
    target: Option<String>,
    /// `None` until the entry has been compiled once.
    compilation: Option<Same<Compilation>>,
    /// Whether a newer compilation had errors, and nothing to show.
    is_outdated: bool,
    /// Whether a value differs from its default in the text as it is now.
    can_write: bool,
    is_writing: bool,
    is_read_only: bool,
    view: Same<View>,
    /// The user's images, by the identifier of their texture.
    bound: BTreeMap<String, Asset>,
    assets: Same<Vec<Asset>>,
    dispatch: Dispatch,
    on_reveal: Callback<Location>,
}

impl PreviewProps {
    fn preview(&self) -> Option<&Preview> {
        self.compilation.as_ref()?.preview.as_ref()
    }

    /// The textures that the picture reads.
    fn textures(&self) -> impl Iterator<Item = &Control> {
        let controls = self.preview().into_iter().flat_map(|preview| &preview.controls);
        controls.filter(|control| control.parameter.kind == ParameterKind::Texture && control.binding.is_some())
    }
}

struct PreviewPane {
    drawing: Option<Rc<Drawing>>,
    images: Cache,
    /// `None` if the renderer could not be loaded, or has crashed.
    status: Option<Status>,
    /// Whether the clock waits for Play, as it does for those who ask for less motion.
    is_held: bool,
    /// Whether the user has agreed to wait for large shaders.
    accepts_large: bool,
    /// Whether dragging moves the light, where there is one.
    moves_light: bool,
    resumes: u32,
    /// Counts the canvases: each has a renderer of its own.
    generation: u32,
    seconds: f64,
    clock: NodeRef,
    on_files: Callback<(Option<String>, Vec<File>)>,
}

enum Message {
    Status(Option<Status>),
    Tick(f64),
    /// For the texture with this identifier, or for the picture's textures in turn, from those without an image.
    Files(Option<String>, Vec<File>),
    /// A texture's identifier, and a file's name with what it holds.
    Read(String, String, Result<(Bytes, Rc<Image>), Phrase>),
    Decoded(Bytes, Decoded),
    Play(bool),
    MoveLight(bool),
    Resume,
    AcceptLarge,
    Restart,
}

impl Component for PreviewPane {
    type Message = Message;
    type Properties = PreviewProps;

    fn create(context: &Context<Self>) -> Self {
        let mut pane = Self {
            drawing: context.props().preview().and_then(Drawing::of),
            images: Cache::default(),
            status: Some(Status::Waiting),
            is_held: js::prefers_stillness(),
            accepts_large: false,
            moves_light: false,
            resumes: 0,
            generation: 0,
            seconds: 0.0,
            clock: NodeRef::default(),
            on_files: context.link().callback(|(identifier, files)| Message::Files(identifier, files)),
        };
        pane.decode_images(context);
        pane
    }

    fn changed(&mut self, context: &Context<Self>, old: &PreviewProps) -> bool {
        let props = context.props();
        if props.compilation != old.compilation {
            self.adopt(props.preview().and_then(Drawing::of));
        }
        if props.bound != old.bound {
            self.decode_images(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Status(status) => self.status = status,
            Message::Tick(seconds) => {
                self.seconds = (seconds * 100.0).round() / 100.0;
                self.show_time();
                return false;
            }
            Message::Files(identifier, files) => take_files(context, identifier, files),
            Message::Read(_, _, Err(problem)) => props.dispatch.send(Notice::problem(problem.text())),
            Message::Read(identifier, name, Ok((bytes, image))) => {
                self.images.insert(bytes.clone(), Ok(image));
                props.dispatch.send(Action::AddImage { identifier, name, bytes });
            }
            Message::Decoded(bytes, decoded) => self.images.insert(bytes, decoded),
            Message::Play(plays) => {
                let mut view = (*props.view).clone();
                view.time = (!plays).then_some(self.seconds);
                props.dispatch.send(Action::SetView(view.into()));
                self.is_held = false;
                if self.is_paused() {
                    self.resumes += 1;
                }
            }
            Message::MoveLight(moves_light) => self.moves_light = moves_light,
            Message::Resume => self.resumes += 1,
            Message::AcceptLarge => self.accepts_large = true,
            Message::Restart => {
                self.status = Some(Status::Waiting);
                self.generation += 1;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let state = match &self.status {
            _ if props.compilation.is_none() => "waiting",
            _ if self.drawing.is_none() => "empty",
            _ if self.withheld_kib().is_some() => "asking",
            Some(status) => status.state(),
            None => "failed",
        };
        let ondrop = relay(&self.on_files, |event| Some((None, images::dropped(event)?)));
        let picture_name = (state == "drawn").then(|| format!("{}.png", props.name));
        let is_playing = props.view.time.is_none() && !self.is_held && !self.is_paused();
        html! {
            <div class="preview" data-state={state} {ondrop}>
                <Toolbar compilation={props.compilation.clone()} view={props.view.clone()} clock={self.clock.clone()}
                    {is_playing} {picture_name} on_play={link.callback(Message::Play)} dispatch={props.dispatch.clone()} />
                <div class="preview-body">
                    <div class="preview-picture">{self.stage(context)}{self.caption(props)}</div>
                    {self.details(props)}
                </div>
            </div>
        }
    }
}

impl PreviewPane {
    /// An equal drawing keeps its address, by which the canvas knows that there is nothing to send.
    fn adopt(&mut self, drawing: Option<Rc<Drawing>>) {
        if drawing == self.drawing {
            return;
        }
        self.drawing = drawing;
        if !matches!(self.status, None | Some(Status::Unsupported | Status::Lost)) {
            self.status = Some(Status::Waiting);
        }
    }

    fn decode_images(&mut self, context: &Context<Self>) {
        for Asset { path, bytes, .. } in self.images.keep(&context.props().bound) {
            context.link().send_future(async move {
                let decoded = images::decode(&path, &bytes).await;
                Message::Decoded(bytes, decoded)
            });
        }
    }

    fn is_paused(&self) -> bool {
        matches!(self.status, Some(Status::Drawn { pace: Pace::Paused, .. }))
    }

    /// The size of a program that is not drawn until the user agrees.
    fn withheld_kib(&self) -> Option<u32> {
        let size = self.drawing.as_ref()?.program.inlined_kib;
        (size > MAX_UNASKED_KIB && !self.accepts_large).then_some(size)
    }

    /// Written straight into the field: a render for each frame would cost more than the frame.
    fn show_time(&self) {
        let is_idle = |field: &HtmlInputElement| !field.matches(":focus").unwrap_or(false);
        if let Some(field) = self.clock.cast::<HtmlInputElement>().filter(is_idle) {
            field.set_value_as_number(self.seconds);
        }
    }

    fn stage(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let shape = Shape::shown(&props.view, props.preview());
        let is_ready = self.withheld_kib().is_none() && self.images.is_complete();
        let image = |control: &Control| {
            let decoded = self.images.get(props.bound.get(&control.parameter.identifier)?)?;
            Some((control.binding.clone()?, decoded.clone().ok()?))
        };
        let images: Images = props.textures().filter_map(image).collect();
        let values = props.preview().map(|preview| values::of_uniforms(preview, &props.view)).unwrap_or_default();
        let has_light = self.drawing.as_ref().is_some_and(|drawing| look::has_light(drawing, shape));
        let has_film = shape != Shape::Quad && self.drawing.as_ref().is_some_and(|drawing| drawing.is_filmic);
        let moves_light = has_light && self.moves_light;
        let canvas = html! {
            <Canvas key={self.generation} drawing={self.drawing.clone().filter(|_| is_ready).map(Same)}
                view={props.view.clone()} {shape} {values} {images} is_held={self.is_held} resumes={self.resumes}
                on_status={link.callback(Message::Status)} on_tick={link.callback(Message::Tick)}
                on_camera={props.dispatch.with(Action::SetCamera)} {has_light} {moves_light}
                on_light={props.dispatch.with(Action::SetLight)} />
        };
        html! {
            <div class="preview-stage" data-mesh={shape.name()}>
                <>{for [canvas]}</>
                if has_light || has_film {
                    <Look view={props.view.clone()} {has_light} {has_film} {moves_light}
                        on_moves_light={link.callback(Message::MoveLight)} dispatch={props.dispatch.clone()} />
                }
                if let Some(target) = props.target.clone() {
                    <figure class="preview-target">
                        <img src={target} alt={say!("judge-target-picture")} />
                        <figcaption>{say!("judge-target")}</figcaption>
                    </figure>
                }
                <div class="preview-pace" role="status">{self.pace(context)}</div>
                <div class="preview-message" role="status">{self.message(context)}</div>
            </div>
        }
    }

    /// Why the picture is blurred.
    fn pace(&self, context: &Context<Self>) -> Html {
        match self.status {
            Some(Status::Coarse | Status::Drawn { pace: Pace::Lowered, .. }) => {
                element("p", "", &say!("preview-lowered"))
            }
            _ if self.is_paused() => {
                offer(say!("preview-paused"), say!("preview-resume"), context.link().callback(|_| Message::Resume))
            }
            _ => Html::default(),
        }
    }

    /// Why there is no picture.
    fn message(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let Some(compilation) = &props.compilation else { return Html::default() };
        let restart = |text| offer(text, say!("preview-restart"), link.callback(|_| Message::Restart));
        let text = match (&self.status, self.withheld_kib()) {
            _ if self.drawing.is_none() => match props.preview() {
                _ if compilation.has_errors() => say!("preview-awaits-fixes"),
                Some(preview) if !preview.notices.is_empty() => say!("preview-not-drawable"),
                _ => say!("preview-nothing"),
            },
            (Some(Status::Unsupported), _) => say!("preview-unsupported"),
            (_, Some(size)) => {
                let accept = link.callback(|_| Message::AcceptLarge);
                return offer(say!("preview-large", size = size), say!("preview-draw-anyway"), accept);
            }
            (Some(Status::Refused(words)), _) => {
                return html! { <>{element("p", "", &say!("preview-refused"))}{element("pre", "", words)}</> };
            }
            (Some(Status::Lost), _) => return restart(say!("preview-lost")),
            (None, _) => return restart(say!("preview-stopped")),
            (Some(_), _) => return Html::default(),
        };
        element("p", "", &text)
    }

    fn caption(&self, props: &PreviewProps) -> Html {
        let Some(preview) = props.preview().filter(|_| self.drawing.is_some()) else { return Html::default() };
        let (is_alert, text) = match self.status {
            _ if props.is_outdated => (true, say!("preview-outdated")),
            Some(Status::Drawn { is_cut: true, .. }) => (true, say!("preview-loop-cut")),
            _ => {
                let costs = props.compilation.as_ref().and_then(|it| it.statistics.as_ref().map(notes::costs));
                (false, Vec::from_iter([notes::caption(preview)].into_iter().chain(costs)).join(" · "))
            }
        };
        // It wraps between its parts.
        let parts = text.split_inclusive(" · ").map(|part| element("span", "", part));
        html! { <p class={classes!("preview-caption", is_alert.then_some("alert"))}>{for parts}</p> }
    }

    /// The notices and the controls, which scroll together in the room that the picture leaves them.
    fn details(&self, props: &PreviewProps) -> Html {
        let (Some(compilation), Some(preview)) = (&props.compilation, props.preview()) else { return Html::default() };
        let chosen =
            |(identifier, asset): (&String, &Asset)| (identifier.clone(), (asset.id, self.images.get(asset).cloned()));
        let images: BTreeMap<_, _> = props.bound.iter().map(chosen).collect();
        html! {
            <div class="preview-details">
                {notes::notices(&preview.notices, &props.dispatch)}
                {suggestions::switch(preview, &props.view, &props.dispatch)}
                if !preview.controls.is_empty() {
                    <Controls compilation={compilation.clone()} view={props.view.clone()} {images}
                        assets={props.assets.clone()} can_write={props.can_write} is_writing={props.is_writing}
                        is_read_only={props.is_read_only} on_files={&self.on_files} dispatch={props.dispatch.clone()}
                        on_reveal={&props.on_reveal} />
                }
            </div>
        }
    }
}

fn take_files(context: &Context<PreviewPane>, identifier: Option<String>, files: Vec<File>) {
    let props = context.props();
    let mut textures = match identifier {
        Some(identifier) => vec![identifier],
        None => {
            let identifiers = props.textures().map(|control| control.parameter.identifier.clone());
            let (filled, empty): (Vec<_>, Vec<_>) = identifiers.partition(|it| props.bound.contains_key(it));
            [empty, filled].concat()
        }
    }
    .into_iter();
    for file in files {
        let Some(identifier) = textures.next() else {
            return props.dispatch.send(Notice::problem(say!("preview-image-no-texture", name = file.name())));
        };
        context.link().send_future(async move { Message::Read(identifier, file.name(), images::read(&file).await) });
    }
}

fn offer(text: String, action: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <>{element("p", "", &text)}{button("button small", None, &action, onclick)}</> }
}
