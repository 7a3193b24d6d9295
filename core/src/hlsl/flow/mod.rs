//! What fxc finds only by following values: unset reads, missing returns, loops that cannot be unrolled, and
//! operations that a profile lacks.
//!
//! fxc inlines every call, unrolls loops, folds constants and drops what no output needs, and only then objects. So a
//! shader is run here in the same way, on [values](value) that are ranges and remember their operands. A fault counts
//! if a path reaches it and, for most, if an output depends on it.
//!
//! We cannot know all that fxc does. A value that it may know better is *doubtful*, a path under such a condition is
//! too, and what is found there is at most a warning.

mod arithmetic;
mod call;
pub mod causes;
mod expression;
mod fault;
mod intrinsic;
mod loops;
mod memory;
mod outputs;
mod path;
mod registers;
mod statement;
mod texture;
mod types;
mod value;
mod writes;

use alloc::{collections::BTreeMap, vec::Vec};
use hashbrown::{HashMap, HashSet};

use self::{
    fault::Faults,
    memory::Memory,
    path::{Exits, Path},
    value::{Id, Kind, Origin, Value, Values},
};
use super::{Profile, profile::Tier, tree::*};
use crate::{
    diagnostic::Finding,
    source::Span,
    types::{Dimension, Scalar, Type},
};

/// The steps that a module may take, beside [`STEPS_PER_EXPRESSION`]. A step is about one operation on one scalar.
const BASE_STEPS: usize = 1_000_000;
const STEPS_PER_EXPRESSION: usize = 32;

/// After this many steps of one shader, a loop is followed as a whole and no longer trip by trip.
const UNROLLING_STEPS: usize = 20_000;

/// How many calls, statements and operands may lie inside one another.
const MAX_DEPTH: usize = 200;

/// No value of more components is followed.
const MAX_COMPONENTS: u64 = 1 << 14;

/// Whether an output depends on a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    #[default]
    Never,
    Perhaps,
    Surely,
}

/// What a shader reads, once all that no output needs is dropped.
#[derive(Debug, Default)]
pub struct Usage {
    /// For each input parameter, its components in the order of a flat list.
    pub inputs: HashMap<VariableId, Vec<Use>>,
    pub uniforms: HashSet<VariableId>,
}

/// The steps that are left for a module's shaders.
pub struct Budget(usize);

impl Budget {
    pub fn of(module: &Module) -> Self {
        Self(BASE_STEPS + STEPS_PER_EXPRESSION * module.expressions.len())
    }
}

/// Why a shader was not followed to its end.
#[derive(Clone, Copy, PartialEq)]
enum Halt {
    TooLarge,
    Untranslated,
}

type Followed<T> = Result<T, Halt>;

struct Machine<'m> {
    module: &'m Module,
    /// `None` where only the usage is wanted.
    profile: Option<(Profile, &'m str)>,
    values: Values,
    /// The components of the operands that have been evaluated and not yet used.
    stack: Vec<Id>,
    memory: Memory,
    path: Path,
    exits: Exits,
    faults: Faults,
    /// The components of uniforms that have been read.
    uniforms: BTreeMap<(VariableId, usize), Id>,
    /// What must be computed although it is no output: the conditions of a `discard`.
    effects: Vec<Id>,
    /// Each read through a sampler alone: the sampler, the kind of texture, the result and the place.
    samples: Vec<(Id, Dimension, Id, Span)>,
    seen: loops::Seen,
    /// The variables that each loop writes, by the address of its body.
    written_in_loops: HashMap<*const Stmt, Vec<VariableId>>,
    steps: usize,
    max_steps: usize,
    depth: usize,
}

/// Reports what fxc says of a pass's shader. Gives its usage, unless it could not be followed to its end.
pub fn judge(module: &Module, shader: &Shader, budget: &mut Budget, findings: &mut Vec<Finding>) -> Option<Usage> {
    let profile = Profile::parse(&shader.profile.text)?;
    let mut machine = Machine::new(module, Some((profile, &shader.profile.text)), budget);
    let usage = machine.run(shader.function, &shader.arguments, budget);
    findings.append(&mut machine.faults.findings);
    if usage.as_ref().is_err_and(|halt| *halt == Halt::TooLarge) {
        findings.push(causes::not_followed(shader.span, &module[shader.function].name.text));
    }
    usage.ok()
}

/// The usage of an entry point that no pass compiles.
pub fn usage_of(module: &Module, function: FunctionId, budget: &mut Budget) -> Option<Usage> {
    Machine::new(module, None, budget).run(function, &[], budget).ok()
}

impl<'m> Machine<'m> {
    fn new(module: &'m Module, profile: Option<(Profile, &'m str)>, budget: &Budget) -> Self {
        Self {
            module,
            profile,
            values: Values::new((2 * module.expressions.len()).min(1 << 17)),
            stack: Vec::new(),
            memory: Memory::default(),
            path: Path::START,
            exits: Exits::default(),
            faults: Faults::default(),
            uniforms: BTreeMap::new(),
            effects: Vec::new(),
            samples: Vec::new(),
            seen: loops::Seen::default(),
            written_in_loops: HashMap::new(),
            steps: 0,
            max_steps: budget.0,
            depth: 0,
        }
    }

    /// A gate in `scripts/lib/parts.mjs`.
    #[inline(never)]
    fn run(&mut self, function: FunctionId, uniform_arguments: &[ExprId], budget: &mut Budget) -> Followed<Usage> {
        let usage = self.entry_point(function, uniform_arguments);
        budget.0 = budget.0.saturating_sub(self.spent());
        usage
    }

    fn entry_point(&mut self, function: FunctionId, uniform_arguments: &[ExprId]) -> Followed<Usage> {
        let module = self.module;
        let mut uniform_arguments = uniform_arguments.iter();
        let mut arguments = Vec::new();
        for &parameter in &module[function].parameters {
            let variable = &module[parameter];
            let count = self.count(&variable.ty)?;
            arguments.push(if !variable.is_uniform_parameter() {
                let mut inputs = Vec::new();
                self.inputs(&variable.ty, &variable.interface, false, &mut inputs);
                inputs
            } else if let Some(&given) = uniform_arguments.next() {
                self.value(given)?
            } else {
                (0..count).map(|at| self.uniform(parameter, at)).collect()
            });
        }
        let (mut outputs, written) = self.invoke(function, &arguments, true)?;
        let is_needed = self.needed_outputs(&module[function].return_type, &module[function].result);
        self.effects.extend(outputs.iter().zip(is_needed).filter(|&(_, is_needed)| is_needed).map(|(&id, _)| id));
        outputs.extend(written.into_iter().flatten());
        // From model 4 on, an output that is merely left unset gets a warning of fxc's.
        if self.is(|profile| profile.has_integers() || (profile.is_vertex && !profile.is_direct3d_9())) {
            outputs.retain(|&id| self.values[id].kind != Kind::Unset);
        }
        outputs.append(&mut self.effects);

        let [surely, perhaps] = self.values.used_by(&outputs);
        let use_of = |id: Id| match (surely.has(id), perhaps.has(id)) {
            (true, _) => Use::Surely,
            (false, true) => Use::Perhaps,
            (false, false) => Use::Never,
        };
        self.report_used_faults(&use_of);
        self.check_registers(&surely);
        let inputs = arguments.iter().map(|argument| argument.iter().map(|&id| use_of(id)).collect());
        Ok(Usage {
            inputs: module[function].parameters.iter().copied().zip(inputs).collect(),
            uniforms: self.uniforms.iter().filter(|(_, id)| perhaps.has(**id)).map(|(key, _)| key.0).collect(),
        })
    }

    fn inputs(&mut self, ty: &Type, interface: &Interface, is_in_flat: bool, inputs: &mut Vec<Id>) {
        let module = self.module;
        let is_flat = is_in_flat || interface.is_flat;
        if module.components(ty) == 0 {
            return;
        }
        for _ in 0..ty.element_count() {
            if let Type::Struct(id) = ty.innermost() {
                module[*id]
                    .members
                    .iter()
                    .for_each(|member| self.inputs(&member.ty, &member.interface, is_flat, inputs));
                continue;
            }
            let numeric = ty.innermost().numeric();
            let mut value = given(numeric.map_or(Scalar::Float, |numeric| numeric.scalar), Origin::Varying);
            // Neighbouring pixels agree on it.
            if is_flat && self.is(|it| !it.is_vertex && it.has_integers()) {
                value.origin = Origin::Uniform;
            }
            let is_color = interface.semantic.iter().any(|it| it.text.to_ascii_uppercase().starts_with("COLOR"));
            // Such hardware clamps colours, and fxc counts on it.
            if is_color && self.is(|it| !it.is_vertex && it.tier != Tier::Three && !it.has_integers()) {
                value.is_doubtful = true;
            }
            inputs.extend((0..numeric.map_or(1, |numeric| numeric.components())).map(|_| self.values.add(value)));
        }
    }

    fn is(&self, test: impl FnOnce(Profile) -> bool) -> bool {
        self.profile.is_some_and(|(profile, _)| test(profile))
    }

    fn profile_name(&self) -> &'m str {
        self.profile.map_or("", |(_, name)| name)
    }

    fn count(&mut self, ty: &Type) -> Followed<usize> {
        let count = self.module.components(ty);
        if count > MAX_COMPONENTS {
            return Err(Halt::TooLarge);
        }
        self.spend(count as usize)?;
        Ok(count as usize)
    }

    fn spent(&self) -> usize {
        self.steps + self.values.count()
    }

    fn spend(&mut self, steps: usize) -> Followed<()> {
        self.steps += steps;
        if self.spent() > self.max_steps { Err(Halt::TooLarge) } else { Ok(()) }
    }

    /// Goes one level deeper. Whoever does so takes it back when it succeeds.
    fn descend(&mut self) -> Followed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(Halt::TooLarge) } else { self.spend(1) }
    }

    fn scalar_of(&self, id: ExprId) -> Scalar {
        self.module[id].ty.numeric().map_or(Scalar::Float, |numeric| numeric.scalar)
    }
}

/// An input or a uniform.
fn given(scalar: Scalar, origin: Origin) -> Value {
    let value = Value { origin, kind: Kind::Given, is_whole: scalar != Scalar::Float, ..Value::ANY };
    match scalar {
        Scalar::Bool => value.within(0.0, 1.0),
        Scalar::Uint => value.within(0.0, f64::INFINITY),
        Scalar::Int | Scalar::Float => value,
    }
}
