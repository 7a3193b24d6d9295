//! Uniforms and static variables.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::HashSet;

use super::{
    Writer,
    body::Body,
    causes,
    items::{Item, ItemId, Key, Section},
    names::OWN_PREFIX,
    representation::{Form, MAX_VARIABLE_SCALARS, element, form, is_held_as_array, numeric_name},
    structs::Part,
    value::Value,
};
use crate::{
    hlsl::{Module, Storage, Variable, VariableId},
    output::{Uniform, finite},
    source::Name,
    types::{Numeric, Type},
};

pub struct Global {
    name: Name,
    /// A uniform's is made when it is first used.
    item: Option<ItemId>,
    is_constant: bool,
}

impl Writer<'_> {
    /// Names every global before anything else can take its name, and writes the static ones. In the order of
    /// declaration, whether a constant is one in GLSL is known before the next depends on it.
    pub(super) fn declare_globals(&mut self) {
        let all = (0..).map(VariableId).zip(&self.module.variables);
        for storage in [Storage::Uniform, Storage::Static] {
            for (id, variable) in all.clone().filter(|(_, variable)| variable.storage == storage) {
                if self.has_data(&variable.ty) {
                    self.name_global(id);
                }
            }
        }
        for (id, variable) in all.filter(|(_, variable)| variable.storage == Storage::Static) {
            if let Some(global) = self.globals.get_mut(&id) {
                // Taken now, so that an initialiser that leads back here finds it.
                let name = global.name.clone();
                let item = self.items.add(None, Item { name: name.clone(), ..Item::default() });
                global.item = Some(item);
                let (written, is_constant) = self.static_variable(id, variable, &name);
                self.items[item] = written;
                self.globals.insert(id, Global { name, item: Some(item), is_constant });
            }
        }
    }

    fn name_global(&mut self, id: VariableId) {
        let name = self.file_scope_name(self.names.legal(&self.module[id].name.text));
        self.globals.insert(id, Global { name, item: None, is_constant: false });
    }

    /// A global, or an entry point's `uniform` parameter that the host sets.
    pub(super) fn global(&mut self, id: VariableId) -> Value {
        if !self.globals.contains_key(&id) {
            self.name_global(id);
        }
        let Global { name, item, is_constant } = &self.globals[&id];
        let name = name.clone();
        let item = *item;
        let is_constant = *is_constant;
        let item = match item {
            Some(item) => item,
            None if self.module[id].storage == Storage::Static => {
                return self.body.refuse(causes::use_before_declaration(self.body.span, &name));
            }
            None => self.uniform(id, name.clone()),
        };
        self.globals.insert(id, Global { name, item: Some(item), is_constant });
        let mut value = Value::name(&self.use_item(item));
        value.is_constant = is_constant;
        value
    }

    fn static_variable(&mut self, id: VariableId, variable: &Variable, name: &Name) -> (Item, bool) {
        let (mut body, (declaration, value)) = self.statements_apart(false, variable.name.span, |writer| {
            writer.check_size(&variable.ty, variable.name.span);
            let declaration = writer.declared_type(&variable.ty).declare(name);
            writer.body.indent += 1;
            let value = match variable.initializer {
                Some(initializer) => writer.last_value(initializer),
                None => writer.zero(&variable.ty),
            };
            (declaration, value)
        });
        let lines = core::mem::take(&mut body.text);
        let mut item = Item { name: name.clone(), section: Section::Globals, ..body.into_item() };
        if lines.is_empty() && value.is_constant {
            item.text = format!("{}{declaration} = {};\n", if variable.is_written { "" } else { "const " }, value.text);
            return (item, !variable.is_written);
        }
        // GLSL initialises a global only with a constant.
        let assignment = format!("{name} = {};", value.text);
        let setup = if lines.is_empty() {
            format!("    {assignment}\n")
        } else {
            format!("    {{\n{lines}        {assignment}\n    }}\n")
        };
        (Item { text: declaration + ";\n", setup: Some((id.0, setup)), ..item }, false)
    }

    fn uniform(&mut self, id: VariableId, name: Name) -> ItemId {
        let variable = &self.module[id];
        let (body, ty) = self.apart(Body::new(false, variable.name.span), |writer| {
            writer.check_size(&variable.ty, variable.name.span);
            writer.declared_type(&variable.ty)
        });
        let text = format!("uniform {};\n", ty.declare(&name));
        let uniform_vectors = self.extent(&variable.ty).vectors;
        let mut leaves = Leaves { variable, components: variable.value.as_deref(), found: Vec::new() };
        if self.extent(&variable.ty).scalars <= MAX_VARIABLE_SCALARS {
            self.uniform_leaves(&variable.ty, (self.host_name(variable), Value::name(&name).into()), &mut leaves);
        }
        let section = Section::Uniforms;
        let uniforms = leaves.found;
        let item = Item { name: name.clone(), section, text, uniforms, uniform_vectors, ..body.into_item() };
        let uniform = self.items.add(None, item);
        if !variable.is_written || variable.storage != Storage::Uniform {
            return uniform;
        }
        // Old effects assign to their uniforms.
        let copy = self.file_scope_name(self.names.legal(&format!("{name}_copy")));
        let text = ty.declare(&copy) + ";\n";
        let setup = Some((0, format!("    {copy} = {name};\n")));
        let section = Section::Globals;
        let uses = [uniform].into();
        self.items.add(None, Item { name: copy, section, text, setup, uses, ..Item::default() })
    }

    /// What the host sets a uniform or a texture by: its name, with its namespace where another has that name too.
    pub(super) fn host_name(&self, variable: &Variable) -> String {
        let is_shared = self.shared_names.contains(&variable.name.text);
        [if is_shared { variable.namespace.as_str() } else { "" }, &variable.name.text].concat()
    }

    /// `path` is the way down so far, in HLSL and in GLSL.
    fn uniform_leaves(&mut self, ty: &Type, path: (String, Part), leaves: &mut Leaves) {
        match ty {
            _ if !self.has_data(ty) => leaves.skip(self.module.components(ty)),
            Type::Numeric(numeric) => self.uniform_leaf(*numeric, None, path, leaves),
            Type::Array(inner, length) => match inner.numeric().filter(|_| !is_held_as_array(inner)) {
                Some(numeric) => self.uniform_leaf(numeric, Some(*length), path, leaves),
                None => (0..*length).for_each(|index| {
                    let glsl = element(path.1.value.clone(), &Value::int(index), inner);
                    self.uniform_leaves(inner, (format!("{}[{index}]", path.0), glsl.into()), leaves);
                }),
            },
            Type::Struct(id) => {
                for (index, member) in (0..).zip(&self.module[*id].members) {
                    let glsl = self.member(path.1.clone(), *id, index);
                    self.uniform_leaves(&member.ty, (format!("{}.{}", path.0, member.name.text), glsl), leaves);
                }
            }
            _ => {}
        }
    }

    fn uniform_leaf(&self, numeric: Numeric, length: Option<u32>, path: (String, Part), leaves: &mut Leaves) {
        let count = usize::from(numeric.components()) * length.unwrap_or(1) as usize;
        let initial = match leaves.components.and_then(|components| components.get(..count)) {
            Some(components) => components.iter().copied().map(finite).collect(),
            None => identity_or_zero(numeric).cycle().take(count).collect(),
        };
        leaves.skip(count as u64);
        leaves.found.push(Uniform {
            name: path.0,
            glsl: path.1.value.text,
            glsl_type: numeric_name(numeric).into(),
            semantic: leaves.variable.interface.semantic.as_ref().map(|semantic| semantic.text.to_ascii_uppercase()),
            array_size: if let Form::Rows(rows) = form(numeric) { Some(rows.into()) } else { length },
            initial,
            location: self.sources.locate(leaves.variable.name.span),
        });
    }

    /// The size of the render target in pixels, which turns OpenGL's rows into Direct3D's.
    pub(super) fn viewport(&mut self) -> Value {
        let name = |_: &mut Self| format!("{OWN_PREFIX}viewport").into();
        let item = self.item(Key::Viewport, Section::Uniforms, name, |_, name| format!("uniform vec2 {name};\n"));
        let name = self.use_item(item);
        self.items[item].uniform_vectors = 1;
        self.items[item].uniforms = [Uniform {
            name: "ViewportPixelSize".into(),
            glsl: name.to_string(),
            glsl_type: "vec2".into(),
            semantic: Some("VIEWPORTPIXELSIZE".into()),
            array_size: None,
            initial: [0.0; 2].into(),
            location: self.sources.locate(self.body.span),
        }]
        .into();
        Value::name(&name)
    }
}

/// The names that more than one uniform has.
pub fn shared_names(module: &Module) -> HashSet<Name> {
    let uniforms = module.variables.iter().filter(|variable| variable.storage == Storage::Uniform);
    let mut seen = HashSet::new();
    uniforms.map(|variable| &variable.name.text).filter(|&name| !seen.insert(name)).cloned().collect()
}

/// The components of a matrix without an initialiser, row by row, or of anything else.
pub fn identity_or_zero(numeric: Numeric) -> impl Iterator<Item = f64> + Clone {
    let columns = numeric.shape.size().1;
    (0..numeric.components()).map(move |at| f64::from(numeric.is_matrix() && at / columns == at % columns))
}

struct Leaves<'m> {
    variable: &'m Variable,
    /// What is left of the initialiser.
    components: Option<&'m [f64]>,
    found: Vec<Uniform>,
}

impl Leaves<'_> {
    fn skip(&mut self, count: u64) {
        self.components = self.components.and_then(|components| components.get(usize::try_from(count).ok()?..));
    }
}
