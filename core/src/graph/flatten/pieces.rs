//! The values of a graph that is being flattened, and the nodes that take materials apart or put them together.

use alloc::{format, rc::Rc, vec, vec::Vec};

use super::{Copied, Flattener};
use crate::{
    builtins::{Attribute, AttributeId, Math},
    graph::{BRIDGED_PINS, Gap, GapCause, Node, Output, Role, ValueType, Wire, builder::Inputs, struct_list},
    lang::bound::{Constant, PropertyValue},
    source::Name,
};

#[derive(Clone)]
pub(super) enum Piece {
    Wire(Wire),
    /// The attributes that are written, in their order.
    Material(Rc<[(AttributeId, Wire)]>),
}

impl Default for Piece {
    fn default() -> Self {
        Self::Material(Rc::default())
    }
}

impl Piece {
    pub(super) fn attributes(&self) -> &[(AttributeId, Wire)] {
        match self {
            Self::Material(attributes) => attributes,
            Self::Wire(_) => &[],
        }
    }

    fn attribute(&self, wanted: AttributeId) -> Option<Wire> {
        self.attributes().iter().find(|(id, _)| *id == wanted).map(|&(_, wire)| wire)
    }
}

/// The attribute of a pin or an output: by its name, or by its number among the GUIDs that the node lists.
pub(super) fn attribute_named(node: &Node, name: &str) -> Option<AttributeId> {
    let Some(number) = name.trim_start_matches("Pin").strip_prefix('[') else {
        return Attribute::find(&name.replace(['_', ' '], "")).map(|found| found.id());
    };
    let guids = node.text(if name.starts_with("Pin") { "AttributeSetTypes" } else { "AttributeGetTypes" });
    let position = number.trim_end_matches(']').parse::<usize>().ok()?.checked_sub(1)?;
    AttributeId::from_guid(struct_list(&guids).get(position)?)
}

impl Flattener<'_> {
    /// What a wire of the copied graph carries, as wide as that graph takes it to be.
    pub(super) fn piece(&mut self, copy: &Copied, wire: Wire) -> Piece {
        match (&copy.pieces[wire.node.0 as usize][wire.output as usize], wire.ty(&copy.graph.nodes)) {
            (&Piece::Wire(flat), ValueType::Float(width)) => Piece::Wire(self.builder.spread(flat, width)),
            (piece, _) => piece.clone(),
        }
    }

    pub(super) fn on_pin(&mut self, copy: &Copied, node: &Node, pin: &str) -> Option<Piece> {
        Some(self.piece(copy, node.input(pin)?))
    }

    /// A node's inputs, without any that is a material.
    pub(super) fn wires(&mut self, copy: &Copied, node: &Node) -> Inputs {
        let flat = |(pin, wire): &(Name, Wire)| match self.piece(copy, *wire) {
            Piece::Wire(wire) => Some((pin.clone(), wire)),
            Piece::Material(_) => None,
        };
        node.inputs.iter().filter_map(flat).collect()
    }

    /// Whether a value fits a pin. A declaration of an asset can disagree with the file that builds it.
    pub(super) fn can_be(&self, piece: &Piece, ty: ValueType) -> bool {
        match *piece {
            Piece::Material(_) => ty == ValueType::Material,
            Piece::Wire(wire) => match (self.builder.ty(wire), ty) {
                (ValueType::Float(_), ValueType::Float(_) | ValueType::Any) => true,
                (actual, wanted) => actual == wanted,
            },
        }
    }

    /// The value of a pin that nothing feeds.
    pub(super) fn stand_in(&mut self, ty: ValueType) -> Piece {
        Piece::Wire(match ty {
            ValueType::Material => return Piece::default(),
            ValueType::Substrate => self.builder.node("SubstrateSlabBSDF", &[]).output(0),
            ValueType::Texture(kind) => {
                let properties = vec![("Desc".into(), PropertyValue::Text(kind.name().into()))];
                let texture = self.builder.node_with("TextureObject", Vec::new(), properties, None);
                self.builder.nodes[texture.0 as usize].outputs[0].ty = ty;
                texture.output(0)
            }
            _ => self.builder.scalar(0.0),
        })
    }

    /// The input of a function that is shown by itself, and takes a material: one with a control for its colour.
    pub(super) fn material_input(&mut self, name: &Name) -> Piece {
        let role = Role::Input(format!("{name}.BaseColor").into());
        let mut pin = Node::new("FunctionInput", role, Vec::new(), vec![Output::new("", ValueType::Float(3))]);
        pin.properties = vec![("InputName".into(), PropertyValue::Text(name.clone()))];
        let colour = self.builder.add(pin).output(0);
        Piece::Material(Attribute::find("BaseColor").map(|found| (found.id(), colour)).into_iter().collect())
    }

    /// A node that the preview has a control for, and that is reported if it reaches the result.
    pub(super) fn gap(&mut self, cause: GapCause, output: &Output) -> Piece {
        let source = match &cause {
            GapCause::UnknownNode(class) => class,
            GapCause::MissingFunction(path) => path.rsplit(['/', '.']).next().unwrap_or(path),
            GapCause::CustomMaterial => "Custom",
        };
        let (part, ty) = match (output.ty, output.name.as_str()) {
            (ValueType::Material | ValueType::Substrate, _) => ("BaseColor", ValueType::Float(3)),
            (ty @ ValueType::Texture(_), name) => (name, ty),
            (ty, name) => (name, ValueType::Float(ty.width())),
        };
        let name = if matches!(part, "" | "Result") { source.into() } else { format!("{source}.{part}").into() };
        let mut node = Node::new("Unknown", Role::Opaque, Vec::new(), vec![Output::new("", ty)]);
        node.properties = vec![
            ("Number".into(), PropertyValue::Number(Constant::scalar(self.gaps.len() as f64))),
            ("StandsFor".into(), PropertyValue::Text(name)),
        ];
        let value = self.builder.add(node).output(0);
        self.gaps.push((value.node, Gap { span: self.builder.span, cause }));
        match (output.ty, Attribute::find("BaseColor")) {
            (ValueType::Material, Some(colour)) => Piece::Material([(colour.id(), value)].into()),
            (ValueType::Substrate, _) => {
                Piece::Wire(self.builder.node("SubstrateSlabBSDF", &[("DiffuseAlbedo", value)]).output(0))
            }
            _ => Piece::Wire(value),
        }
    }

    /// What an unknown node or function makes of a material is taken to be that material, tinted by the control.
    #[inline(never)]
    pub(super) fn keep_given_material(&mut self, copy: &Copied, node: &Node, mut pieces: Vec<Piece>) -> Vec<Piece> {
        for piece in &mut pieces {
            let &[(colour, tint)] = piece.attributes() else { continue };
            let is_own_gap = self.gaps.last().is_some_and(|(id, gap)| *id == tint.node && gap.span == node.span());
            let given = node.inputs.iter().find(|(_, wire)| wire.ty(&copy.graph.nodes) == ValueType::Material);
            let Some(&(_, given)) = given.filter(|_| is_own_gap) else { continue };
            let mut attributes = self.piece(copy, given).attributes().to_vec();
            match attributes.iter_mut().find(|(id, _)| *id == colour) {
                Some((_, wire)) => *wire = self.builder.math(Math::Multiply, &[*wire, tint], 1),
                None => attributes.insert(0, (colour, tint)),
            }
            *piece = Piece::Material(attributes.into());
        }
        pieces
    }

    /// With the whole set connected, Unreal ignores the single pins.
    pub(super) fn result(&mut self, copy: &Copied, node: &Node) -> Piece {
        if let Some(front) = node.input("FrontMaterial").filter(|_| copy.graph.settings.is_bridged) {
            // A bridged material looks as it does without the bridge.
            let surface = &copy.graph.nodes[front.node];
            let moved =
                BRIDGED_PINS.iter().filter_map(|&(attribute, pin)| Some((attribute.into(), surface.input(pin)?)));
            let inputs = node.inputs.iter().filter(|(_, wire)| *wire != front).cloned().chain(moved).collect();
            return self.set_attributes(copy, &Node { inputs, ..node.clone() });
        }
        self.on_pin(copy, node, "MaterialAttributes").unwrap_or_else(|| self.set_attributes(copy, node))
    }

    /// The material on the pin `MaterialAttributes`, if any, with the attributes on the other pins.
    pub(super) fn set_attributes(&mut self, copy: &Copied, node: &Node) -> Piece {
        let given = self.given_material(copy, node);
        self.with_attributes(copy, node, &given)
    }

    pub(super) fn with_attributes(&mut self, copy: &Copied, node: &Node, given: &Piece) -> Piece {
        let mut attributes = Vec::new();
        for (pin, wire) in self.wires(copy, node) {
            let Some(id) = attribute_named(node, &pin).filter(|&id| id != AttributeId::WHOLE) else { continue };
            match (id.attribute().width(), self.builder.ty(wire)) {
                (0, ValueType::Substrate) => attributes.push((id, wire)),
                (width @ 1.., ValueType::Float(_)) => attributes.push((id, self.builder.fit(wire, width))),
                _ => {}
            }
        }
        attributes.extend(given.attributes());
        attributes.sort_by_key(|attribute| attribute.0);
        attributes.dedup_by_key(|attribute| attribute.0);
        Piece::Material(attributes.into())
    }

    fn given_material(&mut self, copy: &Copied, node: &Node) -> Piece {
        self.on_pin(copy, node, "MaterialAttributes").or_else(|| self.on_pin(copy, node, "Pin[0]")).unwrap_or_default()
    }

    pub(super) fn read_attributes(&mut self, copy: &Copied, node: &Node) -> Vec<Piece> {
        let material = self.given_material(copy, node);
        let read = |output: &Output| match attribute_named(node, &output.name) {
            Some(id) if id != AttributeId::WHOLE => Some(Piece::Wire(self.attribute_or_default(&material, id))),
            _ if output.ty == ValueType::Material => Some(material.clone()),
            _ if output.ty == ValueType::Any && matches!(output.name.as_str(), "" | "MaterialAttributes") => {
                Some(material.clone())
            }
            _ if output.name == "ShadingModel" => Some(Piece::Wire(self.builder.scalar(1.0))),
            _ => None,
        };
        let pieces: Vec<_> = node.outputs.iter().map(read).collect();
        let or_gap = |(piece, output): (Option<Piece>, &Output)| {
            piece.unwrap_or_else(|| self.gap(GapCause::UnknownNode(node.class.clone()), output))
        };
        pieces.into_iter().zip(&node.outputs).map(or_gap).collect()
    }

    pub(super) fn substrate_of_material(&mut self, copy: &Copied, node: &Node) -> Piece {
        let material = self.on_pin(copy, node, "MaterialAttributes").unwrap_or_default();
        let class = crate::builtins::find_substrate_class("ShadingModels");
        let pin = |&(id, wire): &(AttributeId, Wire)| {
            let found = id.attribute().names.all().find_map(|name| class.as_ref()?.item.pin(name))?;
            Some((found.item.name(), wire))
        };
        let pins: Vec<_> = material.attributes().iter().filter_map(pin).collect();
        Piece::Wire(self.builder.node("SubstrateShadingModels", &pins).output(0))
    }

    pub(super) fn attribute_or_default(&mut self, material: &Piece, id: AttributeId) -> Wire {
        let attribute = id.attribute();
        material.attribute(id).unwrap_or_else(|| match attribute.name.strip_prefix("CustomizedUV") {
            Some(set) => {
                let set = PropertyValue::Number(Constant::scalar(set.parse::<u8>().unwrap_or(0).into()));
                let properties = vec![("CoordinateIndex".into(), set)];
                self.builder.node_with("TextureCoordinate", Vec::new(), properties, None).output(0)
            }
            None if id == AttributeId::FRONT_MATERIAL => self.builder.node("SubstrateSlabBSDF", &[]).output(0),
            None => self.builder.constant(attribute.default.iter().copied().collect()),
        })
    }
}
