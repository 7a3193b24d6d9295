//! What fxc refuses and later compilers take. It holds in a file with techniques, which only fxc compiles.

use super::{
    Checker,
    declared::{Declared, has},
    scope::{Entity, Kind},
};
use crate::{
    hlsl::{causes, tree::*},
    syntax::{Declaration, Declarator, TypeRefKind},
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
    pub(super) fn check_variable(&mut self, declaration: &Declaration, declared: &Declared, declarator: &Declarator) {
        if !self.is_strict() {
            return;
        }
        let name = &declarator.name;
        if self.scopes.depth() == 0 {
            if declared.ty.numeric().is_some() && declarator.dimensions.is_empty() {
                self.check_precision(declared.precision, name);
            }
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
        if declared.precision == Precision::Double
            && has(&declaration.modifiers, "static")
            && declarator.initializer.is_some()
        {
            self.check_precision(declared.precision, name);
        }
        if let Some(binding) = declarator.semantics.first().or(declarator.register.as_ref()) {
            self.report(causes::binding_on_local(binding.span, &name.text));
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

    /// Of what every shader of the file is compiled with, such as a global.
    fn check_precision(&mut self, precision: Precision, name: &Ident) {
        let Some((profile, profile_name)) = self.oldest_profile else { return };
        if let Some(cause) = profile.lack_of(precision) {
            self.report(cause(name.span, &name.text, &profile_name.text));
        }
    }

    /// fxc sets every `static` before the shader starts.
    pub(super) fn check_static_initializer(&mut self, initializer: ExprId, name: &Ident, modifiers: &[Ident]) {
        if !self.is_strict() || self.frame.function.is_none() {
            return;
        }
        let is_local = |&id: &VariableId| matches!(self.module[id].storage, Storage::Local | Storage::Parameter(_));
        let Some(local) = self.module.variables_in(initializer).into_iter().find(is_local) else { return };
        let mut finding = causes::static_from_local(name.span, &name.text, &self.module[local].name.text);
        if let Some(word) = modifiers.iter().find(|word| word.text == "static" && word.is_written_out()) {
            finding = finding.fix(causes::remove_static(), word.span, "");
        }
        self.report(finding);
    }

    /// Of a function's parameters as they are written.
    pub(super) fn check_parameters(&mut self, parameters: &[VariableId]) {
        if !self.is_strict() {
            return;
        }
        let mut follows_default = false;
        for &id in parameters {
            let Variable { name, initializer, .. } = &self.module[id];
            let is_uniform = |id: VariableId| self.module[id].storage == Storage::Uniform;
            let finding = match *initializer {
                None if name.text.is_empty() => Some(causes::unnamed_parameter(name.span)),
                None => follows_default.then(|| causes::default_missing(name.span, &name.text)),
                Some(value) if !self.module.is_plain_data(self.ty(value)) => None,
                Some(value) => (self.module.variables_in(value).into_iter().any(is_uniform))
                    .then(|| causes::default_from_uniform(self.span(value))),
            };
            follows_default |= initializer.is_some();
            finding.into_iter().for_each(|finding| self.report(finding));
        }
    }

    /// Of a built-in type in another letter case than `usual`. fxc allows that only for its oldest types.
    pub(super) fn check_letter_case(&mut self, name: &Ident, usual: &str) {
        let is_sampler = usual.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("sampler"));
        if self.is_strict() && (is_sampler || usual.starts_with("Texture")) {
            let finding = causes::type_in_other_case(name.span, &name.text, usual);
            self.report(finding.suggest(Some(usual).filter(|_| name.is_written_out())));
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

    /// fxc tells more samplers apart than our types do.
    pub(super) fn check_sampler(&mut self, sampler: ExprId, user: &str) {
        let (&Type::Sampler(dimension), Some(id)) = (self.ty(sampler), self.root(sampler)) else { return };
        if !self.is_strict() || !self.module[id].ty.is_resource() {
            return;
        }
        let is_1d = self.module[id].interface.precision == Precision::OneWide;
        let compares = self.module[id].interface.precision == Precision::Comparing;
        let needed = match user.get(..5) {
            _ if user.starts_with("SampleCmp") && compares => return,
            _ if user.starts_with("SampleCmp") => "SamplerComparisonState",
            _ if compares => "SamplerState",
            _ if dimension.is_none() => return,
            Some("tex1D") if !is_1d => "sampler1D",
            Some("tex2D") if is_1d => "sampler2D",
            _ if !user.starts_with("tex") => "SamplerState",
            _ => return,
        };
        let actual = match (is_1d, compares) {
            (true, _) => "sampler1D".into(),
            (_, true) => "SamplerComparisonState".into(),
            _ => self.type_of(sampler),
        };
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
