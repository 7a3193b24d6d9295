//! The `Properties` section.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    FileParser,
    values::{excerpt, has_malformed_number, scalar, vector},
};
use crate::{
    builtins::DEFAULT_SORT_PRIORITY,
    diagnostic::{Finding, nearest},
    lang::{
        asset,
        ast::*,
        canonical_type,
        parse::causes,
        spellings::{TEXTURES, numeric_width, truth},
    },
    source::{Name, Span, limits::MAX_NESTING},
    syntax::{
        Argument, ArgumentLabel, Dialect, ExprId, ExprKind, Ident, Number, NumberKind, Suffix, SuffixKind, TokenKind,
    },
};

/// What a property's default is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    Numbers(usize),
    Switch,
    /// With the class of texture that it must be, if that is known.
    Texture(Option<&'static str>),
    /// The node has no such value.
    Dropped,
}

/// Each node class that a property can name, with the 2.0 type that it is, or `None` if each use becomes a node.
pub const PROPERTY_CLASSES: [(&str, Option<&str>, Literal); 15] = [
    ("ScalarParameter", Some("float"), Literal::Numbers(1)),
    ("VectorParameter", Some("float4"), Literal::Numbers(4)),
    ("StaticBoolParameter", Some("bool"), Literal::Switch),
    ("TextureObjectParameter", Some("Texture2D"), Literal::Texture(None)),
    ("StaticSwitchParameter", None, Literal::Switch),
    ("ChannelMaskParameter", None, Literal::Numbers(4)),
    ("StaticComponentMaskParameter", None, Literal::Dropped),
    ("TextureSampleParameter2D", None, Literal::Texture(Some("Texture2D"))),
    ("TextureSampleParameter2DArray", None, Literal::Texture(Some("Texture2DArray"))),
    ("TextureSampleParameterCube", None, Literal::Texture(Some("TextureCube"))),
    ("TextureSampleParameterCubeArray", None, Literal::Texture(None)),
    ("TextureSampleParameterVolume", None, Literal::Texture(Some("VolumeTexture"))),
    ("TextureSampleParameterSubUV", None, Literal::Texture(Some("Texture2D"))),
    ("RuntimeVirtualTextureSampleParameter", None, Literal::Dropped),
    ("SparseVolumeTextureSampleParameter", None, Literal::Dropped),
];

/// What the 1.x plugin took and 2.0 does not.
const REFUSED_CLASSES: [&str; 7] = [
    "DoubleVectorParameter",
    "CurveAtlasRowParameter",
    "DynamicParameter",
    "FontSampleParameter",
    "SpriteTextureSampler",
    "TextureCollectionParameter",
    "SparseVolumeTextureObjectParameter",
];

const NOT_TEXTURES: [&str; 11] = [
    "Material",
    "MaterialInstanceConstant",
    "MaterialFunction",
    "MaterialParameterCollection",
    "CurveFloat",
    "CurveVector",
    "CurveLinearColor",
    "Font",
    "StaticMesh",
    "SkeletalMesh",
    "Blueprint",
];

const SORT_STEP: usize = 10;

#[derive(Default)]
struct Groups {
    open: Vec<String>,
    numbered: usize,
}

enum Form {
    Plain(Name),
    Expanded(&'static str),
}

impl FileParser<'_> {
    pub(super) fn properties(&mut self, block: &mut Block) {
        self.property_list(block, &mut Groups::default());
    }

    fn property_list(&mut self, block: &mut Block, groups: &mut Groups) {
        self.entries(causes::BAD_PROPERTY, &mut |parser| {
            if parser.at_word_ignoring_case("Group") && parser.nth(1).kind == TokenKind::OpenParen {
                return parser.group(block, groups);
            }
            let start = parser.span();
            let is_const = parser.at_word_ignoring_case("const") && parser.eat(TokenKind::Word);
            if parser.at_word_ignoring_case("UE") && parser.nth(1).kind == TokenKind::Dot {
                block.node_properties.extend(parser.node_property());
            } else {
                parser.property(is_const, start, block, groups);
            }
            parser.end_entry(causes::BAD_PROPERTY);
        });
    }

    fn group(&mut self, block: &mut Block, groups: &mut Groups) {
        self.bump();
        self.bump();
        let name = self.at(TokenKind::String).then(|| self.value(TokenKind::Comma)).flatten();
        let is_complete = name.is_some() && self.eat(TokenKind::CloseParen) && self.at(TokenKind::OpenBrace);
        let Some(name) = name.filter(|_| is_complete) else {
            self.fail_expecting(causes::BAD_PROPERTY, causes::group());
            return self.recover();
        };
        if name.text.trim().is_empty() {
            self.report(causes::group_without_name(name.span));
        }
        if groups.open.len() == MAX_NESTING {
            self.report(Finding::nested_too_deep(name.span, "groups"));
            return self.skip_group();
        }
        groups.open.push(name.text.trim().into());
        self.property_list(block, groups);
        groups.open.pop();
    }

    /// `UE.Node(…) name`
    fn node_property(&mut self) -> Option<NodeProperty> {
        use TokenKind::{CloseBrace, CloseParen, End, Equal, OpenParen, Semicolon};
        let namespace = Ident { text: "UE".into(), span: self.bump().span };
        let dot = self.bump().span;
        let node = self.expect_name(causes::BAD_PROPERTY, causes::node_name());
        let open = self.span();
        let reported = self.reported().len();
        let rest =
            (0..).map(|ahead| self.nth(ahead).kind).take_while(|kind| !matches!(kind, Semicolon | CloseBrace | End));
        let mut depths = rest.scan(0, |depth, kind| {
            *depth += i32::from(kind == OpenParen) - i32::from(kind == CloseParen);
            Some(*depth)
        });
        if self.at(OpenParen) && !depths.any(|depth| depth == 0) {
            self.fail(causes::open_node_arguments(open, &node.text));
            return None;
        }
        let arguments = if self.eat(OpenParen) { self.property_arguments() } else { Vec::new() };
        let span = self.span_from(namespace.span);
        let call = Suffix {
            span: if span.end > open.start { open.to(span.at_end()) } else { span.at_end() },
            kind: SuffixKind::Call(arguments),
        };
        let value = self.node_call(namespace, Suffix { span: dot.to(node.span), kind: SuffixKind::Member(node) }, call);
        if !self.has_errors_since(reported) {
            self.check_expression(value);
        }
        let name = self.expect_name(causes::BAD_PROPERTY, causes::property_name());
        if self.at(Equal) {
            self.parser.fail(causes::default_of_node_property(self.parser.span()));
        }
        self.metadata();
        (!name.text.is_empty()).then_some(NodeProperty { name, value })
    }

    /// After the `(`. As in DreamShader, a piece that is not `Key = value` is skipped.
    fn property_arguments(&mut self) -> Vec<Argument> {
        use TokenKind::{CloseParen, Comma, Equal, Word};
        let mut arguments = Vec::new();
        loop {
            if self.at(Word) && self.nth(1).kind == Equal && !matches!(self.nth(2).kind, Comma | CloseParen) {
                let label = Some(ArgumentLabel::Name(self.bump()).into());
                self.bump();
                arguments.push(Argument { label, value: self.assignment() });
            } else {
                self.value(Comma);
            }
            if !self.eat(Comma) {
                self.expect(CloseParen, causes::EXPECTED_PARENTHESIS, causes::comma_or_closing_paren());
                return arguments;
            }
        }
    }

    pub(super) fn node_call(&mut self, namespace: Ident, node: Suffix, call: Suffix) -> ExprId {
        let start = namespace.span;
        let span = namespace.span.to(call.span);
        let base = self.tree.add_expression(ExprKind::Name(namespace), start);
        self.tree.add_expression(ExprKind::Postfix { base, suffixes: vec![node, call] }, span)
    }

    fn property(&mut self, is_const: bool, start: Span, block: &mut Block, groups: &mut Groups) {
        let mut ty = self.expect_name(
            if is_const { causes::BAD_CONSTANT_PROPERTY } else { causes::BAD_PROPERTY },
            causes::property_type(),
        );
        let name = self.expect_name(causes::BAD_PROPERTY, causes::name_after_type(&ty.text));
        if self.is_failed() {
            return;
        }
        let mut default = None;
        if self.eat(TokenKind::Equal) {
            default = self.value(TokenKind::OpenBracket);
            if default.is_none() {
                self.fail_expecting(causes::BAD_DEFAULT, causes::default_for(&name.text));
            }
        }
        let mut tags = self.metadata();
        let Some((mut form, literal)) = self.property_type(&ty, &name, is_const) else { return };
        let value = match (default, literal) {
            (Some(default), Literal::Texture(class)) => {
                self.check_texture_class(&default, class);
                // A `TextureObjectParameter` has the shape of its asset, which only a reference's class can tell us.
                if let (Form::Plain(plain), Some(shape)) =
                    (&mut form, asset::class_of(&default.text).and_then(dimension))
                {
                    *plain = Name::new_static(class.unwrap_or(shape));
                }
                tags.tags.push(Tag {
                    kind: TagKind::Default,
                    key: Ident { text: "default".into(), span: default.span },
                    value: default,
                });
                None
            }
            (Some(default), _) => self.default_value(&default, literal, &form, &ty),
            (None, Literal::Numbers(width)) if is_const => Some(self.numbers(&[0.0; 4][..width], name.span.at_end())),
            (None, _) => None,
        };
        if let Form::Plain(plain) = &form {
            ty.text = plain.clone();
            if self.may_copy(groups.open.iter().map(String::len).sum(), name.span) {
                groups.stamp(&mut tags, name.span, is_const, literal == Literal::Switch);
            }
        }
        tags.tags.retain(|tag| {
            !tag.value.text.is_empty() || !matches!(tag.kind, TagKind::Group | TagKind::Desc | TagKind::Default)
        });
        let variable = Variable { ty, name, dimensions: Vec::new(), value, tags, span: self.span_from(start) };
        let storage = if is_const { Storage::Const } else { Storage::Uniform };
        match form {
            Form::Plain(_) => self.push(Item::Global(Global { dialect: Dialect::Legacy, storage, variable })),
            Form::Expanded(class) => block.expanded_properties.push(ExpandedProperty { class, variable }),
        }
    }

    fn property_type(&mut self, ty: &Ident, name: &Ident, is_const: bool) -> Option<(Form, Literal)> {
        let is = |class: &str| class.eq_ignore_ascii_case(&ty.text);
        if let Some(&(class, plain, literal)) = PROPERTY_CLASSES.iter().find(|(class, ..)| is(class)) {
            if is_const && (plain.is_none() || literal == Literal::Switch) {
                let finding = causes::constant_parameter(ty.span, class);
                self.report(finding);
            }
            return Some((plain.map_or(Form::Expanded(class), |plain| Form::Plain(Name::new_static(plain))), literal));
        }
        let plain = canonical_type(&ty.text).unwrap_or_default();
        let texture = TEXTURES.into_iter().find(|texture| *texture == plain).map(|class| Literal::Texture(Some(class)));
        if let Some(literal) = numeric_width(&plain).map(Literal::Numbers).or(texture) {
            return Some((Form::Plain(plain), literal));
        }
        let finding = match REFUSED_CLASSES.into_iter().find(|class| is(class)) {
            Some(class) => {
                causes::refused_property_class(ty.span, class).help(causes::make_node_in_graph(&name.text, class))
            }
            None => {
                let known = ["float", "float2", "float3", "float4", "vec2", "vec3", "vec4"].into_iter().chain(TEXTURES);
                let habit =
                    [("Scalar", "float"), ("Vector", "float4"), ("Color", "float4")].into_iter().find(|it| is(it.0));
                let suggestion =
                    habit.map(|it| it.1).or_else(|| nearest(&ty.text, known.chain(PROPERTY_CLASSES.map(|it| it.0))));
                causes::unknown_property_type(ty.span, &ty.text).suggest(suggestion.filter(|_| plain.is_empty()))
            }
        };
        self.report(finding);
        None
    }

    fn default_value(&mut self, default: &Text, literal: Literal, form: &Form, ty: &Ident) -> Option<ExprId> {
        let Text { text, span } = default;
        let (value, help) = match (literal, form) {
            (Literal::Switch, _) => (
                truth(text).map(|on| self.tree.add_expression(ExprKind::Bool(on), *span)),
                causes::default_is_boolean(),
            ),
            (Literal::Numbers(1), _) => {
                (scalar(text).map(|value| self.numbers(&[value], *span)), causes::default_is_number())
            }
            (Literal::Numbers(width), _) => (
                vector(text).map(|values| self.numbers(&values[..width], *span)),
                causes::default_is_vector(width, &["1.0"; 4][..width].join(", ")),
            ),
            (_, Form::Expanded("StaticComponentMaskParameter")) => {
                self.report(causes::dropped_mask_default(*span));
                return None;
            }
            _ => return None,
        };
        if value.is_none() && !has_malformed_number(text) && !matches!(form, Form::Expanded("ChannelMaskParameter")) {
            let finding = causes::bad_default(*span, &excerpt(text), &ty.text);
            self.fail(finding.help(help));
        }
        value
    }

    fn numbers(&mut self, values: &[f64], span: Span) -> ExprId {
        let number = |&value: &f64| ExprKind::Number(Number { value, kind: NumberKind::Float, is_hex: false });
        let parts: Vec<_> = values.iter().map(|value| self.tree.add_expression(number(value), span)).collect();
        match parts[..] {
            [only] => only,
            _ => self.tree.add_expression(ExprKind::List(parts), span),
        }
    }

    fn check_texture_class(&mut self, default: &Text, wanted: Option<&str>) {
        let Some(class) = asset::class_of(&default.text) else { return };
        if NOT_TEXTURES.iter().any(|known| known.eq_ignore_ascii_case(class)) {
            self.report(causes::not_a_texture(default.span, class));
        } else if let Some(wanted) =
            wanted.filter(|wanted| dimension(class).is_some_and(|it| Some(it) != dimension(wanted)))
        {
            self.report(causes::other_texture_kind(default.span, class, wanted));
        }
    }
}

/// The type that holds an asset of this class.
fn dimension(class: &str) -> Option<&'static str> {
    match class.to_ascii_lowercase().as_str() {
        "texture2d" | "texturerendertarget2d" => Some("Texture2D"),
        "texturecube" | "texturerendertargetcube" => Some("TextureCube"),
        "texture2darray" | "texturerendertarget2darray" => Some("Texture2DArray"),
        "texture3d" | "volumetexture" | "texturerendertargetvolume" => Some("VolumeTexture"),
        _ => None,
    }
}

impl Groups {
    /// Adds the tags that a plain property has without their being written.
    fn stamp(&mut self, tags: &mut Tags, span: Span, is_const: bool, is_static: bool) {
        let mut add = |kind, key: &str, text: String| {
            let is_missing = tags.get(kind).is_none();
            tags.tags.extend(is_missing.then(|| Tag {
                kind,
                key: Ident { text: key.into(), span },
                value: Text { text, span },
            }));
            is_missing
        };
        if is_static {
            add(TagKind::Static, "static", String::new());
        }
        if !self.open.is_empty() {
            add(TagKind::Group, "Group", self.open.join("|"));
            if add(TagKind::Sort, "SortPriority", (self.numbered * SORT_STEP).to_string()) {
                self.numbered += 1;
            }
        } else if !is_const {
            add(TagKind::Sort, "SortPriority", DEFAULT_SORT_PRIORITY.to_string());
        }
    }
}
