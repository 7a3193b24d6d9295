//! Texture samples.

use alloc::vec::Vec;

use crate::{
    builtins::{PinType, SAMPLE_METHODS},
    lang::{
        bind::{
            Binder, causes,
            expressions::{Destination, Fit, Value},
            phrases,
        },
        bound::{self, ExprKind, TextureKind, Type},
    },
    source::Span,
    syntax::{Argument, ExprId, Ident},
};

impl<'a> Binder<'a> {
    /// `T.Sample([S,] uv)` and `T.SampleLevel([S,] uv, mip)`.
    pub fn method(&mut self, texture: Value, name: &Ident, arguments: &'a [Argument], span: Span) -> Value {
        let texture = self.settle(texture, None);
        let is_texture = matches!(texture.ty, Type::Texture(_) | Type::Any);
        if !is_texture || !SAMPLE_METHODS.contains(&name.text.as_str()) {
            self.discard_arguments(arguments, false);
            if texture.is_error() {
                return texture;
            }
            let finding = causes::unknown_method(name.span, &self.spell(texture.ty), &name.text);
            return self.refuse(if is_texture {
                finding.help(phrases::texture_methods()).suggest(self.suggestions.nearest(&name.text, SAMPLE_METHODS))
            } else {
                finding.help(phrases::only_textures_have_methods())
            });
        }
        let arguments: Vec<_> = arguments.iter().collect();
        let Some(arguments) = self.positional(&arguments, causes::named_sample_argument) else {
            return Value::error(span);
        };
        match (name.text == "SampleLevel", &arguments[..]) {
            (false, &[uv]) => self.sample(texture, None, uv, None, span),
            (false, &[sampler, uv]) => self.sample(texture, Some(sampler), uv, None, span),
            (true, &[uv, level]) => self.sample(texture, None, uv, Some(level), span),
            (true, &[sampler, uv, level]) => self.sample(texture, Some(sampler), uv, Some(level), span),
            (false, _) => self.wrong_sample_count("Texture.Sample(UV)", span),
            (true, _) => self.wrong_sample_count("Texture.SampleLevel(UV, Mip)", span),
        }
    }

    /// `Texture2DSample(T, S, uv)` and `Texture2DSampleLevel(T, S, uv, mip)`; `None` for any other name.
    pub(super) fn sample_function(&mut self, name: &Ident, arguments: &[&'a Argument], span: Span) -> Option<Value> {
        let method = name.text.strip_prefix("Texture2D").filter(|method| SAMPLE_METHODS.contains(method))?;
        let Some(arguments) = self.positional(arguments, causes::named_sample_argument) else {
            return Some(Value::error(span));
        };
        let (texture, sampler, uv, level) = match (method == "SampleLevel", &arguments[..]) {
            (false, &[texture, sampler, uv]) => (texture, sampler, uv, None),
            (true, &[texture, sampler, uv, level]) => (texture, sampler, uv, Some(level)),
            (false, _) => return Some(self.wrong_sample_count("Texture2DSample(Texture, Sampler, UV)", span)),
            (true, _) => return Some(self.wrong_sample_count("Texture2DSampleLevel(Texture, Sampler, UV, Mip)", span)),
        };
        let texture = self.value(texture);
        Some(match texture.ty {
            Type::Texture(_) | Type::Any => self.sample(texture, Some(sampler), uv, level, span),
            Type::Error => texture,
            ty => self.refuse(causes::sample_without_texture(texture.span, &name.text, &self.spell(ty))),
        })
    }

    fn wrong_sample_count(&mut self, form: &str, span: Span) -> Value {
        self.refuse(causes::sample_argument_count(span, form))
    }

    fn sample(
        &mut self,
        texture: Value,
        sampler: Option<ExprId>,
        uv: ExprId,
        level: Option<ExprId>,
        span: Span,
    ) -> Value {
        if let Some(sampler) = sampler {
            let sampler = self.value(sampler);
            if !matches!(sampler.ty, Type::Sampler | Type::Texture(_) | Type::Any | Type::Error) {
                self.report(causes::sampler_expected(sampler.span, &self.spell(sampler.ty)));
            }
        }
        let kind = if let Type::Texture(kind) = texture.ty { kind } else { TextureKind::Flat };
        let texture = self.fitted(texture, Type::Texture(kind));
        let coordinates = self.sample_input(uv, kind.coordinate_width(), Destination::Coordinate);
        let level = level.map(|level| self.sample_input(level, 1, Destination::MipLevel));
        Value::new(ExprKind::Sample { texture: self.add(texture), coordinates, level }, Type::float(4), span)
    }

    fn sample_input(&mut self, id: ExprId, width: u8, place: Destination) -> bound::ExprId {
        let value = self.operand(id);
        let value = self.output_for_sample(value, width);
        let value = match value.ty {
            Type::Numeric(..) => {
                let value = self.connect(value, PinType::Float(width), place);
                if value.is_error() { value } else { self.fitted(value, Type::float(width)) }
            }
            _ => self.convert(value, Type::float(width), Fit::Pin, place),
        };
        self.add(value)
    }
}
