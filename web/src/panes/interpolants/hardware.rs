//! Draws the hardware registers, by whose numbers the stages meet from shader model 4 on.

use dreamshader::{Lane, MismatchKind, PassLink};
use yew::prelude::*;

use super::table::{HUES, describe};

pub fn view(link: &PassLink) -> Html {
    let registers = &link.hardware_registers;
    if registers.iter().all(|register| register.read.is_empty()) {
        return Html::default();
    }
    let mut semantics: Vec<&str> = Vec::new();
    for lane in registers.iter().flat_map(|it| &it.written).chain(registers.iter().flat_map(|it| &it.read)) {
        if !semantics.contains(&lane.semantic.as_str()) {
            semantics.push(&lane.semantic);
        }
    }
    let is_misplaced = |lane: &Lane| {
        link.mismatches.iter().any(|it| it.kind == MismatchKind::Misplaced && it.semantic == lane.semantic)
    };
    let cell = |lanes: &[Lane], component: u8, is_reader: bool| {
        let Some(lane) = lanes.iter().find(|lane| (lane.first..lane.first + lane.width).contains(&component)) else {
            return html! { <td class="cell unused" /> };
        };
        let hue = semantics.iter().position(|&semantic| semantic == lane.semantic).unwrap_or(0) % HUES;
        let element = [".x", ".y", ".z", ".w"][usize::from(component - lane.first) % 4];
        let name = format!("{}{element}", lane.semantic);
        let is_wrong = is_reader && is_misplaced(lane);
        let title = if is_wrong {
            say!("interpolants-cell-mismatched", name = name, fault = describe(MismatchKind::Misplaced))
        } else {
            name
        };
        let name_class = if component == lane.first { format!("leaf across-{}", lane.width) } else { "unseen".into() };
        html! {
            <td class={classes!("cell", format!("hue-{hue}"), is_wrong.then_some("mismatch"))} {title}>
                <small class={name_class}>{&lane.semantic}</small>{element}
            </td>
        }
    };
    let rows = registers.iter().enumerate().map(|(number, register)| {
        html! {
            <tr>
                <th scope="row" class="register">
                    {number}
                    if register.read.iter().any(is_misplaced) {
                        <small class="mismatch-note">{describe(MismatchKind::Misplaced)}</small>
                    }
                </th>
                { for (0..4).map(|component| cell(&register.written, component, false)) }
                { for (0..4).map(|component| cell(&register.read, component, true)) }
            </tr>
        }
    });
    let writer =
        if link.vertex.is_some() { say!("interpolants-vertex-writes") } else { say!("interpolants-sprite-writes") };
    let components = ["x", "y", "z", "w"].repeat(2).into_iter();
    html! {
        <div class="registers hardware">
            <table aria-label={say!("interpolants-hardware")}>
                <thead>
                    <tr>
                        <th scope="col" rowspan="2" class="register">{say!("interpolants-hardware")}</th>
                        <th scope="colgroup" colspan="4" class="side">{writer}</th>
                        <th scope="colgroup" colspan="4" class="side">{say!("interpolants-pixel-reads")}</th>
                    </tr>
                    <tr>{ for components.map(|name| html! { <th scope="col" class="component">{name}</th> }) }</tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </div>
    }
}
