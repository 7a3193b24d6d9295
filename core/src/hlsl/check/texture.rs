//! `tex2D` and its kin, and the methods of texture objects, brought to the three operations of the typed tree.

use alloc::{boxed::Box, vec};

use super::{Checker, scope::Kind};
use crate::{
    hlsl::{
        causes,
        tree::{BinaryOperator::*, *},
    },
    types::{Dimension, Intrinsic, IntrinsicEntry, Numeric, Scalar, TEXTURE_METHODS, Texture, Type},
};

/// What is read, and through what.
#[derive(Clone, Copy)]
struct Source {
    texture: Option<ExprId>,
    sampler: Option<ExprId>,
    dimension: Dimension,
    scalar: Scalar,
    reference: Option<ExprId>,
    is_one_wide: bool,
    packed: Option<ExprId>,
}

impl Source {
    fn of(dimension: Dimension, scalar: Scalar) -> Self {
        Self { texture: None, sampler: None, dimension, scalar, reference: None, is_one_wide: false, packed: None }
    }
}

/// Valid methods that WebGL2 has nothing for.
const UNTRANSLATED_METHODS: [&str; 3] = ["CalculateLevelOfDetail", "GatherCmp", "GetSamplePosition"];

impl Checker<'_> {
    pub(super) fn sampler_function(&mut self, name: &str, arguments: &[ExprId]) -> Option<ExprId> {
        let kinds = [
            ("tex1D", Dimension::Two, 1),
            ("tex2D", Dimension::Two, 2),
            ("tex3D", Dimension::Three, 3),
            ("texCUBE", Dimension::Cube, 3),
        ];
        let (variant, dimension, width) = kinds
            .into_iter()
            .find_map(|(prefix, dimension, width)| Some((name.strip_prefix(prefix)?, dimension, width)))?;
        let sampler = arguments[0];
        if !matches!(*self.ty(sampler), Type::Sampler(stated) if stated.is_none_or(|stated| stated == dimension)) {
            let needed = self.module.type_name(&Type::Sampler(Some(dimension)));
            let finding = causes::other_sampler(self.span(sampler), name, &needed, &self.type_of(sampler));
            self.report(match self.ty(sampler) {
                Type::Texture(_) => finding.help(causes::sample_texture_object()),
                _ => finding,
            });
            return None;
        }
        self.check_sampler(sampler, name);
        // Direct3D 9 has no textures of one dimension, and reads the second coordinate from wherever it stands.
        let is_one_wide = width == 1;
        let width = width.max(2);
        let mut arguments = arguments.to_vec();
        if is_one_wide && matches!(variant, "" | "grad") {
            arguments[1..].iter_mut().for_each(|argument| *argument = self.coerce(*argument, &Type::FLOAT));
        }
        let mut packed = None;
        let (coordinates, level) = match *arguments {
            [_, coordinates, x, y] => {
                let [x, y] = [x, y].map(|gradient| self.coerce_to(gradient, Scalar::Float, width));
                (coordinates, Level::Gradient(x, y))
            }
            [_, coordinates] if variant.is_empty() => (coordinates, Level::Implicit),
            _ => {
                let whole = self.shared_as(arguments[1], &Numeric::vector(Scalar::Float, 4).into());
                packed = Some(whole);
                let coordinates = self.swizzle(whole, &[0, 1, 2][..width.into()]);
                let w = self.element(whole, 3);
                match variant {
                    "lod" => (coordinates, Level::Explicit(w)),
                    "bias" => (coordinates, Level::Bias(w)),
                    _ => (self.binary(Divide, coordinates, w), Level::Implicit),
                }
            }
        };
        let coordinates = self.coerce_to(coordinates, Scalar::Float, width);
        let source = Source { sampler: Some(sampler), is_one_wide, packed, ..Source::of(dimension, Scalar::Float) };
        Some(self.access(source, TextureOperation::Sample { coordinates, level, offset: None }))
    }

    fn access(&mut self, source: Source, operation: TextureOperation) -> ExprId {
        let Source { texture, sampler, dimension, scalar, reference, is_one_wide, packed } = source;
        let ty = match operation {
            TextureOperation::Size { .. } => Numeric::vector(Scalar::Int, size_width(dimension)),
            _ => Numeric::vector(scalar, 4),
        };
        if matches!(operation, TextureOperation::Sample { level: Level::Implicit | Level::Bias(_), .. }) {
            self.note_implicit_sample(self.at);
        }
        let access = TextureAccess { texture, sampler, dimension, operation, reference, is_one_wide, packed };
        self.add(ExprKind::Texture(Box::new(access)), ty)
    }

    fn source(&mut self, object: ExprId, texture: Texture) -> Option<Source> {
        if texture.dimension.is_none() {
            let finding = causes::plain_texture(self.span(object));
            self.report(finding);
        }
        Some(Source { texture: Some(object), ..Source::of(texture.dimension?, texture.texel.scalar) })
    }

    /// `texture.Length`
    pub(super) fn texture_size(&mut self, object: ExprId, texture: Texture) -> ExprId {
        let Some(source) = self.source(object, texture) else { return self.error() };
        let level = self.int(0);
        let size = self.access(source, TextureOperation::Size { level });
        self.retype(size, Scalar::Uint)
    }

    /// `texture[place]`
    pub(super) fn texel_at(&mut self, object: ExprId, texture: Texture, place: ExprId) -> ExprId {
        let Some(source) = self.source(object, texture) else { return self.error() };
        if source.dimension == Dimension::Cube {
            return self.fail(causes::indexed_cube(self.at));
        }
        let coordinates = self.coerce_to(place, Scalar::Int, source.dimension.coordinates());
        let level = self.int(0);
        let texel = self.access(source, TextureOperation::Load { coordinates, level });
        self.convert(texel, &texture.texel.into())
    }

    pub(super) fn texture_method(
        &mut self,
        object: ExprId,
        texture: Texture,
        name: &Ident,
        arguments: &[ExprId],
    ) -> ExprId {
        let Some(source) = self.source(object, texture).filter(|_| !self.any_error(arguments)) else {
            return self.error();
        };
        let Some(entry) = TEXTURE_METHODS.iter().find(|entry| entry.name == name.text) else {
            if UNTRANSLATED_METHODS.iter().any(|known| name.text.starts_with(known)) {
                return self.unsupported(causes::quoted(&name.text));
            }
            return self.no_member(object, Kind::Function, name);
        };
        self.spelled_out(entry.name, |this| this.known_method(source, texture, entry, name, arguments))
    }

    fn known_method(
        &mut self,
        source: Source,
        texture: Texture,
        entry: &IntrinsicEntry,
        name: &Ident,
        arguments: &[ExprId],
    ) -> ExprId {
        let result = match (entry.name, arguments.get(entry.parameter_count()..)) {
            (_, None) => return self.wrong_count(entry, arguments.len()),
            ("GetDimensions", _) => self.dimensions(source, arguments),
            (name, Some([_, _, ..])) => return self.unsupported(causes::arguments_after_offset(name)),
            ("Load", _) if source.dimension == Dimension::Cube => {
                source.texture.map(|object| self.no_member(object, Kind::Function, name))
            }
            (name, Some(offset)) => {
                let offset = offset.first().map(|&offset| self.coerce_to(offset, Scalar::Int, source.dimension.axes()));
                let texel = match name {
                    "Load" => Some(self.load(source, arguments[0], offset)),
                    _ => self.sample(source, name, arguments, offset),
                };
                let is_texel = !name.starts_with("Gather") && !name.starts_with("SampleCmp");
                texel.map(|texel| if is_texel { self.convert(texel, &texture.texel.into()) } else { texel })
            }
        };
        result.unwrap_or_else(|| self.error())
    }

    fn load(&mut self, source: Source, location: ExprId, offset: Option<ExprId>) -> ExprId {
        let width = source.dimension.coordinates();
        let location = self.shared_as(location, &Numeric::vector(Scalar::Int, width + 1).into());
        let mut coordinates = self.swizzle(location, &[0, 1, 2][..width.into()]);
        if let Some(offset) = offset {
            let parts = vec![offset, self.int(0)];
            let offset = self.assemble(parts, &Numeric::vector(Scalar::Int, width).into());
            coordinates = self.binary(Add, coordinates, offset);
        }
        let level = self.element(location, width.into());
        self.access(source, TextureOperation::Load { coordinates, level })
    }

    fn sample(&mut self, source: Source, name: &str, arguments: &[ExprId], offset: Option<ExprId>) -> Option<ExprId> {
        self.check_sampler(arguments[0], name);
        let source = Source { sampler: Some(self.coerce(arguments[0], &Type::Sampler(None))), ..source };
        let coordinates = self.coerce_to(arguments[1], Scalar::Float, source.dimension.coordinates());
        let level = match name {
            "Sample" | "SampleCmp" => Level::Implicit,
            "SampleBias" => Level::Bias(self.coerce(arguments[2], &Type::FLOAT)),
            "SampleLevel" => Level::Explicit(self.coerce(arguments[2], &Type::FLOAT)),
            "SampleCmpLevelZero" => Level::Explicit(self.float(0.0)),
            "SampleGrad" => {
                let [x, y] =
                    [2, 3].map(|place| self.coerce_to(arguments[place], Scalar::Float, source.dimension.axes()));
                Level::Gradient(x, y)
            }
            _ => return self.gather(source, name, coordinates, offset),
        };
        let operation = TextureOperation::Sample { coordinates, level, offset };
        if !name.starts_with("SampleCmp") {
            return Some(self.access(source, operation));
        }
        let reference = Some(self.coerce(arguments[2], &Type::FLOAT));
        let share = self.access(Source { reference, scalar: Scalar::Float, ..source }, operation);
        Some(self.element(share, 0))
    }

    /// Samples the centres of the four texels, so that the sampler's addressing applies.
    fn gather(&mut self, source: Source, name: &str, coordinates: ExprId, offset: Option<ExprId>) -> Option<ExprId> {
        if source.dimension.axes() != 2 {
            return Some(self.unsupported(causes::on_cube_or_volume(name)));
        }
        let channel = ["Red", "Green", "Blue", "Alpha"].iter().position(|colour| name.ends_with(colour)).unwrap_or(0);
        let float2 = Type::from(Numeric::vector(Scalar::Float, 2));
        let coordinates = self.share(coordinates);
        let level = self.int(0);
        let size = self.access(Source { sampler: None, ..source }, TextureOperation::Size { level });
        let size = self.convert(size, &float2);
        let size = self.copy(size);
        let uv = self.swizzle(coordinates, &[0, 1]);
        let half = self.float(0.5);
        let scaled = self.binary(Multiply, uv, size);
        let shifted = self.binary(Subtract, scaled, half);
        let corner = self.apply(Intrinsic::Floor, shifted)?;
        let corner = offset.map_or(corner, |offset| self.binary(Add, corner, offset));
        let corner = self.copy(corner);
        let texels = [[0.5, 1.5], [1.5, 1.5], [1.5, 0.5], [0.5, 0.5]].map(|step| {
            let step = step.map(|distance| self.float(distance));
            let step = self.assemble(step.into(), &float2);
            let centre = self.binary(Add, corner, step);
            let mut parts = vec![self.binary(Divide, centre, size)];
            parts.extend((source.dimension == Dimension::TwoArray).then(|| self.element(coordinates, 2)));
            let coordinates = self.assemble(parts, &self.ty(coordinates).clone());
            let level = Level::Explicit(self.float(0.0));
            let texel = self.access(source, TextureOperation::Sample { coordinates, level, offset: None });
            self.element(texel, channel as u32)
        });
        Some(self.assemble(texels.into(), &Numeric::vector(source.scalar, 4).into()))
    }

    /// `GetDimensions`: the sizes alone, or a level, its sizes and the number of levels.
    fn dimensions(&mut self, source: Source, arguments: &[ExprId]) -> Option<ExprId> {
        let width = usize::from(size_width(source.dimension));
        let zero = self.int(0);
        let (level, sizes, levels) = match arguments {
            [level, sizes @ .., levels] if sizes.len() == width => {
                (self.coerce(*level, &Type::INT), sizes, Some(*levels))
            }
            sizes if sizes.len() == width => (zero, sizes, None),
            _ => {
                return Some(self.fail(causes::dimensions_count(self.at, width, width + 2)));
            }
        };
        let size = self.access(source, TextureOperation::Size { level });
        let size = self.copy(size);
        for (axis, &target) in sizes.iter().enumerate() {
            let length = self.element(size, axis as u32);
            self.give_out(target, length)?;
        }
        if let Some(target) = levels {
            self.approximate(causes::levels_not_counted(self.span(target)));
            let size = self.access(source, TextureOperation::Size { level: zero });
            let size = self.copy(size);
            let mut longest = self.element(size, 0);
            for axis in 1..if source.dimension == Dimension::Three { 3 } else { 2 } {
                let side = self.element(size, axis);
                longest = self.add(ExprKind::Intrinsic(Intrinsic::Max, [longest, side].into()), Type::INT);
            }
            let highest = self.add(ExprKind::Intrinsic(Intrinsic::FirstBitHigh, [longest].into()), Type::INT);
            let one = self.int(1);
            let count = self.binary(Add, highest, one);
            self.give_out(target, count)?;
        }
        Some(self.end_as_void())
    }
}

fn size_width(dimension: Dimension) -> u8 {
    if matches!(dimension, Dimension::Two | Dimension::Cube) { 2 } else { 3 }
}
