//! What fxc refuses and later compilers take. It holds in a file with techniques, which only fxc compiles.

use super::{
    Checker,
    declared::Declared,
    scope::{Entity, Kind},
};
use crate::{
    hlsl::{causes, tree::*},
    syntax::{Declaration, TypeRefKind},
    types::{Precision, Scalar, Type},
};

/// Words that fxc keeps for itself, beside those that our parser does.
const RESERVED: &str = "AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader \
    ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader HullShader InputPatch \
    LineStream NULL OutputPatch PixelShader PointStream RWBuffer RasterizerState RenderTargetView \
    SamplerComparisonState SamplerState String StructuredBuffer Texture1D Texture2D Texture3D TextureCube \
    TriangleStream VertexShader asm_fragment auto catch cbuffer centroid class column_major compile compile_fragment \
    const_cast delete dynamic_cast enum explicit export extern friend fxgroup goto groupshared in inline inout \
    interface line lineadj linear matrix mutable namespace new nointerpolation noperspective operator out packoffset \
    pixelfragment pixelshader point private protected public register reinterpret_cast row_major sampler sampler1D \
    sampler2D sampler3D samplerCUBE sampler_state shared signed sizeof snorm stateblock stateblock_state static_cast \
    string tbuffer technique10 technique11 template texture texture1D texture2D texture3D textureCUBE throw triangle \
    triangleadj try typename uniform union unorm unsigned using vector vertexfragment vertexshader virtual volatile";

const RESERVED_IN_ANY_CASE: [&str; 4] = ["asm", "decl", "pass", "technique"];

pub fn reserved_words() -> hashbrown::HashSet<&'static str> {
    RESERVED.split(' ').collect()
}

impl Checker<'_> {
    pub(super) fn is_strict(&self) -> bool {
        self.module.toolchain.is_some()
    }

    /// Whether uniforms cannot be written, nor globals be `half`.
    pub(super) fn guards_globals(&self) -> bool {
        self.module.toolchain.is_some_and(|toolchain| !toolchain.is_lenient())
    }

    pub(super) fn check_reserved(&mut self, name: &Ident) {
        let in_any_case = || RESERVED_IN_ANY_CASE.iter().any(|word| name.text.eq_ignore_ascii_case(word));
        if self.is_strict() && (self.reserved.contains(name.text.as_str()) || in_any_case()) {
            self.report(causes::reserved_word(name.span, &name.text));
        }
    }

    /// Of a name that is about to be declared. At file scope fxc keeps variables, types and functions in one table.
    pub(super) fn check_new_name(&mut self, kind: Kind, name: &Ident) {
        self.check_reserved(name);
        if !self.is_strict() || self.scopes.depth() > 0 || !self.scopes.owners.is_empty() {
            return;
        }
        let mut others = [Kind::Value, Kind::Type, Kind::Function].into_iter().filter(|&other| other != kind);
        if let Some(earlier) = others.find_map(|other| self.scopes.own(other, &name.text).map(|found| found.span)) {
            self.redefined(name, earlier);
        }
    }

    /// Of a variable that a statement or the file declares, before it comes into scope.
    pub(super) fn check_variable(&mut self, declaration: &Declaration, declared: &Declared, name: &Ident) {
        if !self.is_strict() {
            return;
        }
        if self.scopes.depth() == 0 {
            if declared.precision == Precision::Half && declared.ty.numeric().is_some() && self.guards_globals() {
                let finding = causes::half_global(name.span, &name.text);
                self.report(match &declaration.ty.kind {
                    TypeRefKind::Named { name: ty, .. } if ty.text.starts_with("half") && ty.is_written_out() => {
                        finding.fix(causes::make_float(), ty.span.slice(0.."half".len()), "float")
                    }
                    _ => finding,
                });
            }
            return;
        }
        let is_global_only = |modifier: &&Ident| matches!(&*modifier.text, "uniform" | "extern" | "shared");
        if let Some(modifier) = declaration.modifiers.iter().find(is_global_only) {
            self.report(causes::modifier_on_local(modifier.span, &modifier.text));
        }
        let Some(earlier) = self.scopes.all(Kind::Value, &name.text).last() else { return };
        let is_parameter =
            matches!(earlier.entity, Entity::Variable(id) if matches!(self.module[id].storage, Storage::Parameter(_)));
        if is_parameter && earlier.depth + 1 == self.scopes.depth() {
            self.report(causes::parameter_declared_again(name.span, &name.text).first_declared_here(earlier.span));
        } else if earlier.is_leftover && earlier.depth == self.scopes.depth() {
            self.report(causes::declared_after_loop(name.span, &name.text).first_declared_here(earlier.span));
        }
    }

    /// Of a function that is called by `name`. A variable hides it from its own initialiser on.
    pub(super) fn check_not_hidden(&mut self, name: &Ident) {
        if !self.is_strict() || !self.scopes.owners.is_empty() || !self.scopes.namespace().is_empty() {
            return;
        }
        let declaring = self.frame.declaring.as_ref().filter(|variable| variable.text == name.text);
        let in_scope = || self.lookup(Kind::Value, &name.text).map(|found| found.span);
        if let Some(variable) = declaring.map(|variable| variable.span).or_else(in_scope) {
            self.report(causes::hidden_function(name.span, &name.text).declared_here(variable));
        }
    }

    /// Of the target of `++`, `+=` and their kin.
    pub(super) fn check_not_bool(&mut self, target: ExprId) {
        if self.is_strict() && self.ty(target).numeric().is_some_and(|ty| ty.scalar == Scalar::Bool) {
            self.report(causes::bool_changed_in_place(self.at));
        }
    }

    /// fxc converts what an `out` argument gets, but never changes its shape.
    pub(super) fn check_same_size(&mut self, argument: ExprId, parameter: &Type) {
        let sizes = self.ty(argument).numeric().zip(parameter.numeric());
        if self.is_strict() && sizes.is_some_and(|(actual, formal)| actual.components() != formal.components()) {
            let names = [self.type_of(argument), self.module.type_name(parameter)];
            self.report(causes::misfit(self.span(argument), &names[0], &names[1]));
        }
    }

    /// `sampler1D` and `sampler2D` are one type to us, and a texture object takes neither.
    pub(super) fn check_sampler(&mut self, sampler: ExprId, user: &str) {
        let (Type::Sampler(Some(_)), Some(id)) = (self.ty(sampler), self.root(sampler)) else { return };
        if !self.is_strict() || !self.module[id].ty.is_resource() {
            return;
        }
        let is_1d = self.module[id].interface.precision == Precision::OneWide;
        let needed = match user.get(..5) {
            Some("tex1D") if !is_1d => "sampler1D",
            Some("tex2D") if is_1d => "sampler2D",
            _ if !user.starts_with("tex") => "SamplerState",
            _ => return,
        };
        let actual = if is_1d { "sampler1D".into() } else { self.type_of(sampler) };
        self.report(causes::other_sampler(self.span(sampler), user, needed, &actual));
    }

    /// Whether the expressions from `first` on read a variable that is no constant, or call a function.
    pub(super) fn reads_variables(&self, first: usize) -> bool {
        self.module.expressions[first..].iter().any(|part| match part.kind {
            ExprKind::Variable(id) => match self.module[id].storage {
                Storage::Static => !self.module[id].is_const,
                storage => storage == Storage::Uniform,
            },
            ExprKind::Call(..) => true,
            _ => false,
        })
    }

    /// Whether fxc surely finds no best one among overloads that cost us the same.
    pub(super) fn is_ambiguous_to_fxc(&self, tied: &[FunctionId], arguments: &[ExprId]) -> bool {
        // A whole number as it is written fits `half` as well as `float`. Else only fxc knows an operand's precision.
        let is_whole_literal =
            |id: ExprId| matches!(self.module[id].kind, ExprKind::Literal(_)) && *self.ty(id) == Type::INT;
        let differs_only_in_type = |place: usize, argument: ExprId| {
            let parameters = || tied.iter().map(|&id| &self.module[self.written_parameters(id)[place]]);
            let precision = parameters().next().map(|first| first.interface.precision);
            let is_plain = |it: &Variable| matches!(it.interface.precision, Precision::Full | Precision::Half);
            parameters().all(|it| !matches!(it.ty, Type::Texture(_)))
                && (parameters().all(|it| Some(it.interface.precision) == precision)
                    || (is_whole_literal(argument) && parameters().all(is_plain)))
        };
        self.is_strict() && arguments.iter().enumerate().all(|(place, &id)| differs_only_in_type(place, id))
    }
}
